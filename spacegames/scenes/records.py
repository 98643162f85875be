"""The records of the Classic games."""

from functools import cache

from pygame import FRect

from spacegames.resources import classic_map
from spacegames.scenes.help import WORDS
from spacegames.scenes.page import Page
from spacegames.storage.records import classic_tally
from spacegames.ui import theme, widgets
from spacegames.ui.canvas import Canvas

BOARDS = (
    ("Trek", "ship", "trek", 2),
    ("Trench, two TIEs", "xwing", "trench", 2),
    ("Trench, one TIE", "tie", "trench", 1),
)


class RecordsScene(Page):
    title = "Records"
    note = "A game with undo, a hint or a cheat is assisted."

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        small = canvas.compact
        for board, card in zip(BOARDS, widgets.side_by_side(body, 3, 16), strict=True):
            name, sprite, game, ties = board
            canvas.plate(card, theme.faded(theme.RAISED, 0.4), theme.LINE, cut=14)
            column = widgets.Column(canvas, card.inflate((-24, -8) if small else (-48, -24)))
            picture = column.take(44 if small else 130)
            canvas.glow(picture.center, picture.height * 1.6, theme.YOU, 0.3)
            canvas.sprite(sprite, picture.center, picture.height * 0.8)
            canvas.caps(name, column.take(24 if small else 36).center, 14, anchor="center")
            for heading, assisted in (("Unaided", False), ("Assisted", True)):
                tally = classic_tally(self.app.store.records, game, _map_id(game, ties), assisted)
                column.heading(heading)
                best = "none yet" if tally.best is None else WORDS[game].count(tally.best)
                figures = {"Played": tally.played, "Won": tally.won, "Best": best}
                for label, figure in (figures | {"Streak": tally.streak}).items():
                    row = column.take(21 if small else 28)
                    canvas.text(label, row.midleft, 14 if small else 16, theme.DIM)
                    colour = theme.DIM if assisted else theme.YOU
                    canvas.caps(str(figure), row.midright, 12, colour, "midright")


@cache
def _map_id(game: str, ties: int) -> str:
    return classic_map(game, ties).id
