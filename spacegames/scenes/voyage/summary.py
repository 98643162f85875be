"""The end of a voyage: its route, kit and score, beside the station or the board that ended it."""

from functools import partial

from spacegames.engine.turn import Status
from spacegames.engine.voyage import LEGS, LEGS_AN_ACT, Rank
from spacegames.scenes import routes
from spacegames.scenes.app import App
from spacegames.scenes.endings import station
from spacegames.scenes.endings.layers import STILL
from spacegames.scenes.endings.screen import EndingScreen, draw_scores
from spacegames.scenes.maps import preview, sharing
from spacegames.scenes.play.light import ACT_LIGHTS
from spacegames.scenes.voyage import set_out, status
from spacegames.session import voyage_records
from spacegames.session.voyage import Voyage, VoyagePlan
from spacegames.ui import theme
from spacegames.ui.box import REST, Box
from spacegames.ui.commands import Command
from spacegames.ui.inputs import Input, Press
from spacegames.ui.menu import Button
from spacegames.wording import voyage as words


class SummaryScene(EndingScreen):
    """Sums up a finished voyage. After a win, the station explodes first."""

    def __init__(self, app: App, voyage: Voyage) -> None:
        super().__init__(app, 0 if voyage.won else STILL)
        self.voyage = voyage
        self.clouds = ACT_LIGHTS[min(voyage.score.legs, LEGS - 1) // LEGS_AN_ACT].clouds
        if voyage.won:
            app.audio.play(station.SOUND)

    def again(self) -> None:
        """Begin a new voyage with the same rank and first system."""
        save = self.voyage.save
        if voyage_records.is_open(self.app.store.records, save.rank):
            set_out.begin(self.app, VoyagePlan(save.rank), save.first_ship.systems[0].system)
        else:
            routes.SET_OUT.open(self.app)

    def choices(self) -> list[Button]:
        app, voyage, save = self.app, self.voyage, self.voyage.save
        again = Button("again", "New voyage", self.again, final=True)
        found = [again, Button("set_out", "Change ship", partial(routes.SET_OUT.open, app))]
        if self._promoted:
            as_admiral = partial(routes.SET_OUT.open, app, Rank.ADMIRAL)
            found = [Button("set_out", "Fly as Admiral", as_admiral), again]
        if voyage.engines:
            found += [
                Button("clean_line", "Watch a solution", self.watch_clean_line),
                Button("watch", "Watch voyage", partial(routes.VOYAGE_REPLAY.open, app, save)),
                Button("copy", "Copy result", partial(sharing.copy_text, app, voyage.shared_line()))
                if save.day
                else Button("export", "Export", partial(sharing.export, app, save)),
            ]
        return [*found, Button("title", "Main menu", app.scenes.to_title)]

    def watch_clean_line(self) -> None:
        routes.REPLAY.open(self.app, self.voyage.clean_line(), "A solution")

    def handle(self, event: Input) -> None:
        match event:
            case Press(Command.RESTART) if "again" in self.menu.buttons:
                self.menu.press("again")
            case _:
                super().handle(event)

    def draw_picture(self, area: Box, seconds: float) -> None:
        if self.voyage.won:
            station.draw(area.canvas, area, seconds)
        elif self.voyage.engines:
            last, area = self.voyage.engines[-1].map, area.pad((56, 14), (40, 8))
            height = min(area.height, 70 + area.width * last.grid.height / last.grid.width)
            name, board = area.part(REST, height).panel().pad(14, 10).rows(36, REST)
            name.title(last.name, 17)
            preview.draw(area.canvas, board, last)

    def draw_words(self, box: Box) -> None:
        voyage = self.voyage
        heading, text = "Voyage abandoned", words.ABANDONED
        if voyage.won:
            heading, text = "The sky is clear", words.WON
        elif voyage.engines and voyage.engines[-1].status is Status.LOST:
            heading, text = f"Lost on leg {len(voyage.engines)}", words.LOST
        which = words.which(voyage.save.rank, voyage.save.seed, voyage.save.day)
        box.take((34, 22)).caps(which[:36], 12, theme.RISK, spacing=1)
        box.take((60, 34)).caps(heading, (34, 21))
        box.paragraph(text, (16, 14))
        box.take((20, 6))

    def draw_figures(self, box: Box) -> None:
        score, inside = self.voyage.score, box.pad(0, (8, 2)).panel().pad((20, 10), (14, 4))
        route, figures, systems, standing = inside.rows(REST, inside.height / 3, REST, REST)
        status.draw_stops(route, score.legs, 11, lost=not self.voyage.won)
        parts = [(name, f"{points:+}" if points else "0") for name, points in score.points.items()]
        draw_scores(box.canvas, figures, [*parts, ("Score", str(score.total))], 17)
        status.draw_systems(systems.pad(0, systems.height / 8), self.voyage.ship)
        standing.text(self._standing(), theme.GOAL, "center")

    @property
    def _promoted(self) -> bool:
        """Whether this is the first win as Captain, which opens the rank of Admiral."""
        save = self.voyage.save
        wins = sum(
            one.won for one in voyage_records.flown(self.app.store.records, save.rank, save.rules)
        )
        return self.voyage.won and save.counts and save.rank is Rank.CAPTAIN and wins == 1

    def _standing(self) -> str:
        """Return a sentence on how this voyage compares with the records."""
        save, records = self.voyage.save, self.app.store.records
        if not save.counts:
            return (
                "Practice: only the day's first try is scored."
                if save.day
                else "Practice: not scored."
            )
        if self._promoted:
            return "Promoted! You can now fly as Admiral."
        best = voyage_records.best(records, save.rank, save.rules)
        if best is None or best <= self.voyage.score.total:
            return f"That is your best as {save.rank.value.title()}."
        return f"Your best as {save.rank.value.title()} is {best}."
