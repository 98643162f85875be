"""Sentences that float over whatever scene is showing, and take no input."""

import sys

from pygame import FRect

from spacegames.ui import theme
from spacegames.ui.canvas import Canvas

SHOWN_FOR = 7.0
MOST_AT_ONCE = 3


class Notices:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self._left = SHOWN_FOR
        self._good_news = ""

    def confirm(self, text: str) -> None:
        """Say briefly that something worked."""
        self._left = self._left if self.lines else SHOWN_FOR / 3
        self.lines, self._good_news = (
            [text, *(line for line in self.lines if line != self._good_news)],
            text,
        )

    def add(self, text: str) -> None:
        print(text, file=sys.stderr)
        self.lines = [*(line for line in self.lines if line != text), text]
        self._left = SHOWN_FOR

    def update(self, seconds: float) -> bool:
        self._left -= seconds
        if not self.lines or self._left > 0:
            return False
        self.lines, self._left = self.lines[MOST_AT_ONCE:], SHOWN_FOR
        return True

    def draw(self, canvas: Canvas) -> None:
        top, width = canvas.stage.top + 8, 560
        for line in self.lines[:MOST_AT_ONCE]:
            height = canvas.paragraph_height(line, width - 60) + 18
            box = FRect(canvas.stage.centerx - width / 2, top, width, height)
            icon, colour = (
                ("tick", theme.GOAL) if line == self._good_news else ("warning", theme.RISK)
            )
            canvas.plate(box, theme.RAISED, colour)
            canvas.sprite(icon, (box.left + 22, box.centery), 18, tint=colour)
            canvas.paragraph(line, (box.left + 44, box.top + 9), width - 60)
            top = box.bottom + 6
