"""The debrief: a finished game with a graph. Choosing a point on it shows that turn's board."""

from functools import partial
from typing import Any

from pygame import FRect

from spacegames.analysis.debrief import NOTICEABLE, Debrief, debrief
from spacegames.analysis.jobs import Job
from spacegames.analysis.positions import TooBig
from spacegames.engine.history import Engine
from spacegames.scenes.app import App
from spacegames.scenes.debrief import graph
from spacegames.scenes.play import marks
from spacegames.scenes.play.hud import Hud
from spacegames.scenes.stepping import SteppingScene
from spacegames.ui import theme, widgets
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command
from spacegames.ui.inputs import Click, Input
from spacegames.ui.menu import Button
from spacegames.wording import debrief as wording
from spacegames.wording.words import percent


class DebriefScene(SteppingScene):
    """It opens on the last position, and moves only when it is asked to."""

    def __init__(self, app: App, played: Engine[Any]) -> None:
        super().__init__(app, played)
        self.story: Debrief | None = None
        self.sentence = "Working out the odds of every move..."
        self.graph = FRect()
        self.line: list[graph.Corner] = []
        self.whole_game: list[str] = []
        self.view.engine.history = list(self.history)
        self.view.load(self.view.engine)
        self.jobs["debrief"] = self._work_out(played)

    def _work_out(self, played: Engine[Any]) -> Job[None]:
        try:
            story = yield from debrief(self.view.game.model, played)
            self.line = yield from graph.outline(story)
            self.whole_game = wording.parts_of_game(story)
            self.story, self.sentence = story, wording.summary(played, story)
        except TooBig as limit:
            self.sentence = str(limit)

    def handle(self, event: Input) -> None:
        if self.story and isinstance(event, Click) and self.graph.collidepoint(event.at):
            self.go_to(graph.place_at(self.graph, self.story, event.at.x))
        else:
            super().handle(event)

    def controls(self) -> dict[Command, Button]:
        found = self.steps(self.go_to)
        if self.story and self.story.costliest is not None:
            go = partial(self.go_to, self.story.costliest)
            found[Command.UP] = Button("costliest", "Costliest", go)
        return found | {Command.BACK: Button("close", "Close", self.close)}

    def _mistake(self, place: int) -> bool:
        changes = self.story.changes if self.story else []
        return place < len(changes) and changes[place].choice < -NOTICEABLE

    def draw(self, canvas: Canvas) -> None:
        view = self.view
        view.draw_board(canvas)
        with canvas.clipped(view.board.in_view):
            self._draw_marks(canvas)
        setting = f"Debrief · {self.position}/{self.last}"
        hud = Hud(view.engine.map.title, setting, self.key_hints(), self.buttons)
        view.draw_hud(canvas, hud._replace(draw_details=self._draw_body, details_only=True))

    def _draw_marks(self, canvas: Canvas) -> None:
        """The move that was made from here, and the better one if there was one."""
        view, place, made = self.view, self.position, self.next_move
        if self.story and made and view.animation.settled:
            marks.draw_cursor(canvas, view.board, view.target(made))
            if self._mistake(place) and (best := self.story.best_moves[place]):
                marks.draw_hint(canvas, view.board, view.target(best))

    def _draw_body(self, column: widgets.Column) -> None:
        canvas, story, place = column.canvas, self.story, self.position
        small = canvas.compact
        column.take(2 if small else 12)
        column.paragraph(self.sentence, 14 if small else 16)
        if story is None:
            return
        if not small:
            column.heading("Chance of winning", percent(story.chances[place]), theme.GOAL)
        column.take(4)
        self.graph = column.take(min(170, column.rest.height - (134 if small else 200)))
        graph.draw(canvas, self.graph, story, self.line, place)
        if place == len(story.changes):
            self._draw_parts(column, "The whole game", self.whole_game)
            place = story.costliest if story.costliest is not None else place
        else:
            self._draw_parts(column, f"Move {place + 1}", wording.parts_of_move(story, place))
        if self._mistake(place):
            self._draw_mistake(column, story, place)

    def _draw_parts(self, column: widgets.Column, title: str, parts: list[str]) -> None:
        canvas = column.canvas
        column.heading(title)
        for told, (name, colour, always_listed) in zip(parts, graph.PARTS, strict=True):
            if always_listed or told != wording.UNCHANGED:
                row = column.take(18 if canvas.compact else 24)
                canvas.fill(FRect(row.left, row.centery - 2, 16, 4), colour)
                canvas.text(name, (row.left + 26, row.centery))
                canvas.caps(told, row.midright, 12, colour, "midright")

    def _draw_mistake(self, column: widgets.Column, story: Debrief, place: int) -> None:
        canvas, best, state = column.canvas, story.best_moves[place], self.history[place].state
        assert best
        better = self.view.words.name_move(state, best)
        text = f"Better on move {place + 1}: {better}."
        column.take(2 if canvas.compact else 8)
        box = column.note(text, theme.RISK)
        self.buttons.add("mistake", box, partial(self.go_to, place))
