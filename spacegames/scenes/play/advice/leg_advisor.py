"""Advice on a leg of a voyage: the marks and a newcomer's lessons, but no hint (V16)."""

from functools import partial
from typing import Any

from spacegames.analysis.jobs import Job
from spacegames.engine.pieces import Tone
from spacegames.scenes.play.advice.advisor import Shortcuts
from spacegames.scenes.play.advice.marks_advisor import MarksAdvisor
from spacegames.scenes.play.hud import Note
from spacegames.scenes.play.view import GameView
from spacegames.session.leg import LegSession
from spacegames.session.lessons import Keys, Lesson, lessons
from spacegames.ui.commands import Command
from spacegames.wording.words import Message


class LegAdvisor(MarksAdvisor):
    """While the player thinks, it makes the boards of the next leg."""

    session: LegSession

    def __init__(
        self, session: LegSession, view: GameView[Any], jobs: dict[str, Job[None]]
    ) -> None:
        super().__init__(session, view, jobs)
        jobs["boards"] = session.voyage.chart()
        self.lesson: Lesson | None = None

    def on_position_changed(self) -> None:
        super().on_position_changed()
        # A lesson counts as given once a move has been made under it.
        if self.lesson:
            self.app.change(taught=f"{self.app.settings.taught} {self.lesson.name}".strip())
        taught, controls = self.app.settings.taught.split(), self.app.controls
        keys = Keys(
            "".join(controls.hint(Command.UNDO, scope=self.view.scope)),
            "the triggers" if controls.using_pad else "its number or a click",
        )
        new = (one for one in lessons(self.session, self.forecasts, keys) if one.name not in taught)
        self.lesson = None if self.session.finished else next(new, None)

    def shortcuts(self) -> Shortcuts:
        refuse = partial(self.view.say, "There are no hints on a voyage.", Tone.RISK)
        return super().shortcuts() | {Command.HINT: refuse}

    def note(self) -> Note | None:
        """A lesson stands until the player asks about a piece or arms a system."""
        if self.lesson and not (self.pointed_token() or self.view.armed):
            return Note("Tip", self.lesson.text, Message("New", Tone.GOAL), self.lesson.piece)
        return super().note()
