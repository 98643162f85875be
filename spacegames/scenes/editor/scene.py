"""The editor's screen. The keys steer the board's cursor or, after Tab, the panel's buttons."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from spacegames.engine.grid import EMPTY, OUTSIDE, Square, shifted
from spacegames.engine.maps import GameMap
from spacegames.scenes import routes
from spacegames.scenes.editor import drafts, easel
from spacegames.scenes.editor.workbench import Workbench
from spacegames.scenes.manager import Scene
from spacegames.scenes.maps import sharing
from spacegames.scenes.play import marks, panel
from spacegames.scenes.play.panel import KeyHint
from spacegames.scenes.play.session import Session
from spacegames.scenes.prompt import TextPrompt
from spacegames.ui import theme, widgets
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command, Scope
from spacegames.ui.inputs import Click, Input, Point, Press, RightClick, Scroll, Typed
from spacegames.ui.menu import ARROWS, Menu

if TYPE_CHECKING:
    from spacegames.scenes.app import App

Buttons = dict[str, Callable[[], object] | None]
LONGEST_BRIEF = 220


class EditorScene(Scene):
    def __init__(self, app: App, draft: GameMap, key: str | None = None) -> None:
        super().__init__(app)
        self.game, self.brush = draft.game, "*"
        self.bench = Workbench(self, draft, key)
        self.cursor = Square(draft.grid.height // 2 + draft.kind.first, draft.kind.first)
        self.middle = 0
        self.menu, self.keys = Menu(app.audio, "brush *"), Menu(app.audio, "")
        self.on_board = True
        # The brush of the drag that is under way, and whether it has painted anything yet.
        self._stroke: tuple[str, bool] | None = None

    @property
    def scope(self) -> Scope:
        return Scope.EDITOR

    # What the player can do

    def paint(self, brush: str, same_stroke: bool = False) -> bool:
        return self.bench.change(drafts.painted(self.bench.draft, self.cursor, brush), same_stroke)

    def pick(self, brush: str) -> None:
        self.brush, self.on_board = brush, True

    def next_brush(self) -> None:
        brushes = drafts.BRUSHES[self.game]
        self.pick(brushes[(brushes.index(self.brush) + 1) % len(brushes)])

    def test(self) -> None:
        if self.bench.playable:
            routes.play(self.app, Session.new(None, self.bench.draft, "custom")).begin()
        else:
            self.app.audio.play("refuse")

    def paste(self) -> None:
        if pasted := sharing.pasted(self.app, self.game):
            self.bench.change(drafts.copy_of(pasted))

    def ask_name(self) -> None:
        sharing.ask_name(self.app, self.bench.draft, lambda name: self.bench.describe(name=name))

    def ask_brief(self) -> None:
        old, keep = " ".join(self.bench.draft.brief), self.bench.describe
        prompt = TextPrompt(self.app, "Briefing", old, LONGEST_BRIEF, lambda text: keep(brief=text))
        self.app.scenes.open(prompt)

    def button_rows(self) -> list[Buttons]:
        """None keeps the place of a button that would do nothing just now."""
        app, bench, draft = self.app, self.bench, self.bench.draft
        rows: list[Buttons] = [
            {
                "Test": self.test if bench.playable else None,
                "Undo": bench.undo if bench.past else None,
                "Redo": bench.redo if bench.future else None,
            },
            {"Name": self.ask_name, "Brief": self.ask_brief, "Done": self.close},
            {
                "Paste": self.paste,
                "Copy": partial(sharing.copy, app, draft) if bench.playable else None,
                "Export": partial(sharing.export, app, draft) if bench.playable else None,
            },
        ]
        if self.game == "trench":
            changes = {"Row -": (-1, 0), "Row +": (1, 0), "Col -": (0, -1), "Col +": (0, 1)}
            sizes = {name: drafts.resized(draft, *change) for name, change in changes.items()}
            rows.insert(
                0, {n: partial(bench.change, s) if s != draft else None for n, s in sizes.items()}
            )
        return rows

    # Input

    def handle(self, event: Input) -> None:
        shortcuts: dict[Command | None, Callable[[], object]] = {
            Command.UNDO: self.bench.undo,
            Command.REDO: self.bench.redo,
            Command.COPY: self.button_rows()[-1]["Copy"] or partial(self.app.audio.play, "refuse"),
            Command.PASTE: self.paste,
            Command.TEST: self.test,
            Command.ERASE: partial(self.paint, EMPTY),
            Command.NEXT_BRUSH: self.next_brush,
            Command.BACK: self.close,
            Command.HELP: partial(routes.help_on, self.app, self.game),
        }
        match event:
            case Press(command) if command in shortcuts:
                shortcuts[command]()
            case Press(Command.NEXT):
                self.on_board = not self.on_board
            case Press(command):
                self._steer(command, event)
            case Typed(text):
                self._type(text)
            case Scroll(lines):
                self.middle = round(self.board.scroll) + self.board.cols // 2 + 2 * lines
            case Point() | Click() | RightClick():
                self._point(event)

    def _steer(self, command: Command | None, press: Press) -> None:
        """The cursor and the buttons meet at the board's right edge, so a pad needs no Tab."""
        if not self.on_board:
            before = self.menu.focus
            self.menu.handle(press)
            self.on_board |= command is Command.LEFT and self.menu.focus == before
        elif command is Command.CONFIRM:
            self.paint(self.brush)
        elif command in ARROWS:
            to = shifted(self.cursor, ARROWS[command][::-1])
            if self.bench.draft.grid.at(to) != OUTSIDE:
                self.cursor, self.middle = to, to.col
            self.on_board = self.cursor == to or command is not Command.RIGHT

    def _type(self, text: str) -> None:
        """A piece's letter paints it under the cursor, and a space paints with the brush."""
        brushes = {brush.upper(): brush for brush in drafts.BRUSHES[self.game]}
        if brush := (brushes | {" ": self.brush, "-": EMPTY}).get(text.upper()):
            self.pick(brush)
            self.paint(brush)

    def _point(self, event: Point | Click | RightClick) -> None:
        square = self.board.square_at(event.at) if self.board.rect.collidepoint(event.at) else None
        if not isinstance(event, Point):
            self._stroke = (
                (EMPTY if isinstance(event, RightClick) else self.brush, False) if square else None
            )
        elif not event.dragging:
            self._stroke = None
        if square and self.bench.draft.grid.at(square) != OUTSIDE:
            self.cursor, self.on_board = square, True
            if self._stroke:
                brush, begun = self._stroke
                self._stroke = brush, self.paint(brush, begun) or begun
        elif (
            self.overview and self.overview.rect.collidepoint(event.at) and isinstance(event, Click)
        ):
            self.middle = int((event.at.x - self.overview.left) / self.overview.cell)
        elif self.menu.under(event.at):
            self.on_board = False
            self.menu.handle(event)
        else:
            self.keys.handle(event)

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        draft, (area, side) = self.bench.draft, panel.layout(canvas)
        grid, last = draft.grid, draft.kind.first - 1
        self.cursor = Square(
            min(self.cursor.row, last + grid.height), min(self.cursor.col, last + grid.width)
        )
        self.board, self.overview = easel.draw_board(
            canvas, area, side, draft, self.cursor, self.middle
        )
        if self.on_board:
            with canvas.clipped(self.board.in_view):
                marks.draw_cursor(canvas, self.board, self.cursor)

        column = panel.content(canvas, side)
        size = f"{grid.height} x {grid.width}"
        panel.draw_head(column, "Editor", draft.name or "Unnamed map", size, "Size", theme.WORMHOLE)
        self.menu.begin()
        self.keys.buttons = {}
        panel.draw_keys(column, self._key_hints(canvas), self.keys)
        column.take_foot(2 if canvas.compact else 10)
        self._draw_verdict(column)
        self._draw_palette(column)
        rows, pitch = self.button_rows(), 29 if canvas.compact else 42
        buttons = widgets.Column(canvas, column.take_foot(pitch * len(rows)))
        for row in rows:
            places = widgets.side_by_side(buttons.take(pitch).inflate(0, -pitch / 7), len(row), 5)
            for (name, action), place in zip(row.items(), places, strict=True):
                if action:
                    widgets.button(
                        canvas,
                        place,
                        name,
                        self.menu.add(name, place, action) and not self.on_board,
                    )

    def _key_hints(self, canvas: Canvas) -> list[KeyHint | None]:
        keys = partial(self.app.controls.hint, scope=Scope.EDITOR)
        switch = (
            (Command.NEXT_BRUSH, "Piece")
            if self.app.controls.using_pad
            else (Command.NEXT, "Panel")
        )
        hints: list[KeyHint | None] = [
            KeyHint(keys(Command.CONFIRM), "Paint"),
            KeyHint(keys(switch[0]), switch[1]),
            KeyHint(keys(Command.ERASE), "Erase"),
            KeyHint(keys(Command.TEST), "Test", self.test) if self.bench.playable else None,
        ]
        more = [
            KeyHint(keys(Command.UNDO), "Undo"),
            KeyHint(keys(Command.BACK), "Done", self.close),
        ]
        return hints if canvas.compact else [*hints, *more]

    def _draw_verdict(self, column: widgets.Column) -> None:
        canvas, (text, colour) = column.canvas, self.bench.verdict
        column.take(2 if canvas.compact else 12)
        box = column.take(62 if canvas.compact else 72)
        canvas.plate(box, theme.faded(colour, 0.08), theme.faded(colour, 0.6))
        size = 16 if len(text) < 30 else 14
        height = canvas.paragraph_height(text, box.width - 20, size)
        canvas.paragraph(
            text, (box.left + 10, box.centery - height / 2), box.width - 20, size, colour
        )

    def _draw_palette(self, column: widgets.Column) -> None:
        canvas, brushes = column.canvas, drafts.BRUSHES[self.game]
        focus = self.menu.focus or ""
        named = focus[-1] if focus.startswith("brush") and not self.on_board else self.brush
        name, legend = easel.about_brush(self.game, named)
        column.heading(name, f"Key {named.replace(EMPTY, '-')}")
        across = 9 if canvas.compact else 6
        side = column.rest.width / across
        top = column.take(side * -(-len(brushes) // across)).topleft
        for number, brush in enumerate(brushes):
            place = FRect(
                Vector2(number % across, number // across) * side + top, (side - 2, side - 2)
            )
            focused = self.menu.add(f"brush {brush}", place, partial(self.pick, brush))
            widgets.list_row(canvas, place, brush == self.brush)
            easel.draw_brush(canvas, self.game, brush, Vector2(place.center), side * 0.78)
            if focused and not self.on_board:
                canvas.sprite("cursor", place.center, side)
        if not canvas.compact:
            column.take(8)
            column.paragraph(legend, 14, theme.DIM)
