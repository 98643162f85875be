"""The legend: each piece with its one sentence."""

from collections.abc import Sequence

from pygame import FRect

from spacegames.engine.events import Piece
from spacegames.engine.maps import DECLARED
from spacegames.scenes.pieces import draw_icon
from spacegames.ui import theme, widgets
from spacegames.ui.canvas import Canvas

WIDTH = 216
_ICON = 52


def entry_height(canvas: Canvas, text: str, width: float) -> float:
    return max(42, 22 + canvas.paragraph_height(text, width - _ICON))


def draw_entry(canvas: Canvas, piece: Piece, row: FRect) -> None:
    look = DECLARED[piece]
    draw_icon(canvas, piece, (row.left + 20, row.top + 22), 42)
    canvas.caps(look.name, (row.left + _ICON, row.top + 10), 12)
    canvas.paragraph(look.rule, (row.left + _ICON, row.top + 22), row.width - _ICON, 14, theme.DIM)


def draw_legend(canvas: Canvas, rect: FRect, pieces: Sequence[Piece]) -> None:
    widgets.panel(canvas, rect, opacity=0.8)
    column = widgets.Column(canvas, rect.inflate(-32, -14))
    column.heading("Scanner")
    heights = [entry_height(canvas, DECLARED[piece].rule, rect.width - 24) for piece in pieces]
    gap = min(30, (column.rest.height - sum(heights)) / len(pieces))
    column.take(gap / 2)
    for piece, height in zip(pieces, heights, strict=True):
        row = column.take(height + gap)
        draw_entry(canvas, piece, FRect(row.topleft, (rect.width - 24, height)))
