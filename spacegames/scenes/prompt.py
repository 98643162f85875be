"""Dialogs that ask for typing."""

from collections.abc import Callable, Sequence

import pygame
from pygame import FRect

from spacegames.engine.maptext import plain
from spacegames.scenes.app import App
from spacegames.scenes.dialog import Dialog
from spacegames.ui import clipboard, theme
from spacegames.ui.canvas import LEADING, Canvas
from spacegames.ui.commands import Command
from spacegames.ui.inputs import Input, Press, Typed
from spacegames.ui.menu import Button


class Prompt(Dialog):
    """Asks for a number or a label. It reads keys, so digits work unshifted on any layout."""

    lines = 1

    def __init__(
        self,
        app: App,
        title: str,
        text: Sequence[str],
        on_answer: Callable[[str], None],
        longest: int = 4,
        docked: bool = False,
        on_back: Callable[[], object] | None = None,
    ) -> None:
        self.answer, self.longest = "", longest
        choices = [
            Button("ok", "OK", lambda: on_answer(plain(self.answer))),
            Button("cancel", "Cancel", on_back),
        ]
        super().__init__(app, title, text, choices, on_back=on_back, docked=docked)

    def handle(self, event: Input) -> None:
        match event:
            case Press(place=pygame.KSCAN_BACKSPACE):
                self.answer = self.answer[:-1]
            case Press(char=char) if char:
                self.append(char.upper())
            case _:
                super().handle(event)

    def append(self, text: str) -> None:
        self.answer = (self.answer + text)[: self.longest]
        # Enter must give this answer, even if the pointer has come to rest on Cancel.
        self.menu.focus = "ok"

    def field_height(self) -> float:
        return 22 + self.lines * 16 * LEADING

    def draw_field(self, canvas: Canvas, rect: FRect) -> None:
        canvas.plate(rect, theme.VOID, theme.YOU)
        for number, line in enumerate(canvas.wrap(self.answer, rect.width - 32, 16)[-self.lines :]):
            typed = canvas.text(
                line, (rect.x + 14, rect.top + 11 + (number + 0.5) * 16 * LEADING), 16
            )
        canvas.fill(FRect(typed.right + 2, typed.centery - 10, 2, 20), theme.YOU)


class TextPrompt(Prompt):
    """Asks for words, in any script. It reads the text that the system composes."""

    def __init__(
        self, app: App, title: str, old: str, longest: int, on_answer: Callable[[str], None]
    ) -> None:
        # A pasted map may come with a longer text than can be typed.
        super().__init__(app, title, [], on_answer, max(longest, len(old)))
        self.answer, self.lines = old, 1 + longest // 45

    def handle(self, event: Input) -> None:
        match event:
            case Typed(text):
                self.append(text if text.isprintable() else plain(text))
            case Press(Command.PASTE):
                self.append(plain(clipboard.get()[: self.longest]))
            case Press(char=char) if char:
                pass
            case _:
                super().handle(event)
