"""What both kinds of advice share: thinking in the background, and the hint."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from spacegames.analysis.jobs import Job
from spacegames.engine.actions import Action
from spacegames.engine.pieces import Tone
from spacegames.scenes.play import marks
from spacegames.scenes.play.view import GameView
from spacegames.session.session import Session
from spacegames.ui import widgets
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command
from spacegames.ui.menu import Button, Menu
from spacegames.wording.words import Message

Shortcuts = dict[Command | None, Callable[[], object]]


class Advisor(ABC):
    """Thinks about a session's position in `jobs`, and shows what it finds on the view."""

    # The commands that the panel lists for it, with their labels.
    keys: tuple[tuple[Command, str], ...]

    def __init__(self, session: Session, view: GameView[Any], jobs: dict[str, Job[None]]) -> None:
        self.session, self.view, self.jobs = session, view, jobs
        self.app, self.engine = view.app, session.engine
        self.hinted: Action | None = None
        self.hint_wanted = False

    def on_position_changed(self) -> None:
        self.hinted, self.hint_wanted = None, False

    def rewind(self) -> Button | None:
        """The way back to the last turn that could be won, if that is known."""
        return None

    @abstractmethod
    def outlook(self, move: Action) -> Message | None:
        """A figure or a word to set beside a move."""

    def labels_square(self, move: Action) -> bool:
        """Whether the outlook is written on the move's own square."""
        return False

    @abstractmethod
    def draw_aimed(self, column: widgets.Column, title: str, move: Action) -> None:
        """What the move that is aimed at would bring."""

    @abstractmethod
    def draw_standing(self, column: widgets.Column, buttons: Menu) -> None:
        """How the game stands."""

    @abstractmethod
    def shortcuts(self) -> Shortcuts: ...

    def give_hint(self, move: Action) -> None:
        self.hinted, self.view.aim = move, self.view.target(move)
        self.session.take_help("hint")
        self.view.say(f"Hint: {self.view.words.name_move(self.engine.state, move)}.", Tone.GOAL)
        self.app.audio.play("hint")

    def draw_on_board(self, canvas: Canvas) -> None:
        if self.hinted:
            marks.draw_hint(canvas, self.view.board, self.view.target(self.hinted))
