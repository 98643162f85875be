"""A game as it is seen and heard: its board, its animation and its log. It takes no input."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, Generic

from pygame import FRect

from spacegames.engine.actions import Action
from spacegames.engine.events import Event, Piece
from spacegames.engine.grid import Square
from spacegames.engine.history import Engine, Moment
from spacegames.engine.turn import Beat, S
from spacegames.scenes.pieces import Token
from spacegames.scenes.play import cues, log, marks, panel
from spacegames.scenes.play.animation import SPEEDS, Animation, Stage
from spacegames.scenes.play.words import Message, Words
from spacegames.ui import theme, widgets
from spacegames.ui.board import Board
from spacegames.ui.canvas import Canvas

if TYPE_CHECKING:
    from spacegames.scenes.app import App


class GameView(ABC, Generic[S]):
    words: Words
    accent: str
    player: Piece
    board: Board

    def __init__(self, app: App, engine: Engine[S]) -> None:
        self.app, self.debug = app, app.debug
        self.load(engine)

    # What each game supplies

    @abstractmethod
    def tokens(self, state: S) -> list[Token]:
        """The pieces, bottom first."""

    @abstractmethod
    def target(self, move: Action) -> Square:
        """The square that stands for a move."""

    @abstractmethod
    def draw_ground(self, canvas: Canvas, area: FRect, side: FRect) -> None:
        """Place `self.board` in the area, and draw all that lies beneath the pieces."""

    @abstractmethod
    def draw_progress(self, column: widgets.Column) -> None:
        """The objective and cargo."""

    @abstractmethod
    def secrets(self, state: S) -> str:
        """What the debug messages say of a state."""

    # What both share

    def load(self, engine: Engine[S]) -> None:
        """Show a game as it stands, with no motion."""
        self.engine = engine
        self.log = log.Log()
        for moment in engine.history[-log.MOMENTS_RETOLD :]:
            self._tell(moment.turn, moment.events)
        self.animate(engine.state, [])

    def say(self, text: str, colour: str = theme.DIM) -> None:
        self.log.add(self.engine.turn, Message(text, colour))

    def show(self, moment: Moment[S]) -> None:
        self._tell(moment.turn, moment.events)
        self.tell_secrets(moment)
        self.animate(moment.before, moment.beats)

    def show_refusal(self, events: list[Event]) -> None:
        self._tell(self.engine.turn, events)
        self.animate(self.engine.state, [(self.engine.state, events)])

    def _tell(self, turn: int, events: list[Event]) -> None:
        for message in filter(None, map(self.words.describe, events)):
            self.log.add(turn, message)

    def tell_secrets(self, moment: Moment[S]) -> None:
        if self.debug:
            secrets = self.secrets(moment.state)
            for line in (*log.debug_lines(moment, self.words), secrets):
                self.say(line, theme.WORMHOLE)
            if self.app.debug:
                for line in (secrets, *log.debug_lines(moment, self.words, in_full=True)):
                    log.echo(f"turn {moment.turn}: {line}")

    def animate(self, before: S, beats: list[Beat[S]]) -> None:
        player = Token(self.player, self.engine.state.player)
        cue_for = partial(cues.cue_for, player, self.app.settings.reduced_motion)
        self.animation = Animation(before, beats, cue_for)
        self.update(0)

    def update(self, seconds: float) -> bool:
        moving = self.animation.advance(seconds * SPEEDS[self.app.settings.speed][1])
        for sound in self.animation.sounds_due():
            self.app.audio.play(sound)
        return moving

    def draw(
        self, canvas: Canvas, under_pieces: Callable[[Canvas], None] | None = None
    ) -> widgets.Column:
        """Draw all but the side panel's content, and return the room for that."""
        area, side = panel.layout(canvas)
        self.draw_ground(canvas, area, side)
        with canvas.clipped(self.board.in_view):
            if under_pieces:
                under_pieces(canvas)
            if self.debug:
                marks.draw_dice_choices(canvas, self.board, self.engine.history[-1].events)
            tokens = self.tokens(self.animation.state)
            self.animation.draw(Stage(canvas, self.board, tokens, self.app.clock))
        return panel.content(canvas, side)


AnyView = GameView[Any]
