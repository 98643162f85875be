"""Makes the trenches of dailies and puzzles."""

from spacegames.analysis.generator import Builder, Draft, Generator
from spacegames.analysis.jobs import Job
from spacegames.analysis.trench.model import MODEL
from spacegames.engine.grid import EMPTY, Grid, Square
from spacegames.engine.maps import blank
from spacegames.engine.trench.pieces import TRENCH, TRENCH_ROWS, TRENCH_WIDTH
from spacegames.engine.trench.state import DEBRIS, SHIELD, VENT, WALL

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
