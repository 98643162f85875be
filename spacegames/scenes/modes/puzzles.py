"""Endless puzzles: one of each difficulty is always on offer."""

from functools import partial

from spacegames.analysis.generator import DIFFICULTIES
from spacegames.analysis.jobs import Job
from spacegames.games import GAMES
from spacegames.scenes.boards import preview
from spacegames.scenes.play import starting
from spacegames.session import puzzles
from spacegames.session.puzzles import PuzzleGeneration
from spacegames.shell.app import App
from spacegames.shell.dialog import Prompt
from spacegames.shell.page import Page
from spacegames.storage.modes import PUZZLE
from spacegames.ui import theme, widgets
from spacegames.ui.box import REST, Box
from spacegames.ui.buttons import Button

LONGEST_SEED = 9
SEED_ADVICE = "A friend who types the same number gets the same three puzzles."


def next_puzzle(app: App, puzzle: PuzzleGeneration) -> None:
    """Play a puzzle that another screen began to generate, with this page beneath it."""
    template = puzzle.builder.template
    page, difficulty = PuzzlesScene(app, template.game), puzzles.difficulty_of(template.id)
    page.offers[difficulty], page.buttons.focus = puzzle, difficulty
    app.scenes.open(page)
    page.choose(difficulty)


class PuzzlesScene(Page):
    """Shows a card for each difficulty, which is also the id of the card's button."""

    note = "Every puzzle can be won."

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.game, self.title = game, f"{GAMES[game].kind.title} puzzles"
        self._bars: list[float] = []
        self.offer(None)

    def offer(self, seed: int | None) -> None:
        self.offers = {one: puzzles.new_puzzle(self.game, one, seed) for one in DIFFICULTIES}
        self._generate_all()

    def _generate_all(self) -> None:
        self.jobs = {one: offer.work() for one, offer in self.offers.items() if not offer.map}

    def choose(self, difficulty: str) -> None:
        """Start a puzzle, now or once it has been generated, and offer a new one in its place."""
        if made := self.offers[difficulty].map:
            self.offers[difficulty] = puzzles.new_puzzle(self.game, difficulty)
            self._generate_all()
            starting.at_once(self.app, made, PUZZLE)
        else:
            # The other puzzles wait, so that this one is ready sooner.
            self.jobs = {"play": self._choose_when_made(difficulty)}

    def _choose_when_made(self, difficulty: str) -> Job[None]:
        yield from self.offers[difficulty].work()
        self.choose(difficulty)

    def ask_seed(self, text: str = SEED_ADVICE) -> None:
        def answered(typed: str) -> None:
            if typed.isdecimal():
                self.offer(int(typed))
            else:
                self.ask_seed("Type a whole number, such as 42.")

        self.app.scenes.open(Prompt(self.app, "Puzzle number", [text], answered, LONGEST_SEED))

    def foot_buttons(self) -> list[Button]:
        return [
            Button("others", "New puzzles", partial(self.offer, None)),
            Button("seed", "By number", self.ask_seed),
        ]

    def update(self, seconds: float) -> bool:
        before, self._bars = self._bars, list(map(preview.progress_of, self.offers.values()))
        return self._bars != before

    def draw_body(self, body: Box) -> None:
        solved = puzzles.solved(self.app.store.records, self.game)
        for (difficulty, offer), card in body.each_col(self.offers.items(), gap=12):
            focused = self.buttons.add(difficulty, card, partial(self.choose, difficulty))
            inside = widgets.list_row(card, focused).pad((18, 10), (14, 6))
            head, picture, name, play = inside.rows((44, 30), REST, (40, 28), (40, 28))
            head.caps(difficulty, (21, 17))
            head.caps(f"{solved[difficulty]} solved", 12, theme.GOAL, "midright")
            name.text(offer.builder.template.name, theme.DIM, "center")
            widgets.button(play, "Play", focused)
            if offer.map:
                preview.draw_folded(picture, offer.map)
            else:
                preview.draw_progress(picture, offer)
