"""Help: the goal, the legend and the controls of either game."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from spacegames.engine.events import Piece
from spacegames.engine.maps import DECLARED
from spacegames.games import GAMES
from spacegames.scenes.app import App
from spacegames.scenes.page import Page
from spacegames.scenes.play.legend import draw_entry, entry_height
from spacegames.scenes.play.view import view_class
from spacegames.ui import widgets
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command, Scope
from spacegames.ui.inputs import Input, Press
from spacegames.ui.menu import Button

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
        super().__init__(app, "back")
        self.show(game)

    def show(self, game: str) -> None:
        self.game, self.sheet = game, 0
        self.title = f"How to play {GAMES[game].kind.title}"

    def buttons(self) -> list[Button]:
        return [
            Button(name, game.kind.title, partial(self.show, name)) for name, game in GAMES.items()
        ]

    def handle(self, event: Input) -> None:
        if isinstance(event, Press) and event.command is Command.HELP:
            self.close()
        else:
            super().handle(event)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        places = widgets.side_by_side(body, 3 if body.width > 900 else 2, 32)
        game, view, width = GAMES[self.game], view_class(self.game), places[0].width
        words, scope = game.words, view.scope
        sections = {
            "The game": [_text(canvas, line, width) for line in (*words.introduction, *words.tips)],
            "Legend": [_piece(canvas, piece, width) for piece in game.kind.legend],
            "Controls": [
                *(_text(canvas, line, width) for line in words.controls),
                *(
                    self._keys(canvas, command, scope)
                    for command in (*view.move_commands, *SHARED_KEYS)
                ),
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
    height = entry_height(canvas, DECLARED[piece].rule, width) + 8
    return Block(height, partial(draw_entry, canvas, piece))


def _split(blocks: list[Block], height: float) -> list[list[Block]]:
    """The blocks in as many columns of this height as they need."""
    columns: list[list[Block]] = [[]]
    for block in blocks:
        if columns[-1] and sum(above.height for above in columns[-1]) + block.height > height:
            columns.append([])
        columns[-1].append(block)
    return columns
