"""The editor's screen. The keys steer the board's cursor or, after Tab, the panel's buttons."""

import math
from functools import partial

from pygame import FRect

from spacegames.engine.grid import EMPTY, OUTSIDE, Square, shifted
from spacegames.engine.maps import GameMap, Pack
from spacegames.scenes.modes.editor import panels
from spacegames.scenes.modes.editor.document import Document
from spacegames.scenes.modes.editor.panels import ShipDialog
from spacegames.scenes.play import starting
from spacegames.session import drafts, opening
from spacegames.session.session import Session
from spacegames.shell import sharing, to
from spacegames.shell.app import App
from spacegames.shell.dialog import TextPrompt
from spacegames.shell.screen import Key, Screen
from spacegames.storage.modes import EDITOR_TEST
from spacegames.ui import theme, widgets
from spacegames.ui.board import Board
from spacegames.ui.box import Box, Size
from spacegames.ui.buttons import ARROWS, Button
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command, Scope
from spacegames.ui.inputs import Click, Input, Point, Press, Release, RightClick, Scroll, Typed
from spacegames.ui.text_field import place_input_method
from spacegames.view.board import marks
from spacegames.view.hud import panel

LONGEST_BRIEF = 220
BUTTON_ROW: Size = (42, 29)
# A button's id and label, and the rows and columns that it adds.
RESIZES = (
    ("fewer_rows", "Row -", -1, 0),
    ("more_rows", "Row +", 1, 0),
    ("fewer_columns", "Col -", 0, -1),
    ("more_columns", "Col +", 0, 1),
)


class Stroke:
    """One drag of the pointer, which paints squares or carries a piece. It is undone as one."""

    def __init__(self, document: Document, start: Square, brush: str) -> None:
        self._document, self._before, self._brush = document, document.draft, brush
        self._start = self._at = start
        self._changed = False
        self._carries = brush != EMPTY and drafts.can_move(document.draft, start)
        if not self._carries:
            self._paint(start)

    def drag(self, to: Square) -> None:
        if self._carries and to != self._at:
            self._change(drafts.moved(self._before, self._start, to))
        elif not self._carries:
            # A quick drag jumps over squares, and those are painted too.
            for square in drafts.line(self._at, to):
                self._paint(square)
        self._at = to

    def release(self) -> None:
        """Paint over a piece that was clicked and not carried off."""
        if self._carries and not self._changed and self._at == self._start:
            self._paint(self._start)

    def _paint(self, square: Square) -> None:
        self._change(drafts.painted(self._document.draft, square, self._brush))

    def _change(self, draft: GameMap) -> None:
        self._changed |= self._document.change(draft, same_stroke=self._changed)


