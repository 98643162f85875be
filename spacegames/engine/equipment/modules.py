"""What the modules do (V19). Each is a row of `kit.Module` and one function of its name.

None acts in a turn that has no system and no blow, so a clean line holds for every ship.
The function of the menders is in `voyage.py`, because they act between legs.
"""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from functools import cache, partial
from itertools import takewhile
from typing import Any, NamedTuple

from spacegames.engine.enemies import CHASERS, enemy_at, kills
from spacegames.engine.equipment import ship
from spacegames.engine.equipment.kit import ENERGIES, Module, System
from spacegames.engine.events import Blow, Deflected, Destroyed, Event, ModuleActed
from spacegames.engine.grid import Square, distance, ray, step_toward, toward, within
from spacegames.engine.pieces import Piece
from spacegames.engine.turn import Beat, S, Step

DEFLECTOR_PRICE, SIPHON_RANGE = 4, 2


class Aim(NamedTuple):
    """One use of a system: the game's verbs, and where the ship's move starts and ends."""

    verbs: ship.Verbs[Any]
    system: System
    start: Square
    to: Square


class When(Enum):
    """The points of a turn at which a module can act, and what its function is given there."""

    # The state and the Aim. If it acts on the PRICE, the system is free.
    PRICE = auto()
    BEFORE_MOVE = auto()
    AFTER_MOVE = auto()
    LAST = auto()
    # The state, and the events of the ship's hits and pushes.
    WRECKS = auto()
    # The state, the kind of blow and the piece that dealt it. If it acts on a BLOW, that is all.
    BLOW = auto()
    HULL_LOST = auto()

    # Every turn hashes these, and Enum's own hash is slow.
    __hash__ = object.__hash__


Act = Callable[..., Beat[Any] | None]
# The modules of each point act in the order in which they are defined below.
ACTS: dict[When, dict[Module, Act]] = {when: {} for when in When}


def acts(module: Module, when: When) -> Callable[[Act], Act]:
    return lambda act: ACTS[when].setdefault(module, act)


@cache
def _acting(when: When, system: System | None, fitted: tuple[Module, ...]) -> list[Act]:
    """Return the functions of the fitted modules of a system, or with None of the ship."""
    return [act for one, act in ACTS[when].items() if one in fitted and one.system is system]


def _act(when: When, system: System | None, state: S, *given: object) -> Beat[S]:
    """Let the modules of a system, or with None those of the ship, act at this point."""
    events: list[Event] = []
    for act in _acting(when, system, state.kit.modules):
        if beat := act(state, *given):
            state = beat[0]
            events += beat[1]
    return state, events


def _hit(module: Module, state: S, aim: Aim, centre: Square, squares: Iterable[Square]) -> Beat[S]:
    acted = ModuleActed(centre, module, tuple(squares))
    events: list[Event] = [acted]
    for square in acted.squares:
        if beat := aim.verbs.hit(state, square):
            state = beat[0]
            events += beat[1]
    return state, events


def _gain(module: Module, state: S, wrecks: Iterable[tuple[Square, int]]) -> Beat[S] | None:
    """Give this much energy from each square. The module has acted only if some was gained."""
    events: list[Event] = []
    for square, energy in wrecks:
        state, told = ship.charge(state, square, energy)
        events += told
    squares = tuple(dict.fromkeys(event.square for event in events))
    return (state, [ModuleActed(state.player, module, squares), *events]) if events else None


@acts(Module.LANCE, When.BEFORE_MOVE)
def lance(state: S, aim: Aim) -> Beat[S]:
    """Clear the torpedo's way, so that it flies on to the first solid thing."""
    way = ray(aim.start, toward(aim.start, aim.to), state.terrain)
    clear = takewhile(lambda square: not aim.verbs.is_solid(state, square), way)
    return _hit(Module.LANCE, state, aim, aim.start, clear)


@acts(Module.WARHEAD, When.BEFORE_MOVE)
def warhead(state: S, aim: Aim) -> Beat[S]:
    end = aim.verbs.shot_end(state, aim.start, toward(aim.start, aim.to))
    return _hit(Module.WARHEAD, state, aim, end, within(end, 1, state.terrain))


@acts(Module.RAM, When.BEFORE_MOVE)
def ram(state: S, aim: Aim) -> Beat[S]:
    over = step_toward(aim.start, aim.to)
    return _hit(Module.RAM, state, aim, over, [over])


@acts(Module.SLINGSHOT, When.PRICE)
def slingshot(state: S, aim: Aim) -> Beat[S] | None:
    over = step_toward(aim.start, aim.to)
    if not aim.verbs.is_solid(state, over) or enemy_at(state.enemies, over):
        return None
    return state, [ModuleActed(over, Module.SLINGSHOT, (over,))]


