"""Makes the voyage's galaxies: the stars, the route, the enemies, and the test of a dull board."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import product

from spacegames.analysis.jobs import Job
from spacegames.analysis.model import NEVER
from spacegames.analysis.trek.model import MODEL, home_of, turns_to
from spacegames.analysis.trek.themes import THEMES
from spacegames.analysis.voyage.legs import (
    Choose,
    Distances,
    LegMaker,
    LegRecipe,
    Measure,
    Review,
)
from spacegames.analysis.voyage.pilots import Pilot, fly
from spacegames.engine.actions import Action
from spacegames.engine.dice import Dice
from spacegames.engine.enemies import CHASERS, Enemy, kills
from spacegames.engine.equipment.kit import Fitted, Kit, Module, System
from spacegames.engine.grid import EMPTY, Grid, Square, distance, neighbours, step_toward, within
from spacegames.engine.maps import DECLARED, GameMap, blank
from spacegames.engine.pieces import CRATE, Piece
from spacegames.engine.trek.pieces import GALAXY
from spacegames.engine.trek.rules import RULES
from spacegames.engine.trek.state import (
    BERTH,
    DILITHIUM,
    EARTH,
    LURKER,
    RIFT,
    STAR,
    TrekState,
    Wormhole,
    start,
)
from spacegames.engine.turn import Status

SHIP, FLAGSHIP = DECLARED[Piece.SHIP].letters, DECLARED[Piece.FLAGSHIP].letters
WORMHOLE = DECLARED[Piece.WORMHOLE].letters
SPACE, CENTRE = blank(GALAXY.game).grid, Square(5, 5)
EDGE = [at for at in SPACE.find(EMPTY) if distance(at, CENTRE) == 4]
INSIDE = [at for at in SPACE.find(EMPTY) if at not in EDGE]
# With no enemies: the turns to the dilithium, and again from it to home; and what the crate adds.
STRETCH, DETOUR = (4, 5), (1, 2)
# The least distance from the ship to Earth, and between the mouths of a wormhole.
FAR = 6
# The least distance from the ship to an enemy, and to those that come later.
CLEAR_OF_THE_SHIP, LYING_IN_WAIT = 3, 5
# V15: the most turns of a clean line.
LONGEST_LINE, LONGEST_AGAINST_THE_FLAGSHIP = 18, 60
# The test for enemies that wreck themselves, and the share of them that may.
RANDOM_WALKS, RANDOM_MOVES, FEW_ACCIDENTS = 8, 4, 0.14
MOST_CHASERS = 8
MOVES_TO_HIDE, PASSES_IN_HIDING = 4, 25
# V24: the flagship's berths, and their least distance from it and from each other.
BERTHS, BERTHS_APART = 2, 3
# The test pilot's ship in each act. Its hull is ample, so that every blow can be counted.
_TORPEDO, _JUMP, _CLOAK, _ = (Fitted(system, improved=True) for system in System)
TEST_KITS = (
    Kit(9, 3, (Fitted(System.CLOAK),)),
    Kit(9, 3, (_JUMP, _CLOAK), modules=(Module.RAM,)),
    Kit(9, 4, (_TORPEDO, _CLOAK), modules=(Module.WARHEAD, Module.AMBUSH)),
)


def lone_stars(choose: Choose) -> list[Square]:
    """The first act's ground: scattered stars, of which no two touch."""
    stars: list[Square] = []
    for _ in range(choose((6, 7))):
        stars.append(choose([at for at in INSIDE if all(distance(at, one) > 1 for one in stars)]))
    return stars


def star_walls(choose: Choose) -> list[Square]:
    """The second act's ground: three straight walls that all run the same way."""
    stars: list[Square] = []
    for row in choose(((2, 5, 8), (2, 4, 7), (3, 6, 8), (3, 5, 7))):
        length = choose((3, 3, 4))
        first = choose(range(1, 11 - length))
        stars += (Square(row, col) for col in range(first, first + length))
    return choose((stars, [Square(col, row) for row, col in stars]))


def star_ring(choose: Choose) -> list[Square]:
    """The third act's ground: a broken ring round the centre, the same from every side."""
    # Each is a quarter of a ring, as the row and column of each star.
    quarters = ("24 25", "25 26", "24 25 26", "25 37", "23 32", "23 33 32", "24 33", "26 37")
    stars = [Square(*divmod(int(star), 10)) for star in choose(quarters).split()]
    turned = [Square(col, 10 - row) for row, col in stars]
    return [*stars, *turned, *(Square(10 - row, 10 - col) for row, col in stars + turned)]


