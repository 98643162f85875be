"""A dialog that asks for a few typed characters."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from spacegames.scenes.dialog import Choice, Dialog
from spacegames.ui import theme
from spacegames.ui.canvas import Canvas
from spacegames.ui.inputs import Input, Press

if TYPE_CHECKING:
    from spacegames.scenes.app import App


class Prompt(Dialog):
    longest = 4

    def __init__(
        self, app: App, title: str, text: Sequence[str], on_answer: Callable[[str], None]
    ) -> None:
        self.answer = ""
        choices = [Choice("OK", lambda: on_answer(self.answer.strip())), Choice("Cancel")]
        super().__init__(app, title, text, choices, docked=True)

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
        self.menu.focus = "OK"

    def field_height(self) -> float:
        return 44

    def draw_field(self, canvas: Canvas, rect: FRect) -> None:
        canvas.plate(rect, theme.VOID, theme.YOU)
        typed = canvas.text(self.answer, (rect.x + 14, rect.centery), 16)
        canvas.fill(FRect(typed.right + 2, rect.centery - 10, 2, 20), theme.YOU)