@acts(Module.AMBUSH, When.BEFORE_MOVE)
def ambush(state: S, aim: Aim) -> Beat[S] | None:
    return None if aim.to == aim.start else _hit(Module.AMBUSH, state, aim, aim.to, [aim.to])


@acts(Module.DECOY, When.LAST)
def decoy(state: S, aim: Aim) -> Beat[S]:
    state, events = aim.verbs.lure(state, aim.start) or (state, [])
    return state, [ModuleActed(aim.start, Module.DECOY, (aim.start,)), *events]


@acts(Module.SIPHON, When.AFTER_MOVE)
def siphon(state: S, aim: Aim) -> Beat[S] | None:
    chasers = (enemy.square for enemy in state.enemies if enemy.piece in CHASERS)
    near = (square for square in chasers if distance(square, state.player) <= SIPHON_RANGE)
    return _gain(Module.SIPHON, state, ((square, 1) for square in near))


@acts(Module.NOVA, When.AFTER_MOVE)
def nova(state: S, aim: Aim) -> Beat[S]:
    return _hit(Module.NOVA, state, aim, state.player, within(state.player, 1, state.terrain))


@acts(Module.SALVAGE, When.WRECKS)
def salvage(state: S, events: list[Event]) -> Beat[S] | None:
    wrecks = [(event.square, kills([event])) for event in events if isinstance(event, Destroyed)]
    return _gain(Module.SALVAGE, state, wrecks) if wrecks else None


@acts(Module.DEFLECTOR, When.BLOW)
def deflector(state: S, blow: Blow, by: Piece) -> Beat[S] | None:
    at, left = state.player, state.kit.energy - DEFLECTOR_PRICE
    if left < 0:
        return None
    events = [Deflected(at, blow, by, DEFLECTOR_PRICE), ModuleActed(at, Module.DEFLECTOR, (at,))]
    return state._replace(kit=state.kit._replace(energy=left)), events


@acts(Module.SURGE, When.HULL_LOST)
def surge(state: S, blow: Blow, by: Piece) -> Beat[S] | None:
    return _gain(Module.SURGE, state, [(state.player, ENERGIES[-1])])


def suffer(state: S, blow: Blow, by: Piece) -> Beat[S]:
    """V1: take a blow. The first event tells what it cost."""
    if not state.kit.modules:
        return ship.damage(state, blow, by)
    state, events = _act(When.BLOW, None, state, blow, by)
    if events:
        return state, events
    state, outcome = ship.damage(state, blow, by)
    state, events = _act(When.HULL_LOST, None, state, blow, by)
    return state, outcome + events


def is_free(state: S, aim: Aim) -> bool:
    return bool(state.kit.modules and _act(When.PRICE, aim.system, state, aim)[1])


def before_move(aim: Aim, state: S) -> Beat[S] | None:
    """Return all that a system and its modules do before the ship moves."""
    before = ship.EFFECTS[aim.system].before
    return _strike(When.BEFORE_MOVE, aim, before and partial(before, aim.verbs, aim.to), state)


def _strike(when: When, aim: Aim, effect: Act | None, state: S) -> Beat[S] | None:
    """Let a system's modules act, and then the system. The event that names it comes first."""
    state, added = _act(when, aim.system, state, aim)
    state, own = (effect and effect(state)) or (state, [])
    if not (events := [*own[:1], *added, *own[1:]]):
        return None
    state, gained = _act(When.WRECKS, None, state, events)
    return state, events + gained


def _pay(aim: Aim, state: S) -> Beat[S]:
    waived = _act(When.PRICE, aim.system, state, aim)[1]
    paid, events = ship.pay(aim.system, state)
    return (state if waived else paid), events + waived


def _last(aim: Aim, state: S) -> Beat[S] | None:
    state, events = _act(When.LAST, aim.system, state, aim)
    return (state, events) if events else None


def system_turn(
    state: S, aim: Aim, move: Sequence[Step[S]], enemies: Sequence[Step[S]]
) -> Sequence[Step[S]]:
    """V3: return the steps of a turn with a system, and with whatever modules are fitted."""
    effect = ship.EFFECTS[aim.system]
    steps: list[Step[S]] = [partial(_pay, aim), partial(before_move, aim), *move]
    if effect.after:
        steps.append(partial(_strike, When.AFTER_MOVE, aim, partial(effect.after, aim.verbs)))
    if effect.enemies_move:
        steps += enemies
    return (
        [*steps, partial(_last, aim)]
        if _acting(When.LAST, aim.system, state.kit.modules)
        else steps
    )
