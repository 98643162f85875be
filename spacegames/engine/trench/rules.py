"""The trench run's turn, and Luke's part in it. The numbers are those of docs/rules.md."""

from collections.abc import Sequence
from functools import partial

from spacegames.engine import modules, ship
from spacegames.engine.actions import Action, Fly, Teleport, Use, move_of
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
from spacegames.engine.grid import OUTSIDE, Square, shifted
from spacegames.engine.kit import SYSTEMS
from spacegames.engine.trench import mission_rules, notation
from spacegames.engine.trench.state import VENT, TrenchState, letters, obstacle, start, tokens
from spacegames.engine.trench.systems import VERBS
from spacegames.engine.trench.ties import tie_moves
from spacegames.engine.turn import Beat, Rules, Status, Step


def turn(state: TrenchState, to: Square) -> Sequence[Step[TrenchState]]:
    """R2: return a turn's steps: Luke moves, the result is checked, and the TIEs move.

    M8: a mission has no TIEs. The guns that were aimed at him fire, and then the hunters move.
    """
    return (partial(fly, to), *ARRIVAL, *mission_rules.enemy_moves(state), *tie_moves(state))


def steps(state: TrenchState, action: Action) -> Sequence[Step[TrenchState]]:
    to = destination(state, action)
    if isinstance(action, Teleport):
        return (partial(teleport, to), *ARRIVAL)
    if isinstance(action, Use):
        move = (partial(fly, to), *ARRIVAL)
        aim = modules.Aim(VERBS, action.system, state.luke, to)
        return modules.system_turn(state, aim, move, mission_rules.enemy_moves(state))
    return turn(state, to)


def moves(state: TrenchState) -> Sequence[Action]:
    return ship.with_systems(state, (Fly.STRAIGHT, Fly.UP, Fly.DOWN), is_free)


def is_free(state: TrenchState, use: Use) -> bool:
    aim = modules.Aim(VERBS, use.system, state.luke, destination(state, use))
    return modules.is_free(state, aim)


def cost(action: Action) -> int:
    """Return 1 for a swerve, and 0 for anything else."""
    return move_of(action) in (Fly.UP, Fly.DOWN)


def destination(state: TrenchState, action: Action) -> Square:
    """R3: return the square that an action ends on. V5: a jump goes twice as far."""
    if isinstance(action, Fly):
        return shifted(state.luke, (action.value, 1))
    if isinstance(action, Teleport):
        return action.square
    if isinstance(action, Use) and isinstance(action.move, Fly):
        reach = SYSTEMS[action.system].reach
        return shifted(state.luke, (reach * action.move.value, reach))
    raise TypeError(f"The trench run takes Fly or Teleport, or Use with a Fly, not {action!r}.")


def refusal(state: TrenchState, action: Action) -> Refused | None:
    """Return why an action is refused, or None. R3: Luke may not leave the board."""
    to = destination(state, action)
    if isinstance(action, Use):
        free = bool(state.kit.modules) and is_free(state, action)
        if refused := ship.cannot_pay(state, action.system, free):
            return refused
    return Refused(to, Refusal.OUTSIDE) if state.terrain.at(to) == OUTSIDE else None


def fly(to: Square, state: TrenchState) -> Beat[TrenchState]:
    return state._replace(luke=to), [Moved(to, Piece.XWING, state.luke)]


def teleport(to: Square, state: TrenchState) -> Beat[TrenchState]:
    """R14: the cheat puts Luke on any square."""
    return state._replace(luke=to), [Teleported(to, state.luke)]


def crash(state: TrenchState) -> Beat[TrenchState] | None:
    """R5, M9: flying into anything solid loses. M12, V1: a survivor destroys that thing."""
    piece = obstacle(state, state.luke)
    if piece is None:
        return None
    state, outcome = mission_rules.endure(state, Blow.FLEW_INTO, piece)
    if state.status is Status.LOST:
        return state, outcome
    wreck = Destroyed(state.luke, piece, Piece.XWING, on_hull=True)
    return mission_rules.demolish(state, state.luke), [*outcome, wreck]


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
ARRIVAL = (crash, win, overfly, mission_rules.take_shield, ship.take_crate)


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
    stuck=mission_rules.stuck,
    lanes=mission_rules.lanes,
    write_action=notation.write_action,
    read_action=notation.read_action,
    write_solution=notation.write_solution,
    is_free=is_free,
)
