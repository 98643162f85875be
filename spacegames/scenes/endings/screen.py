"""The end of a chapter, a campaign or a voyage: a picture, with words and figures beside it."""

import math
from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import FRect

from spacegames.scenes.app import App
from spacegames.scenes.endings.layers import SEEN_FROM, STILL
from spacegames.scenes.play.animation import SPEEDS
from spacegames.scenes.play.view import GameView
from spacegames.scenes.screen import Screen
from spacegames.ui import theme, widgets
from spacegames.ui.art import Cloud
from spacegames.ui.box import Box
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command, Scope
from spacegames.ui.inputs import Click, Input, Press
from spacegames.ui.menu import Button

# With reduced motion the last picture is shown, for so many seconds.
STILL_FOR = 2.0


class Interlude(Screen):
    """Any key skips it."""

    def __init__(self, app: App, view: GameView[Any]) -> None:
        super().__init__(app)
        self.view, self._moves = view, not app.settings.reduced_motion
        self._age = SEEN_FROM if self._moves else STILL - STILL_FOR

    def handle(self, event: Input) -> None:
        if isinstance(event, Press | Click):
            self.close()

    def update(self, seconds: float) -> bool:
        self._age += seconds * SPEEDS[self.app.settings.speed][1]
        if self._age > STILL:
            self.close()
        return self._moves

    def draw(self, canvas: Canvas) -> None:
        canvas.cached_background(self, partial(canvas.nebula, self.view.clouds))
        self.view.draw_finale(canvas, canvas.stage, self._age if self._moves else STILL)


# In a full window and in a compact one.
MARGINS, WORDS_WIDTH, BUTTON_PITCH = ((56, 40), (14, 8)), (470, 430), (48, 32)


class EndingScreen(Screen):
    """The picture plays first. Any key skips to its still, and so does reduced motion."""

    music = "title"
    clouds: tuple[Cloud, ...]

    def __init__(self, app: App, age: float) -> None:
        super().__init__(app)
        self.play_from(age)

    @abstractmethod
    def draw_picture(self, canvas: Canvas, area: FRect, seconds: float) -> None: ...

    @abstractmethod
    def draw_words(self, column: Box) -> None: ...

    @abstractmethod
    def draw_figures(self, column: Box) -> None: ...

    @abstractmethod
    def choices(self) -> list[Button]: ...

    def play_from(self, age: float) -> None:
        self.age = STILL if self.app.settings.reduced_motion else age

    @property
    def scope(self) -> Scope:
        return Scope.RESULT

    def handle(self, event: Input) -> None:
        match event:
            case Press() | Click() if self.age < STILL:
                self.age = STILL
                self.app.scenes.count_as_new()
            case Press(Command.BACK | Command.QUIT):
                self.close()
            case Click(number=2):
                pass
            case _:
                self.menu.handle(event)

    def update(self, seconds: float) -> bool:
        before, self.age = self.age, min(STILL, self.age + seconds)
        return self.age != before

    def draw(self, canvas: Canvas) -> None:
        canvas.cached_background(self.clouds, partial(canvas.nebula, self.clouds))
        (across, down), picture = MARGINS[canvas.compact], canvas.stage.copy()
        left = FRect(picture.topleft, (across + WORDS_WIDTH[canvas.compact], picture.height))
        self.draw_picture(canvas, widgets.take_right(picture, picture.width - left.width), self.age)
        column = Box(canvas, left.inflate(-across, -2 * down).move(across / 2, 0))
        self.draw_words(column)
        self.menu.begin()
        if self.age >= STILL:
            choices, pitch = self.choices(), BUTTON_PITCH[canvas.compact]
            area = column.take_foot(pitch * math.ceil(len(choices) / 2))
            for choice, place in zip(choices, widgets.cells(area, 2, pitch, 6), strict=False):
                self.menu.draw_button(Box(canvas, place), choice)
            self.draw_figures(column)


def draw_scores(canvas: Canvas, row: FRect, scores: Sequence[tuple[str, str]], height: int) -> None:
    """Figures over their labels. The last stands out."""
    for (label, figure), place in zip(
        scores, widgets.side_by_side(row, len(scores), 0), strict=True
    ):
        colour = theme.RISK if label is scores[-1][0] else theme.TEXT
        canvas.caps(figure, place.move(0, -10).center, height, colour, "center")
        canvas.caps(label, place.move(0, height / 2 + 4).center, 10, theme.DIM, "center")
