"""Puts Trek's rules together: Classic's, the missions' and the equipment's."""

from collections.abc import Sequence
from functools import cache, partial

from spacegames.engine.actions import Action, Edit, Use, Warp, move_of
from spacegames.engine.enemies import enemy_at
from spacegames.engine.equipment import modules, ship
from spacegames.engine.equipment.kit import SYSTEMS
from spacegames.engine.events import (
    Refusal,
    Refused,
)
from spacegames.engine.grid import COMPASS, OUTSIDE, Square, neighbours, shifted, toward
from spacegames.engine.pieces import Piece
from spacegames.engine.trek import classic, mission_rules, notation
from spacegames.engine.trek.state import (
    BERTH,
    TrekState,
    as_seen,
    letters,
    start,
    tokens,
)
from spacegames.engine.trek.systems import VERBS
from spacegames.engine.turn import Rule, Rules, Step


def steps(state: TrekState, action: Action) -> Sequence[Step[TrekState]]:
    """Return the steps of an action that has not been refused."""
    to = destination(state, action)
    if isinstance(action, Edit):
        return (partial(classic.edit, action),)
    if isinstance(action, Use):
        aim = modules.Aim(VERBS, action.system, state.ship, to)
        turn = modules.system_turn(state, aim, ship_move(to), mission_rules.enemy_moves(state))
    elif state.mission:
        turn = (*ship_move(to), *mission_rules.enemy_moves(state))
    else:
        return classic.turn(to)
    if state.terrain.find(BERTH) and (flagship := state.flagship):
        return (*turn, partial(mission_rules.warp_flagship, flagship.hull))
    return turn


@cache
def ship_move(to: Square) -> Sequence[Rule[TrekState]]:
    """M4, V11: return Classic's move of the ship, with what a mission's sector may hold."""
    enter = (
        mission_rules.meet_drifters,
        classic.take_dilithium,
        ship.take_crate,
    )
    return classic.ship_move(to, enter, blocker)


def moves(state: TrekState) -> Sequence[Action]:
    """T3: return a warp to each next sector and a pass, then each with each affordable system."""
    return ship.with_systems(state, _warps_from(state.ship), is_free)


def is_free(state: TrekState, use: Use) -> bool:
    aim = modules.Aim(VERBS, use.system, state.ship, destination(state, use))
    return modules.is_free(state, aim)


@cache
def _warps_from(sector: Square) -> tuple[Warp, ...]:
    return (*(Warp(*shifted(sector, heading)) for heading in COMPASS.values()), Warp(*sector))


def cost(action: Action) -> int:
    """Return 1 for a turn, a pass included, and 0 for a cheat."""
    return isinstance(move_of(action), Warp)


def destination(state: TrekState, action: Action) -> Square:
    """Return the sector that an action ends in. V5: a jump lands beyond the one it names."""
    if isinstance(action, Warp | Edit):
        return action.square
    if isinstance(action, Use) and isinstance(action.move, Warp):
        named = action.move.square
        (rows, cols), further = toward(state.ship, named), SYSTEMS[action.system].reach - 1
        return shifted(named, (rows * further, cols * further))
    raise TypeError(f"Trek takes Warp or Edit, or Use with a Warp, not {action!r}.")


def refusal(state: TrekState, action: Action) -> Refused | None:
    """Return why an action is refused, or None."""
    to = destination(state, action)
    if isinstance(action, Use):
        free = bool(state.kit.modules) and is_free(state, action)
        return ship.cannot_pay(state, action.system, free) or _system_refusal(state, action, to)
    if isinstance(action, Edit) and state.terrain.at(to) != OUTSIDE:
        held = state.flagship and state.flagship.square == to
        return Refused(to, Refusal.BLOCKED, Piece.FLAGSHIP) if held else None
    return classic.refusal(state, to, blocker)


def _system_refusal(state: TrekState, use: Use, to: Square) -> Refused | None:
    """V3: return why a system that can be paid for is refused, or None."""
    named = destination(state, use.move)
    if named == state.ship:
        return Refused(named, Refusal.NO_HEADING) if SYSTEMS[use.system].needs_heading else None
    if named not in neighbours(state.ship):
        return Refused(named, Refusal.TOO_FAR)
    if state.terrain.at(to) == OUTSIDE:
        return Refused(to, Refusal.OUTSIDE)
    # What the system does before the move may clear the way.
    cleared = modules.before_move(modules.Aim(VERBS, use.system, state.ship, to), state)
    piece = blocker(cleared[0] if cleared else state, to)
    return Refused(to, Refusal.BLOCKED, piece) if piece else None


def blocker(state: TrekState, sector: Square) -> Piece | None:
    """M4: return the piece that keeps the ship out of a sector: one of Classic's, or an enemy."""
    if piece := classic.blocker(state, sector):
        return piece
    enemy = enemy_at(state.enemies, sector)
    return enemy.piece if enemy else None


RULES = Rules(
    start=start,
    opening=lambda state: (),
    moves=moves,
    target=destination,
    steady=lambda state: Warp(*state.ship),
    refusal=refusal,
    steps=steps,
    cost=cost,
    as_seen=as_seen,
    tokens=tokens,
    letters=letters,
    stuck=mission_rules.stuck,
    lanes=mission_rules.lanes,
    write_action=notation.write_action,
    read_action=notation.read_action,
    write_solution=notation.write_solution,
    is_free=is_free,
)
