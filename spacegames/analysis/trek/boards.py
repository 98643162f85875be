"""Makes galaxies: first for the daily and seeded puzzles, then for the voyage."""

from collections.abc import Callable

from spacegames.analysis.generator import STEPS_PER_BOARD, Builder, Draft, Generator
from spacegames.analysis.jobs import Job
from spacegames.analysis.model import NEVER
from spacegames.analysis.trek.model import MODEL, at_least, home_of, turns_to
from spacegames.analysis.voyage.legs import Choose, Distances, LegMaker, LegRecipe, line_among
from spacegames.engine.grid import COMPASS, EMPTY, Grid, Square, heading_of, neighbours, shifted
from spacegames.engine.maps import GameMap, blank
from spacegames.engine.pieces import CRATE, Piece
from spacegames.engine.trek.missions import drift, not_solid
from spacegames.engine.trek.pieces import GALAXY
from spacegames.engine.trek.state import DILITHIUM, EARTH, STAR, Drifter, TrekState, start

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
            gaps = [_gap(at, crystal) for at in options]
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


# With no enemies: the turns that the way by the crate adds to the plan's length, there and back,
# and how many turns the crate itself costs.
WINDING, DETOUR = range(1, 6), range(2, 5)
# The least distance from the ship to an enemy.
CLEAR_OF_THE_SHIP = 3
# From one ship of a formation to the next, in rows and columns.
SPACINGS = ((0, 2), (2, 0), (0, 3), (3, 0))


def compose(choose: Choose, plan: LegRecipe) -> Grid | None:
    """Lay out a leg: star walls, the dilithium far from ship and Earth, and a crate off the way."""
    grid = _star_walls(choose)
    free = grid.find(EMPTY)
    crystal = choose(free)
    far = [sector for sector in free if _gap(sector, crystal) >= plan.length]
    if not far:
        return None
    ship, earth = choose(far), choose(far)
    if _gap(ship, earth) < 2:
        return None
    grid = grid.put_all(((ship, GALAXY.player.letters), (crystal, DILITHIUM), (earth, EARTH)))
    grid = grid.put(choose(grid.find(EMPTY)), CRATE.letters)
    state = start(GameMap(GALAXY.game, grid.rows))
    direct, by_crate = measure(state)(state, ship)
    # V15: every open sector can be reached, so a jump strands nobody.
    joined = set(grid.find(EMPTY)) <= turns_to((crystal,), state.terrain, ()).keys()
    fits = by_crate - 2 * plan.length in WINDING and by_crate - direct in DETOUR
    return grid if joined and fits else None


def _star_walls(choose: Choose) -> Grid:
    """Return a galaxy with a few straight walls of stars, and their mirror image."""
    mirror: Callable[[Square], Square] = choose(
        (
            lambda at: Square(10 - at.row, 10 - at.col),
            lambda at: Square(at.row, 10 - at.col),
            lambda at: Square(10 - at.row, at.col),
        )
    )
    grid = _SPACE
    for length in choose(((3, 2), (3, 1, 1), (2, 2, 1), (4, 1), (3, 3))):
        sector = Square(choose(range(2, 9)), choose(range(2, 9)))
        heading = COMPASS[choose(("E", "S", "E", "S", "SE", "SW"))]
        for _ in range(length):
            if grid.at(sector) == EMPTY:
                grid = grid.put(sector, STAR).put(mirror(sector), STAR)
            sector = shifted(sector, heading)
    return grid


def form_up(choose: Choose, grid: Grid, word: str) -> list[tuple[Square, str]]:
    """Place a formation in a line, with a sector or two between its ships."""
    ship = grid.find(GALAXY.player.letters)[0]
    free = [sector for sector in grid.find(EMPTY) if _gap(sector, ship) >= CLEAR_OF_THE_SHIP]
    sectors = line_among(choose, free, len(word), SPACINGS)
    # A drifter may face any way.
    return [
        (at, choose(GALAXY.by_letter[letter].letters))
        for at, letter in zip(sectors, word, strict=True)
    ]


def _gap(one: Square, other: Square) -> int:
    return max(abs(one.row - other.row), abs(one.col - other.col))


def measure(first: TrekState) -> Callable[[TrekState, Square], Distances]:
    def turns(goals: tuple[Square, ...]) -> dict[Square, int]:
        return turns_to(goals, first.terrain, first.wormholes)

    crystals, crates = first.terrain.find(DILITHIUM), first.terrain.find(CRATE.letters)
    home, crystal, crate = turns(home_of(first.terrain)), turns(crystals), turns(crates)
    from_crystal = min((home.get(at, NEVER) for at in crystals), default=NEVER)
    from_crate = min((home.get(at, NEVER) for at in crates), default=NEVER)
    between = min((crate.get(at, NEVER) for at in crystals), default=NEVER)

    def distances(state: TrekState, ship: Square) -> Distances:
        to_crate = crate.get(ship, NEVER)
        if state.ship_has_dilithium:
            return Distances(home.get(ship, NEVER), to_crate + from_crate)
        to_crystal = crystal.get(ship, NEVER)
        either_order = min(to_crate + from_crystal, to_crystal + from_crate) + between
        return Distances(to_crystal + from_crystal, either_order)

    return distances


MAKER = LegMaker(
    GALAXY.game,
    MODEL,
    compose,
    form_up,
    measure,
    longest_line=22,
    names=(
        "Cinder Widow's Pale Tinker's Hollow Amber Lantern Bitter Pilgrim Glass Beggar's Quiet",
        "Reach Gap Drift Shoal Narrows Deep Verge Crossing Sound Reef Strait",
    ),
)
