"""The editor's board and palette, drawn from the draft's letters."""

from dataclasses import replace

from pygame import FRect, Vector2

from spacegames.engine.grid import EMPTY, Square
from spacegames.engine.maps import GameMap
from spacegames.scenes.editor.drafts import HIDDEN_WORMHOLE
from spacegames.scenes.maps import sketch
from spacegames.scenes.pieces import LOOKS, draw_token
from spacegames.scenes.play import marks
from spacegames.scenes.trek import tiles as trek
from spacegames.scenes.trench import overview
from spacegames.scenes.trench import tiles as trench
from spacegames.scenes.trench.wording import label
from spacegames.ui import theme, widgets
from spacegames.ui.board import Board
from spacegames.ui.canvas import Canvas

_OWN_BRUSHES = {
    EMPTY: ("Empty", "Clears a square, as the right mouse button does."),
    HIDDEN_WORMHOLE: ("Hidden wormhole", "Classic's wormhole, unseen until it is entered."),
    "$": ("Laden raider", "A raider that starts with the dilithium."),
}


def draw_board(
    canvas: Canvas, area: FRect, side: FRect, draft: GameMap, cursor: Square, middle: int
) -> tuple[Board, Board | None]:
    """Returns the board, and the overview of a long trench, which is shown around `middle`."""
    grid, is_trek = draft.grid, draft.game == "trek"
    board, small = overview.lay_out(canvas, area, grid)
    board = replace(board, scroll=min(grid.width - board.cols, max(0, middle - board.cols // 2)))

    def draw_still() -> None:
        canvas.nebula(trek.CLOUDS if is_trek else trench.CLOUDS)
        widgets.panel(canvas, side, theme.WORMHOLE)
        if is_trek:
            trek.draw_grid(canvas, board)

    canvas.still(("editor", draft.game), draw_still)
    if is_trek:
        trek.draw_home(canvas, board, grid)
    else:
        trench.draw_hull(canvas, board, grid)
    if small:
        trench.draw_hull(canvas, small, grid)
        overview.draw(canvas, small, board, sketch.tokens(draft.game, grid))
    marks.draw_numbers(canvas, board, label, cursor)
    with canvas.clipped(board.in_view):
        for mouth in set(draft.wormhole or ()):
            draw_brush(canvas, draft.game, HIDDEN_WORMHOLE, board.centre(mouth), board.cell)
        sketch.draw_pieces(canvas, board, draft.game, grid)
    return board, small


def draw_brush(
    canvas: Canvas, game: str, brush: str, centre: Vector2, size: float, opacity: float = 1
) -> None:
    if brush == EMPTY:
        canvas.plate(FRect(0, 0, size * 0.6, size * 0.6).move_to(center=centre), None, theme.DIM, 4)
    elif brush == HIDDEN_WORMHOLE:
        draw_token(canvas, sketch.TOKENS[game]["W"], centre, size, opacity=0.4 * opacity)
        canvas.caps("?", centre, 12, anchor="center")
    else:
        draw_token(canvas, sketch.TOKENS[game][brush], centre, size, opacity=opacity)


def about_brush(game: str, brush: str) -> tuple[str, str]:
    """Its name, and a sentence."""
    if brush in _OWN_BRUSHES:
        return _OWN_BRUSHES[brush]
    look = LOOKS[sketch.TOKENS[game][brush].piece]
    return look.name, look.legend
