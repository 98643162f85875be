"""The logbook: a line for every voyage, the grid of wins, and the chosen voyage in full."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from spacegames.engine.equipment.kit import System
from spacegames.engine.voyage.ranks import Rank
from spacegames.scenes.modes.voyage import report
from spacegames.session import progress, voyage_records
from spacegames.session.opening import Document, opening_file
from spacegames.session.voyage import Voyage
from spacegames.shell import sharing, to
from spacegames.shell.app import App
from spacegames.shell.loading import load
from spacegames.shell.screen import Key, Screen
from spacegames.storage.logbook import Entry
from spacegames.ui import theme, widgets
from spacegames.ui.box import REST, Box
from spacegames.ui.buttons import Button
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command
from spacegames.ui.inputs import Input, Scroll
from spacegames.view.finales import station
from spacegames.view.finales.layers import STILL
from spacegames.wording import shared_voyage
from spacegames.wording import voyage as words

CLOUDS = ((0.1, 0.0, 0.6, "#1e3c82"), (0.55, 1.0, 0.5, "#38206c"), (0.95, 0.0, 0.4, "#5a1e50"))
GAP, PADDING, ROW = (12, 5), (22, 8), (40, 26)
# The widths of a line's date, rank, legs, systems and score.
COLUMNS = (74, 52), (86, 58), REST, (76, 44), (62, 60)


class LogbookScene(Screen):
    """Up and Down choose a voyage, and Left and Right one of its buttons."""

    def __init__(self, app: App) -> None:
        super().__init__(app, "watch")
        store = app.store
        store.refresh()
        # A voyage that ended before there was a logbook is entered as it is resumed.
        if store.voyage and store.voyage.id not in store.logbook.entries:
            Voyage.resumed(store)
        self.entries = voyage_records.entries(store)
        won = [entry for entry in self.entries if entry.won]
        self.wins = Counter((one.systems[0], one.rank) for one in won if one.counts and one.systems)
        self.open = voyage_records.open_ranks(store.records)
        best, count = voyage_records.best_of_all(store.records), len(self.entries)
        self.tally = f"{count:,} voyage{'s' * (count != 1)} · {len(won):,} won"
        self.tally += f" · best score {best:,}" * bool(best)
        # The chosen line, the first line in view, and how many lines are in view.
        self.chosen, self.top, self.lines = 0, 0, 1

    def choose(self, number: int) -> None:
        self.chosen = max(0, min(len(self.entries) - 1, number))
        self.app.audio.play("tick")

    def step_button(self, by: int) -> None:
        self.buttons.step_among([button.id for button in self.foot_buttons() if button.action], by)

    def keys(self) -> list[Key]:
        if not self.entries:
            return super().keys()
        return [
            Key(Command.UP, partial(self.choose, self.chosen - 1), "Voyage"),
            Key(Command.DOWN, partial(self.choose, self.chosen + 1), "Voyage"),
            Key(Command.LEFT, partial(self.step_button, -1), "Button"),
            Key(Command.RIGHT, partial(self.step_button, 1), "Button"),
            Key(Command.NEXT, partial(self.choose, (self.top + 2 * self.lines - 1)), "Older"),
            Key(Command.CONFIRM, None, "Press"),
            *super().keys(),
        ]

    def handle(self, event: Input) -> None:
        if isinstance(event, Scroll):
            self.choose(self.chosen + event.lines)
            return
        focus = self.buttons.focus
        super().handle(event)
        # The pointer may rest on a line, and Enter must still press a button.
        if (self.buttons.focus or "").startswith("line_"):
            self.buttons.focus = focus

    def foot_buttons(self) -> list[Button]:
        app, entry = self.app, self.entries[self.chosen]
        whole = app.store.logbook.whole(entry)

        def with_whole(use: Callable[[Document], None]) -> None:
            assert whole
            load(app, partial(opening_file, whole), use)

        def watch(document: Document) -> None:
            app.go(to.Contents(document))

        def export(document: Document) -> None:
            sharing.export(app, document.content)

        def fly() -> None:
            app.go_from_title(to.SetOut(entry.rank, entry.seed, next(iter(entry.systems), None)))

        # Under other rules a seed gives other boards.
        can_fly = entry.seed is not None and not entry.of_earlier_rules
        return [
            Button("watch", "Watch", partial(with_whole, watch) if whole else None),
            Button("fly", "Fly again", fly if can_fly else None),
            Button(
                "copy", "Copy result", partial(sharing.copy_text, app, shared_voyage.shared(entry))
            ),
            Button("export", "Export", partial(with_whole, export) if whole else None),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.cached_background("logbook", partial(canvas.nebula, CLOUDS))
        head, body, foot = Box(canvas).pad((16, 6)).rows((64, 30), REST, (54, 30))
        head.shift((8, 3), 2).caps("Logbook", (21, 17))
        head.shift(0, 2).text(self.tally, theme.DIM, "midright")
        left, right = body.cols(REST, (632, 408), gap=GAP)
        lines, wins = left.rows(REST, (194, 126), gap=GAP)
        right.panel(theme.RISK)
        lines.panel(theme.YOU)
        if self.entries:
            self._draw_entry(right.pad(PADDING, (16, 5)), self.entries[self.chosen])
            self._draw_lines(lines.pad((10, 4), 4))
        else:
            lines.text("Each voyage gets a line here when it ends.", theme.DIM, "center")
        self._draw_wins(wins.panel(theme.GOAL).pad(PADDING, (10, 5)))
        self.draw_keys(foot.pad((8, 3)))

    def _draw_lines(self, box: Box) -> None:
        box, bar = box.cols(REST, 3, gap=(6, 2))
        cells = box.take((34, 20)).pad((12, 5)).cols(*COLUMNS)
        names = ("Date", "Rank", "Legs", "Ship", "Score")
        for name, cell in zip(names, cells, strict=True):
            cell.caps(name, 10, theme.DIM, "midright" if name == "Score" else "midleft")
        key = box.take_foot((36, 22)).pad((12, 5))
        self.lines = int(box.height / box.pick(ROW))
        self.top = max(min(self.top, self.chosen), self.chosen - self.lines + 1)
        shown = range(self.top, min(len(self.entries), self.top + self.lines))
        for number, row in zip(shown, box.grid(1, self.lines), strict=False):
            self._draw_line(row.pad(0, 1), number)
        bar = bar.move_to(top=box.top, height=box.height).fill(theme.LINE)
        share = bar.height / len(self.entries)
        bar.move_to(top=bar.top + share * self.top, height=share * len(shown)).fill(theme.DIM)
        key.text(f"{self.chosen + 1} of {len(self.entries)}", theme.DIM, "midright")
        for fate in ("clean", "hurt", "lost", "not flown"):
            icon, key = key.cols((24, 17), REST)
            report.draw_fate(icon.shift(-3), fate, box.pick((8, 6)))
            key = key.text(fate.capitalize(), theme.DIM).shift((14, 8))

    def _draw_line(self, row: Box, number: int) -> None:
        entry = self.entries[number]
        self.buttons.add(f"line_{number}", row, partial(self.choose, number))
        inside = widgets.list_row(row, number == self.chosen).pad((12, 5))
        when, rank, legs, systems, score = inside.cols(*COLUMNS)
        day = progress.day_of(entry.ended)
        when.text(f"{day.day} {day:%b}" if day else "", size=(16, 14))
        report.draw_rank(rank, entry.rank, (24, 16))
        report.draw_fates(legs.cols(REST, (10, 4))[0], entry, (9, 6))
        for system, cell in zip(
            entry.systems, systems.grid(max(2, len(entry.systems)), 1), strict=False
        ):
            cell.sprite(f"system_{system.value}", min(cell.width, row.height * 0.7), theme.YOU)
        colour = theme.GOAL if entry.won and entry.counts else theme.DIM
        score.caps(f"{entry.score.total:,}", (14, 10), colour, "midright")

    def _draw_wins(self, box: Box) -> None:
        """Draw how often each rank has been won with each first system."""
        chosen = [(entry.systems[:1], entry.rank) for entry in self.entries[self.chosen :][:1]]
        title, badges = box.take((42, 28)).cols((104, 80), REST)
        title.caps("Wins", (14, 12))
        for rank, cell in badges.each_col(Rank, (5, 2)):
            tint = theme.RISK if rank in self.open else report.LOCKED
            report.draw_badge(cell, rank, tint, (24, 17), (14, 9))
        for system, row in box.each_row(System, (5, 2)):
            icon, name, cells = row.cols((32, 22), (72, 58), REST)
            icon.shift(-3).sprite(f"system_{system.value}", (24, 17), theme.YOU)
            name.text(system.value.title())
            for rank, cell in cells.each_col(Rank, (5, 2)):
                if wins := self.wins[system, rank]:
                    tick, figure = cell.tinted(theme.GOAL).pad(3).cols(REST, REST)
                    tick.sprite("tick", (16, 12), theme.GOAL)
                    figure.caps(str(min(99, wins)), (12, 10), at="center")
                elif rank in self.open:
                    cell.plate(theme.VOID, theme.BORDER, cut=6)
                else:
                    cell.plate(theme.VOID, cut=6).sprite("lock", (14, 12), theme.BORDER)
                if ((system,), rank) in chosen:
                    cell.plate(None, theme.TEXT, weight=2)

    def _draw_entry(self, box: Box, entry: Entry) -> None:
        self.buttons.draw_row(box.take_foot((42, 30), gap=(20, 4)), self.foot_buttons())
        top = box.take((188, 122))
        if entry.won and not box.compact:
            top, picture = top.cols(REST, 200)
            with box.canvas.clipped(box.union(picture).inflate(40, 28)):
                station.draw(box.canvas, picture.shift(12), STILL)
        heading, sentence = words.verdict(entry)
        report.draw_rank_line(top.take((34, 22)), entry)
        top.take((44, 26)).title(heading, (28, 17))
        report.draw_fates(
            top.take_foot((40, 26)).part((380, 300), REST, "midleft"), entry, (13, 10)
        )
        top.paragraph(box.canvas.cut_to_lines(sentence, top.width, 2, top.pick((16, 14))), (16, 14))
        report.draw_ship(box, entry)
        report.draw_score(box, entry, voyage_records.standing_of(self.app.store.records, entry))
