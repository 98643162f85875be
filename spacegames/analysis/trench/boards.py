"""Makes trenches: first for the daily and seeded puzzles, then for the voyage."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from spacegames.analysis.generator import Builder, Draft, Generator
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
)
from spacegames.analysis.voyage.pilots import Pilot, fly
from spacegames.engine.equipment.kit import ENERGIES, Fitted, Kit, Module, System
from spacegames.engine.grid import EMPTY, Grid, Square
from spacegames.engine.maps import blank
from spacegames.engine.pieces import CRATE
from spacegames.engine.trench.pieces import TRENCH, TRENCH_ROWS, TRENCH_WIDTH
from spacegames.engine.trench.state import DEBRIS, GUN, SHIELD, VENT, WALL, TrenchState

TRIES = 14
VENT_COLUMN = 18


def propose(builder: Builder) -> Job[Draft | None]:
    """Propose a puzzle: closed bulkheads, each with the pieces to open it, then obstacles."""
    grid = blank(TRENCH.game).grid.put(Square(builder.choose(TRENCH_ROWS), 0), "X")
    grid = grid.put(Square(builder.choose(TRENCH_ROWS), VENT_COLUMN), VENT)
    draft = yield from builder.solved(grid)
    # Each bulkhead takes up to two letters of the mix as its key.
    mix = builder.recipe.mix
    keys = [mix[:2], mix[2:]] if len(mix) > 2 else [mix] if mix[0] == mix[-1] else list(mix)
    if builder.choose((False, True)):
        keys.reverse()
    for key, columns in zip(
        keys, [range(6, 13)] if len(keys) == 1 else [range(4, 8), range(12, 15)], strict=True
    ):
        draft = draft and (yield from _with_bulkhead(builder, draft, key, columns))
    goal = builder.choose(builder.recipe.pars[:3])
    for _ in range(2 * TRIES):
        if draft and draft.solution.cost < goal:
            draft = (yield from builder.harder(draft, _obstructed(builder, draft))) or draft
    return draft


def _with_bulkhead(builder: Builder, draft: Draft, key: str, columns: range) -> Job[Draft | None]:
    for _ in range(TRIES):
        col = builder.choose(columns)
        grid = draft.grid.put_all((Square(row, col), WALL) for row in TRENCH_ROWS)
        # One hunter deals one hit, which opens only a wall that is already cracked.
        if key == "T":
            grid = grid.put(Square(builder.choose(TRENCH_ROWS), col), DEBRIS)
        for letter in key:
            reach = range(max(1, col - 5), col) if letter == SHIELD else range(col + 1, col + 5)
            places = [at for at in grid.find(EMPTY) if at.col in reach]
            grid = grid.put(builder.choose(places), letter) if places else grid
        if locked := (yield from builder.solved(grid)):
            return locked
    return None


def _obstructed(builder: Builder, draft: Draft) -> Grid:
    """The board with something on its solution: an enemy, a pillar, or a stub from a wall."""
    grid = draft.grid
    squares = [at for at in builder.route(draft) if grid.at(at) == EMPTY and at.col > 1]
    row, col = square = builder.choose(squares)
    enemies = [letter for letter in builder.recipe.mix if letter != SHIELD]
    if builder.choose(range(4)) == 0 and col > 3:
        return grid.put(square, builder.choose(enemies))
    stubs = (range(TRENCH_ROWS.start, row + 1), range(row, TRENCH_ROWS.stop), range(row, row + 1))
    rows = builder.choose([stub for stub in stubs if len(stub) <= 3])
    return grid.put_all((at, WALL) for at in (Square(r, col) for r in rows) if grid.at(at) == EMPTY)


GENERATOR = Generator(
    TRENCH.game,
    MODEL,
    propose,
    brief="A shot or a hunter cracks a wall, a second clears it, and a shield smashes through.",
    mixes=("TT", "G", "ST", "GT", "GS", "TTG", "GTS"),
    pars=(range(3, 6), range(6, 9), range(9, 14)),
    daily_pars=range(7, 12),
    step_limit=12_000,
    reserve=(
        *["*" * TRENCH_WIDTH] * 5,
        "---------*-T--------",
        "---------**---------",
        "---------*--------v-",
        "X--------*-------T--",
        "---------*--T--*----",
        *["*" * TRENCH_WIDTH] * 5,
    ),
)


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
# On the last leg it has a jump. Otherwise a ship with one could skip the traps, and no other could.
LAST_LEG_KIT = TEST_KIT._replace(
    energy=ENERGIES[-1],
    systems=(Fitted(System.JUMP, improved=True),),
    modules=(Module.RAM, Module.SLINGSHOT),
    jammed=True,
)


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


def place(choose: Choose, _: LegRecipe, grid: Grid, letter: str, path: Sequence[Square]) -> Grid:
    """Place one enemy, in the test pilot's way if that is known. The ace starts behind Luke."""
    if TRENCH.by_letter[letter].behind_player:
        return grid.put(Square(choose(ROWS), 0), letter)
    free = [at for at in grid.find(EMPTY) if FIRST_ENEMY <= at.col < grid.width - 3]
    return grid.put(choose([at for at in free if at in path] or free), letter)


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
    first = start._replace(kit=TEST_KIT if plan.crate else LAST_LEG_KIT)
    flight = yield from fly(MAKER, first, Pilot(plan.turns_ahead))
    path = MODEL.rules.route(first, flight.moves[:-1])
    return Review(plan.misses(flight.strain(first)), path)


MAKER: LegMaker[TrenchState] = LegMaker(
    TRENCH.game,
    MODEL,
    compose,
    place,
    proves_each_enemy=True,
    measure=measure,
    review=review,
    longest_line=lambda start: start.terrain.width,
    names=(
        "Rivet Slag Foundry Anvil Boiler Gantry Cable Furnace",
        "Run Cut Gallery Channel Alley Sluice Race",
    ),
)
