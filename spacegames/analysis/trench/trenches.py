"""Makes the voyage's trenches: the walls, the enemies, the themes and the test flight."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import product

from spacegames.analysis.jobs import Job
from spacegames.analysis.model import NEVER
from spacegames.analysis.trench.model import MODEL
from spacegames.analysis.voyage.legs import (
    Choose,
    Distances,
    LegMaker,
    LegRecipe,
    Measure,
    Review,
    Theme,
)
from spacegames.analysis.voyage.pilots import Pilot, fly
from spacegames.engine.equipment.kit import Kit
from spacegames.engine.grid import EMPTY, Grid, Square
from spacegames.engine.pieces import CRATE
from spacegames.engine.trench.pieces import TRENCH
from spacegames.engine.trench.state import GUN, VENT, WALL, TrenchState
from spacegames.engine.turn import Status

# The open rows. One row of wall lies on each side, so a jump out of view is off the board.
ROWS = range(1, 6)
# Luke has the ace's room behind him, and no other enemy starts nearer than this column.
START, FIRST_ENEMY = 2, 7
# The rows of a bulkhead that are wall, counted from the top of the trench.
BULKHEADS = ((0, 1), (3, 4), (0, 4), (2,), (0, 1, 4), (0, 3, 4), (1, 3), (0, 1, 2), (2, 3, 4))
# What the way through one wall counts for, in columns.
THROUGH_A_WALL = 12
# Long walls part the trench into channels, so a way must be chosen before its end is near.
CHANNELS = ((1, 3), (1, 3), (1, 2), (2, 3), (0, 1, 3), (1, 3, 4))
# These are too thick to be jumped.
BLOCKS = ((1, 2), (2, 3), (1, 2, 3), (0, 1, 4), (0, 3, 4), (0, 1, 2), (2, 3, 4))
# For each act: the shapes of its walls, their length, and the open columns between two.
GROUNDS = ((BULKHEADS, 1, (3, 4, 5)), (CHANNELS, 2, (2, 3)), (BLOCKS, 3, (2,)))
# The test pilot has no system, so its blows count a board's traps. Its hull is ample for that.
TEST_KIT = Kit(hull=30)


def compose(choose: Choose, plan: LegRecipe) -> Grid:
    """Lay out a leg: rooms between bulkheads, which narrow at last to the vent."""
    rows = ((EMPTY if row in ROWS else WALL) * plan.length for row in range(ROWS.stop + 1))
    grid, vent = Grid(tuple(rows), 0), Square(choose(ROWS), plan.length - 2)
    col = START + choose((4, 5))
    shapes, length, rooms = GROUNDS[plan.act]
    while col + length < vent.col - 2:
        walls = product(choose(shapes), range(col, col + length))
        grid = grid.put_all((Square(ROWS[row], at), WALL) for row, at in walls)
        col += length + choose(rooms)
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


def place(choose: Choose, _: LegRecipe, grid: Grid, letter: str, spots: Sequence[Square]) -> Grid:
    """Place one enemy, on one of the spots if any is free. The ace starts behind Luke."""
    if TRENCH.by_letter[letter].behind_player:
        return grid.put(Square(choose(ROWS), 0), letter)
    free = [at for at in grid.find(EMPTY) if FIRST_ENEMY <= at.col < grid.width - 3]
    return grid.put(choose([at for at in free if at in spots] or free), letter)


def measure(first: TrenchState) -> Measure[TrenchState]:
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


def review(start: TrenchState, plan: LegRecipe, _: float) -> Job[Review]:
    """Fly the test pilot, and return how far its strain is from the plan's."""
    first = start._replace(kit=TEST_KIT)
    flight = yield from fly(MAKER, first, Pilot(plan.turns_ahead))
    path = MODEL.rules.route(first, flight.moves[:-1])
    return Review(plan.misses(flight.strain(first)), path)


def is_dull(start: TrenchState, _: LegRecipe) -> Job[bool]:
    """Return whether a pilot that looks only at the next move gets through unhurt."""
    flight = yield from fly(MAKER, start, Pilot(1, crate=0))
    return flight.end.status is Status.WON


def _in_waves(choose: Choose, grid: Grid, pitch: int, depth: int) -> list[Square]:
    """Return bands right across the trench, so many columns deep and so many apart."""
    first = choose(range(pitch))
    return [at for at in grid.find(EMPTY) if (at.col - first) % pitch < depth]


def _along_the_walls(_: Choose, grid: Grid) -> list[Square]:
    return [at for at in grid.find(EMPTY) if at.row in (ROWS[0], ROWS[-1])]


# The two levels are for legs 6 and 9. Hunters wreck each other, so unjammed they give ample energy.
THEMES = (
    Theme(
        "Hunter waves",
        ("T" * 11, "T" * 14),
        partial(_in_waves, pitch=4, depth=1),
        jammed=True,
    ),
    Theme("Gun gallery", ("G" * 18, "G" * 12), partial(_in_waves, pitch=5, depth=2)),
    Theme("Dead air", ("TTTTTTGG", "TTTTTTTGGGGG"), _along_the_walls, jammed=True),
)

MAKER: LegMaker[TrenchState] = LegMaker(
    TRENCH.game,
    MODEL,
    compose,
    place,
    proves_each_enemy=True,
    measure=measure,
    review=review,
    is_dull=is_dull,
    themes=THEMES,
    longest_line=lambda start: start.terrain.width,
    names=(
        "Rivet Slag Foundry Anvil Boiler Gantry Cable Furnace",
        "Run Cut Gallery Channel Alley Sluice Race",
    ),
)
