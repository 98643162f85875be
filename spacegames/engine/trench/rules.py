"""The trench run's turn, and Luke's part in it. The numbers are those of docs/rules.md."""

from collections.abc import Sequence
from functools import partial

from spacegames.engine.actions import Action, Fly, Teleport
from spacegames.engine.events import Blow, Lost, Moved, Piece, Refusal, Refused, Teleported, Won
from spacegames.engine.grid import OUTSIDE, Square, shifted
from spacegames.engine.trench.state import SOLID, VENT, TrenchState
from spacegames.engine.trench.ties import tie_moves
from spacegames.engine.turn import Beat, Status, Step


def turn(state: TrenchState, to: Square) -> Sequence[Step[TrenchState]]:
    """R2, from one input to the next: Luke moves, the result is checked, the TIEs move."""
    return (partial(fly, to), *ARRIVAL, *tie_moves(state))


def steps(state: TrenchState, action: Action) -> Sequence[Step[TrenchState]]:
    if isinstance(action, Teleport):
        return (partial(teleport, action.square), *ARRIVAL)
    return turn(state, destination(state, action))


def moves(state: TrenchState) -> Sequence[Action]:
    return (Fly.STRAIGHT, Fly.UP, Fly.DOWN)


def cost(action: Action) -> int:
    """Every way to the vent takes as many turns, so the trench is scored in swerves."""
    return action in (Fly.UP, Fly.DOWN)


def destination(state: TrenchState, action: Action) -> Square:
    """R3: up, straight or down, and always one column forward."""
    if isinstance(action, Fly):
        return shifted(state.luke, (action.value, 1))
    if isinstance(action, Teleport):
        return action.square
    raise TypeError(f"The trench run takes Fly or Teleport, not {action!r}.")


def refusal(state: TrenchState, action: Action) -> Refused | None:
    """R3: Luke may not leave the board."""
    to = destination(state, action)
    return Refused(to, Refusal.OUTSIDE) if state.terrain.at(to) == OUTSIDE else None


def fly(to: Square, state: TrenchState) -> Beat[TrenchState]:
    return state._replace(luke=to), [Moved(to, Piece.XWING, state.luke)]


def teleport(to: Square, state: TrenchState) -> Beat[TrenchState]:
    """R14: the cheat puts Luke on any square."""
    return state._replace(luke=to), [Teleported(to, state.luke)]


def obstacle(state: TrenchState, square: Square) -> Piece | None:
    """What Luke would crash into on this square."""
    if square in state.ties:
        return Piece.TIE
    return SOLID.get(state.terrain.at(square))


def crash(state: TrenchState) -> Beat[TrenchState] | None:
    """R5: flying into a wall, debris or a TIE loses."""
    piece = obstacle(state, state.luke)
    if piece is None:
        return None
    return state._replace(status=Status.LOST), [Lost(state.luke, Blow.FLEW_INTO, piece)]


def win(state: TrenchState) -> Beat[TrenchState] | None:
    """R4: flying onto the vent wins."""
    if state.terrain.at(state.luke) != VENT:
        return None
    return state._replace(status=Status.WON), [Won(state.luke)]


def overfly(state: TrenchState) -> Beat[TrenchState] | None:
    """R6: reaching the last column loses."""
    if state.luke.col < state.terrain.width - 1:
        return None
    return state._replace(status=Status.LOST), [Lost(state.luke, Blow.OVERFLEW)]


# R6: in the last column, a crash is still a crash and the vent still a win.
ARRIVAL = (crash, win, overfly)
