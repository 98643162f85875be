"""Draws how a voyage stands between two legs: its route, and its ship."""

from pygame import Vector2

from spacegames.engine.kit import Fitted, System
from spacegames.engine.rulebooks import Rulebook
from spacegames.engine.voyage import ACTS, LEGS, LEGS_AN_ACT, Prize, Ship, with_prize
from spacegames.games import VOYAGE_GAMES
from spacegames.scenes.play import kit_panel, marks
from spacegames.scenes.voyage import report
from spacegames.ui import theme
from spacegames.ui.box import REST, Box


def draw_route(row: Box, leg: int, rulebook: Rulebook) -> None:
    """Draw the legs, with a box around each act. A compact window leaves out the acts' names."""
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
    canvas, radius = row.canvas, row.pick((13, 10))
    stops = [Vector2(cell.center) for cell in row.shift(0, (12, 0)).grid(LEGS, 1)]
    landmarks = {LEGS - 1: "station"} | ({LEGS - 2: "flagship"} if rulebook.has_modules else {})
    marks.draw_dashes(canvas, stops[leg], stops[-1], theme.BORDER)
    canvas.line(stops[0], stops[leg], theme.YOU, 2)
    for number, at in enumerate(stops):
        colour = theme.RISK if report.is_trench(number) else theme.YOU
        if number == leg:
            canvas.circle(at, radius * 1.5, theme.PANEL)
            canvas.circle(at, radius * 1.5, theme.TEXT, 2)
            canvas.sprite(VOYAGE_GAMES[leg].kind.player.sprite, at, radius * 2.3)
        elif number < leg:
            report.draw_stop(canvas, at, radius, colour, number)
            canvas.sprite("tick", at, radius * 1.1, tint=theme.VOID)
        elif number in landmarks:
            canvas.glow(at, radius * 7, theme.ENEMY if number == LEGS - 1 else theme.FATAL, 0.7)
            canvas.sprite(landmarks[number], at, radius * 3.5)
        else:
            report.draw_stop(canvas, at, radius, theme.mixed(theme.PANEL, colour, 0.6), number)
            report.draw_stop(canvas, at, radius - 1.5, theme.PANEL, number)
            canvas.caps(str(number + 1), at, 10, theme.DIM, "center")


def draw_ship(strip: Box, sprite: str, ship: Ship, prize: Prize | None, rulebook: Rulebook) -> None:
    """Draw the ship's hull, energy, bays and modules. What the prize would add is green."""
    promised, inside = with_prize(ship, prize) if prize else ship, strip.panel().pad((20, 8), 4)
    gauges, bays, own = inside.cols(
        (346, 130), REST, (200, 126) if rulebook.has_modules else 0, gap=(24, 8)
    )
    if not strip.compact:
        picture, gauges = gauges.pad(0, 16).cols(64, REST, gap=16)
        strip.canvas.glow(picture.center, 110, theme.YOU, 0.4)
        picture.sprite(sprite, 60)
        bays.update(bays.shift(0, -8))
        own.update(own.shift(0, -8))
        bays.heading("Systems")
    hull, energy = gauges.rows(REST, REST)
    kit_panel.draw_hull(strip.canvas, hull, ship.hull, ship.most_hull)
    kit_panel.draw_energy(strip.canvas, energy, ship.energy)
    for number, bay in bays.each_col(range(rulebook.bays), (10, 4)):
        if number >= len(promised.systems):
            bay.dashed(theme.BORDER).text("Empty bay", theme.DIM, "center")
            continue
        # A system that is still in the crate comes last, so that none changes its bay.
        fitted = sorted(promised.systems, key=lambda one: not ship.kit.fitted(one.system))[number]
        _draw_bay(bay, fitted, ship.kit.fitted(fitted.system))
        if rulebook.has_modules:
            _draw_sockets(bay.pad((10, 5)).part(REST, (40, 28)), fitted.system, ship, promised)
    if rulebook.has_modules:
        if not strip.compact:
            own.heading("Ship modules")
        _draw_sockets(own.part(REST, (44, 28)), None, ship, promised)


def _draw_bay(bay: Box, promised: Fitted, aboard: Fitted | None) -> None:
    if aboard:
        bay.plate(theme.RAISED, theme.BORDER)
    else:
        bay.dashed(theme.GOAL)
    icon, words = bay.cols((52, 36), REST)
    icon.sprite(f"system_{promised.system.value}", (32, 24), theme.YOU if aboard else theme.GOAL)
    words.shift(0, (-10, -8)).caps(
        promised.system.value, (14, 10), theme.TEXT if aboard else theme.GOAL
    )
    price = f"{promised.price} energy"
    if aboard and aboard != promised:
        price = f"{price}, not {aboard.price}"
    words.shift(0, (12, 8)).text(price, theme.DIM if aboard == promised else theme.GOAL)


def _draw_sockets(row: Box, system: System | None, ship: Ship, promised: Ship) -> None:
    for module, box in kit_panel.sockets(row, system, "midright"):
        coming = module in promised.modules and module not in ship.modules
        colour = theme.GOAL if coming else theme.YOU if module in ship.modules else None
        kit_panel.draw_socket(box, module, colour, lit=coming)
