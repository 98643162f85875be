"""The trench's hidden cheat menu (R13) and cheat move (R14)."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from spacegames.engine.actions import Teleport
from spacegames.engine.grid import OUTSIDE
from spacegames.scenes.dialog import Choice
from spacegames.scenes.play import dialogs
from spacegames.scenes.prompt import Prompt
from spacegames.scenes.trench.wording import label, number_of
from spacegames.ui.inputs import Click, Input

if TYPE_CHECKING:
    from spacegames.scenes.trench.scene import TrenchScene


def open_menu(scene: TrenchScene) -> None:
    move = Choice("Move the ship", partial(ask_row, scene), "m")
    scene.app.scenes.open(dialogs.cheat_menu(scene, move))


def ask_row(scene: TrenchScene) -> None:
    terrain = scene.engine.state.terrain

    def ask_column(row: int) -> None:
        _ask(scene, "column", terrain.width, lambda col: scene.act(Teleport(row, col)))

    _ask(scene, "row", terrain.height, ask_column)


def _ask(
    scene: TrenchScene, what: str, count: int, then: Callable[[int], None], fault: str = ""
) -> None:
    def answered(text: str) -> None:
        number = number_of(text)
        if number is None:
            _ask(scene, what, count, then, f"That is not a {what}.")
        elif number >= count:
            _ask(scene, what, count, then, f"{what.title()} {text} is past the edge.")
        elif number >= 0:
            then(number)

    question = f"Which {what}, 0 to {label(count - 1)}? Or click a square."
    text = [line for line in (fault, question, "A negative number returns to the game.") if line]
    scene.app.scenes.open(_SquarePrompt(scene, text, answered))


class _SquarePrompt(Prompt):
    """A click on the board answers both questions at once."""

    def __init__(
        self, scene: TrenchScene, text: list[str], answered: Callable[[str], None]
    ) -> None:
        super().__init__(scene.app, "Move the ship", text, answered, docked=True)
        self.scene = scene

    def handle(self, event: Input) -> None:
        square = self.scene.view.board.square_at(event.at) if isinstance(event, Click) else None
        if square and self.scene.engine.state.terrain.at(square) != OUTSIDE:
            self.choose(partial(self.scene.act, Teleport(*square)))
        else:
            super().handle(event)
