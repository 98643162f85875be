"""The trench's part of the side panel: the objective, the fighters and the three moves."""

from pygame import FRect

from spacegames.engine.actions import Fly
from spacegames.engine.events import Piece
from spacegames.engine.grid import Square, label
from spacegames.engine.maps import GameMap
from spacegames.engine.trench.state import SHIELD, VENT, TrenchState
from spacegames.scenes.pieces import draw_icon
from spacegames.scenes.play import panel
from spacegames.ui import theme, widgets
from spacegames.wording.words import Message

MOST_ICONS = 4


def next_vent(state: TrenchState) -> Square | None:
    vents = state.terrain.find(VENT)
    return next((vent for vent in vents if vent.col > state.luke.col or vent == state.luke), None)


def draw_objective(column: widgets.Column, state: TrenchState) -> None:
    canvas, vent = column.canvas, next_vent(state)
    where = "No vent lies ahead"
    if vent:
        where = (
            f"Row {label(vent.row)}, column {label(vent.col)} · {vent.col - state.luke.col} to go"
        )
    if canvas.compact:
        row = column.take(30)
        draw_icon(canvas, Piece.VENT, (row.left + 11, row.centery), 22)
        canvas.text(where, (row.left + 30, row.centery))
    else:
        column.heading("Objective")
        row = column.take(48)
        draw_icon(canvas, Piece.VENT, (row.left + 16, row.centery - 2), 34)
        canvas.text("Fly onto the vent", (row.left + 44, row.top + 11), 16)
        canvas.text(where, (row.left + 44, row.top + 33), 14, theme.DIM)
    length = max(1, vent.col if vent else state.terrain.width - 1)
    pips = widgets.side_by_side(column.take(6), length, 3 if length < 30 else 1)
    for col, pip in enumerate(pips, 1):
        ahead = theme.GOAL if vent and col == length else theme.LINE
        canvas.fill(pip, theme.YOU if col <= state.luke.col else ahead)
    column.take(4)


def draw_fighters(column: widgets.Column, state: TrenchState) -> None:
    canvas = column.canvas
    if canvas.compact or not state.ties:
        return
    column.heading("Fighters")
    row, flying = column.take(30), sum(tie is not None for tie in state.ties)
    for number in range(min(MOST_ICONS, len(state.ties))):
        piece = Piece.TIE if number < flying else Piece.DEBRIS
        draw_icon(canvas, piece, (row.left + 16 + number * 40, row.centery), 30)
    canvas.text(f"{flying} of {len(state.ties)} flying", row.midright, 14, theme.DIM, "midright")


def draw_shield(column: widgets.Column, state: TrenchState, game_map: GameMap) -> None:
    if column.canvas.compact or not game_map.grid.find(SHIELD):
        return
    column.take(6)
    if state.shielded:
        panel.draw_card(column, Piece.SHIELD, "Shield up", "It takes one blow for you", theme.YOU)
    else:
        panel.draw_card(column, Piece.XWING, "No shield", "Fly onto one to raise it", theme.DIM)


def draw_move(
    column: widgets.Column, key: str, move: Fly, to: str, outlook: Message, lit: bool
) -> FRect:
    canvas, colour = column.canvas, theme.TONES[outlook.tone]
    row = column.take(24 if canvas.compact else 30)
    column.take(1 if canvas.compact else 5)
    widgets.list_row(canvas, row, lit)
    left = widgets.keycap(canvas, key, (row.left + 8, row.centery)).right
    canvas.sprite("arrow", (left + 16, row.centery), 15, -45 * move.value, tint=colour)
    if canvas.text(move.name.title(), (left + 32, row.centery), 16).right < row.left + 136:
        canvas.text(to, (row.left + 142, row.centery), 14, theme.DIM)
    canvas.caps(outlook.text, (row.right - 10, row.centery), 12, colour, "midright")
    return row
