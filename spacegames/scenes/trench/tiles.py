"""The trench as tiles."""

from collections.abc import Sequence
from itertools import pairwise

from pygame import FRect, Vector2

from spacegames.engine.grid import Grid, Square
from spacegames.engine.trench.state import GUN, RANGE, TrenchState
from spacegames.engine.turn import Status
from spacegames.scenes.play import marks
from spacegames.scenes.trench import hull
from spacegames.ui import theme
from spacegames.ui.board import Board
from spacegames.ui.canvas import Canvas

CLOUDS = ((0.1, 0.0, 0.7, "#16285a"), (0.9, 1.0, 0.6, "#341a44"))


def draw_hull(canvas: Canvas, board: Board, terrain: Grid) -> None:
    """The starting map, as one picture: hundreds of small blits would take most of a frame."""
    whole = hull.whole(terrain, canvas.px(board.cell), canvas.style)
    canvas.fill(board.rect.inflate(2, 2), theme.LINE)
    with canvas.clipped(board.rect):
        canvas.surface.blit(whole, canvas.pixels(board.box(Square(0, 0))))


def draw_damage(canvas: Canvas, board: Board, start: Grid, terrain: Grid) -> None:
    with canvas.clipped(board.rect):
        for square, tile in hull.damage(start, terrain).items():
            picture = hull.picture(tile, canvas.px(board.cell), canvas.style)
            canvas.surface.blit(picture, canvas.pixels(board.box(square)))


def draw_trail(canvas: Canvas, board: Board, path: Sequence[Square]) -> None:
    """The way that Luke came, brightest where it is newest."""
    for age, (near, far) in enumerate(pairwise(reversed(path))):
        colour = theme.mixed(theme.FLOOR, theme.YOU, max(0.14, 0.7 - age * 0.08))
        canvas.line(board.centre(far), board.centre(near), colour, 3)


def draw_range(canvas: Canvas, board: Board, state: TrenchState, span: FRect, tag_y: float) -> None:
    """The edge of the range within which hunters wake and guns aim, as tall as `span`."""
    beyond = Square(0, state.luke.col + RANGE + 1)
    enemies = (*state.hunters, *state.terrain.find(GUN))
    if state.status is Status.PLAYING and any(enemy.col >= beyond.col for enemy in enemies):
        x, shade = board.box(beyond).left, theme.mixed(theme.FLOOR, theme.RISK, 0.7)
        marks.draw_dashes(canvas, Vector2(x, span.top), Vector2(x, span.bottom), shade)
        tag = FRect(0, 0, 62, 18).move_to(center=(x, tag_y))
        if board.in_view.contains(tag):
            canvas.plate(tag, theme.VOID, shade, cut=4)
            canvas.caps("Range", tag.center, 10, theme.RISK, "center")
