"""The station's hull: where it cracks, and the wedges that it breaks into. Its centre is (0, 0)."""

import random
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Vector2

from spacegames.scenes.endings.layers import Layer, View, centred, disc, painted, path, square
from spacegames.ui import art

# The sprite is drawn already tilted, by this many degrees.
SPRITE_SIZE, RADIUS, TILT = 496, 205, 13
VENT = Vector2(50, 24)
# The bearings at which cracks meet the rim. They miss the two masts.
BEARINGS = (12, 42, 66, 104, 140, 188, 238, 284, 318, 346)
# A crack bends this many times on its way from the vent, and is tied to the next at one bend.
BENDS = 7
# The width, colour and opacity of each stroke of a crack, from its glow to its core.
GLOW, FLAME, CORE = (13, "#ff6a2a", 0.22), (5, "#ff7d2e", 1), (1.8, "#ffe9a0", 1)

Line = list[Vector2]


@dataclass(frozen=True)
class Wedge:
    layer: Layer
    drift: Vector2


@dataclass(frozen=True)
class Hull:
    whole: Layer
    wedges: tuple[Wedge, ...]


def _fracture() -> tuple[list[Line], list[tuple[Line, Vector2]]]:
    """The cracks, and each wedge's outline and drift."""
    scatter = random.Random(5)

    def astray(point: Vector2, reach: float) -> Vector2:
        return point + Vector2(scatter.uniform(0.3, 1) * reach, 0).rotate(scatter.uniform(0, 360))

    spokes = []
    for bearing in BEARINGS:
        rim = Vector2(RADIUS, 0).rotate(bearing)
        bends = [astray(VENT.lerp(rim, n / BENDS), min(13, 4 * n)) for n in range(BENDS)]
        spokes.append([*bends, rim])

    ties, pieces = [], []
    for one, other in pairwise([*spokes, spokes[0]]):
        start, end = scatter.randint(3, 5), scatter.randint(4, 5)
        middle = VENT + (one[start].lerp(other[end], 0.5) - VENT) * 1.06
        tie = [one[start], astray(middle, 11), other[end]]
        ties.append(tie)
        way = (one[-1] + other[-1]).normalize()
        beyond = [point * 1.4 for point in (other[-1], way * RADIUS, one[-1])]
        # The side that the vent is on is thrown furthest.
        throw = scatter.uniform(3, 11) + 30 * max(0, way.x) ** 2
        pieces.append(([*one[:start], *tie, *reversed(other[:end])], way * throw * 0.5))
        pieces.append(([*reversed(one[start:]), *tie, *other[end:], *beyond], way * throw))
    return spokes + ties, pieces


CRACKS, _PIECES = _fracture()


def draw_cracks(view: View, spread: float) -> None:
    """The cracks, as far as they have run from the vent. At a `spread` of 1 they are complete."""
    front = spread * (RADIUS + VENT.length())
    stretches = []
    for crack in CRACKS:
        for ends in pairwise(crack):
            near, far = sorted(ends, key=VENT.distance_to)
            if (run := front - VENT.distance_to(near)) > 0:
                stretches.append((near, near.move_towards(far, run)))
    for weight, colour, _ in (FLAME, CORE):
        for near, far in stretches:
            view.line(near, far, colour, weight * (0.5 + 0.5 * spread))


@lru_cache(maxsize=1)
def at_scale(scale: float) -> Hull:
    whole = centred(art.rasterise("station", max(1, round(SPRITE_SIZE * scale))))
    burning = _burning(whole, scale)
    wedges = (Wedge(_cut(burning, outline, scale), drift) for outline, drift in _PIECES)
    return Hull(whole, tuple(wedges))


def _burning(whole: Layer, scale: float) -> Layer:
    """The hull, lit by the fire and with every crack aglow."""
    light = disc(150, (0.2, "#fff3d6", 1), (0.55, "#ffc9a8", 0.5), (1, "#ff8a4a", 0))
    stroke = 'fill="none" stroke-linejoin="round" stroke-width="{}" stroke="{}" opacity="{}"'
    strokes = "".join(path(CRACKS, stroke.format(*heat)) for heat in (GLOW, FLAME, CORE))
    image = whole.image.copy()
    view = View(image, -whole.corner, scale)
    view.show(painted(square(150), scale, light, finest=0.3), VENT)
    view.show(painted(square(RADIUS + 4), scale, strokes, finest=1.5))
    return Layer(image, whole.corner)


def _cut(layer: Layer, outline: Line, scale: float) -> Layer:
    corners = [point * scale - layer.corner for point in outline]
    xs, ys = [corner.x for corner in corners], [corner.y for corner in corners]
    box = pygame.Rect(min(xs), min(ys), max(xs) - min(xs) + 2, max(ys) - min(ys) + 2)
    stencil = art.clear(box.size)
    pygame.draw.polygon(stencil, "white", [corner - box.topleft for corner in corners])
    image = art.clear(box.size)
    image.blit(layer.image, (-box.x, -box.y), special_flags=pygame.BLEND_RGBA_MAX)
    image.blit(stencil, special_flags=pygame.BLEND_RGBA_MULT)
    used = image.get_bounding_rect()
    return Layer(image.subsurface(used), layer.corner + box.topleft + used.topleft)
