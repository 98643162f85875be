"""Trek's mission pieces: drifters, marauders, gunships, the raider and rifts. They roll no dice."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice, takewhile

from spacegames.engine.enemies import (
    Enemy,
    enemy_at,
    in_reading_order,
    new_enemy,
    stepped,
    without_enemy,
)
from spacegames.engine.events import (
    Blow,
    Destroyed,
    Event,
    FiredBy,
    Moved,
    Piece,
    Spawned,
    Vanished,
)
from spacegames.engine.grid import COMPASS, EMPTY, Grid, Square, opposite, ray, shifted, toward
from spacegames.engine.ship import charge, damage
from spacegames.engine.trek.enemies import steal
from spacegames.engine.trek.pieces import GALAXY
from spacegames.engine.trek.state import RIFT, RIFT_EVERY, RIFT_LAST, Drifter, TrekState
from spacegames.engine.turn import Beat, Lane, Rule, Status, Stuck

GUNSHIP_RANGE = 4
_SHOOTERS = {piece.piece for piece in GALAXY.pieces if piece.shoots}
_NOT_SOLID = EMPTY + "".join(piece.letters for piece in GALAXY.pieces if piece.passable)


def enemy_moves() -> Sequence[Rule[TrekState]]:
    """M3, V8, V9: return the steps of a turn that follow the ship's move."""
    return (move_drifters, fire_gunships, move_marauders, move_raider, steal, open_rifts)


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
        state, outcome = damage(state, blow, piece)
        if state.status is Status.LOST:
            return state, [*events, outcome]
        events += [outcome, Destroyed(state.ship, piece, Piece.SHIP)]
    return state, events


def collide_with_drifters(state: TrekState, blow: Blow) -> Beat[TrekState]:
    met = [Piece.DRIFTER for sector, _ in state.drifters if sector == state.ship]
    state, events = collide(state, met, blow)
    return (state if state.status is Status.LOST else without_drifters(state, state.ship)), events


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
    for sector in dict(drifters):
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
    return [lane for enemy in shooters for lane in _lanes_of(state, enemy.square)]


def _lanes_of(state: TrekState, start: Square) -> Iterator[Lane]:
    free = not_solid(state.terrain, state.ferengi)
    for way in "NESW":
        in_range = islice(ray(start, COMPASS[way], state.terrain), GUNSHIP_RANGE)
        if clear := list(takewhile(lambda at: at in free and not state.is_taken(at), in_range)):
            yield Lane(start, clear[-1])


def fire_gunships(state: TrekState) -> Beat[TrekState] | None:
    """V8: each enemy that has the ship in a lane fires, in place of its step."""
    ship, events = state.ship, list[Event]()
    for start, piece, _ in state.enemies:
        in_line = piece in _SHOOTERS and (start.row == ship.row or start.col == ship.col)
        ready = in_line and start not in state.held and state.status is Status.PLAYING
        if ready and any(lane.covers(ship) for lane in _lanes_of(state, start)):
            state = state._replace(held=(*state.held, start))
            state, outcome = damage(state, Blow.STRUCK_BY, piece)
            events += [FiredBy(ship, start, piece), outcome]
    return (state, events) if events else None


def move_marauders(state: TrekState) -> Beat[TrekState] | None:
    """M6: all the enemies step toward the ship at once, and stick behind anything solid."""
    if not state.enemies:
        return None
    free = not_solid(state.terrain, state.ferengi)
    events: list[Event] = []
    landings: dict[Square, list[Enemy]] = {}
    for enemy in state.enemies:
        moved, event = stepped(enemy, state.ship)
        if moved.square in free and moved != enemy and enemy.square not in state.held:
            enemy = moved
            events.append(event)
        landings.setdefault(enemy.square, []).append(enemy)
    state, wreckage = _land(state, landings)
    return state, events + wreckage


def _land(state: TrekState, landings: dict[Square, list[Enemy]]) -> Beat[TrekState]:
    """M6: put the enemies in these sectors, and destroy those that meet anything there."""
    rammers = landings.pop(state.ship, [])
    state, events = collide(state, [enemy.piece for enemy in rammers], Blow.STRUCK_BY)
    if state.status is Status.LOST:
        # Those that the ship survived are gone, so its sector shows what ended it.
        left = rammers[sum(isinstance(event, Destroyed) for event in events) :]
        everyone = sorted(chain(left, *landings.values()), key=lambda enemy: enemy.piece.value)
        return state._replace(enemies=in_reading_order(everyone), held=()), events

    survivors = []
    for sector, crowd in sorted(landings.items()):
        if len(crowd) == 1 and not state.has_drifter(sector):
            survivors += crowd
            continue
        pieces = list(dict.fromkeys(enemy.piece for enemy in crowd))
        if state.has_drifter(sector):
            events += [Destroyed(sector, piece, Piece.DRIFTER) for piece in pieces]
        else:
            events.append(Destroyed(sector, pieces[0], pieces[-1]))
        state, told = charge(state, sector, len(crowd))
        events += told
    return state._replace(enemies=tuple(survivors), held=()), events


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


def open_rifts(state: TrekState) -> Beat[TrekState] | None:
    """V9: count the turn. On turns 5, 10 and 15, each clear rift lets out a marauder."""
    rifts = state.terrain.find(RIFT)
    if not rifts:
        return None
    state, events = state._replace(rift_turns=state.rift_turns + 1), list[Event]()
    if state.rift_turns % RIFT_EVERY == 0:
        clear = (
            at for at in rifts if not (at in (state.ship, state.ferengi) or state.is_taken(at))
        )
        new = [new_enemy(rift, Piece.MARAUDER) for rift in clear]
        state = state._replace(enemies=in_reading_order((*state.enemies, *new)))
        events += [Spawned(enemy.square, enemy.piece, Piece.RIFT) for enemy in new]
    if state.rift_turns == RIFT_LAST:
        state = state._replace(terrain=state.terrain.without(RIFT))
        events += [Vanished(rift, Piece.RIFT) for rift in rifts]
    return state, events


def most_marauders(state: TrekState) -> int:
    """V9: count the enemies on the board, and all that the rifts could yet let out."""
    openings = RIFT_LAST // RIFT_EVERY - state.rift_turns // RIFT_EVERY
    return len(state.enemies) + openings * len(state.terrain.find(RIFT))


def stuck(state: TrekState) -> list[Stuck]:
    """Return the enemies, and the raider, whose step is blocked."""
    free = not_solid(state.terrain, state.ferengi)
    steps = ((enemy, stepped(enemy, state.ship)[0].square) for enemy in state.enemies)
    found = [Stuck(enemy.piece, enemy.square, to) for enemy, to in steps if to not in free]
    if state.mission and state.ferengi:
        to = _raider_step(state, state.ferengi)
        if to != state.ship and _stops_raider(state, to):
            found.append(Stuck(Piece.RAIDER, state.ferengi, to))
    return found
