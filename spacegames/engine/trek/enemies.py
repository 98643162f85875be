"""The anomaly and the Ferengi: the two pieces that Trek's dice move."""

from spacegames.engine.events import Blow, Moved, Piece, Stolen
from spacegames.engine.grid import EMPTY, Square, neighbours
from spacegames.engine.ship import damage
from spacegames.engine.trek.state import TrekState
from spacegames.engine.turn import Beat, Chance


def anomaly_choices(state: TrekState) -> tuple[Square, ...]:
    """T8: return the sectors that the anomaly may jump to: the empty ones, and the ship's."""
    if state.anomaly is None:
        return ()
    empty = set(state.terrain.find(EMPTY)) - {state.anomaly, state.ferengi}
    return tuple(sorted(empty | {state.ship}))


def jump_anomaly(state: TrekState, to: Square) -> Beat[TrekState]:
    """T8: move the anomaly. T9: it is a blow if it forms on the ship."""
    assert state.anomaly
    moved = Moved(to, Piece.ANOMALY, state.anomaly)
    if to == state.ship:
        state, lost = damage(state._replace(anomaly=to), Blow.STRUCK_BY, Piece.ANOMALY)
        return state, [moved, lost]
    return state._replace(anomaly=to), [moved]


def ferengi_choices(state: TrekState) -> tuple[Square, ...]:
    """T10: return the empty sectors next to the Ferengi. With none, it stays."""
    if state.ferengi is None:
        return ()
    return tuple(
        sector
        for sector in neighbours(state.ferengi)
        if state.terrain.at(sector) == EMPTY and sector not in (state.ship, state.anomaly)
    )


def move_ferengi(state: TrekState, to: Square) -> Beat[TrekState]:
    assert state.ferengi
    return state._replace(ferengi=to), [Moved(to, Piece.FERENGI, state.ferengi)]


def steal(state: TrekState) -> Beat[TrekState] | None:
    """T11: a Ferengi next to the ship takes its dilithium, unless its own hold is full (T15)."""
    if state.ferengi_has_dilithium or not state.ship_has_dilithium:
        return None
    if state.ferengi is None or state.ferengi not in neighbours(state.ship):
        return None
    robbed = state._replace(ship_has_dilithium=False, ferengi_has_dilithium=True)
    return robbed, [Stolen(state.ferengi, state.ship)]


ANOMALY_JUMP = Chance(Piece.ANOMALY, anomaly_choices, jump_anomaly)
FERENGI_MOVE = Chance(Piece.FERENGI, ferengi_choices, move_ferengi)
