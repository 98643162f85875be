"""The crystal's return to Earth, as a picture of any one moment."""

import math

import pygame
from pygame import FRect, Rect, Vector2

from spacegames.scenes.endings import homecoming_earth, homecoming_ship
from spacegames.scenes.endings.homecoming_earth import LANDING, MOON, RADIUS, SUN, Earth
from spacegames.scenes.endings.homecoming_ship import SMOOTH_UP_TO
from spacegames.scenes.endings.layers import View, view_of
from spacegames.scenes.endings.timing import STILL
from spacegames.ui.canvas import Canvas
from spacegames.ui.effects import arch, ease_in_out, part

# When the crystal leaves the ship, when it lands, and when its light has reached the limb.
DROP, LANDED, POWERED = 0.75, 1.4, 2.5
SUN_UP = 3.6
BEAM_FADE = 0.25

# How far Earth is from the picture's middle.
EARTH = Vector2(20, -36)
# The wave uncovers the lit globe in strips this high. Its crest hides their steps.
STRIP = 3
CREST = (("#2fae84", 9), ("#8cf5a8", 6), ("#eafff0", 2.5))
BEAM = (("#14654e", 15), ("#2fbf80", 9), ("#c8ffdc", 3))


def draw(canvas: Canvas, area: FRect, seconds: float) -> None:
    """Draw over the backdrop. Only rays and faint light fall outside the area."""
    view = view_of(canvas, area, EARTH)
    earth = homecoming_earth.at_scale(view.scale)
    dawn = math.sin(math.pi / 2 * part(seconds, POWERED, SUN_UP))
    for side in earth.sky:
        view.show(side, opacity=dawn)
    view.show(earth.moon, MOON)
    if seconds < POWERED:
        view.show(earth.dark)
        _draw_wave(view, earth, part(seconds, LANDED, POWERED))
    else:
        view.show(earth.lit)
    view.show(earth.sun.zoomed(dawn), SUN)
    flown = ease_in_out(part(seconds, -0.5, STILL - 0.2))
    homecoming_ship.draw_trails(view, flown)
    _draw_crystal(view, earth, homecoming_ship.place(flown), seconds)
    homecoming_ship.draw_ship(view, flown)


def _draw_wave(view: View, earth: Earth, t: float) -> None:
    """A circle that slides to the middle as it grows, so it seems to wrap round the globe."""
    if t == 0:
        return
    centre, radius = view.pixel(LANDING * (1 - t)), RADIUS * t * view.scale
    corner = round(view.origin) + round(earth.lit.corner)
    step = math.ceil(STRIP * view.scale)
    for y in range(-int(radius), int(radius), step):
        half = math.sqrt(max(0, radius**2 - (y + step / 2) ** 2))
        strip = Rect(centre.x - half, centre.y + y, 2 * half, step)
        view.surface.blit(earth.lit.image, strip, strip.move(-corner))
    # Smooth edges are slow, and go unseen where the pixels are small.
    circle = pygame.draw.aacircle if view.scale <= SMOOTH_UP_TO else pygame.draw.circle
    for colour, weight in CREST:
        width = math.ceil(weight * view.scale * math.sqrt(abs(arch(t))))
        circle(view.surface, colour, centre, radius + width / 2, max(1, width))


def _draw_crystal(view: View, earth: Earth, ship: Vector2, seconds: float) -> None:
    opened = part(seconds, DROP - BEAM_FADE, DROP) - part(seconds, LANDED, LANDED + BEAM_FADE)
    if opened > 0:
        aside = (LANDING - ship).normalize().rotate(90) * opened
        for colour, spread in BEAM:
            view.polygon([ship, LANDING - aside * spread, LANDING + aside * spread], colour)
            view.line(ship, LANDING - aside * spread, colour, 1)
            view.line(ship, LANDING + aside * spread, colour, 1)
    view.show(earth.beacon, LANDING, part(seconds, DROP - BEAM_FADE, LANDED))
    if seconds > DROP:
        fallen = ease_in_out(part(seconds, DROP, LANDED))
        view.show(earth.crystal.zoomed(0.4 + 0.6 * fallen, smooth=True), ship.lerp(LANDING, fallen))
