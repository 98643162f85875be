"""Records: the campaigns, the best voyages and Classic, beside the calendar of dailies."""

from calendar import Calendar, monthrange
from collections.abc import Sequence
from datetime import date
from functools import partial

from pygame import Surface, Vector2

from spacegames.analysis.generator import DIFFICULTIES
from spacegames.engine.voyage.ranks import Rank
from spacegames.games import GAMES
from spacegames.scenes.boards.views import VIEWS
from spacegames.scenes.modes.campaign import chart
from spacegames.scenes.modes.voyage import report
from spacegames.session import campaign, progress, puzzles, voyage_records
from spacegames.shell import to
from spacegames.shell.app import App
from spacegames.shell.screen import Key, Screen, game_after, game_tabs
from spacegames.storage.modes import DAILY
from spacegames.storage.records import Records, classic_tally
from spacegames.storage.resources import classic_map
from spacegames.ui import art, large_art, painter, theme, widgets
from spacegames.ui.box import REST, Box
from spacegames.ui.buttons import ARROWS, Button
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command
from spacegames.ui.inputs import Input, Scroll
from spacegames.view.board.light import chapter_light

CLOUDS = ((0.1, 0.0, 0.7, "#1e3c82"), (0.55, 1.0, 0.6, "#38206c"), (1.0, 0.0, 0.4, "#4a2038"))
WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
PANEL_GAP, DAY_GAP, PADDING = (12, 5), (6, 3), (18, 10)
STREAK_FILL = theme.mixed(theme.PANEL, theme.RISK, 0.14)


