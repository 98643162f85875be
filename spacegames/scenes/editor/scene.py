"""The editor's screen. The keys steer the board's cursor or, after Tab, the panel's buttons."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from spacegames.engine.grid import EMPTY, OUTSIDE, Square, shifted
from spacegames.engine.maps import GameMap
from spacegames.scenes import routes
from spacegames.scenes.editor import drafts, easel, toolbox
from spacegames.scenes.editor.workbench import Workbench
from spacegames.scenes.manager import Scene
from spacegames.scenes.maps import sharing
from spacegames.scenes.play import marks, panel
from spacegames.scenes.play.session import Session
from spacegames.scenes.prompt import TextPrompt
from spacegames.ui.board import Board
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command, Scope
from spacegames.ui.inputs import Click, Input, Point, Press, RightClick, Scroll, Typed
from spacegames.ui.menu import ARROWS, Menu

if TYPE_CHECKING:
    from spacegames.scenes.app import App

LONGEST_BRIEF = 220


class EditorScene(Scene):
    # Placed by `draw`, which always comes before any input.
    board: Board
    overview: Board | None

    def __init__(self, app: App, draft: GameMap, key: str | None = None) -> None:
        super().__init__(app)
        self.game, self.brush = draft.game, "*"
        self.bench = Workbench(self, draft, key)
        self.cursor = Square(draft.grid.height // 2 + draft.kind.first, draft.kind.first)
        self.middle = 0
        self.menu, self.keys = Menu(app.audio, "brush *"), Menu(app.audio, "")
        self.on_board = True
        # The brush of the drag that is under way, and whether it has painted anything yet.
        self._dragged: str | None = None
        self._drag_painted = False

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
        if self._is_playable():
            routes.play(self.app, Session.new(None, self.bench.draft, "custom")).begin()

    def copy(self) -> None:
        if self._is_playable():
            sharing.copy(self.app, self.bench.draft)

    def _is_playable(self) -> bool:
        if not self.bench.playable:
            self.app.notices.add(f"The map is not ready. {self.bench.verdict.text}")
        return self.bench.playable

    def paste(self) -> None:
        if pasted := sharing.pasted(self.app, self.game):
            self.bench.change(drafts.copy_of(pasted))

    def ask_name(self) -> None:
        sharing.ask_name(self.app, self.bench.draft, self.bench.rename)

    def ask_brief(self) -> None:
        old = " ".join(self.bench.draft.brief)
        self.app.scenes.open(
            TextPrompt(self.app, "Briefing", old, LONGEST_BRIEF, self.bench.set_brief)
        )

    # Input

    def handle(self, event: Input) -> None:
        shortcuts: dict[Command | None, Callable[[], object]] = {
            Command.UNDO: self.bench.undo,
            Command.REDO: self.bench.redo,
            Command.COPY: self.copy,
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
        if square and self.bench.draft.grid.at(square) != OUTSIDE:
            self.on_board = True
            self._drag(event, square)
        else:
            self._dragged = None
            self._point_beside_board(event)

    def _drag(self, event: Point | Click | RightClick, to: Square) -> None:
        if not isinstance(event, Point):
            self._dragged, self._drag_painted = (
                self.brush if isinstance(event, Click) else EMPTY,
                False,
            )
        elif not event.dragging:
            self._dragged = None
        # A quick drag jumps over squares, and those are painted too.
        for square in drafts.line(self.cursor if isinstance(event, Point) else to, to):
            self.cursor = square
            if self._dragged:
                self._drag_painted |= self.paint(self._dragged, same_stroke=self._drag_painted)

    def _point_beside_board(self, event: Point | Click | RightClick) -> None:
        small = self.overview
        if small and small.rect.collidepoint(event.at) and isinstance(event, Click):
            self.middle = int((event.at.x - small.left) / small.cell)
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

        toolbox.draw(panel.content(canvas, side), self)
