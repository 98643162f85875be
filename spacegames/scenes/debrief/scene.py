"""The debrief: a replay with a graph. Choosing a point on the graph shows that turn's board."""

from functools import partial
from typing import Any

from pygame import FRect

from spacegames.analysis.debrief import NOTICEABLE, Change, Debrief, debrief
from spacegames.analysis.jobs import Job
from spacegames.analysis.positions import TooBig
from spacegames.engine.actions import is_cheat
from spacegames.engine.history import Engine
from spacegames.scenes.app import App
from spacegames.scenes.debrief import graph
from spacegames.scenes.play import marks
from spacegames.scenes.replay import ReplayScene
from spacegames.ui import theme, widgets
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command
from spacegames.ui.inputs import Click, Input
from spacegames.wording.debrief import points, summary
from spacegames.wording.words import percent


class DebriefScene(ReplayScene):
    subtitle = "Debrief"

    def __init__(self, app: App, played: Engine[Any]) -> None:
        super().__init__(app, played)
        self.story: Debrief | None = None
        self.sentence = "Working out the odds of every move..."
        self.graph = FRect()
        self.line: list[graph.Corner] = []
        self.view.engine.history = list(self.history)
        self.view.load(self.view.engine)
        self.jobs["debrief"] = self._work_out(played)

    def _work_out(self, played: Engine[Any]) -> Job[None]:
        try:
            story = yield from debrief(self.view.game.model, played)
            self.line = yield from graph.outline(story)
            self.story, self.sentence = story, summary(played, story)
        except TooBig as limit:
            self.sentence = str(limit)

    def handle(self, event: Input) -> None:
        if self.story and isinstance(event, Click) and self.graph.collidepoint(event.at):
            self.go_to(graph.place_at(self.graph, self.story, event.at.x))
        else:
            super().handle(event)

    def targets(self) -> dict[Command | None, tuple[str, int]]:
        found = super().targets()
        if self.story and self.story.costliest is not None:
            found[Command.UP] = "Costliest", self.story.costliest
        return found

    def _mistake(self, place: int) -> bool:
        changes = self.story.changes if self.story else []
        return place < len(changes) and changes[place].choice < -NOTICEABLE

    def draw_marks(self, canvas: Canvas) -> None:
        """The move that was made from here, and the better one if there was one."""
        view, place = self.view, self.position
        made = self.history[place + 1].action if place + 1 < len(self.history) else None
        if self.story and made and view.animation.settled and not is_cheat(made):
            marks.draw_cursor(canvas, view.board, view.target(made))
            if self._mistake(place) and (best := self.story.best_moves[place]):
                marks.draw_hint(canvas, view.board, view.target(best))

    def draw_body(self, column: widgets.Column) -> None:
        canvas, story, place = column.canvas, self.story, self.position
        small = canvas.compact
        column.take(2 if small else 12)
        column.paragraph(self.sentence, 14 if small else 16)
        if story is None:
            self.view.log.draw(column)
            return
        if not small:
            column.heading("Chance of winning", percent(story.chances[place]), theme.GOAL)
        column.take(4)
        self.graph = column.take(min(170, column.rest.height - (134 if small else 200)))
        graph.draw(canvas, self.graph, story, self.line, place)
        if place == len(story.changes):
            self._draw_change(column, "The whole game", story.total)
            place = story.costliest if story.costliest is not None else place
        else:
            self._draw_change(column, f"Move {place + 1}", story.changes[place])
        if self._mistake(place):
            self._draw_mistake(column, story, place)
        if not small:
            self.view.log.draw(column)

    def _draw_change(self, column: widgets.Column, title: str, change: Change) -> None:
        canvas = column.canvas
        column.heading(title, "% points")
        for size, (name, colour, always_listed) in zip(change, graph.PARTS, strict=True):
            if size or always_listed:
                row = column.take(18 if canvas.compact else 24)
                canvas.fill(FRect(row.left, row.centery - 2, 16, 4), colour)
                canvas.text(name, (row.left + 26, row.centery))
                figure = f"{size * 100:+.1f}" if abs(size) >= 0.0005 else "0.0"
                canvas.caps(figure, row.midright, 12, colour, "midright")

    def _draw_mistake(self, column: widgets.Column, story: Debrief, place: int) -> None:
        canvas, best, state = column.canvas, story.best_moves[place], self.history[place].state
        assert best
        which = "Costliest: move" if place == story.costliest else "Move"
        better = self.view.words.name_move(state, best)
        text = f"{which} {place + 1}, {points(story.changes[place].choice)}. Better: {better}."
        column.take(2 if canvas.compact else 8)
        box = column.note(text, theme.RISK)
        self.buttons.add("mistake", box, partial(self.go_to, place))
