"""The end of a chapter, a campaign or a voyage: a picture, with words and figures beside it."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import FRect

from spacegames.scenes.app import App
from spacegames.scenes.endings.layers import SEEN_FROM, STILL
from spacegames.scenes.play.animation import SPEEDS
from spacegames.scenes.play.view import GameView
from spacegames.scenes.screen import Key, Screen
from spacegames.ui import theme
from spacegames.ui.art import Cloud
from spacegames.ui.box import REST, Box
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command, Scope
from spacegames.ui.inputs import Click, Input, Press
from spacegames.ui.menu import Button

# With reduced motion an interlude shows only its last frame, for this many seconds.
STILL_FOR = 2.0
# Across and down, in a full window and in a compact one.
MARGINS = (56, 40), (14, 8)


class Interlude(Screen):
    """A game's finale with no words, played after a win. Any key skips it."""

    def __init__(self, app: App, view: GameView[Any]) -> None:
        super().__init__(app)
        self.view, self._moves = view, not app.settings.reduced_motion
        self._age = SEEN_FROM if self._moves else STILL - STILL_FOR
        # Asking for the picture now has it painted while the win is still shown on the board.
        view.draw_finale(app.window.canvas, app.window.canvas.stage, self._age)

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


class EndingScreen(Screen):
    """An ending's picture, then its figures and buttons. A key or reduced motion skips ahead."""

    music = "title"
    clouds: tuple[Cloud, ...]

    def __init__(self, app: App, age: float) -> None:
        super().__init__(app)
        self.play_from(age)

    @abstractmethod
    def draw_picture(self, area: Box, seconds: float) -> None: ...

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

    def keys(self) -> list[Key]:
        return [Key(Command.BACK, self.close), Key(Command.QUIT, self.close)]

    def handle(self, event: Input) -> None:
        if isinstance(event, Press | Click) and self.age < STILL:
            self.age = STILL
            self.app.scenes.count_as_new()
        # The second half of a double-click that skipped the picture must press no button.
        elif not (isinstance(event, Click) and event.number == 2):
            super().handle(event)

    def update(self, seconds: float) -> bool:
        before, self.age = self.age, min(STILL, self.age + seconds)
        return self.age != before

    def draw(self, canvas: Canvas) -> None:
        canvas.cached_background(self.clouds, partial(canvas.nebula, self.clouds))
        across, down = MARGINS[canvas.compact]
        _, column, picture = Box(canvas).cols(across, (470, 430), REST)
        self.draw_picture(picture, self.age)
        column = column.pad(0, down)
        self.draw_words(column)
        if self.age >= STILL:
            choices = self.choices()
            rows = [column.take_foot((48, 32)) for _ in range(0, len(choices), 2)]
            cells = [cell for row in reversed(rows) for cell in row.cols(REST, REST, gap=12)]
            for choice, cell in zip(choices, cells, strict=False):
                self.menu.draw_button(cell.rows(REST, 6)[0], choice)
            self.draw_figures(column)


def draw_scores(canvas: Canvas, row: FRect, scores: Sequence[tuple[str, str]], height: int) -> None:
    """Draw a row of figures over their labels, with the last one highlighted."""
    for score, cell in Box(canvas, row).each_col(scores):
        colour = theme.RISK if score is scores[-1] else theme.TEXT
        cell.shift(0, -10).caps(score[1], height, colour, "center")
        cell.shift(0, height / 2 + 4).caps(score[0], 10, theme.DIM, "center")
