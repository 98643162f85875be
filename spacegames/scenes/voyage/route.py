"""The nine legs as a line of stops, act by act."""

from pygame import FRect, Vector2

from spacegames.engine.voyage import ACTS, LEGS, LEGS_AN_ACT
from spacegames.games import VOYAGE_GAMES
from spacegames.scenes.play import marks
from spacegames.ui import theme, widgets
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
