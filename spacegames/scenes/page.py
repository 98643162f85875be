"""A full screen with a heading above and a row of buttons beneath: help, settings and the like."""

import math
from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from spacegames.scenes.app import App
from spacegames.scenes.screen import Screen
from spacegames.ui import theme, widgets
from spacegames.ui.box import Box
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command
from spacegames.ui.inputs import Input, Press, Scroll
from spacegames.ui.menu import Button

CLOUDS = ((0.05, 0.1, 0.8, "#1e3c82"), (0.9, 0.95, 0.8, "#38206c"))
T = TypeVar("T")


class Page(Screen):
    """A subclass draws the body. What does not fit at once is dealt onto sheets."""

    title = ""
    note = ""
    # The label of the button that turns the sheet.
    more = "More"

    def __init__(self, app: App, focus: str | None = None) -> None:
        super().__init__(app, focus)
        self.sheet, self.sheets = 0, 1

    @abstractmethod
    def draw_body(self, canvas: Canvas, body: FRect) -> None: ...

    def heading(self) -> tuple[str, str]:
        return self.title, self.note

    def buttons(self) -> list[Button]:
        return []

    def on_this_sheet(self, items: Sequence[T], cells: list[FRect]) -> list[tuple[T, FRect]]:
        """Deal the items into the cells, a sheet at a time."""
        self.sheets = max(1, math.ceil(len(items) / len(cells)))
        self.sheet %= self.sheets
        return list(zip(items[self.sheet * len(cells) :], cells, strict=False))

    def turn_sheet(self, by: int) -> None:
        self.sheet = (self.sheet + by) % self.sheets

    def handle(self, event: Input) -> None:
        match event:
            case Press(Command.BACK):
                self.close()
            case Scroll(lines):
                self.sheet = min(self.sheets - 1, max(0, self.sheet + lines))
            case _:
                self.menu.handle(event)

    def draw(self, canvas: Canvas) -> None:
        small = canvas.compact
        box = canvas.stage.inflate((-16, -16) if small else (-64, -48))
        canvas.cached_background("page", partial(_draw_still, canvas, box))
        column = Box(canvas, box.inflate((-32, -20) if small else (-64, -44)))
        head = column.take(36 if small else 44)
        title, note = self.heading()
        room = head.right - Box(canvas, head).title(title).left - 24
        canvas.text(note, head.midright, 14, theme.DIM, "midright", room)
        foot = column.take_foot(32 if small else 42)
        self.menu.begin()
        self.draw_body(canvas, column.inflate(0, -12 if small else -28))

        buttons = self.buttons()
        if self.sheets > 1:
            label = f"{self.more} {self.sheet + 1}/{self.sheets}"
            buttons = [*buttons, Button("more", label, partial(self.turn_sheet, 1))]
        buttons = [*buttons, Button("back", "Back", self.close)]
        places = widgets.side_by_side(foot, max(5, len(buttons)), 8)[-len(buttons) :]
        for button, place in zip(buttons, places, strict=True):
            self.menu.draw_button(Box(canvas, place), button)


def _draw_still(canvas: Canvas, box: FRect) -> None:
    canvas.nebula(CLOUDS)
    Box(canvas, box).panel(theme.YOU, opacity=0.86)
