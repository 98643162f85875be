"""Draws the editor's board, palette and side panel, and the dialog for the ship."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect, Vector2

from spacegames.engine.grid import EMPTY, Square
from spacegames.engine.kit import ENERGIES, HULLS, Fitted, Kit, System
from spacegames.engine.maps import GameMap
from spacegames.engine.pieces import MapKind, Piece, Token
from spacegames.games import game_of
from spacegames.scenes.app import App
from spacegames.scenes.dialog import Dialog
from spacegames.scenes.editor import drafts
from spacegames.scenes.editor.drafts import HIDDEN_WORMHOLE, Document
from spacegames.scenes.maps import preview
from spacegames.scenes.pieces import draw_token
from spacegames.scenes.play import legend, marks
from spacegames.scenes.play.view import view_class
from spacegames.ui import theme, widgets
from spacegames.ui.board import Board
from spacegames.ui.box import Box
from spacegames.ui.canvas import Canvas
from spacegames.ui.menu import Button, Menu

_OWN_BRUSHES = {
    EMPTY: ("Empty", "Clears a square, as the right mouse button does."),
    HIDDEN_WORMHOLE: ("Hidden wormhole", "Classic's wormhole, unseen until it is entered."),
}


def draw_board(
    canvas: Canvas, area: FRect, side: FRect, draft: GameMap, cursor: Square, middle: int
) -> tuple[Board, FRect | None]:
    """Returns the board, and the overview of a long trench, which is shown around `middle`."""
    grid, view = draft.grid, view_class(draft.game)
    area, scanner = view.beside_legend(canvas, area)
    board, strip = preview.lay_out(canvas, area, grid)
    board = replace(board, scroll=min(grid.width - board.cols, max(0, middle - board.cols // 2)))

    def draw_still() -> None:
        canvas.nebula(view.clouds)
        Box(canvas, side).panel(theme.WORMHOLE)
        if scanner:
            Box(canvas, scanner).panel(opacity=0.8)
        view.draw_grid(canvas, board)

    canvas.cached_background(("editor", draft.game), draw_still)
    view.draw_terrain(canvas, board, grid)
    if strip:
        preview.draw_overview(canvas, strip, board, grid, draft.tokens())
    if scanner:
        present = {token.piece for token in draft.tokens()} | {draft.kind.player.piece}
        pieces = [piece for piece in draft.kind.legend if piece in present]
        legend.draw_pieces(legend.inside(canvas, scanner), pieces)
    marks.draw_numbers(canvas, board, game_of(draft).words.label, cursor)
    with canvas.clipped(board.in_view):
        for mouth in set(draft.wormhole or ()):
            draw_brush(canvas, draft.kind, HIDDEN_WORMHOLE, board.centre(mouth), board.cell)
        preview.draw_pieces(canvas, board, draft)
    return board, strip


def draw_route(canvas: Canvas, board: Board, route: Sequence[Square]) -> None:
    """From the start, with the number of each turn. A square that is met again shows its last."""
    for start, end in pairwise(route):
        canvas.line(board.centre(start), board.centre(end), theme.GOAL, 3)
    for square, turn in {square: turn for turn, square in enumerate(route) if turn}.items():
        if board.rect.contains(board.box(square).inflate(-2, -2)):
            tag = FRect(0, 0, 20, 15).move_to(center=board.centre(square))
            canvas.plate(tag, theme.GOAL, cut=3)
            canvas.caps(str(turn), tag.center, 10, theme.VOID, "center")


def draw_idle_mark(canvas: Canvas, board: Board, square: Square) -> None:
    Box(canvas, board.box(square).inflate(-3, -3)).dashed(theme.RISK)
    corner = board.box(square).inflate(-board.cell / 3, -board.cell / 3).topright
    canvas.sprite("warning", corner, board.cell / 3, tint=theme.RISK)


def draw_brush(canvas: Canvas, kind: MapKind, brush: str, centre: Vector2, size: float) -> None:
    nowhere = Square(0, 0)
    if brush == EMPTY:
        canvas.plate(FRect(0, 0, size * 0.6, size * 0.6).move_to(center=centre), None, theme.DIM, 4)
    elif brush == HIDDEN_WORMHOLE:
        draw_token(canvas, Token(Piece.WORMHOLE, nowhere), centre, size, opacity=0.4)
        canvas.caps("?", centre, 12, anchor="center")
    else:
        draw_token(canvas, kind.by_letter[brush].token(brush, nowhere), centre, size)


def about_brush(kind: MapKind, brush: str) -> tuple[str, str]:
    """Its name, and a sentence."""
    if brush in _OWN_BRUSHES:
        return _OWN_BRUSHES[brush]
    piece = kind.by_letter[brush]
    if brush == piece.laden_letter:
        name = piece.name.lower()
        return f"Laden {name}", f"A {name} that starts with the dilithium."
    return piece.name, piece.rule


def brush_id(brush: str) -> str:
    return f"brush {brush}"


def draw_palette(
    column: Box,
    menu: Menu,
    has_focus: bool,
    kind: MapKind,
    chosen: str,
    pick: Callable[[str], None],
) -> None:
    canvas = column.canvas
    brushes = {brush_id(brush): brush for brush in drafts.brushes(kind)}
    shown = brushes.get(menu.focus or "", chosen) if has_focus else chosen
    name, legend = about_brush(kind, shown)
    column.heading(name, f"Key {shown.replace(EMPTY, '-')}")
    across = 10 if canvas.compact else 7
    side = column.width / across
    corner = column.take(side * math.ceil(len(brushes) / across)).topleft
    for number, (button, brush) in enumerate(brushes.items()):
        place = FRect(
            Vector2(number % across, number // across) * side + corner, (side - 2, side - 2)
        )
        focused = menu.add(button, place, partial(pick, brush))
        widgets.list_row(Box(canvas, place), brush == chosen)
        draw_brush(canvas, kind, brush, Vector2(place.center), side * 0.78)
        if focused and has_focus:
            canvas.sprite("cursor", place.center, side)
    if not canvas.compact:
        column.take(8)
        column.paragraph(legend, 14, theme.DIM)


def draw_kit(column: Box, kit: Kit) -> None:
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
    column: Box, menu: Menu, has_focus: bool, rows: Sequence[Sequence[Button]]
) -> None:
    canvas = column.canvas
    pitch = 29 if canvas.compact else 42
    foot = Box(canvas, column.take_foot(pitch * len(rows)))
    for row in rows:
        places = widgets.side_by_side(foot.take(pitch).inflate(0, -pitch / 7), len(row), 5)
        for button, place in zip(row, places, strict=True):
            menu.draw_button(Box(canvas, place), button, has_focus)


ROW_HEIGHT, LABEL_WIDTH = 32, 104


class Setting(NamedTuple):
    name: str
    sprite: str
    # The kit that each choice gives, by its label.
    choices: dict[str, Kit]


class ShipDialog(Dialog):
    """Each choice changes the map at once, and is one step to undo."""

    def __init__(self, app: App, document: Document) -> None:
        super().__init__(app, "Ship", [], [Button("ok", "Done")])
        self.document = document
        self.menu.reset(f"hull {document.draft.kit.hull}")

    def equip(self, kit: Kit) -> None:
        self.document.change(drafts.equipped(self.document.draft, kit))

    def field_height(self) -> float:
        return ROW_HEIGHT * len(_settings(self.document.draft.kit))

    def draw_field(self, canvas: Canvas, rect: FRect) -> None:
        column = Box(canvas, rect)
        for setting in _settings(self.document.draft.kit):
            self._draw_setting(canvas, column.take(ROW_HEIGHT).inflate(0, -6), setting)

    def _draw_setting(self, canvas: Canvas, row: FRect, setting: Setting) -> None:
        """The choice in force is filled, and the one with the focus has a ring."""
        canvas.sprite(setting.sprite, (row.left + 10, row.centery), 20, tint=theme.YOU)
        canvas.caps(setting.name, (row.left + 26, row.centery), 10)
        strip = row.clip(row.move(LABEL_WIDTH, 0))
        places = widgets.side_by_side(strip, len(setting.choices), 5)
        for (label, kit), place in zip(setting.choices.items(), places, strict=True):
            if self.menu.add(f"{setting.name} {label}", place, partial(self.equip, kit)):
                canvas.plate(place.inflate(6, 6), None, theme.TEXT, cut=7, weight=2)
            chosen = kit == self.document.draft.kit
            canvas.plate(place, theme.YOU if chosen else theme.RAISED, cut=5)
            canvas.caps(label, place.center, 10, theme.VOID if chosen else theme.TEXT, "center")


def _settings(kit: Kit) -> list[Setting]:
    return [
        Setting("hull", "hull_pip", {str(n): kit._replace(hull=n) for n in HULLS}),
        Setting("energy", "energy_pip", {str(n): kit._replace(energy=n) for n in ENERGIES}),
        *(Setting(one.value, f"system_{one.value}", _fittings(kit, one)) for one in System),
    ]


def _fittings(kit: Kit, system: System) -> dict[str, Kit]:
    def refitted(new: Fitted | None) -> Kit:
        aboard = (new if one is system else kit.fitted(one) for one in System)
        return kit._replace(systems=tuple(filter(None, aboard)))

    return {
        "none": refitted(None),
        "fitted": refitted(Fitted(system)),
        "improved": refitted(Fitted(system, improved=True)),
    }
