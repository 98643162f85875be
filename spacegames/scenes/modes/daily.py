"""The page of the daily mission: its board, the streak and the past week's medals."""

from datetime import date
from functools import partial

from spacegames.analysis.jobs import Job
from spacegames.engine.maps import GameMap
from spacegames.games import GAMES
from spacegames.scenes import title
from spacegames.scenes.boards import preview
from spacegames.scenes.play import starting
from spacegames.session import progress
from spacegames.session.puzzles import PuzzleGeneration
from spacegames.session.results import daily_line
from spacegames.shell import sharing, to
from spacegames.shell.app import App
from spacegames.shell.page import Page
from spacegames.shell.screen import Key
from spacegames.storage.modes import DAILY
from spacegames.ui import large_art, painter, theme, widgets
from spacegames.ui.box import REST, Box
from spacegames.ui.buttons import Button
from spacegames.ui.commands import Command
from spacegames.view.hud.legend import draw_entry


class DailyScene(Page):
    def __init__(self, app: App, game: str, day: date | None = None, at_once: bool = False) -> None:
        """Show a day's mission. With `at_once`, start it as soon as it has been generated."""
        super().__init__(app)
        self.game = game
        self.title = f"Daily {GAMES[game].kind.title}"
        self._play_when_ready = at_once
        self._turn_to(day or date.today())
        # Today's page moves on at midnight. The page of any other day stays as it is.
        self._follows_today = self.day == date.today()

    def _turn_to(self, day: date) -> None:
        self.day, self.note = day, f"{day:%A} {day}"
        self.generation = PuzzleGeneration(GAMES[self.game].generator.daily(day))
        self._bar = 0.0
        self.jobs["make"] = self._make()

    def _make(self) -> Job[None]:
        yield from self.generation.work()
        self.buttons.reset("play")
        if self._play_when_ready:
            self.play()

    @property
    def mission(self) -> GameMap | None:
        return self.generation.map

    def play(self) -> None:
        """Start the mission, now or once it has been generated."""
        self._play_when_ready = not self.mission
        if self.mission:
            starting.at_once(self.app, self.mission, DAILY)

    def keys(self) -> list[Key]:
        # Until the Play button appears, Enter would press Back.
        return [*super().keys(), Key(Command.CONFIRM, None if self.mission else self.play)]

    def foot_buttons(self) -> list[Button]:
        if not self.mission:
            return []
        calendar = partial(self.app.go_from_title, to.Records(self.game))
        found = [Button("play", "Play", self.play), Button("past_days", "Past days", calendar)]
        if best := progress.best_daily(self.app.store.records, self.game, self.day):
            copy = partial(sharing.copy_text, self.app, daily_line(self.app.store.records, best))
            found.append(Button("copy_result", "Copy result", copy))
        return found

    def update(self, seconds: float) -> bool:
        if self._follows_today and self.day != date.today() and not self.jobs:
            self._turn_to(date.today())
            return True
        before, self._bar = self._bar, preview.progress_of(self.generation)
        return self._bar != before

    def draw_body(self, body: Box) -> None:
        if not self.mission:
            preview.draw_progress(body, self.generation)
            return
        picture, column = body.cols(REST, REST, gap=32)
        preview.draw_folded(widgets.list_row(picture, False).pad(8, 8), self.mission)
        self._draw_streak(column)
        column.heading("Today" if self.day == date.today() else str(self.day))
        column.paragraph(self._result(), (16, 14))
        column.take((16, 4))
        grid, kind = self.mission.grid, self.mission.kind
        letters = map(grid.at, grid.find(kind.mission_pieces))
        for piece in dict.fromkeys(kind.by_letter[letter].piece for letter in letters):
            draw_entry(column.take(62), piece)
        column.take(8)
        # A thinner strip would cut the poster's ship in half.
        if column.height >= column.width / 3:
            canvas, name = body.canvas, f"poster_{self.game}"
            shape = canvas.pixels(column).size, canvas.px(title.CARD_CUT)
            if poster := painter.when_ready(canvas, large_art.poster, name, *shape):
                canvas.blit(poster, column.topleft, "topleft")
            title.draw_frame(column)

    def _draw_streak(self, column: Box) -> None:
        """Draw the streak's length, and the medals of the week that ends on this page's day."""
        streak = progress.streak(self.app.store.records, self.game, date.today())
        column.heading("Days won in a row", f"{streak} day{'' if streak == 1 else 's'}", theme.RISK)
        medals = progress.medals(self.app.store.records, self.game, DAILY)
        for ago, cell in column.take((76, 54)).each_col(reversed(range(7)), gap=6):
            day = date.fromordinal(max(1, self.day.toordinal() - ago))
            widgets.list_row(cell, ago == 0)
            cell.part(REST, 28, "midtop").caps(f"{day:%a}"[:2], 10, theme.DIM, "center")
            if medal := medals.get(day.isoformat()):
                cell.shift(0, 9).sprite(f"medal_{medal}", cell.height / 2)

    def _result(self) -> str:
        """Return a sentence on the player's best game of this day."""
        best = progress.best_daily(self.app.store.records, self.game, self.day)
        if not best:
            return "Not won yet. Every player gets this same map."
        score = (
            f"Won in {GAMES[self.game].words.count(best.score)}; the best possible is {best.par}."
        )
        if best.map_id in progress.streak_days(self.app.store.records, self.game):
            return score
        return f"{score} It was played on another day, so it adds nothing to your streak."
