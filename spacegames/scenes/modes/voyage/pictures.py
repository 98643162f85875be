"""The voyage's two pictures: the ships set out for the station, and they come home at dawn.

Places and sizes are those of a window of 1280x720.
"""

from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2

from spacegames.engine.voyage.route import LEGS
from spacegames.scenes.modes.voyage import report
from spacegames.ui import art, large_art, painter, theme
from spacegames.ui.box import Box
from spacegames.ui.effects import ease_out, fraction
from spacegames.view.finales import homecoming, layers, station
from spacegames.view.finales.layers import Layer, Viewport, disc, painted, square

DAWN_SOUND = "win_voyage"
DAWN_CLOUDS = ((0.7, 0.15, 0.7, "#1e2c82"), (0.75, 0.5, 0.6, "#5a2070"), (1, 0.7, 0.6, "#8a3c30"))
DEPARTURE_CLOUDS = (
    (0.1, 0.3, 0.6, "#143c82"),
    (0.5, 0.1, 0.6, "#3c2c96"),
    (0.9, 0.15, 0.5, "#a04824"),
)
# The part of the window that each picture fills.
DAWN, DEPARTURE = FRect(616, 0, 664, 720), FRect(0, 0, 1280, 322)
# Bezier curves, from the first leg to the last.
WAY_HOME = ((868, 352), (560, 220), (640, 30), (1140, 82))
WAY_OUT = ((310, 270), (600, 300), (900, 300), (1100, 160))
# For each ship: its sprite, the colour of its flames, and an engine's place, in shares of its size.
SHIPS = (
    ("ship", theme.YOU, homecoming.ENGINE_AFT, homecoming.ENGINE_ASIDE),
    ("xwing", theme.ENEMY, station.ENGINE_AFT, station.ENGINE_ASIDE),
)


def _scale_of(area: Box, picture: FRect) -> float:
    """Return the pixels to one of a picture's units, when it is fitted to the area."""
    fit = min(area.width / picture.width * 1.2, area.height / picture.height)
    return min(fit * area.canvas.unit, layers.LARGEST_SCALE)


def _placed(area: Box, picture: FRect, point: tuple[float, float] | Vector2) -> Vector2:
    """Return where a point of a picture is on the canvas. Places stretch to fill the area."""
    share = (Vector2(point) - picture.topleft).elementwise() / Vector2(picture.size)
    return area.topleft + share.elementwise() * Vector2(area.size)


def _show(area: Box, layer: Layer, at: Vector2, opacity: float = 1) -> None:
    Viewport(area.canvas.surface, Vector2(), area.canvas.unit).show(layer, at, opacity)


def _draw_route(area: Box, picture: FRect, curve: tuple[tuple[int, int], ...]) -> list[Vector2]:
    """Draw a dashed curve with a mark for each leg, and return where those are."""
    canvas, points = area.canvas, [_placed(area, picture, point) for point in curve]
    dashes = pairwise(layers.bezier(points, n / 160) for n in range(8, 156))
    for start, end in list(dashes)[::2]:
        canvas.line(start, end, theme.DIM)
    stops = [layers.bezier(points, (leg + 1) / (LEGS + 0.6)) for leg in range(LEGS)]
    for leg, at in enumerate(stops):
        colour = theme.RISK if report.is_trench(leg) else "#c4ecff"
        report.draw_stop(canvas, at, area.pick((9, 5)), theme.VOID, leg)
        report.draw_stop(canvas, at, area.pick((7, 3.5)), colour, leg)
    return stops


def _ships(size: float, angle: float, scale: float) -> list[Layer]:
    """Return both ships with the flames of their engines, turned anticlockwise by the angle."""
    found = []
    for sprite, colour, aft, aside in SHIPS:
        engines = [Vector2(-aft, side * aside) * size for side in (-1, 1)]
        flames = [[at + Vector2(way) for way in ((0, 9), (-size, 0), (0, -9))] for at in engines]
        shapes = layers.shaded(
            flames, size * 1.4, (0.3, theme.WHITE, 1), (0.45, colour, 0.8), (1, colour, 0)
        )
        image, corner = painted(FRect(-1.5 * size, -size / 2, 3 * size, size), scale, shapes)
        Viewport(image, -corner, scale).show(layers.sprite(sprite, size, scale))
        found.append(layers.centred(pygame.transform.rotozoom(image, angle, 1)).trimmed())
    return found


