"""The daily mission, and "another one" from any seed."""

from collections.abc import Callable
from datetime import date
from functools import partial

from pygame import FRect

from spacegames.analysis.generator import DIFFICULTIES, Builder
from spacegames.analysis.jobs import Job
from spacegames.engine.maps import GameMap
from spacegames.games import GAMES, or_fresh
from spacegames.modes import CUSTOM, DAILY
from spacegames.scenes.app import App
from spacegames.scenes.dialog import Dialog
from spacegames.scenes.maps import sharing
from spacegames.scenes.maps.cards import draw_card
from spacegames.scenes.page import Page
from spacegames.scenes.play import starting
from spacegames.scenes.play.legend import draw_entry
from spacegames.scenes.prompt import Prompt
from spacegames.session import progress
from spacegames.session.results import daily_line
from spacegames.session.session import Session
from spacegames.storage.records import medal
from spacegames.ui import theme, widgets
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command
from spacegames.ui.inputs import Input, Press
from spacegames.ui.menu import Button


class DailyScene(Page):
    def __init__(self, app: App, game: str, day: date | None = None, at_once: bool = False) -> None:
        """`at_once` starts the game as soon as the mission is made."""
        super().__init__(app)
        self.game, self.seed = game, or_fresh(None)
        self.title = f"Daily {GAMES[game].kind.title}"
        self._play_when_ready = at_once
        self._turn_to(day or date.today())
        # Today's page turns over at midnight. That of another day was asked for, and stays.
        self._follows_today = self.day == date.today()

    def _turn_to(self, day: date) -> None:
        self.day, self.note = day, f"{day:%A} {day}"
        self.mission: GameMap | None = None
        self._make(GAMES[self.game].generator.daily(day), self._on_daily_made)

    def _make(self, builder: Builder, then: Callable[[GameMap], None]) -> None:
        def work() -> Job[None]:
            then((yield from builder.make()))

        self.builder, self._bar = builder, 0.0
        self.jobs["make"] = work()

    def _on_daily_made(self, made: GameMap) -> None:
        self.mission = made
        self.menu.reset("play")
        if self._play_when_ready:
            self._play_when_ready = False
            self.play()

    def play(self) -> None:
        assert self.mission
        # This page has shown the board already, so only a game in the way needs asking about.
        scene = starting.play(self.app, Session.new(self.app.store, self.mission, DAILY))
        if scene.session.replaced:
            scene.introduce(favour_resume=True)
        else:
            scene.begin()

    def another(self) -> None:
        choices = [
            Button(level, level.title(), partial(self._make_another, level))
            for level in DIFFICULTIES
        ]
        choices += [
            Button("change_the_seed", "Change the seed", self._ask_seed),
            Button("back", "Back"),
        ]
        text = [f"Seed {self.seed}. A friend who picks the same seed gets the same mission."]
        self.app.scenes.open(Dialog(self.app, "Another one", text, choices))

    def _make_another(self, level: str) -> None:
        builder = GAMES[self.game].generator.from_seed(self.seed, level)
        self._make(builder, partial(starting.new_game, self.app, mode=CUSTOM))
        self.seed = or_fresh(None)

    def _ask_seed(self, fault: str = "") -> None:
        def answered(text: str) -> None:
            if text.isdecimal():
                self.seed = int(text)
                self.another()
            else:
                self._ask_seed("A seed is a whole number.")

        text = [fault or "Type a number."]
        self.app.scenes.open(Prompt(self.app, "Seed", text, answered, 9, on_back=self.another))

    def buttons(self) -> list[Button]:
        if self.jobs:
            return []
        found = [
            Button("play", "Play", self.play),
            Button("another_one", "Another one", self.another),
        ]
        if best := progress.best_daily(self.app.store.records, self.game, self.day):
            text = daily_line(self.app.store.records, best)
            found.append(
                Button("copy_result", "Copy result", partial(sharing.copy_text, self.app, text))
            )
        return found

    def handle(self, event: Input) -> None:
        if not self.mission and isinstance(event, Press) and event.command is Command.CONFIRM:
            # Enter is kept for the button that is on its way.
            self._play_when_ready = True
        else:
            super().handle(event)

    def update(self, seconds: float) -> bool:
        if self._follows_today and self.day != date.today() and not self.jobs:
            self._turn_to(date.today())
            return True
        # Drawing takes time from the search, so the bar moves in steps.
        before, self._bar = self._bar, round(self.builder.progress * 25) / 25
        return self._bar != before

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        left, right = widgets.side_by_side(body, 2, 32)
        records, column = self.app.store.records, widgets.Column(canvas, right)
        best = progress.best_daily(records, self.game, self.day)
        if self.jobs or not self.mission:
            self._draw_progress(canvas, body)
            return
        draw_card(canvas, left, self.mission, False, medal=medal(best) if best else 0)

        streak = progress.streak(records, self.game, date.today())
        column.heading("Streak", f"{streak} day{'' if streak == 1 else 's'}", theme.RISK)
        won = progress.medals(records, self.game, DAILY)
        week = widgets.side_by_side(column.take(54 if canvas.compact else 76), 7, 6)
        for ago, place in enumerate(reversed(week)):
            day = date.fromordinal(max(1, self.day.toordinal() - ago))
            widgets.list_row(canvas, place, ago == 0)
            canvas.caps(f"{day:%a}"[:2], place.move(0, 14).midtop, 10, theme.DIM, "center")
            if earned := won.get(day.isoformat()):
                canvas.sprite(f"medal_{earned}", place.move(0, 9).center, place.height * 0.5)
        column.heading("Today" if self.day == date.today() else str(self.day))
        score = (
            f"Won in {GAMES[self.game].words.count(best.score)}; par is {best.par}." if best else ""
        )
        if best and best.map_id not in progress.streak_days(records, self.game):
            score += " Played on another day, so not in the streak."
        column.paragraph(
            score or "Not won yet. Everyone has this same board.", 14 if canvas.compact else 16
        )
        column.take(4 if canvas.compact else 16)
        grid = self.mission.grid
        letters = map(grid.at, grid.find(self.mission.kind.mission_pieces))
        for piece in dict.fromkeys(self.mission.kind.by_letter[letter].piece for letter in letters):
            draw_entry(canvas, piece, column.take(62))

    def _draw_progress(self, canvas: Canvas, box: FRect) -> None:
        widgets.list_row(canvas, box, False)
        canvas.text(
            f"Charting {self.builder.template.name}...",
            box.move(0, -20).center,
            16,
            anchor="center",
        )
        bar = FRect(0, 0, box.width * 0.6, 8).move_to(center=box.move(0, 14).center)
        canvas.fill(bar, theme.LINE)
        canvas.fill(FRect(bar.topleft, (bar.width * self._bar, 8)), theme.YOU)
