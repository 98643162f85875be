"""A map drawn straight from its letters, so that even an unfinished one can be shown."""

from dataclasses import replace

from pygame import FRect

from spacegames.engine.maps import GameMap
from spacegames.scenes.pieces import draw_token
from spacegames.ui import theme
from spacegames.ui.board import Board
from spacegames.ui.canvas import Canvas

# In a thumbnail, pieces are drawn larger than their squares.
THUMBNAIL_SCALE = 1.2


def draw_pieces(canvas: Canvas, board: Board, game_map: GameMap, scale: float = 1) -> None:
    for token in game_map.tokens():
        if board.shows(token.square):
            draw_token(canvas, token, board.centre(token.square), board.cell * scale)


def trimmed(game_map: GameMap) -> GameMap:
    """Of rows that are all wall, one on each side is enough."""
    ground = game_map.kind.ground
    flown = [row for row, line in enumerate(game_map.rows) if line.strip(ground)] or [0]
    return replace(game_map, rows=game_map.rows[max(0, flown[0] - 1) : flown[-1] + 2])


def draw_thumbnail(canvas: Canvas, rect: FRect, game_map: GameMap) -> None:
    shown = trimmed(game_map)
    board = Board.fitted(canvas, rect, shown.grid, frame=0)
    canvas.fill(board.rect, theme.VOID)
    for wall in shown.grid.find(game_map.kind.ground):
        canvas.fill(board.box(wall), theme.BORDER)
    draw_pieces(canvas, board, shown, THUMBNAIL_SCALE)
