"""Trek's mission pieces: how each of them moves, fires or wakes. They roll no dice."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import chain

from spacegames.engine.enemies import (
    Enemy,
    after_hit,
    enemy_at,
    in_reading_order,
    new_enemy,
    stepped,
    without_enemy,
)
from spacegames.engine.equipment.modules import suffer
from spacegames.engine.equipment.ship import charge
from spacegames.engine.events import (
    Blow,
    Destroyed,
    Event,
    FiredBy,
    Moved,
    Spawned,
    Vanished,
    Warped,
    Weakened,
    Woke,
)
from spacegames.engine.grid import (
    COMPASS,
    EMPTY,
    Grid,
    Heading,
    Square,
    distance,
    neighbours,
    opposite,
    ray,
    shifted,
    toward,
    within,
)
from spacegames.engine.maps import DECLARED
from spacegames.engine.pieces import Piece
from spacegames.engine.trek.classic import steal
from spacegames.engine.trek.pieces import GALAXY
from spacegames.engine.trek.state import (
    BERTH,
    DILITHIUM,
    LURKER,
    RIFT,
    RIFT_EVERY,
    RIFT_LAST,
    Drifter,
    TrekState,
)
from spacegames.engine.turn import Beat, Lane, Rule, Status, Stuck

GUNSHIP_RANGE, LURKER_RANGE = 4, 3
_SHOOTERS = {piece.piece for piece in GALAXY.pieces if piece.shoots}
# Every turn asks for it, and looking up a member of an Enum is slow.
_STALKER = Piece.STALKER
_NOT_SOLID = EMPTY + "".join(piece.letters for piece in GALAXY.pieces if piece.passable)


def enemy_moves(state: TrekState) -> Sequence[Rule[TrekState]]:
    """M3, V8, V9, V21, V22: return the steps of a turn that follow the ship's move."""
    return _enemy_moves(state.terrain, bool(state.drifters), bool(state.ferengi))


@lru_cache(maxsize=256)
def _enemy_moves(terrain: Grid, drifters: bool, raider: bool) -> Sequence[Rule[TrekState]]:
    # A search plays many turns, so the steps of pieces that are absent are left out.
    return (
        *[move_drifters] * drifters,
        *(fire_gunships, move_marauders, move_stalkers),
        *[move_raider, steal] * raider,
        *[open_rifts] * bool(terrain.find(RIFT)),
        *[wake_lurkers] * bool(terrain.find(LURKER)),
    )


def enemy_work(state: TrekState) -> int:
    """Return the work that the enemies add to a turn, for a search's budget."""
    return sum(8 if one.piece in _SHOOTERS else 2 for one in state.enemies) + len(state.drifters)


@lru_cache(maxsize=256)
def not_solid(terrain: Grid, raider: Square | None) -> frozenset[Square]:
    """Return the sectors that hold no star, Earth, uncollected dilithium or raider."""
    return frozenset(sector for sector in terrain.find(_NOT_SOLID) if sector != raider)


def without_drifters(state: TrekState, sector: Square) -> TrekState:
    return state._replace(drifters=tuple(one for one in state.drifters if one[0] != sector))


def collide(state: TrekState, pieces: Sequence[Piece], blow: Blow) -> Beat[TrekState]:
    """V1: take a blow from each piece, and destroy each whose blow the ship survives."""
    events: list[Event] = []
    for piece in pieces:
        state, outcome = suffer(state, blow, piece)
        if state.status is Status.LOST:
            return state, events + outcome
        events += [*outcome, Destroyed(state.ship, piece, Piece.SHIP, on_hull=True)]
    return state, events


def harm(state: TrekState, sector: Square, by: Piece) -> Beat[TrekState]:
    """V18, V23: take one hull from the enemy in a sector, if one is there."""
    enemy = enemy_at(state.enemies, sector)
    if enemy is None:
        return state, []
    state, events = state._replace(enemies=after_hit(state.enemies, sector)), list[Event]()
    if DECLARED[enemy.piece].hull > 1:
        events.append(Weakened(sector, enemy.piece, by, enemy.hull - 1))
    if enemy.hull == 1:
        events.append(Destroyed(sector, enemy.piece, by))
        if enemy.piece is Piece.FLAGSHIP:
            state, closed = _vanish(state._replace(rift_turns=0), RIFT + BERTH)
            events += closed
    return state, events


def collide_with_drifters(state: TrekState, blow: Blow) -> Beat[TrekState]:
    met = [Piece.DRIFTER for sector, _ in state.drifters if sector == state.ship]
    state, events = collide(state, met, blow)
    return (state if state.status is Status.LOST else without_drifters(state, state.ship)), events


