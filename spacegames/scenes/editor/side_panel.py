"""The editor's side panel: the palette, the ship's kit and the buttons."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect, Vector2

from spacegames.engine.grid import EMPTY
from spacegames.engine.kit import Kit, System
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
    across = 10 if canvas.compact else 7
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


def draw_kit(column: widgets.Column, kit: Kit) -> None:
    """One line of icons, at the foot of the column. An improved system has a plus."""
    canvas = column.canvas
    row = column.take_foot(20 if canvas.compact else 30)
    shown = [
        ("hull_pip", theme.YOU, str(kit.hull)),
        ("energy_pip", theme.RISK, str(kit.energy)),
        *((f"system_{one.system.value}", theme.YOU, "+" * one.improved) for one in kit.systems),
    ]
    icon, places = row.height * 0.8, widgets.side_by_side(row, 2 + len(System), 0)
    for (sprite, colour, text), place in zip(shown, places, strict=False):
        canvas.sprite(sprite, (place.left + icon / 2, place.centery), icon, tint=colour)
        if text:
            canvas.caps(text, (place.left + icon + 2, place.centery), 12)


def draw_buttons(
    column: widgets.Column, menu: Menu, has_focus: bool, rows: Sequence[Sequence[Button]]
) -> None:
    canvas = column.canvas
    pitch = 29 if canvas.compact else 42
    foot = widgets.Column(canvas, column.take_foot(pitch * len(rows)))
    for row in rows:
        places = widgets.side_by_side(foot.take(pitch).inflate(0, -pitch / 7), len(row), 5)
        for button, place in zip(row, places, strict=True):
            menu.draw_button(canvas, place, button, has_focus)
