"""A map drawn straight from its letters, so that even an unfinished one can be shown."""

from pygame import FRect

from spacegames.engine.events import Piece
from spacegames.engine.grid import Grid
from spacegames.engine.maps import GameMap
from spacegames.scenes.pieces import Token, draw_token
from spacegames.scenes.trek import tiles as trek
from spacegames.scenes.trench import tiles as trench
from spacegames.ui import theme
from spacegames.ui.board import Board
from spacegames.ui.canvas import Canvas

TOKENS = {"trek": trek.LETTERS, "trench": trench.LETTERS}


def tokens(game: str, grid: Grid) -> list[Token]:
    """All but the trench's walls, which are its ground."""
    letters = "".join(
        letter for letter, token in TOKENS[game].items() if token.piece is not Piece.WALL
    )
    return [TOKENS[game][grid.at(square)]._replace(square=square) for square in grid.find(letters)]


def draw_pieces(canvas: Canvas, board: Board, game: str, grid: Grid, scale: float = 1) -> None:
    for token in tokens(game, grid):
        draw_token(canvas, token, board.centre(token.square), board.cell * scale)


def draw_thumbnail(canvas: Canvas, rect: FRect, game_map: GameMap) -> None:
    grid = game_map.grid
    if game_map.game == "trench":
        # Of the solid hull, one row on each side is enough.
        flown = [row for row, line in enumerate(grid.rows) if set(line) != {"*"}] or [0]
        grid = Grid(grid.rows[max(0, flown[0] - 1) : flown[-1] + 2], 0)
    board = Board.fitted(canvas, rect, grid, frame=0)
    canvas.fill(board.rect, theme.VOID)
    if game_map.game == "trench":
        for wall in grid.find("*"):
            canvas.fill(board.box(wall), theme.BORDER)
    draw_pieces(canvas, board, game_map.game, grid, 1.2)
