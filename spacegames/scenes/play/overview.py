"""A long trench in small, beneath the part of it that is in view."""

from dataclasses import replace

from pygame import FRect

from spacegames.engine.grid import Grid, Square
from spacegames.engine.pieces import Token
from spacegames.scenes.pieces import draw_token
from spacegames.ui import theme
from spacegames.ui.board import FRAME, Board
from spacegames.ui.canvas import Canvas

COLUMNS_IN_VIEW = 20
GAP = 14


def lay_out(canvas: Canvas, area: FRect, terrain: Grid) -> tuple[Board, Board | None]:
    """The board, and its overview if it is too long to be seen whole."""
    if terrain.width <= COLUMNS_IN_VIEW:
        return Board.fitted(canvas, area, terrain), None
    width = area.width - FRAME
    height = min(area.height * 0.24, width / terrain.width * terrain.height)
    strip = FRect(area.left + FRAME, area.bottom - height, width, height)
    above = FRect(area.topleft, (area.width, area.height - height - GAP))
    in_view = Grid(tuple(row[:COLUMNS_IN_VIEW] for row in terrain.rows), terrain.first)
    cell = Board.fitted(canvas, above, in_view).cell
    # If the height is what limits the cells, more columns fit.
    cols = min(terrain.width, int(width / cell + 0.01))
    board = Board.fitted(canvas, above, Grid(tuple(row[:cols] for row in terrain.rows), 0))
    return replace(board, scrolls=True), Board.fitted(canvas, strip, terrain, frame=0)


def draw(canvas: Canvas, small: Board, board: Board, tokens: list[Token]) -> None:
    for token in tokens:
        draw_token(canvas, token, small.centre(token.square), small.cell * 1.15)
    left = small.box(Square(0, 0)).left + board.scroll * small.cell
    window = FRect(left, small.top, board.cols * small.cell, small.rect.height)
    for edge in (
        FRect(window.topleft, (window.width, 2)),
        FRect(window.left, window.bottom - 2, window.width, 2),
        FRect(window.topleft, (2, window.height)),
        FRect(window.right - 2, window.top, 2, window.height),
    ):
        canvas.fill(edge, theme.YOU)
