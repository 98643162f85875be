"""Squares, and the grid of letters that lies beneath the moving pieces.

These and the game states are named tuples, not dataclasses, because a search hashes and copies
them by the hundred thousand, and tuples do both several times faster.
"""

from __future__ import annotations

import math
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import chain
from typing import NamedTuple

EMPTY = " "
OUTSIDE = ""
_LABELS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"

Heading = tuple[int, int]
COMPASS: dict[str, Heading] = {
    "N": (-1, 0),
    "E": (0, 1),
    "S": (1, 0),
    "W": (0, -1),
    "NE": (-1, 1),
    "SE": (1, 1),
    "SW": (1, -1),
    "NW": (-1, -1),
}


class Square(NamedTuple):
    """A place on a board, numbered as on screen. Squares sort in reading order."""

    row: int
    col: int


@cache
def shifted(square: Square, heading: Heading) -> Square:
    return Square(square.row + heading[0], square.col + heading[1])


@cache
def neighbours(square: Square) -> tuple[Square, ...]:
    """The eight squares "next to" this one. Saves rely on the dice seeing them in reading order."""
    return tuple(sorted(shifted(square, heading) for heading in COMPASS.values()))


@cache
def toward(start: Square, goal: Square) -> Heading:
    """M2: return the heading that leads one row and one column nearer to a goal."""
    rows = (goal.row > start.row) - (goal.row < start.row)
    cols = (goal.col > start.col) - (goal.col < start.col)
    return rows, cols


@cache
def step_toward(start: Square, goal: Square) -> Square:
    return shifted(start, toward(start, goal))


def distance(one: Square, other: Square) -> int:
    """How many king's moves apart two squares are."""
    return max(abs(one.row - other.row), abs(one.col - other.col))


@lru_cache(maxsize=1024)
def within(centre: Square, reach: int, grid: Grid) -> tuple[Square, ...]:
    """The other squares of the board that are at most this far from one, in reading order."""
    span = range(-reach, reach + 1)
    around = (shifted(centre, (rows, cols)) for rows in span for cols in span if rows or cols)
    return tuple(square for square in around if grid.at(square) != OUTSIDE)


def ray(start: Square, heading: Heading, grid: Grid) -> tuple[Square, ...]:
    """The squares beyond `start` along a heading, to the edge of the board."""
    return _ray(start, heading, grid.first, len(grid.rows), len(grid.rows[0]))


@lru_cache(maxsize=4096)
def _ray(
    start: Square, heading: Heading, first: int, height: int, width: int
) -> tuple[Square, ...]:
    to = shifted(start, heading)
    inside = 0 <= to.row - first < height and 0 <= to.col - first < width
    return (to, *_ray(to, heading, first, height, width)) if inside else ()


def angle_of(start: Square, end: Square) -> int:
    """The way from one square to another, in degrees anticlockwise from east, to an eighth."""
    return round(math.degrees(math.atan2(start.row - end.row, end.col - start.col)) / 45) * 45


def heading_of(angle: float) -> Heading:
    return -round(math.sin(math.radians(angle))), round(math.cos(math.radians(angle)))


def opposite(heading: Heading) -> Heading:
    return -heading[0], -heading[1]


def label(number: int) -> str:
    """Return a row's or column's label: 0-9, then A-Z, and then plain numbers."""
    return _LABELS[number] if 0 <= number < len(_LABELS) else str(number)


def number_of(text: str) -> int | None:
    """R14: return the number that a label or a numeral stands for, or None."""
    if len(text) == 1 and text in _LABELS:
        return _LABELS.index(text)
    return int(text) if re.fullmatch(r"-?\d{1,9}", text) else None


class Grid(NamedTuple):
    """Rows of letters. `first` is the number of the top row and of the left column."""

    rows: tuple[str, ...]
    first: int

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    def labelled(self) -> str:
        """Return the grid as text, with its rows and columns labelled."""
        columns = range(self.first, self.first + self.width)
        headings = [[label(col) for col in columns]]
        if self.width > len(_LABELS):
            headings = [
                [str(col // 10 or " ") for col in columns],
                [str(col % 10) for col in columns],
            ]
        rows = (f"{label(number)} {row}" for number, row in enumerate(self.rows, self.first))
        return "\n".join([*(f"  {''.join(heading)}" for heading in headings), *rows])

    def at(self, square: Square) -> str:
        """The letter on a square, or OUTSIDE."""
        row, col = square[0] - self.first, square[1] - self.first
        try:
            return self.rows[row][col] if row >= 0 and col >= 0 else OUTSIDE
        except IndexError:
            return OUTSIDE

    def find(self, letters: str) -> tuple[Square, ...]:
        """Every square that holds one of these letters, in reading order."""
        return _find(self, letters)

    def put(self, square: Square, letter: str) -> Grid:
        rows = list(self.rows)
        row, col = square.row - self.first, square.col - self.first
        rows[row] = rows[row][:col] + letter + rows[row][col + 1 :]
        return Grid(tuple(rows), self.first)

    def put_all(self, letters: Iterable[tuple[Square, str]]) -> Grid:
        rows = [list(row) for row in self.rows]
        for (row, col), letter in letters:
            rows[row - self.first][col - self.first] = letter
        return Grid(tuple(map("".join, rows)), self.first)

    def without(self, letters: str) -> Grid:
        blanks = str.maketrans(letters, EMPTY * len(letters))
        return Grid(tuple(row.translate(blanks) for row in self.rows), self.first)


@lru_cache(maxsize=256)
def _find(grid: Grid, letters: str) -> tuple[Square, ...]:
    rows = enumerate(grid.rows, grid.first)
    return tuple(chain(*(_find_in_row(line, row, grid.first, letters) for row, line in rows)))


@lru_cache(maxsize=1024)
def _find_in_row(line: str, row: int, first: int, letters: str) -> tuple[Square, ...]:
    # Cached by itself, because a hit changes one row and leaves the others as they were.
    return tuple(Square(row, col) for col, letter in enumerate(line, first) if letter in letters)
