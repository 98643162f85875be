"""The ship between legs: its hull, energy and systems, and what a prize would add."""

from pygame import FRect

from spacegames.engine.kit import Fitted, System
from spacegames.engine.voyage import Prize, Ship, with_prize
from spacegames.scenes.play import kit_panel
from spacegames.ui import theme, widgets
from spacegames.ui.canvas import Canvas

# Of the strip's width.
GAUGES_SHARE = 0.33
# A narrower box has no room for a system's name, and a lower one none for its second line.
ROOM_FOR_NAME, ROOM_FOR_STATE = 116, 44


def draw_strip(canvas: Canvas, strip: FRect, sprite: str, ship: Ship, prize: Prize | None) -> None:
    widgets.panel(canvas, strip)
    gauges = strip.inflate((-24, -10) if canvas.compact else (-40, -24))
    systems = widgets.take_right(gauges, gauges.width * (1 - GAUGES_SHARE), 20)
    if canvas.compact:
        hull, energy = widgets.side_by_side(gauges.inflate(0, -8), 2)
    else:
        canvas.glow((gauges.left + 32, gauges.centery), 110, theme.YOU, 0.4)
        canvas.sprite(sprite, (gauges.left + 32, gauges.centery), 60)
        rows = widgets.Column(canvas, widgets.take_right(gauges, gauges.width - 84))
        hull, energy = rows.take(gauges.height / 2), rows.rest
    kit_panel.draw_hull(canvas, hull, ship.hull, ship.most_hull)
    kit_panel.draw_energy(canvas, energy, ship.energy)
    draw_systems(canvas, systems, ship, prize)


def draw_systems(canvas: Canvas, row: FRect, ship: Ship, prize: Prize | None = None) -> None:
    """One that is not aboard is dashed."""
    promised = with_prize(ship, prize) if prize else ship
    for system, box in zip(System, widgets.side_by_side(row, len(System), 6), strict=True):
        fitted = promised.kit.fitted(system)
        aboard = ship.kit.fitted(system)
        if aboard:
            canvas.plate(box, theme.RAISED, theme.BORDER if fitted == aboard else theme.GOAL)
        else:
            widgets.dashed_box(canvas, box, theme.GOAL if fitted else theme.BORDER)
        _draw_system(canvas, box, system, fitted, fitted != aboard)


def _draw_system(
    canvas: Canvas, box: FRect, system: System, fitted: Fitted | None, in_crate: bool
) -> None:
    ink = theme.GOAL if in_crate else theme.TEXT if fitted else theme.DIM
    icon, tint = min(30, box.height - 10), theme.YOU if ink == theme.TEXT else ink
    name = fitted.word if fitted else system.value
    if box.width < ROOM_FOR_NAME:
        canvas.sprite(f"system_{system.value}", box.center, icon, tint=tint)
        if fitted and fitted.improved:
            canvas.caps("+", (box.centerx + icon * 0.7, box.centery), 12, ink)
        return
    left = box.left + icon + 10
    canvas.sprite(f"system_{system.value}", (left - 4 - icon / 2, box.centery), icon, tint=tint)
    if box.height < ROOM_FOR_STATE:
        canvas.caps(name, (left - 2, box.centery), 10, ink)
        return
    state = f"{fitted.price} energy" if fitted else "Not fitted"
    canvas.caps(name, (left + 4, box.centery - 10), 14, ink)
    canvas.text("In this crate" if in_crate else state, (left + 4, box.centery + 12), 14, theme.DIM)