GROUNDS = (lone_stars, star_walls, star_ring)


def compose(choose: Choose, plan: LegRecipe) -> Grid | None:
    """Lay out a leg that runs one way: from an edge, by the dilithium, to Earth on the far side.

    On a leg with no crate, the flagship holds the dilithium, on the ground of any act.
    """
    ground = GROUNDS[plan.act] if plan.crate else choose(GROUNDS)
    grid = SPACE.put_all((star, STAR) for star in ground(choose))
    ship = choose([at for at in EDGE if grid.at(at) == EMPTY])
    earth = choose([at for at in EDGE if grid.at(at) == EMPTY and distance(at, ship) >= FAR])
    grid = grid.put(ship, SHIP).put(earth, EARTH)
    if choose(range(3)) == 0:
        mouths = [at for at in grid.find(EMPTY) if min(distance(at, ship), distance(at, earth)) > 1]
        pair = choose([(a, b) for a, b in product(mouths, mouths) if distance(a, b) == FAR - 1])
        grid = grid.put_all((mouth, WORMHOLE) for mouth in pair)
    # V15: every open sector can be reached, so a jump strands nobody.
    walled = grid.put_all((mouth, STAR) for mouth in grid.find(WORMHOLE)).without(SHIP)
    if not set(grid.find(EMPTY)) <= turns_to((ship,), walled, ()).keys():
        return None
    return _with_cargo(choose, grid) if plan.crate else _with_flagship(choose, grid)


def _with_cargo(choose: Choose, grid: Grid) -> Grid | None:
    first = start(GameMap(GALAXY.game, grid.rows))
    terrain, wormholes, ship = first.terrain, first.wormholes, first.ship
    out, home = (turns_to(goals, terrain, wormholes) for goals in ((ship,), home_of(terrain)))
    midway = [at for at in grid.find(EMPTY) if out.get(at) in STRETCH and home.get(at) in STRETCH]
    if not midway:
        return None
    grid = grid.put(choose(midway), DILITHIUM)
    places = [at for at in grid.find(EMPTY) if out[at] > 2 and home[at] > 1]
    for _ in range(8):
        laid = grid.put(choose(places), CRATE.letters)
        state = start(GameMap(GALAXY.game, laid.rows))
        direct, by_crate = measure(state)(state, ship)
        if by_crate - direct in DETOUR:
            return laid
    return None


def _with_flagship(choose: Choose, grid: Grid) -> Grid | None:
    """Add the flagship and its berths, in open space. It starts out of line with the ship."""
    ship, taken = grid.find(SHIP)[0], list[Square]()
    for letter in FLAGSHIP + BERTH * BERTHS:
        open_space = [
            at
            for at in INSIDE
            if grid.at(at) == EMPTY
            and sum(grid.at(sector) != EMPTY for sector in neighbours(at)) <= (letter == BERTH)
            and all(distance(at, other) >= BERTHS_APART for other in taken)
            and (
                letter == BERTH
                or (at.row != ship.row and at.col != ship.col and distance(at, ship) > 2)
            )
        ]
        if not open_space:
            return None
        taken.append(choose(open_space))
        grid = grid.put(taken[-1], letter)
    return grid


def place(
    choose: Choose, plan: LegRecipe, grid: Grid, letter: str, spots: Sequence[Square]
) -> Grid:
    """Place one enemy on one of the spots, or else apart from the others. It may face any way."""
    ship, others = grid.find(SHIP)[0], grid.find(_ENEMIES)
    gap = LYING_IN_WAIT if letter in (LURKER, RIFT) else CLEAR_OF_THE_SHIP
    free = [at for at in grid.find(EMPTY) if distance(at, ship) >= gap]
    crowded = {at for other in others for at in neighbours(other)}
    apart = [at for at in free if at not in crowded and (letter != RIFT or at in EDGE)]
    goal = choose(grid.find(FLAGSHIP + BERTH) or grid.find(DILITHIUM + EARTH))
    guards = [at for at in apart if plan.guarded and distance(at, goal) <= 2]
    themed = [at for at in spots if at in free]
    return grid.put(
        choose(themed or guards or apart or free), choose(GALAXY.by_letter[letter].letters)
    )


_ENEMIES = "".join(piece.letters for piece in GALAXY.pieces if piece.enemy)
# The turns that one of the flagship's hull counts for, and that waiting for an escort does.
A_HULL, WAITING = 8, 1
LURED = (Piece.MARAUDER, Piece.GUNSHIP)
# The turns that are allowed for fetching its dilithium and going home, wherever it breaks up.
AFTER_THE_FLAGSHIP = 6
OUT_OF_REACH = Distances(NEVER, NEVER)


