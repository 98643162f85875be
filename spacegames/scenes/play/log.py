"""The log in the side panel, and the debug messages (T16, R15)."""

import sys
from collections import deque
from itertools import islice

from pygame import FRect

from spacegames.ui import theme, widgets
from spacegames.ui.canvas import LEADING
from spacegames.wording.words import Message

KEPT = 120
MOMENTS_RETOLD = 20


class Log:
    """Newest first."""

    def __init__(self) -> None:
        self.lines: deque[tuple[int, Message]] = deque(maxlen=KEPT)
        self.scroll = 0

    def add(self, turn: int, message: Message) -> None:
        self.lines.appendleft((turn, message))
        self.scroll = 0

    def scroll_by(self, lines: int) -> None:
        self.scroll = max(0, min(len(self.lines) - 1, self.scroll + lines))

    def draw(self, column: widgets.Column) -> None:
        canvas = column.canvas
        if column.rest.height < 44 or not self.lines:
            return
        column.heading("Events", f"{self.scroll} newer" if self.scroll else "")
        width = column.rest.width - 30
        for number, (turn, message) in enumerate(islice(self.lines, self.scroll, None)):
            text = message.text
            if number == 0:
                # The newest is always shown, as far as it fits.
                text = " ".join(
                    canvas.wrap(text, width)[: int((column.rest.height - 4) / (14 * LEADING))]
                )
            height = canvas.paragraph_height(text, width) + 4
            if height > column.rest.height:
                break
            row, colour = column.take(height), theme.TONES[message.tone]
            if number == 0:
                colour = theme.TEXT if colour == theme.DIM else colour
                canvas.fill(row.inflate(16, 0), theme.mixed(theme.PANEL, theme.RAISED, 0.8))
                canvas.fill(FRect(row.left - 8, row.top, 2, row.height), colour)
            margin = (row.left, row.top + 2 + 7 * LEADING)
            if message.on_radio:
                widgets.wave(canvas, margin, 0.55, colour)
            else:
                canvas.caps(f"{turn % 100:02}", margin, 10, theme.DIM)
            canvas.paragraph(text, (row.left + 30, row.top + 2), width, 14, colour)


def echo(line: str) -> None:
    print(line, file=sys.stderr, flush=True)
