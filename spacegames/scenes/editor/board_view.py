"""The editor's board and palette, drawn from the draft's letters."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from pygame import FRect, Vector2

from spacegames.engine.grid import EMPTY, Square
from spacegames.engine.maps import GameMap
from spacegames.engine.pieces import MapKind, Piece, Token
from spacegames.games import game_of
from spacegames.scenes.editor.drafts import HIDDEN_WORMHOLE
from spacegames.scenes.maps import sketch
from spacegames.scenes.pieces import draw_token
from spacegames.scenes.play import legend, marks, overview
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
) -> tuple[Board, FRect | None]:
    """Returns the board, and the overview of a long trench, which is shown around `middle`."""
    grid, view = draft.grid, view_class(draft.game)
    area, scanner = view.beside_legend(canvas, area)
    board, strip = overview.lay_out(canvas, area, grid)
    board = replace(board, scroll=min(grid.width - board.cols, max(0, middle - board.cols // 2)))

    def draw_still() -> None:
        canvas.nebula(view.clouds)
        widgets.panel(canvas, side, theme.WORMHOLE)
        if scanner:
            widgets.panel(canvas, scanner, opacity=0.8)
        view.draw_grid(canvas, board)

    canvas.still(("editor", draft.game), draw_still)
    view.draw_terrain(canvas, board, grid)
    if strip:
        overview.draw(canvas, strip, board, grid, draft.tokens())
    if scanner:
        present = {token.piece for token in draft.tokens()} | {draft.kind.player.piece}
        pieces = [piece for piece in draft.kind.legend if piece in present]
        legend.draw_pieces(legend.inside(canvas, scanner), pieces)
    marks.draw_numbers(canvas, board, game_of(draft).words.label, cursor)
    with canvas.clipped(board.in_view):
        for mouth in set(draft.wormhole or ()):
            draw_brush(canvas, draft.kind, HIDDEN_WORMHOLE, board.centre(mouth), board.cell)
        sketch.draw_pieces(canvas, board, draft)
    return board, strip


def draw_route(canvas: Canvas, board: Board, route: Sequence[Square]) -> None:
    """From the start, with the number of each turn. A square that is met again shows its last."""
    for start, end in pairwise(route):
        canvas.line(board.centre(start), board.centre(end), theme.GOAL, 3)
    for square, turn in {square: turn for turn, square in enumerate(route) if turn}.items():
        if board.rect.contains(board.box(square).inflate(-2, -2)):
            tag = FRect(0, 0, 20, 15).move_to(center=board.centre(square))
            canvas.plate(tag, theme.GOAL, cut=3)
            canvas.caps(str(turn), tag.center, 10, theme.VOID, "center")


def draw_idle_mark(canvas: Canvas, board: Board, square: Square) -> None:
    widgets.dashed_box(canvas, board.box(square).inflate(-3, -3), theme.RISK)
    corner = board.box(square).inflate(-board.cell / 3, -board.cell / 3).topright
    canvas.sprite("warning", corner, board.cell / 3, tint=theme.RISK)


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
