"""The HUD of the wide trench: a header above the board, and the radio, kit and overview below."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from spacegames.engine.grid import Square
from spacegames.engine.pieces import Piece
from spacegames.engine.trench.state import VENT, WALL, TrenchState, tokens
from spacegames.ui import theme
from spacegames.ui.board import Board
from spacegames.ui.box import REST, Box
from spacegames.ui.canvas import Canvas
from spacegames.view import turns
from spacegames.view.board.pieces import draw_icon
from spacegames.view.game_view import GameView
from spacegames.view.hud import legend, wide_panel
from spacegames.view.hud.legend import Mark
from spacegames.view.hud.panel import Hud


def next_vent(state: TrenchState) -> Square | None:
    vents = state.terrain.find(VENT)
    return next((vent for vent in vents if vent.col > state.luke.col or vent == state.luke), None)


def draw_cargo(slot: Box, sprite: str, held: bool, label: str) -> None:
    """Draw the shield or the crate, dim until it is taken."""
    icon = slot.shift(0, (-10, 0))
    if held:
        slot.canvas.glow(icon.center, 60, theme.YOU, 0.5)
    slot.canvas.sprite(sprite, icon.center, 34, opacity=1 if held else 0.3)
    if not slot.compact:
        icon.shift(0, 31).caps(label, 10, theme.YOU if held else theme.DIM, "center")


def draw_distance(box: Box, state: TrenchState) -> None:
    vent = next_vent(state)
    words = (f"{vent.col - state.luke.col} to", "the vent") if vent else ("Vent", "missed")
    colour = theme.GOAL if vent else theme.FATAL
    box.plate(theme.VOID, cut=10)
    if box.compact:
        for word, row in box.part(REST, 36).each_row(words):
            row.caps(word, 10, colour, "center")
    else:
        label, icon = box.cols(REST, 52)
        label.caps(" ".join(words), 12, colour, "midright")
        draw_icon(box.canvas, Piece.VENT, icon.center, 36)


def draw_overview(
    strip: Box, board: Board, state: TrenchState, trench: range, path: Sequence[turns.Stretch]
) -> None:
    """Draw the whole trench in a strip, with a frame round the part that is in view."""
    canvas, inside, terrain = strip.canvas, strip.pad(2, 5), state.terrain
    cell = Vector2(inside.width / terrain.width, inside.height / len(trench))

    def centre(square: Square) -> Vector2:
        row = min(len(trench) - 1, max(0, square.row - trench.start))
        return Vector2(square.col + 0.5, row + 0.5).elementwise() * cell + inside.topleft

    strip.fill(theme.LINE).pad(1, 1).fill(theme.PANEL)
    frame = strip.move_to(width=board.cols * cell.x + 4).shift(board.scroll * cell.x)
    frame.fill(theme.YOU).pad(2, 2).fill(theme.mixed(theme.PANEL, theme.YOU, 0.08))
    end = inside.part(cell.x - 3, REST, "midright").shift(-3)
    end.fill(theme.mixed(theme.PANEL, theme.FATAL, 0.3))
    block = FRect(0, 0, min(18, cell.x * 0.6), cell.y)
    grey = theme.mixed(theme.BORDER, theme.DIM, 0.3)
    for wall in terrain.find(WALL):
        if wall.row in trench:
            canvas.fill(block.move_to(center=centre(wall)), grey)
    for _, start, stop in path:
        canvas.line(centre(start), centre(stop), theme.mixed(theme.PANEL, theme.YOU, 0.75), 1.5)
    size = min(20, cell.x, max(12, cell.y * 1.7))
    for token in tokens(state):
        scale = 1.3 if token.piece is Piece.XWING else 1
        draw_icon(canvas, token.piece, centre(token.square), size * scale)


class TrenchPanel:
    """Draws the HUD of a view. `trench` is the rows that can be flown in."""

    def __init__(self, view: GameView[TrenchState], trench: range) -> None:
        self.view, self.engine, self.trench = view, view.engine, trench

    def layout(self, canvas: Canvas) -> wide_panel.Layout:
        return wide_panel.layout(canvas, equipped=bool(self.engine.map.equipment))

    def draw(self, canvas: Canvas, hud: Hud) -> None:
        places, state, score = self.layout(canvas), self.view.animation.state, self.engine.score
        unit = self.view.words.unit_for(score)
        if hud.leg:
            score, unit = self.engine.turn, "turn" if self.engine.turn == 1 else "turns"
        slot = wide_panel.draw_header(places.header, hud, score, unit, self.view.accent)
        if self.engine.map.find(Piece.SHIELD):
            label = "Shield up" if state.shielded else "No shield"
            draw_cargo(slot, "shield", state.shielded, label)
        elif self.engine.map.find(Piece.CRATE):
            label = "Aboard" if state.kit.has_crate else "Not taken"
            draw_cargo(slot, "crate", state.kit.has_crate, label)
        else:
            slot.sprite(self.view.game.kind.player.sprite, min(slot.size) * 0.7)
        wide_panel.draw_keys(places.keys, hud)
        self._draw_legend(places.legend)
        if hud.result:
            hud.result.draw_wide(places.radio.union(places.overview))
            return
        if self.engine.map.equipment:
            self._draw_kit_strip(places.kit, hud)
        radio, distance = places.radio.cols(REST, (212, 90), gap=4)
        wide_panel.draw_radio(radio, wide_panel.on_the_radio(radio, hud, self.view.log))
        draw_distance(distance, state)
        draw_overview(
            places.overview,
            self.view.board,
            state,
            self.trench,
            turns.path(self.view, state.terrain.width),
        )

    def _draw_legend(self, strip: Box) -> None:
        game_map = self.engine.map
        pieces = [one for one in self.view.game.kind.legend if game_map.find(one)]
        pieces = [one for one in pieces if one not in (Piece.XWING, Piece.WALL)]
        shown = [Mark.SAFE, Mark.FATAL]
        shown += [Mark.BLOW] * (game_map.kit.hull > 1)
        shown += [Mark.LANE] * (Piece.GUN in pieces or Piece.ACE in pieces)
        shown += legend.marks_of(game_map.kit)
        legend.draw_strip(strip, Piece.HUNTER in pieces or Piece.GUN in pieces, pieces, shown)

    def _draw_kit_strip(self, strip: Box, hud: Hud) -> None:
        gauges, systems = strip.cols(strip.width * strip.pick((0.33, 0.27)), REST, gap=6)
        self.view.kit.draw_gauges(
            hud, *gauges.plate(theme.PANEL, theme.LINE).pad(10, 3).grid(2, 1, gap=16)
        )
        kit = self.engine.map.kit
        width: float = (108 if len(kit.systems) < 3 else 30) * kit.jammed
        if self.view.kit.has_slots(hud):
            width = systems.width * (0.5 if len(kit.systems) < 3 else 0.36)
        systems, slots = systems.cols(REST, width, gap=6 * bool(width))
        boxes = systems.grid(max(2 if width else 3, len(kit.systems)), 1, gap=4)[: len(kit.systems)]
        for box in (*boxes, *[slots] * bool(width)):
            box.fill(theme.VOID)
        self.view.kit.draw_systems(hud, boxes)
        self.view.kit.draw_slots_and_jam(hud, slots)
