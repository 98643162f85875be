"""The editor's board and palette, drawn from the draft's letters."""

from dataclasses import replace

from pygame import FRect, Vector2

from spacegames.engine.grid import EMPTY, Square
from spacegames.engine.maps import GameMap
from spacegames.engine.pieces import MapKind, Piece, Token
from spacegames.games import game_of
from spacegames.scenes.editor.drafts import HIDDEN_WORMHOLE
from spacegames.scenes.maps import sketch
from spacegames.scenes.pieces import draw_token
from spacegames.scenes.play import marks, overview
from spacegames.scenes.play.view import view_class
from spacegames.ui import theme, widgets
from spacegames.ui.board import Board
from spacegames.ui.canvas import Canvas

_OWN_BRUSHES = {
    EMPTY: ("Empty", "Clears a square, as the right mouse button does."),
    HIDDEN_WORMHOLE: ("Hidden wormhole", "Classic's wormhole, unseen until it is entered."),
}


def draw_board(
    canvas: Canvas, area: FRect, side: FRect, draft: GameMap, cursor: Square, middle: int
) -> tuple[Board, Board | None]:
    """Returns the board, and the overview of a long trench, which is shown around `middle`."""
    grid, view = draft.grid, view_class(draft.game)
    board, small = overview.lay_out(canvas, area, grid)
    board = replace(board, scroll=min(grid.width - board.cols, max(0, middle - board.cols // 2)))

    def draw_still() -> None:
        canvas.nebula(view.clouds)
        widgets.panel(canvas, side, theme.WORMHOLE)
        view.draw_grid(canvas, board)

    canvas.still(("editor", draft.game), draw_still)
    view.draw_terrain(canvas, board, grid)
    if small:
        view.draw_terrain(canvas, small, grid)
        overview.draw(canvas, small, board, draft.tokens())
    marks.draw_numbers(canvas, board, game_of(draft).words.label, cursor)
    with canvas.clipped(board.in_view):
        for mouth in set(draft.wormhole or ()):
            draw_brush(canvas, draft.kind, HIDDEN_WORMHOLE, board.centre(mouth), board.cell)
        sketch.draw_pieces(canvas, board, draft)
    return board, small


def draw_brush(canvas: Canvas, kind: MapKind, brush: str, centre: Vector2, size: float) -> None:
    nowhere = Square(0, 0)
    if brush == EMPTY:
        canvas.plate(FRect(0, 0, size * 0.6, size * 0.6).move_to(center=centre), None, theme.DIM, 4)
    elif brush == HIDDEN_WORMHOLE:
        draw_token(canvas, Token(Piece.WORMHOLE, nowhere), centre, size, opacity=0.4)
        canvas.caps("?", centre, 12, anchor="center")
    else:
        draw_token(canvas, kind.by_letter[brush].token(brush, nowhere), centre, size)


def about_brush(kind: MapKind, brush: str) -> tuple[str, str]:
    """Its name, and a sentence."""
    if brush in _OWN_BRUSHES:
        return _OWN_BRUSHES[brush]
    piece = kind.by_letter[brush]
    if brush == piece.laden_letter:
        name = piece.name.lower()
        return f"Laden {name}", f"A {name} that starts with the dilithium."
    return piece.name, piece.rule
