"""Pictures at an exact size in pixels. Each is made once: rasterising is slow, blitting is not."""

import io
import random
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import TypeVar, cast

import pygame
from pygame import Surface

from spacegames.storage.resources import ASSETS
from spacegames.ui import theme

Maker = TypeVar("Maker", bound=Callable[..., object])
Size = tuple[int, int]
# A cloud of the nebula: x, y and diameter as shares of the screen, and its colour.
Cloud = tuple[float, float, float, str]
# A point of a gradient: its share of the way along, its colour and its opacity.
Stop = tuple[float, str, float]


_caches: list[Callable[[], None]] = []


def cached(most: int) -> Callable[[Maker], Maker]:
    """Return a decorator that keeps so many of a function's pictures, until `forget` is called."""

    def keeping(make: Maker) -> Maker:
        kept = lru_cache(most)(make)
        _caches.append(kept.cache_clear)
        return cast(Maker, kept)

    return keeping


def forget() -> None:
    """Drop the cached pictures. Each is made again when it is next needed."""
    for clear_cache in _caches:
        clear_cache()


def opaque(size: Size) -> Surface:
    """Return a surface with no alpha channel. A plain one inherits the window's on macOS."""
    return Surface(size, 0, 32, (0xFF0000, 0xFF00, 0xFF, 0))


def clear(size: Size) -> Surface:
    return Surface(size, pygame.SRCALPHA, 32)


def from_svg(size: Size, body: str) -> Surface:
    """Rasterise SVG shapes whose units are pixels."""
    svg = f'<svg width="{size[0]}" height="{size[1]}">{body}</svg>'
    return pygame.image.load(io.BytesIO(svg.encode()), "shapes.svg").convert_alpha()


def gradient(kind: str, name: str, place: str, *stops: Stop) -> str:
    """Return SVG that defines a "linear" or "radial" gradient. `place` holds its coordinates."""
    body = "".join(f'<stop offset="{o}" stop-color="{c}" stop-opacity="{a}"/>' for o, c, a in stops)
    opening = f'<{kind}Gradient id="{name}" gradientUnits="userSpaceOnUse" {place}>'
    return f"<defs>{opening}{body}</{kind}Gradient></defs>"


def rasterise(name: str, size: int) -> Surface:
    # Read here, because SDL cannot open every path that Python can.
    svg = io.BytesIO((ASSETS / "sprites" / f"{name}.svg").read_bytes())
    return pygame.image.load_sized_svg(svg, (size, size)).convert_alpha()


@cached(400)
def sprite(name: str, size: int, angle: int = 0, tint: str | None = None) -> Surface:
    """Return a sprite turned anticlockwise by `angle` degrees. A tint colours a white one."""
    if tint:
        image = sprite(name, size, angle).copy()
        image.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
        return image
    if angle == 0:
        return rasterise(name, size)
    if angle % 90 == 0:
        return pygame.transform.rotate(sprite(name, size), angle)
    # Turning blurs a small picture, so turn a larger one and shrink it.
    finer = 2 if size < 100 else 1
    return pygame.transform.rotozoom(sprite(name, size * finer), angle, 1 / finer)


@cached(64)
def glow(size: int, colour: str) -> Surface:
    """Return a soft round light. Its opacity is the square of the distance in from its edge."""
    return pygame.transform.smoothscale(_small_glow(colour), (size, size))


@cache
def _small_glow(colour: str) -> Surface:
    stops = ((n / 8, colour, (1 - n / 8) ** 2) for n in range(9))
    body = gradient("radial", "g", 'cx="32" cy="32" r="32"', *stops)
    return from_svg((64, 64), body + '<rect width="64" height="64" fill="url(#g)"/>')


@cached(96)
def plate(size: Size, cut: int, fill: str | None, border: str | None, weight: int) -> Surface:
    """Return a rectangle with its top-left and bottom-right corners cut."""
    image = clear(size)
    for inset, colour in ((0, border), (weight if border else 0, fill)):
        near, right, foot = inset, size[0] - 1 - inset, size[1] - 1 - inset
        bevel = max(0, cut - inset // 2)
        outline = [(near + bevel, near), (right, near), (right, foot - bevel)]
        outline += [(right - bevel, foot), (near, foot), (near, near + bevel)]
        pygame.draw.polygon(image, colour or (0, 0, 0, 0), outline)
    return image


@cached(16)
def dashed_box(size: Size, dash: int, weight: int, colour: str) -> Surface:
    image, (width, height) = clear(size), size
    for x in range(0, width - dash + 1, 2 * dash):
        image.fill(colour, (x, 0, dash, weight))
        image.fill(colour, (x, height - weight, dash, weight))
    for y in range(0, height - dash + 1, 2 * dash):
        image.fill(colour, (0, y, weight, dash))
        image.fill(colour, (width - weight, y, weight, dash))
    return image


def clouded(size: Size, ground: str, clouds: Iterable[Cloud]) -> Surface:
    gas = opaque(size)
    gas.fill(ground)
    for x, y, diameter, colour in clouds:
        light = glow(round(diameter * gas.width), colour)
        gas.blit(light, light.get_rect(center=(x * gas.width, y * gas.height)))
    return gas


def paint_nebula(surface: Surface, clouds: tuple[Cloud, ...]) -> None:
    """Fill a surface with soft clouds roughened by noise, and far stars."""
    scatter, small = random.Random(1), (320, 180)
    gas = clouded(small, "black", clouds)
    for grain, depth in (((16, 9), 110), ((48, 27), 50)):
        noise = pygame.image.frombytes(scatter.randbytes(grain[0] * grain[1]), grain, "P")
        noise.set_palette([(255 - level * depth // 255,) * 3 for level in range(256)])
        noise = noise.convert(gas)
        gas.blit(pygame.transform.smoothscale(noise, small), special_flags=pygame.BLEND_RGB_MULT)
    gas.fill(theme.VOID, special_flags=pygame.BLEND_RGB_ADD)
    # Smoothing is slow, and past this size it makes no difference to clouds.
    gas = pygame.transform.smoothscale(gas, (640, 360))
    pygame.transform.scale(gas, surface.size, surface)
    dot = max(1, surface.height // 700)
    for _ in range(260):
        at = (scatter.random() * surface.width, scatter.random() * surface.height)
        grey = round(24 + 130 * scatter.random() ** 4)
        surface.fill((grey, grey, grey + 12), (at, (dot, dot)), pygame.BLEND_RGB_ADD)
