"""What is read off the camera's screen: column numbers, shield, distance and overview."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from pygame import FRect, Vector2

from spacegames.engine.grid import Square
from spacegames.engine.pieces import Piece
from spacegames.engine.trench.state import WALL, TrenchState, tokens
from spacegames.scenes.pieces import draw_icon
from spacegames.scenes.trench.status import next_vent
from spacegames.ui import theme
from spacegames.ui.board import Board
from spacegames.ui.canvas import Canvas

# In units. A narrower column has room for only every other number.
ROOM_FOR_A_NUMBER = 26
RULER_HEIGHT = 22
# In a full window and in a compact one.
DISTANCE_WIDTH = (216, 94)
# The lit rim of a wall, in cells.
RIM = 0.24


def draw_numbers(
    canvas: Canvas, board: Board, lit: int, colours: Mapping[int, str], taken: Sequence[Square]
) -> None:
    """A ruler above the trench. A number gives way to a piece or a mark on a `taken` square."""
    ruler = FRect(0, 0, canvas.rect.width, RULER_HEIGHT)
    ruler.bottom = board.top - board.cell * RIM
    canvas.fill(ruler, theme.VOID)
    hidden = {square.col for square in taken if board.box(square).colliderect(ruler)}
    step, first = 1 if board.cell >= ROOM_FOR_A_NUMBER else 2, round(board.scroll)
    for col in range(first, first + board.cols):
        if col not in hidden and (col - lit) % step == 0:
            centre = board.centre(Square(0, col)).x, ruler.centery
            colour = theme.VOID if col == lit else colours.get(col, theme.DIM)
            if col == lit:
                badge = FRect(0, 0, min(36, board.cell * step), RULER_HEIGHT)
                canvas.plate(badge.move_to(center=centre), theme.YOU, cut=6)
            canvas.caps(str(col), centre, 10 if board.cell < 48 else 12, colour, "center")


def draw_cargo(canvas: Canvas, slot: FRect, name: str, held: bool, label: str) -> None:
    """The shield or the crate, dim until it is taken."""
    centre = Vector2(slot.center) - (0, 0 if canvas.compact else 10)
    if held:
        canvas.glow(centre, 60, theme.YOU, 0.5)
    canvas.sprite(name, centre, 34, opacity=1 if held else 0.3)
    if not canvas.compact:
        colour = theme.YOU if held else theme.DIM
        canvas.caps(label, centre + Vector2(0, 31), 10, colour, "center")


def draw_distance(canvas: Canvas, row: FRect, state: TrenchState) -> None:
    """At the right of the row."""
    vent = next_vent(state)
    words = (f"{vent.col - state.luke.col} to", "the vent") if vent else ("No vent", "ahead")
    colour = theme.GOAL if vent else theme.FATAL
    box = FRect(row).move_to(width=DISTANCE_WIDTH[canvas.compact] - 4, right=row.right)
    canvas.plate(box, theme.VOID, cut=10)
    if canvas.compact:
        for word, drop in zip(words, (-9, 9), strict=True):
            canvas.caps(word, box.move(0, drop).center, 10, colour, "center")
    else:
        canvas.caps(" ".join(words), row.move(-52, 0).midright, 12, colour, "midright")
        draw_icon(canvas, Piece.VENT, row.move(-26, 0).midright, 36)


def draw_overview(
    canvas: Canvas,
    strip: FRect,
    board: Board,
    state: TrenchState,
    trench: range,
    path: Sequence[Square],
) -> None:
    """The whole trench squeezed into a strip, with a frame round the part that is in view."""
    inside, terrain = strip.inflate(-4, -10), state.terrain
    cell = Vector2(inside.width / terrain.width, inside.height / len(trench))

    def centre(square: Square) -> Vector2:
        row = min(len(trench) - 1, max(0, square.row - trench.start))
        return Vector2(square.col + 0.5, row + 0.5).elementwise() * cell + inside.topleft

    window = FRect(strip.left + board.scroll * cell.x, strip.top, 0, strip.height)
    window.width = board.cols * cell.x + 4
    _draw_box(canvas, strip, theme.PANEL, theme.LINE, 1)
    _draw_box(canvas, window, theme.mixed(theme.PANEL, theme.YOU, 0.08), theme.YOU, 2)
    block = FRect(0, 0, min(18, cell.x * 0.6), cell.y)
    end = FRect(inside.right - cell.x, inside.top, cell.x - 3, inside.height)
    canvas.fill(end, theme.mixed(theme.PANEL, theme.FATAL, 0.3))
    for wall in terrain.find(WALL):
        if wall.row in trench:
            canvas.fill(
                block.move_to(center=centre(wall)), theme.mixed(theme.BORDER, theme.DIM, 0.3)
            )
    for start, stop in pairwise(path):
        canvas.line(centre(start), centre(stop), theme.mixed(theme.PANEL, theme.YOU, 0.75), 1.5)
    size = min(20, cell.x, max(12, cell.y * 1.7))
    for token in tokens(state):
        scale = 1.3 if token.piece is Piece.XWING else 1
        draw_icon(canvas, token.piece, centre(token.square), size * scale)


def _draw_box(canvas: Canvas, box: FRect, fill: str, border: str, weight: float) -> None:
    canvas.fill(box, border)
    canvas.fill(box.inflate(-2 * weight, -2 * weight), fill)
