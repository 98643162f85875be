"""A line of text that is being typed, with its caret."""

import sys
from itertools import pairwise

import pygame
from pygame import FRect, Vector2

from spacegames.ui import lettering, theme
from spacegames.ui.box import Box
from spacegames.ui.canvas import LEADING, Canvas
from spacegames.ui.commands import Command
from spacegames.ui.inputs import Click, Composing, Input, Press

SIZE = 16
LINE = SIZE * LEADING
PADDING = Vector2(14, 11)


def place_input_method(canvas: Canvas, rect: FRect) -> None:
    """Tell the system where typing goes, so that its candidates appear beside it."""
    # Windows takes pixels, and the others take points.
    scale = 1 if sys.platform == "win32" else canvas.density
    pygame.key.set_text_input_rect([round(part / scale) for part in canvas.pixels(rect)])


class TextField:
    """A box to type in. It wraps over `lines` lines, and scrolls to keep the caret in view."""

    def __init__(self, text: str, longest: int, lines: int = 1) -> None:
        self.text, self.longest, self.lines = text, longest, lines
        self.caret = len(text)
        self.all_selected = False
        # What an input method has not yet handed over. It is shown at the caret, underlined.
        self.composing = ""
        # Where the caret would stand before each character in view. Drawing places them.
        self._places: dict[int, Vector2] = {}
        self._box = FRect()

    @property
    def height(self) -> float:
        return 2 * PADDING.y + self.lines * LINE

    def insert(self, text: str) -> None:
        self.composing = ""
        self._remove(self.caret, self.caret)
        text = text[: self.longest - len(self.text)]
        self.text = self.text[: self.caret] + text + self.text[self.caret :]
        self.caret += len(text)

    def edit(self, event: Input) -> bool:
        """Move the caret, select or erase. Return False if the input does none of those."""
        match event:
            case Composing(text):
                self.composing = text
            case Press(Command.SELECT_ALL):
                self.all_selected = True
            case Press(place=pygame.KSCAN_BACKSPACE):
                self._remove(max(0, self.caret - 1), self.caret)
            case Press(place=pygame.KSCAN_DELETE):
                self._remove(self.caret, self.caret + 1)
            case Press(place=pygame.KSCAN_HOME):
                self._move_to(0)
            case Press(place=pygame.KSCAN_END):
                self._move_to(len(self.text))
            case Press(Command.LEFT):
                self._move_to(0 if self.all_selected else self.caret - 1)
            case Press(Command.RIGHT):
                self._move_to(len(self.text) if self.all_selected else self.caret + 1)
            case Click(at) if self._box.collidepoint(at):
                self._move_to(min(self._places, key=lambda n: self._places[n].distance_to(at)))
            case _:
                return False
        return True

    def _move_to(self, place: int) -> None:
        self.caret, self.all_selected = min(len(self.text), max(0, place)), False

    def _remove(self, start: int, end: int) -> None:
        """Remove these characters, or all if all are selected."""
        self.text = "" if self.all_selected else self.text[:start] + self.text[end:]
        self._move_to(start)

    def draw(self, box: Box) -> None:
        canvas = box.plate(theme.VOID, theme.YOU).canvas
        self._box, self._places = box, {}
        for number, (start, line) in enumerate(self._lines_in_view(canvas, box.width - 32)):
            left = Vector2(box.topleft) + PADDING + (0, (number + 0.5) * LINE)
            for count in range(len(line) + 1):
                width = lettering.width_of(line[:count], canvas.px(SIZE)) / canvas.unit
                self._places[start + count] = left + Vector2(width, 0)
            if self.all_selected and line:
                canvas.fill(FRect(left.x, left.y - LINE / 2, width, LINE), theme.BORDER)
            canvas.text(line, left, SIZE)
        end = self.caret + len(self.composing)
        for at, after in pairwise(
            self._places[n] for n in range(self.caret, end + 1) if n in self._places
        ):
            if at.y == after.y:
                canvas.fill(FRect(at.x, at.y + 9, after.x - at.x, 2), theme.YOU)
        x, y = self._places[end]
        caret = FRect(x, y - 10, 2, 20)
        canvas.fill(caret, theme.YOU)
        place_input_method(canvas, caret)

    def _lines_in_view(self, canvas: Canvas, width: float) -> list[tuple[int, str]]:
        """Return the lines in view, each with the index in the text at which it starts."""
        lines, start = [], 0
        text = self.text[: self.caret] + self.composing + self.text[self.caret :]
        for line in canvas.wrap(text, width, SIZE):
            lines.append((start, line))
            # Wrapping drops the space at which it breaks a line.
            start += len(line) + (text[start + len(line) :][:1] == " ")
        caret_line = sum(start <= self.caret + len(self.composing) for start, _ in lines)
        return lines[max(0, caret_line - self.lines) :][: self.lines]
