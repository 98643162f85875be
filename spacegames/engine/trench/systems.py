"""What the torpedo and the pulse do in the trench."""

from spacegames.engine.events import Destroyed, Event, Launched, Piece, Pulsed, Pushed
from spacegames.engine.grid import OUTSIDE, Square, neighbours, shifted, toward
from spacegames.engine.trench.missions import demolish, land, line_of_fire
from spacegames.engine.trench.state import VENT, TrenchState, obstacle
from spacegames.engine.turn import Beat


def torpedo(to: Square, state: TrenchState) -> Beat[TrenchState]:
    """V4: it destroys the first hunter, gun, wall or debris outright."""
    end = line_of_fire(state, state.luke, toward(state.luke, to))
    shot, target = Launched(end, state.luke), obstacle(state, end)
    if target is None:
        return state, [shot]
    return demolish(state, end), [shot, Destroyed(end, target, Piece.XWING)]


def pulse(state: TrenchState) -> Beat[TrenchState]:
    """V7: each hunter next to Luke is pushed one step away, and then takes no step."""
    events: list[Event] = [Pulsed(state.luke)]
    landings = [hunter for hunter in state.hunters if hunter not in neighbours(state.luke)]
    pushed = []
    for start in (hunter for hunter in state.hunters if hunter in neighbours(state.luke)):
        to = shifted(start, toward(state.luke, start))
        if state.terrain.at(to) == OUTSIDE:
            events.append(Destroyed(start, Piece.HUNTER, Piece.XWING))
        elif state.terrain.at(to) == VENT:
            pushed.append(start)
        else:
            pushed.append(to)
            events.append(Pushed(to, Piece.HUNTER, start))
    state, wreckage = land(state, landings + pushed, gives_energy=False)
    return state._replace(held=tuple(pushed)), events + wreckage
