"""The parts that every screen is made of."""

from collections.abc import Sequence

from pygame import FRect
from pygame.typing import Point

from spacegames.ui import theme
from spacegames.ui.box import Box
from spacegames.ui.canvas import Canvas

_ARROW_KEYS = {"RIGHT": 0, "UP": 90, "LEFT": 180, "DOWN": 270}
# The bars of the radio's emblem, in units high.
WAVE = (6, 14, 24, 10, 20, 8, 16)


def wave(canvas: Canvas, mid_left: Point, scale: float, colour: str) -> None:
    for number, tall in enumerate(WAVE):
        bar = FRect(0, 0, 3 * scale, tall * scale).move_to(midleft=mid_left)
        canvas.fill(bar.move(6 * scale * number, 0), colour)


def list_row(box: Box, focused: bool) -> Box:
    """Draw the ground of one row in a list. The focused one has a border."""
    if focused:
        return box.plate(theme.faded(theme.YOU, 0.14), theme.YOU, cut=7, weight=2)
    return box.plate(theme.faded(theme.RAISED, 0.55), cut=7)


def button(box: Box, label: str, focused: bool, note: str = "") -> None:
    """Draw a button. The focused one is filled, so that it differs by more than its colour."""
    fill, border = (theme.YOU, None) if focused else (theme.PANEL, theme.BORDER)
    ink, soft_ink = (theme.VOID, theme.RAISED) if focused else (theme.TEXT, theme.DIM)
    box.plate(fill, border, cut=min(12, box.height / 5))
    if not note:
        box.caps(label, 14 if box.height >= 40 else 12, ink, "center")
        return
    large = box.height > 64
    words = box.shift(13 if large or box.width > 140 else 7)
    words.shift(0, -box.height * 0.16).caps(
        label, 17 if large else 14 if box.width > 120 else 12, ink
    )
    words.shift(0, box.height * 0.2).text(note, soft_ink)


def greyed_button(box: Box, label: str) -> None:
    """Draw a button that can't be used just now. It is hollow as well as grey."""
    box.dashed(theme.BORDER).caps(label, 14 if box.height >= 40 else 12, theme.DIM, "center")


def tab_width(row: Box, label: str) -> float:
    return row.canvas.caps_width(label, 12) + (14 if row.compact else 30)


def tab(box: Box, label: str, chosen: bool, pointed_at: bool) -> None:
    if chosen:
        box.plate(theme.mixed(theme.PANEL, theme.YOU, 0.16), theme.YOU, weight=2)
    else:
        box.plate(theme.PANEL, theme.BORDER)
    box.caps(label, 12, theme.TEXT if chosen or pointed_at else theme.DIM, "center")


def _keycap_width(canvas: Canvas, label: str) -> float:
    return 22 if label in _ARROW_KEYS else max(22, canvas.caps_width(label, 10) + 12)


def keycap(canvas: Canvas, label: str, mid_left: Point) -> FRect:
    arrow = _ARROW_KEYS.get(label)
    rect = FRect(0, 0, _keycap_width(canvas, label), 22).move_to(midleft=mid_left)
    canvas.plate(rect, theme.RAISED, theme.BORDER, cut=0)
    if arrow is None:
        canvas.caps(label, rect.center, 10, theme.TEXT, "center")
    else:
        canvas.sprite("arrow", rect.center, 13, arrow, tint=theme.TEXT)
    return rect


def key_hint_width(canvas: Canvas, keys: Sequence[str], text: str) -> float:
    return sum(_keycap_width(canvas, key) + 4 for key in keys) + 4 + canvas.text_width(text)


def key_hint(
    canvas: Canvas, keys: Sequence[str], text: str, mid_left: Point, colour: str = theme.DIM
) -> FRect:
    """Draw key caps and what they do, and return the area that they cover."""
    x, y = mid_left[0], mid_left[1]
    for key in keys:
        x = keycap(canvas, key, (x, y)).right + 4
    right = canvas.text(text, (x + 4, y), 14, colour).right
    return FRect(mid_left[0], y - 12, right - mid_left[0], 24)
