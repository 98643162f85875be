"""Trek's objective, which also says who holds the dilithium (T5, T11)."""

from spacegames.engine.trek.state import TrekState
from spacegames.engine.turn import Status
from spacegames.ui import theme, widgets
from spacegames.wording.words import subject

ROW = 23


def draw_objective(column: widgets.Column, state: TrekState, size: int = 16) -> None:
    canvas, thief = column.canvas, subject(state.thief)
    home = ("arrow", "Bring it next to Earth", theme.TEXT)
    if state.status is Status.WON:
        rows = [("tick", "Dilithium aboard", theme.GOAL), ("tick", home[1], theme.GOAL)]
    elif state.ship_has_dilithium:
        rows = [("tick", "Dilithium aboard", theme.GOAL), home]
        if state.ferengi_has_dilithium:
            rows[1] = ("warning", f"{thief} has one too", theme.ENEMY)
    elif state.ferengi_has_dilithium:
        advice = "Herd it next to Earth" if state.mission else "End a move next to it"
        rows = [("warning", f"{thief} has it", theme.ENEMY), ("arrow", advice, theme.TEXT)]
    else:
        rows = [("arrow", "Fetch the dilithium", theme.TEXT), ("", home[1], theme.DIM)]
    if not canvas.compact:
        column.heading("Objective")
    for icon, text, colour in rows[: 1 if canvas.compact and state.mission else 2]:
        row = column.take(ROW)
        if icon:
            canvas.sprite(icon, (row.left + 8, row.centery), 15, tint=colour)
        else:
            canvas.circle((row.left + 8, row.centery), 4, theme.DIM, 1.5)
        canvas.text(text, (row.left + 26, row.centery), size, colour)
