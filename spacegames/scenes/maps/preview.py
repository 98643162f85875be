"""Small pictures of a map, and the cards that show them."""

import math
from dataclasses import replace
from functools import lru_cache

from pygame import FRect, Surface, Vector2

from spacegames.engine.grid import Grid, Square
from spacegames.engine.maps import DECLARED, GameMap
from spacegames.engine.pieces import Token
from spacegames.scenes.pieces import draw_token
from spacegames.scenes.play.light import light_of
from spacegames.scenes.play.view import view_class
from spacegames.session.puzzles import PuzzleGeneration
from spacegames.ui import art, theme, widgets
from spacegames.ui.board import Board
from spacegames.ui.box import Box
from spacegames.ui.canvas import Canvas, Style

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


def draw_overview(
    canvas: Canvas, strip: FRect, board: Board, terrain: Grid, tokens: list[Token]
) -> None:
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


FEWEST_COLUMNS_A_STRIP, STRIP_GAP = 13, 4


def draw(canvas: Canvas, area: FRect, game_map: GameMap) -> None:
    _draw_part(canvas, Board.fitted(canvas, area, game_map.grid, frame=0), game_map)


def draw_folded(canvas: Canvas, area: FRect, game_map: GameMap) -> None:
    """A long map is cut into strips that read like lines of text, if that makes it larger."""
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


ACROSS, CARDS_A_SHEET = 4, 8


def grid_of_cards(area: FRect) -> list[FRect]:
    return widgets.cells(area, ACROSS, (area.height + 11.9) / 2)


def draw_card(
    canvas: Canvas,
    card: FRect,
    game_map: GameMap,
    focused: bool,
    medal: int = 0,
    tag: str = "",
) -> None:
    widgets.list_row(Box(canvas, card), focused)
    column = Box(canvas, card.inflate(-16, -12))
    foot = column.take_foot(24 if canvas.compact else 34)
    size = canvas.pixels(column).size
    canvas.blit(_thumbnail(game_map, size, canvas.style), column.center)
    name = game_map.title
    canvas.text(name, foot.center, 14 if canvas.compact else 16, theme.TEXT, "center", foot.width)
    if tag:
        badge = FRect(card.left + 5, card.top + 5, canvas.caps_width(tag, 12) + 16, 22)
        canvas.plate(badge, theme.YOU if focused else theme.RAISED, theme.YOU, cut=5)
        canvas.caps(tag, badge.center, 12, theme.VOID if focused else theme.TEXT, "center")
    if medal:
        side = 28 if canvas.compact else 36
        canvas.sprite(f"medal_{medal}", (card.right - side / 2 - 4, card.top + side / 2 + 4), side)


def progress_of(charting: PuzzleGeneration) -> float:
    """Drawing takes time from the search, so its bar moves in steps."""
    return round(charting.builder.progress * 25) / 25


def draw_progress(canvas: Canvas, box: FRect, charting: PuzzleGeneration) -> None:
    canvas.text("PuzzleGeneration...", box.move(0, -20).center, 16, anchor="center")
    bar = FRect(0, 0, box.width * 0.6, 8).move_to(center=box.move(0, 14).center)
    canvas.fill(bar, theme.LINE)
    canvas.fill(FRect(bar.topleft, (bar.width * progress_of(charting), 8)), theme.YOU)


@lru_cache(maxsize=16)
def _thumbnail(game_map: GameMap, size: tuple[int, int], style: Style) -> Surface:
    small = Canvas(art.clear(size), style)
    small.unit = 1
    draw_thumbnail(small, FRect((0, 0), size), game_map)
    return small.surface
