"""A picture built of layers, measured from its own origin so that it can be shown at any scale."""

from collections.abc import Iterable
from dataclasses import dataclass

import pygame
from pygame import FRect, Surface, Vector2
from pygame.typing import Point

from spacegames.ui import art
from spacegames.ui.canvas import Canvas

# The board shows the win first, and an ending's picture takes over from here.
SEEN_FROM = 0.7
# By now the picture has come to rest.
STILL = 4.0


# A picture's own size, and the most pixels to one of its units. More would not draw within a frame.
SIZE, LARGEST_SCALE = Vector2(742, 720), 2.5


@dataclass(frozen=True)
class Layer:
    """An image, and how many pixels its top left corner lies from the point that it hangs on."""

    image: Surface
    corner: Vector2

    def zoomed(self, zoom: float, smooth: bool = False) -> "Layer":
        """Shrunk toward its point. Smoothing is slow, and moving light does not need it."""
        if zoom == 1:
            return self
        resize = pygame.transform.smoothscale_by if smooth else pygame.transform.scale_by
        return Layer(resize(self.image, zoom), self.corner * zoom)

    def halves(self) -> tuple["Layer", "Layer"]:
        """The upper and the lower."""
        width, height = self.image.size
        cut = height // 2
        upper = self.image.subsurface(0, 0, width, cut)
        lower = self.image.subsurface(0, cut, width, height - cut)
        return Layer(upper, self.corner), Layer(lower, self.corner + Vector2(0, cut))


@dataclass(frozen=True)
class View:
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


def view_of(canvas: Canvas, area: FRect, origin: Vector2) -> View:
    """The picture fitted into an area. `origin` is measured from the picture's middle."""
    scale = min(min(area.width / SIZE.x, area.height / SIZE.y) * canvas.unit, LARGEST_SCALE)
    return View(canvas.surface, Vector2(area.center) * canvas.unit + origin * scale, scale)


def centred(image: Surface) -> Layer:
    return Layer(image, Vector2(image.size) / -2)


def painted(box: FRect, scale: float, shapes: str, finest: float = 1) -> Layer:
    """What SVG shapes put in a box. Light is soft, so past the `finest` scale it is stretched."""
    drawn = min(scale, finest)
    size = max(1, round(box.width * drawn)), max(1, round(box.height * drawn))
    placing = f"scale({drawn}) translate({-box.x} {-box.y})"
    image = art.from_svg(size, f'<g transform="{placing}">{shapes}</g>')
    if drawn < scale:
        image = pygame.transform.smoothscale_by(image, scale / drawn)
    return Layer(image, Vector2(box.topleft) * scale)


def square(reach: float) -> FRect:
    return FRect(-reach, -reach, 2 * reach, 2 * reach)


def gradient(name: str, radius: float, *stops: tuple[float, str, float]) -> str:
    """A round SVG gradient about the origin. A stop is a share of the radius, colour, opacity."""
    body = "".join(
        f'<stop offset="{share}" stop-color="{colour}" stop-opacity="{opacity}"/>'
        for share, colour, opacity in stops
    )
    circle = f'gradientUnits="userSpaceOnUse" cx="0" cy="0" r="{radius}"'
    return f'<defs><radialGradient id="{name}" {circle}>{body}</radialGradient></defs>'


def disc(radius: float, *stops: tuple[float, str, float]) -> str:
    name = f"disc{radius}"
    return gradient(name, radius, *stops) + f'<circle r="{radius}" fill="url(#{name})"/>'


def path(lines: Iterable[Iterable[Vector2]], style: str) -> str:
    steps = "".join("M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in line) for line in lines)
    return f'<path d="{steps}" {style}/>'
