"""A whole map with its real ground, to look at before it is played."""

import math
from dataclasses import replace

from pygame import FRect

from spacegames.engine.maps import GameMap
from spacegames.scenes.maps import sketch
from spacegames.scenes.play.light import light_of
from spacegames.scenes.play.view import view_class
from spacegames.ui import theme
from spacegames.ui.board import Board
from spacegames.ui.canvas import Canvas

FEWEST_COLUMNS_A_STRIP, STRIP_GAP = 13, 4


def draw(canvas: Canvas, area: FRect, game_map: GameMap) -> None:
    _draw_part(canvas, Board.fitted(canvas, area, game_map.grid, frame=0), game_map)


def draw_folded(canvas: Canvas, area: FRect, game_map: GameMap) -> None:
    """A long map is cut into strips that read like lines of text, if that makes it larger."""
    shown = sketch.trimmed(game_map)
    grid = shown.grid

    def cell(strips: int) -> float:
        height = (area.height - STRIP_GAP * (strips - 1)) / strips
        return min(area.width / math.ceil(grid.width / strips), height / grid.height)

    strips = max(range(1, max(1, grid.width // FEWEST_COLUMNS_A_STRIP) + 1), key=cell)
    size, cols = canvas.whole(cell(strips)), math.ceil(grid.width / strips)
    pitch = size * grid.height + STRIP_GAP
    left = canvas.whole(area.centerx - size * cols / 2)
    for strip in range(strips):
        top = canvas.whole(area.centery + pitch * (strip - strips / 2) + STRIP_GAP / 2)
        board = Board(left, top, size, grid.height, cols, grid.first, strips > 1, strip * cols)
        _draw_part(canvas, replace(board, cols=min(cols, grid.width - strip * cols)), shown)


def _draw_part(canvas: Canvas, board: Board, game_map: GameMap) -> None:
    view = view_class(game_map.game)
    canvas.fill(board.rect, theme.VOID)
    with canvas.clipped(board.rect):
        canvas.glow(board.rect.center, board.rect.width * 1.5, light_of(game_map).gas[0], 0.8)
        view.draw_grid(canvas, board)
        view.draw_terrain(canvas, board, game_map.grid)
        sketch.draw_pieces(canvas, board, game_map)
