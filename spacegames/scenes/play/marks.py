"""Marks on a board that are not pieces: its numbers, the legal squares and the cursor."""

from collections.abc import Callable, Mapping

from pygame import FRect, Vector2

from spacegames.engine.events import Event, Rolled
from spacegames.engine.grid import Square
from spacegames.scenes.pieces import colour_of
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
    leftmost = board.first + round(board.scroll)
    for col in range(leftmost, leftmost + board.cols):
        # Narrow columns have room for every other two-digit label.
        if len(label(col)) > 1 and board.cell < 26 and (col - (lit_col or 0)) % 2:
            continue
        centre = (board.centre(Square(0, col)).x, board.top - 17)
        number(col, centre, col == lit_col, (column_colours or {}).get(col, theme.DIM))


def draw_legal(canvas: Canvas, board: Board, square: Square, colour: str, lit: bool) -> None:
    box = board.box(square).inflate(-board.cell / 14, -board.cell / 14)
    fill, border = theme.faded(colour, 0.3 if lit else 0.13), theme.faded(colour, 0.6)
    canvas.plate(box, fill, border, cut=board.cell / 9)


def draw_cursor(canvas: Canvas, board: Board, square: Square) -> None:
    canvas.sprite("cursor", board.centre(square), board.cell * 1.06)


def draw_hint(canvas: Canvas, board: Board, square: Square) -> None:
    box = board.box(square)
    canvas.plate(box.inflate(-4, -4), None, theme.GOAL, cut=board.cell / 9, weight=3)
    corner = (box.left + board.cell * 0.14, box.top + board.cell * 0.14)
    canvas.circle(corner, board.cell * 0.15, theme.GOAL)
    canvas.sprite("tick", corner, board.cell * 0.2, tint=theme.VOID)


def draw_dashes(canvas: Canvas, start: Vector2, end: Vector2, colour: str) -> None:
    for along in range(0, int(start.distance_to(end)), 12):
        canvas.line(start.move_towards(end, along), start.move_towards(end, along + 6), colour, 2)


def draw_dice_choices(canvas: Canvas, board: Board, events: list[Event]) -> None:
    """Debug: a dot on every square that a roll could have picked, a row of dots for each roll."""
    rolls = [event for event in events if isinstance(event, Rolled)]
    for number, roll in enumerate(rolls):
        for square in roll.choices:
            corner = board.box(square).move(6 + number % 4 * 7, 6).topleft
            canvas.circle(corner, 2.5, colour_of(roll.piece))
