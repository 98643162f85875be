"""The chance of winning, turn by turn. Each step is drawn in its parts, one after another."""

from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from pygame import FRect, Vector2

from spacegames.analysis.debrief import Debrief
from spacegames.analysis.jobs import Job
from spacegames.ui import theme
from spacegames.ui.canvas import Canvas

# In the order of `Change`: its name, its colour, and whether it is listed even when it is zero.
PARTS = (
    ("Choice", theme.RISK, True),
    ("Wormhole", theme.WORMHOLE, False),
    ("Dice", theme.YOU, True),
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
    """The line to draw. Of a stretch of many moves it keeps the lowest, highest and last points."""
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


def place_at(box: FRect, story: Debrief, x: float) -> int:
    """The position in the game that is nearest a point of the graph."""
    plot = plot_area(box)
    return round((x - plot.left) / plot.width * len(story.changes))


def draw(canvas: Canvas, box: FRect, story: Debrief, line: list[Corner], chosen: int) -> None:
    canvas.plate(box, theme.VOID, theme.LINE)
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
