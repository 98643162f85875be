"""The debrief: a finished game with a graph of its chance of winning."""

from functools import partial
from itertools import pairwise
from operator import attrgetter
from typing import Any, NamedTuple

from pygame import FRect, Vector2

from spacegames.analysis.budget import TooBig
from spacegames.analysis.debrief import NOTICEABLE, Debrief, debrief
from spacegames.analysis.jobs import Job
from spacegames.engine.engine import Engine
from spacegames.scenes.modes.replay import SteppingScene
from spacegames.shell.app import App
from spacegames.shell.screen import Key
from spacegames.ui import theme
from spacegames.ui.box import REST, Box
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command
from spacegames.ui.inputs import Click, Input
from spacegames.view.board import marks
from spacegames.view.hud.panel import Hud
from spacegames.wording import debrief as wording
from spacegames.wording.words import percent

# In the order of `Change`: its name, its colour, and whether it is listed even when it is zero.
PARTS = (
    ("Your choice", theme.RISK, True),
    ("Wormhole", theme.WORMHOLE, False),
    ("Luck", theme.YOU, True),
    ("Cheat", theme.DIM, False),
)
# A longer game than this is drawn in as many stretches, for the graph has no more room.
MOST_STRETCHES = 150


class Corner(NamedTuple):
    """A point of the line, and the colour of the part that leads to it."""

    place: float
    chance: float
    colour: str


def outline(story: Debrief) -> Job[list[Corner]]:
    """Work out the line. Of a stretch of many moves, keep the lowest, highest and last points."""
    corners, steps = [Corner(0, story.chances[0], "")], len(story.changes)
    length = steps // (MOST_STRETCHES + 1) + 1
    for first in range(0, steps, length):
        places = range(first, min(steps, first + length))
        stretch = [corner for place in places for corner in _corners_of(story, place)]
        if length > 1:
            by_chance = sorted(stretch, key=attrgetter("chance"))
            stretch = sorted({by_chance[0], by_chance[-1], stretch[-1]})
        corners += stretch
        yield
    return corners


def _corners_of(story: Debrief, place: int) -> list[Corner]:
    sizes = zip(story.changes[place], PARTS, strict=True)
    parts = [(size, colour) for size, (_, colour, _) in sizes if abs(size) > 1e-4]
    chance, corners = story.chances[place], []
    for number, (size, colour) in enumerate(parts or [(0, theme.YOU)], 1):
        chance += size
        corners.append(Corner(place + number / max(1, len(parts)), chance, colour))
    return corners


def plot_area(box: FRect) -> FRect:
    return FRect(box.left + 50, box.top + 12, box.width - 62, box.height - 24)


