"""Puts the trench's rules together: Classic's, the missions' and the equipment's."""

from collections.abc import Sequence
from functools import partial

from spacegames.engine.actions import Action, Fly, Teleport, Use, move_of
from spacegames.engine.equipment import modules, ship
from spacegames.engine.equipment.kit import SYSTEMS
from spacegames.engine.events import Refused
from spacegames.engine.grid import Square
from spacegames.engine.trench import classic, mission_rules, notation
from spacegames.engine.trench.state import TrenchState, letters, start, tokens
from spacegames.engine.trench.systems import VERBS
from spacegames.engine.turn import Rules, Step

# M9: Classic's checks with a crash that can be survived, and then what Luke picks up.
ARRIVAL = (*classic.arrival(mission_rules.crash), mission_rules.take_shield, ship.take_crate)


def steps(state: TrenchState, action: Action) -> Sequence[Step[TrenchState]]:
    """Return the steps of an action that has not been refused."""
    to = destination(state, action)
    if isinstance(action, Teleport):
        return (partial(classic.teleport, to), *ARRIVAL)
    if state.ties:
        return classic.turn(state, to)
    move: Sequence[Step[TrenchState]] = (partial(classic.fly, to), *ARRIVAL)
    enemies = mission_rules.enemy_moves(state)
    if isinstance(action, Use):
        aim = modules.Aim(VERBS, action.system, state.luke, to)
        return modules.system_turn(state, aim, move, enemies)
    return (*move, *enemies)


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
        return classic.destination(state.luke, action)
    if isinstance(action, Teleport):
        return action.square
    if isinstance(action, Use) and isinstance(action.move, Fly):
        to = state.luke
        for _ in range(SYSTEMS[action.system].reach):
            to = classic.destination(to, action.move)
        return to
    raise TypeError(f"The trench run takes Fly or Teleport, or Use with a Fly, not {action!r}.")


def refusal(state: TrenchState, action: Action) -> Refused | None:
    """Return why an action is refused, or None."""
    to = destination(state, action)
    if isinstance(action, Use):
        free = bool(state.kit.modules) and is_free(state, action)
        if refused := ship.cannot_pay(state, action.system, free):
            return refused
    return classic.refusal(state, to)


RULES = Rules(
    start=start,
    opening=classic.opening,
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
