"""Two aids to steering that both games share: arming a system, and holding a key down."""

from collections.abc import Callable
from typing import Any

from spacegames.engine.actions import Action
from spacegames.engine.kit import SYSTEMS, System
from spacegames.engine.pieces import Tone
from spacegames.engine.ship import cannot_pay
from spacegames.scenes.play.panel import Note
from spacegames.scenes.play.view import GameView
from spacegames.ui.commands import ARMS, SYSTEM_KEYS, Command
from spacegames.ui.inputs import Controls, Input, Press
from spacegames.wording.words import Message


def arm(view: GameView[Any], system: System | None) -> None:
    """Arming the system that is armed disarms it."""
    system = None if system is view.armed else system
    if system and (refused := cannot_pay(view.engine.state, system)):
        view.show_refusal([refused])
    else:
        view.armed, view.aim = system, None
        view.app.audio.play("confirm" if system else "tick")


def _arm_next(view: GameView[Any], step: int) -> None:
    """Go round the systems that can be paid for, and none."""
    kit = view.engine.state.kit
    stops = [None, *(kit.affordable() or [kit.systems[0].system])]
    arm(view, stops[(stops.index(view.armed) + step) % len(stops)])


def control(view: GameView[Any], event: Input) -> bool:
    """Say whether the input was for the systems."""
    if not view.engine.map.systems:
        return False
    match event:
        case Press(Command() as command) if command in ARMS.values():
            arm(view, System[command.name])
        # Only in the trench: Trek has taken every digit for a typed sector.
        case Press(place=place) if place in SYSTEM_KEYS:
            arm(view, SYSTEM_KEYS[place])
        case Press(Command.NEXT_SYSTEM | Command.PREVIOUS_SYSTEM as command):
            _arm_next(view, 1 if command is Command.NEXT_SYSTEM else -1)
        case Press(Command.BACK) if view.armed:
            arm(view, None)
        case _:
            return False
    return True


def note(view: GameView[Any], button: str | None) -> Note | None:
    """The rule of the system whose button is pointed at, or else of the one that is armed."""
    system = next((system for system in System if system.value == button), view.armed)
    if system is None:
        return None
    verdict = Message("Armed", Tone.YOU) if system is view.armed else Message("")
    return Note(system.value, SYSTEMS[system].rule, verdict)


# In seconds.
REPEAT_AFTER, REPEAT_EVERY = 0.35, 0.16

NextMove = Callable[[], Action | None]


class Holding:
    """Once it stops, it stays stopped until the next press."""

    def __init__(self, controls: Controls, act: Callable[[Action], None]) -> None:
        self._controls, self._act = controls, act
        self._next_move: NextMove | None = None
        self._wait = 0.0

    def start(self, move: Action, next_move: NextMove) -> None:
        """Make a move now. `next_move` gives each later one, or None to stop."""
        self._act(move)
        self._next_move, self._wait = next_move, REPEAT_AFTER

    def stop(self) -> None:
        self._next_move = None

    def update(self, seconds: float) -> None:
        self._wait -= seconds
        if not self._controls.holding:
            self.stop()
        if self._next_move and self._wait <= 0:
            self._wait = REPEAT_EVERY
            if move := self._next_move():
                self._act(move)
            else:
                self.stop()
