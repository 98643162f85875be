"""Draws a chart: its rings, the way through them, and a mark for each mission."""

from itertools import pairwise

from pygame import FRect, Vector2

from spacegames.games import GAMES
from spacegames.scenes.campaign.layout import RADIUS, Chart, Ring, Stop
from spacegames.scenes.play.light import CHAPTER_LIGHTS, chapter_light
from spacegames.scenes.play.view import view_class
from spacegames.session import campaign
from spacegames.session.campaign import Entry
from spacegames.ui import theme
from spacegames.ui.canvas import Canvas

# At a scale of 1: the radius of a mission's mark, and the sizes of the pictures.
WON, OPEN, LOCKED, CHOSEN = 20, 23, 15, 31
EMBLEM, START, GOAL = 104, 58, 100


def emblem_of(entry: Entry) -> str:
    return f"chapter_{entry.map.game}_{entry.chapter % len(CHAPTER_LIGHTS)}"


def draw(canvas: Canvas, chart: Chart, game: str, finished: bool) -> None:
    """`finished` is whether the last mission has been won."""
    for ring in chart.rings:
        _draw_ground(canvas, ring, chart.scale)
    for stop in chart.stops:
        _draw_way(canvas, stop.way, stop.entry, stop.entry.is_open)
    last = chart.stops[-1].entry
    _draw_way(canvas, chart.last_way, last, last.medal > 0)
    _draw_ends(canvas, chart, game, finished)
    for ring in chart.rings:
        _draw_chapter(canvas, ring, chart.scale)
    for stop in chart.stops:
        _draw_stop(canvas, stop, chart.scale)


def _draw_ground(canvas: Canvas, ring: Ring, scale: float) -> None:
    tint, radius = chapter_light(ring.stops[0].entry.chapter).tint, RADIUS * scale
    canvas.glow(ring.centre, radius * 4, tint, 0.3)
    canvas.circle(ring.centre, radius, theme.mixed(theme.VOID, tint, 0.2))
    canvas.glow(ring.centre, radius * 2.6, theme.VOID)


def _draw_way(canvas: Canvas, points: list[Vector2], to: Entry, is_open: bool) -> None:
    """Whole where it has been flown, dashed where it is open, and dotted beyond."""
    tint = chapter_light(to.chapter).tint
    for start, end in pairwise(points):
        if to.medal:
            canvas.line(start, end, tint, 3)
        elif is_open:
            canvas.line(start, start.lerp(end, 0.55), tint, 2)
        else:
            canvas.circle(start, 1.2, theme.mixed(theme.VOID, tint, 0.65))


def _draw_ends(canvas: Canvas, chart: Chart, game: str, finished: bool) -> None:
    view = view_class(game)
    goal = view.finished_goal_sprite if finished else view.goal_sprite
    pictures = ((f"start_{game}", chart.start, START), (goal, chart.goal, GOAL))
    for (sprite, at, size), name in zip(pictures, GAMES[game].words.chart_ends, strict=True):
        canvas.glow(at, size * chart.scale * 2.4, theme.YOU, 0.35)
        canvas.sprite(sprite, at, size * chart.scale)
        canvas.caps(name, at + Vector2(0, size * chart.scale / 2 + 12), 10, theme.TEXT, "center")


def _draw_chapter(canvas: Canvas, ring: Ring, scale: float) -> None:
    entries = [stop.entry for stop in ring.stops]
    words, tint = entries[0].map.chapter.split(), chapter_light(entries[0].chapter).tint
    canvas.sprite(emblem_of(entries[0]), ring.centre - Vector2(0, 30 * scale), EMBLEM * scale)
    height, half = 10 if canvas.compact else 14, len(words) // 2
    at = ring.centre + Vector2(0, 28 * scale)
    for line in (words[:half], words[half:]):
        canvas.caps(" ".join(line), at, height, tint, "center")
        at.y += height * 1.4
    if not canvas.compact:
        canvas.caps(f"{campaign.won(entries)} of {len(entries)}", at, 10, theme.DIM, "center")


def _draw_stop(canvas: Canvas, stop: Stop, scale: float) -> None:
    entry, at, tint = stop.entry, stop.at, chapter_light(stop.entry.chapter).tint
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
    canvas.circle(at, radius, chapter_light(entry.chapter).tint)
    canvas.circle(at, radius - 2, theme.VOID)
    canvas.sprite(f"medal_{entry.medal}", at, radius * 1.45)
    if entry.crate:
        canvas.sprite("crate", at + Vector2(radius, -radius) * 0.8, radius)


def draw_chosen(canvas: Canvas, chart: Chart, entry: Entry, area: FRect) -> None:
    """The ship stands on it. Its name is above its ring, where it hides no other mission."""
    ring, stop = next(
        (one, stop) for one in chart.rings for stop in one.stops if stop.entry == entry
    )
    radius = CHOSEN * chart.scale
    canvas.glow(stop.at, radius * 4, theme.YOU, 0.5)
    canvas.circle(stop.at, radius, theme.YOU)
    canvas.circle(stop.at, radius - 3, theme.VOID)
    canvas.sprite(entry.map.kind.player.sprite if entry.is_open else "lock", stop.at, radius * 1.5)
    if canvas.compact:
        return
    label = f"{entry.number} · {entry.map.name if entry.is_open else 'Locked'}"
    top = min(ring.centre.y - RADIUS * chart.scale, *(one.at.y - radius for one in ring.stops))
    tip = Vector2(stop.at.x, top - 3)
    tag = FRect(0, 0, canvas.caps_width(label, 12) + 24, 26).move_to(midbottom=tip - Vector2(0, 7))
    tag.clamp_ip(area.inflate(-16, 60))
    canvas.polygon([tip, tip + Vector2(-7, -8), tip + Vector2(7, -8)], theme.YOU)
    canvas.plate(tag, theme.YOU, cut=6)
    canvas.caps(label, tag.center, 12, theme.VOID, "center")