class EditorScene(Screen):
    """Edits a copy of a map. With no `key`, the first change makes a new map in My maps."""

    scope = Scope.EDITOR
    takes_text = True
    # Placed by `draw`, which always comes before any input.
    board: Board
    overview: FRect | None

    def __init__(self, app: App, draft: GameMap, key: str | None = None) -> None:
        super().__init__(app)
        self.game, self.brushes = draft.game, drafts.brushes(draft.kind)
        self.brush = self.brushes[0]
        self.document = Document(app, self.jobs, drafts.copy_of(draft), key)
        self.cursor = Square(draft.grid.height // 2 + draft.kind.first, draft.kind.first)
        # The column that a long trench is scrolled to.
        self.middle = 0
        self.buttons.focus = panels.brush_id(self.brush)
        # The listed keys can be clicked, but the arrows must not stop on them.
        self.key_buttons = app.new_buttons(pointer_only=True)
        self.on_board = True
        self.shows_route = False
        self._stroke: Stroke | None = None

    # What the player can do

    def paint(self, brush: str) -> None:
        self.document.change(drafts.painted(self.document.draft, self.cursor, brush))

    def toggle_route(self) -> None:
        self.shows_route = not self.shows_route

    def toggle_panel(self) -> None:
        self.on_board = not self.on_board

    def pick(self, brush: str) -> None:
        self.brush, self.on_board = brush, True

    def next_brush(self) -> None:
        self.pick(self.brushes[(self.brushes.index(self.brush) + 1) % len(self.brushes)])

    def test(self) -> None:
        if self._check_playable():
            session = Session.new(self.app.store, self.document.draft, EDITOR_TEST)
            starting.play(self.app, session, to.Start.BEGIN)

    def copy(self) -> None:
        if self._check_playable():
            sharing.copy(self.app, self.document.draft)

    def _check_playable(self) -> bool:
        """Return whether the map can be played. If it can't, tell the player why."""
        if not self.document.playable:
            self.app.notices.add(f"The map is not ready. {self.document.verdict.text}")
        return self.document.playable

    def paste(self) -> None:
        sharing.paste(self.app, self._take_pasted)

    def _take_pasted(self, opened: opening.Document) -> None:
        """Open a map as a new one, so that the map being edited is not lost."""
        pasted = opened.content
        if isinstance(pasted, Pack):
            self.app.go(to.PackPage(pasted))
        elif isinstance(pasted, GameMap):
            draft = drafts.copy_of(pasted)
            self.close()
            self.app.scenes.open(EditorScene(self.app, draft, self.app.store.my_maps.add(draft)))
            self.app.notices.confirm("Pasted as a new map. The one that was open is unchanged.")
        else:
            self.app.go_from_title(to.Contents(opened))

    def ask_name(self) -> None:
        sharing.ask_name(self.app, self.document.rename, self.document.draft.name)

    def ask_brief(self) -> None:
        old = " ".join(self.document.draft.brief)
        prompt = TextPrompt(self.app, "Briefing", old, LONGEST_BRIEF, self.document.set_brief)
        self.app.scenes.open(prompt)

    def ask_ship(self) -> None:
        self.app.scenes.open(ShipDialog(self.app, self.document))

    # Input

    def keys(self) -> list[Key]:
        pad, document = self.app.controls.using_pad, self.document
        return [
            Key(Command.CONFIRM, None, "Paint"),
            Key(Command.NEXT_BRUSH, self.next_brush, "Piece" if pad else ""),
            Key(Command.NEXT, self.toggle_panel, "" if pad else "Panel"),
            # Listed without its action, because a click here would erase a square far away.
            Key(Command.ERASE, None, "Erase"),
            Key(Command.ERASE, partial(self.paint, EMPTY)),
            Key(Command.TEST, self.test, "Test"),
            Key(Command.UNDO, document.undo, "Undo"),
            Key(Command.BACK, self.close, "Done"),
            Key(Command.REDO, document.redo),
            Key(Command.COPY, self.copy),
            Key(Command.PASTE, self.paste),
            Key(Command.HELP, partial(self.app.go, to.Help(self.game, document.draft))),
        ]

    def handle(self, event: Input) -> None:
        if self._stroke and not (isinstance(event, Point) and event.dragging):
            if isinstance(event, Release):
                self._stroke.release()
            self._stroke = None
        match event:
            # Shift paints a letter that is also a command, as Z is.
            case Press(char=letter, aiming=True) if (
                letter.isalpha() and letter.upper() in self.brushes
            ):
                self._type(letter)
            case Press() if self.press_key(event):
                pass
            # Letters go by key, so that they work on any layout and before text input has begun.
            case Press(None, letter) if letter.isalpha():
                self._type(letter)
            case Press(command):
                self._steer(command, event)
            case Typed(text) if not text.isalpha():
                self._type(text)
            case Scroll(lines):
                self.middle = round(self.board.scroll) + self.board.cols // 2 + 2 * lines
            case Point() | Click() | RightClick():
                self._point(event)

    def _steer(self, command: Command | None, press: Press) -> None:
        """Move the cursor or the focus. A pad crosses between them at the board's right edge."""
        if not self.on_board:
            before = self.buttons.focus
            self.buttons.handle(press)
            self.on_board |= command is Command.LEFT and self.buttons.focus == before
        elif command is Command.CONFIRM:
            self.paint(self.brush)
        elif command in ARROWS:
            to = shifted(self.cursor, ARROWS[command][::-1])
            if self.document.draft.grid.at(to) != OUTSIDE:
                self.cursor, self.middle = to, to.col
            self.on_board = self.cursor == to or command is not Command.RIGHT

    def _type(self, text: str) -> None:
        """Paint the piece whose letter was typed. A space paints with the present brush."""
        brushes = {brush.upper(): brush for brush in self.brushes}
        if brush := (brushes | {" ": self.brush, "-": EMPTY}).get(text.upper()):
            self.pick(brush)
            self.paint(brush)

    def _point(self, event: Point | Click | RightClick) -> None:
        square = self.board.square_at(event.at) if self.board.rect.collidepoint(event.at) else None
        if not square or self.document.draft.grid.at(square) == OUTSIDE:
            if not self._stroke:
                self._point_beside_board(event)
            return
        self.on_board, self.cursor = True, square
        if not isinstance(event, Point):
            brush = self.brush if isinstance(event, Click) else EMPTY
            self._stroke = Stroke(self.document, square, brush)
        elif self._stroke:
            self._stroke.drag(square)

    def _point_beside_board(self, event: Point | Click | RightClick) -> None:
        strip = self.overview
        if strip and strip.collidepoint(event.at) and isinstance(event, Click):
            share = (event.at.x - strip.left) / strip.width
            self.middle = int(share * self.document.draft.grid.width)
        elif self.buttons.under(event.at):
            self.on_board = False
            self.buttons.handle(event)
        else:
            self.key_buttons.handle(event)

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        draft = self.document.draft
        area, side = panel.layout(canvas)
        grid, last = draft.grid, draft.kind.first - 1
        self.cursor = Square(
            min(self.cursor.row, last + grid.height), min(self.cursor.col, last + grid.width)
        )
        self.board, self.overview = panels.draw_board(area, side, draft, self.cursor, self.middle)
        with canvas.clipped(self.board.in_view):
            for square in self.document.idle:
                panels.draw_idle_mark(Box(canvas, self.board.box(square)))
            if self.shows_route:
                panels.draw_route(canvas, self.board, self.document.route)
            if self.on_board:
                marks.draw_cursor(canvas, self.board, self.cursor)
        if self.app.scenes.top is self:
            place_input_method(canvas, FRect(self.board.centre(self.cursor), (2, 20)))

        self._draw_panel(side.pad(panel.PADDING))

    def _draw_panel(self, column: Box) -> None:
        draft = self.document.draft
        size = f"{draft.grid.height} x {draft.grid.width}"
        panel.draw_head(column, "Editor", draft.title, size, "Size", theme.WORMHOLE)
        self.key_buttons.begin()
        panel.draw_keys(column, self.key_hints()[: 4 if column.compact else 6], self.key_buttons)
        column = column.pad(0, (10, 2))
        column.take((2, 0))
        text, tone, *_ = self.document.verdict
        column.note(text, theme.TONES[tone], 16 if len(text) < 30 else 14, (72, 62))
        self._draw_palette(column)
        rows = self._button_rows()
        for buttons, row in column.take_foot(column.pick(BUTTON_ROW) * len(rows)).each_row(rows):
            for button, place in row.pad(0, (3, 2)).each_col(buttons, gap=5):
                self.buttons.draw_button(place, button, lit=not self.on_board)
        if draft.equipment:
            panels.draw_kit(column.take_foot((30, 20)), draft.kit)

    def _draw_palette(self, column: Box) -> None:
        """Draw the brushes, and describe the focused one, or else the one in use."""
        kind, focus = self.document.draft.kind, None if self.on_board else self.buttons.focus
        shown = next((one for one in self.brushes if panels.brush_id(one) == focus), self.brush)
        name, description = panels.about_brush(kind, shown)
        labels = partial(self.app.controls.labels, scope=self.scope)
        taken = shown.isalpha() and any(shown in labels(key.command) for key in self.keys())
        column.heading(name, f"Key {'Shift+' * taken}{shown.replace(EMPTY, '-')}")
        across = 12 if column.compact else 8
        side, down = column.width / across, math.ceil(len(self.brushes) / across)
        cells = column.take(side * down).grid(across, down)
        for brush, cell in zip(self.brushes, cells, strict=False):
            place = widgets.list_row(cell.part(side - 2, side - 2, "topleft"), brush == self.brush)
            panels.draw_brush(place, kind, brush, side * 0.78)
            focused = self.buttons.add(panels.brush_id(brush), place, partial(self.pick, brush))
            if focused and not self.on_board:
                place.sprite("cursor", side)
        if not column.compact:
            column.take(8)
            column.paragraph(description, 14, theme.DIM)

    def _button_rows(self) -> list[list[Button]]:
        document, draft, ready = self.document, self.document.draft, self.document.playable
        toggle_route = self.toggle_route if document.route or self.shows_route else None
        export = partial(sharing.export, self.app, draft)
        rows = [
            [
                Button("test", "Test", self.test if ready else None),
                Button("route", "Hide" if self.shows_route else "Route", toggle_route),
                Button("undo", "Undo", document.undo if document.past else None),
                Button("redo", "Redo", document.redo if document.future else None),
            ],
            [
                Button("name", "Name", self.ask_name),
                Button("brief", "Brief", self.ask_brief),
                Button("ship", "Ship", self.ask_ship),
                Button("done", "Done", self.close),
            ],
            [
                Button("paste", "Paste", self.paste),
                Button("copy", "Copy", self.copy if ready else None),
                Button("export", "Export", export if ready else None),
            ],
        ]
        if len(draft.kind.widths) > 1:
            rows.insert(0, [self._resize_button(*resize) for resize in RESIZES])
        return rows

    def _resize_button(self, name: str, label: str, rows: int, cols: int) -> Button:
        new = drafts.resized(self.document.draft, rows, cols)
        resize = partial(self.document.change, new)
        return Button(name, label, None if new == self.document.draft else resize)
