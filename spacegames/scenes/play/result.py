"""The result (R11). It takes the side panel or the foot, so the final board stays in view."""

from collections.abc import Sequence

from pygame import FRect

from spacegames.session import results
from spacegames.ui import theme, widgets
from spacegames.ui.box import Box
from spacegames.ui.canvas import Canvas
from spacegames.ui.inputs import Click, Input, Press
from spacegames.ui.menu import Button, Menu

# Enter also warps, so the buttons sleep until the player has been still for this many seconds.
PAUSE_BEFORE_BUTTONS = 0.5


class ResultPanel:
    """The outcome in a box, with its buttons beneath."""

    def __init__(self, menu: Menu, outcome: results.Outcome, choices: Sequence[Button]) -> None:
        self.outcome, self.choices = outcome, choices
        self.menu = menu
        self._asleep = PAUSE_BEFORE_BUTTONS

    def update(self, seconds: float) -> bool:
        was_asleep = self._asleep > 0
        self._asleep -= seconds
        return was_asleep

    def handle(self, event: Input) -> None:
        if self._asleep <= 0:
            self.menu.handle(event)
        elif isinstance(event, Press | Click):
            self._asleep = PAUSE_BEFORE_BUTTONS

    def draw(self, column: Box) -> None:
        heading, won, medal, lines, crate = self.outcome
        canvas, small = column.canvas, column.canvas.compact
        colour = theme.GOAL if won else theme.FATAL
        sizes = [14 if small or number else 16 for number in range(len(lines))]
        width, padding = column.width - 28, 8 if small else 14
        text = sum(map(canvas.paragraph_height, lines, [width] * len(lines), sizes))
        column.take(padding)
        box = column.take(text + 40 + 2 * padding)
        canvas.plate(box, theme.faded(colour, 0.09), colour, cut=12)
        inside = Box(canvas, box.inflate(-28, -2 * padding))
        top = inside.take(32)
        canvas.sprite("tick" if won else "warning", (top.left + 10, top.centery), 20, tint=colour)
        canvas.caps(heading, (top.left + 30, top.centery), 17, colour)
        if medal:
            canvas.sprite(f"medal_{medal}", (top.right - 16, top.centery - 2), 34)
        if crate:
            canvas.sprite("crate", (top.right - (50 if medal else 16), top.centery - 2), 32)
        for number, (line, size) in enumerate(zip(lines, sizes, strict=True)):
            inside.paragraph(line, size, theme.DIM if number else theme.TEXT)
            inside.take(0 if number else 6)
        column.take(padding)
        # The first button has a row to itself, and the rest stand in pairs.
        places, count = [], len(self.choices)
        for across in (1, *(min(2, count - n) for n in range(1, count, 2))):
            places += widgets.side_by_side(column.take(28 if small else 38), across, 6)
            column.take(6)
        self._draw_buttons(canvas, places)

    def draw_wide(self, canvas: Canvas, box: FRect) -> None:
        """Along the foot of the screen, with the buttons in one row."""
        heading, won, medal, (ending, *small_print), crate = self.outcome
        colour, small = theme.GOAL if won else theme.FATAL, canvas.compact
        canvas.plate(box, theme.mixed(theme.PANEL, colour, 0.09), colour, cut=12)
        inside = Box(canvas, box.inflate(-32, -12 if small else -24))
        strip = inside.take_foot(28 if small else 40)
        self._draw_buttons(canvas, widgets.side_by_side(strip, len(self.choices), 6))
        top, under = inside.take(inside.height * 0.45), inside
        canvas.sprite("tick" if won else "warning", (top.left + 10, top.centery), 20, tint=colour)
        canvas.caps(heading, (top.left + 30, top.centery), 17 if small else 21, colour)
        facts = canvas.text(" · ".join(small_print), top.midright, 14, theme.DIM, "midright")
        if medal:
            canvas.sprite(f"medal_{medal}", (facts.left - 22, top.centery), top.height + 6)
        if crate:
            canvas.sprite(
                "crate", (facts.left - (56 if medal else 22), top.centery), top.height + 6
            )
        canvas.text(ending, under.move(0, -2).midleft, 14 if small else 16, room=under.width)

    def _draw_buttons(self, canvas: Canvas, places: Sequence[FRect]) -> None:
        if self.choices[0].id not in self.menu.buttons:
            self.menu.focus = None
        self.menu.begin()
        if self._asleep <= 0:
            for choice, place in zip(self.choices, places, strict=True):
                self.menu.draw_button(Box(canvas, place), choice)
