"""The side panel's head and foot: which game and turn, and the keys."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect
from pygame.typing import Point

from spacegames.engine.events import Piece
from spacegames.scenes.pieces import draw_icon
from spacegames.ui import theme, widgets
from spacegames.ui.canvas import Canvas
from spacegames.ui.menu import Menu

WIDTH = 320
PADDING = 20
MARGIN = 16
KEY_COLUMN = 160


class KeyHint(NamedTuple):
    """A line of the key list. One with an action and an id can also be clicked."""

    keys: Sequence[str]
    text: str
    action: Callable[[], object] | None = None
    id: str = ""


def layout(canvas: Canvas) -> tuple[FRect, FRect]:
    """The room for the board, and the panel's place."""
    area = canvas.stage.inflate(-2 * MARGIN, -2 * MARGIN)
    side = FRect(area.right - WIDTH, area.top, WIDTH, area.height)
    return FRect(area.topleft, (area.width - WIDTH - PADDING, area.height)), side


def content(canvas: Canvas, side: FRect) -> widgets.Column:
    return widgets.Column(canvas, side.inflate(-2 * PADDING, 0))


def draw_head(
    column: widgets.Column, title: str, subtitle: str, figure: str, unit: str, accent: str
) -> None:
    canvas = column.canvas
    height = 17 if canvas.compact else 21
    column.take(10 if canvas.compact else 20)
    top, under = column.take(height + 12), column.take(20)
    right = canvas.caps(figure, top.midright, height, accent, "midright").left
    widgets.title(canvas, title, FRect(top.topleft, (right - top.left - 8, top.height)), height)
    canvas.text(subtitle, under.midleft, 14, theme.DIM, room=under.width - 46)
    canvas.caps(unit, under.midright, 10, theme.DIM, "midright")


def draw_keys(column: widgets.Column, hints: Sequence[KeyHint | None], buttons: Menu) -> None:
    """Two to a row. None keeps the place of a key that does nothing just now.

    It starts `buttons` afresh, so it is drawn before the rest of the panel.
    """
    canvas = column.canvas
    buttons.reset(buttons.focus)
    pitch = 24 if canvas.compact else 28
    foot = column.take_foot(-(-len(hints) // 2) * pitch + pitch * 0.6)
    column.take_foot(4)
    canvas.fill(FRect(foot.left - PADDING, foot.top, WIDTH, 1), theme.LINE)
    for number, hint in enumerate(hints):
        if hint:
            at = (foot.left + number % 2 * KEY_COLUMN, foot.top + (number // 2 + 0.8) * pitch)
            draw_key(canvas, hint, at, buttons)


def draw_key(canvas: Canvas, hint: KeyHint, mid_left: Point, buttons: Menu) -> FRect:
    colour = theme.TEXT if hint.id and buttons.focus == hint.id else theme.DIM
    place = widgets.key_hint(canvas, hint.keys, hint.text, mid_left, colour)
    if hint.action:
        buttons.add(hint.id, place, hint.action)
    return place


def draw_card(column: widgets.Column, piece: Piece, title: str, note: str, colour: str) -> None:
    canvas = column.canvas
    column.take(2)
    box = column.take(30 if canvas.compact else 54)
    widgets.tinted(canvas, box, colour)
    draw_icon(canvas, piece, (box.left + box.height / 2 + 3, box.centery), box.height * 0.74)
    left = box.left + box.height + 8
    if canvas.compact:
        canvas.caps(title, (left, box.centery), 12, colour)
    else:
        canvas.caps(title, (left, box.top + 18), 12, colour)
        canvas.text(note, (left, box.top + 38), 14, theme.DIM)
