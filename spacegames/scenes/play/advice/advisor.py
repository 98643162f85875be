"""What both kinds of advice share: thinking in the background, and the hint."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from spacegames.analysis.jobs import Job
from spacegames.engine.actions import system_of
from spacegames.engine.forecast import Fate
from spacegames.engine.grid import Square, angle_of
from spacegames.engine.pieces import Token, Tone
from spacegames.scenes.pieces import draw_token
from spacegames.scenes.play import marks
from spacegames.scenes.play.hud import Note
from spacegames.scenes.play.view import GameView
from spacegames.session.hints import Hint
from spacegames.session.session import Session
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command
from spacegames.ui.menu import Button

Shortcuts = dict[Command | None, Callable[[], object]]


class Advisor(ABC):
    """Thinks about a session's position in `jobs`, and shows what it finds on the view."""

    def __init__(self, session: Session, view: GameView[Any], jobs: dict[str, Job[None]]) -> None:
        self.session, self.view, self.jobs = session, view, jobs
        self.app, self.engine = view.app, session.engine
        self.hint, self.hint_wanted = Hint(""), False
        self.tokens: list[Token] = []

    def on_position_changed(self) -> None:
        self.hint, self.hint_wanted = Hint(""), False
        self.tokens = self.view.tokens(self.engine.state)

    def rewind(self) -> Button | None:
        """The way back to the last turn that could be won, if that is known."""
        return None

    def note(self) -> Note | None:
        """About whatever the player is pointing at."""
        return None

    @abstractmethod
    def listed_keys(self) -> list[tuple[Command, str]]:
        """The commands that the panel lists for it, with their labels."""

    @abstractmethod
    def shortcuts(self) -> Shortcuts: ...

    @abstractmethod
    def draw_under_pieces(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def draw_over_pieces(self, canvas: Canvas) -> None: ...

    def give(self, hint: Hint) -> None:
        self.hint = hint
        if hint.move:
            self.view.aim, self.view.armed = self.view.target(hint.move), system_of(hint.move)
        self.session.take_help("hint")
        self.view.say(hint.text, Tone.GOAL)
        self.app.audio.play("hint")

    def draw_hint(self, canvas: Canvas) -> None:
        if self.hint.move and system_of(self.hint.move) is self.view.armed:
            marks.draw_hint(canvas, self.view.board, self.view.target(self.hint.move))
        if self.hint.place:
            marks.draw_key_place(canvas, self.view.board, self.hint.place)

    def draw_sign(self, canvas: Canvas, square: Square, fate: Fate, blows: int = 0) -> None:
        """The sign of a move's mark. It makes way for a piece on the square."""
        view, player = self.view, self.engine.state.player
        if any(token.square == square for token in self.tokens):
            marks.draw_corner_sign(canvas, view.board, square, fate, blows)
        elif square == view.aim and fate is Fate.SAFE and not view.arrows_on_marks:
            ghost = Token(view.game.kind.player.piece, square, angle_of(player, square))
            draw_token(canvas, ghost, view.board.centre(square), view.board.cell * 0.6, opacity=0.6)
        else:
            angle = angle_of(player, square) if view.arrows_on_marks else None
            marks.draw_sign(canvas, view.board, square, fate, blows, angle)
        if fate is Fate.WINS and blows:
            marks.draw_corner_sign(canvas, view.board, square, Fate.BLOW, blows)
