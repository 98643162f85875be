"""Draws how a voyage stands: its route, and its ship."""

from pygame import FRect, Vector2

from spacegames.engine.kit import Fitted, System
from spacegames.engine.voyage import ACTS, LEGS, LEGS_AN_ACT, Prize, Ship, with_prize
from spacegames.games import VOYAGE_GAMES
from spacegames.scenes.play import kit_panel, marks
from spacegames.ui import theme, widgets
from spacegames.ui.box import Box
from spacegames.ui.canvas import Canvas


def draw_acts(canvas: Canvas, rect: FRect, leg: int) -> None:
    """The stops in a box for each act. A low box has no names."""
    named = rect.height > 60
    for act, box in enumerate(widgets.side_by_side(rect, len(ACTS), 12)):
        present = act == leg // LEGS_AN_ACT
        fill = theme.faded(theme.RAISED if present else theme.PANEL, 0.7)
        canvas.plate(box, fill, theme.BORDER if present else theme.LINE, cut=10)
        if named:
            head, ink = box.move(0, 18).inflate(-36, 0), theme.TEXT if present else theme.DIM
            right = canvas.caps(f"Act {act + 1}", head.topleft, 12, theme.YOU).right
            canvas.caps(ACTS[act], (right + 12, head.top), 12, ink)
            if present:
                canvas.caps(f"Leg {leg + 1} of {LEGS}", head.topright, 12, theme.YOU, "midright")
            elif act < leg // LEGS_AN_ACT:
                canvas.caps("Won", head.topright, 12, theme.GOAL, "midright")
    draw_stops(canvas, rect.move(0, 12 * named), leg, 13 if named else 11)


def draw_stops(canvas: Canvas, rect: FRect, won: int, radius: float, lost: bool = False) -> None:
    """A galaxy is round, and a trench is a diamond."""
    stops = [Vector2(part.center) for part in widgets.side_by_side(rect, LEGS, 0)]
    reached = stops[min(won, LEGS - 1)]
    marks.draw_dashes(canvas, reached, stops[-1], theme.BORDER)
    canvas.line(stops[0], reached, theme.YOU, 2)
    for leg, at in enumerate(stops):
        ends_act = leg % LEGS_AN_ACT == LEGS_AN_ACT - 1
        colour = theme.RISK if ends_act else theme.YOU
        if leg == won and lost:
            canvas.sprite("badge_fatal", at, radius * 2.6)
        elif leg == won:
            canvas.circle(at, radius * 1.5, theme.PANEL)
            canvas.circle(at, radius * 1.5, theme.TEXT, 2)
            canvas.sprite(VOYAGE_GAMES[leg].kind.player.sprite, at, radius * 2.3)
        elif leg < won:
            _draw_stop(canvas, at, radius, colour, ends_act)
            canvas.sprite("tick", at, radius * 1.1, tint=theme.VOID)
        else:
            _draw_stop(canvas, at, radius, theme.mixed(theme.PANEL, colour, 0.6), ends_act)
            _draw_stop(canvas, at, radius - 1.5, theme.PANEL, ends_act)
            if leg == LEGS - 1:
                canvas.sprite("vent", at, radius * 1.7)
            else:
                canvas.caps(str(leg + 1), at, 10, theme.DIM, "center")


def _draw_stop(canvas: Canvas, at: Vector2, radius: float, colour: str, diamond: bool) -> None:
    if diamond:
        canvas.polygon([at + Vector2(radius * 1.3, 0).rotate(90 * n) for n in range(4)], colour)
    else:
        canvas.circle(at, radius, colour)


# Of the strip's width.
GAUGES_SHARE = 0.33
# A narrower box has no room for a system's name, and a lower one none for its second line.
ROOM_FOR_NAME, ROOM_FOR_STATE = 116, 44


def draw_strip(canvas: Canvas, strip: FRect, sprite: str, ship: Ship, prize: Prize | None) -> None:
    Box(canvas, strip).panel()
    gauges = strip.inflate((-24, -10) if canvas.compact else (-40, -24))
    systems = widgets.take_right(gauges, gauges.width * (1 - GAUGES_SHARE), 20)
    if canvas.compact:
        hull, energy = widgets.side_by_side(gauges.inflate(0, -8), 2)
    else:
        canvas.glow((gauges.left + 32, gauges.centery), 110, theme.YOU, 0.4)
        canvas.sprite(sprite, (gauges.left + 32, gauges.centery), 60)
        rows = Box(canvas, widgets.take_right(gauges, gauges.width - 84))
        hull, energy = rows.take(gauges.height / 2), rows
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
            Box(canvas, box).dashed(theme.GOAL if fitted else theme.BORDER)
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
