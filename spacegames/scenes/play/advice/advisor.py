"""What both kinds of advice share: thinking in the background, and the hint."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING

from spacegames.engine.actions import Action
from spacegames.scenes.play import marks
from spacegames.scenes.play.panel import KeyHint
from spacegames.scenes.play.words import Message
from spacegames.ui import theme, widgets
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command

if TYPE_CHECKING:
    from spacegames.scenes.play.scene import AnyPlayScene

Shortcuts = dict[Command | None, Callable[[], object]]


class Advisor(ABC):
    def __init__(self, scene: AnyPlayScene) -> None:
        self.scene = scene
        self.hinted: Action | None = None
        self.hint_wanted = False

    def consider(self) -> None:
        """The position has changed."""
        self.hinted, self.hint_wanted = None, False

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
    def draw_standing(self, column: widgets.Column) -> None:
        """How the game stands."""

    @abstractmethod
    def shortcuts(self) -> Shortcuts: ...

    @abstractmethod
    def keys(self) -> list[KeyHint]: ...

    def give_hint(self, move: Action) -> None:
        scene = self.scene
        self.hinted = move
        scene.aim = scene.view.target(move)
        scene.session.take_help("hint")
        scene.view.say(f"Hint: {scene.view.words.name_move(scene.engine.state, move)}.", theme.GOAL)
        scene.app.audio.play("hint")

    def draw_on_board(self, canvas: Canvas) -> None:
        if self.hinted:
            marks.draw_hint(canvas, self.scene.view.board, self.scene.view.target(self.hinted))
