"""A map that is being edited: the changes to it, its undo history and the verdict on it."""

import textwrap
from dataclasses import replace
from itertools import islice

from spacegames.analysis.generator import removals
from spacegames.analysis.jobs import Job
from spacegames.analysis.solver import NoSolution, Solution
from spacegames.engine.grid import Square
from spacegames.engine.maps import GameMap
from spacegames.engine.pieces import Tone
from spacegames.engine.validity import why_unplayable
from spacegames.maptext.keys import LONGEST_VALUE
from spacegames.session.drafts import (
    flagship_trouble,
)
from spacegames.session.judging import route_of, solve_map
from spacegames.shell.app import App
from spacegames.wording.words import Message

MOST_UNDONE = 500
MOST_JUDGED, STATES_A_PIECE = 60, 5000


class Document:
    """The map being edited. Every change is stored at once, so there is no unsaved work to lose."""

    def __init__(
        self, app: App, jobs: dict[str, Job[None]], draft: GameMap, key: str | None
    ) -> None:
        self._app, self._jobs, self.draft, self._key = app, jobs, draft, key
        self.past: list[GameMap] = []
        self.future: list[GameMap] = []
        self._judge()

    def change(self, draft: GameMap, same_stroke: bool = False) -> bool:
        """Make a new draft the current one, and return whether it differs. A drag is one undo."""
        if draft == self.draft:
            return False
        if not same_stroke:
            self.past = [*self.past[-MOST_UNDONE:], self.draft]
        self.future.clear()
        self._show(draft)
        return True

    def rename(self, name: str) -> None:
        self.change(replace(self.draft, name=name))

    def set_brief(self, text: str) -> None:
        if text != " ".join(self.draft.brief):
            self.change(replace(self.draft, brief=tuple(textwrap.wrap(text, LONGEST_VALUE))))

    def undo(self) -> None:
        if self.past:
            self.future.append(self.draft)
            self._show(self.past.pop())

    def redo(self) -> None:
        if self.future:
            self.past.append(self.draft)
            self._show(self.future.pop())

    def _show(self, draft: GameMap) -> None:
        self.draft, my_maps = draft, self._app.store.my_maps
        if self._key:
            my_maps.keep(self._key, draft)
        else:
            self._key = my_maps.add(draft)
        self._app.audio.play("edit")
        self._judge()

    def _judge(self) -> None:
        fault = why_unplayable(self.draft)
        self.playable = not fault
        self._jobs.clear()
        # The squares of the solver's way, and those of the pieces that do not matter.
        self.route: list[Square] = []
        self.idle: list[Square] = []
        if fault:
            self.verdict = Message(fault, Tone.RISK)
        elif self.draft.has_dice:
            self.verdict = Message("Ready to play. It involves chance, so it has no par.", Tone.YOU)
        elif (trouble := flagship_trouble(self.draft)) and not self.draft.systems:
            self.verdict = Message(f"The flagship can't be broken: {trouble}.", Tone.FATAL)
        else:
            warning = " Escorts alone can't break the flagship." if trouble else ""
            self.verdict = Message(f"Solving...{warning}")
            self._jobs["verdict"] = self._solve(warning)

    def _solve(self, warning: str) -> Job[None]:
        answer = yield from solve_map(self.draft)
        if answer is NoSolution.UNWINNABLE:
            self.verdict = Message(f"Can't be won.{warning}", Tone.FATAL)
        elif answer is NoSolution.UNKNOWN:
            self.verdict = Message(f"Too big to solve, so par is unknown.{warning}", Tone.RISK)
        else:
            self.verdict = Message(f"Winnable, par {answer.cost}.", Tone.GOAL)
            self.route = route_of(self.draft, answer)
            self._jobs["idle"] = self._find_idle_pieces(answer.cost)

    def _find_idle_pieces(self, par: int) -> Job[None]:
        """Mark the pieces that do not change the par, skipping any that are too slow to judge."""
        for square, without in islice(removals(self.draft), MOST_JUDGED):
            answer = yield from solve_map(without, STATES_A_PIECE)
            if isinstance(answer, Solution) and answer.cost == par:
                self.idle.append(square)
        if self.idle:
            text = f"{self.verdict.text} Removing any one marked piece leaves par the same."
            self.verdict = self.verdict._replace(text=text)
