"""Advice on a leg of a voyage: the marks and a newcomer's lessons, but no hint (V16).

Once nothing hunts the player, the hint's key flies the rest of the way.
"""

from typing import Any

from spacegames.analysis.jobs import Job
from spacegames.analysis.voyage.pilots import is_calm, shortest_way
from spacegames.engine.actions import Action
from spacegames.engine.pieces import Tone
from spacegames.scenes.play.advisor import MarksAdvisor, Shortcuts
from spacegames.scenes.play.panel import Note
from spacegames.scenes.play.steering import Holding
from spacegames.scenes.play.view import GameView
from spacegames.session.leg import LegSession
from spacegames.session.lessons import KeyNames, Lesson, lessons
from spacegames.ui.commands import Command
from spacegames.wording.words import Message


class LegAdvisor(MarksAdvisor):
    """While the player thinks, it makes the boards of the next leg."""

    session: LegSession

    def __init__(
        self, session: LegSession, view: GameView[Any], jobs: dict[str, Job[None]], holding: Holding
    ) -> None:
        super().__init__(session, view, jobs)
        jobs["boards"] = session.voyage.chart()
        self.lesson: Lesson | None = None
        self._holding = holding
        # The moves that are left, once it is calm.
        self.way: tuple[Action, ...] = ()
        self._way_from = self.engine.state

    def on_position_changed(self) -> None:
        super().on_position_changed()
        self._follow_the_way()
        self._teach()

    def _follow_the_way(self) -> None:
        last, state = self.engine.history[-1], self.engine.state
        on_the_way = self.way[:1] == (last.action,) and self._way_from == last.before
        self.way, self._way_from = self.way[1:] if on_the_way else (), state
        self.jobs.pop("way", None)
        if not (self.way or self.session.finished) and is_calm(self.engine.rules, state):
            self.jobs["way"] = self._find_the_way()
            # Jobs run in order, and this one must not wait for the boards.
            if "boards" in self.jobs:
                self.jobs["boards"] = self.jobs.pop("boards")

    def _find_the_way(self) -> Job[None]:
        self.way = yield from shortest_way(self.engine.rules, self.engine.state)

    def _teach(self) -> None:
        # A lesson counts as given once a move has been made under it.
        if self.lesson:
            self.app.change(taught=f"{self.app.settings.taught} {self.lesson.name}".strip())
        taught, controls = self.app.settings.taught.split(), self.app.controls
        keys = KeyNames(
            "".join(controls.hint(Command.UNDO, scope=self.view.scope)),
            "the triggers" if controls.using_pad else "its key or a click",
        )
        new = (one for one in lessons(self.session, self.forecasts, keys) if one.name not in taught)
        idle = self.session.finished or is_calm(self.engine.rules, self.engine.state)
        self.lesson = None if idle else next(new, None)

    def shortcuts(self) -> Shortcuts:
        return super().shortcuts() | {Command.HINT: self.fly_on}

    def listed_keys(self) -> list[tuple[Command, str]]:
        return [*super().listed_keys(), *[(Command.HINT, "Fly on (hold)")] * bool(self.way)]

    def fly_on(self) -> None:
        if self.way:
            self._holding.start(self.way[0], lambda: next(iter(self.way), None))
        elif "way" not in self.jobs:
            self.view.say("There are no hints on a voyage.", Tone.RISK)

    def note(self) -> Note | None:
        """A lesson stands until the player asks about a piece or arms a system."""
        asking = self.pointed_token() or self.view.armed
        if self.lesson and not asking:
            return Note("Tip", self.lesson.text, Message("New", Tone.GOAL), self.lesson.piece, True)
        if self.way and not asking:
            key = "".join(self.app.controls.hint(Command.HINT, scope=self.view.scope))
            text = f"Nothing hunts you. Hold {key}, or Fly on, for the shortest way to the end."
            return Note("All clear", text, Message("Calm", Tone.GOAL), insists=True)
        return super().note()
