"""The voyage's trenches: rooms between bulkheads, which narrow at last to the vent."""

from collections.abc import Callable
from functools import lru_cache

from spacegames.analysis.model import NEVER
from spacegames.analysis.trench.model import MODEL
from spacegames.analysis.voyage.legs import Choose, Distances, LegMaker, LegRecipe, line_among
from spacegames.engine.grid import EMPTY, Grid, Square
from spacegames.engine.pieces import CRATE
from spacegames.engine.trench.pieces import TRENCH
from spacegames.engine.trench.state import GUN, VENT, WALL, TrenchState

# The open rows. One row of wall lies on each side, so a jump out of view is off the board.
ROWS = range(1, 6)
# Luke has the ace's room behind him, and no other enemy starts nearer than this column.
START, FIRST_ENEMY = 2, 7
# The rows of a bulkhead that are wall, counted from the top of the trench.
BULKHEADS = ((0, 1), (3, 4), (0, 4), (2,), (0, 1, 4), (0, 3, 4), (1, 3), (0, 1, 2), (2, 3, 4))
# From one wingman to the next, in rows and columns.
SPACINGS = ((2, 0), (3, 0), (4, 0), (1, 2), (-1, 2))
# What the way through one wall counts for, in columns.
THROUGH_A_WALL = 12
# The columns from one bulkhead to the next.
ROOMS = (4, 5, 6)


def compose(choose: Choose, plan: LegRecipe) -> Grid:
    rows = ((EMPTY if row in ROWS else WALL) * plan.length for row in range(ROWS.stop + 1))
    grid, vent = Grid(tuple(rows), 0), Square(choose(ROWS), plan.length - 2)
    col = START + choose((4, 5))
    while col < vent.col - 4:
        grid = grid.put_all((Square(ROWS[row], col), WALL) for row in choose(BULKHEADS))
        col += choose(ROOMS)
    # The end is a funnel, so that a pilot who avoids the walls cannot miss the vent.
    funnel = (at for at in grid.find(EMPTY) if abs(at.row - vent.row) > max(0, vent.col - at.col))
    grid = grid.put_all((square, WALL) for square in funnel).put(vent, VENT)
    grid = grid.put(Square(choose(ROWS[1:-1]), START), TRENCH.player.letters)
    if plan.crate:
        edges = [at for at in grid.find(EMPTY) if at.row in (ROWS[0], ROWS[-1])]
        grid = grid.put(
            choose([at for at in edges if FIRST_ENEMY <= at.col < vent.col - 3]), CRATE.letters
        )
    return grid


def form_up(choose: Choose, grid: Grid, word: str) -> list[tuple[Square, str]]:
    """Wingmen fly abreast or in echelon. One that starts behind Luke has the first column."""
    if TRENCH.by_letter[word[0]].behind_player:
        return [(Square(choose(ROWS), 0), word)]
    free = [at for at in grid.find(EMPTY) if FIRST_ENEMY <= at.col < grid.width - 3]
    return list(zip(line_among(choose, free, len(word), SPACINGS), word, strict=True))


def measure(first: TrenchState) -> Callable[[TrenchState, Square], Distances]:
    # Guns come and go as a board is made, and do not count.
    terrain = first.terrain.without(GUN)
    direct = _columns_to(terrain, tuple((at, 0) for at in terrain.find(VENT)))
    by_crate = _columns_to(terrain, tuple((at, direct[at]) for at in terrain.find(CRATE.letters)))
    return lambda _, luke: Distances(direct.get(luke, NEVER), by_crate.get(luke, NEVER))


@lru_cache(maxsize=4)
def _columns_to(terrain: Grid, goals: tuple[tuple[Square, int], ...]) -> dict[Square, int]:
    """From each square: the columns to a goal, that goal's own figure, and more for each wall."""
    found: dict[Square, int] = {}
    for col in reversed(range(terrain.width)):
        for row in range(terrain.height):
            ahead = (Square(row + rise, col + 1) for rise in (-1, 0, 1))
            costs = (
                found.get(to, NEVER) + THROUGH_A_WALL * (terrain.at(to) == WALL) for to in ahead
            )
            found[Square(row, col)] = dict(goals).get(Square(row, col), 1 + min(costs))
    return found


MAKER = LegMaker(
    TRENCH.game,
    MODEL,
    compose,
    form_up,
    measure,
    longest_line=TRENCH.widths[-1],
    names=(
        "Rivet Slag Foundry Anvil Boiler Gantry Cable Furnace",
        "Run Cut Gallery Channel Alley Sluice Race",
    ),
)
