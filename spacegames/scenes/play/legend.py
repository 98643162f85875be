"""The legend: each piece with its one sentence, and what the marks mean."""

from collections.abc import Sequence
from enum import Enum

from pygame import FRect

from spacegames.engine.events import Piece
from spacegames.engine.forecast import Fate
from spacegames.engine.grid import Square
from spacegames.engine.maps import DECLARED
from spacegames.engine.turn import Lane, Stuck
from spacegames.scenes.pieces import draw_icon
from spacegames.scenes.play import marks
from spacegames.ui import theme
from spacegames.ui.board import Board
from spacegames.ui.box import Box
from spacegames.ui.canvas import Canvas

WIDTH = 216
_ICON, _MARK_ROW, _NAME_ROW = 48, 32, 32
_ROOM_FOR_MARKS = 7 * _MARK_ROW


class Mark(Enum):
    """The marks of a board, each with its meaning. The first five are those of `Fate`."""

    SAFE = "Safe move"
    WINS = "Wins"
    ROBBED = "You are robbed"
    BLOW = "Costs a blow"
    FATAL = "Loses"
    LANE = "Lane of fire"
    STUCK = "Stuck behind that"
    WRECK = "Is destroyed"
    JUMP = "Jumps over a square"
    GAIN = "Energy gained"


def entry_height(canvas: Canvas, text: str, width: float) -> float:
    return max(42, 22 + canvas.paragraph_height(text, width - _ICON))


def draw_entry(canvas: Canvas, piece: Piece, row: FRect) -> None:
    look = DECLARED[piece]
    draw_icon(canvas, piece, (row.left + 20, row.top + 22), 42)
    canvas.caps(look.name, (row.left + _ICON, row.top + 10), 12)
    canvas.paragraph(look.rule, (row.left + _ICON, row.top + 22), row.width - _ICON, 14, theme.DIM)


def inside(canvas: Canvas, rect: FRect) -> Box:
    return Box(canvas, FRect(rect.left + 16, rect.top + 7, rect.width - 26, rect.height - 17))


def draw_pieces(column: Box, pieces: Sequence[Piece]) -> None:
    """With too little room, the first have only their names. Pointing at one gives its rule."""
    canvas, width = column.canvas, column.width
    column.heading("Scanner")
    heights = [entry_height(canvas, DECLARED[piece].rule, width) for piece in pieces]
    named = 0
    while sum(heights) > column.height and named < len(pieces):
        heights[named] = _NAME_ROW
        named += 1
    gap = min(16, (column.height - sum(heights)) / len(pieces))
    for number, (piece, height) in enumerate(zip(pieces, heights, strict=True)):
        row = column.take(height + gap)
        if number >= named:
            draw_entry(canvas, piece, row)
        else:
            draw_icon(canvas, piece, (row.left + 20, row.centery), min(42, row.height))
            canvas.caps(DECLARED[piece].name, (row.left + _ICON, row.centery), 12)


def draw_marks(column: Box, shown: Sequence[Mark]) -> None:
    """At the foot of the column."""
    canvas, pitch = column.canvas, min(_MARK_ROW, _ROOM_FOR_MARKS / len(shown))
    foot = Box(canvas, column.take_foot(34 + pitch * len(shown)))
    foot.heading("Marks")
    for mark in shown:
        row = foot.take(pitch)
        draw_mark(canvas, mark, FRect(row.left + 5, row.top + 2, pitch - 2, pitch - 2))
        canvas.text(mark.value, (row.left + _ICON, row.centery))


def draw_mark(canvas: Canvas, mark: Mark, box: FRect) -> None:
    """A mark by itself, drawn on a board of one square."""
    board, square = Board(box.left, box.top, box.width, 1, 1, 0), Square(0, 0)
    match mark:
        case Mark.STUCK:
            large = Board(
                box.left - box.width * 1.45, box.top - box.width / 2, box.width * 2, 1, 2, 0
            )
            marks.draw_stuck(canvas, large, Stuck(Piece.MARAUDER, square, Square(0, 1)))
        case Mark.WRECK:
            canvas.sprite("burst", box.center, box.width)
        case Mark.JUMP:
            cell = box.width * 1.5
            large = Board(box.centerx - cell, box.top, cell, 1, 2, 0)
            marks.draw_arc(canvas, large, square, Square(0, 1))
        case Mark.GAIN:
            marks.draw_gain(canvas, board, square, 1)
        case Mark.LANE:
            with canvas.clipped(box):
                marks.draw_lane(canvas, board, Lane(Square(0, -1), Square(0, 1)), 0.45)
        case _:
            marks.draw_move(canvas, board, square, Fate[mark.name])
            marks.draw_sign(canvas, board, square, Fate[mark.name])
