"""The galaxy as tiles."""

from pygame import FRect

from spacegames.engine.grid import (
    COMPASS,
    EMPTY,
    OUTSIDE,
    Grid,
    Square,
    neighbours,
    shifted,
)
from spacegames.engine.trek.missions import drift, not_solid
from spacegames.engine.trek.state import EARTH, TrekState
from spacegames.scenes.play import marks
from spacegames.ui import theme
from spacegames.ui.board import Board
from spacegames.ui.canvas import Canvas


def draw_grid(canvas: Canvas, board: Board) -> None:
    rect = board.rect
    for square in (Square(row, col) for row in range(1, 10) for col in range(1, 10)):
        if sum(square) % 2:
            canvas.fill(board.box(square), theme.faded(theme.DIM, 0.025))
    line, lines = (
        theme.faded(theme.DIM, 0.5 if canvas.style.high_contrast else 0.16),
        [n * board.cell for n in range(10)],
    )
    for offset in lines:
        canvas.fill(FRect(rect.left + offset, rect.top, 1, rect.height), line)
        canvas.fill(FRect(rect.left, rect.top + offset, rect.width, 1), line)
    for x, y in ((rect.left + x, rect.top + y) for x in lines for y in lines):
        canvas.fill(FRect(x - 2, y, 5, 1), theme.faded(theme.DIM, 0.45))
        canvas.fill(FRect(x, y - 2, 1, 5), theme.faded(theme.DIM, 0.45))


def draw_headings(canvas: Canvas, board: Board, state: TrekState) -> None:
    """A dashed line along each drifter's lane, as far as it will go before it turns about."""
    free = not_solid(state.terrain, state.ferengi)
    for drifter in state.drifters:
        start, (end, heading) = drifter[0], drift(drifter, free)
        while shifted(end, heading) in free:
            end = shifted(end, heading)
        shade = theme.mixed(theme.VOID, theme.FATAL, 0.6)
        marks.draw_dashes(canvas, board.centre(end), board.centre(start), shade)


def draw_home(canvas: Canvas, board: Board, terrain: Grid) -> None:
    """Tint the sectors next to Earth, and fence them with a dashed line."""
    earths = terrain.find(EARTH)
    zone = {square for earth in earths for square in neighbours(earth)} - set(earths)
    zone = {square for square in zone if terrain.at(square) != OUTSIDE}
    fence = theme.mixed(theme.VOID, theme.GOAL, 0.7)
    for square in zone:
        box = board.box(square)
        canvas.fill(box, theme.faded(theme.GOAL, 0.08))
        for rows, cols in (COMPASS[way] for way in "NESW"):
            beyond = shifted(square, (rows, cols))
            if beyond in zone or terrain.at(beyond) in (EARTH, OUTSIDE):
                continue
            for dash in range(6):
                along = (dash + 0.2) / 6 * board.cell
                if rows:
                    place = FRect(box.x + along, box.centery + rows * box.h / 2, box.w / 10, 1.5)
                else:
                    place = FRect(box.centerx + cols * box.w / 2, box.y + along, 1.5, box.h / 10)
                canvas.fill(place, fence)
    bare = [square for square in zone if terrain.at(square) == EMPTY]
    if bare and board.cell >= 56:
        # At the foot of its sector, clear of a move's sign.
        foot = board.box(min(bare)).move(0, -board.cell / 5).midbottom
        canvas.caps("Home", foot, 10, theme.GOAL, "center")
