"""Trek's mission pieces: drifters, marauders and the raider. They roll no dice."""

from functools import lru_cache

from spacegames.engine.events import Blow, Destroyed, Event, Lost, Moved, Piece
from spacegames.engine.grid import EMPTY, Grid, Square, opposite, shifted, step_toward, toward
from spacegames.engine.trek.state import Drifter, TrekState
from spacegames.engine.turn import Beat, Status, Stuck


@lru_cache(maxsize=256)
def not_solid(terrain: Grid, raider: Square | None) -> frozenset[Square]:
    """Solid are the edge, stars, Earth, uncollected dilithium and the raider."""
    return frozenset(sector for sector in terrain.find(EMPTY) if sector != raider)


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
    events, marauders, status = list(moves), state.marauders, state.status
    for sector, _ in drifters:
        if sector in marauders:
            marauders = tuple(marauder for marauder in marauders if marauder != sector)
            events.append(Destroyed(sector, Piece.MARAUDER, Piece.DRIFTER))
        if sector == state.ship and status is Status.PLAYING:
            status = Status.LOST
            events.append(Lost(sector, Blow.STRUCK_BY, Piece.DRIFTER))
    return state._replace(drifters=drifters, marauders=marauders, status=status), events


def move_marauders(state: TrekState) -> Beat[TrekState] | None:
    """M6: all step toward the ship at once, and stick behind anything solid."""
    if not state.marauders:
        return None
    free = not_solid(state.terrain, state.ferengi)
    events: list[Event] = []
    landings = []
    for start in state.marauders:
        to = step_toward(start, state.ship)
        landings.append(to if to in free else start)
        if to in free:
            events.append(Moved(to, Piece.MARAUDER, start))
    landings.sort()
    if state.ship in landings:
        events.append(Lost(state.ship, Blow.STRUCK_BY, Piece.MARAUDER))
        return state._replace(marauders=tuple(landings), status=Status.LOST), events

    survivors = []
    for sector in dict.fromkeys(landings):
        if state.has_drifter(sector):
            events.append(Destroyed(sector, Piece.MARAUDER, Piece.DRIFTER))
        elif landings.count(sector) > 1:
            events.append(Destroyed(sector, Piece.MARAUDER, Piece.MARAUDER))
        else:
            survivors.append(sector)
    return state._replace(marauders=tuple(survivors)), events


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


def stuck(state: TrekState) -> list[Stuck]:
    """The marauders, and the raider, whose step is blocked."""
    free = not_solid(state.terrain, state.ferengi)
    steps = ((start, step_toward(start, state.ship)) for start in state.marauders)
    found = [Stuck(Piece.MARAUDER, start, to) for start, to in steps if to not in free]
    if state.mission and state.ferengi:
        to = _raider_step(state, state.ferengi)
        if to != state.ship and _stops_raider(state, to):
            found.append(Stuck(Piece.RAIDER, state.ferengi, to))
    return found