class RecordsScene(Screen):
    """The keys steer the calendar. A day's button has its date for an id."""

    pointer_only = True

    def __init__(self, app: App, game: str | None = None) -> None:
        super().__init__(app)
        self.game = game or progress.game_of_latest_daily(app.store.records)
        self.day = self.today = date.today()

    def keys(self) -> list[Key]:
        return [
            *(Key(key, partial(self.move, x + 7 * y), "Day") for key, (x, y) in ARROWS.items()),
            Key(Command.CONFIRM, self.play, "Play"),
            Key(Command.NEXT, partial(self.turn_to, game_after(self.game)), "Game"),
            Key(Command.LOGBOOK, partial(self.app.go, to.Logbook()), "Logbook"),
            *super().keys(),
        ]

    def handle(self, event: Input) -> None:
        if isinstance(event, Scroll) and event.lines:
            self.turn_month(event.lines)
        super().handle(event)

    def turn_to(self, game: str) -> None:
        self.game = game

    def move(self, days: int) -> None:
        """Move the chosen day, but not past today."""
        ordinal = max(1, min(self.today.toordinal(), self.day.toordinal() + days))
        if ordinal != self.day.toordinal():
            self.app.audio.play("tick")
        self.day = date.fromordinal(ordinal)

    def turn_month(self, by: int) -> None:
        """Go to the last day of the month before, or the first of the next."""
        length = monthrange(self.day.year, self.day.month)[1]
        self.move(-self.day.day if by < 0 else length + 1 - self.day.day)

    def click(self, day: date) -> None:
        if day == self.day:
            self.play()
        self.day = day

    def play(self) -> None:
        self.app.go(to.Daily(self.game, self.day, at_once=True))

    def update(self, seconds: float) -> bool:
        before, self.today = self.today, date.today()
        return self.today != before

    def draw(self, canvas: Canvas) -> None:
        records = self.app.store.records
        head, body, foot = Box(canvas).pad((16, 6)).rows((64, 30), REST, (54, 30))
        left, right = body.cols(REST, (456, 300), gap=PANEL_GAP)
        panels = left.rows(REST, (152, 78), (124, 100), gap=PANEL_GAP)
        canvas.cached_background([self, records], partial(_draw_totals, head, panels, records))
        if not canvas.compact:
            _draw_vignettes(panels[0])
        logbook = Button("logbook", "Logbook", partial(self.app.go, to.Logbook()))
        self.buttons.draw_button(_beside_logbook(panels[1])[1].part(REST, (44, 32)), logbook)
        self._draw_dailies(right.panel(theme.GOAL).pad((20, 8), (20, 8)), records)
        self.draw_keys(foot.pad((8, 3)))
        if not canvas.compact:
            foot.text("Choose any past day to play its board.", theme.DIM, "midright")

    def _draw_dailies(self, box: Box, records: Records) -> None:
        running = progress.days_running(records, self.game, self.today)
        head, streak, month, weekdays, days, key, chosen = box.rows(
            (30, 26), (56, 32), (40, 26), (24, 18), REST, (40, 4), (60, 44)
        )
        head.caps("Dailies", (17, 14))
        tabs = game_tabs(self.turn_to)
        width = sum(widgets.tab_width(head, tab.label) + 6 for tab in tabs) - 6
        self.buttons.draw_tabs(head.part(width, REST, "midright"), tabs, self.game)
        label = streak.caps(str(len(running)), (28, 17), theme.RISK).shift(0, (8, 2.5))
        label.shift(8).caps(f"day{'s' * (len(running) != 1)} in a row", 12)
        label.text(f"Longest {progress.longest_streak(records, self.game)}", theme.DIM, "midright")
        self._draw_month_name(month.rule())
        self._draw_chosen_day(chosen, records)
        if not box.compact:
            chart.draw_medal_key(key)
            key.part(16, 16, "midleft").plate(STREAK_FILL, theme.RISK, cut=2)
            key.shift(24).text("Streak", theme.DIM)
        for name, cell in weekdays.shift(0, -2).each_col(WEEKDAYS, DAY_GAP):
            cell.caps(name, 10, theme.DIM, "center")
        medals = progress.medals(records, self.game, DAILY)
        for week, row in days.each_row(Calendar().monthdayscalendar(self.day.year, self.day.month)):
            for number, cell in row.pad(0, (3, 1.5)).each_col(week, DAY_GAP):
                if number:
                    day = self.day.replace(day=number)
                    self._draw_day(cell, day, medals.get(str(day), 0), str(day) in running)

    def _draw_month_name(self, row: Box) -> None:
        earlier, name, later = row.cols(44, REST, 44)
        name.caps(f"{self.day:%B} {self.day.year}", (14, 12), at="center")
        for button, by, box in (("earlier", -1, earlier), ("later", 1, later)):
            tint = theme.BORDER
            if by < 0 or self.day < self.today.replace(day=1):
                pointed_at = self.buttons.add(button, box, partial(self.turn_month, by))
                tint = theme.YOU if pointed_at else theme.TEXT
            box.sprite("arrow", 18, tint, 180 if by < 0 else 0)

    def _draw_day(self, cell: Box, day: date, medal: int, in_streak: bool) -> None:
        ink, size = theme.TEXT, min(cell.size) * 0.52
        if in_streak:
            cell.plate(STREAK_FILL, theme.RISK, cut=cell.width / 8)
        elif medal:
            cell.plate(theme.RAISED, cut=7)
        elif day == self.today:
            cell.plate(theme.YOU, cut=7)
            ink = theme.VOID
        else:
            cell.plate(theme.VOID if day < self.today else theme.PANEL, theme.LINE, cut=7)
            ink = theme.DIM
        cell.rows((26, 20))[0].shift(5).caps(str(day.day), 10, ink)
        mark = cell.part(size * 1.4, size * 1.4, "bottomright")
        if medal:
            mark.sprite(f"medal_{medal}", size)
        elif day <= self.today:
            corners = [mark.center + Vector2(size * 0.26, 0).rotate(120 * n) for n in range(3)]
            cell.canvas.polygon(corners, theme.VOID if day == self.today else theme.BORDER)
        if day <= self.today and self.buttons.add(str(day), cell, partial(self.click, day)):
            cell.plate(None, theme.TEXT, cut=7)
        if day == self.day:
            cell.inflate(5, 5).plate(None, theme.WHITE, weight=2)

    def _draw_chosen_day(self, row: Box, records: Records) -> None:
        day, best = self.day, progress.best_daily(records, self.game, self.day)
        words, play = row.plate(theme.RAISED).pad((14, 7), (9, 6)).cols(REST, (140, 70))
        self.buttons.add("play", play, self.play)
        widgets.button(play, "Play", True)
        words.shift(0, -10).caps("Today" if day == self.today else f"{day:%A} {day.day}", (14, 12))
        count = GAMES[self.game].words.count
        about = f"{count(best.score)} · par {best.par}" if best else "Not won yet"
        words.shift(0, 11).text(about, theme.DIM)


def _draw_totals(head: Box, panels: Sequence[Box], records: Records) -> None:
    """Draw all that the keys do not change."""
    head.canvas.nebula(CLOUDS)
    entries = [entry for game in GAMES for entry in campaign.entries(records, game)]
    won, stars = campaign.won(entries), sum(entry.medal == 3 for entry in entries)
    head.shift((8, 3), 2).caps("Records", (21, 17))
    tally = f"{won} of {len(entries)} missions won · {stars} at par with no hint"
    head.shift(0, 2).text(tally, theme.DIM, "midright")
    cards, voyage, classic = panels
    for game, card in cards.each_col(GAMES, PANEL_GAP):
        _draw_campaign(card, records, game)
    _draw_voyages(_beside_logbook(voyage.panel(theme.WORMHOLE))[0], records)
    _draw_classic(classic.panel().pad(PADDING, 2), records)


