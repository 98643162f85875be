"""pygame's events, turned into the few kinds of input that scenes care about."""

from typing import NamedTuple

import pygame
from pygame import Vector2

from spacegames.ui.commands import (
    CHORDS,
    DEFAULTS,
    PAD,
    PAD_AIM,
    REPEATING,
    Command,
    Scope,
    place_of,
)
from spacegames.ui.gamepad import Gamepads
from spacegames.ui.keymap import DIGITS, Keymap
from spacegames.ui.window import Window

_NUMPAD = {place_of(f"KP_{digit}"): digit for digit in "0123456789"}
REPEAT_AFTER, REPEAT_EVERY = 0.4, 0.1


class Press(NamedTuple):
    """A key or a pad button went down. `char` is the digit, Latin letter or sign that it types."""

    command: Command | None
    char: str = ""
    place: int = 0
    aiming: bool = False


class Typed(NamedTuple):
    """Text that the system composed. It comes after the presses that made it."""

    text: str


class Point(NamedTuple):
    at: Vector2
    dragging: bool = False


class RightClick(NamedTuple):
    at: Vector2


class Click(NamedTuple):
    at: Vector2
    # The second of a double-click.
    double: bool = False


class Scroll(NamedTuple):
    lines: int


Input = Press | Typed | Point | Click | RightClick | Scroll


class Controls:
    """The player's devices: reads their events, and names their keys for on-screen hints."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self.keymap = Keymap()
        self.pads = Gamepads()
        self._pad_last = self._last_was_command = False
        # The press that is being held, and the pad's button if it was one.
        self._held: tuple[Press, str] | None = None
        self._repeat_in = 0.0

    @property
    def using_pad(self) -> bool:
        return self._pad_last and bool(self.pads.plugged)

    def read(self, event: pygame.Event, scope: Scope) -> Input | None:
        if button := self.pads.read(event):
            return self._pressed(
                Press(_pad_command(button, scope), aiming=PAD_AIM in self.pads.held), button
            )
        match event.type:
            case pygame.KEYDOWN if _is_chord(event.mod):
                command = CHORDS.get(self.keymap.letter(event.scancode))
                redo = command is Command.UNDO and event.mod & pygame.KMOD_SHIFT
                return self._pressed(Press(Command.REDO if redo else command))
            case pygame.KEYDOWN:
                command = self.keymap.command(scope, event.scancode)
                shift = bool(event.mod & pygame.KMOD_SHIFT)
                return self._pressed(Press(command, self._char(event), event.scancode, shift))
            case pygame.TEXTINPUT if scope is Scope.MENU or not self._last_was_command:
                return Typed(event.text)
            case pygame.KEYUP:
                self._held = None
            case pygame.MOUSEMOTION:
                return Point(self._window.to_units(event.pos), any(event.buttons))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._pad_last = False
                return Click(self._window.to_units(event.pos), getattr(event, "clicks", 1) == 2)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                return RightClick(self._window.to_units(event.pos))
            case pygame.MOUSEWHEEL:
                return Scroll(-event.y)
            case pygame.KEYMAPCHANGED:
                self.keymap.read_layout()
        return None

    def _pressed(self, press: Press, button: str = "") -> Press:
        self._pad_last, self._last_was_command = bool(button), press.command is not None
        repeats = press.command in REPEATING or (
            press.place == pygame.KSCAN_BACKSPACE and not press.command
        )
        self._held = (press, button) if repeats else None
        self._repeat_in = REPEAT_AFTER
        return press

    def repeat(self, seconds: float) -> Press | None:
        """A held arrow or eraser, again. SDL's own repeat would repeat Enter and flying too."""
        self._repeat_in -= seconds
        if self._held is None or self._repeat_in > 0:
            return None
        press, button = self._held
        self._repeat_in = REPEAT_EVERY
        return press if not button or button in self.pads.held else None

    def labels(self, command: Command, scope: Scope = Scope.ANYWHERE) -> list[str]:
        """All that gives a command on the device in use, the usual key first."""
        if self.using_pad:
            return [
                button
                for button in PAD
                if _pad_command(button, scope & DEFAULTS[command].scope) is command
            ]
        return self.keymap.labels(command, scope)

    def aim_key(self) -> str:
        return PAD_AIM if self.using_pad else "Shift"

    def hint(self, *commands: Command, scope: Scope = Scope.ANYWHERE) -> list[str]:
        """The usual key of each command that has one."""
        return [label for command in commands for label in self.labels(command, scope)[:1]]

    def _char(self, event: pygame.Event) -> str:
        if event.unicode in ("-", "*", " "):
            return str(event.unicode)
        place = event.scancode
        return DIGITS.get(place) or _NUMPAD.get(place) or self.keymap.letter(place)


def _pad_command(button: str, scope: Scope) -> Command | None:
    return next(
        (command for command in PAD.get(button, ()) if DEFAULTS[command].scope & scope), None
    )


def _is_chord(modifiers: int) -> bool:
    # Windows reports AltGr, which types letters, as Ctrl and Alt together.
    return (
        bool(modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not modifiers & pygame.KMOD_ALT
    )
