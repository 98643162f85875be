"""The rules that both ships share: blows, energy, the systems and the crate (V1-V7, V11)."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, NamedTuple

from spacegames.engine.actions import Action, Fly, Use, Warp
from spacegames.engine.enemies import CHASERS, Enemy
from spacegames.engine.equipment.kit import ENERGIES, System
from spacegames.engine.events import (
    Blow,
    Charged,
    Collected,
    Damaged,
    Launched,
    Pulsed,
    Refusal,
    Refused,
    Used,
)
from spacegames.engine.grid import EMPTY, Heading, Square, neighbours, shifted, toward
from spacegames.engine.pieces import CRATE, Piece
from spacegames.engine.turn import Beat, S, Status, lose


def damage(state: S, blow: Blow, by: Piece) -> Beat[S]:
    """V1: take one hull for a blow. With none left, the game is lost."""
    hull = state.kit.hull - 1
    state = state._replace(kit=state.kit._replace(hull=hull))
    return (state, [Damaged(state.player, blow, by, hull)]) if hull else lose(state, blow, by)


def charge(state: S, square: Square, wrecks: int) -> Beat[S]:
    """V2: give one energy for each wreck on a square, up to the most that a ship holds."""
    kit = state.kit
    gain = min(wrecks, ENERGIES[-1] - kit.energy)
    if kit.jammed or not (kit.systems and gain and state.status is Status.PLAYING):
        return state, []
    return state._replace(kit=kit._replace(energy=kit.energy + gain)), [Charged(square, gain)]


def take_crate(state: S) -> Beat[S] | None:
    """V11: take the crate aboard if the player is on it."""
    if state.terrain.at(state.player) != CRATE.letters:
        return None
    terrain, kit = state.terrain.put(state.player, EMPTY), state.kit._replace(has_crate=True)
    return state._replace(terrain=terrain, kit=kit), [Collected(state.player, Piece.CRATE)]


@cache
def _uses(system: System, moves: tuple[Warp | Fly, ...]) -> list[Use]:
    return [Use(system, move) for move in moves]


def with_systems(
    state: S, moves: tuple[Warp | Fly, ...], is_free: Callable[[S, Use], bool]
) -> Sequence[Action]:
    """Return the ordinary moves, and then each of them with each system that it can pay for."""
    kit = state.kit
    if not kit.systems:
        return moves
    found: list[Action] = [*moves]
    for fitted in kit.systems:
        uses = _uses(fitted.system, moves)
        if fitted.price <= kit.energy:
            found += uses
        elif any(module.system is fitted.system for module in kit.modules):
            found += (use for use in uses if is_free(state, use))
    return found


def cannot_pay(state: S, system: System, free: bool = False) -> Refused | None:
    """V3: return the refusal if a system is not fitted or energy is short, or else None."""
    if not state.kit.fitted(system):
        return Refused(state.player, Refusal.NOT_FITTED)
    if not free and system not in state.kit.affordable():
        return Refused(state.player, Refusal.ENERGY_SHORT)
    return None


def pay(system: System, state: S) -> Beat[S]:
    fitted = state.kit.fitted(system)
    assert fitted
    kit = state.kit._replace(energy=state.kit.energy - fitted.price)
    return state._replace(kit=kit), [Used(state.player, system)]


@dataclass(frozen=True)
class Verbs(Generic[S]):
    """What a game lets a system do to its board. Each system is written once, over these."""

    # The square on which a shot from this square, along this heading, stops.
    shot_end: Callable[[S, Square, Heading], Square]
    # Harm the enemy on a square. None if there is none.
    hit: Callable[[S, Square], Beat[S] | None]
    # Move each of these enemies to its square. They take no step of their own this turn.
    push: Callable[[S, dict[Enemy, Square]], Beat[S]]
    # Destroy the wall on a square. None if there is nothing that can be destroyed.
    breach: Callable[[S, Square], Beat[S] | None]
    # Whether a square holds what no shot passes: anything solid in Trek, or a wall or debris.
    is_solid: Callable[[S, Square], bool]
    # Step every chaser toward a square, but not onto the player. None if nothing comes of it.
    lure: Callable[[S, Square], Beat[S] | None]


def torpedo(verbs: Verbs[S], to: Square, state: S) -> Beat[S]:
    """V4: fire toward a square, and destroy the first enemy or wall on the way."""
    end = verbs.shot_end(state, state.player, toward(state.player, to))
    after, events = verbs.hit(state, end) or verbs.breach(state, end) or (state, [])
    return after, [Launched(end, state.player), *events]


def pulse(verbs: Verbs[S], state: S) -> Beat[S]:
    """V7: push each chaser that is next to the player one step away."""
    around = neighbours(state.player)
    near = (enemy for enemy in state.enemies if enemy.square in around and enemy.piece in CHASERS)
    away = {enemy: shifted(enemy.square, toward(state.player, enemy.square)) for enemy in near}
    after, events = verbs.push(state, away)
    return after, [Pulsed(state.player), *events]


class Effect(NamedTuple):
    """What a system adds to a turn. Its functions are given the game's verbs and the state."""

    # Before the move. It is also given the square that the move is to.
    before: Callable[[Verbs[Any], Square, Any], Beat[Any]] | None = None
    after: Callable[[Verbs[Any], Any], Beat[Any]] | None = None
    enemies_move: bool = True


# V4-V7. A jump changes only where the move ends, which is its `reach` in `kit.SYSTEMS`.
EFFECTS = {
    System.TORPEDO: Effect(before=torpedo),
    System.JUMP: Effect(),
    System.CLOAK: Effect(enemies_move=False),
    System.PULSE: Effect(after=pulse),
}


def write_use(use: Use, move: str) -> str:
    return f"{use.system.value}:{move}"


def read_use(word: str, read_move: Callable[[str], Action | None]) -> Use | None:
    name, _, rest = word.partition(":")
    systems = [system for system in System if system.value == name]
    move = read_move(rest) if systems and ":" not in rest else None
    return Use(systems[0], move) if isinstance(move, Warp | Fly) else None
