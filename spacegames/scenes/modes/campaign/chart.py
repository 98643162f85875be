"""Lays out and draws a campaign's chart. Each chapter is a ring, with a mark for each mission."""

from itertools import pairwise
from typing import NamedTuple

from pygame import FRect, Vector2

from spacegames.games import GAMES
from spacegames.scenes.boards.views import VIEWS
from spacegames.session import campaign
from spacegames.session.campaign import Entry
from spacegames.ui import theme
from spacegames.ui.box import REST, Box
from spacegames.ui.canvas import Canvas
from spacegames.view.board.light import chapter_light

CLOUDS = ((0.05, 0.1, 0.6, "#14285a"), (0.7, 0.95, 0.6, "#241648"))
# The chart's own size. It is stretched to its area, and its circles are scaled to stay round.
SIZE = Vector2(896, 604)
FIRST_RING, RING_PITCH, RING_ROWS, RADIUS = 136, 125, (176, 440), 97
LAYOUT_START = Vector2(64, 496)
# The degrees of a ring that its missions stand on, and the degrees between points of its line.
SWEEP, ARC_STEP = 220, 6
MOST_ON_A_RING, RINGS_IN_VIEW = 8, 6
# At a scale of 1: the radius of a mission's mark, and the sizes of the pictures.
WON, OPEN, LOCKED, CHOSEN = 19, 21, 15, 29
EMBLEM_SIZE, START_SIZE, GOAL_SIZE = 88, 58, 80
# A ring's picture is this far above its centre, and its name this far below.
EMBLEM_RISE, NAME_DROP = Vector2(0, 32), 19
SYSTEMS_SIGN = ("Learn ship systems", "Open from the start")
# The length of the point that joins the chosen mission to its tag.
TAG_POINT = 8
# The side of a tag that faces its mission, and the direction from the mission to the tag.
TAG_SIDES = {
    "midright": Vector2(-1, 0),
    "midleft": Vector2(1, 0),
    "midbottom": Vector2(0, -1),
    "midtop": Vector2(0, 1),
}


class Stop(NamedTuple):
    """A mission's place on the chart."""

    entry: Entry
    at: Vector2
    # The line that leads here from the stop before.
    way: list[Vector2]


class Ring(NamedTuple):
    centre: Vector2
    stops: list[Stop]


class Tag(NamedTuple):
    box: Box
    # The direction from its mission.
    way: Vector2
    label: str


class Chart(NamedTuple):
    scale: float
    rings: list[Ring]
    start: Vector2
    goal: Vector2

    @property
    def stops(self) -> list[Stop]:
        return [stop for ring in self.rings for stop in ring.stops]


def in_rings(entries: list[Entry]) -> list[list[Entry]]:
    """Group the missions into rings. A long chapter takes more than one ring."""
    return [
        chapter[first : first + MOST_ON_A_RING]
        for chapter in campaign.by_chapter(entries)
        for first in range(0, len(chapter), MOST_ON_A_RING)
    ]


