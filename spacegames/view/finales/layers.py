"""What the two finales are drawn with: layers of SVG, which can be shown at any scale."""

import random
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2
from pygame.typing import Point

from spacegames.ui import art, large_art
from spacegames.ui.canvas import Canvas

# In seconds after a win: when the finale takes over from the board, and when it comes to rest.
SEEN_FROM, STILL = 0.7, 4.0
# A picture's own size, and the most pixels to one of its units. More would not draw within a frame.
SIZE, LARGEST_SCALE = Vector2(742, 720), 2.5

Line = list[Vector2]


class Layer(NamedTuple):
    """An image, and how many pixels its top left corner lies from the point that it hangs on."""

    image: Surface
    corner: Vector2

    def zoomed(self, zoom: float, smooth: bool = False) -> "Layer":
        """Return the layer scaled about its point. Smoothing is slow, and light does without."""
        if zoom == 1:
            return self
        resize = pygame.transform.smoothscale_by if smooth else pygame.transform.scale_by
        return Layer(resize(self.image, zoom), self.corner * zoom)

    def trimmed(self) -> "Layer":
        """Return the layer without its clear margins."""
        used = self.image.get_bounding_rect()
        return Layer(self.image.subsurface(used), self.corner + used.topleft)

    def halves(self) -> tuple["Layer", "Layer"]:
        """Return the upper and the lower half."""
        width, height = self.image.size
        cut = height // 2
        upper = self.image.subsurface(0, 0, width, cut)
        lower = self.image.subsurface(0, cut, width, height - cut)
        return Layer(upper, self.corner), Layer(lower, self.corner + Vector2(0, cut))


class Viewport(NamedTuple):
    """Where the picture's origin is on a surface, and how many pixels make one of its units."""

    surface: Surface
    origin: Vector2
    scale: float

    def pixel(self, point: Point) -> Vector2:
        return self.origin + Vector2(point) * self.scale

    def show(self, layer: Layer, at: Point = (0, 0), opacity: float = 1) -> None:
        if opacity > 0:
            layer.image.set_alpha(round(255 * opacity))
            self.surface.blit(layer.image, round(self.pixel(at)) + round(layer.corner))

    def shine(self, layer: Layer) -> None:
        """Add a layer's colours to what is there, which is much quicker than blending them."""
        at = round(self.origin) + round(layer.corner)
        self.surface.blit(layer.image, at, special_flags=pygame.BLEND_RGB_ADD)

    def line(self, start: Point, end: Point, colour: str, weight: float) -> None:
        width = max(1, round(weight * self.scale))
        pygame.draw.aaline(self.surface, colour, self.pixel(start), self.pixel(end), width)

    def polygon(self, points: Iterable[Point], colour: str) -> None:
        pygame.draw.polygon(self.surface, colour, [self.pixel(point) for point in points])


def view_of(canvas: Canvas, area: FRect, origin: Vector2) -> Viewport:
    """Return the view that fits a picture into an area, with `origin` measured from its middle."""
    scale = min(min(area.width / SIZE.x, area.height / SIZE.y) * canvas.unit, LARGEST_SCALE)
    return Viewport(canvas.surface, Vector2(area.center) * canvas.unit + origin * scale, scale)


def centred(image: Surface) -> Layer:
    return Layer(image, Vector2(image.size) / -2)


def sprite(name: str, size: float, scale: float) -> Layer:
    return centred(art.rasterise(name, max(1, round(size * scale))))


def large_sprite(name: str, size: float, scale: float) -> Layer:
    return centred(large_art.part_of(name, max(1, round(size * scale))))


def painted(box: FRect, scale: float, shapes: str, finest: float = 1) -> Layer:
    """Return the part of some SVG shapes that lies in a box.

    Past the `finest` scale it is stretched, which is quicker and does not show on soft light.
    """
    drawn = min(scale, finest)
    size = max(1, round(box.width * drawn)), max(1, round(box.height * drawn))
    placing = f"scale({drawn}) translate({-box.x} {-box.y})"
    image = art.from_svg(size, f'<g transform="{placing}">{shapes}</g>')
    if drawn < scale:
        image = pygame.transform.smoothscale_by(image, scale / drawn)
    return Layer(image, Vector2(box.topleft) * scale)


def square(reach: float) -> FRect:
    return FRect(-reach, -reach, 2 * reach, 2 * reach)


def polar(reach: float, bearing: float) -> Vector2:
    return Vector2(reach, 0).rotate(bearing)


def bezier(points: Sequence[Vector2], t: float) -> Vector2:
    """Return the point at a share of the way along a Bezier curve."""
    while len(points) > 1:
        points = [a + (b - a) * t for a, b in pairwise(points)]
    return points[0]


def rays(
    reach: float, every: int, jitter: float, widths: tuple[float, float], seed: int
) -> list[Line]:
    """Return thin triangles that spread from the origin. Their angles are in degrees."""
    scatter, found = random.Random(seed), []
    for step in range(0, 360, every):
        bearing, half = step + scatter.uniform(-jitter, jitter), scatter.uniform(*widths)
        found.append([Vector2(), polar(reach, bearing - half), polar(reach, bearing + half)])
    return found


# These return SVG.


def path(lines: Iterable[Line], style: str) -> str:
    steps = "".join("M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in line) for line in lines)
    return f'<path d="{steps}" {style}/>'


def shaded(lines: Iterable[Line], radius: float, *stops: art.Stop) -> str:
    """Return outlines that are filled with a round gradient about the origin."""
    return _gradient(f"path{radius}", radius, *stops) + path(lines, f'fill="url(#path{radius})"')


def disc(radius: float, *stops: art.Stop) -> str:
    name = f"disc{radius}"
    return _gradient(name, radius, *stops) + f'<circle r="{radius}" fill="url(#{name})"/>'


def _gradient(name: str, radius: float, *stops: art.Stop) -> str:
    return art.gradient("radial", name, f'cx="0" cy="0" r="{radius}"', *stops)
