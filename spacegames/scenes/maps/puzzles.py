"""Endless puzzles: one of each difficulty is always on offer."""

from functools import partial

from pygame import FRect

from spacegames.analysis.generator import DIFFICULTIES
from spacegames.analysis.jobs import Job
from spacegames.games import GAMES
from spacegames.modes import PUZZLE
from spacegames.scenes.app import App
from spacegames.scenes.dialog import Prompt
from spacegames.scenes.maps import preview
from spacegames.scenes.maps.preview import draw_progress, progress_of
from spacegames.scenes.page import Page
from spacegames.scenes.play import starting
from spacegames.session import puzzles
from spacegames.session.puzzles import PuzzleGeneration
from spacegames.ui import theme, widgets
from spacegames.ui.box import Box
from spacegames.ui.canvas import Canvas
from spacegames.ui.menu import Button

LONGEST_SEED = 9


def next_puzzle(app: App, puzzle: PuzzleGeneration) -> None:
    """Play one that was begun elsewhere. The page lies beneath it, to come back to."""
    template = puzzle.builder.template
    page, difficulty = PuzzlesScene(app, template.game), puzzles.difficulty_of(template.id)
    page.offers[difficulty], page.menu.focus = puzzle, difficulty
    app.scenes.open(page)
    page.choose(difficulty)


class PuzzlesScene(Page):
    """A card's button has its difficulty for an id."""

    note = "Each is proved winnable."

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.game, self.title = game, f"{GAMES[game].kind.title} puzzles"
        self._bars: list[float] = []
        self.offer(None)

    def offer(self, seed: int | None) -> None:
        self.offers = {one: puzzles.new_puzzle(self.game, one, seed) for one in DIFFICULTIES}
        self._chart_all()

    def _chart_all(self) -> None:
        self.jobs = {one: offer.work() for one, offer in self.offers.items() if not offer.map}

    def choose(self, difficulty: str) -> None:
        if made := self.offers[difficulty].map:
            self.offers[difficulty] = puzzles.new_puzzle(self.game, difficulty)
            self._chart_all()
            starting.at_once(self.app, made, PUZZLE)
        else:
            # It goes before the other two.
            self.jobs = {"play": self._choose_when_made(difficulty)}

    def _choose_when_made(self, difficulty: str) -> Job[None]:
        yield from self.offers[difficulty].work()
        self.choose(difficulty)

    def ask_seed(
        self, text: str = "A friend who types the same number gets the same three."
    ) -> None:
        def answered(typed: str) -> None:
            if typed.isdecimal():
                self.offer(int(typed))
            else:
                self.ask_seed("A seed is a whole number.")

        self.app.scenes.open(Prompt(self.app, "Seed", [text], answered, LONGEST_SEED))

    def buttons(self) -> list[Button]:
        return [
            Button("others", "Others", partial(self.offer, None)),
            Button("seed", "Type a seed", self.ask_seed),
        ]

    def update(self, seconds: float) -> bool:
        before, self._bars = self._bars, [progress_of(offer) for offer in self.offers.values()]
        return self._bars != before

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        small, solved = canvas.compact, puzzles.solved(self.app.store.records, self.game)
        cards = widgets.side_by_side(body, len(DIFFICULTIES))
        for (difficulty, offer), card in zip(self.offers.items(), cards, strict=True):
            focused = self.menu.add(difficulty, card, partial(self.choose, difficulty))
            widgets.list_row(Box(canvas, card), focused)
            column = Box(canvas, card.inflate((-20, -12) if small else (-36, -28)))
            head = column.take(30 if small else 44)
            canvas.caps(difficulty, head.midleft, 17 if small else 21)
            canvas.caps(f"{solved[difficulty]} solved", head.midright, 12, theme.GOAL, "midright")
            widgets.button(Box(canvas, column.take_foot(28 if small else 40)), "Play", focused)
            name = column.take_foot(28 if small else 40)
            canvas.text(offer.builder.template.name, name.center, 14, theme.DIM, "center")
            if offer.map:
                preview.draw_folded(canvas, column, offer.map)
            else:
                draw_progress(canvas, column, offer)
