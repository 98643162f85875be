"""The editor's screen. The keys steer the board's cursor or, after Tab, the panel's buttons."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from spacegames.engine.grid import EMPTY, OUTSIDE, Square, shifted
from spacegames.engine.maps import GameMap, Pack
from spacegames.modes import EDITOR_TEST
from spacegames.scenes import routes
from spacegames.scenes.app import App
from spacegames.scenes.dialog import TextPrompt
from spacegames.scenes.editor import drafts, panels
from spacegames.scenes.editor.drafts import Document
from spacegames.scenes.editor.panels import ShipDialog
from spacegames.scenes.maps import sharing
from spacegames.scenes.play import marks, panel, starting
from spacegames.scenes.screen import KeyHint, Screen
from spacegames.session.session import Session
from spacegames.ui import theme
from spacegames.ui.board import Board
from spacegames.ui.box import Box
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command, Scope
from spacegames.ui.inputs import Click, Input, Point, Press, Release, RightClick, Scroll, Typed
from spacegames.ui.menu import ARROWS, Button
from spacegames.ui.text_field import place_input_method


class Stroke:
    """All of one stroke is undone together."""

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
        """A piece that was clicked, and not carried off, is painted over."""
        if self._carries and not self._changed and self._at == self._start:
            self._paint(self._start)

    def _paint(self, square: Square) -> None:
        self._change(drafts.painted(self._document.draft, square, self._brush))

    def _change(self, draft: GameMap) -> None:
        self._changed |= self._document.change(draft, same_stroke=self._changed)


LONGEST_BRIEF = 220
# A button's id and label, and the rows and columns that it adds.
RESIZES = (
    ("fewer_rows", "Row -", -1, 0),
    ("more_rows", "Row +", 1, 0),
    ("fewer_columns", "Col -", 0, -1),
    ("more_columns", "Col +", 0, 1),
)


class EditorScene(Screen):
    """Edits a copy of a map. With no `key`, the first change makes a new map in My maps."""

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
        self.middle = 0
        self.menu, self.key_buttons = app.new_menu(panels.brush_id(self.brush)), app.new_menu("")
        self.on_board = True
        self.shows_route = False
        self._stroke: Stroke | None = None

    @property
    def scope(self) -> Scope:
        return Scope.EDITOR

    # What the player can do

    def paint(self, brush: str) -> None:
        self.document.change(drafts.painted(self.document.draft, self.cursor, brush))

    def toggle_route(self) -> None:
        self.shows_route = not self.shows_route

    def pick(self, brush: str) -> None:
        self.brush, self.on_board = brush, True

    def next_brush(self) -> None:
        self.pick(self.brushes[(self.brushes.index(self.brush) + 1) % len(self.brushes)])

    def test(self) -> None:
        if self._is_playable():
            starting.play(
                self.app, Session.new(self.app.store, self.document.draft, EDITOR_TEST)
            ).begin()

    def copy(self) -> None:
        if self._is_playable():
            sharing.copy(self.app, self.document.draft)

    def _is_playable(self) -> bool:
        if not self.document.playable:
            self.app.notices.add(f"The map is not ready. {self.document.verdict.text}")
        return self.document.playable

    def paste(self) -> None:
        """Undo ends with the editor, so a paste never takes the place of the open map."""
        pasted = sharing.pasted(self.app)
        if isinstance(pasted, Pack):
            routes.PACK.open(self.app, pasted)
        elif pasted:
            draft = drafts.copy_of(pasted)
            self.close()
            routes.EDITOR.open(self.app, draft, self.app.store.my_maps.add(draft))
            self.app.notices.confirm("Pasted as a new map. The one that was open is unchanged.")

    def ask_name(self) -> None:
        sharing.ask_name(self.app, self.document.draft, self.document.rename)

    def ask_brief(self) -> None:
        old = " ".join(self.document.draft.brief)
        self.app.scenes.open(
            TextPrompt(self.app, "Briefing", old, LONGEST_BRIEF, self.document.set_brief)
        )

    def ask_ship(self) -> None:
        self.app.scenes.open(ShipDialog(self.app, self.document))

    # Input

    def handle(self, event: Input) -> None:
        shortcuts: dict[Command | None, Callable[[], object]] = {
            Command.UNDO: self.document.undo,
            Command.REDO: self.document.redo,
            Command.COPY: self.copy,
            Command.PASTE: self.paste,
            Command.TEST: self.test,
            Command.ERASE: partial(self.paint, EMPTY),
            Command.NEXT_BRUSH: self.next_brush,
            Command.BACK: self.close,
            Command.HELP: partial(routes.HELP.open, self.app, self.game, self.document.draft),
        }
        if self._stroke and not (isinstance(event, Point) and event.dragging):
            if isinstance(event, Release):
                self._stroke.release()
            self._stroke = None
        match event:
            case Press(command) if command in shortcuts:
                shortcuts[command]()
            case Press(Command.NEXT):
                self.on_board = not self.on_board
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
        """The cursor and the buttons meet at the board's right edge, so a pad needs no Tab."""
        if not self.on_board:
            before = self.menu.focus
            self.menu.handle(press)
            self.on_board |= command is Command.LEFT and self.menu.focus == before
        elif command is Command.CONFIRM:
            self.paint(self.brush)
        elif command in ARROWS:
            to = shifted(self.cursor, ARROWS[command][::-1])
            if self.document.draft.grid.at(to) != OUTSIDE:
                self.cursor, self.middle = to, to.col
            self.on_board = self.cursor == to or command is not Command.RIGHT

    def _type(self, text: str) -> None:
        """A piece's letter paints it under the cursor, and a space paints with the brush."""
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
        elif self.menu.under(event.at):
            self.on_board = False
            self.menu.handle(event)
        else:
            self.key_buttons.handle(event)

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        draft, (area, side) = self.document.draft, panel.layout(canvas)
        grid, last = draft.grid, draft.kind.first - 1
        self.cursor = Square(
            min(self.cursor.row, last + grid.height), min(self.cursor.col, last + grid.width)
        )
        self.board, self.overview = panels.draw_board(
            canvas, area, side, draft, self.cursor, self.middle
        )
        with canvas.clipped(self.board.in_view):
            for square in self.document.idle:
                panels.draw_idle_mark(canvas, self.board, square)
            if self.shows_route:
                panels.draw_route(canvas, self.board, self.document.route)
            if self.on_board:
                marks.draw_cursor(canvas, self.board, self.cursor)
        if self.app.scenes.top is self:
            place_input_method(canvas, FRect(self.board.centre(self.cursor), (2, 20)))

        self._draw_panel(panel.content(canvas, side))

    def _draw_panel(self, column: Box) -> None:
        small, draft = column.canvas.compact, self.document.draft
        size = f"{draft.grid.height} x {draft.grid.width}"
        panel.draw_head(column, "Editor", draft.title, size, "Size", theme.WORMHOLE)
        panel.draw_keys(column, self._key_hints()[: 4 if small else 6], self.key_buttons)
        column.take_foot(2 if small else 10)
        column.take(2 if small else 12)
        text, tone, *_ = self.document.verdict
        column.note(text, theme.TONES[tone], 16 if len(text) < 30 else 14, 62 if small else 72)
        self.menu.begin()
        has_focus = not self.on_board
        panels.draw_palette(column, self.menu, has_focus, draft.kind, self.brush, self.pick)
        panels.draw_buttons(column, self.menu, has_focus, self._button_rows())
        if draft.equipment:
            panels.draw_kit(column, draft.kit)

    def _key_hints(self) -> list[KeyHint | None]:
        keys = partial(self.app.controls.hint, scope=Scope.EDITOR)
        return [
            KeyHint(keys(Command.CONFIRM), "Paint"),
            KeyHint(keys(Command.NEXT_BRUSH), "Piece")
            if self.app.controls.using_pad
            else KeyHint(keys(Command.NEXT), "Panel"),
            KeyHint(keys(Command.ERASE), "Erase"),
            KeyHint(keys(Command.TEST), "Test", self.test, "test"),
            KeyHint(keys(Command.UNDO), "Undo", self.document.undo, "undo"),
            KeyHint(keys(Command.BACK), "Done", self.close, "done"),
        ]

    def _button_rows(self) -> list[list[Button]]:
        document, draft, ready = self.document, self.document.draft, self.document.playable
        rows = [
            [
                Button("test", "Test", self.test if ready else None),
                Button(
                    "route",
                    "Hide" if self.shows_route else "Route",
                    self.toggle_route if document.route or self.shows_route else None,
                ),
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
                Button(
                    "export", "Export", partial(sharing.export, self.app, draft) if ready else None
                ),
            ],
        ]
        if len(draft.kind.widths) > 1:
            rows.insert(0, [self._resize_button(*resize) for resize in RESIZES])
        return rows

    def _resize_button(self, name: str, label: str, rows: int, cols: int) -> Button:
        new = drafts.resized(self.document.draft, rows, cols)
        return Button(
            name, label, None if new == self.document.draft else partial(self.document.change, new)
        )
