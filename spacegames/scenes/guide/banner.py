"""The head of a page: its name, rule, tags and portrait."""

from pygame import FRect, Vector2
from pygame.typing import Point

from spacegames.engine.pieces import Tone
from spacegames.scenes.pieces import draw_icon
from spacegames.ui import theme, widgets
from spacegames.ui.canvas import Canvas
from spacegames.wording.guide.pages import KIT, Page, Tag

TAG_ICONS = {Tone.FATAL: "warning", Tone.RISK: "warning", Tone.GOAL: "tick"}
DIAL_TICKS = 48


def draw_picture(canvas: Canvas, page: Page, centre: Point, size: float) -> None:
    if page.piece:
        draw_icon(canvas, page.piece, centre, size)
    elif page.group == KIT:
        canvas.sprite(page.sprite, centre, size * 0.85, tint=theme.TONES[page.tone])
    else:
        canvas.sprite(page.sprite, centre, size)


def draw(canvas: Canvas, rect: FRect, page: Page) -> None:
    small, colour = canvas.compact, theme.TONES[page.tone]
    widgets.panel(canvas, rect, colour)
    # In a small window it sits high, so that the tags can run beneath it.
    portrait = Vector2(rect.topright) + ((-52, 40) if small else (-148, rect.height / 2))
    with canvas.clipped(rect.inflate(-2, -2)):
        _draw_dial(canvas, portrait, rect.height * (0.3 if small else 0.45), colour)
    draw_picture(canvas, page, portrait, rect.height * (0.48 if small else 0.76))

    inner = rect.inflate((-32, -12) if small else (-52, -24))
    inner.width -= 92 if small else 236
    column = widgets.Column(canvas, inner)
    widgets.title(canvas, page.name, column.take(30 if small else 50), 17 if small else 28)
    tags = column.take_foot(28 if small else 42)
    size = 14 if small else 19 if len(canvas.wrap(page.rule, inner.width, 19)) == 1 else 16
    top = column.rest.centery - canvas.paragraph_height(page.rule, inner.width, size) / 2
    canvas.paragraph(page.rule, (inner.left, top - (0 if small else 3)), inner.width, size)
    left = tags.left
    for tag in page.tags:
        left = _draw_tag(canvas, tag, (left, tags.centery)).right + 8


def _draw_dial(canvas: Canvas, centre: Vector2, radius: float, colour: str) -> None:
    canvas.glow(centre, radius * 4.4, colour, 0.4)
    canvas.circle(centre, radius, theme.mixed(theme.PANEL, colour, 0.55), 1)
    if canvas.compact:
        return
    canvas.circle(centre, radius * 1.74, theme.mixed(theme.PANEL, colour, 0.2), 1)
    for tick in range(DIAL_TICKS):
        way = Vector2(radius, 0).rotate(360 * tick / DIAL_TICKS)
        canvas.line(centre + way * 1.28, centre + way * 1.35, theme.mixed(theme.PANEL, colour, 0.4))


def _draw_tag(canvas: Canvas, tag: Tag, mid_left: Point) -> FRect:
    colour = theme.TONES[tag.tone]
    box = FRect(0, 0, canvas.caps_width(tag.text, 10) + 43, 25).move_to(midleft=mid_left)
    widgets.tinted(canvas, box, colour)
    canvas.sprite(TAG_ICONS.get(tag.tone, "arrow"), (box.left + 16, box.centery), 14, tint=colour)
    canvas.caps(tag.text, (box.left + 30, box.centery), 10, theme.mixed(colour, theme.TEXT, 0.3))
    return box
