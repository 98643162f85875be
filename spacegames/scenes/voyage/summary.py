"""The end of a voyage: its route, kit and score, beside the station or the board that ended it."""

from functools import partial

from pygame import FRect

from spacegames.engine.turn import Status
from spacegames.engine.voyage import LEGS, LEGS_AN_ACT, Rank
from spacegames.scenes import routes
from spacegames.scenes.app import App
from spacegames.scenes.endings import station
from spacegames.scenes.endings.layers import STILL
from spacegames.scenes.endings.screen import MARGINS, EndingScreen, draw_scores
from spacegames.scenes.maps import preview, sharing
from spacegames.scenes.play.light import ACT_LIGHTS
from spacegames.scenes.voyage import set_out, status
from spacegames.session import voyage_records
from spacegames.session.voyage import Plan, Voyage
from spacegames.ui import theme
from spacegames.ui.box import Box
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command
from spacegames.ui.inputs import Input, Press
from spacegames.ui.menu import Button
from spacegames.wording import voyage as words


class SummaryScene(EndingScreen):
    """After a win the station bursts first."""

    def __init__(self, app: App, voyage: Voyage) -> None:
        super().__init__(app, 0 if voyage.won else STILL)
        self.voyage = voyage
        self.clouds = ACT_LIGHTS[min(voyage.score.legs, LEGS - 1) // LEGS_AN_ACT].clouds
        if voyage.won:
            app.audio.play(station.SOUND)

    def again(self) -> None:
        """With the same rank and first system."""
        save = self.voyage.save
        if voyage_records.is_open(self.app.store.records, save.rank):
            set_out.begin(self.app, Plan(save.rank), save.first_ship.systems[0].system)
        else:
            routes.SET_OUT.open(self.app)

    def choices(self) -> list[Button]:
        app, voyage, save = self.app, self.voyage, self.voyage.save
        again = Button("again", "New voyage", self.again, final=True)
        found = [again, Button("set_out", "Rank and system", partial(routes.SET_OUT.open, app))]
        if self._promoted:
            as_admiral = partial(routes.SET_OUT.open, app, Rank.ADMIRAL)
            found = [Button("set_out", "Fly as Admiral", as_admiral), again]
        if voyage.engines:
            found += [
                Button("clean_line", "Watch clean line", self.watch_clean_line),
                Button("watch", "Watch voyage", partial(routes.VOYAGE_REPLAY.open, app, save)),
                Button("copy", "Copy result", partial(sharing.copy_text, app, voyage.shared_line()))
                if save.day
                else Button("export", "Export", partial(sharing.export, app, save)),
            ]
        return [*found, Button("title", "Title", app.scenes.to_title)]

    def watch_clean_line(self) -> None:
        routes.REPLAY.open(self.app, self.voyage.clean_line(), "Clean line")

    def handle(self, event: Input) -> None:
        match event:
            case Press(Command.RESTART) if "again" in self.menu.buttons:
                self.menu.press("again")
            case _:
                super().handle(event)

    def draw_picture(self, canvas: Canvas, area: FRect, seconds: float) -> None:
        across, down = MARGINS[canvas.compact]
        if self.voyage.won:
            station.draw(canvas, area, seconds)
        elif self.voyage.engines:
            self._draw_last_board(canvas, area.inflate(-2 * across, -2 * down))

    def _draw_last_board(self, canvas: Canvas, area: FRect) -> None:
        game_map = self.voyage.engines[-1].map
        height = min(area.height - 70, area.width * game_map.grid.height / game_map.grid.width)
        box = area.inflate(0, height + 70 - area.height)
        Box(canvas, box).panel()
        column = Box(canvas, box.inflate(-28, -20))
        Box(canvas, column.take(36)).title(game_map.name, 17)
        preview.draw(canvas, column, game_map)

    def draw_words(self, column: Box) -> None:
        canvas, voyage, small = column.canvas, self.voyage, column.canvas.compact
        lost = voyage.engines and voyage.engines[-1].status is Status.LOST
        heading, text = "Turned back", words.ABANDONED
        if voyage.won:
            heading, text = "The sky is clear", words.WON
        elif lost:
            heading, text = f"Lost on leg {len(voyage.engines)}", words.LOST
        which = words.which(voyage.save.rank, voyage.save.seed, voyage.save.day)
        canvas.caps(which[:36], column.take(22 if small else 34).midleft, 12, theme.RISK, spacing=1)
        canvas.caps(heading, column.take(34 if small else 60).midleft, 21 if small else 34)
        column.paragraph(text, 14 if small else 16)
        column.take(6 if small else 20)

    def draw_figures(self, column: Box) -> None:
        canvas, voyage, small = column.canvas, self.voyage, column.canvas.compact
        score, box = voyage.score, column.inflate(0, -4 if small else -16)
        Box(canvas, box).panel()
        inside = Box(canvas, box.inflate((-20, -8) if small else (-40, -28)))
        pitch = inside.height / 9
        status.draw_stops(canvas, inside.take(2 * pitch), score.legs, 11, lost=not voyage.won)
        scores = [
            (label, f"{points:+}" if points else "0") for label, points in score.points.items()
        ]
        scores.append(("Score", str(score.total)))
        draw_scores(canvas, inside.take(3 * pitch), scores, 17)
        status.draw_systems(canvas, inside.take(2 * pitch).inflate(0, -pitch / 2), voyage.ship)
        canvas.text(self._standing(), inside.center, 14, theme.GOAL, "center")

    @property
    def _promoted(self) -> bool:
        save = self.voyage.save
        wins = sum(one.won for one in voyage_records.flown(self.app.store.records, save.rank))
        return self.voyage.won and save.counts and save.rank is Rank.CAPTAIN and wins == 1

    def _standing(self) -> str:
        save, records = self.voyage.save, self.app.store.records
        if not save.counts:
            return (
                "Practice: only the first try counts." if save.day else "Your own seed: no record."
            )
        if self._promoted:
            return "You are promoted. Admiral is open."
        best = voyage_records.best(records, save.rank)
        if best is None or best <= self.voyage.score.total:
            return f"That is your best as {save.rank.value.title()}."
        return f"Your best as {save.rank.value.title()} is {best}."
