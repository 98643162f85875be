"""Proposes galaxies: a symmetric star field, then enemies one by one, each raising the par."""

from spacegames.analysis.distances import at_least
from spacegames.analysis.generator.workshop import STEPS_PER_BOARD, Draft, Maker, Workshop
from spacegames.analysis.jobs import Job
from spacegames.engine.grid import COMPASS, EMPTY, Grid, Square, neighbours, shifted
from spacegames.engine.maps import GameMap, blank
from spacegames.engine.trek.missions import drift, not_solid
from spacegames.engine.trek.state import DRIFTERS, STAR, Drifter, start

TRIES = 6
_SPACE = blank("trek").grid


def propose(shop: Workshop) -> Job[Draft | None]:
    draft = yield from shop.solved((yield from _star_field(shop)))
    for letter in shop.recipe.mix.replace("W", ""):
        fuller = draft and (yield from _with_enemy(shop, draft, letter))
        # When time is short, a board that lacks an enemy is better than none.
        draft = fuller or (draft if shop.steps > shop.maker.patience / 2 else None)
    for _ in range(TRIES):
        if draft and draft.solution.cost < shop.recipe.pars.start:
            open_route = [at for at in shop.route(draft) if draft.grid.at(at) == EMPTY]
            blocked = draft.grid.put(shop.choose(open_route), STAR) if open_route else draft.grid
            draft = (yield from shop.harder(draft, blocked)) or draft
    return draft


def _star_field(shop: Workshop) -> Job[Grid]:
    """Stars, ship, crystal and Earth, far enough apart that a few enemies make up the par."""
    wanted = shop.recipe.pars.start - 2 * len(shop.recipe.mix.replace("W", "")) - 1
    furthest = -1, _SPACE
    for _ in range(30):
        grid = _SPACE
        for _ in range(shop.choose((3, 4, 5))):
            sector, heading = shop.choose(grid.find(EMPTY)), shop.choose(list(COMPASS.values()))
            for _ in range(shop.choose((1, 2, 3, 4))):
                if grid.at(sector) == EMPTY:
                    opposite = Square(10 - sector.row, 10 - sector.col)
                    grid = grid.put(sector, STAR).put(opposite, STAR)
                sector = shifted(sector, heading)
        grid = grid.put(crystal := shop.choose(grid.find(EMPTY)), "D")
        for letter in "UE":
            options = [shop.choose(grid.find(EMPTY)) for _ in range(4)]
            gaps = [max(abs(at.row - crystal.row), abs(at.col - crystal.col)) for at in options]
            grid = grid.put(options[gaps.index(max(gaps))], letter)
        for letter in "WW" if "W" in shop.recipe.mix else "":
            grid = grid.put(shop.choose(grid.find(EMPTY)), letter)
        shop.steps += STEPS_PER_BOARD
        yield
        turns = at_least(start(GameMap("trek", grid.rows)))
        if furthest[0] < turns < shop.recipe.pars.stop - 3:
            furthest = turns, grid
            if turns >= wanted:
                break
    return furthest[1] if furthest[0] >= 0 else grid


def _with_enemy(shop: Workshop, draft: Draft, letter: str) -> Job[Draft | None]:
    grid, route = draft.grid, shop.route(draft)
    ship = grid.find("U")[0]
    free = [sector for sector in grid.find(EMPTY) if sector not in neighbours(ship)]
    placings = [(sector, letter) for sector in free]
    if letter == ">":
        lanes = not_solid(grid.without("UMR^>Y<W"), None)
        placings = [
            (at, way)
            for at in free
            for way in DRIFTERS
            if _meets((at, DRIFTERS[way]), lanes, route)
        ]
        shop.steps += 4 * STEPS_PER_BOARD
    for _ in range(TRIES if placings else 0):
        if harder := (yield from shop.harder(draft, grid.put(*shop.choose(placings)))):
            return harder
    return None


def _meets(drifter: Drifter, free: frozenset[Square], route: list[Square]) -> bool:
    """Whether this drifter would meet a ship that flew this route."""
    for ship in route:
        before, drifter = drifter, drift(drifter, free)
        if ship in (before[0], drifter[0]):
            return True
    return False


MAKER = Maker(
    propose,
    brief="Bring the dilithium next to Earth. The straight way will not do.",
    mixes=("MW", "MM", ">M", "RW", ">MW", "MR", "MRW"),
    pars=(range(8, 13), range(13, 19), range(18, 27)),
    daily_pars=range(16, 25),
    patience=7_000,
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
