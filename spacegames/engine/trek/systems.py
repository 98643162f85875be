"""What the torpedo and the pulse do in a galaxy."""

from spacegames.engine.events import Destroyed, Event, Launched, Piece, Pulsed, Pushed
from spacegames.engine.grid import OUTSIDE, Square, neighbours, ray, shifted, toward
from spacegames.engine.trek.missions import (
    not_solid,
    with_marauders,
    without_drifters,
    without_marauders,
)
from spacegames.engine.trek.state import TrekState
from spacegames.engine.turn import Beat


def torpedo(to: Square, state: TrekState) -> Beat[TrekState]:
    """V4: it destroys the first marauder, or sector of drifters, and stops at anything solid."""
    free, end = not_solid(state.terrain, state.ferengi), state.ship
    for end in ray(state.ship, toward(state.ship, to), state.terrain):
        shot = Launched(end, state.ship)
        if end in state.marauders:
            wreck = Destroyed(end, state.marauder_at(end), Piece.SHIP)
            return without_marauders(state, [end]), [shot, wreck]
        if state.has_drifter(end):
            return without_drifters(state, end), [shot, Destroyed(end, Piece.DRIFTER, Piece.SHIP)]
        if end not in free:
            break
    return state, [Launched(end, state.ship)]


def pulse(state: TrekState) -> Beat[TrekState]:
    """V7: each marauder next to the ship is pushed one step away, and then takes no step."""
    free = not_solid(state.terrain, state.ferengi)
    placed = {sector: state.marauder_at(sector) for sector in state.marauders}
    events: list[Event] = [Pulsed(state.ship)]
    held = []
    for start in (sector for sector in state.marauders if sector in neighbours(state.ship)):
        to, piece = shifted(start, toward(state.ship, start)), placed.pop(start)
        if state.terrain.at(to) == OUTSIDE:
            events.append(Destroyed(start, piece, Piece.SHIP))
            continue
        events.append(Pushed(to, piece, start))
        if to in placed:
            events += [Destroyed(to, piece, Piece.SHIP), Destroyed(to, placed.pop(to), Piece.SHIP)]
        elif to not in free or state.has_drifter(to):
            events.append(Destroyed(to, piece, Piece.SHIP))
        else:
            placed[to] = piece
            held.append(to)
    return with_marauders(state, list(placed.items()))._replace(held=tuple(held)), events
