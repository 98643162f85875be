"""What a measurement yields: a row of the table, or the reason why there is none."""

from typing import NamedTuple

HEAD = "| Measure | Game | Bare | Ratio | Target | Met |\n|---|---|---|---|---|---|"
# In milliseconds.
LONGEST_FRAME = 50


class CannotMeasure(Exception):
    """A measurement could not be made. The message says why, in a whole sentence."""


class Row(NamedTuple):
    """A row of the table. `target` limits the ratio to `floor`, or else the figure itself."""

    measure: str
    unit: str
    figure: float
    floor: float | None
    target: float


def markdown(row: Row) -> str:
    if row.floor is None:
        judged, against = row.figure, ["", "", f"{round(row.target, 1):g} {row.unit}"]
    else:
        judged = row.figure / row.floor
        against = [f"{row.floor:.3g} {row.unit}", f"{judged:.2f}x", f"{row.target:g}x"]
    figure = f"{row.figure:.3g}" if row.figure < 100 else f"{row.figure:.0f}"
    cells = [row.measure, f"{figure} {row.unit}", *against, "yes" if judged <= row.target else "no"]
    return f"| {' | '.join(cells)} |"