def measure(first: TrekState) -> Measure[TrekState]:
    """Return the distances for a game. They follow the dilithium if the flagship takes it away."""
    # These come and go as a board is made, and are in nobody's way.
    ground = first.terrain.without(LURKER + RIFT + BERTH + DILITHIUM)
    # Looking up one crystal's tables is slow, so each is kept by the terrain that it lies in.
    tables: dict[Grid, tuple[dict[Square, Distances], dict[Square, Distances]]] = {}

    has_flagship = bool(first.flagship)

    def distances(state: TrekState, ship: Square) -> Distances:
        if (found := tables.get(state.terrain)) is None:
            crystals = state.terrain.find(DILITHIUM)
            found = tables[state.terrain] = _tables(ground, first.wormholes, crystals)
        usual = found[state.ship_has_dilithium].get(ship, OUT_OF_REACH)
        if not (has_flagship and (flagship := state.flagship)):
            return usual
        turns = _turns_to_break(state, flagship, ship) + AFTER_THE_FLAGSHIP
        return Distances(turns, turns)

    return distances


@lru_cache(maxsize=16)
def _tables(
    terrain: Grid, wormholes: tuple[Wormhole, ...], crystals: tuple[Square, ...]
) -> tuple[dict[Square, Distances], dict[Square, Distances]]:
    """Return the distances from each sector: for an empty hold, and with the dilithium aboard."""
    crates = terrain.find(CRATE.letters)
    home, crystal, crate = (
        turns_to(to, terrain, wormholes) for to in (home_of(terrain), crystals, crates)
    )
    # A laden ship that enters home has won, so its way to the crate goes round.
    laden = turns_to(crates, _without_home(terrain), wormholes)
    from_crystal = min((home.get(at, NEVER) for at in crystals), default=NEVER)
    from_crate = min((home.get(at, NEVER) for at in crates), default=NEVER)
    crate_first = min((crystal.get(at, NEVER) for at in crates), default=NEVER) + from_crystal
    crate_last = min((laden.get(at, NEVER) for at in crystals), default=NEVER) + from_crate
    outward = {
        at: Distances(
            turns + from_crystal, min(crate.get(at, NEVER) + crate_first, turns + crate_last)
        )
        for at, turns in crystal.items()
    }
    return outward, {
        at: Distances(turns, laden.get(at, NEVER) + from_crate) for at, turns in home.items()
    }


def _without_home(terrain: Grid) -> Grid:
    return terrain.put_all((at, STAR) for at in home_of(terrain) if terrain.at(at))


def _turns_to_break(state: TrekState, flagship: Enemy, ship: Square) -> float:
    """Estimate the turns until the flagship goes: to lure the next escort in, and for each hull."""
    escorts = [one.square for one in state.enemies if one.piece in LURED]
    turns = [_turns_to_lure(escort, ship, flagship.square) for escort in escorts]
    # With no escort yet, the ship does best to wait where the next will be lured in.
    sources = () if turns else state.terrain.find(LURKER + RIFT)
    turns += [WAITING + _turns_to_lure(source, ship, flagship.square) for source in sources]
    return A_HULL * flagship.hull + min(turns, default=A_HULL)


@lru_cache(maxsize=1 << 15)
def _turns_to_lure(chaser: Square, ship: Square, flagship: Square) -> float:
    """Estimate the turns to reach a sector that draws a chaser into the flagship, and to wait."""
    moves = min((distance(ship, sector) for sector in _lures(chaser, flagship)), default=A_HULL / 2)
    return moves + distance(chaser, flagship) / 2


@cache
def _lures(chaser: Square, flagship: Square) -> list[Square]:
    """Return the sectors near the flagship, and out of its lanes, that draw a chaser into it."""

    def draws_in(ship: Square) -> bool:
        at = chaser
        while at not in (ship, flagship):
            at = step_toward(at, ship)
        return at == flagship

    near = within(flagship, 2, SPACE)
    return [at for at in near if at.row != flagship.row and at.col != flagship.col and draws_in(at)]


def chasers(state: TrekState) -> int:
    return sum(enemy.piece in CHASERS for enemy in state.enemies)


def _after_safe_moves(state: TrekState, moves: Iterable[Action]) -> Iterator[TrekState]:
    """Yield the state after each of these moves that takes no blow. The state has no equipment."""
    played = (RULES.after(state, move) for move in moves if not RULES.refusal(state, move))
    return (after for after in played if after.status is not Status.LOST)


