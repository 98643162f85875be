"""The records of the voyage and of the Classic games."""

from pygame import FRect

from spacegames.engine.voyage import Rank
from spacegames.games import GAMES
from spacegames.resources import classic_map
from spacegames.scenes.page import Page
from spacegames.session import voyage_records
from spacegames.storage.records import classic_tally
from spacegames.ui import theme, widgets
from spacegames.ui.canvas import Canvas

BOARDS = [(game, board) for game in GAMES.values() for board in game.kind.classics]


class RecordsScene(Page):
    title = "Records"
    note = "A game with undo, a hint or a cheat is assisted."

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        small = canvas.compact
        rows = widgets.Column(canvas, body)
        self._draw_voyages(canvas, rows.take(30 if small else 56))
        rows.take(4 if small else 12)
        cards = widgets.side_by_side(rows.rest, len(BOARDS), 16)
        for (game, board), card in zip(BOARDS, cards, strict=True):
            map_id = classic_map(game.name, board.ties).id
            canvas.plate(card, theme.faded(theme.RAISED, 0.4), theme.LINE, cut=14)
            column = widgets.Column(canvas, card.inflate((-24, -8) if small else (-48, -24)))
            if not small:
                picture = column.take(64)
                canvas.glow(picture.center, picture.height * 1.6, theme.YOU, 0.3)
                canvas.sprite(board.sprite, picture.center, picture.height * 0.9)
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

    def _draw_voyages(self, canvas: Canvas, row: FRect) -> None:
        records = self.app.store.records
        for rank, box in zip(Rank, widgets.side_by_side(row, len(Rank), 16), strict=True):
            canvas.plate(box, theme.faded(theme.RAISED, 0.4), theme.LINE, cut=10)
            box.inflate_ip(-24 if canvas.compact else -48, 0)
            flown, best = voyage_records.flown(records, rank), voyage_records.best(records, rank)
            label = rank.value if canvas.compact else f"Voyage · {rank.value}"
            canvas.caps(label, box.midleft, 14)
            tally = f"Won {sum(one.won for one in flown)} of {len(flown)} · best {best}"
            canvas.text(
                tally if flown else "No voyage yet", box.midright, 16, theme.YOU, "midright"
            )
