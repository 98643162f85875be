"""Where everything stands on a chart. Each chapter is a ring, and the way runs over and under."""

from itertools import pairwise
from typing import NamedTuple

from pygame import FRect, Vector2

from spacegames.session.campaign import Entry, by_chapter

# The chart's own size. It is stretched to its area, and its circles are scaled to stay round.
SIZE = Vector2(896, 604)
FIRST_RING, RING_PITCH, RING_ROWS, RADIUS = 150, 149, (176, 440), 106
START, GOAL = Vector2(74, 496), Vector2(810, 520)
# The degrees of a ring that its missions stand on, and the degrees between points of its line.
SWEEP, ARC_STEP = 220, 6
MOST_ON_A_RING, RINGS_IN_VIEW = 8, 5


class Stop(NamedTuple):
    entry: Entry
    at: Vector2
    # The line that leads here from the stop before.
    way: list[Vector2]


class Ring(NamedTuple):
    centre: Vector2
    stops: list[Stop]


class Chart(NamedTuple):
    scale: float
    rings: list[Ring]
    start: Vector2
    goal: Vector2
    # From the last stop to the goal.
    last_way: list[Vector2]

    @property
    def stops(self) -> list[Stop]:
        return [stop for ring in self.rings for stop in ring.stops]


def in_rings(campaign: list[Entry]) -> list[list[Entry]]:
    """A long chapter takes more than one."""
    return [
        chapter[first : first + MOST_ON_A_RING]
        for chapter in by_chapter(campaign)
        for first in range(0, len(chapter), MOST_ON_A_RING)
    ]


def in_view(rings: list[list[Entry]], chosen: Entry) -> list[list[Entry]]:
    """A chart with more rings than it has room for scrolls to the chosen mission."""
    middle = next(number for number, ring in enumerate(rings) if chosen in ring)
    first = max(0, min(middle - RINGS_IN_VIEW // 2, len(rings) - RINGS_IN_VIEW))
    return rings[first : first + RINGS_IN_VIEW]


def lay_out(area: FRect, groups: list[list[Entry]]) -> Chart:
    stretch = Vector2(area.size).elementwise() / SIZE
    scale = min(stretch.x * 1.1, stretch.y)

    def placed(point: Vector2) -> Vector2:
        return area.topleft + point.elementwise() * stretch

    rings, last = [], placed(START)
    for number, group in enumerate(groups):
        centre = placed(Vector2(FIRST_RING + RING_PITCH * number, RING_ROWS[number % 2]))
        arcs = _arcs(centre, RADIUS * scale, len(group), upper=number % 2 == 0)
        ways = [_link(last, arcs[0][0]), *arcs[1:]]
        stops = [Stop(entry, way[-1], way) for entry, way in zip(group, ways, strict=True)]
        rings.append(Ring(centre, stops))
        last = stops[-1].at
    return Chart(scale, rings, placed(START), placed(GOAL), _link(last, placed(GOAL)))


def _arcs(centre: Vector2, radius: float, count: int, upper: bool) -> list[list[Vector2]]:
    """From left to right, the arc that ends at each stop. The first is only a point."""
    turned = [SWEEP * number / max(1, count - 1) for number in range(count)]
    first, way = Vector2(-radius, 0), 1 if upper else -1
    return [
        [
            centre + first.rotate(way * (degrees - (SWEEP - 180) / 2))
            for degrees in (*range(round(start), round(end), ARC_STEP), end)
        ]
        for start, end in pairwise([0, *turned])
    ]


def _link(start: Vector2, end: Vector2) -> list[Vector2]:
    return [start.lerp(end, step / 16) for step in range(17)]
