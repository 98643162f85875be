"""Layout: cut a box into rows and columns, then draw in the parts.

    head, body = Box(canvas).pad(16).rows((64, 30), REST)
    head.caps("Records", 21)

A pair such as `(64, 30)` gives one value for a full window and another for a compact one.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, TypeVar, overload

from pygame import FRect

from spacegames.ui import art, theme
from spacegames.ui.canvas import Canvas

T = TypeVar("T")
Size = float | tuple[float, float]
Text = str | tuple[str, str]
# A row or column that takes an equal share of the room that the others leave.
REST = None

# The height of a heading.
HEADING: Size = (34, 24)


class Box(FRect):
    """A rectangle that knows its canvas. With no `rect`, it is all that the canvas lays out."""

    def __init__(self, canvas: Canvas, rect: FRect | None = None) -> None:
        super().__init__(canvas.content if rect is None else rect)
        self.canvas = canvas

    @property
    def compact(self) -> bool:
        return self.canvas.compact

    @overload
    def pick(self, value: tuple[T, T]) -> T: ...
    @overload
    def pick(self, value: T | tuple[T, T]) -> T: ...
    def pick(self, value: T | tuple[T, T]) -> T:
        """Return the half of a (full, compact) pair that suits this window."""
        return value[self.canvas.compact] if isinstance(value, tuple) else value

    # Cutting. These return new boxes.

    def pad(self, across: Size, down: Size = 0) -> Box:
        return self.inflate(-2 * self.pick(across), -2 * self.pick(down))

    def shift(self, across: Size, down: Size = 0) -> Box:
        return self.move(self.pick(across), self.pick(down))

    def part(self, width: Size | None, height: Size | None, at: str = "center") -> Box:
        """Return a box of this size, lined up with this one at a point such as "midleft"."""
        part = self.copy()
        part.width = self.width if width is None else self.pick(width)
        part.height = self.height if height is None else self.pick(height)
        return part.move_to(**{at: getattr(self, at)})

    def rows(self, *heights: Size | None, gap: Size = 0) -> list[Box]:
        spans = self._spans(self.top, self.height, heights, gap)
        return [self.move_to(top=top, height=height) for top, height in spans]

    def cols(self, *widths: Size | None, gap: Size = 0) -> list[Box]:
        spans = self._spans(self.left, self.width, widths, gap)
        return [self.move_to(left=left, width=width) for left, width in spans]

    def each_row(self, items: Iterable[T], gap: Size = 0) -> list[tuple[T, Box]]:
        """Give each item a row of equal height."""
        listed = list(items)
        return list(zip(listed, self.rows(*[REST] * len(listed), gap=gap), strict=True))

    def each_col(self, items: Iterable[T], gap: Size = 0) -> list[tuple[T, Box]]:
        """Give each item a column of equal width."""
        listed = list(items)
        return list(zip(listed, self.cols(*[REST] * len(listed), gap=gap), strict=True))

    def grid(self, across: int, down: int, gap: Size = 0) -> list[Box]:
        """Return cells of equal size, in reading order."""
        rows = self.rows(*[REST] * down, gap=gap)
        return [cell for row in rows for cell in row.cols(*[REST] * across, gap=gap)]

    def _spans(
        self, start: float, room: float, sizes: tuple[Size | None, ...], gap: Size
    ) -> list[tuple[float, float]]:
        lengths, between = [size and self.pick(size) for size in sizes], self.pick(gap)
        left = room - sum(filter(None, lengths)) - between * (len(sizes) - 1)
        share, spans = left / max(1, sizes.count(REST)), []
        for length in lengths:
            spans.append((start, share if length is None else length))
            start += spans[-1][1] + between
        return spans

    # Flowing. These cut a part off this box, which keeps the rest.

    def take(self, height: Size, gap: Size = 0) -> Box:
        part, rest = self.rows(height, REST, gap=gap)
        self.update(rest)
        return part

    def take_foot(self, height: Size, gap: Size = 0) -> Box:
        rest, part = self.rows(REST, height, gap=gap)
        self.update(rest)
        return part

    def heading(self, label: str, note: str = "", note_colour: str = theme.DIM) -> None:
        """Write a small label with a rule after it, and perhaps a note at the right."""
        line = self.take(HEADING).part(REST, 26, "midbottom")
        line = line.caps(label, 10, theme.DIM, spacing=0.6)
        if note:
            line = line.caps(note, 10, note_colour, "midright").cols(REST, 8)[0]
        line.cols(8, REST)[1].shift(0, 13).rule()

    def paragraph(self, text: str, size: Size = 14, colour: str = theme.TEXT) -> None:
        self.take(self.canvas.paragraph(text, self.topleft, self.width, self.pick(size), colour))

    def note(self, text: str, colour: str, size: Size = 14, height: Size = 0) -> Box:
        """Write a paragraph in a tinted box that is at least this high, and return that box."""
        lines = self.canvas.paragraph_height(text, self.width - 20, self.pick(size))
        box = self.take(max(self.pick(height), lines + (6 if self.compact else 16))).tinted(colour)
        box.part(box.width - 20, lines).paragraph(text, size, colour)
        return box

    # Shapes. These return the box itself.

    def fill(self, colour: str) -> Box:
        self.canvas.fill(self, colour)
        return self

    def plate(
        self, fill: str | None, border: str | None = None, cut: Size = 8, weight: float = 1
    ) -> Box:
        """Draw the box with its corners cut."""
        self.canvas.plate(self, fill, border, self.pick(cut), weight)
        return self

    def panel(self, accent: str | None = None, opacity: float = 0.9) -> Box:
        self.plate(theme.faded(theme.PANEL, opacity), theme.LINE, cut=16)
        if accent:
            self.part(96, 3, "topleft").shift(16).fill(accent)
        return self

    def tinted(self, colour: str) -> Box:
        return self.plate(theme.faded(colour, 0.09), theme.faded(colour, 0.6))

    def dashed(self, colour: str) -> Box:
        canvas, place = self.canvas, self.canvas.pixels(self)
        image = art.dashed_box(place.size, canvas.px(4), canvas.px(1), canvas.ink(colour))
        canvas.surface.blit(image, place)
        return self

    def rule(self) -> Box:
        """Draw a line along the top."""
        self.part(REST, 1, "topleft").fill(theme.LINE)
        return self

    def sprite(self, name: str, size: Size, tint: str | None = None, angle: float = 0) -> Box:
        """Draw a sprite at the centre."""
        self.canvas.sprite(name, self.center, self.pick(size), angle, tint=tint)
        return self

    # One line of words. These return the room that is left beside them.

    def caps(
        self,
        text: Text,
        size: Size,
        colour: str = theme.TEXT,
        at: str = "midleft",
        spacing: float = 0,
    ) -> Box:
        """Write in capitals."""
        words, height = self.pick(text), self.pick(size)
        return self._beside(
            self.canvas.caps(words, getattr(self, at), height, colour, at, spacing), at
        )

    def text(
        self, text: Text, colour: str = theme.TEXT, at: str = "midleft", size: Size = 14
    ) -> Box:
        """Write a sentence, shortened if it is wider than the box."""
        point, points = getattr(self, at), self.pick(size)
        return self._beside(
            self.canvas.text(self.pick(text), point, points, colour, at, self.width), at
        )

    def title(self, text: str, largest: Size = 21) -> Box:
        """Write in the largest capitals that fit, or else as a sentence."""
        for height in (size for size in (28, 21, 17, 14, 12) if size <= self.pick(largest)):
            if len(text) < 60 and self.canvas.caps_width(text, height) <= self.width:
                return self.caps(text, height)
        return self.text(text, size=16)

    def _beside(self, words: FRect, at: str) -> Box:
        if at.endswith("right"):
            return self.move_to(width=words.left - self.left)
        return self.move_to(left=words.right, width=self.right - words.right)


def _keeping_canvas(method: Callable[..., Box]) -> Callable[..., Box]:
    def call(box: Box, *arguments: Any, **named: Any) -> Box:
        made = method(box, *arguments, **named)
        made.canvas = box.canvas
        return made

    return call


# pygame builds the results of these methods without calling __init__, so they would lack a canvas.
for _name in ("copy", "move", "move_to", "inflate", "scale_by", "clip", "clamp", "union", "fit"):
    setattr(Box, _name, _keeping_canvas(getattr(FRect, _name)))
