"""Small pictures of a map."""

import math
import zlib
from dataclasses import replace
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from spacegames.engine.maps import GameMap
from spacegames.scenes.boards.views import VIEWS
from spacegames.session.puzzles import PuzzleGeneration
from spacegames.ui import art, theme
from spacegames.ui.board import Board
from spacegames.ui.box import REST, Box
from spacegames.ui.canvas import Canvas, Style
from spacegames.view.board.light import chapter_light, light_of
from spacegames.view.board.overview import COLUMNS_IN_VIEW
from spacegames.view.board.pieces import draw_token

FEWEST_COLUMNS_A_STRIP, STRIP_GAP = 13, 4
# On a card, pieces outgrow their squares to come near this size.
SMALLEST_PIECE = 24


def draw_pieces(canvas: Canvas, board: Board, game_map: GameMap, scale: float = 1) -> None:
    for token in game_map.tokens():
        if board.shows(token.square):
            draw_token(canvas, token, board.centre(token.square), board.cell * scale)


def trimmed(game_map: GameMap) -> GameMap:
    """Return the map with at most one row of solid wall above it and one below."""
    ground = game_map.kind.ground
    flown = [row for row, line in enumerate(game_map.rows) if line.strip(ground)] or [0]
    return replace(game_map, rows=game_map.rows[max(0, flown[0] - 1) : flown[-1] + 2])


def draw(area: Box, game_map: GameMap) -> None:
    _draw_part(area.canvas, Board.fitted(area, game_map.grid, frame=0), game_map)


def draw_folded(area: Box, game_map: GameMap) -> None:
    """Draw a map, cut into strips like lines of text if that makes its squares larger."""
    canvas, shown = area.canvas, trimmed(game_map)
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
    view = VIEWS[game_map.game]
    canvas.haze(board.rect, [(0.5, 0.5, 1.3, light_of(game_map).gas[0])])
    with canvas.clipped(board.rect):
        view.draw_grid(canvas, board)
        view.draw_terrain(canvas, board, game_map.grid)
        draw_pieces(canvas, board, game_map)


class Thumbnail(NamedTuple):
    """All that the picture on a card depends on."""

    map: GameMap
    size: art.Size
    unit: float
    style: Style


def thumbnail_for(box: Box, game_map: GameMap) -> Thumbnail:
    return Thumbnail(game_map, box.canvas.pixels(box).size, box.canvas.unit, box.canvas.style)


def paint(thumbnail: Thumbnail) -> Surface:
    """Return a picture that a map fills: a galaxy among clouds, or a trench within its hull."""
    game_map, size, unit, style = thumbnail
    canvas, shown = Canvas(art.clear(size), style), trimmed(game_map)
    canvas.unit, area = unit, Box(canvas, FRect(0, 0, size[0] / unit, size[1] / unit))
    canvas.fill(area, theme.VOID)
    if not style.high_contrast:
        gas = chapter_light(zlib.crc32(game_map.title.encode(errors="replace"))).gas
        for at, colour in zip((area.center, area.bottomright, area.topleft), gas, strict=True):
            canvas.glow(at, area.width, colour, 0.9)
    if shown.grid.width > COLUMNS_IN_VIEW:
        draw_folded(area, shown)
    else:
        board = Board.fitted(area, shown.grid, frame=0)
        if shown.kind.ground:
            board, shown = _within_hull(area, board, shown)
        view = VIEWS[shown.game]
        view.draw_grid(canvas, board)
        view.draw_terrain(canvas, board, shown.grid)
        draw_pieces(canvas, board, shown, max(1, min(1.5, SMALLEST_PIECE / board.cell)))
    cut = canvas.px(12)
    pygame.draw.polygon(canvas.surface, (0, 0, 0, 0), [(0, 0), (cut, 0), (0, cut)])
    return canvas.surface


def _within_hull(area: Box, board: Board, trench: GameMap) -> tuple[Board, GameMap]:
    """Add hull above, below and behind a trench until it fills the area."""
    above = math.ceil((area.height / board.cell - board.rows) / 2)
    cols, wall = math.ceil(area.width / board.cell), trench.kind.ground
    rows = tuple(row.rjust(cols, wall) for row in ("",) * above + trench.rows + ("",) * above)
    board = replace(board, rows=len(rows), cols=len(rows[0]))
    corner = area.canvas.pixels(board.rect.move_to(midright=area.midright))
    left, top = Vector2(corner.topleft) / area.canvas.unit
    return replace(board, left=left, top=top), replace(trench, rows=rows)


def progress_of(generation: PuzzleGeneration) -> float:
    """Return the share that is done, in coarse steps, because each redraw slows the search."""
    return round(generation.builder.progress * 25) / 25


def draw_progress(box: Box, generation: PuzzleGeneration) -> None:
    """Draw a progress bar in the place of a map that is still being generated."""
    box.shift(0, -20).text("Making the map...", at="center", size=16)
    bar = box.shift(0, 14).part(box.width * 0.6, 8).fill(theme.LINE)
    bar.part(bar.width * progress_of(generation), REST, "midleft").fill(theme.YOU)
