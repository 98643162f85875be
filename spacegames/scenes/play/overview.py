"""A long trench in small, beneath the part of it that is in view."""

from dataclasses import replace

from pygame import FRect, Vector2

from spacegames.engine.grid import Grid, Square
from spacegames.engine.maps import DECLARED
from spacegames.engine.pieces import Token
from spacegames.ui import theme
from spacegames.ui.board import Board
from spacegames.ui.canvas import Canvas

COLUMNS_IN_VIEW = 20
GAP, TALLEST = 3, 60


def lay_out(canvas: Canvas, area: FRect, terrain: Grid) -> tuple[Board, FRect | None]:
    """The board, and the strip for its overview if it is too long to be seen whole.

    The strip takes only the room that is left, so a board keeps its size and place as it grows.
    """
    in_view = Grid(tuple(row[:COLUMNS_IN_VIEW] for row in terrain.rows), terrain.first)
    board = Board.fitted(canvas, area, in_view)
    board = replace(
        board, cols=min(terrain.width, int((area.right - board.left) / board.cell + 0.01))
    )
    if board.cols == terrain.width:
        return board, None
    top = board.rect.bottom + GAP
    strip = FRect(board.left, top, board.rect.width, min(TALLEST, canvas.stage.bottom - GAP - top))
    return replace(board, scrolls=True), strip


def draw(canvas: Canvas, strip: FRect, board: Board, terrain: Grid, tokens: list[Token]) -> None:
    """Each piece is a fleck of its own colour."""
    cell = Vector2(strip.width / terrain.width, strip.height / terrain.height)

    def place(square: Square) -> FRect:
        return FRect(strip.left + cell.x * square.col, strip.top + cell.y * square.row, *cell)

    canvas.fill(strip, theme.RAISED)
    window = FRect(strip.left + board.scroll * cell.x, strip.top, board.cols * cell.x, strip.height)
    canvas.fill(window, theme.mixed(theme.RAISED, theme.YOU, 0.2))
    for token in tokens:
        canvas.fill(
            place(token.square).inflate(-cell.x / 3, 1), theme.TONES[DECLARED[token.piece].tone]
        )
    canvas.plate(window, None, theme.YOU, cut=0)
