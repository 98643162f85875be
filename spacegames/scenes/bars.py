"""What stands along the head and the foot of the screens that fill the window."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from spacegames.engine.maps import KINDS
from spacegames.scenes.screen import KeyHint, draw_key
from spacegames.ui import theme
from spacegames.ui.box import Box
from spacegames.ui.canvas import Canvas
from spacegames.ui.menu import Menu


def game_after(game: str) -> str:
    games = list(KINDS)
    return games[(games.index(game) + 1) % len(games)]


def tabs_width(canvas: Canvas) -> float:
    return sum(_tab_width(canvas, game) + 6 for game in KINDS) - 6


def _tab_width(canvas: Canvas, game: str) -> float:
    return canvas.caps_width(KINDS[game].title, 12) + (14 if canvas.compact else 30)


def draw_game_tabs(
    canvas: Canvas, row: FRect, buttons: Menu, chosen: str, choose: Callable[[str], None]
) -> None:
    """From the left of the row. Each has the name of its game for an id."""
    left = row.left
    for game, kind in KINDS.items():
        tab = FRect(left, row.top, _tab_width(canvas, game), row.height)
        pointed_at = buttons.add(game, tab, partial(choose, game))
        if game == chosen:
            canvas.plate(tab, theme.mixed(theme.PANEL, theme.YOU, 0.16), theme.YOU, weight=2)
        else:
            canvas.plate(tab, theme.PANEL, theme.BORDER)
        ink = theme.TEXT if game == chosen or pointed_at else theme.DIM
        canvas.caps(kind.title, tab.center, 12, ink, "center")
        left = tab.right + 6


def draw_keys(canvas: Canvas, row: FRect, buttons: Menu, hints: Sequence[KeyHint]) -> float:
    """Returns where the next would stand."""
    left, gap = row.left, 12 if canvas.compact else 22
    for hint in hints:
        left = draw_key(Box(canvas, row.move_to(left=left)), hint, buttons).left + gap
    return left


def draw_medal_key(canvas: Canvas, row: FRect) -> FRect:
    """At the right of the row. Returns the room that it leaves."""
    right = row.right
    for medal, name in ((3, "Par, no hint"), (2, "Par"), (1, "Won")):
        left = canvas.text(name, (right, row.centery), 14, theme.DIM, "midright").left
        canvas.sprite(f"medal_{medal}", (left - 13, row.centery), 18)
        right = left - 38
    return FRect(row.topleft, (right - row.left, row.height))
