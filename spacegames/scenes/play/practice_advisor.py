"""Hints for a lost leg that is flown again. They come from the last chance's search."""

from collections.abc import Callable

from spacegames.analysis.jobs import Job
from spacegames.analysis.voyage.search import TRIES_IN_ALL, search
from spacegames.engine.pieces import Tone
from spacegames.scenes.play.advisor import MarksAdvisor
from spacegames.session.hints import move_hint
from spacegames.shell.screen import Key
from spacegames.ui.commands import Command


class PracticeAdvisor(MarksAdvisor):
    """Gives the next move of a win. It keeps to the session's known win while that still works."""

    def on_position_changed(self) -> None:
        super().on_position_changed()
        self.jobs.pop("hint", None)

    def keys(self, restart: Callable[[], None]) -> list[Key]:
        return [Key(Command.HINT, self.ask_hint, "Hint"), *super().keys(restart)]

    def ask_hint(self) -> None:
        self.hint_wanted = True
        self.jobs["hint"] = self._find_hint()

    def _find_hint(self) -> Job[None]:
        flown = tuple(moment.action for moment in self.engine.history if moment.action)
        win = self.session.known_win
        known = win[len(flown) :] if win[: len(flown)] == flown else ()
        found = yield from search(self.game.legs, self.engine.state, TRIES_IN_ALL, False, known)
        self.hint_wanted = False
        if found.line:
            self.session.known_win = flown + found.line
            self.give(move_hint(self.session, found.line[0]))
        elif found.exhausted:
            self.view.log.say("This can't be won from here. Undo a move.", Tone.RISK)
        else:
            self.view.log.say("No win was found from here. Try undoing a move.", Tone.RISK)
