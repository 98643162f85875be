"""Watching a finished game or voyage, one position at a time."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from spacegames.engine.actions import Action, is_cheat
from spacegames.engine.engine import Engine
from spacegames.engine.forecast import Forecast, forecast
from spacegames.games import engine_for
from spacegames.maptext.keys import plain
from spacegames.scenes.boards.views import view_for
from spacegames.session.replaying import release
from spacegames.session.results import offer_for
from spacegames.shell import to
from spacegames.shell.app import App
from spacegames.shell.screen import Key, Screen
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command, Scope
from spacegames.ui.inputs import Input, Press, Scroll
from spacegames.view.board import marks
from spacegames.view.hud.panel import Hud, Note
from spacegames.wording.forecast import VERDICTS, foretell, heading


class SteppingScene(Screen):
    """Steps through a game, by giving its view's engine more or less of the game's history."""

    scope = Scope.WATCHING
    pointer_only = True
    ambient = True

    def __init__(self, app: App, played: Engine[Any]) -> None:
        super().__init__(app)
        self.history = list(played.history)
        self.last = len(self.history) - 1
        self.view = view_for(app, engine_for(played.map, played.seed))
        self.music = played.map.game

    def closed(self) -> None:
        release(self.history)
        release(self.view.engine.history)

    @property
    def position(self) -> int:
        return len(self.view.engine.history) - 1

    @property
    def next_move(self) -> Action | None:
        """The move that was made from here, or None at the end and for a cheat."""
        made = self.history[self.position + 1].action if self.position < self.last else None
        return None if made is None or is_cheat(made) else made

    def go_to(self, position: int) -> None:
        position = min(self.last, max(0, position))
        one_on = position == self.position + 1
        self.view.engine.history = self.history[: position + 1]
        if one_on:
            self.view.show(self.history[position])
        else:
            self.view.load()

    def step_keys(self, go: Callable[[int], None]) -> list[Key]:
        return [
            Key(Command.LEFT, partial(go, self.position - 1), "Earlier"),
            Key(Command.RIGHT, partial(go, self.position + 1), "Later"),
            Key(Command.UP, partial(go, 0), "First"),
            Key(Command.DOWN, partial(go, self.last), "Last"),
        ]

    def handle(self, event: Input) -> None:
        match event:
            case Press(None, " "):
                event = Press(Command.CONFIRM)
            case Scroll(lines) if lines:
                event = Press(Command.RIGHT if lines > 0 else Command.LEFT)
        super().handle(event)

    def update(self, seconds: float) -> bool:
        return self.view.update(seconds)


# Seconds for which a position stands still, with its next move marked.
STILL_FOR = 0.7
SPEEDS = (1.0, 2.0, 4.0, 0.5)


class ReplayScene(SteppingScene):
    """Plays a game back. `try_it` starts a game on its map, in place of the usual way."""

    def __init__(
        self,
        app: App,
        played: Engine[Any],
        title: str = "Replay",
        par: int = 0,
        try_it: Callable[[], object] | None = None,
        file_name: str = "",
        position: int = 0,
    ) -> None:
        super().__init__(app, played)
        self.title, self.par, self.file_name = title, par, plain(file_name)
        self.offer = offer_for(app.store.records, played.map)
        self._start = try_it or partial(app.go, to.NewGame(self.offer.map, self.offer.mode))
        self._no_medal = self.offer.locked and not try_it
        self.playing = not app.settings.reduced_motion and self.last > 0
        self.speed = SPEEDS[0]
        self.go_to(position)

    def go_to(self, position: int) -> None:
        super().go_to(position)
        engine, move = self.view.engine, self.next_move
        self.playing &= self.position < self.last
        self._still = 0.0
        self.coming: Forecast | None = None
        if move and not engine.map.has_dice:
            self.coming = forecast(engine.rules, engine.state, move)

    # Input and time

    def keys(self) -> list[Key]:
        return [
            Key(Command.CONFIRM, self.play_or_pause, "Pause" if self.playing else "Play"),
            Key(Command.SPEED, self.change_speed, f"Speed {self.speed:g}x"),
            *self.step_keys(self.pause_at),
            self.try_key(),
            Key(Command.BACK, self.close, "Close"),
        ]

    def try_key(self) -> Key:
        return Key(Command.TRY, self.try_it, "Try, no medal" if self._no_medal else "Try map")

    def play_or_pause(self) -> None:
        if self.position == self.last:
            self.go_to(0)
        self.playing = not self.playing and self.last > 0

    def pause_at(self, position: int) -> None:
        self.playing = False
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
                marks.draw_cursor(canvas, view.board, view.selection.target(move))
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
        name, keys, par = self.file_name or game_map.title, self.key_hints(), self.par or None
        return Hud(
            name, setting, keys, self.buttons, game_map.brief, par, self._note(), scans=False
        )

    def _note(self) -> Note | None:
        """Return the next move in words, while the replay is paused."""
        if self.playing or not self.coming:
            return None
        words, state, coming = self.view.words, self.view.engine.state, self.coming
        return Note(heading(words, state, coming.move), foretell(coming), VERDICTS[coming.fate])


def watch(app: App, legs: Sequence[Engine[Any]], file_name: str = "") -> "LegReplayScene":
    return LegReplayScene(app, list(legs), 0, file_name)


class LegReplayScene(ReplayScene):
    """Plays back the legs of a voyage. None can be tried, as the voyage may be unfinished."""

    def __init__(self, app: App, legs: list[Engine[Any]], leg: int, file_name: str) -> None:
        super().__init__(app, legs[leg], f"Leg {leg + 1}", file_name=file_name)
        self.legs, self.leg = legs, leg
        self._played_out = False

    def try_key(self) -> Key:
        label = "Next leg" if self.leg + 1 < len(self.legs) else "First leg"
        return Key(Command.TRY, self.next_leg, label)

    def next_leg(self) -> None:
        leg = (self.leg + 1) % len(self.legs)
        following = LegReplayScene(self.app, self.legs, leg, self.file_name)
        following.speed = self.speed
        self.close()
        self.app.scenes.open(following)

    def update(self, seconds: float) -> bool:
        was_playing, moving = self.playing, super().update(seconds)
        self._played_out = self.position == self.last and (was_playing or self._played_out)
        if self._played_out and not moving and self.leg + 1 < len(self.legs):
            self.next_leg()
            return True
        return moving

    def hud(self) -> Hud:
        return super().hud()._replace(leg=self.leg + 1)
