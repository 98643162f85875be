"""The end of a voyage: its legs, ship and score, beside the dawn or the board that ended it."""

from functools import partial

from spacegames.analysis.jobs import Job
from spacegames.engine.voyage.ranks import RANKS, Rank
from spacegames.engine.voyage.route import ACTS, LEGS, LEGS_AN_ACT
from spacegames.scenes.modes.voyage import pictures, report, set_out
from spacegames.scenes.modes.voyage.last_chance import PLAY, LastChancePanel
from spacegames.scenes.play.ending import EndingScreen
from spacegames.session import voyage_records
from spacegames.session.voyage import Voyage, VoyagePlan
from spacegames.shell import sharing, to
from spacegames.shell.app import App
from spacegames.shell.screen import Key
from spacegames.ui import theme
from spacegames.ui.box import REST, Box
from spacegames.ui.buttons import ARROWS, Button
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command
from spacegames.view.board.light import ACT_LIGHTS
from spacegames.view.finales.layers import STILL
from spacegames.wording import shared_voyage
from spacegames.wording import voyage as words


class SummaryScene(EndingScreen):
    """Sums up a finished voyage. After a win, the ships fly home first."""

    def __init__(self, app: App, voyage: Voyage) -> None:
        super().__init__(app, 0 if voyage.save.won else STILL)
        self.voyage, self.entry = voyage, voyage.entry()
        self.new_rank = voyage_records.rank_opened_by(app.store.records, self.entry)
        self.standing = voyage_records.standing_of(app.store.records, self.entry)
        self.buttons.focus = "again"
        self.last_leg = (
            LastChancePanel(app, voyage) if voyage.engines and not self.entry.won else None
        )
        if self.new_rank:
            self.buttons.focus = "set_out"
        if self.entry.won:
            self.sound = pictures.DAWN_SOUND
        elif self.last_leg and self.last_leg.lost:
            self.jobs["last chance"] = self._find_last_chance(self.last_leg)

    def _find_last_chance(self, panel: LastChancePanel) -> Job[None]:
        yield from panel.search()
        if panel.chance and self.buttons.focus == "again":
            self.buttons.reset(PLAY)
            self.app.scenes.count_as_new()

    def again(self) -> None:
        """Begin a new voyage with the same rank and first system, unless the ranks have changed."""
        if self.new_rank:
            self.app.go(to.SetOut(self.new_rank))
        elif voyage_records.is_open(self.app.store.records, self.entry.rank):
            set_out.begin(self.app, VoyagePlan(self.entry.rank), self.entry.systems[0])
        else:
            self.app.go(to.SetOut())

    def choices(self) -> list[Button]:
        app, voyage = self.app, self.voyage
        watch = partial(app.go, to.VoyageReplay(voyage.engines))
        return [
            Button("watch", "Watch", watch if voyage.engines else None),
            Button(
                "copy",
                "Copy result",
                partial(sharing.copy_text, app, shared_voyage.shared(self.entry)),
            ),
            Button("logbook", "Logbook", partial(app.go, to.Logbook())),
            Button("title", "Title", app.scenes.to_title),
        ]

    def keys(self) -> list[Key]:
        return [
            *(Key(arrow, None, "Button") for arrow in ARROWS),
            Key(Command.RESTART, self.again, "New voyage", final=True),
            Key(Command.BACK, self.close, "Title"),
            *super().keys(),
        ]

    def draw(self, canvas: Canvas) -> None:
        entry, act = self.entry, min(self.entry.score.legs, LEGS - 1) // LEGS_AN_ACT
        clouds = pictures.DAWN_CLOUDS if entry.won else ACT_LIGHTS[act].clouds
        canvas.cached_background(clouds, partial(canvas.nebula, clouds))
        _, column, picture = Box(canvas).cols((32, 10), (584, 440), REST)
        if entry.won:
            pictures.draw_dawn(picture, self.age)
        elif self.last_leg:
            self.last_leg.draw(picture.pad((32, 8), (20, 6)), self.buttons)
        column.take((18, 4))
        report.draw_rank_line(column.take((32, 22)), entry)
        heading, sentence = words.verdict(entry)
        column.take((62, 30)).caps(heading, (42, 21))
        column.take((28, 20), gap=(10, 4)).text(sentence, size=(16, 14))
        if self.age < STILL:
            return
        if not canvas.compact:
            self.draw_keys(column.take_foot(50))
        self.buttons.draw_row(column.take_foot((40, 34)).rows(REST, (2, 6))[0], self.choices())
        again, way_on = (
            column.take_foot((64, 40)).pad(0, (10, 5)).cols(REST, column.width * 0.58, gap=(8, 4))
        )
        self.buttons.draw_button(again, Button("again", "New voyage", self.again, final=True))
        self._draw_way_on(way_on)
        self._draw_report(
            column.panel(theme.RISK if entry.won else theme.FATAL).pad((20, 10), (4, 2))
        )

    def _draw_report(self, inside: Box) -> None:
        fates = self.entry.fates
        inside.heading("Legs", f"{fates.count('clean')} clean · {fates.count('hurt')} hurt")
        report.draw_fates(inside.take((32, 26)), self.entry, (13, 10))
        if not inside.compact:
            for name, cell in inside.take(18).each_col(ACTS, inside.width / 24):
                cell.text(name, theme.DIM, "center")
        inside.take_foot((8, 4))
        report.draw_ship(inside, self.entry)
        report.draw_score(inside, self.entry, self.standing)

    def _draw_way_on(self, box: Box) -> None:
        """Draw the button that leads to Set Out. It is gold if this voyage has opened a rank."""
        rank = self.new_rank or self.entry.rank
        if not voyage_records.is_open(self.app.store.records, rank):
            rank = Rank.CAPTAIN
        button = Button("set_out", "Change rank or system", partial(self.app.go, to.SetOut(rank)))
        if not self.new_rank:
            self.buttons.draw_button(box, button)
            return
        assert button.action
        focused = self.buttons.add(button.id, box, button.action)
        box.plate(theme.RISK, theme.WHITE if focused else None, cut=(12, 8), weight=3)
        badge, label = box.pad(4, (4, 3)).cols((36, 24), REST)
        badge.plate(theme.VOID, cut=6).sprite(report.badge_of(rank), (30, 20), theme.RISK)
        label.caps(f"Opens: {RANKS[rank].title}", (12, 10), theme.VOID, "center")
