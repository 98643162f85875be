"""The trench without dice: a camera close above it follows Luke."""

from dataclasses import replace

from pygame import FRect

from spacegames.engine.grid import Square
from spacegames.engine.history import Engine
from spacegames.engine.kit import System
from spacegames.engine.pieces import Piece
from spacegames.engine.trench.state import WALL, TrenchState
from spacegames.engine.turn import Status
from spacegames.scenes.app import App
from spacegames.scenes.play import wide_hud
from spacegames.scenes.play.hud import Hud, Note
from spacegames.scenes.play.light import light_of
from spacegames.scenes.trench import depth, instruments, tiles
from spacegames.scenes.trench.base_view import TrenchView
from spacegames.ui import theme, widgets
from spacegames.ui.board import Board
from spacegames.ui.canvas import Canvas

FEWEST_COLUMNS = 20
# A move into a side wall must be seen, so nearly a row of each wall is. In cells.
WALL_IN_VIEW = 0.95
# In units: the column numbers and the range's tag need this much of the walls.
LEAST_MARGIN = 32
# Of the strip that the gauges share with the systems: in a full window and in a compact one.
GAUGES_SHARE = (0.33, 0.27)


class CameraView(TrenchView):
    """Only the rows that can be flown in are laid out. The hull fills the rest of the window."""

    log_page = 1

    def __init__(self, app: App, engine: Engine[TrenchState]) -> None:
        super().__init__(app, engine)
        self.words = replace(self.words, label=str)
        rows = [row for row, line in enumerate(engine.map.grid.rows) if set(line) != {WALL}]
        self.trench = range(rows[0], rows[-1] + 1)
        # What the radio last had from the log, and the note that this interrupted.
        self._heard: object = None
        self._interrupted: Note | None = None
        self._last_note: Note | None = None

    def _layout(self, canvas: Canvas) -> wide_hud.Layout:
        return wide_hud.layout(canvas, equipped=bool(self.engine.map.equipment))

    def _place_board(self, canvas: Canvas, area: FRect) -> Board:
        rows, width = len(self.trench), self.engine.state.terrain.width
        cell = canvas.whole(
            min(
                canvas.stage.width / FEWEST_COLUMNS,
                area.height / (rows + 2 * WALL_IN_VIEW),
                (area.height - 2 * LEAST_MARGIN) / rows,
            )
        )
        cols = min(width, int(canvas.rect.width / cell + 0.01))
        left = round((canvas.rect.width - cols * cell) / 2 * canvas.unit) / canvas.unit
        margin = (area.height - rows * cell) / 2
        # When Luke breaks into a side wall, the camera goes with him.
        row = self.luke_in_flight().y
        rows_above = max(row - rows + 1, min(self.trench.start, row))
        top = canvas.whole(area.top + margin)
        return Board(left, top, cell, rows, cols, 0, True, self.scroll(cols), rows_above, margin)

    def draw_ground(self, canvas: Canvas) -> None:
        state = self.animation.state
        self.board = board = self._place_board(canvas, self._layout(canvas).board)
        clock = 0 if self.app.settings.reduced_motion else self.app.clock
        depth.draw(canvas, board, state.terrain, self.trench, clock, light_of(self.engine.map))
        taken = [*(token.square for token in self.tokens(state)), *self.targets()]
        instruments.draw_numbers(canvas, board, state.luke.col, self.column_colours(), taken)
        with canvas.clipped(board.in_view):
            tiles.draw_trail(canvas, board, self.path())
            # The camera may have left some of the trench's rows in its margin.
            span = board.rect.unionall([board.box(Square(row, 0)) for row in self.trench])
            tag_y = min(span.bottom + 22, board.in_view.bottom - 10)
            tiles.draw_range(canvas, board, state, span, tag_y)
            if state.status is Status.PLAYING:
                luke = board.centre(Square(0, 0)) + self.luke_in_flight() * board.cell
                depth.draw_engine_trails(canvas, luke, board.cell, clock)

    def draw_hud(self, canvas: Canvas, hud: Hud) -> None:
        places, state, score = self._layout(canvas), self.animation.state, self.engine.score
        self.foot, self.overview = places.foot, None if hud.result else places.overview
        unit = self.words.count(score).removeprefix(f"{score} ")
        if hud.leg:
            score, unit = self.engine.turn, "turn" if self.engine.turn == 1 else "turns"
        slot = wide_hud.draw_header(canvas, places.header, hud, score, unit, self.accent)
        if self.engine.map.find(Piece.SHIELD):
            label = "Shield up" if state.shielded else "No shield"
            instruments.draw_cargo(canvas, slot, "shield", state.shielded, label)
        elif self.engine.map.find(Piece.CRATE):
            label = "Aboard" if state.kit.has_crate else "Not taken"
            instruments.draw_cargo(canvas, slot, "crate", state.kit.has_crate, label)
        else:
            canvas.sprite(self.game.kind.player.sprite, slot.center, min(slot.size) * 0.7)
        wide_hud.draw_keys(canvas, places.keys, hud)
        if hud.result:
            hud.result.draw_wide(canvas, places.result)
            return
        if self.engine.map.equipment:
            self._draw_kit_strip(canvas, places.kit, hud)
        radio = places.radio.inflate(-instruments.DISTANCE_WIDTH[canvas.compact], 0)
        wide_hud.draw_radio(canvas, radio.move_to(left=places.radio.left), self._latest(hud))
        instruments.draw_distance(canvas, places.radio, state)
        path = self.path(state.terrain.width)
        instruments.draw_overview(canvas, places.overview, self.board, state, self.trench, path)

    def _draw_kit_strip(self, canvas: Canvas, strip: FRect, hud: Hud) -> None:
        gauges = FRect(strip.topleft, (strip.width * GAUGES_SHARE[canvas.compact], strip.height))
        canvas.plate(gauges, theme.PANEL, theme.LINE)
        self.draw_gauges(canvas, hud, *widgets.side_by_side(gauges.inflate(-20, -6), 2, 16))
        if self.engine.map.systems:
            rest = strip.clip(strip.move(gauges.width + 6, 0))
            canvas.fill(rest.inflate(-2, -2), theme.VOID)
            self.draw_systems(canvas, widgets.side_by_side(rest, len(System), 4), hud)

    def _latest(self, hud: Hud) -> Note:
        """A note has the radio, unless a message came after it. So a hint is never hidden."""
        note, heard = hud.note, (len(self.log.lines), wide_hud.on_the_radio(self.log, hud.scans))
        insists = note and note.insists and note != self._last_note
        if heard != self._heard and not insists:
            self._interrupted = note
        elif note != self._interrupted or insists:
            self._interrupted = None
        self._heard, self._last_note = heard, note
        return note if note and not self._interrupted else heard[1]
