"""Advice on a map with no dice: the next turn's preview, par, hints, and whether all is lost."""

from collections.abc import Callable
from functools import partial
from typing import Any

from spacegames.analysis.jobs import Job
from spacegames.analysis.solver import Answer, NoSolution, Solution
from spacegames.engine.actions import Action
from spacegames.engine.events import Event, Lost, Won
from spacegames.engine.pieces import Tone
from spacegames.scenes.play.advice import preview
from spacegames.scenes.play.advice.advisor import Advisor, Shortcuts
from spacegames.scenes.play.view import GameView
from spacegames.session.session import Session
from spacegames.ui import theme, widgets
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command
from spacegames.ui.menu import Button, Menu
from spacegames.wording.forecast import foretell
from spacegames.wording.words import Message


class SolverAdvisor(Advisor):
    """It solves every position as it comes. `undo` takes back so many actions."""

    keys = ((Command.HINT, "Hint"), (Command.RESTART, "Restart"))

    def __init__(
        self,
        session: Session,
        view: GameView[Any],
        jobs: dict[str, Job[None]],
        undo: Callable[[int], None],
    ) -> None:
        super().__init__(session, view, jobs)
        self.solver, self._undo = session.solver, undo
        jobs["par"] = session.find_par()

    def on_position_changed(self) -> None:
        super().on_position_changed()
        self.from_here: Answer | None = None
        # The latest place in the history from which the game can be won, if that is not this one.
        self.last_chance: int | None = None
        self.jobs["advice"] = self._look_ahead()

    def _look_ahead(self) -> Job[None]:
        history = self.engine.history
        answer = self.from_here = yield from self.solver.solve(history[-1].state)
        if self.hint_wanted:
            self.hint()
        place = len(history) - 1
        while answer is NoSolution.UNWINNABLE and place > 0:
            place -= 1
            answer = yield from self.solver.solve(history[place].state)
            if isinstance(answer, Solution):
                self.last_chance = place
            yield

    def hint(self) -> None:
        say = self.view.say
        self.hint_wanted = self.from_here is None
        match self.from_here:
            case None:
                say("Thinking...")
                # Jobs run in order, and the hint must not wait for a second search.
                if "par" in self.jobs:
                    self.jobs["par"] = self.jobs.pop("par")
            case Solution(moves=(move, *_)):
                self.give_hint(move)
            case NoSolution.UNWINNABLE:
                say("No move wins from here.", Tone.RISK)
            case _:
                say("No hint: this has too many positions to search.", Tone.RISK)

    def rewind(self) -> Button | None:
        if self.last_chance is None:
            return None
        history = self.engine.history
        go_back = partial(self._undo, len(history) - 1 - self.last_chance)
        return Button("rewind", f"Back to turn {history[self.last_chance].turn}", go_back)

    def shortcuts(self) -> Shortcuts:
        found: Shortcuts = {} if self.session.finished else {Command.HINT: self.hint}
        if (rewind := self.rewind()) and rewind.action:
            found[Command.REWIND] = rewind.action
        return found

    def _events(self, move: Action) -> list[Event]:
        return self.engine.rules.foresee(self.engine.state, move)

    def outlook(self, move: Action) -> Message | None:
        if move != self.view.aimed_move():
            return None
        kinds = set(map(type, self._events(move)))
        if Lost in kinds:
            return Message("Fatal", Tone.FATAL)
        return Message("Wins" if Won in kinds else "Safe", Tone.GOAL)

    def draw_on_board(self, canvas: Canvas) -> None:
        super().draw_on_board(canvas)
        if move := self.view.aimed_move():
            view = self.view
            preview.draw(canvas, view.board, view.tokens(view.engine.state), self._events(move))

    def draw_aimed(self, column: widgets.Column, title: str, move: Action) -> None:
        """It keeps its height, so that the panel does not jump as the pointer moves."""
        if outlook := self.outlook(move):
            column.heading(title, outlook.text, theme.TONES[outlook.tone])
            told = foretell(self._events(move))
        else:
            column.heading("Next move")
            told = Message("Aim at a move to see what it brings.")
        column.canvas.text(told.text, column.take(22).midleft, 14, theme.TONES[told.tone])

    def draw_standing(self, column: widgets.Column, buttons: Menu) -> None:
        canvas = column.canvas
        if self.from_here is NoSolution.UNWINNABLE:
            self._draw_offer(column, buttons)
            return
        par = "..." if self.session.from_start is None else "unknown"
        if isinstance(self.session.from_start, Solution):
            par = str(self.session.from_start.cost)
        row = column.take(24 if canvas.compact else 32)
        canvas.caps(f"Par {par}", row.move(0, 3).midleft, 12, theme.RISK)
        so_far = f"{self.view.words.count(self.engine.score)} so far"
        canvas.text(so_far, row.move(0, 3).midright, 14, theme.DIM, "midright")

    def _draw_offer(self, column: widgets.Column, buttons: Menu) -> None:
        canvas, rewind = column.canvas, self.rewind()
        column.take(4)
        box = column.take(54 if rewind else 30)
        widgets.tinted(canvas, box, theme.RISK)
        never = self.session.from_start is NoSolution.UNWINNABLE
        text = "This map can't be won." if never else "This can no longer be won."
        canvas.text(text, (box.left + 12, box.top + 14), 14, theme.RISK)
        if rewind and rewind.action:
            keys = self.app.controls.hint(Command.REWIND, scope=self.view.scope)
            widgets.key_hint(canvas, keys, rewind.label, (box.left + 12, box.top + 38), theme.TEXT)
            buttons.add(rewind.id, box, rewind.action)
