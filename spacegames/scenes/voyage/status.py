"""Draws how a voyage stands: its route, and its ship."""

from pygame import Vector2

from spacegames.engine.kit import Fitted, System
from spacegames.engine.voyage import ACTS, LEGS, LEGS_AN_ACT, Prize, Ship, with_prize
from spacegames.games import VOYAGE_GAMES
from spacegames.scenes.play import kit_panel, marks
from spacegames.ui import theme
from spacegames.ui.box import REST, Box
from spacegames.ui.canvas import Canvas

# A narrower box has no room for a system's name, and a lower one none for its second line.
ROOM_FOR_NAME, ROOM_FOR_STATE = 116, 44


def draw_acts(row: Box, leg: int) -> None:
    """Draw the route, with a box around each act. A compact window leaves out their names."""
    for act, box in row.each_col(range(len(ACTS)), 12):
        present = act == leg // LEGS_AN_ACT
        fill = theme.faded(theme.RAISED if present else theme.PANEL, 0.7)
        head = box.plate(fill, theme.BORDER if present else theme.LINE, cut=10).pad(18).take(36)
        if not row.compact:
            name = head.caps(f"Act {act + 1}", 12, theme.YOU).shift(12)
            name.caps(ACTS[act], 12, theme.TEXT if present else theme.DIM)
            if present:
                head.caps(f"Leg {leg + 1} of {LEGS}", 12, theme.YOU, "midright")
            elif act < leg // LEGS_AN_ACT:
                head.caps("Won", 12, theme.GOAL, "midright")
    draw_stops(row.shift(0, (12, 0)), leg, row.pick((13, 11)))


def draw_stops(row: Box, won: int, radius: float, lost: bool = False) -> None:
    """Draw a mark for each leg along a line: a disc for a galaxy, and a diamond for a trench."""
    canvas, stops = row.canvas, [Vector2(cell.center) for cell in row.grid(LEGS, 1)]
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


def draw_ship(strip: Box, sprite: str, ship: Ship, prize: Prize | None) -> None:
    """Draw the ship's hull, energy and systems in a panel."""
    inside = strip.panel().pad((20, 12), (12, 5))
    gauges, systems = inside.cols(REST, inside.width * 0.67, gap=20)
    if strip.compact:
        hull, energy = gauges.pad(0, 4).cols(REST, REST, gap=12)
    else:
        picture, gauges = gauges.cols(64, REST, gap=20)
        strip.canvas.glow(picture.center, 110, theme.YOU, 0.4)
        picture.sprite(sprite, 60)
        hull, energy = gauges.rows(REST, REST)
    kit_panel.draw_hull(strip.canvas, hull, ship.hull, ship.most_hull)
    kit_panel.draw_energy(strip.canvas, energy, ship.energy)
    draw_systems(systems, ship, prize)


def draw_systems(row: Box, ship: Ship, prize: Prize | None = None) -> None:
    """Draw a box for each system: dashed if it is not aboard, and green if the prize changes it."""
    promised = with_prize(ship, prize) if prize else ship
    for system, box in row.each_col(System, 6):
        aboard, fitted = ship.kit.fitted(system), promised.kit.fitted(system)
        border = theme.BORDER if fitted == aboard else theme.GOAL
        if aboard:
            box.plate(theme.RAISED, border)
        else:
            box.dashed(border)
        _draw_system(box, system, fitted, fitted != aboard)


def _draw_system(box: Box, system: System, fitted: Fitted | None, in_crate: bool) -> None:
    ink = theme.GOAL if in_crate else theme.TEXT if fitted else theme.DIM
    size, tint = min(30, box.height - 10), theme.YOU if ink == theme.TEXT else ink
    if box.width < ROOM_FOR_NAME:
        box.sprite(f"system_{system.value}", size, tint)
        if fitted and fitted.improved:
            box.shift(box.width / 2 + size * 0.7).caps("+", 12, ink)
        return
    icon, words = box.cols(size + 12, REST, gap=2)
    icon.sprite(f"system_{system.value}", size, tint)
    name = fitted.word if fitted else system.value
    if box.height < ROOM_FOR_STATE:
        words.shift(-6).caps(name, 10, ink)
        return
    state = f"{fitted.price} energy" if fitted else "Not on your ship"
    words.shift(0, -10).caps(name, 14, ink)
    words.shift(0, 12).text("In this crate" if in_crate else state, theme.DIM)
