"""Advice on a map with no dice: the next turn's preview, par, hints, and whether all is lost."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from spacegames.analysis.jobs import Job, finish
from spacegames.analysis.outcomes import certain_part
from spacegames.analysis.solver import Answer, NoSolution, Solution, Solver
from spacegames.engine.actions import Action
from spacegames.engine.events import Event, Lost, Won
from spacegames.engine.turn import Status
from spacegames.scenes.play.advice import preview
from spacegames.scenes.play.advice.advisor import Advisor, Shortcuts
from spacegames.scenes.play.panel import KeyHint
from spacegames.scenes.play.words import Message
from spacegames.ui import theme, widgets
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command

if TYPE_CHECKING:
    from spacegames.scenes.play.scene import AnyPlayScene


class Foresight(Advisor):
    def __init__(self, scene: AnyPlayScene) -> None:
        super().__init__(scene)
        self.solver = Solver(scene.engine.rules)
        self.from_start: Answer | None = None
        scene.jobs["par"] = self._find_par()

    def _find_par(self) -> Job[None]:
        self.from_start = yield from self.solver.solve(self.scene.engine.history[0].state)
        if isinstance(self.from_start, Solution):
            self.scene.session.par = self.from_start.cost

    def consider(self) -> None:
        super().consider()
        scene = self.scene
        self.from_here: Answer | None = None
        # The latest place in the history from which the game can be won, if that is not this one.
        self.last_chance: int | None = None
        scene.jobs["advice"] = self._look_ahead()
        # A medal needs the par. Only a script could win a mission before it is known.
        if scene.engine.status is Status.WON and scene.session.ranked and "par" in scene.jobs:
            finish(scene.jobs.pop("par"))

    def _look_ahead(self) -> Job[None]:
        history = self.scene.engine.history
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
        say = self.scene.view.say
        self.hint_wanted = self.from_here is None
        match self.from_here:
            case None:
                say("Thinking...")
            case Solution(moves=(move, *_)):
                self.give_hint(move)
            case NoSolution.UNWINNABLE:
                say("No move wins from here.", theme.RISK)
            case _:
                say(f"No hint: this has over {self.solver.max_states:,} positions.", theme.RISK)

    def rewind_label(self) -> str:
        if self.last_chance is None:
            return ""
        return f"Back to turn {self.scene.engine.history[self.last_chance].turn}"

    def shortcuts(self) -> Shortcuts:
        scene = self.scene
        found: Shortcuts = {} if scene.finished else {Command.HINT: self.hint}
        if self.last_chance is not None:
            found[Command.REWIND] = partial(
                scene.undo, len(scene.engine.history) - 1 - self.last_chance
            )
        return found

    def keys(self) -> list[KeyHint]:
        key_hint = self.scene.key_hint
        return [key_hint(Command.HINT, "Hint"), key_hint(Command.RESTART, "Restart")]

    def _events(self, move: Action) -> list[Event]:
        engine = self.scene.engine
        return [
            event
            for _, events in certain_part(engine.rules, engine.state, move)
            for event in events
        ]

    def outlook(self, move: Action) -> Message | None:
        if move != self.scene.aimed_move():
            return None
        kinds = set(map(type, self._events(move)))
        if Lost in kinds:
            return Message("Fatal", theme.FATAL)
        return Message("Wins" if Won in kinds else "Safe", theme.GOAL)

    def draw_on_board(self, canvas: Canvas) -> None:
        super().draw_on_board(canvas)
        if move := self.scene.aimed_move():
            view = self.scene.view
            preview.draw(canvas, view.board, view.tokens(view.engine.state), self._events(move))

    def draw_aimed(self, column: widgets.Column, title: str, move: Action) -> None:
        """It keeps its height, so that the panel does not jump as the pointer moves."""
        if outlook := self.outlook(move):
            column.heading(title, *outlook)
            told = preview.foretell(self._events(move))
        else:
            column.heading("Next move")
            told = Message("Aim at a move to see what it brings.")
        column.canvas.text(told.text, column.take(22).midleft, 14, told.colour)

    def draw_standing(self, column: widgets.Column) -> None:
        scene, canvas = self.scene, column.canvas
        if self.from_here is NoSolution.UNWINNABLE:
            self._draw_offer(column)
            return
        par = "..." if self.from_start is None else "unknown"
        if isinstance(self.from_start, Solution):
            par = str(self.from_start.cost)
        row = column.take(24 if canvas.compact else 32)
        canvas.caps(f"Par {par}", row.move(0, 3).midleft, 12, theme.RISK)
        so_far = f"{scene.view.words.count(scene.engine.score)} so far"
        canvas.text(so_far, row.move(0, 3).midright, 14, theme.DIM, "midright")

    def _draw_offer(self, column: widgets.Column) -> None:
        canvas, label = column.canvas, self.rewind_label()
        column.take(4)
        box = column.take(54 if label else 30)
        widgets.tinted(canvas, box, theme.RISK)
        never = self.from_start is NoSolution.UNWINNABLE
        text = "This map can't be won." if never else "This can no longer be won."
        canvas.text(text, (box.left + 12, box.top + 14), 14, theme.RISK)
        if label:
            keys, _, rewind = self.scene.key_hint(Command.REWIND, label)
            widgets.key_hint(canvas, keys, label, (box.left + 12, box.top + 38), theme.TEXT)
            assert rewind
            self.scene.buttons.add("Rewind", box, rewind)
