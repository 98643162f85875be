"""Marks on a board that are not pieces: its numbers, the legal squares and the cursor."""

from collections.abc import Callable, Mapping

from pygame import FRect

from spacegames.engine.events import Event, Rolled
from spacegames.engine.grid import Square
from spacegames.scenes.pieces import LOOKS
from spacegames.ui import theme
from spacegames.ui.board import Board
from spacegames.ui.canvas import Canvas


def draw_numbers(
    canvas: Canvas,
    board: Board,
    label: Callable[[int], str],
    lit: Square | None,
    badge: str = theme.TEXT,
    column_colours: Mapping[int, str] | None = None,
) -> None:
    """Number the rows and columns, with a badge on those of the `lit` square."""
    height, side = (12, 24) if board.cell >= 32 else (10, 18)

    def number(value: int, centre: tuple[float, float], is_lit: bool, colour: str) -> None:
        if is_lit:
            canvas.plate(FRect(0, 0, side, side).move_to(center=centre), badge, cut=5)
        canvas.caps(label(value), centre, height, theme.VOID if is_lit else colour, "center")

    lit_row, lit_col = lit or (None, None)
    for row in range(board.first, board.first + board.rows):
        centre = (board.left - 17, board.centre(Square(row, 0)).y)
        number(row, centre, row == lit_row, theme.DIM)
    for col in range(board.first, board.first + board.cols):
        centre = (board.centre(Square(0, col)).x, board.top - 17)
        number(col, centre, col == lit_col, (column_colours or {}).get(col, theme.DIM))


def draw_legal(canvas: Canvas, board: Board, square: Square, colour: str, lit: bool) -> None:
    box = board.box(square).inflate(-board.cell / 14, -board.cell / 14)
    fill, border = theme.faded(colour, 0.3 if lit else 0.13), theme.faded(colour, 0.6)
    canvas.plate(box, fill, border, cut=board.cell / 9)


def draw_cursor(canvas: Canvas, board: Board, square: Square) -> None:
    canvas.sprite("cursor", board.centre(square), board.cell * 1.06)


def draw_dice_choices(canvas: Canvas, board: Board, events: list[Event]) -> None:
    """Debug: a dot on every square that a roll could have picked, a row of dots for each roll."""
    rolls = [event for event in events if isinstance(event, Rolled)]
    for number, roll in enumerate(rolls):
        for square in roll.choices:
            corner = board.box(square).move(6 + number % 4 * 7, 6).topleft
            canvas.circle(corner, 2.5, LOOKS[roll.piece].colour)