def meet_drifters(state: TrekState) -> Beat[TrekState] | None:
    """M4: entering a drifter's sector is a blow."""
    return collide_with_drifters(state, Blow.FLEW_INTO) if state.has_drifter(state.ship) else None


def drift(drifter: Drifter, free: frozenset[Square]) -> Drifter:
    """M5: return a drifter after its step. It bounces off solid things, or turns if boxed in."""
    sector, heading = drifter
    if shifted(sector, heading) not in free:
        heading = opposite(heading)
    ahead = shifted(sector, heading)
    return (ahead if ahead in free else sector), heading


@lru_cache(maxsize=1024)
def _drift_all(
    drifters: tuple[Drifter, ...], free: frozenset[Square]
) -> tuple[tuple[Drifter, ...], tuple[Event, ...]]:
    # Cached, because drifters take no notice of the ship: a search asks the same again and again.
    moved = [drift(drifter, free) for drifter in drifters]
    pairs = zip(drifters, moved, strict=True)
    events = tuple(Moved(new[0], Piece.DRIFTER, old[0]) for old, new in pairs if new[0] != old[0])
    return tuple(sorted(moved)), events


def move_drifters(state: TrekState) -> Beat[TrekState] | None:
    """M5: move the drifters. Each strikes the ship, or destroys an enemy, where it arrives."""
    if not state.drifters:
        return None
    drifters, moves = _drift_all(state.drifters, not_solid(state.terrain, state.ferengi))
    state, events = state._replace(drifters=drifters), list(moves)
    # The ship's sector comes first, so that a wreck's energy cannot pay for its deflector.
    for sector in sorted(dict(drifters), key=lambda sector: sector != state.ship):
        if enemy := enemy_at(state.enemies, sector):
            events.append(Destroyed(sector, enemy.piece, Piece.DRIFTER))
            held = tuple(other for other in state.held if other != sector)
            state = state._replace(enemies=without_enemy(state.enemies, sector), held=held)
            state, told = charge(state, sector, 1)
            events += told
        elif sector == state.ship:
            state, told = collide_with_drifters(state, Blow.STRUCK_BY)
            events += told
    return state, events


def lanes(state: TrekState) -> list[Lane]:
    """V8: return how far each enemy that shoots can reach along its row and column."""
    shooters = [enemy for enemy in state.enemies if enemy.piece in _SHOOTERS]
    found = (_lane(state, enemy.square, COMPASS[way]) for enemy in shooters for way in "NESW")
    return [lane for lane in found if lane]


def _lane(state: TrekState, start: Square, heading: Heading) -> Lane | None:
    free, end = not_solid(state.terrain, state.ferengi), None
    for sector in ray(start, heading, state.terrain)[:GUNSHIP_RANGE]:
        if sector not in free or state.is_taken(sector):
            break
        end = sector
    return end and Lane(start, end)


def fire_gunships(state: TrekState) -> Beat[TrekState] | None:
    """V8: each enemy that has the ship in a lane fires, in place of its step."""
    ship, events = state.ship, list[Event]()
    for start, piece, _ in state.enemies:
        if not (piece in _SHOOTERS and (start.row == ship.row or start.col == ship.col)):
            continue
        ready = start not in state.held and state.status is Status.PLAYING
        if ready and (lane := _lane(state, start, toward(start, ship))) and lane.covers(ship):
            state = state._replace(held=(*state.held, start))
            state, outcome = suffer(state, Blow.STRUCK_BY, piece)
            events += [FiredBy(ship, start, piece), *outcome]
    return (state, events) if events else None


def move_marauders(state: TrekState, decoy: Square | None = None) -> Beat[TrekState] | None:
    """M6: all step toward the ship at once, or toward a decoy, and stick behind anything solid."""
    if not state.enemies:
        return None
    free, goal, lured = not_solid(state.terrain, state.ferengi), decoy or state.ship, bool(decoy)
    if lured:
        free -= {state.ship}
    events: list[Event] = []
    landings: dict[Square, list[Enemy]] = {}
    for enemy in state.enemies:
        moved, event = stepped(enemy, goal, lured)
        steps = moved.square != enemy.square and enemy.square not in state.held
        if steps and (moved.square in free or _is_flagship(state, moved.square)):
            enemy = moved
            events.append(event)
        landings.setdefault(enemy.square, []).append(enemy)
    state, wreckage = _land(state, landings)
    return state, events + wreckage


