"""Focus among buttons, by pointer or by keys.

A scene lists its buttons afresh each time that it draws, so a button that is not on screen
cannot be pressed.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from spacegames.ui import widgets
from spacegames.ui.audio import Audio
from spacegames.ui.box import Box, Size
from spacegames.ui.commands import Command
from spacegames.ui.inputs import Click, Input, Point, Press

ARROWS = {
    Command.LEFT: (-1, 0),
    Command.RIGHT: (1, 0),
    Command.UP: (0, -1),
    Command.DOWN: (0, 1),
}


class Button(NamedTuple):
    """A button. Code and tests know it by its id, and its label is only shown."""

    id: str
    label: str
    action: Callable[[], object] | None = None
    # The characters that also press it, in a dialog. The first is shown.
    keys: str = ""
    note: str = ""
    # What it does can't be undone, so it ignores hasty input.
    final: bool = False


class ButtonGroup:
    """The buttons that are on screen, by id, and the one that has the focus."""

    def __init__(
        self, audio: Audio, is_hasty: Callable[[], bool], focus: str | None, pointer_only: bool
    ) -> None:
        """In a `pointer_only` group, only the pointer moves the focus and presses buttons."""
        self.audio, self.focus = audio, focus
        self._is_hasty, self._pointer_only = is_hasty, pointer_only
        self._final: dict[str, bool] = {}
        self.listed: dict[str, tuple[FRect, Callable[[], object]]] = {}

    def begin(self) -> None:
        """Forget the last frame's buttons, and the focus if it was on none of them."""
        if self.listed and self.focus not in self.listed:
            self.focus = None
        self.listed = {}

    def reset(self, focus: str | None) -> None:
        """Forget the buttons, and put the focus on one that is yet to be listed."""
        self.focus, self.listed = focus, {}

    def add(
        self, name: str, rect: FRect, action: Callable[[], object], final: bool = False
    ) -> bool:
        """List a button, and return True if it has the focus."""
        self.listed[name] = rect, action
        self._final[name] = final
        if self.focus is None and not self._pointer_only:
            self.focus = name
        return self.focus == name

    def draw_button(self, rect: Box, button: Button, lit: bool = True) -> None:
        """List a button and draw it. One with no action is greyed. Only a `lit` one shows focus."""
        if button.action:
            focused = self.add(button.id, rect, button.action, button.final)
            widgets.button(rect, button.label, focused and lit, button.note)
        else:
            widgets.greyed_button(rect, button.label)

    def draw_row(self, row: Box, buttons: Sequence[Button], gap: Size = (8, 4)) -> None:
        """List buttons and draw them side by side. A longer label gets a wider button."""
        size = 14 if row.height >= 40 else 12
        labels = [row.canvas.caps_width(button.label, size) for button in buttons]
        margin = (row.width - sum(labels) - row.pick(gap) * (len(labels) - 1)) / len(labels)
        boxes = row.cols(*(label + margin for label in labels), gap=gap)
        for button, box in zip(buttons, boxes, strict=True):
            self.draw_button(box, button)

    def draw_tabs(self, row: Box, tabs: Sequence[Button], chosen: str) -> None:
        """List tabs and draw them, from the left of the row."""
        widths = [widgets.tab_width(row, tab.label) for tab in tabs]
        for tab, box in zip(tabs, row.cols(*widths, gap=6), strict=True):
            assert tab.action
            widgets.tab(box, tab.label, tab.id == chosen, self.add(tab.id, box, tab.action))

    def under(self, at: Vector2) -> str | None:
        return next((name for name, (r, _) in self.listed.items() if r.collidepoint(at)), None)

    def handle(self, event: Input) -> bool:
        """Move the focus or press a button. Return False if the input was not for these buttons."""
        match event:
            case Point(at) if name := self.under(at):
                self._move_to(name)
            case Click(at) if name := self.under(at):
                self.press(name)
            case Press() if self._pointer_only:
                return False
            case Press(Command.CONFIRM) if self.focus in self.listed:
                self.press(self.focus)
            case Press(command) if command in (*ARROWS, Command.NEXT) and self.listed:
                self._move_to(self._beside(command))
            case _:
                return False
        return True

    def press(self, name: str) -> None:
        if self._final[name] and self._is_hasty():
            return
        self.focus = name
        self.audio.play("confirm")
        self.listed[name][1]()

    def step_among(self, names: Sequence[str], by: int = 1) -> None:
        """Move the focus round these buttons, on a screen whose arrows do other things."""
        here = names.index(self.focus) if self.focus in names else 0
        self.focus = names[(here + by) % len(names)]
        self.audio.play("tick")

    def _move_to(self, name: str) -> None:
        if name != self.focus:
            self.audio.play("tick")
        self.focus = name

    def _beside(self, command: Command | None) -> str:
        """Return the nearest button that way, favouring those in line, or else the focused one."""
        names = list(self.listed)
        if self.focus not in self.listed:
            return names[0]
        if command not in ARROWS:
            return names[(names.index(self.focus) + 1) % len(names)]
        way, here = Vector2(ARROWS[command]), self.listed[self.focus][0]
        costs = {}
        for name, (rect, _) in self.listed.items():
            offset = Vector2(rect.center) - here.center
            gaps = Vector2(abs(offset.x), abs(offset.y)) - (Vector2(rect.size) + here.size) / 2
            along, across = gaps if way.x else gaps.yx
            if offset.dot(way) > 0 and along > -1:
                costs[name] = along + 4 * max(0, across + 1) + offset.length() / 100
        return min(costs, key=costs.__getitem__, default=self.focus)
