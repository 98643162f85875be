"""Small pictures of a map, and the cards that show them."""

import math
from dataclasses import replace
from functools import lru_cache

from pygame import FRect, Surface, Vector2

from spacegames.engine.grid import Grid
from spacegames.engine.maps import GameMap
from spacegames.engine.pieces import Token
from spacegames.scenes.pieces import colour_of, draw_token
from spacegames.scenes.play.light import light_of
from spacegames.scenes.play.view import view_class
from spacegames.session.puzzles import PuzzleGeneration
from spacegames.ui import art, theme, widgets
from spacegames.ui.board import Board
from spacegames.ui.box import REST, Box
from spacegames.ui.canvas import Canvas, Style

COLUMNS_IN_VIEW = 20
OVERVIEW_GAP, TALLEST_OVERVIEW = 3, 60
FEWEST_COLUMNS_A_STRIP, STRIP_GAP = 13, 4
# In a thumbnail, pieces are drawn larger than their squares.
THUMBNAIL_SCALE = 1.2
CARDS_ACROSS, CARDS_DOWN = 4, 2
CARDS_A_SHEET = CARDS_ACROSS * CARDS_DOWN


def lay_out(canvas: Canvas, area: FRect, terrain: Grid) -> tuple[Board, FRect | None]:
    """Return the board, and the strip for its overview if it is too long to be seen whole.

    The strip takes only the room that is left, so a board keeps its size and place as it grows.
    """
    in_view = Grid(tuple(row[:COLUMNS_IN_VIEW] for row in terrain.rows), terrain.first)
    board = Board.fitted(canvas, area, in_view)
    cols = int((area.right - board.left) / board.cell + 0.01)
    if cols >= terrain.width:
        return replace(board, cols=terrain.width), None
    board = replace(board, cols=cols, scrolls=True)
    top = board.rect.bottom + OVERVIEW_GAP
    height = min(TALLEST_OVERVIEW, canvas.stage.bottom - OVERVIEW_GAP - top)
    return board, board.rect.move_to(top=top, height=height)


def draw_overview(
    canvas: Canvas, strip: FRect, board: Board, terrain: Grid, tokens: list[Token]
) -> None:
    """Draw a whole long board in a strip, with a coloured fleck for each piece."""
    cell = Vector2(strip.width / terrain.width, strip.height / terrain.height)
    canvas.fill(strip, theme.RAISED)
    window = FRect(strip.left + board.scroll * cell.x, strip.top, board.cols * cell.x, strip.height)
    canvas.fill(window, theme.mixed(theme.RAISED, theme.YOU, 0.2))
    for token in tokens:
        row, col = token.square
        fleck = FRect(strip.left + cell.x * col, strip.top + cell.y * row, *cell)
        canvas.fill(fleck.inflate(-cell.x / 3, 1), colour_of(token.piece))
    canvas.plate(window, None, theme.YOU, cut=0)


def draw_pieces(canvas: Canvas, board: Board, game_map: GameMap, scale: float = 1) -> None:
    for token in game_map.tokens():
        if board.shows(token.square):
            draw_token(canvas, token, board.centre(token.square), board.cell * scale)


def trimmed(game_map: GameMap) -> GameMap:
    """Return the map with at most one row of solid wall above it and one below."""
    ground = game_map.kind.ground
    flown = [row for row, line in enumerate(game_map.rows) if line.strip(ground)] or [0]
    return replace(game_map, rows=game_map.rows[max(0, flown[0] - 1) : flown[-1] + 2])


def draw(canvas: Canvas, area: FRect, game_map: GameMap) -> None:
    _draw_part(canvas, Board.fitted(canvas, area, game_map.grid, frame=0), game_map)


def draw_folded(canvas: Canvas, area: FRect, game_map: GameMap) -> None:
    """Draw a map, cut into strips like lines of text if that makes its squares larger."""
    shown = trimmed(game_map)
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
        draw_pieces(canvas, board, game_map)


def grid_of_cards(area: Box) -> list[Box]:
    return area.grid(CARDS_ACROSS, CARDS_DOWN, gap=12)


def draw_card(card: Box, game_map: GameMap, focused: bool, medal: int = 0, tag: str = "") -> None:
    """Draw a map's thumbnail and name, with any tag and medal in the top corners."""
    canvas = card.canvas
    picture, name = widgets.list_row(card, focused).pad(8, 6).rows(REST, (34, 24))
    canvas.blit(_thumbnail(game_map, canvas.pixels(picture).size, canvas.style), picture.center)
    name.text(game_map.title, at="center", size=(16, 14))
    if tag:
        badge = card.pad(5, 5).part(canvas.caps_width(tag, 12) + 16, 22, "topleft")
        badge.plate(theme.YOU if focused else theme.RAISED, theme.YOU, cut=5)
        badge.caps(tag, 12, theme.VOID if focused else theme.TEXT, "center")
    if medal:
        card.part((44, 36), (44, 36), "topright").sprite(f"medal_{medal}", (36, 28))


@lru_cache(maxsize=16)
def _thumbnail(game_map: GameMap, size: tuple[int, int], style: Style) -> Surface:
    canvas, shown = Canvas(art.clear(size), style), trimmed(game_map)
    canvas.unit = 1
    board = Board.fitted(canvas, FRect((0, 0), size), shown.grid, frame=0)
    canvas.fill(board.rect, theme.VOID)
    for wall in shown.grid.find(game_map.kind.ground):
        canvas.fill(board.box(wall), theme.BORDER)
    draw_pieces(canvas, board, shown, THUMBNAIL_SCALE)
    return canvas.surface


def progress_of(generation: PuzzleGeneration) -> float:
    """Return the share that is done, in coarse steps, because each redraw slows the search."""
    return round(generation.builder.progress * 25) / 25


def draw_progress(box: Box, generation: PuzzleGeneration) -> None:
    """Draw a progress bar in the place of a map that is still being generated."""
    box.shift(0, -20).text("Charting...", at="center", size=16)
    bar = box.shift(0, 14).part(box.width * 0.6, 8).fill(theme.LINE)
    bar.part(bar.width * progress_of(generation), REST, "midleft").fill(theme.YOU)
