"""The trench run's turn, and Luke's part in it. The numbers are those of docs/rules.md."""

from collections.abc import Sequence
from functools import partial

from spacegames.engine.actions import Action, Fly, Teleport
from spacegames.engine.events import (
    Blow,
    Destroyed,
    Lost,
    Moved,
    Piece,
    Refusal,
    Refused,
    Teleported,
    Won,
)
from spacegames.engine.grid import EMPTY, OUTSIDE, Square, shifted
from spacegames.engine.trench import notation
from spacegames.engine.trench.missions import (
    aimed_guns,
    fire,
    lanes,
    move_hunters,
    stuck,
    take_blow,
    take_shield,
    without_hunter,
)
from spacegames.engine.trench.state import VENT, TrenchState, letters, obstacle, start, tokens
from spacegames.engine.trench.ties import tie_moves
from spacegames.engine.turn import Beat, Rules, Status, Step


def turn(state: TrenchState, to: Square) -> Sequence[Step[TrenchState]]:
    """R2, from one input to the next: Luke moves, the result is checked, the TIEs move.

    M8: a mission has no TIEs. The guns that were aimed at him fire, and then the hunters move.
    """
    shots = [partial(fire, gun) for gun in aimed_guns(state)]
    return (partial(fly, to), *ARRIVAL, *shots, move_hunters, *tie_moves(state))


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


def crash(state: TrenchState) -> Beat[TrenchState] | None:
    """R5, M9: flying into anything solid loses. M12: a shield destroys that thing instead."""
    piece = obstacle(state, state.luke)
    if piece is None:
        return None
    state, outcome = take_blow(state, Blow.FLEW_INTO, piece)
    if state.status is Status.LOST:
        return state, [outcome]
    if piece is Piece.HUNTER:
        state = without_hunter(state, state.luke)
    else:
        state = state._replace(terrain=state.terrain.put(state.luke, EMPTY))
    return state, [outcome, Destroyed(state.luke, piece, Piece.XWING)]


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


# R6, M9: in the last column, a crash is still a crash and the vent still a win.
ARRIVAL = (crash, win, overfly, take_shield)


RULES = Rules(
    start=start,
    opening=tie_moves,
    moves=moves,
    target=destination,
    steady=lambda state: Fly.STRAIGHT,
    refusal=refusal,
    steps=steps,
    cost=cost,
    as_seen=lambda state: state,
    tokens=tokens,
    letters=letters,
    stuck=stuck,
    lanes=lanes,
    write_action=notation.write_action,
    read_action=notation.read_action,
    write_solution=notation.write_solution,
)
