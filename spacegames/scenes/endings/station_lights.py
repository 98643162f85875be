"""Everything that shines as the station breaks up, each painted once at its full size."""

import random
from dataclasses import dataclass
from functools import lru_cache

from pygame import FRect, Vector2

from spacegames.scenes.endings.layers import Layer, disc, gradient, painted, path, square
from spacegames.scenes.endings.station_hull import RADIUS, TILT
from spacegames.ui import theme

HALO_REACH, FLASH_REACH, STAR_REACH = 450, 260, 135
RING_REACH, RING_SQUASH = 372, 0.26


@dataclass(frozen=True)
class Lights:
    halo: Layer
    star: Layer
    flash: Layer
    ring: Layer


@lru_cache(maxsize=1)
def at_scale(scale: float) -> Lights:
    flash = disc(FLASH_REACH, (0.55, "#fffdf4", 1), (0.8, "#ffd890", 0.92), (1, "#ff9a4a", 0))
    return Lights(
        halo=painted(square(HALO_REACH), scale, _halo(), finest=0.5),
        star=painted(FRect(-170, -STAR_REACH, 340, 2 * STAR_REACH), scale, _star(), finest=1.5),
        flash=painted(square(FLASH_REACH), scale, flash, finest=0.2),
        ring=painted(FRect(-RING_REACH, -128, 2 * RING_REACH, 256), scale, _ring()),
    )


def _polar(reach: float, bearing: float) -> Vector2:
    return Vector2(reach, 0).rotate(bearing)


def _halo() -> str:
    """The fire under the hull, its glow and its rays. Black is what adds no light."""
    scatter = random.Random(2)
    rays = []
    for step in range(0, 360, 15):
        bearing, spread = step + scatter.uniform(-5, 5), scatter.uniform(0.4, 1.9)
        rays.append([Vector2(), *(_polar(HALO_REACH, bearing + s) for s in (-spread, spread))])
    glow = ((0.42, "#ff8a44", 0.8), (0.54, "#d8603c", 0.42), (0.72, "#a8443c", 0.18))
    return (
        f'<circle r="{2 * HALO_REACH}" fill="#000000"/>'
        + disc(HALO_REACH, *glow, (1, "#70303c", 0))
        + gradient("ray", HALO_REACH, (0.4, "#ffc070", 0.42), (1, "#ff9a4a", 0))
        + path(rays, 'fill="url(#ray)"')
        + disc(RADIUS + 4, (0.6, "#fff0b0", 1), (0.9, "#ffcc48", 1), (1, "#ff8a34", 0.4))
    )


def _star() -> str:
    """The blaze at the vent, and its streak of glare."""
    scatter = random.Random(4)
    shapes = ""
    for reach, colour in ((STAR_REACH, "#ffb454"), (120, "#fff0a8"), (100, theme.WHITE)):
        turn = scatter.uniform(0, 20)
        points = [
            _polar(reach * (scatter.uniform(0.6, 1) if n % 2 else 0.42), turn + n * 10)
            for n in range(36)
        ]
        shapes += path([points], f'fill="{colour}" opacity="0.9"')
    glare = disc(170, (0.5, theme.WHITE, 1), (1, "#ffd8a0", 0))
    heart = disc(96, (0.36, theme.WHITE, 1), (1, "#fff0c0", 0))
    return f'<g transform="scale(1 0.035)">{glare}</g>{shapes}{heart}'


def _ring() -> str:
    """The shock wave: a bright rim that trails streaks, seen from a little above."""
    scatter = random.Random(3)
    rim = RING_REACH * 0.95
    streaks = []
    for _ in range(200):
        bearing = scatter.uniform(0, 360)
        tail = _polar(rim * scatter.uniform(0.7, 0.92), bearing)
        streaks.append([tail, _polar(rim, bearing - 0.22), _polar(rim, bearing + 0.22)])
    wake = ((0.64, "#2f8fe0", 0), (0.82, "#2f8fe0", 0.25), (0.9, theme.YOU, 0.6))
    crest = ((0.948, theme.WHITE, 1), (0.975, theme.YOU, 0.55))
    shapes = disc(RING_REACH, *wake, *crest, (1, theme.YOU, 0))
    shapes += path(streaks, 'fill="#d8f2ff" opacity="0.55"')
    return f'<g transform="rotate({-TILT}) scale(1 {RING_SQUASH})">{shapes}</g>'
