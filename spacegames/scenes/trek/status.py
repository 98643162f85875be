"""Trek's part of the side panel: the objective and the cargo."""

from spacegames.engine.events import Piece
from spacegames.engine.maps import DECLARED
from spacegames.engine.trek.state import TrekState
from spacegames.scenes.play import panel
from spacegames.ui import theme, widgets
from spacegames.wording.words import subject


def draw_objective(column: widgets.Column, state: TrekState) -> None:
    canvas, aboard = column.canvas, state.ship_has_dilithium
    first = "Take back the dilithium" if state.ferengi_has_dilithium else "Fetch the dilithium"
    goals = [first, "Bring it next to Earth"]
    if canvas.compact:
        column.take(4)
    else:
        column.heading("Objective")
    for number, goal in enumerate(goals):
        current = number == aboard
        if canvas.compact and not current:
            continue
        row = column.take(25)
        mark = (row.left + 8, row.centery)
        if current:
            canvas.sprite("arrow", mark, 15, tint=theme.TEXT)
        elif aboard:
            canvas.sprite("tick", mark, 15, tint=theme.GOAL)
        else:
            canvas.circle(mark, 4, theme.DIM, 1.5)
        canvas.text(goal, (row.left + 28, row.centery), 16, theme.TEXT if current else theme.DIM)


def draw_cargo(column: widgets.Column, state: TrekState) -> None:
    """T5, T11: while a ship has the dilithium, the screen says so."""
    thief = state.thief
    if state.ship_has_dilithium and state.ferengi_has_dilithium:
        cargo = (
            Piece.DILITHIUM,
            "A crystal on each ship",
            f"{subject(thief)} has one too",
            theme.GOAL,
        )
    elif state.ship_has_dilithium:
        advice = f"Keep clear of the {DECLARED[thief].name}" if state.ferengi else "Head for Earth"
        cargo = Piece.DILITHIUM, "Dilithium aboard", advice, theme.GOAL
    elif state.ferengi_has_dilithium:
        advice = "Herd it toward Earth" if state.mission else "End a move next to it"
        cargo = thief, f"The {DECLARED[thief].name} has it", advice, theme.ENEMY
    else:
        cargo = Piece.SHIP, "Hold empty", "Room for one crystal", theme.DIM
    if not column.canvas.compact:
        column.heading("Cargo")
    panel.draw_card(column, *cargo)