def _is_flagship(state: TrekState, sector: Square) -> bool:
    enemy = enemy_at(state.enemies, sector)
    return enemy is not None and enemy.piece is Piece.FLAGSHIP


def _land(state: TrekState, landings: dict[Square, list[Enemy]]) -> Beat[TrekState]:
    """M6: put the enemies in these sectors, and destroy those that meet anything there."""
    rammers = landings.pop(state.ship, [])
    events: list[Event] = []
    if rammers:
        state, events = collide(state, [enemy.piece for enemy in rammers], Blow.STRUCK_BY)
    if rammers and state.status is Status.LOST:
        # Those that the ship survived are gone, so its sector shows what ended it.
        left = rammers[sum(isinstance(event, Destroyed) for event in events) :]
        everyone = sorted(chain(left, *landings.values()), key=lambda enemy: enemy.piece.value)
        return state._replace(enemies=in_reading_order(everyone), held=()), events

    survivors: list[Enemy] = []
    crashes: list[tuple[Square, list[Piece]]] = []
    drifting = dict(state.drifters)
    for sector, crowd in sorted(landings.items()):
        if len(crowd) == 1 and sector not in drifting:
            survivors += crowd
        else:
            survivors += (one for one in crowd if one.piece is Piece.FLAGSHIP)
            crashes.append(
                (sector, [one.piece for one in crowd if one.piece is not Piece.FLAGSHIP])
            )
    # A stalker that was pushed has yet to miss its step.
    held = state.held and tuple(
        at for at, piece, _ in survivors if piece is Piece.STALKER and at in state.held
    )
    state = state._replace(enemies=tuple(survivors), held=held)
    for sector, pieces in crashes:
        state, told = _crash(state, sector, pieces)
        state, gained = charge(state, sector, len(pieces))
        events += told + gained
    return state, events


def _crash(state: TrekState, sector: Square, pieces: list[Piece]) -> Beat[TrekState]:
    """M6, V23: wreck these chasers on a drifter, on the flagship, or else on each other."""
    if state.has_drifter(sector):
        kinds = dict.fromkeys(pieces)
        return state, [Destroyed(sector, one, Piece.DRIFTER, pieces.count(one)) for one in kinds]
    if not _is_flagship(state, sector):
        return state, [Destroyed(sector, pieces[0], [*dict.fromkeys(pieces)][-1], len(pieces))]
    events: list[Event] = []
    for piece in pieces:
        state, told = harm(state, sector, piece)
        events += [Destroyed(sector, piece, Piece.FLAGSHIP), *told]
    return state, events


@cache
def _stalker_choices(sector: Square, ship: Square) -> list[Square]:
    """V21: return a stalker's sector and those next to it, the one that it likes best first."""
    choices = (sector, *neighbours(sector))
    return sorted(choices, key=lambda to: (to.row - ship.row) ** 2 + (to.col - ship.col) ** 2)


def move_stalkers(state: TrekState) -> Beat[TrekState] | None:
    """V21: one at a time, each stalker takes the clear sector that is nearest to the ship."""
    stalkers = [enemy for enemy in state.enemies if enemy.piece is _STALKER]
    if not stalkers:
        return None
    free, drifting = not_solid(state.terrain, state.ferengi), dict(state.drifters)
    placed, events = {enemy.square: enemy for enemy in state.enemies}, list[Event]()
    for start, piece, hull in stalkers:
        for to in _stalker_choices(start, state.ship):
            if to == start or (to in free and to not in placed and to not in drifting):
                break
        if to == start or start in state.held:
            continue
        del placed[start]
        placed[to] = Enemy(to, piece, hull)
        events.append(Moved(to, piece, start))
        if to == state.ship:
            state, told = collide(state, [piece], Blow.STRUCK_BY)
            events += told
            if state.status is Status.LOST:
                break
            del placed[to]
    if not (events or state.held):
        return None
    return state._replace(enemies=in_reading_order(placed.values()), held=()), events


def move_raider(state: TrekState) -> Beat[TrekState] | None:
    """M7: step the raider toward the ship, or away once it has the dilithium."""
    if state.ferengi is None:
        return None
    to = _raider_step(state, state.ferengi)
    if to == state.ship or _stops_raider(state, to):
        return None
    return state._replace(ferengi=to), [Moved(to, Piece.RAIDER, state.ferengi)]


def _raider_step(state: TrekState, raider: Square) -> Square:
    heading = toward(raider, state.ship)
    return shifted(raider, opposite(heading) if state.ferengi_has_dilithium else heading)


def _stops_raider(state: TrekState, to: Square) -> bool:
    return state.is_taken(to) or to not in not_solid(state.terrain, state.ferengi)


