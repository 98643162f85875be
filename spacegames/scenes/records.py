"""The records of the Classic games."""

from pygame import FRect

from spacegames.games import GAMES
from spacegames.resources import classic_map
from spacegames.scenes.page import Page
from spacegames.storage.records import classic_tally
from spacegames.ui import theme, widgets
from spacegames.ui.canvas import Canvas

BOARDS = [(game, board) for game in GAMES.values() for board in game.kind.classics]


class RecordsScene(Page):
    title = "Records"
    note = "A game with undo, a hint or a cheat is assisted."

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        small = canvas.compact
        cards = widgets.side_by_side(body, len(BOARDS), 16)
        for (game, board), card in zip(BOARDS, cards, strict=True):
            map_id = classic_map(game.name, board.ties).id
            canvas.plate(card, theme.faded(theme.RAISED, 0.4), theme.LINE, cut=14)
            column = widgets.Column(canvas, card.inflate((-24, -8) if small else (-48, -24)))
            picture = column.take(44 if small else 130)
            canvas.glow(picture.center, picture.height * 1.6, theme.YOU, 0.3)
            canvas.sprite(board.sprite, picture.center, picture.height * 0.8)
            canvas.caps(board.title, column.take(24 if small else 36).center, 14, anchor="center")
            for heading, assisted in (("Unaided", False), ("Assisted", True)):
                tally = classic_tally(self.app.store.records, game.name, map_id, assisted)
                column.heading(heading)
                best = "none yet" if tally.best is None else game.words.count(tally.best)
                figures = {"Played": tally.played, "Won": tally.won, "Best": best}
                for label, figure in (figures | {"Streak": tally.streak}).items():
                    row = column.take(21 if small else 28)
                    canvas.text(label, row.midleft, 14 if small else 16, theme.DIM)
                    colour = theme.DIM if assisted else theme.YOU
                    canvas.caps(str(figure), row.midright, 12, colour, "midright")
