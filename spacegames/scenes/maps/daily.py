"""The daily mission."""

from datetime import date
from functools import partial

from pygame import FRect

from spacegames.analysis.jobs import Job
from spacegames.engine.maps import GameMap
from spacegames.games import GAMES
from spacegames.modes import DAILY
from spacegames.scenes import routes, title
from spacegames.scenes.app import App
from spacegames.scenes.maps import preview, sharing
from spacegames.scenes.maps.preview import draw_progress, progress_of
from spacegames.scenes.page import Page
from spacegames.scenes.play import starting
from spacegames.scenes.play.legend import draw_entry
from spacegames.session import progress
from spacegames.session.puzzles import PuzzleGeneration
from spacegames.session.results import daily_line
from spacegames.ui import theme, widgets
from spacegames.ui.box import Box
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command
from spacegames.ui.inputs import Input, Press
from spacegames.ui.menu import Button


class DailyScene(Page):
    def __init__(self, app: App, game: str, day: date | None = None, at_once: bool = False) -> None:
        """`at_once` starts the game as soon as the mission is made."""
        super().__init__(app)
        self.game = game
        self.title = f"Daily {GAMES[game].kind.title}"
        self._play_when_ready = at_once
        self._turn_to(day or date.today())
        # Today's page turns over at midnight. That of another day was asked for, and stays.
        self._follows_today = self.day == date.today()

    def _turn_to(self, day: date) -> None:
        self.day, self.note = day, f"{day:%A} {day}"
        self.charting, self._bar = PuzzleGeneration(GAMES[self.game].generator.daily(day)), 0.0
        self.jobs["make"] = self._make()

    def _make(self) -> Job[None]:
        yield from self.charting.work()
        self.menu.reset("play")
        if self._play_when_ready:
            self._play_when_ready = False
            self.play()

    @property
    def mission(self) -> GameMap | None:
        return self.charting.map

    def play(self) -> None:
        assert self.mission
        starting.at_once(self.app, self.mission, DAILY)

    def buttons(self) -> list[Button]:
        if not self.mission:
            return []
        calendar = partial(routes.RECORDS.from_title, self.app, self.game)
        found = [Button("play", "Play", self.play), Button("past_days", "Past days", calendar)]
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
        before, self._bar = self._bar, progress_of(self.charting)
        return self._bar != before

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        left, right = widgets.side_by_side(body, 2, 32)
        records, column = self.app.store.records, Box(canvas, right)
        best = progress.best_daily(records, self.game, self.day)
        if not self.mission:
            draw_progress(canvas, body, self.charting)
            return
        widgets.list_row(Box(canvas, left), False)
        preview.draw_folded(canvas, left.inflate(-16, -16), self.mission)

        streak = progress.streak(records, self.game, date.today())
        column.heading("Your streak", f"{streak} day{'' if streak == 1 else 's'}", theme.RISK)
        won = progress.medals(records, self.game, DAILY)
        week = widgets.side_by_side(column.take(54 if canvas.compact else 76), 7, 6)
        for ago, place in enumerate(reversed(week)):
            day = date.fromordinal(max(1, self.day.toordinal() - ago))
            widgets.list_row(Box(canvas, place), ago == 0)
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
        column.take(8)
        # A thinner strip would cut the poster's ship in half.
        if column.height >= column.width / 3:
            title.draw_poster(canvas, column, self.game)