def _clear(state: TrekState, sectors: Sequence[Square]) -> list[Square]:
    """Return those of the sectors that hold no ship, enemy, drifter or raider."""
    return [at for at in sectors if not (at in (state.ship, state.ferengi) or state.is_taken(at))]


def _release(state: TrekState, sectors: Sequence[Square]) -> tuple[TrekState, list[Square]]:
    """Put a new marauder in each of these sectors that is clear, and return those sectors."""
    clear = _clear(state, sectors)
    new = (new_enemy(sector, Piece.MARAUDER) for sector in clear)
    return state._replace(enemies=in_reading_order((*state.enemies, *new))), clear


def open_rifts(state: TrekState) -> Beat[TrekState] | None:
    """V9: count the turn. On turns 5, 10 and 15, each clear rift lets out a marauder."""
    rifts = state.terrain.find(RIFT)
    if not rifts:
        return None
    state, events = state._replace(rift_turns=state.rift_turns + 1), list[Event]()
    if state.rift_turns % RIFT_EVERY == 0:
        state, opened = _release(state, rifts)
        events += [Spawned(rift, Piece.MARAUDER, Piece.RIFT) for rift in opened]
        if state.flagship:
            # V23: the count starts again, so it never reaches the last turn.
            state = state._replace(rift_turns=0)
    if state.rift_turns == RIFT_LAST:
        state, closed = _vanish(state, RIFT)
        events += closed
    return state, events


def _vanish(state: TrekState, letters: str) -> Beat[TrekState]:
    """Take every piece with one of these letters off the board."""
    terrain = state.terrain
    gone: list[Event] = [
        Vanished(at, GALAXY.terrain[terrain.at(at)]) for at in terrain.find(letters)
    ]
    return state._replace(terrain=terrain.without(letters)), gone


def warp_flagship(hull_before: int, state: TrekState) -> Beat[TrekState] | None:
    """V24: a flagship that has lost hull warps to the free berth farthest from the ship."""
    flagship = state.flagship
    if flagship is None or flagship.hull == hull_before:
        return None
    free = _clear(state, state.terrain.find(BERTH))
    if not free:
        return None
    to = max(free, key=lambda berth: distance(berth, state.ship))
    enemies = in_reading_order(
        one._replace(square=to) if one == flagship else one for one in state.enemies
    )
    terrain = state.terrain.put(flagship.square, BERTH).put(to, DILITHIUM)
    return state._replace(enemies=enemies, terrain=terrain), [
        Warped(to, flagship.piece, flagship.square)
    ]


def waking_sectors(state: TrekState, lurker: Square) -> Sequence[Square]:
    """V22: return the sectors in which the ship wakes a lurker by ending a turn."""
    return within(lurker, LURKER_RANGE, state.terrain)


def wake_lurkers(state: TrekState) -> Beat[TrekState] | None:
    """V22: each lurker that is near the ship becomes a marauder, unless something is on it."""
    lurkers = state.terrain.find(LURKER)
    near = lurkers and [at for at in lurkers if distance(at, state.ship) <= LURKER_RANGE]
    if not near:
        return None
    state, woken = _release(state, near)
    state = state._replace(terrain=state.terrain.put_all((at, EMPTY) for at in woken))
    return (state, [Woke(at, Piece.MARAUDER, Piece.LURKER) for at in woken]) if woken else None


def most_marauders(state: TrekState) -> int:
    """Count the enemies and lurkers on the board, and all that the rifts could yet let out."""
    rifts = len(state.terrain.find(RIFT))
    if rifts and state.flagship:
        # V23: there is no end to them, but no more than this fit in the galaxy.
        return state.terrain.height * state.terrain.width
    openings = RIFT_LAST // RIFT_EVERY - state.rift_turns // RIFT_EVERY
    return len(state.enemies) + len(state.lurkers) + openings * rifts


def stuck(state: TrekState) -> list[Stuck]:
    """Return the enemies, and the raider, whose step is blocked."""
    free = not_solid(state.terrain, state.ferengi)
    steps = ((enemy, stepped(enemy, state.ship)[0].square) for enemy in state.enemies)
    blocked = ((one, to) for one, to in steps if to not in free and not _is_flagship(state, to))
    found = [Stuck(enemy.piece, enemy.square, to) for enemy, to in blocked]
    if state.mission and state.ferengi:
        to = _raider_step(state, state.ferengi)
        if to != state.ship and _stops_raider(state, to):
            found.append(Stuck(Piece.RAIDER, state.ferengi, to))
    return found