def in_view(rings: list[list[Entry]], chosen: Entry) -> list[list[Entry]]:
    """Return as many rings as the chart has room for, around the chosen mission."""
    middle = next(number for number, ring in enumerate(rings) if chosen in ring)
    first = max(0, min(middle - RINGS_IN_VIEW // 2, len(rings) - RINGS_IN_VIEW))
    return rings[first : first + RINGS_IN_VIEW]


def lay_out(area: FRect, groups: list[list[Entry]]) -> Chart:
    stretch = Vector2(area.size).elementwise() / SIZE
    scale = min(stretch.x * 1.1, stretch.y)

    def placed(point: Vector2) -> Vector2:
        return area.topleft + point.elementwise() * stretch

    rings, last = [], placed(LAYOUT_START)
    for number, group in enumerate(groups):
        centre = placed(Vector2(FIRST_RING + RING_PITCH * number, RING_ROWS[number % 2]))
        arcs = _arcs(centre, RADIUS * scale, len(group), upper=number % 2 == 0)
        ways = [_link(last, arcs[0][0]), *arcs[1:]]
        stops = [Stop(entry, way[-1], way) for entry, way in zip(group, ways, strict=True)]
        rings.append(Ring(centre, stops))
        last = stops[-1].at
    # The last ring goes round the goal.
    return Chart(scale, rings, placed(LAYOUT_START), rings[-1].centre - EMBLEM_RISE * scale)


def _arcs(centre: Vector2, radius: float, count: int, upper: bool) -> list[list[Vector2]]:
    """Return the arc that ends at each stop, from left to right. The first is only a point."""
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


def tint_of(entry: Entry) -> str:
    return chapter_light(entry.chapter).tint


def emblem_of(entry: Entry) -> str:
    if entry.chapter > campaign.FINALE:
        return VIEWS[entry.map.game].goal_sprite
    return f"chapter_{entry.map.game}_{entry.chapter}"


def draw(canvas: Canvas, chart: Chart, game: str, finished: bool) -> None:
    """Draw the chart. `finished` is whether the finale's mission has been won."""
    _draw_ground(canvas, chart)
    # No open line leads out of a locked mission.
    for before, stop in pairwise([chart.stops[0], *chart.stops]):
        _draw_way(canvas, stop.way, stop.entry, before.entry.is_open and stop.entry.is_open)
    last, above_goal = chart.rings[-2].stops[-1], _names_of_ends(chart)[1] - Vector2(0, 14)
    _draw_way(canvas, _link(last.at, above_goal), last.entry, is_open=False)
    for ring in chart.rings[:-1]:
        at = ring.centre - EMBLEM_RISE * chart.scale
        canvas.sprite(emblem_of(ring.stops[0].entry), at, EMBLEM_SIZE * chart.scale)
    _draw_ends(canvas, chart, game, finished)
    for ring in chart.rings:
        _draw_chapter(canvas, ring, chart.scale)
    for stop in chart.stops:
        _draw_stop(canvas, stop, chart.scale)


def _draw_ground(canvas: Canvas, chart: Chart) -> None:
    """Draw the nebula with a cloud around each ring, and each ring's disc."""
    (width, height), radius = canvas.rect.size, RADIUS * chart.scale
    discs = [(ring.centre, tint_of(ring.stops[0].entry)) for ring in chart.rings]
    clouds = [
        (x / width, y / height, radius * 4 / width, theme.mixed(theme.VOID, tint, 0.45))
        for (x, y), tint in discs
    ]
    canvas.nebula((*CLOUDS, *clouds))
    for centre, tint in discs:
        canvas.circle(centre, radius, theme.mixed(theme.VOID, tint, 0.2))
        canvas.glow(centre, radius * 2.6, theme.VOID)


def _draw_way(canvas: Canvas, points: list[Vector2], to: Entry, is_open: bool) -> None:
    """Draw the line to a mission: solid if it is won, dashed if it is open, or else dotted."""
    tint = tint_of(to)
    for start, end in pairwise(points):
        if to.medal:
            canvas.line(start, end, tint, 3)
        elif is_open:
            canvas.line(start, start.lerp(end, 0.55), tint, 2)
        else:
            canvas.circle(start, 1.2, theme.mixed(theme.VOID, tint, 0.65))


def _draw_ends(canvas: Canvas, chart: Chart, game: str, finished: bool) -> None:
    view = VIEWS[game]
    goal = view.finished_goal_sprite if finished else view.goal_sprite
    pictures = ((f"start_{game}", chart.start, START_SIZE), (goal, chart.goal, GOAL_SIZE))
    for sprite, at, size in pictures:
        canvas.glow(at, size * chart.scale * 2.4, theme.YOU, 0.35)
        canvas.sprite(sprite, at, size * chart.scale)
    for name, at in zip(GAMES[game].words.chart_ends, _names_of_ends(chart), strict=True):
        canvas.caps(name, at, 10, theme.TEXT, "center")


def _names_of_ends(chart: Chart) -> tuple[Vector2, Vector2]:
    """Return the places for the start's name, below it, and for the goal's, above it."""
    below, above = (Vector2(0, size * chart.scale / 2 + 12) for size in (START_SIZE, GOAL_SIZE))
    return chart.start + below, chart.goal - above


def _draw_chapter(canvas: Canvas, ring: Ring, scale: float) -> None:
    entries = [stop.entry for stop in ring.stops]
    words, tint = entries[0].map.chapter.split(), tint_of(entries[0])
    height, half = 10 if canvas.compact else 14, len(words) // 2
    at = ring.centre + Vector2(0, NAME_DROP * scale)
    for line in (words[:half], words[half:]):
        canvas.caps(" ".join(line), at, height, tint, "center")
        at.y += height * 1.4
    if not canvas.compact:
        canvas.caps(f"{campaign.won(entries)} of {len(entries)}", at, 10, theme.DIM, "center")
    if sign := _sign_of(canvas, ring, scale):
        lines = sign.plate(theme.VOID, tint, cut=6).pad(0, 3).each_row(SYSTEMS_SIGN)
        for words_of_sign, row in lines:
            row.text(words_of_sign, tint, "center")


def _sign_of(canvas: Canvas, ring: Ring, scale: float) -> Box | None:
    """Return the place for the sign on a chapter that is open out of turn, in its ring's gap."""
    first = ring.stops[0]
    if not (campaign.story([first.entry]) and first.entry.map.equipment and first.entry.is_open):
        return None
    outward = (RADIUS * scale + 16) * (1 if first.at.y > ring.centre.y else -1)
    width = max(map(canvas.text_width, SYSTEMS_SIGN)) + 16
    return Box(canvas).part(width, 42).move_to(center=ring.centre + Vector2(0, outward))


def _draw_stop(canvas: Canvas, stop: Stop, scale: float) -> None:
    entry, at, tint = stop.entry, stop.at, tint_of(stop.entry)
    if entry.medal:
        draw_medal(canvas, at, WON * scale, entry)
        if not canvas.compact:
            tag = FRect(0, 0, 24, 16).move_to(midtop=at + Vector2(0, WON * scale - 4))
            canvas.plate(tag, theme.VOID, theme.mixed(theme.VOID, tint, 0.6), cut=3)
            canvas.caps(str(entry.number), tag.center, 10, anchor="center")
    elif entry.is_open:
        canvas.glow(at, OPEN * scale * 4.5, tint, 0.6)
        canvas.circle(at, OPEN * scale, tint)
        canvas.circle(at, OPEN * scale - 1.5, theme.VOID)
        canvas.circle(at, OPEN * scale - 3, theme.mixed(theme.WHITE, tint, 0.4))
        canvas.caps(str(entry.number), at, 10 if canvas.compact else 14, theme.VOID, "center")
    else:
        canvas.circle(at, LOCKED * scale + 1, theme.mixed(theme.PANEL, tint, 0.4))
        canvas.circle(at, LOCKED * scale, theme.PANEL)
        canvas.sprite("lock", at, LOCKED * scale * 1.2, tint=theme.mixed(theme.PANEL, tint, 0.75))


def draw_medal(canvas: Canvas, at: Vector2, radius: float, entry: Entry) -> None:
    canvas.circle(at, radius, tint_of(entry))
    canvas.circle(at, radius - 2, theme.VOID)
    canvas.sprite(f"medal_{entry.medal}", at, radius * 1.45)
    if entry.crate:
        canvas.sprite("crate", at + Vector2(radius, -radius) * 0.8, radius)


def draw_chosen(area: Box, chart: Chart, entry: Entry) -> None:
    """Draw the ship on the chosen mission, and a tag with its name that points at it."""
    canvas, radius = area.canvas, CHOSEN * chart.scale
    stop = next(stop for stop in chart.stops if stop.entry == entry)
    canvas.glow(stop.at, radius * 4, theme.YOU, 0.5)
    canvas.circle(stop.at, radius, theme.YOU)
    canvas.circle(stop.at, radius - 3, theme.VOID)
    canvas.sprite(entry.map.kind.player.sprite if entry.is_open else "lock", stop.at, radius * 1.5)
    if not (placed := place_tag(area, chart, stop)):
        return
    tag, way, label = placed
    tip = stop.at + way * radius
    corners = [tip + (way + way.rotate(turn)) * (TAG_POINT + 1) for turn in (90, -90)]
    canvas.polygon([tip, *corners], theme.YOU)
    tag.plate(theme.YOU, cut=4).caps(label, (12, 10), theme.VOID, "center")


def place_tag(area: Box, chart: Chart, stop: Stop) -> Tag | None:
    """Return the tag beside a stop that hides least, or None if there is no clear place."""
    entry, reach, size = stop.entry, CHOSEN * chart.scale + TAG_POINT, 2 * chart.scale
    named = f"{entry.number} · {entry.map.name if entry.is_open else 'Locked'}"
    tags = []
    for label in (named, f"Mission {entry.number}", str(entry.number)):
        box = area.part(area.canvas.caps_width(label, area.pick((12, 10))) + 14, (26, 18))
        for side, way in TAG_SIDES.items():
            beside, slack = box.move_to(**{side: stop.at + way * reach}), max(0, box.width / 2 - 12)
            slides = [(0, 0), (-slack, 0), (slack, 0)] if way.y else [(0, 0), (0, -4), (0, 4)]
            tags += [Tag(beside.shift(*slide), way, label) for slide in slides]
    room, mark = area.inflate(0, 2 * TAG_POINT), area.part(WON * size, WON * size)
    marks = [mark.move_to(center=other.at) for other in chart.stops if other != stop]
    taken = _places_of_words(area, chart) + [mark.scale_by(0.5) for mark in marks]

    def cost(tag: Tag) -> tuple[bool, float]:
        hidden = sum(part.w * part.h for part in map(tag.box.clip, marks))
        return tag.label.isdigit(), hidden

    clear = [tag for tag in tags if room.contains(tag.box) and tag.box.collidelist(taken) < 0]
    # Of equals the first is taken, which has the fullest label.
    return min(clear, key=cost, default=None)


def _places_of_words(area: Box, chart: Chart) -> list[Box]:
    """Return boxes around the names of the chart's ends and chapters, and around its sign."""
    places = [area.part(70, 16).move_to(center=at) for at in _names_of_ends(chart)]
    for ring in chart.rings:
        top = ring.centre + Vector2(0, NAME_DROP * chart.scale - 9)
        places.append(area.part((110, 76), (56, 30)).move_to(midtop=top))
        places += filter(None, [_sign_of(area.canvas, ring, chart.scale)])
    return places


def draw_medal_key(row: Box) -> None:
    """Draw each medal with what it means, at the right of the row."""
    for medal, meaning in ((3, "At par, no hint"), (2, "At par"), (1, "Won")):
        row, icon = row.text(meaning, theme.DIM, "midright").cols(REST, 26, gap=12)
        icon.sprite(f"medal_{medal}", 18)
