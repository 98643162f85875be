"""A finished game that plays by itself."""

from collections.abc import Callable
from functools import partial
from typing import Any

from spacegames.engine.forecast import Forecast, forecast
from spacegames.engine.history import Engine
from spacegames.engine.maptext import plain
from spacegames.scenes.app import App
from spacegames.scenes.play import marks
from spacegames.scenes.play.hud import Hud, Note
from spacegames.scenes.routes import Route
from spacegames.scenes.stepping import SteppingScene
from spacegames.session.watching import offer_for
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command
from spacegames.ui.menu import Button
from spacegames.wording.forecast import VERDICTS, foretell, heading

# Seconds for which a position stands still, with its next move marked.
STILL_FOR = 0.7
SPEEDS = (1.0, 2.0, 4.0, 0.5)


class ReplayScene(SteppingScene):
    """`try_it` starts a game on the map. Without one, the scene finds the way in by itself."""

    def __init__(
        self,
        app: App,
        played: Engine[Any],
        title: str = "Replay",
        par: int = 0,
        try_it: Callable[[], object] | None = None,
        file_name: str = "",
    ) -> None:
        super().__init__(app, played)
        self.title, self.par, self.file_name = title, par, plain(file_name)
        self.offer = offer_for(app.store.records, played.map)
        self._start = try_it or partial(app.go, Route.NEW_GAME, self.offer.map, self.offer.mode)
        self._no_medal = self.offer.locked and not try_it
        self.playing = not app.settings.reduced_motion and self.last > 0
        self.speed = SPEEDS[0]
        self.go_to(0)

    def go_to(self, position: int) -> None:
        super().go_to(position)
        engine, move = self.view.engine, self.next_move
        self.playing &= self.position < self.last
        self._still = 0.0
        self.coming: Forecast | None = None
        if move and not engine.map.has_dice:
            self.coming = forecast(engine.rules, engine.state, move)

    # Input and time

    def controls(self) -> dict[Command, Button]:
        return {
            Command.CONFIRM: Button("pause", "Pause", self.pause)
            if self.playing
            else Button("play", "Play", self.play),
            Command.SPEED: Button("speed", f"Speed {self.speed:g}x", self.change_speed),
            **self.steps(self.pause_at),
            Command.TRY: Button(
                "try_it", "Try, no medal" if self._no_medal else "Try it", self.try_it
            ),
            Command.BACK: Button("close", "Close", self.close),
        }

    def play(self) -> None:
        if self.position == self.last:
            self.go_to(0)
        self.playing = self.last > 0

    def pause(self) -> None:
        self.playing = False

    def pause_at(self, position: int) -> None:
        self.pause()
        self.go_to(position)

    def change_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def try_it(self) -> None:
        self.close()
        self._start()

    def update(self, seconds: float) -> bool:
        if self.playing and self.view.animation.settled:
            self._still += seconds * self.speed
            if self._still >= STILL_FOR:
                self.go_to(self.position + 1)
                return True
        return super().update(seconds * self.speed)

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        view, move = self.view, self.next_move
        view.draw_board(canvas, self._draw_fate if view.animation.settled else None)
        if move and view.animation.settled:
            with canvas.clipped(view.board.in_view):
                marks.draw_cursor(canvas, view.board, view.target(move))
        view.draw_hud(canvas, self.hud())

    def _draw_fate(self, canvas: Canvas) -> None:
        if coming := self.coming:
            marks.draw_move(canvas, self.view.board, coming.square, coming.fate, lit=True)
            marks.draw_sign(canvas, self.view.board, coming.square, coming.fate, coming.blows)

    def hud(self) -> Hud:
        game_map = self.view.engine.map
        mission = [f"Mission {self.offer.number}"] if self.offer.number else []
        # A class's games share a map, so the file's name takes the heading from the map's.
        what = [self.title, *mission, f"{self.position}/{self.last}"]
        setting = " · ".join(what + [game_map.title] * bool(self.file_name))
        return Hud(
            self.file_name or game_map.title,
            setting,
            self.key_hints(),
            self.buttons,
            game_map.brief,
            self.par or None,
            self._note(),
            scans=False,
        )

    def _note(self) -> Note | None:
        """The next move in words, when there is time to read them."""
        if self.playing or not self.coming:
            return None
        words, state, coming = self.view.words, self.view.engine.state, self.coming
        title = heading(words, state, coming.move)
        return Note(title, foretell(coming), VERDICTS[coming.fate])
