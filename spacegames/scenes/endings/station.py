"""The station's end, as a picture of any one moment."""

from pygame import FRect, Vector2

from spacegames.scenes.endings import station_escape, station_hull, station_lights
from spacegames.scenes.endings.layers import View, view_of
from spacegames.scenes.endings.station_hull import VENT
from spacegames.scenes.endings.timing import STILL
from spacegames.ui.canvas import Canvas
from spacegames.ui.effects import ease_in_out, ease_out, part

SOUND = "win_trench"
# The moments in that sound when the torpedo strikes, and when the station goes up.
STRIKE, BLAST = 0.5, 1.4
FLASH_RISE, FLASH_FALL = 0.25, 0.55

# How far the station is from the picture's middle.
STATION = Vector2(0, -56)
RING_CENTRE = Vector2(0, 28)


def draw(canvas: Canvas, area: FRect, seconds: float) -> None:
    """Draw over the backdrop. Only faint light falls outside the area."""
    view = view_of(canvas, area, STATION)
    hull, lights = station_hull.at_scale(view.scale), station_lights.at_scale(view.scale)
    if seconds < BLAST:
        _draw_cracking(view, hull, lights, part(seconds, STRIKE, BLAST))
    else:
        _draw_breaking(view, hull, lights, part(seconds, BLAST, STILL))
    # One swell of light, which hides the change from the whole hull to its wedges.
    rise = part(seconds, BLAST - FLASH_RISE, BLAST)
    fall = part(seconds, BLAST, BLAST + FLASH_FALL)
    view.show(lights.flash, opacity=ease_in_out(rise - fall))
    station_escape.draw_ship(view, 0.08 + 0.92 * ease_in_out(part(seconds, -0.4, STILL - 0.4)))


def _draw_cracking(
    view: View, hull: station_hull.Hull, lights: station_lights.Lights, t: float
) -> None:
    view.show(hull.whole)
    station_hull.draw_cracks(view, t)
    view.show(lights.star.zoomed(0.06 + 0.5 * t), VENT)


def _draw_breaking(
    view: View, hull: station_hull.Hull, lights: station_lights.Lights, t: float
) -> None:
    flown = ease_out(t)
    far_ring, near_ring = lights.ring.zoomed(1 - 0.45 * (1 - flown)).halves()
    ring_opacity = part(t, 0, 0.12)
    view.show(far_ring, RING_CENTRE, ring_opacity)
    view.shine(lights.halo)
    for wedge in hull.wedges:
        view.show(wedge.layer, wedge.drift * flown)
    station_escape.draw_wreckage(view, flown)
    view.show(near_ring, RING_CENTRE, ring_opacity)
    view.show(lights.star, VENT)
