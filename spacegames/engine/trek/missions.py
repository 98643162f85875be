"""Trek's mission pieces: drifters, marauders, gunships, the raider and rifts. They roll no dice."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import islice, product, takewhile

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
from spacegames.engine.grid import (
    COMPASS,
    EMPTY,
    Grid,
    Square,
    opposite,
    ray,
    shifted,
    step_toward,
    toward,
)
from spacegames.engine.ship import charge, damage
from spacegames.engine.trek.enemies import steal
from spacegames.engine.trek.pieces import GALAXY
from spacegames.engine.trek.state import RIFT, RIFT_EVERY, RIFT_LAST, Drifter, TrekState
from spacegames.engine.turn import Beat, Lane, Rule, Status, Stuck

GUNSHIP_RANGE = 4
_NOT_SOLID = EMPTY + "".join(piece.letters for piece in GALAXY.pieces if piece.passable)


def enemy_moves() -> Sequence[Rule[TrekState]]:
    """M3, V8, V9: the order of a turn, once the ship has moved."""
    return (move_drifters, fire_gunships, move_marauders, move_raider, steal, open_rifts)


def enemy_work(state: TrekState) -> int:
    """What those moves add to a turn, for a search that counts its work."""
    return 2 * len(state.marauders) + 6 * len(state.gunships) + len(state.drifters)


@lru_cache(maxsize=256)
def not_solid(terrain: Grid, raider: Square | None) -> frozenset[Square]:
    """Solid are the edge, stars, Earth, uncollected dilithium and the raider."""
    return frozenset(sector for sector in terrain.find(_NOT_SOLID) if sector != raider)


def without_marauders(state: TrekState, sectors: Collection[Square]) -> TrekState:
    def kept(squares: tuple[Square, ...]) -> tuple[Square, ...]:
        return tuple(square for square in squares if square not in sectors)

    return state._replace(
        marauders=kept(state.marauders), gunships=kept(state.gunships), held=kept(state.held)
    )


def with_marauders(state: TrekState, placed: Sequence[tuple[Square, Piece]]) -> TrekState:
    """These take the place of all the marauders and gunships."""
    gunships = sorted(sector for sector, piece in placed if piece is Piece.GUNSHIP)
    marauders = sorted(sector for sector, _ in placed)
    return state._replace(marauders=tuple(marauders), gunships=tuple(gunships), held=())


def without_drifters(state: TrekState, sector: Square) -> TrekState:
    return state._replace(drifters=tuple(one for one in state.drifters if one[0] != sector))


def collide(state: TrekState, pieces: Sequence[Piece], blow: Blow) -> Beat[TrekState]:
    """V1: each of these meets the ship. It is a blow, and is destroyed if the ship survives it."""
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
    """M5: it flies straight and bounces. Boxed in, it only turns about."""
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
    """M5: each destroys the ship or a marauder where it arrives."""
    if not state.drifters:
        return None
    drifters, moves = _drift_all(state.drifters, not_solid(state.terrain, state.ferengi))
    state, events = state._replace(drifters=drifters), list(moves)
    for sector in dict(drifters):
        if sector in state.marauders:
            events.append(Destroyed(sector, state.marauder_at(sector), Piece.DRIFTER))
            state, told = charge(without_marauders(state, [sector]), sector, 1)
            events += told
        elif sector == state.ship:
            state, told = collide_with_drifters(state, Blow.STRUCK_BY)
            events += told
    return state, events


def lanes(state: TrekState) -> list[Lane]:
    """V8: how far each gunship can shoot along its row and column."""
    if not state.gunships:
        return []
    clear = not_solid(state.terrain, state.ferengi) - {*state.marauders, *dict(state.drifters)}
    found = []
    for gunship, way in product(state.gunships, "NESW"):
        in_range = islice(ray(gunship, COMPASS[way], state.terrain), GUNSHIP_RANGE)
        if sectors := list(takewhile(clear.__contains__, in_range)):
            found.append(Lane(gunship, sectors[-1]))
    return found


def fire_gunships(state: TrekState) -> Beat[TrekState] | None:
    """V8: each that has the ship in a lane fires, in place of its step."""
    row, col = state.ship
    if not any(gunship.row == row or gunship.col == col for gunship in state.gunships):
        return None
    events: list[Event] = []
    for lane in lanes(state):
        if (
            lane.covers(state.ship)
            and lane.start not in state.held
            and state.status is Status.PLAYING
        ):
            state = state._replace(held=(*state.held, lane.start))
            state, outcome = damage(state, Blow.STRUCK_BY, Piece.GUNSHIP)
            events += [FiredBy(state.ship, lane.start, Piece.GUNSHIP), outcome]
    return (state, events) if events else None


def move_marauders(state: TrekState) -> Beat[TrekState] | None:
    """M6: all step toward the ship at once, and stick behind anything solid."""
    if not state.marauders:
        return None
    free = not_solid(state.terrain, state.ferengi)
    events: list[Event] = []
    landings: dict[Square, list[Piece]] = {}
    for start in state.marauders:
        to, piece = step_toward(start, state.ship), state.marauder_at(start)
        if to in free and start not in state.held:
            events.append(Moved(to, piece, start))
        else:
            to = start
        landings.setdefault(to, []).append(piece)
    if state.ship in landings:
        state, told = collide(state, landings[state.ship], Blow.STRUCK_BY)
        events += told
        if state.status is Status.LOST:
            # Those that the ship survived are gone, so its sector shows what ended it.
            del landings[state.ship][: sum(isinstance(event, Destroyed) for event in told)]
            everyone = [(sector, piece) for sector in landings for piece in landings[sector]]
            return with_marauders(state, everyone), events
        del landings[state.ship]

    survivors = []
    for sector, pieces in sorted(landings.items()):
        if state.has_drifter(sector):
            events += [Destroyed(sector, piece, Piece.DRIFTER) for piece in dict.fromkeys(pieces)]
        elif len(pieces) > 1:
            other = next((piece for piece in pieces if piece is not pieces[0]), pieces[0])
            events.append(Destroyed(sector, pieces[0], other))
        else:
            survivors.append((sector, pieces[0]))
            continue
        state, told = charge(state, sector, len(pieces))
        events += told
    return with_marauders(state, survivors), events


def move_raider(state: TrekState) -> Beat[TrekState] | None:
    """M7: toward the ship while its hold is empty, and away once it is full."""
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
    taken = to in state.marauders or state.has_drifter(to)
    return taken or to not in not_solid(state.terrain, state.ferengi)


def open_rifts(state: TrekState) -> Beat[TrekState] | None:
    """V9: each that nothing stands on lets out a marauder, on turns 5, 10 and 15."""
    rifts = state.terrain.find(RIFT)
    if not rifts:
        return None
    state, events = state._replace(rift_turns=state.rift_turns + 1), list[Event]()
    if state.rift_turns % RIFT_EVERY == 0:
        taken = {state.ship, state.ferengi, *state.marauders, *dict(state.drifters)}
        new = [rift for rift in rifts if rift not in taken]
        state = state._replace(marauders=tuple(sorted((*state.marauders, *new))))
        events += [Spawned(rift, Piece.MARAUDER, Piece.RIFT) for rift in new]
    if state.rift_turns == RIFT_LAST:
        state = state._replace(terrain=state.terrain.without(RIFT))
        events += [Vanished(rift, Piece.RIFT) for rift in rifts]
    return state, events


def most_marauders(state: TrekState) -> int:
    """V9: those on the board, and all that the rifts could yet let out."""
    openings = RIFT_LAST // RIFT_EVERY - state.rift_turns // RIFT_EVERY
    return len(state.marauders) + openings * len(state.terrain.find(RIFT))


def stuck(state: TrekState) -> list[Stuck]:
    """The marauders, and the raider, whose step is blocked."""
    free = not_solid(state.terrain, state.ferengi)
    steps = ((start, step_toward(start, state.ship)) for start in state.marauders)
    found = [Stuck(state.marauder_at(start), start, to) for start, to in steps if to not in free]
    if state.mission and state.ferengi:
        to = _raider_step(state, state.ferengi)
        if to != state.ship and _stops_raider(state, to):
            found.append(Stuck(Piece.RAIDER, state.ferengi, to))
    return found
