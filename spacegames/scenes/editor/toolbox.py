"""The editor's side panel: the verdict, the palette and the buttons."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from spacegames.engine.grid import EMPTY
from spacegames.scenes.editor import drafts, easel
from spacegames.scenes.maps import sharing
from spacegames.scenes.play import panel
from spacegames.scenes.play.panel import KeyHint
from spacegames.ui import theme, widgets
from spacegames.ui.commands import Command, Scope

if TYPE_CHECKING:
    from spacegames.scenes.editor.scene import EditorScene

# None keeps the place of a button that would do nothing just now.
Buttons = dict[str, Callable[[], object] | None]
RESIZES = {"Row -": (-1, 0), "Row +": (1, 0), "Col -": (0, -1), "Col +": (0, 1)}


def draw(column: widgets.Column, editor: EditorScene) -> None:
    small, draft = column.canvas.compact, editor.bench.draft
    size = f"{draft.grid.height} x {draft.grid.width}"
    panel.draw_head(column, "Editor", draft.title, size, "Size", theme.WORMHOLE)
    panel.draw_keys(column, _key_hints(editor)[: 4 if small else 6], editor.keys)
    column.take_foot(2 if small else 10)
    column.take(2 if small else 12)
    text, colour = editor.bench.verdict
    column.note(text, colour, 16 if len(text) < 30 else 14, height=62 if small else 72)
    editor.menu.begin()
    _draw_palette(column, editor)
    _draw_buttons(column, editor)


def _key_hints(editor: EditorScene) -> list[KeyHint | None]:
    controls = editor.app.controls
    keys = partial(controls.hint, scope=Scope.EDITOR)
    return [
        KeyHint(keys(Command.CONFIRM), "Paint"),
        KeyHint(keys(Command.NEXT_BRUSH), "Piece")
        if controls.using_pad
        else KeyHint(keys(Command.NEXT), "Panel"),
        KeyHint(keys(Command.ERASE), "Erase"),
        KeyHint(keys(Command.TEST), "Test", editor.test) if editor.bench.playable else None,
        KeyHint(keys(Command.UNDO), "Undo", editor.bench.undo),
        KeyHint(keys(Command.BACK), "Done", editor.close),
    ]


def _draw_palette(column: widgets.Column, editor: EditorScene) -> None:
    canvas, game = column.canvas, editor.game
    brushes = {f"brush {brush}": brush for brush in drafts.BRUSHES[game]}
    shown = editor.brush if editor.on_board else brushes.get(editor.menu.focus or "", editor.brush)
    name, legend = easel.about_brush(game, shown)
    column.heading(name, f"Key {shown.replace(EMPTY, '-')}")
    across = 9 if canvas.compact else 6
    side = column.rest.width / across
    corner = column.take(side * math.ceil(len(brushes) / across)).topleft
    for number, (button, brush) in enumerate(brushes.items()):
        place = FRect(
            Vector2(number % across, number // across) * side + corner, (side - 2, side - 2)
        )
        focused = editor.menu.add(button, place, partial(editor.pick, brush))
        widgets.list_row(canvas, place, brush == editor.brush)
        easel.draw_brush(canvas, game, brush, Vector2(place.center), side * 0.78)
        if focused and not editor.on_board:
            canvas.sprite("cursor", place.center, side)
    if not canvas.compact:
        column.take(8)
        column.paragraph(legend, 14, theme.DIM)


def _button_rows(editor: EditorScene) -> list[Buttons]:
    bench, draft = editor.bench, editor.bench.draft
    rows: list[Buttons] = [
        {
            "Test": editor.test if bench.playable else None,
            "Undo": bench.undo if bench.past else None,
            "Redo": bench.redo if bench.future else None,
        },
        {"Name": editor.ask_name, "Brief": editor.ask_brief, "Done": editor.close},
        {
            "Paste": editor.paste,
            "Copy": editor.copy if bench.playable else None,
            "Export": partial(sharing.export, editor.app, draft) if bench.playable else None,
        },
    ]
    if editor.game == "trench":
        sized = {name: drafts.resized(draft, *change) for name, change in RESIZES.items()}
        rows.insert(
            0,
            {
                name: None if new == draft else partial(bench.change, new)
                for name, new in sized.items()
            },
        )
    return rows


def _draw_buttons(column: widgets.Column, editor: EditorScene) -> None:
    canvas, rows = column.canvas, _button_rows(editor)
    pitch = 29 if canvas.compact else 42
    foot = widgets.Column(canvas, column.take_foot(pitch * len(rows)))
    for row in rows:
        places = widgets.side_by_side(foot.take(pitch).inflate(0, -pitch / 7), len(row), 5)
        for (name, action), place in zip(row.items(), places, strict=True):
            if action:
                focused = editor.menu.add(name, place, action)
                widgets.button(canvas, place, name, focused and not editor.on_board)
