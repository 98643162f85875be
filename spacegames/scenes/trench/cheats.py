"""The trench's cheat: moving the ship (R14)."""

from collections.abc import Callable
from functools import partial

from spacegames.engine.actions import Teleport
from spacegames.engine.grid import OUTSIDE, number_of
from spacegames.scenes.prompt import Prompt
from spacegames.scenes.trench.base_view import TrenchView
from spacegames.ui.inputs import Click, Input

Act = Callable[[Teleport], None]


def ask_row(view: TrenchView, act: Act) -> None:
    """Ask for a row and then a column, and move the ship there."""

    def ask(what: str, count: int, then: Callable[[int], None], fault: str = "") -> None:
        def answered(text: str) -> None:
            number = number_of(text)
            if number is None:
                ask(what, count, then, f"That is not a {what}.")
            elif number >= count:
                ask(what, count, then, f"{what.title()} {text} is past the edge.")
            elif number >= 0:
                then(number)

        question = f"Which {what}, 0 to {view.words.label(count - 1)}? Or click a square."
        text = [
            line for line in (fault, question, "A negative number returns to the game.") if line
        ]
        view.app.scenes.open(_SquarePrompt(view, act, text, answered))

    def ask_column(row: int) -> None:
        ask("column", terrain.width, lambda col: act(Teleport(row, col)))

    terrain = view.engine.state.terrain
    ask("row", terrain.height, ask_column)


class _SquarePrompt(Prompt):
    """A click on the board answers both questions at once."""

    def __init__(
        self, view: TrenchView, act: Act, text: list[str], answered: Callable[[str], None]
    ) -> None:
        super().__init__(view.app, "Move the ship", text, answered, docked=True)
        self.view, self.act = view, act

    def handle(self, event: Input) -> None:
        square = self.view.board.square_at(event.at) if isinstance(event, Click) else None
        if square and self.view.engine.state.terrain.at(square) != OUTSIDE:
            self.choose(partial(self.act, Teleport(*square)))
        else:
            super().handle(event)