def _can_last(state: TrekState, turns: int) -> bool:
    if not turns or state.status is Status.WON:
        return True
    return any(_can_last(one, turns - 1) for one in _after_safe_moves(state, RULES.moves(state)))


def is_stroll(state: TrekState, distances: Measure[TrekState]) -> bool:
    """Whether some safe plain move gains ground, and each that does leaves two more safe turns."""
    state = state._replace(kit=Kit())
    now = distances(state, state.ship).direct
    safe = _after_safe_moves(state, RULES.moves(state))
    gains = [after for after in safe if distances(after, after.ship).direct < now]
    return bool(gains) and all(_can_last(after, 2) for after in gains)


def accidents(first: TrekState, choose: Choose) -> float:
    """Return the share of the chasers, awake or not, that four random safe moves destroy."""
    state, wrecks = first._replace(kit=Kit()), 0
    for _ in range(RANDOM_MOVES):
        moves = RULES.legal_moves(state)
        while moves:
            beats = RULES.before_dice(state, moves.pop(choose(range(len(moves)))))
            if beats[-1][0].status is not Status.LOST:
                state, wrecks = beats[-1][0], wrecks + sum(kills(told) for _, told in beats)
                break
    return wrecks / (chasers(first) + len(first.lurkers))


def _accident_rate(first: TrekState) -> Job[float]:
    choose, wrecked = Dice("accidents", 0).choose, 0.0
    for _ in range(RANDOM_WALKS):
        wrecked += accidents(first, choose) / RANDOM_WALKS
        yield
    return wrecked


def review(first: TrekState, plan: LegRecipe, limit: float) -> Job[Review]:
    """Return how much a galaxy wrecks its own enemies, lets the test pilot stroll, or crowds it."""
    wrecked = yield from _accident_rate(first)
    flaws = NEVER + wrecked if wrecked > 2 * FEW_ACCIDENTS else 3 * max(0, wrecked - FEW_ACCIDENTS)
    if flaws <= min(limit, NEVER):
        flaws += yield from _flaws_in_flight(first._replace(kit=TEST_KITS[plan.act]), plan)
    return Review(flaws)


def _flaws_in_flight(start: TrekState, plan: LegRecipe) -> Job[float]:
    flight = yield from fly(MAKER, start, Pilot(plan.turns_ahead), MAKER.longest_line(start))
    turns = [state for state, _ in RULES.along(start, flight.moves)]
    strolls, distances, counts = 0, measure(start), [chasers(state) for state in turns]
    for state in turns:
        strolls += is_stroll(state, distances)
        yield
    return (
        max(0, strolls / len(turns) - plan.strolls)
        + max(0, counts.count(0) - 1) / len(turns)
        + max(0, max(counts) - MOST_CHASERS)
        + plan.misses(flight.strain(start)) / 8
        + (flight.end.status is not Status.WON)
    )


def falls_to_hiding(start: TrekState, passes: int) -> Job[bool]:
    """Return whether a few moves and then so many passes break the flagship, with no blow."""
    seen, latest = {start}, [start]
    for _ in range(MOVES_TO_HIDE):
        afters = (after for one in latest for after in _after_safe_moves(one, RULES.moves(one)))
        latest = [after for after in dict.fromkeys(afters) if after not in seen]
        seen.update(latest)
        yield
    for state in seen:
        for _ in range(passes):
            if (state := RULES.after(state, RULES.steady(state))).status is Status.LOST:
                break
            if not state.flagship:
                return True
        yield
    return False


def is_dull(first: TrekState, plan: LegRecipe) -> Job[bool]:
    """Return whether the flagship falls to hiding, or a crowd wrecks itself too readily."""
    if first.flagship:
        return (yield from falls_to_hiding(first, PASSES_IN_HIDING))
    return bool(plan.theme) and (yield from _accident_rate(first)) > 2 * FEW_ACCIDENTS


MAKER: LegMaker[TrekState] = LegMaker(
    GALAXY.game,
    MODEL,
    compose,
    place,
    proves_each_enemy=False,
    measure=measure,
    review=review,
    is_dull=is_dull,
    themes=THEMES,
    longest_line=lambda first: LONGEST_AGAINST_THE_FLAGSHIP if first.flagship else LONGEST_LINE,
    names=(
        "Cinder Widow's Pale Tinker's Hollow Amber Lantern Bitter Pilgrim Glass Beggar's Quiet",
        "Reach Gap Drift Shoal Narrows Deep Verge Crossing Sound Reef Strait",
    ),
)
