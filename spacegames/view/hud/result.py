"""The result (R11). It takes the side panel or the foot, so the final board stays in view."""

from collections.abc import Sequence

from spacegames.session.results import Outcome
from spacegames.ui import theme
from spacegames.ui.box import REST, Box, Size
from spacegames.ui.buttons import Button, ButtonGroup
from spacegames.ui.inputs import Click, Input, Press

# Enter also warps, so the buttons appear only once the player has been still for so many seconds.
PAUSE_BEFORE_BUTTONS = 0.5


class ResultPanel:
    """The outcome in a box, with its buttons beneath."""

    def __init__(self, buttons: ButtonGroup, outcome: Outcome) -> None:
        self.buttons, self.outcome = buttons, outcome
        self.choices: Sequence[Button] = []
        self._wait = PAUSE_BEFORE_BUTTONS

    @property
    def colour(self) -> str:
        return theme.GOAL if self.outcome.won else theme.FATAL

    def update(self, seconds: float) -> bool:
        was_waiting = self._wait > 0
        self._wait -= seconds
        return was_waiting

    def handle(self, event: Input) -> None:
        if self._wait <= 0:
            self.buttons.handle(event)
        elif isinstance(event, Press | Click):
            self._wait = PAUSE_BEFORE_BUTTONS

    def draw(self, column: Box) -> None:
        """Draw it in the side panel. The first button has a row, and the rest stand in pairs."""
        ending, *small_print = self.outcome.lines
        measure, width = column.canvas.paragraph_height, column.width - 28
        size, padding = column.pick((16, 14)), column.pick((14, 8))
        words = measure(ending, width, size) + sum(measure(line, width) for line in small_print)
        column.take(padding)
        box = column.take(words + 40 + 2 * padding, gap=padding)
        inside = box.plate(theme.faded(self.colour, 0.09), self.colour, cut=12).pad(14, padding)
        top = inside.take(32)
        self._draw_headline(top, 17)
        self._draw_prizes(top.shift(0, -2), 34)
        inside.paragraph(ending, size)
        inside.take(6)
        for line in small_print:
            inside.paragraph(line, 14, theme.DIM)
        count = len(self.choices)
        rows = (1, *(min(2, count - first) for first in range(1, count, 2)))
        self._draw_buttons([box for n in rows for box in column.take((38, 28), 6).grid(n, 1, 6)])

    def draw_wide(self, box: Box) -> None:
        """Draw it along the foot of the screen, with the buttons in one row."""
        ending, *small_print = self.outcome.lines
        box.plate(theme.mixed(theme.PANEL, self.colour, 0.09), self.colour, cut=12)
        inside = box.pad(16, (12, 6))
        self._draw_buttons(inside.take_foot((40, 28)).grid(len(self.choices), 1, gap=6))
        top = inside.take(inside.height * 0.45)
        self._draw_headline(top, (21, 17))
        rest = top.text(" · ".join(small_print), theme.DIM, "midright")
        self._draw_prizes(rest.shift(-6), top.height + 6)
        inside.shift(0, -2).text(ending, size=(16, 14))

    def _draw_headline(self, row: Box, size: Size) -> None:
        icon, words = row.cols(20, REST, gap=10)
        icon.sprite("tick" if self.outcome.won else "warning", 20, self.colour)
        words.caps(self.outcome.heading, size, self.colour)

    def _draw_prizes(self, row: Box, size: float) -> None:
        """Draw the medal and the crate, if they were won, from the right of the row."""
        medal, crate = self.outcome.medal, self.outcome.crate
        for number, name in enumerate([f"medal_{medal}"] * bool(medal) + ["crate"] * crate):
            row.part(32, REST, "midright").shift(-34 * number).sprite(name, size)

    def _draw_buttons(self, boxes: Sequence[Box]) -> None:
        if self.choices[0].id not in self.buttons.listed:
            self.buttons.focus = None
        self.buttons.begin()
        if self._wait <= 0:
            for choice, box in zip(self.choices, boxes, strict=True):
                self.buttons.draw_button(box, choice)
