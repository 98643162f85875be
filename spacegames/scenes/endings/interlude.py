"""After a Classic win: the game's finale, briefly, and then back to the final board."""

from functools import partial
from typing import Any

from spacegames.scenes.app import App, Screen
from spacegames.scenes.endings.timing import SEEN_FROM, STILL
from spacegames.scenes.play.animation import SPEEDS
from spacegames.scenes.play.view import GameView
from spacegames.ui.canvas import Canvas
from spacegames.ui.inputs import Click, Input, Press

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
        canvas.still(self, partial(canvas.nebula, self.view.clouds))
        self.view.draw_finale(canvas, canvas.stage, self._age if self._moves else STILL)
