"""The voyage's galaxies: walls of stars, with enemies in formation."""

from collections.abc import Callable

from spacegames.analysis.model import NEVER
from spacegames.analysis.trek.model import MODEL, home_of, turns_to
from spacegames.analysis.voyage.legs import Choose, Distances, LegMaker, LegRecipe, line_among
from spacegames.engine.grid import COMPASS, EMPTY, Grid, Square, shifted
from spacegames.engine.maps import GameMap, blank
from spacegames.engine.pieces import CRATE
from spacegames.engine.trek.pieces import GALAXY
from spacegames.engine.trek.state import DILITHIUM, EARTH, STAR, TrekState, start

# With no enemies: the turns that the way by the crate adds to the plan's length, there and back,
# and how many turns the crate itself costs.
WINDING, DETOUR = range(1, 6), range(2, 5)
# The least distance from the ship to an enemy.
CLEAR_OF_THE_SHIP = 3
# From one ship of a formation to the next, in rows and columns.
SPACINGS = ((0, 2), (2, 0), (0, 3), (3, 0))
_SPACE = blank(GALAXY.game).grid


def compose(choose: Choose, plan: LegRecipe) -> Grid | None:
    """Star walls, with the dilithium far from both ends of the way, and the crate off it."""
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
    """A few straight walls, and their mirror image."""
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
    """A line abreast, with a sector or two between its ships."""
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
