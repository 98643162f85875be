"""Makes galaxies for the daily and seeded puzzles."""

from spacegames.analysis.generator import STEPS_PER_BOARD, Builder, Draft, Generator
from spacegames.analysis.jobs import Job
from spacegames.analysis.trek.model import MODEL, at_least
from spacegames.engine.grid import (
    COMPASS,
    EMPTY,
    Grid,
    Square,
    distance,
    heading_of,
    neighbours,
    shifted,
)
from spacegames.engine.maps import GameMap, blank
from spacegames.engine.pieces import Piece
from spacegames.engine.trek.mission_rules import drift, not_solid
from spacegames.engine.trek.pieces import GALAXY
from spacegames.engine.trek.state import STAR, Drifter, start

TRIES = 6
_SPACE = blank(GALAXY.game).grid


def propose(builder: Builder) -> Job[Draft | None]:
    """Propose a puzzle: a symmetric star field, then enemies one by one, each raising the par."""
    draft = yield from builder.solved((yield from _star_field(builder)))
    for letter in builder.recipe.mix.replace("W", ""):
        fuller = draft and (yield from _with_enemy(builder, draft, letter))
        # When time is short, a board that lacks an enemy is better than none.
        draft = fuller or (draft if builder.steps > builder.generator.step_limit / 2 else None)
    for _ in range(TRIES):
        if draft and draft.solution.cost < builder.recipe.pars.start:
            open_route = [at for at in builder.route(draft) if draft.grid.at(at) == EMPTY]
            blocked = draft.grid.put(builder.choose(open_route), STAR) if open_route else draft.grid
            draft = (yield from builder.harder(draft, blocked)) or draft
    return draft


def _star_field(builder: Builder) -> Job[Grid]:
    """Stars, ship, crystal and Earth, far enough apart that a few enemies make up the par."""
    wanted = builder.recipe.pars.start - 2 * len(builder.recipe.mix.replace("W", "")) - 1
    furthest = -1, _SPACE
    for _ in range(30):
        grid = _SPACE
        for _ in range(builder.choose((3, 4, 5))):
            sector = builder.choose(grid.find(EMPTY))
            heading = builder.choose(list(COMPASS.values()))
            for _ in range(builder.choose((1, 2, 3, 4))):
                if grid.at(sector) == EMPTY:
                    opposite = Square(10 - sector.row, 10 - sector.col)
                    grid = grid.put(sector, STAR).put(opposite, STAR)
                sector = shifted(sector, heading)
        grid = grid.put(crystal := builder.choose(grid.find(EMPTY)), "D")
        for letter in "UE":
            options = [builder.choose(grid.find(EMPTY)) for _ in range(4)]
            gaps = [distance(at, crystal) for at in options]
            grid = grid.put(options[gaps.index(max(gaps))], letter)
        for letter in "WW" if "W" in builder.recipe.mix else "":
            grid = grid.put(builder.choose(grid.find(EMPTY)), letter)
        builder.steps += STEPS_PER_BOARD
        yield
        turns = at_least(start(GameMap(GALAXY.game, grid.rows)))
        if furthest[0] < turns < builder.recipe.pars.stop - 3:
            furthest = turns, grid
            if turns >= wanted:
                break
    return furthest[1] if furthest[0] >= 0 else grid


def _with_enemy(builder: Builder, draft: Draft, letter: str) -> Job[Draft | None]:
    grid, route = draft.grid, builder.route(draft)
    ship = grid.find("U")[0]
    free = [sector for sector in grid.find(EMPTY) if sector not in neighbours(ship)]
    placings = [(sector, letter) for sector in free]
    piece = GALAXY.by_letter[letter]
    if piece.piece is Piece.DRIFTER:
        lanes = not_solid(grid.without(GALAXY.not_terrain), None)
        placings = [
            (at, way)
            for at in free
            for way, angle in zip(piece.letters, piece.facings, strict=True)
            if _meets((at, heading_of(angle)), lanes, route)
        ]
        builder.steps += 4 * STEPS_PER_BOARD
    for _ in range(TRIES if placings else 0):
        if harder := (yield from builder.harder(draft, grid.put(*builder.choose(placings)))):
            return harder
    return None


def _meets(drifter: Drifter, free: frozenset[Square], route: list[Square]) -> bool:
    """Whether this drifter would meet a ship that flew this route."""
    for ship in route:
        before, drifter = drifter, drift(drifter, free)
        if ship in (before[0], drifter[0]):
            return True
    return False


GENERATOR = Generator(
    GALAXY.game,
    MODEL,
    propose,
    brief="Bring the dilithium next to Earth. The straight way will not do.",
    mixes=("MW", "MM", ">M", "RW", ">MW", "MR", "MRW"),
    pars=(range(8, 13), range(13, 19), range(18, 27)),
    daily_pars=range(16, 25),
    step_limit=7_000,
    reserve=(
        "--------D",
        "--U------",
        "-----W*--",
        "*-*---*-*",
        "-----*---",
        "-----M--M",
        "-----E---",
        "-----*W--",
        "---------",
    ),
)
