"""What the scenes draw on. They measure in units; at 1280x720 a unit is one pixel.

Only clouds are drawn small and stretched: every other picture is made at the size it has on screen.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import product
from typing import TYPE_CHECKING, Any, NamedTuple

import pygame
from pygame import FRect, Rect, Surface, Vector2
from pygame.typing import Point

from spacegames.ui import art, lettering, theme

if TYPE_CHECKING:
    from concurrent.futures import Future

DESIGN_SIZE = (1280, 720)
# Sentences are 14 units high and must not fall under 12 points. So a small window does not shrink
# the layout further, but has fewer units to lay out in.
SMALLEST_UNIT = 12 / 14
# In points, which on a dense screen are larger than pixels.
SMALLEST_CAPITALS = 10
LEADING = 1.36
# No line holds more characters than this.
LONGEST_LINE = 400
# The least opacity that can be seen.
FAINTEST = 0.008
# In pixels: the rows that are repeated down a large plate, and the area from which one is large.
PLATE_BAND, LARGE_PLATE = 32, 50_000


class Style(NamedTuple):
    larger_text: bool = False
    high_contrast: bool = False
    letter_tiles: bool = False


class Canvas:
    """A surface, with the scale from units to its pixels, and everything that can be drawn."""

    def __init__(self, surface: Surface, style: Style, density: float = 1) -> None:
        """`density` is the screen's pixels to a point."""
        self.surface, self.size, self.style, self.density = surface, surface.size, style, density
        fit = min(surface.width / DESIGN_SIZE[0], surface.height / DESIGN_SIZE[1])
        zoom, least = (1.25, 1) if style.larger_text else (1, SMALLEST_UNIT)
        self.unit = max(fit * zoom, least * density)
        self.rect = FRect(0, 0, surface.width / self.unit, surface.height / self.unit)
        # The part that is laid out. A window of another shape shows backdrop around it.
        self.content = FRect((0, 0), DESIGN_SIZE).move_to(center=self.rect.center).clip(self.rect)
        # Whether the window is too small for the full layout.
        self.compact = self.content.height < 680 or self.content.width < 1200
        # Whether a player is watching, so that drawing must not wait for slow pictures.
        self.live = False
        # For `ui/painter.py`: each function's last arguments, and its picture for them.
        self.pictures: dict[object, tuple[object, Future[Any]]] = {}
        self.pictures_in_use: set[object] = set()
        # One surface serves every background, as the memory for a new one takes 20 ms at 4K.
        self._background, self._background_key = art.opaque(self.size), object()

    @property
    def awaits_a_picture(self) -> bool:
        return not all(picture.done() for _, picture in self.pictures.values())

    def drop_pictures(self, painters: Iterable[object]) -> None:
        """Forget these functions' pictures, and do not paint any that is still to be begun."""
        for paint in self.pictures.keys() & painters:
            self.pictures.pop(paint)[1].cancel()

    def ink(self, colour: str) -> str:
        """Return the colour, or its replacement in high contrast."""
        if self.style.high_contrast and colour[:7] in theme.STARK:
            return theme.STARK[colour[:7]] + colour[7:]
        return colour

    def px(self, length: float) -> int:
        """Convert units to pixels. The result is never 0."""
        return round(length * self.unit) or 1

    def pixels(self, rect: FRect) -> Rect:
        left, top = round(rect.left * self.unit), round(rect.top * self.unit)
        right, foot = round(rect.right * self.unit), round(rect.bottom * self.unit)
        return Rect(left, top, max(1, right - left), max(1, foot - top))

    def whole(self, length: float) -> float:
        """Round a length down to whole pixels, so that tiles meet without a seam."""
        return max(1, int(length * self.unit + 0.01)) / self.unit

    def blit(self, image: Surface, at: Point, anchor: str = "center", opacity: float = 1) -> FRect:
        unit, place = self.unit, image.get_rect()
        setattr(place, anchor, (round(at[0] * unit), round(at[1] * unit)))
        image.set_alpha(int(255 * opacity))
        self.surface.blit(image, place)
        return FRect(place.x / unit, place.y / unit, place.w / unit, place.h / unit)

    def cached_background(self, key: object, paint: Callable[[], None]) -> None:
        """Paint the whole window, and from then on reuse the picture while the key is the same."""
        if self._background_key == key:
            self.surface.blit(self._background)
        else:
            paint()
            self._background.blit(self.surface)
            self._background_key = key

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.pixels(rect).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    # Shapes

    def nebula(self, clouds: tuple[art.Cloud, ...]) -> None:
        if self.style.high_contrast:
            self.fill(self.rect, theme.VOID)
        else:
            art.paint_nebula(self.surface, clouds)

    def haze(self, rect: FRect, clouds: Sequence[art.Cloud]) -> None:
        """Fill a rectangle with clouds. Unlike large glows, these need no large pictures."""
        place, shown = self.pixels(rect), () if self.style.high_contrast else clouds
        gas = art.clouded((48, math.ceil(48 * place.h / place.w)), theme.VOID, shown)
        # Smoothing is slow, and past this size it makes no difference to clouds.
        gas = pygame.transform.smoothscale_by(gas, 5)
        self.surface.blit(pygame.transform.scale(gas, place.size), place)

    def fill(self, rect: FRect, colour: str) -> None:
        if len(colour) > len("#rrggbb"):
            self.plate(rect, colour, cut=0)
        else:
            self.surface.fill(self.ink(colour), self.pixels(rect).clip(self.surface.get_clip()))

    def fill_each(self, rect: FRect, offsets: Iterable[tuple[float, float]], colour: str) -> None:
        """Fill many small copies of a rectangle, much faster than `fill` would."""
        image = art.plate((self.px(rect.w), self.px(rect.h)), 0, self.ink(colour), None, 1)
        (left, top), unit = rect.topleft, self.unit
        places = ((round((left + x) * unit), round((top + y) * unit)) for x, y in offsets)
        self.surface.fblits((image, place) for place in places)

    def plate(
        self,
        rect: FRect,
        fill: str | None,
        border: str | None = None,
        cut: float = 8,
        weight: float = 1,
    ) -> None:
        place = self.pixels(rect)
        fill, border = fill and self.ink(fill), border and self.ink(border)
        corner, edge = round(cut * self.unit), self.px(weight)
        if place.width * place.height < LARGE_PLATE:
            self.surface.blit(art.plate(place.size, corner, fill, border, edge), place)
            return
        # Memory for a large picture is slow to get, so a tall plate repeats a short one's middle.
        end = corner + edge + 1
        repeats = max(0, (place.height - 2 * end) // PLATE_BAND - 1)
        size = place.width, place.height - repeats * PLATE_BAND
        image = art.plate(size, corner, fill, border, edge)
        self.surface.blit(image, place, (0, 0, place.width, end))
        strips = [(0, place.width)] if fill else [(0, edge), (place.width - edge, edge)]
        for n, (left, width) in product(range(repeats), strips):
            at = place.move(left, end + n * PLATE_BAND)
            self.surface.blit(image, at, (left, end, width, PLATE_BAND))
        foot = place.move(0, end + repeats * PLATE_BAND)
        self.surface.blit(image, foot, (0, end, place.width, image.height))

    def line(self, start: Point, end: Point, colour: str, weight: float = 1) -> None:
        ends = Vector2(start) * self.unit, Vector2(end) * self.unit
        pygame.draw.aaline(self.surface, self.ink(colour), *ends, self.px(weight))

    def circle(self, centre: Point, radius: float, colour: str, weight: float = 0) -> None:
        """Draw a disc, or a ring if it has a weight."""
        width = self.px(weight) if weight else 0
        # Smooth edges are slow, and go unseen on the large circles, which are all explosions.
        draw = pygame.draw.aacircle if self.px(radius) < 40 else pygame.draw.circle
        draw(self.surface, self.ink(colour), Vector2(centre) * self.unit, self.px(radius), width)

    def polygon(self, points: Sequence[Point], colour: str) -> None:
        pygame.draw.polygon(self.surface, colour, [Vector2(point) * self.unit for point in points])

    def sprite(
        self,
        name: str,
        centre: Point,
        size: float,
        angle: float = 0,
        opacity: float = 1,
        tint: str | None = None,
    ) -> None:
        image = art.sprite(name, self.px(size), round(angle) % 360, tint)
        self.blit(image, centre, opacity=opacity)

    def glow(self, centre: Point, size: float, colour: str, opacity: float = 1) -> None:
        if opacity > FAINTEST:
            image = art.glow(self.px(size), colour)
            # Lights are much of a busy frame's cost, so leave out the rim that is too faint to see.
            rim = 2 * int(image.width / 2 * math.sqrt(FAINTEST / opacity))
            core = image.subsurface(image.get_rect().inflate(-rim, -rim))
            self.blit(core, centre, opacity=opacity)

    # Text

    def caps(
        self,
        text: str,
        at: Point,
        height: float,
        colour: str = theme.TEXT,
        anchor: str = "midleft",
        spacing: float = 0,
    ) -> FRect:
        image = lettering.capitals(text, self._caps_px(height), self.ink(colour), spacing)
        return self.blit(image, at, anchor)

    def caps_width(self, text: str, height: float) -> float:
        return lettering.capitals(text, self._caps_px(height), theme.TEXT).width / self.unit

    def _caps_px(self, height: float) -> int:
        return max(round(SMALLEST_CAPITALS * self.density), self.px(height))

    def text(
        self,
        text: str,
        at: Point,
        size: float = 14,
        colour: str = theme.TEXT,
        anchor: str = "midleft",
        room: float | None = None,
    ) -> FRect:
        """Write one line. If it is given `room`, it is shortened to fit."""
        if room is not None:
            text = lettering.shortened(text, self.px(size), self.px(room))
        return self.blit(lettering.sentence(text, self.px(size), self.ink(colour)), at, anchor)

    def text_width(self, text: str, size: float = 14) -> float:
        return lettering.width_of(text, self.px(size)) / self.unit

    def wrap(self, text: str, width: float, size: float = 14) -> tuple[str, ...]:
        return lettering.wrapped(text, self.px(size), self.px(width))

    def cut_to_lines(self, text: str, width: float, most: int, size: float = 14) -> str:
        """Return as much of the text as `most` lines hold, with an ellipsis if it was cut."""
        lines = self.wrap(text[: most * LONGEST_LINE], width, size)
        if len(lines) <= most:
            return text
        last = lettering.shortened(" ".join(lines[most - 1 :]), self.px(size), self.px(width))
        return " ".join([*lines[: most - 1], last])

    def paragraph_height(self, text: str, width: float, size: float = 14) -> float:
        return len(self.wrap(text, width, size)) * size * LEADING

    def paragraph(
        self, text: str, top_left: Point, width: float, size: float = 14, colour: str = theme.TEXT
    ) -> float:
        """Write wrapped text, and return its height."""
        for number, line in enumerate(self.wrap(text, width, size)):
            middle = top_left[1] + (number + 0.5) * size * LEADING
            self.text(line, (top_left[0], middle), size, colour)
        return self.paragraph_height(text, width, size)