def _beside_logbook(panel: Box) -> list[Box]:
    """Return the two parts of the voyage's panel: the scores, and the logbook's button."""
    return panel.pad(PADDING, (6, 1)).cols(REST, (150, 96), gap=PADDING)


def _draw_vignettes(cards: Box) -> None:
    canvas, size = cards.canvas, (cards.canvas.px(176), cards.canvas.px(96))
    if pictures := painter.when_ready(canvas, _vignettes, size):
        for picture, card in cards.each_col(pictures, PANEL_GAP):
            canvas.blit(picture, card.shift(-1, 1).topright, "topright")


def _vignettes(size: art.Size) -> list[Surface]:
    return [large_art.vignette(f"poster_{game}", size) for game in GAMES]


def _draw_campaign(card: Box, records: Records, game: str) -> None:
    entries, accent = campaign.entries(records, game), VIEWS[game].accent
    title, won = GAMES[game].kind.title, campaign.won(entries)
    solved = puzzles.solved(records, game)
    counts = [f"{solved[one]} {one}" for one in DIFFICULTIES]
    head, _, chapters, foot = card.panel(accent).pad(PADDING).rows((96, 34), 4, REST, (36, 42))
    for chapter, row in chapters.each_row(campaign.by_chapter(entries)):
        _draw_chapter(row, chapter)
    if card.compact:
        head.shift(0, 3).caps(title, 12).caps(f"{won} of {len(entries)}", 12, accent, "midright")
        foot.heading("Puzzles solved")
        foot.shift(0, -4).text(", ".join(counts), theme.DIM)
        return
    head.shift(0, -16).caps(title, 17)
    label = head.shift(0, 22).caps(str(won), 28, accent).shift(8, 8)
    label.caps(f"of {len(entries)} won", 12, theme.DIM)
    foot.rule().text("Puzzles solved")
    foot.text(" · ".join(counts), theme.DIM, "midright")


def _draw_chapter(row: Box, chapter: list[campaign.Entry]) -> None:
    tint = chapter_light(chapter[0].chapter).tint
    _, name, medals = row.cols((10, 8), (154, 146), REST)
    row.part(3, 14, "midleft").fill(tint)
    is_open = any(entry.is_open for entry in chapter)
    name.text(chapter[0].map.chapter, theme.TEXT if is_open else theme.DIM)
    pitch = min(25, medals.height, medals.width / max(8, len(chapter)))
    for entry, cell in medals.cols(pitch * len(chapter))[0].each_col(chapter):
        if entry.medal:
            cell.sprite(f"medal_{entry.medal}", pitch)
        elif entry.is_open:
            cell.canvas.circle(cell.center, pitch * 0.38, tint, 2)
        else:
            cell.sprite("lock", pitch * 0.7, theme.BORDER)


def _draw_voyages(box: Box, records: Records) -> None:
    """Draw the best score of each rank. The logbook has the rest."""
    box.heading("Best voyage at each rank")
    won, opened = voyage_records.won_ranks(records), voyage_records.open_ranks(records)
    for rank, cell in box.each_col(Rank, 4):
        badge, figure = cell.rows(REST, (30, 18))
        tint, star = theme.RISK if rank in won else report.LOCKED, box.pick((16, 10))
        report.draw_badge(badge, rank, tint, badge.height - star, star)
        if (best := voyage_records.best(records, rank)) is not None:
            figure.caps(f"{best:,}", (14, 10), at="center")
        elif rank not in opened:
            figure.sprite("lock", (16, 12), theme.BORDER)


def _draw_classic(box: Box, records: Records) -> None:
    box.heading("Classic", "Wins without help")
    boards = [(game, board) for game in GAMES.values() for board in game.kind.classics]
    for (game, board), cell in box.each_col(boards, 8):
        map_id = classic_map(game.name, board.ties).id
        unaided = classic_tally(records, game.name, map_id, False)
        assisted = classic_tally(records, game.name, map_id, True)
        icon, words = cell.cols((36, 0), REST, gap=(8, 0))
        if not box.compact:
            icon.shift(0, -8).sprite(board.sprite, 36)
        words.take((20, 16)).caps(board.title, (12, 10))
        tally = f"Won {unaided.won} of {unaided.played}" if unaided.played else "None yet"
        # Every win of a Classic trench takes the same number of turns, so none is the best.
        if unaided.best is not None and game.words.unit == "turn":
            tally += f" · best {unaided.best if box.compact else game.words.count(unaided.best)}"
        words.take(20).text(tally, theme.DIM)
        bar = words.take((14, 10)).part(REST, (5, 4)).fill(theme.LINE)
        if unaided.won:
            bar.cols(bar.width * unaided.won / unaided.played)[0].fill(theme.YOU)
        helped = f"With help {assisted.won} of {assisted.played}"
        words.take(20).text((f"Streak {unaided.streak} · {helped.lower()}", helped), theme.DIM)
