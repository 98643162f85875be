"""Draws the editor's board, its brushes and the ship's equipment, and has the Ship dialog."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect, Vector2

from spacegames.engine.equipment.kit import ENERGIES, HULLS, SYSTEMS, Fitted, Kit, Module, System
from spacegames.engine.grid import EMPTY, Square
from spacegames.engine.maps import GameMap
from spacegames.engine.pieces import MapKind, Piece, Token
from spacegames.scenes.boards import preview
from spacegames.scenes.boards.views import VIEWS
from spacegames.scenes.modes.editor.document import Document
from spacegames.session.drafts import HIDDEN_WORMHOLE
from spacegames.shell.app import App
from spacegames.shell.dialog import Dialog
from spacegames.ui import theme
from spacegames.ui.board import Board
from spacegames.ui.box import REST, Box
from spacegames.ui.buttons import Button
from spacegames.ui.canvas import Canvas
from spacegames.view.board import marks, overview
from spacegames.view.board.pieces import draw_token
from spacegames.view.hud import legend
from spacegames.wording.guide import ENERGY, HULL
from spacegames.wording.words import JAM

# With many systems, the Ship dialog's rows shrink so that it still fits a small window.
SETTING_HEIGHT, TALLEST_SETTINGS = 32, 288
FIGURE_WIDTH = 13
# The name and description of each brush that is not a piece's letter.
_OWN_BRUSHES = {
    EMPTY: ("Empty", "Clears a square, as the right mouse button does."),
    HIDDEN_WORMHOLE: ("Hidden wormhole", "Classic's wormhole, unseen until it is entered."),
}


def draw_board(
    area: Box, side: Box, draft: GameMap, cursor: Square, middle: int
) -> tuple[Board, FRect | None]:
    """Draw the map, scrolled to column `middle`. Return its board, and any overview's strip."""
    canvas, grid, view = area.canvas, draft.grid, VIEWS[draft.game]
    room, scanner = view.beside_legend(area)
    board, strip = overview.lay_out(room, grid)
    board = replace(board, scroll=min(grid.width - board.cols, max(0, middle - board.cols // 2)))

    def draw_background() -> None:
        canvas.nebula(view.clouds)
        side.panel(theme.WORMHOLE)
        if scanner:
            scanner.panel(opacity=0.8)
        view.draw_grid(canvas, board)

    canvas.cached_background(("editor", draft.game), draw_background)
    view.draw_terrain(canvas, board, grid)
    if strip:
        overview.draw_overview(canvas, strip, board, grid, draft.tokens())
    if scanner:
        present = {token.piece for token in draft.tokens()} | {draft.kind.player.piece}
        pieces = [piece for piece in draft.kind.legend if piece in present]
        legend.draw_pieces(legend.inside(scanner), pieces)
    marks.draw_numbers(canvas, board, cursor)
    with canvas.clipped(board.in_view):
        for mouth in set(draft.wormhole or ()):
            draw_brush(Box(canvas, board.box(mouth)), draft.kind, HIDDEN_WORMHOLE, board.cell)
        preview.draw_pieces(canvas, board, draft)
    return board, strip


def draw_route(canvas: Canvas, board: Board, route: Sequence[Square]) -> None:
    """Draw the solver's route, with the number of the last turn that ends on each square."""
    for start, end in pairwise(route):
        canvas.line(board.centre(start), board.centre(end), theme.GOAL, 3)
    for square, turn in {square: turn for turn, square in enumerate(route) if turn}.items():
        if board.rect.contains(board.box(square).inflate(-2, -2)):
            tag = Box(canvas, board.box(square)).part(20, 15)
            tag.plate(theme.GOAL, cut=3).caps(str(turn), 10, theme.VOID, "center")


def draw_idle_mark(cell: Box) -> None:
    """Mark the square of a piece that makes no difference to par."""
    cell.pad(1.5, 1.5).dashed(theme.RISK)
    third = cell.width / 3
    cell.part(third, third, "topright").sprite("warning", third, theme.RISK)


def draw_brush(box: Box, kind: MapKind, brush: str, size: float) -> None:
    """Draw what a brush paints, at the centre of the box."""
    canvas, centre, nowhere = box.canvas, Vector2(box.center), Square(0, 0)
    if brush == EMPTY:
        box.part(size * 0.6, size * 0.6).plate(None, theme.DIM, 4)
    elif brush == HIDDEN_WORMHOLE:
        draw_token(canvas, Token(Piece.WORMHOLE, nowhere), centre, size, opacity=0.4)
        box.caps("?", 12, at="center")
    else:
        draw_token(canvas, kind.by_letter[brush].token(brush, nowhere), centre, size)


def about_brush(kind: MapKind, brush: str) -> tuple[str, str]:
    """Return a brush's name, and a sentence about it."""
    if brush in _OWN_BRUSHES:
        return _OWN_BRUSHES[brush]
    piece = kind.by_letter[brush]
    if brush == piece.laden_letter:
        name = piece.name.lower()
        return f"Loaded {name}", f"A {name} that starts with the dilithium."
    return piece.name, piece.rule


def brush_id(brush: str) -> str:
    return f"brush {brush}"


def draw_kit(row: Box, kit: Kit) -> None:
    """Draw the ship's equipment as icons, as large as fit. An improved system has a plus."""
    shown = [
        ("hull_pip", theme.YOU, str(kit.hull)),
        ("energy_pip", theme.RISK, str(kit.energy)),
        *[("jammed", theme.RISK, "")] * kit.jammed,
        *((f"system_{one.system.value}", theme.YOU, "+" * one.improved) for one in kit.systems),
        *((module.sprite, theme.GOAL, "") for module in kit.modules),
    ]
    figures = [FIGURE_WIDTH * bool(text) for *_, text in shown]
    side = min(row.height * 0.9, (row.width - sum(figures)) / len(shown))
    for (sprite, colour, text), place in zip(
        shown, row.cols(*(side + one for one in figures)), strict=True
    ):
        icon, figure = place.cols(side, REST)
        icon.sprite(sprite, side * 0.9, colour)
        if text:
            figure.caps(text, 12)


class ShipDialog(Dialog):
    """Sets the ship's equipment. Each choice is made at once, and can be undone."""

    width = 860

    def __init__(self, app: App, document: Document) -> None:
        super().__init__(app, "Ship", [], [Button("ok", "Done")])
        self.document = document
        self.buttons.reset(f"hull {document.draft.kit.hull}")

    def equip(self, kit: Kit) -> None:
        self.document.change(self.document.draft.with_kit(kit))

    def field_height(self) -> float:
        rows = len(_settings(self.document.draft.kit))
        return min(TALLEST_SETTINGS, SETTING_HEIGHT * (rows + 1))

    def draw_field(self, field: Box) -> None:
        """Draw a row for each setting, and beneath them what the focused choice does."""
        about = field.take_foot(24)
        for (name, sprite, choices), row in field.each_row(_settings(self.document.draft.kit)):
            icon, heading, strip = row.pad(0, 3).cols(20, 84, REST, gap=6)
            icon.sprite(sprite, 20, theme.YOU)
            heading.caps(name, 10)
            for choice, place in strip.each_col(choices, gap=5):
                if self.buttons.add(
                    f"{name} {choice.label}", place, partial(self.equip, choice.kit)
                ):
                    place.pad(-3, -3).plate(None, theme.TEXT, cut=7, weight=2)
                    about.text(choice.about, theme.DIM)
                _draw_choice(place, choice)


class Choice(NamedTuple):
    """A button of the Ship dialog, and the kit that it gives. One with a sprite is a switch."""

    label: str
    kit: Kit
    is_on: bool
    about: str
    sprite: str = ""


def _draw_choice(place: Box, choice: Choice) -> None:
    colour = theme.GOAL if choice.sprite else theme.YOU
    place.plate(colour if choice.is_on else theme.RAISED, cut=5)
    if choice.sprite and not place.compact:
        icon, place = place.pad(3).cols(18, REST)
        icon.sprite(choice.sprite, 16, theme.VOID if choice.is_on else colour)
    place.caps(choice.label, 10, theme.VOID if choice.is_on else theme.TEXT, "center")


def _settings(kit: Kit) -> list[tuple[str, str, list[Choice]]]:
    """Return each setting's name, sprite and choices."""
    hulls = [Choice(str(n), kit._replace(hull=n), n == kit.hull, HULL) for n in HULLS]
    energies = [Choice(str(n), kit._replace(energy=n), n == kit.energy, ENERGY) for n in ENERGIES]
    jam = Choice("jammed", kit._replace(jammed=not kit.jammed), kit.jammed, JAM, "jammed")
    return [
        ("hull", "hull_pip", hulls),
        ("energy", "energy_pip", energies),
        *(
            (one.value, f"system_{one.value}", _fittings(kit, one) + _modules(kit, one))
            for one in System
        ),
        ("ship", "ship", [*_modules(kit, None), jam]),
    ]


def _fittings(kit: Kit, system: System) -> list[Choice]:
    choices = {"none": None, "fitted": Fitted(system), "improved": Fitted(system, improved=True)}
    return [
        Choice(label, _refitted(kit, system, new), new == kit.fitted(system), SYSTEMS[system].rule)
        for label, new in choices.items()
    ]


def _refitted(kit: Kit, system: System, new: Fitted | None) -> Kit:
    """Return the kit with a system changed. One that is taken out takes its modules with it."""
    aboard = (new if one is system else kit.fitted(one) for one in System)
    modules = tuple(one for one in kit.modules if new or one.system is not system)
    return kit._replace(systems=tuple(filter(None, aboard)), modules=modules)


def _modules(kit: Kit, system: System | None) -> list[Choice]:
    """Return a switch for each module of a system or of the ship. A module brings its system."""
    ready = _refitted(kit, system, kit.fitted(system) or Fitted(system)) if system else kit

    def switch(module: Module) -> Choice:
        new = tuple(one for one in Module if (one in kit.modules) != (one is module))
        label, is_on = module.name.lower(), module in kit.modules
        return Choice(label, ready._replace(modules=new), is_on, module.rule, module.sprite)

    return [switch(module) for module in Module if module.system is system]
