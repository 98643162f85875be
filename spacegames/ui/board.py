"""Where a board's squares are on screen."""

from __future__ import annotations

import math
from dataclasses import dataclass

from pygame import FRect, Vector2
from pygame.typing import Point

from spacegames.engine.grid import Grid, Square
from spacegames.ui.box import Box

# The strip above and to the left of the squares that holds their numbers.
FRAME = 28
TOP_FRAME_SHARE = 0.93
LARGEST_CELL = 72


@dataclass(frozen=True)
class Board:
    """The place and size of a board's squares, in units."""

    left: float
    top: float
    cell: float
    rows: int
    cols: int
    first: int
    # A board that scrolls shows `cols` of its columns, starting this many from the left.
    scrolls: bool = False
    scroll: float = 0
    # It may also leave out rows at the top, and show this many units above and below its rows.
    rows_above: float = 0
    margin: float = 0

    @classmethod
    def fitted(cls, area: Box, grid: Grid, frame: float = FRAME) -> Board:
        """Return the largest board, with its frame, that the area has room for."""
        canvas, room = area.canvas, Vector2(area.size) - (frame, frame)
        cell = canvas.whole(min(room.x / grid.width, room.y / grid.height, LARGEST_CELL))
        left = canvas.whole(area.left + frame + (room.x - cell * grid.width) / 2)
        top = canvas.whole(area.top + frame * TOP_FRAME_SHARE + (room.y - cell * grid.height) / 2)
        return cls(left, top, cell, grid.height, grid.width, grid.first)

    @property
    def rect(self) -> FRect:
        return FRect(self.left, self.top, self.cols * self.cell, self.rows * self.cell)

    @property
    def framed(self) -> FRect:
        if self.margin:
            return self.in_view
        return self.rect.move(-FRAME, -FRAME).union(self.rect.move(14, 14))

    @property
    def in_view(self) -> FRect:
        """The area in which pieces and their light may be drawn."""
        return self.rect.inflate(0, 2 * self.margin) if self.scrolls else self.framed

    def shows(self, square: Square) -> bool:
        """Return True if a square is in view, or near enough for its light to be."""
        return -2 < square.col - self.first - self.scroll < self.cols + 1

    def box(self, square: Square) -> FRect:
        row, col = square.row - self.first - self.rows_above, square.col - self.first - self.scroll
        return FRect(self.left + col * self.cell, self.top + row * self.cell, self.cell, self.cell)

    def centre(self, square: Square) -> Vector2:
        return Vector2(self.box(square).center)

    def square_at(self, at: Point) -> Square | None:
        """Return the square under a point. On the frame, that is a square outside the board."""
        if not self.framed.collidepoint(at):
            return None
        row = (at[1] - self.top) / self.cell + self.rows_above
        col = (at[0] - self.left) / self.cell + self.scroll
        return Square(math.floor(row) + self.first, math.floor(col) + self.first)
