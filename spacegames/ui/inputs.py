"""pygame's events, turned into the few kinds of input that scenes care about."""

from typing import NamedTuple

import pygame
from pygame import Vector2

from spacegames.ui.commands import DEFAULTS, Command, Scope, place_of
from spacegames.ui.keymap import DIGITS, Keymap
from spacegames.ui.window import Window

_NUMPAD = {place_of(f"KP_{digit}"): digit for digit in "0123456789"}


class Press(NamedTuple):
    """A key went down. `char` is the digit, Latin letter or sign that it types."""

    command: Command | None
    char: str = ""
    place: int = 0


class Point(NamedTuple):
    at: Vector2


class Click(NamedTuple):
    at: Vector2


class Scroll(NamedTuple):
    lines: int


Input = Press | Point | Click | Scroll


class Controls:
    """The player's devices: reads their events, and names their keys for on-screen hints."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self.keymap = Keymap()

    def read(self, event: pygame.Event, scope: Scope) -> Input | None:
        match event.type:
            case pygame.KEYDOWN:
                command = self.keymap.command(scope, event.scancode)
                return Press(command, self._char(event), event.scancode)
            case pygame.MOUSEMOTION:
                return Point(self._window.to_units(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                return Click(self._window.to_units(event.pos))
            case pygame.MOUSEWHEEL:
                return Scroll(-event.y)
            case pygame.KEYMAPCHANGED:
                self.keymap.read_layout()
        return None

    def labels(self, command: Command, scope: Scope = Scope.ANYWHERE) -> list[str]:
        """What to press for a command, the usual key first."""
        heard = next(one for one in Scope.each() if one & scope & DEFAULTS[command].scope)
        return [self.keymap.label(place) for place in self.keymap.places(heard, command)]

    def label(self, command: Command, scope: Scope = Scope.ANYWHERE) -> str:
        return self.labels(command, scope)[0]

    def _char(self, event: pygame.Event) -> str:
        if event.unicode in ("-", "*", " "):
            return str(event.unicode)
        place = event.scancode
        return DIGITS.get(place) or _NUMPAD.get(place) or self.keymap.letter(place)
