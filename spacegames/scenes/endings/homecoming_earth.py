"""Earth without power and with it, and the lights about it, each painted once."""

import random
from dataclasses import dataclass
from functools import lru_cache

import pygame
from pygame import FRect, Rect, Vector2

from spacegames.scenes.endings.layers import Layer, centred, disc, gradient, painted, path, square
from spacegames.ui import art, theme

RADIUS = 244
# The power lines of the `globe_lights` sprite meet at the landing, and its dawn faces the sun.
LANDING, SUN = Vector2(-103, -98), Vector2(RADIUS + 2, 0).rotate(-42)
MOON, MOON_RADIUS = Vector2(292, 122), 24
CRATERS = ((9, -9, 5), (-4, -13, 3), (13, 6, 3.5), (0, 2, 4.5), (-11, -3, 2.5), (4, 14, 2.5))
NIGHT_TINT = "#303858"
SKY = FRect(-340, -486, 844, 826)
AIR_REACH, RAY_REACH, SUN_REACH, BEACON_REACH = 340, 320, 140, 84
CRYSTAL_SIZE = 78


@dataclass(frozen=True)
class Earth:
    dark: Layer
    lit: Layer
    sky: list[Layer]
    sun: Layer
    moon: Layer
    beacon: Layer
    crystal: Layer


@lru_cache(maxsize=1)
def at_scale(scale: float) -> Earth:
    width = max(1, round(2 * RADIUS * scale))
    lit = art.rasterise("globe", width)
    dark, night = lit.copy(), art.opaque(lit.size)
    night.fill(NIGHT_TINT)
    dark.blit(night, special_flags=pygame.BLEND_RGB_MULT)
    lit.blit(art.rasterise("globe_lights", width))
    crystal = art.rasterise("dilithium", max(1, round(CRYSTAL_SIZE * scale)))
    return Earth(
        dark=centred(dark),
        lit=centred(lit),
        sky=_around_globe(painted(SKY, scale, _sky(), finest=0.6), scale),
        sun=painted(square(SUN_REACH), scale, _sun()),
        moon=painted(square(MOON_RADIUS + 1), scale, _moon(), finest=3),
        beacon=painted(square(BEACON_REACH), scale, _beacon()),
        # It hangs on its foot, so that it stands on the landing.
        crystal=Layer(crystal, Vector2(-0.5, -0.82) * crystal.width),
    )


def _around_globe(sky: Layer, scale: float) -> list[Layer]:
    """Four sides, which leave out a square that the globe hides. Blending is slow."""
    whole, hidden = sky.image.get_rect(), Rect(square(0.7 * RADIUS * scale).move(-sky.corner))
    sides = (
        Rect(0, 0, whole.width, hidden.top),
        Rect(0, hidden.top, hidden.left, hidden.height),
        Rect(hidden.topright, (whole.width - hidden.right, hidden.height)),
        Rect(0, hidden.bottom, whole.width, whole.height - hidden.bottom),
    )
    return [Layer(sky.image.subsurface(side), round(sky.corner) + side.topleft) for side in sides]


def _polar(reach: float, bearing: float) -> Vector2:
    return Vector2(reach, 0).rotate(bearing)


def _spikes(count: int, reach: float, waist: float, seed: int) -> list[list[Vector2]]:
    """The outline of a star whose points are long and short by turns."""
    scatter, turn = random.Random(seed), 180 / count
    outline = []
    for n in range(count):
        length = reach * scatter.uniform(0.8, 1) * (0.6 if n % 2 else 1)
        outline += [_polar(length, 2 * n * turn), _polar(waist, (2 * n + 1) * turn)]
    return [outline]


def _sky() -> str:
    """What lies behind the globe: its shining air, and the sun's glow and rays."""
    scatter = random.Random(6)
    rays = []
    for step in range(0, 360, 13):
        bearing, spread = step + scatter.uniform(-4, 4), scatter.uniform(0.6, 2.4)
        rays.append([Vector2(), *(_polar(RAY_REACH, bearing + s) for s in (-spread, spread))])
    air = ((0.71, "#9fe6ff", 1), (0.745, "#3aa0ff", 0.6), (0.83, "#2466e0", 0.24))
    glow = ((0.08, "#ffe6a0", 1), (0.3, "#ffa050", 0.5), (0.6, "#c8584c", 0.17))
    sunrise = (
        disc(RAY_REACH, *glow, (1, "#70305c", 0))
        + gradient("ray", RAY_REACH, (0.1, "#ffe0a0", 0.6), (1, "#ff9a4a", 0))
        + path(rays, 'fill="url(#ray)"')
    )
    return (
        disc(AIR_REACH, *air, (1, "#1c3cb0", 0))
        + f'<g transform="translate({SUN.x} {SUN.y})">{sunrise}</g>'
    )


def _sun() -> str:
    """The blaze on the limb, and its glare along it."""
    glare = disc(SUN_REACH, (0.3, theme.WHITE, 1), (1, "#ffd8a0", 0))
    return (
        gradient("spike", SUN_REACH, (0.25, "#fff6d0", 0.95), (1, "#ffb454", 0.2))
        + path(_spikes(20, SUN_REACH, 26, 1), 'fill="url(#spike)"')
        + path(_spikes(12, 92, 24, 2), f'fill="{theme.WHITE}" opacity="0.9"')
        + f'<g transform="rotate(48) scale(1 0.05)">{glare}</g>'
        + disc(84, (0.34, theme.WHITE, 1), (0.55, "#fff0b8", 0.55), (1, "#ffd890", 0))
    )


def _moon() -> str:
    craters = "".join(f'<circle cx="{x}" cy="{y}" r="{r}" fill="#a5b0ca"/>' for x, y, r in CRATERS)
    r = MOON_RADIUS
    shade = f'<path d="M-{r},0A1,1 0 0 0 {r},0A5,2 0 0 1 -{r},0" fill="#141c40" opacity="0.8"/>'
    return f'<circle r="{r - 0.4}" fill="#dfe6f4"/>{craters}<g transform="rotate(20)">{shade}</g>'


def _beacon() -> str:
    """The green blaze where the crystal stands."""
    ripples = "".join(
        f'<circle r="{r}" fill="none" stroke="#b8ffd0" stroke-width="1.6" opacity="{20 / r}"/>'
        for r in (26, 42, 60)
    )
    return (
        disc(BEACON_REACH, (0.1, "#c8ffdc", 0.95), (0.4, "#3fe090", 0.42), (1, "#1fa674", 0))
        + f'<g transform="rotate(-20) scale(1 0.55)">{ripples}</g>'
        + path(_spikes(12, BEACON_REACH, 9, 3), 'fill="#d8ffe6" opacity="0.7"')
    )
