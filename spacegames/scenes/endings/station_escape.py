"""What gets away from the station: the X-wing, and the wreckage."""

import random
from functools import lru_cache

import pygame
from pygame import FRect, Vector2

from spacegames.scenes.endings.layers import Layer, View, centred, gradient, painted, path
from spacegames.scenes.endings.station_hull import RADIUS, VENT
from spacegames.ui import art, theme

SHIP_SIZE, SHIP_REST = 200, Vector2(-244, 278)
HEADING = (SHIP_REST - VENT).normalize()
# Where an engine is on the sprite, as shares of its size from the middle.
ENGINE_AFT, ENGINE_ASIDE = 0.35, 0.128
TRAIL_LENGTH, TRAIL_WIDTH = 210, 8

SHARD_COUNT, SPARK_COUNT = 26, 34
# Wreckage stays inside this, and out of the bearings that the ship has to itself.
WRECKAGE_BOUNDS = FRect(-340, -280, 690, 620)
WRECKAGE_BEARINGS = (-140, 112)


def draw_ship(view: View, nearness: float) -> None:
    """It flies at the viewer, so it grows as it goes: from the vent at 0, to its rest at 1."""
    trails, ship = _ship_at_scale(view.scale)
    at = VENT.lerp(SHIP_REST, nearness)
    view.show(trails.zoomed(nearness), at)
    view.show(ship.zoomed(nearness, smooth=True), at)


@lru_cache(maxsize=1)
def _ship_at_scale(scale: float) -> tuple[Layer, Layer]:
    aside = HEADING.rotate(90)
    plumes, cores = [], []
    for side in (-1, 1):
        engine = (aside * side * ENGINE_ASIDE - HEADING * ENGINE_AFT) * SHIP_SIZE
        tail = engine - HEADING * TRAIL_LENGTH - aside * side * 12
        edge = aside * TRAIL_WIDTH
        plumes.append([engine - edge, engine + edge, tail + edge * 0.4, tail - edge * 0.4])
        cores.append([engine - edge * 0.6, engine + edge * 0.6, engine.lerp(tail, 0.45)])
    reach = ENGINE_AFT * SHIP_SIZE + TRAIL_LENGTH
    shapes = (
        gradient("plume", reach, (0.3, theme.YOU, 0.95), (1, theme.YOU, 0))
        + path(plumes, 'fill="url(#plume)"')
        + path(cores, 'fill="#eaf9ff" opacity="0.9"')
    )
    upright = art.rasterise("xwing", max(1, round(SHIP_SIZE * scale)))
    ship = centred(pygame.transform.rotozoom(upright, HEADING.angle_to((1, 0)), 1))
    used = ship.image.get_bounding_rect()
    trimmed = Layer(ship.image.subsurface(used), ship.corner + used.topleft)
    return painted(FRect(20, -210, 210, 195), scale, shapes), trimmed


def _scatter(count: int, seed: int) -> list[tuple[Vector2, float]]:
    """Where each piece comes to rest, and its size between 0 and 1."""
    scatter = random.Random(seed)
    pieces: list[tuple[Vector2, float]] = []
    while len(pieces) < count:
        reach = RADIUS * scatter.uniform(1.2, 2.1)
        rest = Vector2(reach, 0).rotate(scatter.uniform(*WRECKAGE_BEARINGS))
        if WRECKAGE_BOUNDS.collidepoint(rest):
            pieces.append((rest, scatter.random()))
    return pieces


_SHARDS, _SPARKS = _scatter(SHARD_COUNT, 8), _scatter(SPARK_COUNT, 9)


def draw_wreckage(view: View, flown: float) -> None:
    """Sparks, and tumbling plates that are lit on the side toward the fire."""
    for rest, size in _SPARKS:
        at, way = VENT.lerp(rest, flown), (rest - VENT).normalize()
        tail = at - way * (12 + 30 * size) * flown
        view.line(at, tail, "#e8944c", 0.7)
        view.line(at, at.lerp(tail, 0.4), "#ffe3a0", 1.5)
    for number, (rest, size) in enumerate(_SHARDS):
        at, way = VENT.lerp(rest, flown), (rest - VENT).normalize()
        arm = Vector2((5 + 11 * size**2) * flown, 0).rotate(number * 47 + flown * 400 * (1 - size))
        corners = [at + arm, at + arm.rotate(80) * 0.7, at + arm.rotate(165), at + arm.rotate(265)]
        view.polygon([corner - way * 2.2 for corner in corners], "#ffab54")
        view.polygon(corners, "#2c3a58")
        view.polygon(corners[:3], "#485a80")
