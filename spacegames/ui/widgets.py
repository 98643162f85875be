"""The parts that every screen is made of."""

from collections.abc import Sequence

from pygame import FRect
from pygame.typing import Point

from spacegames.ui import art, theme
from spacegames.ui.canvas import Canvas

_ARROW_KEYS = {"RIGHT": 0, "UP": 90, "LEFT": 180, "DOWN": 270}
# The bars of the radio's emblem, in units high.
WAVE = (6, 14, 24, 10, 20, 8, 16)


class Column:
    """Hands out the rows of a rectangle from the top down."""

    def __init__(self, canvas: Canvas, rect: FRect) -> None:
        self.canvas = canvas
        self.rest = rect.copy()

    def take(self, height: float) -> FRect:
        row = FRect(self.rest.topleft, (self.rest.width, height))
        self.rest.top += height
        self.rest.height -= height
        return row

    def take_foot(self, height: float) -> FRect:
        self.rest.height -= height
        return FRect(self.rest.bottomleft, (self.rest.width, height))

    def heading(self, label: str, note: str = "", note_colour: str = theme.DIM) -> None:
        """A small label with a rule after it, and perhaps a note at the right."""
        row = self.take(24 if self.canvas.compact else 34)
        y = row.bottom - 13
        left = self.canvas.caps(label, (row.left, y), 10, theme.DIM, spacing=0.6).right + 8
        right = row.right
        if note:
            right = self.canvas.caps(note, (right, y), 10, note_colour, "midright").left - 8
        self.canvas.fill(FRect(left, y, right - left, 1), theme.LINE)

    def note(self, text: str, colour: str, size: float = 14, height: float = 0) -> FRect:
        """Text in a tinted box, which is at least this high."""
        width = self.rest.width - 20
        lines = self.canvas.paragraph_height(text, width, size)
        box = self.take(max(height, lines + (6 if self.canvas.compact else 16)))
        tinted(self.canvas, box, colour)
        self.canvas.paragraph(text, (box.left + 10, box.centery - lines / 2), width, size, colour)
        return box

    def paragraph(self, text: str, size: float = 14, colour: str = theme.TEXT) -> None:
        self.take(self.canvas.paragraph(text, self.rest.topleft, self.rest.width, size, colour))


def side_by_side(rect: FRect, count: int, gap: float = 12) -> list[FRect]:
    width = (rect.width - gap * (count - 1)) / count
    return [FRect(rect.x + n * (width + gap), rect.y, width, rect.height) for n in range(count)]


def take_right(rect: FRect, width: float, gap: float = 16) -> FRect:
    """Cut a part off the right of `rect`, which keeps the rest."""
    part = FRect(rect.right - width, rect.top, width, rect.height)
    rect.width -= width + gap
    return part


def cells(rect: FRect, across: int, height: float, gap: float = 12) -> list[FRect]:
    """As many cells of this height as fit, in reading order."""
    strips = (
        FRect(rect.left, rect.top + row * height, rect.width, height - gap)
        for row in range(max(1, int((rect.height + gap) / height)))
    )
    return [cell for strip in strips for cell in side_by_side(strip, across, max(gap, 12))]


def tinted(canvas: Canvas, rect: FRect, colour: str) -> None:
    canvas.plate(rect, theme.faded(colour, 0.09), theme.faded(colour, 0.6))


def dashed_box(canvas: Canvas, rect: FRect, colour: str) -> None:
    place = canvas.pixels(rect)
    image = art.dashed_box(place.size, canvas.px(4), canvas.px(1), canvas.ink(colour))
    canvas.surface.blit(image, place)


def wave(canvas: Canvas, mid_left: Point, scale: float, colour: str) -> None:
    for number, tall in enumerate(WAVE):
        bar = FRect(0, 0, 3 * scale, tall * scale).move_to(midleft=mid_left)
        canvas.fill(bar.move(6 * scale * number, 0), colour)


def list_row(canvas: Canvas, rect: FRect, focused: bool) -> None:
    """The ground of one row in a list. The focused one has a border."""
    if focused:
        canvas.plate(rect, theme.faded(theme.YOU, 0.14), theme.YOU, cut=7, weight=2)
    else:
        canvas.plate(rect, theme.faded(theme.RAISED, 0.55), cut=7)


def panel(canvas: Canvas, rect: FRect, accent: str | None = None, opacity: float = 0.9) -> None:
    canvas.plate(rect, theme.faded(theme.PANEL, opacity), theme.LINE, cut=16)
    if accent:
        canvas.fill(FRect(rect.left + 16, rect.top, 96, 3), accent)


def title(canvas: Canvas, text: str, row: FRect, largest: int = 21) -> FRect:
    """In the largest capitals that fit. Failing that, as a sentence, shortened."""
    for height in (size for size in (28, 21, 17, 14, 12) if size <= largest):
        if len(text) < 60 and canvas.caps_width(text, height) <= row.width:
            return canvas.caps(text, row.midleft, height)
    return canvas.text(text, row.midleft, 16, room=row.width)


def button(canvas: Canvas, rect: FRect, label: str, focused: bool, note: str = "") -> None:
    """The focused button is filled, so that it differs by more than its colour."""
    fill, border = (theme.YOU, None) if focused else (theme.PANEL, theme.BORDER)
    ink, soft_ink = (theme.VOID, theme.RAISED) if focused else (theme.TEXT, theme.DIM)
    canvas.plate(rect, fill, border, cut=min(12, rect.height / 5))
    if not note:
        canvas.caps(label, rect.center, 14 if rect.height >= 40 else 12, ink, "center")
        return
    large = rect.height > 64
    left = rect.left + (13 if large else 7)
    height = 17 if large else 14 if rect.width > 120 else 12
    canvas.caps(label, (left, rect.centery - rect.height * 0.16), height, ink)
    canvas.text(note, (left, rect.centery + rect.height * 0.2), 14, soft_ink)


def greyed_button(canvas: Canvas, rect: FRect, label: str) -> None:
    """One that can't be used just now. It is hollow, so that it differs by more than colour."""
    dashed_box(canvas, rect, theme.BORDER)
    canvas.caps(label, rect.center, 14 if rect.height >= 40 else 12, theme.DIM, "center")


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
    """Key caps, then what they do."""
    x, y = mid_left[0], mid_left[1]
    for key in keys:
        x = keycap(canvas, key, (x, y)).right + 4
    right = canvas.text(text, (x + 4, y), 14, colour).right
    return FRect(mid_left[0], y - 12, right - mid_left[0], 24)
