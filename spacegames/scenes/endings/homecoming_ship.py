"""The starship's sweep round Earth, and the trails that its engines leave."""

from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import FRect, Surface, Vector2

from spacegames.scenes.endings.layers import Layer, View, centred, disc, painted, path, square
from spacegames.ui import art, theme

# A Bezier curve: it leaves the first point toward the second, and meets the last from the third.
COURSE = (Vector2(-110, -284), Vector2(-430, -260), Vector2(-400, 330), Vector2(112, 252))
SHIP_SIZE, FARTHEST = 264, 0.16
# Where an engine is on the sprite, as shares of its size from the middle.
ENGINE_AFT, ENGINE_ASIDE = 0.41, 0.275
FLARE_REACH = 40
TRAIL_PIECES = 64
# The bands of a trail from the outermost in: half the width, colour and opacity.
BANDS = ((19, "#2466e0", 0.14), (13, "#2f8fe0", 0.24), (8, theme.YOU, 0.55), (3, "#eaf9ff", 0.95))
# Above this scale pixels are too small for a rough turn to show, and a smooth one is slow.
SMOOTH_UP_TO = 1.6


def place(flown: float) -> Vector2:
    """Where the ship is: far off at 0, and at its rest at 1."""
    points = list(COURSE)
    while len(points) > 1:
        points = [a + (b - a) * flown for a, b in pairwise(points)]
    return points[0]


def _heading(flown: float) -> Vector2:
    return (place(flown + 0.01) - place(flown - 0.01)).normalize()


def _nearness(flown: float) -> float:
    return 1 - (1 - FARTHEST) * (1 - flown)


def _engine(flown: float, side: int, aside: float = 0) -> Vector2:
    """The place of the left or right engine, or of a point a little `aside` of it."""
    ahead = _heading(flown)
    across = ahead.rotate(90) * (side * ENGINE_ASIDE * SHIP_SIZE + aside)
    return place(flown) + (across - ahead * ENGINE_AFT * SHIP_SIZE) * _nearness(flown)


def draw_trails(view: View, flown: float) -> None:
    for piece in _trails_at_scale(view.scale)[: 2 * round(flown * TRAIL_PIECES)]:
        view.shine(piece)


def draw_ship(view: View, flown: float) -> None:
    ship, flare = _ship_at_scale(view.scale)
    angle, zoom = _heading(flown).angle_to((1, 0)), _nearness(flown)
    for side in (-1, 1):
        view.show(flare.zoomed(zoom), _engine(flown, side))
    if view.scale <= SMOOTH_UP_TO:
        turned = pygame.transform.rotozoom(ship, angle, zoom)
    else:
        turned = pygame.transform.rotate(pygame.transform.scale_by(ship, zoom), angle)
    view.show(centred(turned), place(flown))


@lru_cache(maxsize=1)
def _ship_at_scale(scale: float) -> tuple[Surface, Layer]:
    flare = disc(FLARE_REACH, (0.3, theme.WHITE, 1), (0.5, theme.YOU, 0.5), (1, theme.YOU, 0))
    ship = art.rasterise("ship", max(1, round(SHIP_SIZE * scale)))
    # Clear rows cost time to turn. The ship is the same on both sides, so it stays centred.
    margin = ship.get_bounding_rect().top // 4 * 3
    trimmed = ship.subsurface(ship.get_rect().inflate(0, -2 * margin))
    return trimmed, painted(square(FLARE_REACH), scale, flare)


@lru_cache(maxsize=1)
def _trails_at_scale(scale: float) -> list[Layer]:
    """Short pieces, so that the trails can grow. Added light leaves no seam where they meet."""
    return [
        _trail_piece(scale, side, n / TRAIL_PIECES, (n + 1) / TRAIL_PIECES)
        for n in range(TRAIL_PIECES)
        for side in (-1, 1)
    ]


def _trail_piece(scale: float, side: int, start: float, end: float) -> Layer:
    def corners(half: float) -> list[Vector2]:
        ends = ((start, -half), (start, half), (end, half), (end, -half))
        return [_engine(flown, side, aside) * scale for flown, aside in ends]

    # Measured in whole pixels, or neighbours would be rounded apart.
    xs, ys = zip(*corners(BANDS[0][0]), strict=True)
    box = FRect(min(xs) // 1, min(ys) // 1, max(xs) - min(xs) + 2, max(ys) - min(ys) + 2)
    bands = "".join(
        path([corners(half)], f'fill="{colour}" opacity="{opacity * end**0.9:.3f}"')
        for half, colour, opacity in BANDS
    )
    return Layer(painted(box, 1, bands).image.premul_alpha(), Vector2(box.topleft))