def draw_graph(box: Box, story: Debrief, line: list[Corner], chosen: int) -> None:
    canvas = box.plate(theme.VOID, theme.LINE).canvas
    plot, steps = plot_area(box), len(story.changes)
    floor = min(0.8, max(0, min(corner.chance for corner in line)) // 0.2 * 0.2)

    def point(place: float, chance: float) -> Vector2:
        height = min(1, max(0, (chance - floor) / (1 - floor)))
        return Vector2(plot.left + plot.width * place / steps, plot.bottom - plot.height * height)

    corners = [(point(place, chance), colour) for place, chance, colour in line]
    under = [point(0, 0), *(corner for corner, _ in corners), point(steps, 0)]
    canvas.polygon(under, theme.mixed(theme.VOID, theme.YOU, 0.14))
    for level in (floor, (floor + 1) / 2, 1):
        y = point(0, level).y
        canvas.fill(FRect(plot.left, y, plot.width, 1), theme.LINE)
        canvas.caps(f"{level:.0%}", (plot.left - 7, y), 10, theme.DIM, "midright")
    here = point(chosen, story.chances[chosen])
    canvas.fill(FRect(here.x, plot.top, 1, plot.height), theme.DIM)
    for (start, _), (end, colour) in pairwise(corners):
        canvas.line(start, end, colour, 3)
    if story.costliest is not None:
        canvas.circle(point(story.costliest, story.chances[story.costliest]), 7, theme.RISK, 2)
    canvas.circle(here, 4.5, theme.TEXT)


class DebriefScene(SteppingScene):
    """A finished game beside its graph. It opens on the last position."""

    def __init__(self, app: App, played: Engine[Any]) -> None:
        super().__init__(app, played)
        self.story: Debrief | None = None
        self.sentence = "Working out the odds of every move..."
        self.graph = FRect()
        self.line: list[Corner] = []
        self.whole_game: list[str] = []
        self.view.engine.history = list(self.history)
        self.view.load()
        self.jobs["debrief"] = self._work_out(played)

    def _work_out(self, played: Engine[Any]) -> Job[None]:
        try:
            story = yield from debrief(self.view.game.model, played)
            self.line = yield from outline(story)
            self.whole_game = wording.parts_of_game(story)
            self.story, self.sentence = story, wording.summary(played, story)
        except TooBig as limit:
            self.sentence = str(limit)

    def handle(self, event: Input) -> None:
        if self.story and isinstance(event, Click) and self.graph.collidepoint(event.at):
            plot = plot_area(self.graph)
            self.go_to(round((event.at.x - plot.left) / plot.width * self.last))
        else:
            super().handle(event)

    def keys(self) -> list[Key]:
        earlier, later, first, last = self.step_keys(self.go_to)
        if self.story and self.story.costliest is not None:
            first = Key(Command.UP, partial(self.go_to, self.story.costliest), "Worst move")
        return [earlier, later, first, last, Key(Command.BACK, self.close, "Close")]

    def _is_mistake(self, place: int) -> bool:
        changes = self.story.changes if self.story else []
        return place < len(changes) and changes[place].choice < -NOTICEABLE

    def draw(self, canvas: Canvas) -> None:
        view = self.view
        view.draw_board(canvas)
        with canvas.clipped(view.board.in_view):
            self._draw_marks(canvas)
        setting = f"Debrief · {self.position}/{self.last}"
        hud = Hud(view.engine.map.title, setting, self.key_hints(), self.buttons)
        view.draw_hud(canvas, hud._replace(debrief=self._draw_body))

    def _draw_marks(self, canvas: Canvas) -> None:
        """Mark the move that was made from here, and the better one if there was one."""
        view, place, made = self.view, self.position, self.next_move
        if self.story and made and view.animation.settled:
            marks.draw_cursor(canvas, view.board, view.selection.target(made))
            if self._is_mistake(place) and (best := self.story.best_moves[place]):
                marks.draw_hint(canvas, view.board, view.selection.target(best))

    def _draw_body(self, column: Box) -> None:
        story, place = self.story, self.position
        if column.compact:
            # There is no room for the log as well.
            column = column.take(column.height)
        column.take((12, 2))
        column.paragraph(self.sentence, (16, 14))
        if story is None:
            return
        if not column.compact:
            column.heading("Chance of winning", percent(story.chances[place]), theme.GOAL)
        column.take(4)
        self.graph = graph = column.take(min(170, column.height - column.pick((200, 134))))
        draw_graph(graph, story, self.line, place)
        if place == len(story.changes):
            self._draw_parts(column, "The whole game", self.whole_game)
            place = story.costliest if story.costliest is not None else place
        else:
            self._draw_parts(column, f"Move {place + 1}", wording.parts_of_move(story, place))
        if self._is_mistake(place) and (best := story.best_moves[place]):
            better = self.view.words.name_move(self.history[place].state, best)
            column.take((8, 2))
            box = column.note(f"Better on move {place + 1}: {better}.", theme.RISK)
            self.buttons.add("mistake", box, partial(self.go_to, place))

    def _draw_parts(self, column: Box, title: str, parts: list[str]) -> None:
        column.heading(title)
        for told, (name, colour, always_listed) in zip(parts, PARTS, strict=True):
            if always_listed or told != wording.UNCHANGED:
                swatch, words = column.take((24, 18)).cols(16, REST, gap=10)
                swatch.part(REST, 4).fill(colour)
                words.text(name)
                words.caps(told, 12, colour, "midright")
