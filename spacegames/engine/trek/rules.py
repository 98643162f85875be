"""Trek's turn, and the ship's part in it. The numbers are those of docs/rules.md."""

from collections.abc import Sequence
from functools import cache, partial

from spacegames.engine import modules, ship
from spacegames.engine.actions import Action, Edit, Use, Warp, move_of
from spacegames.engine.enemies import enemy_at
from spacegames.engine.events import (
    Blow,
    Collected,
    Edited,
    Event,
    MadeUnwinnable,
    Moved,
    Piece,
    Recovered,
    Refusal,
    Refused,
    Transited,
    Won,
    WormholeBlocked,
)
from spacegames.engine.grid import COMPASS, EMPTY, OUTSIDE, Square, neighbours, shifted, toward
from spacegames.engine.kit import SYSTEMS
from spacegames.engine.trek import mission_rules, notation
from spacegames.engine.trek.enemies import ANOMALY_JUMP, FERENGI_MOVE, steal
from spacegames.engine.trek.pieces import GALAXY
from spacegames.engine.trek.state import (
    DILITHIUM,
    EARTH,
    STAR,
    TrekState,
    as_seen,
    letters,
    start,
    tokens,
)
from spacegames.engine.trek.systems import VERBS
from spacegames.engine.turn import Beat, Rule, Rules, Status, Step


def turn(state: TrekState, to: Square) -> Sequence[Step[TrekState]]:
    """T2: return a turn's steps: the ship's, then the anomaly's and the Ferengi's, or M3's."""
    return (*ship_move(to), *_enemies(state))


def _enemies(state: TrekState) -> Sequence[Step[TrekState]]:
    return mission_rules.enemy_moves() if state.mission else (ANOMALY_JUMP, FERENGI_MOVE, steal)


@cache
def ship_move(to: Square) -> Sequence[Rule[TrekState]]:
    """T13: return the steps of the ship's move, in order."""
    enter = (meet_anomaly, take_dilithium)
    return (partial(warp, to), *enter, ride_wormhole, *enter, ship.take_crate, recover, win)


def steps(state: TrekState, action: Action) -> Sequence[Step[TrekState]]:
    to = destination(state, action)
    if isinstance(action, Edit):
        return (partial(edit, action),)
    if isinstance(action, Use):
        aim = modules.Aim(VERBS, action.system, state.ship, to)
        return modules.system_turn(state, aim, ship_move(to), _enemies(state))
    return turn(state, to)


def moves(state: TrekState) -> Sequence[Action]:
    """T3: return a warp to each next sector and a pass, then each with each affordable system."""
    return ship.with_systems(state, _warps_from(state.ship), is_free)


def is_free(state: TrekState, use: Use) -> bool:
    aim = modules.Aim(VERBS, use.system, state.ship, destination(state, use))
    return modules.is_free(state, aim)


@cache
def _warps_from(sector: Square) -> Sequence[Warp]:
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
    """T4: return why an action is refused, or None. The checks are in the rule's order."""
    to = destination(state, action)
    if isinstance(action, Use):
        free = bool(state.kit.modules) and is_free(state, action)
        return ship.cannot_pay(state, action.system, free) or _system_refusal(state, action, to)
    if state.terrain.at(to) == OUTSIDE:
        return Refused(to, Refusal.OUTSIDE)
    if isinstance(action, Edit):
        held = state.flagship and state.flagship.square == to
        return Refused(to, Refusal.BLOCKED, Piece.FLAGSHIP) if held else None
    if to == state.ship:
        return None
    if to not in neighbours(state.ship):
        return Refused(to, Refusal.TOO_FAR)
    if piece := blocker(state, to):
        return Refused(to, Refusal.BLOCKED, piece)
    return None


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
    """T4, T7, M4: return the piece that keeps the ship out of a sector, or None."""
    letter = state.terrain.at(sector)
    if letter in (STAR, EARTH):
        return GALAXY.terrain[letter]
    if sector == state.ferengi:
        return state.thief
    enemy = enemy_at(state.enemies, sector)
    return enemy.piece if enemy else None


def warp(to: Square, state: TrekState) -> Beat[TrekState]:
    """T3: move the ship to a sector. A pass enters the ship's own."""
    return state._replace(ship=to), [Moved(to, Piece.SHIP, state.ship)]


def meet_anomaly(state: TrekState) -> Beat[TrekState] | None:
    """T9, M4: entering the anomaly or a drifter is a blow, which loses unless there is hull."""
    if state.ship == state.anomaly:
        return mission_rules.collide(state, [Piece.ANOMALY], Blow.FLEW_INTO)
    if state.has_drifter(state.ship):
        return mission_rules.collide_with_drifters(state, Blow.FLEW_INTO)
    return None


def take_dilithium(state: TrekState) -> Beat[TrekState] | None:
    """T5: take the dilithium in the ship's sector, unless the hold is full (T15)."""
    if state.ship_has_dilithium or state.terrain.at(state.ship) != DILITHIUM:
        return None
    state = state._replace(terrain=state.terrain.put(state.ship, EMPTY), ship_has_dilithium=True)
    return state, [Collected(state.ship, Piece.DILITHIUM)]


def ride_wormhole(state: TrekState) -> Beat[TrekState] | None:
    """T7: reveal the wormhole that the ship is on, and go to its far mouth unless blocked."""
    for one, other, _ in state.wormholes:
        if state.ship in (one, other):
            far = other if state.ship == one else one
            if piece := blocker(state, far):
                return state._replace(wormhole_hidden=False), [WormholeBlocked(far, piece)]
            return state._replace(ship=far, wormhole_hidden=False), [Transited(far, state.ship)]
    return None


def recover(state: TrekState) -> Beat[TrekState] | None:
    """T12: ending a move next to the Ferengi takes the dilithium back."""
    if state.ship_has_dilithium or not state.ferengi_has_dilithium:
        return None
    if state.ferengi is None or state.ferengi not in neighbours(state.ship):
        return None
    recovered = state._replace(ship_has_dilithium=True, ferengi_has_dilithium=False)
    return recovered, [Recovered(state.ship, state.ferengi)]


def win(state: TrekState) -> Beat[TrekState] | None:
    """T6: win if the ship is next to Earth with the dilithium aboard."""
    if state.ship_has_dilithium:
        for earth in state.terrain.find(EARTH):
            if earth in neighbours(state.ship):
                return state._replace(status=Status.WON), [Won(earth)]
    return None


def edit(action: Edit, state: TrekState) -> Beat[TrekState]:
    """T15: change a sector's terrain, by the cheat. No other rule follows it."""
    was = state.terrain.at(action.square)
    state = state._replace(terrain=state.terrain.put(action.square, action.letter))
    events: list[Event] = [Edited(action.square, action.letter)]
    carried = state.ship_has_dilithium or state.ferengi_has_dilithium
    needed = was == EARTH or (was == DILITHIUM and not carried)
    if needed and not state.terrain.find(was):
        events.append(MadeUnwinnable(action.square, GALAXY.terrain[was]))
    return state, events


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
