"""Help: the goal, the legend and the controls of either game."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from spacegames.engine.events import Piece
from spacegames.scenes.page import Button, Page
from spacegames.scenes.pieces import LOOKS
from spacegames.scenes.play.legend import draw_entry, entry_height
from spacegames.scenes.trek import wording as trek
from spacegames.scenes.trench import wording as trench
from spacegames.ui import widgets
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command, Scope
from spacegames.ui.inputs import Input, Press

if TYPE_CHECKING:
    from spacegames.scenes.app import App

WORDS = {"trek": trek.WORDS, "trench": trench.WORDS}
SHARED_KEYS = (
    Command.UNDO,
    Command.HINT,
    Command.ODDS,
    Command.RESTART,
    Command.QUIT,
    Command.BACK,
    Command.FULLSCREEN,
)


class Block(NamedTuple):
    height: float
    draw: Callable[[FRect], object]


class HelpScene(Page):
    def __init__(self, app: App, game: str) -> None:
        super().__init__(app, "Back")
        self.show(game)

    def show(self, game: str) -> None:
        self.game, self.sheet = game, 0
        self.title = f"How to play {WORDS[game].title}"

    def buttons(self) -> list[Button]:
        return [(words.title, partial(self.show, game)) for game, words in WORDS.items()]

    def handle(self, event: Input) -> None:
        if isinstance(event, Press) and event.command is Command.HELP:
            self.close()
        else:
            super().handle(event)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        places = widgets.side_by_side(body, 3 if body.width > 900 else 2, 32)
        words, width = WORDS[self.game], places[0].width
        scope = Scope.TREK if self.game == "trek" else Scope.TRENCH
        sections = {
            "The game": [_text(canvas, line, width) for line in (*words.introduction, *words.tips)],
            "Legend": [_piece(canvas, piece, width) for piece in words.legend],
            "Controls": [
                *(_text(canvas, line, width) for line in words.controls),
                *(self._keys(canvas, command, scope) for command in (*words.keys, *SHARED_KEYS)),
            ],
        }
        columns = [
            (heading, blocks)
            for heading, section in sections.items()
            for blocks in _split(section, body.height - 40)
        ]
        for (heading, blocks), place in self.on_this_sheet(columns, places):
            column = widgets.Column(canvas, place)
            column.heading(heading)
            column.take(6)
            for block in blocks:
                block.draw(column.take(block.height))

    def _keys(self, canvas: Canvas, command: Command, scope: Scope) -> Block:
        keys = self.app.controls.labels(command, scope)
        if not keys:
            return Block(0, lambda _: None)
        return Block(28, lambda row: widgets.key_hint(canvas, keys, command.value, row.midleft))


def _text(canvas: Canvas, text: str, width: float) -> Block:
    size = 14 if canvas.compact else 16
    return Block(
        canvas.paragraph_height(text, width, size) + 10,
        lambda row: canvas.paragraph(text, row.topleft, width, size),
    )


def _piece(canvas: Canvas, piece: Piece, width: float) -> Block:
    height = entry_height(canvas, LOOKS[piece].legend, width) + 8
    return Block(height, partial(draw_entry, canvas, piece))


def _split(blocks: list[Block], height: float) -> list[list[Block]]:
    """The blocks in as many columns of this height as they need."""
    columns: list[list[Block]] = [[]]
    for block in blocks:
        if columns[-1] and sum(above.height for above in columns[-1]) + block.height > height:
            columns.append([])
        columns[-1].append(block)
    return columns
