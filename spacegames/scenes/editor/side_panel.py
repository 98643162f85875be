"""The editor's side panel: the palette and the buttons."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect, Vector2

from spacegames.engine.grid import EMPTY
from spacegames.engine.pieces import MapKind
from spacegames.scenes.editor import board_view, drafts
from spacegames.ui import theme, widgets
from spacegames.ui.menu import Button, Menu


def brush_id(brush: str) -> str:
    return f"brush {brush}"


def draw_palette(
    column: widgets.Column,
    menu: Menu,
    has_focus: bool,
    kind: MapKind,
    chosen: str,
    pick: Callable[[str], None],
) -> None:
    canvas = column.canvas
    brushes = {brush_id(brush): brush for brush in drafts.brushes(kind)}
    shown = brushes.get(menu.focus or "", chosen) if has_focus else chosen
    name, legend = board_view.about_brush(kind, shown)
    column.heading(name, f"Key {shown.replace(EMPTY, '-')}")
    across = 9 if canvas.compact else 6
    side = column.rest.width / across
    corner = column.take(side * math.ceil(len(brushes) / across)).topleft
    for number, (button, brush) in enumerate(brushes.items()):
        place = FRect(
            Vector2(number % across, number // across) * side + corner, (side - 2, side - 2)
        )
        focused = menu.add(button, place, partial(pick, brush))
        widgets.list_row(canvas, place, brush == chosen)
        board_view.draw_brush(canvas, kind, brush, Vector2(place.center), side * 0.78)
        if focused and has_focus:
            canvas.sprite("cursor", place.center, side)
    if not canvas.compact:
        column.take(8)
        column.paragraph(legend, 14, theme.DIM)


def draw_buttons(
    column: widgets.Column, menu: Menu, has_focus: bool, rows: Sequence[Sequence[Button]]
) -> None:
    """A button with no action keeps its place, and is not seen."""
    canvas = column.canvas
    pitch = 29 if canvas.compact else 42
    foot = widgets.Column(canvas, column.take_foot(pitch * len(rows)))
    for row in rows:
        places = widgets.side_by_side(foot.take(pitch).inflate(0, -pitch / 7), len(row), 5)
        for button, place in zip(row, places, strict=True):
            if button.action:
                focused = menu.add(button.id, place, button.action)
                widgets.button(canvas, place, button.label, focused and has_focus)
