"""The rules that both ships share: blows, energy, using a system, and the crate (V1-V3, V11)."""

from collections.abc import Callable, Sequence
from functools import partial

from spacegames.engine.actions import Action, Fly, Use, Warp
from spacegames.engine.events import (
    Blow,
    Charged,
    Collected,
    Damaged,
    Event,
    Lost,
    Refusal,
    Refused,
    Used,
)
from spacegames.engine.grid import EMPTY, Square
from spacegames.engine.kit import ENERGIES, System
from spacegames.engine.pieces import CRATE, Piece
from spacegames.engine.turn import Beat, Rule, S, Status, Step


def damage(state: S, blow: Blow, by: Piece) -> tuple[S, Event]:
    """V1: a blow costs one hull, and at none the game is lost."""
    kit = state.kit._replace(hull=state.kit.hull - 1)
    if kit.hull:
        return state._replace(kit=kit), Damaged(state.player, blow, by, kit.hull)
    return state._replace(kit=kit, status=Status.LOST), Lost(state.player, blow, by)


def charge(state: S, square: Square, wrecks: int) -> Beat[S]:
    """V2: one energy for each enemy that is wrecked here, as far as there is room for it."""
    kit = state.kit
    gain = min(wrecks, ENERGIES[-1] - kit.energy)
    if not (kit.systems and gain and state.status is Status.PLAYING):
        return state, []
    return state._replace(kit=kit._replace(energy=kit.energy + gain)), [Charged(square, gain)]


def take_crate(state: S) -> Beat[S] | None:
    """V11: ending a move on it takes it aboard."""
    if state.terrain.at(state.player) != CRATE.letters:
        return None
    terrain, kit = state.terrain.put(state.player, EMPTY), state.kit._replace(has_crate=True)
    return state._replace(terrain=terrain, kit=kit), [Collected(state.player, Piece.CRATE)]


def with_systems(state: S, moves: Sequence[Warp | Fly]) -> Sequence[Action]:
    """The ordinary moves, and then each of them with each system that can be paid for."""
    if not state.kit.systems:
        return moves
    return [*moves, *(Use(system, move) for system in state.kit.affordable() for move in moves)]


def cannot_pay(state: S, system: System) -> Refused | None:
    """V3: the first two refusals."""
    if not state.kit.fitted(system):
        return Refused(state.player, Refusal.NOT_FITTED)
    if system not in state.kit.affordable():
        return Refused(state.player, Refusal.ENERGY_SHORT)
    return None


def pay(system: System, state: S) -> Beat[S]:
    fitted = state.kit.fitted(system)
    assert fitted
    kit = state.kit._replace(energy=state.kit.energy - fitted.price)
    return state._replace(kit=kit), [Used(state.player, system)]


def system_turn(
    system: System,
    torpedo: Rule[S],
    move: Sequence[Step[S]],
    pulse: Rule[S],
    enemies: Sequence[Step[S]],
) -> Sequence[Step[S]]:
    """V3-V7: how each system changes the order of a turn. A jump changes only where it goes."""
    turns: dict[System, Sequence[Step[S]]] = {
        System.TORPEDO: (torpedo, *move, *enemies),
        System.JUMP: (*move, *enemies),
        System.CLOAK: move,
        System.PULSE: (*move, pulse, *enemies),
    }
    return (partial(pay, system), *turns[system])


def write_use(use: Use, move: str) -> str:
    return f"{use.system.value}:{move}"


def read_use(word: str, read_move: Callable[[str], Action | None]) -> Use | None:
    name, _, rest = word.partition(":")
    systems = [system for system in System if system.value == name]
    move = read_move(rest) if systems and ":" not in rest else None
    return Use(systems[0], move) if isinstance(move, Warp | Fly) else None
