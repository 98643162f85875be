"""The side panel's head and foot: which game and turn, and the keys."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from spacegames.ui import theme, widgets
from spacegames.ui.menu import Menu

WIDTH = 320
PADDING = 20


class KeyHint(NamedTuple):
    """A line of the key list. One with an action can also be clicked."""

    keys: Sequence[str]
    text: str
    action: Callable[[], object] | None = None


def draw_head(column: widgets.Column, title: str, subtitle: str, turn: int, accent: str) -> None:
    canvas = column.canvas
    height = 17 if canvas.compact else 21
    column.take(10 if canvas.compact else 20)
    top, under = column.take(height + 12), column.take(20)
    canvas.caps(title, top.midleft, height)
    canvas.caps(f"{turn:02}", top.midright, height, accent, "midright")
    canvas.text(subtitle, under.midleft, 14, theme.DIM, room=under.width - 52)
    canvas.caps("Turn", under.midright, 10, theme.DIM, "midright")


def draw_keys(column: widgets.Column, hints: Sequence[KeyHint | None], buttons: Menu) -> None:
    """Two to a row. None keeps the place of a key that does nothing just now."""
    canvas = column.canvas
    pitch = 25 if canvas.compact else 30
    foot = column.take_foot(-(-len(hints) // 2) * pitch + pitch * 0.6)
    column.take_foot(4)
    canvas.fill(FRect(foot.left - PADDING, foot.top, WIDTH, 1), theme.LINE)
    for number, hint in enumerate(hints):
        if hint:
            at = (foot.left + number % 2 * 160, foot.top + (number // 2 + 0.8) * pitch)
            colour = theme.TEXT if buttons.focus == hint.text else theme.DIM
            place = widgets.key_hint(canvas, hint.keys, hint.text, at, colour)
            if hint.action:
                buttons.add(hint.text, place, hint.action)