def _top_of_globe(radius: float, depth: float, scale: float, lit: bool) -> Layer:
    """Return the globe in its air, hung on its top. Below this depth it has faded away."""
    stops = ((0.9, "#9fe6ff", 1), (0.92, "#3aa0ff", 0.5), (1, "#1c3cb0", 0))
    top = square(radius * 1.1).move_to(height=depth + radius / 10)
    image, corner = painted(top, scale, disc(radius * 1.1, *stops), finest=0.25)
    part = image.get_rect(topleft=corner + Vector2(radius * scale))
    for name in ("globe", "globe_lights")[: 1 + lit]:
        large_art.part_of(name, round(2 * radius * scale), part, onto=image)
    fade = art.clear((1, 4))
    fade.fill(theme.WHITE)
    fade.set_at((0, 3), (255, 255, 255, 0))
    image.blit(pygame.transform.smoothscale(fade, image.size), special_flags=pygame.BLEND_RGBA_MULT)
    return Layer(image, corner + Vector2(0, radius * scale))


class Dawn(NamedTuple):
    sunrise: Layer
    globe: Layer
    sun: Layer
    ships: list[Layer]


def dawn(scale: float) -> Dawn:
    return Dawn(
        painted(square(620), scale, homecoming.sunrise(620), finest=0.5),
        _top_of_globe(580, 380, scale, lit=True),
        painted(square(homecoming.SUN_REACH), scale, homecoming.sun(4)),
        _ships(212, -24, scale),
    )


def draw_dawn(area: Box, seconds: float) -> None:
    """Draw one moment of a win: the station bursts, the ships fly home, and the sun comes up."""
    scale = _scale_of(area, DAWN)
    size = 190 * scale / area.canvas.unit
    wreck = area.part(size, size).move_to(center=_placed(area, DAWN, (1180, 98)))
    if not (made := painter.when_ready(area.canvas, dawn, scale)):
        return
    sun, risen = _placed(area, DAWN, (1186, 550)), ease_out(fraction(seconds, 1.6, layers.STILL))
    _show(area, made.sunrise, sun, risen)
    _show(area, made.globe, _placed(area, DAWN, (1140, 550)))
    _show(area, made.sun.zoomed(risen), sun)
    station.draw(area.canvas, wreck, seconds, with_ship=False)
    _draw_route(area, DAWN, WAY_HOME)
    near = 0.1 + 0.9 * ease_out(fraction(seconds, 1.2, layers.STILL))
    for ship, rest in zip(made.ships, ((985, 285), (910, 466)), strict=True):
        at = _placed(area, DAWN, Vector2(700, 260).lerp(rest, near))
        _show(area, ship.zoomed(near), at, fraction(seconds, 1.2, 1.6))


def _departure(scale: float) -> list[Layer]:
    glare = painted(square(homecoming.SUN_REACH), scale * 0.4, homecoming.sun(20))
    moon = layers.large_sprite("station", 262, scale)
    globe = _top_of_globe(420, 260, scale, lit=False)
    ship, xwing = _ships(200, 7, scale)
    return [globe, xwing.zoomed(0.8, smooth=True), ship, moon, glare]


def draw_departure(area: Box) -> None:
    """Draw the ships on their way from Earth, by the flagship, to the station."""
    scale = _scale_of(area, DEPARTURE)
    made = painter.when_ready(area.canvas, _departure, scale) or ()
    stops = _draw_route(area, DEPARTURE, WAY_OUT)
    area.canvas.sprite("flagship", stops[LEGS - 2], area.pick((50, 24)))
    station_at = _placed(area, DEPARTURE, (1180, 144))
    places = [_placed(area, DEPARTURE, at) for at in ((100, 182), (880, 140), (610, 128))]
    places += [station_at, station_at + Vector2(-90, -58) * scale / area.canvas.unit]
    for layer, at in zip(made, places, strict=False):
        _show(area, layer, at)
