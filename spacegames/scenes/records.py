"""Records: the campaigns, the best voyage and Classic, beside the calendar of dailies."""

import math
from calendar import monthrange
from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from spacegames.analysis.generator import DIFFICULTIES
from spacegames.engine.maps import KINDS
from spacegames.engine.voyage import Rank, Score
from spacegames.games import GAMES
from spacegames.modes import DAILY
from spacegames.resources import classic_map
from spacegames.scenes import bars, routes
from spacegames.scenes.app import App
from spacegames.scenes.play.light import chapter_light
from spacegames.scenes.play.view import view_class
from spacegames.scenes.screen import KeyHint, Screen
from spacegames.scenes.voyage import status
from spacegames.session import campaign, progress, puzzles, voyage_records
from spacegames.session.campaign import Entry
from spacegames.storage.records import Records, Result, classic_tally
from spacegames.ui import art, theme, widgets
from spacegames.ui.box import Box
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command
from spacegames.ui.inputs import Click, Input, Point, Press, Scroll
from spacegames.ui.menu import ARROWS, Menu

WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
WEEK = len(WEEKDAYS)
# In a full window and in a compact one.
CALENDAR_PADDING, CALENDAR_GAP = (20, 8), (6, 3)


class Sheet(NamedTuple):
    """What the calendar shows. Days are spelt as a daily's id is."""

    game: str
    today: date
    chosen: date
    medals: dict[str, int]
    running: list[str]
    longest: int
    # The best result of the chosen day.
    best: Result | None

    @classmethod
    def of(cls, records: Records, game: str, today: date, chosen: date) -> "Sheet":
        return cls(
            game,
            today,
            chosen,
            progress.medals(records, game, DAILY),
            progress.days_running(records, game, today),
            progress.longest_streak(records, game),
            progress.best_daily(records, game, chosen),
        )


class Actions(NamedTuple):
    choose_game: Callable[[str], None]
    turn_month: Callable[[int], None]
    click_day: Callable[[date], None]
    play: Callable[[], None]


def days_of(month: date) -> list[date]:
    return [month.replace(day=day + 1) for day in range(monthrange(month.year, month.month)[1])]


def draw_calendar(
    canvas: Canvas, box: FRect, sheet: Sheet, buttons: Menu, actions: Actions
) -> None:
    small = canvas.compact
    Box(canvas, box).panel(theme.GOAL)
    column = Box(canvas, box.inflate(-2 * CALENDAR_PADDING[small], -2 * CALENDAR_PADDING[small]))
    head = column.take(26 if small else 30)
    canvas.caps("Dailies", head.midleft, 14 if small else 17)
    tabs = widgets.take_right(head, bars.tabs_width(canvas))
    bars.draw_game_tabs(canvas, tabs, buttons, sheet.game, actions.choose_game)
    _draw_streak(canvas, column.take(32 if small else 56), sheet)
    _draw_month(canvas, column.take(26 if small else 40), sheet, buttons, actions)
    _draw_chosen(canvas, column.take_foot(44 if small else 60), sheet, buttons, actions)
    key = column.take_foot(4 if small else 40)
    if not small:
        left = bars.draw_medal_key(canvas, key)
        _draw_streak_box(canvas, FRect(left.left, left.centery - 8, 16, 16))
        canvas.text("Streak", left.move(24, 0).midleft, 14, theme.DIM)
    names = widgets.side_by_side(column.take(18 if small else 24), WEEK, CALENDAR_GAP[small])
    for name, place in zip(WEEKDAYS, names, strict=True):
        canvas.caps(name, place.move(0, -2).center, 10, theme.DIM, "center")
    days = days_of(sheet.chosen)
    weeks = math.ceil((days[0].weekday() + len(days)) / WEEK)
    pitch = column.height / weeks
    rows = (column.take(pitch).inflate(0, -CALENDAR_GAP[small]) for _ in range(weeks))
    cells = [cell for row in rows for cell in widgets.side_by_side(row, WEEK, CALENDAR_GAP[small])]
    for day, cell in zip(days, cells[days[0].weekday() :], strict=False):
        _draw_day(canvas, cell, day, sheet)
        if day <= sheet.today and buttons.add(str(day), cell, partial(actions.click_day, day)):
            canvas.plate(cell, None, theme.TEXT, cut=7)
        if day == sheet.chosen:
            canvas.plate(cell.inflate(5, 5), None, theme.WHITE, cut=8, weight=2)


def _draw_streak(canvas: Canvas, row: FRect, sheet: Sheet) -> None:
    days, figure = len(sheet.running), 17 if canvas.compact else 28
    base = row.centery + figure / 2
    right = canvas.caps(str(days), row.midleft, figure, theme.RISK).right
    canvas.caps(f"day{'s' * (days != 1)} running", (right + 8, base - 6), 12)
    canvas.text(f"Longest {sheet.longest}", (row.right, base - 6), 14, theme.DIM, "midright")
    canvas.fill(FRect(row.bottomleft, (row.width, 1)), theme.LINE)


def _draw_month(canvas: Canvas, row: FRect, sheet: Sheet, buttons: Menu, actions: Actions) -> None:
    month = f"{sheet.chosen:%B} {sheet.chosen.year}"
    canvas.caps(month, row.center, 12 if canvas.compact else 14, anchor="center")
    arrow = FRect(0, row.top, 44, row.height)
    for name, by, place in (
        ("earlier", -1, arrow.move_to(left=row.left)),
        ("later", 1, arrow.move_to(right=row.right)),
    ):
        tint = theme.BORDER
        if by < 0 or days_of(sheet.chosen)[-1] < sheet.today:
            pointed_at = buttons.add(name, place, partial(actions.turn_month, by))
            tint = theme.YOU if pointed_at else theme.TEXT
        canvas.sprite("arrow", place.center, 18, 180 * (by < 0), tint=tint)


def _draw_streak_box(canvas: Canvas, box: FRect) -> None:
    canvas.plate(box, theme.mixed(theme.PANEL, theme.RISK, 0.14), theme.RISK, cut=box.width / 8)


def _draw_day(canvas: Canvas, cell: FRect, day: date, sheet: Sheet) -> None:
    medal, ink, size = sheet.medals.get(str(day)), theme.TEXT, min(cell.size) * 0.52
    mark = Vector2(cell.bottomright) - Vector2(size * 0.7)
    if str(day) in sheet.running:
        _draw_streak_box(canvas, cell)
    elif medal:
        canvas.plate(cell, theme.RAISED, cut=7)
    elif day == sheet.today:
        canvas.plate(cell, theme.YOU, cut=7)
        ink = theme.VOID
    else:
        canvas.plate(cell, theme.VOID if day < sheet.today else theme.PANEL, theme.LINE, cut=7)
        ink = theme.DIM
    canvas.caps(str(day.day), cell.move(5, 10 if canvas.compact else 13).topleft, 10, ink)
    if medal:
        canvas.sprite(f"medal_{medal}", mark, size)
    elif day <= sheet.today:
        corners = [mark + Vector2(size * 0.26, 0).rotate(120 * n) for n in range(3)]
        canvas.polygon(corners, theme.VOID if day == sheet.today else theme.BORDER)


def _draw_chosen(canvas: Canvas, row: FRect, sheet: Sheet, buttons: Menu, actions: Actions) -> None:
    small, best, day = canvas.compact, sheet.best, sheet.chosen
    canvas.plate(row, theme.RAISED)
    inside = row.inflate((-14, -12) if small else (-28, -18))
    play = widgets.take_right(inside, 70 if small else 140)
    buttons.add("play", play, actions.play)
    widgets.button(Box(canvas, play), "Play", True)
    name = "Today" if day == sheet.today else f"{day:%A} {day.day}"
    canvas.caps(name, inside.move(0, -10).midleft, 12 if small else 14)
    about = (
        f"{GAMES[sheet.game].words.count(best.score)} · par {best.par}" if best else "Not won yet"
    )
    canvas.text(about, inside.move(0, 11).midleft, 14, theme.DIM)


# In a full window and in a compact one.
CAMPAIGNS_PADDING, CAMPAIGNS_HEAD = (18, 10), (96, 34)
POSTER_WIDTH, NAME_WIDTH, MEDAL_PITCH = 176, 164, 25


def draw_campaigns(canvas: Canvas, card: FRect, records: Records, game: str) -> None:
    small, entries = canvas.compact, campaign.entries(records, game)
    Box(canvas, card).panel(view_class(game).accent)
    column = Box(canvas, card.inflate(-2 * CAMPAIGNS_PADDING[small], 0))
    head, foot = column.take(CAMPAIGNS_HEAD[small]), column.take_foot(42 if small else 36)
    if small:
        canvas.caps(KINDS[game].title, head.move(0, 3).midleft, 12)
        tally = f"{campaign.won(entries)} of {len(entries)}"
        canvas.caps(tally, head.move(0, 3).midright, 12, view_class(game).accent, "midright")
    else:
        _draw_head(canvas, card, head, entries)
    chapters = campaign.by_chapter(entries)
    pitch = (column.height - 4) / len(chapters)
    column.take(4)
    for chapter in chapters:
        _draw_chapter(canvas, column.take(pitch), chapter)
    solved = puzzles.solved(records, game)
    counts = (", " if small else " · ").join(f"{solved[one]} {one}" for one in DIFFICULTIES)
    if small:
        Box(canvas, foot).heading("Puzzles solved")
        canvas.text(counts, (foot.left, foot.bottom - 13), 14, theme.DIM)
    else:
        canvas.fill(FRect(foot.topleft, (foot.width, 1)), theme.LINE)
        canvas.text("Puzzles solved", foot.midleft)
        canvas.text(counts, foot.midright, 14, theme.DIM, "midright")


def _draw_head(canvas: Canvas, card: FRect, head: FRect, entries: list[Entry]) -> None:
    game = entries[0].map.game
    place = FRect(card.right - POSTER_WIDTH - 1, card.top + 1, POSTER_WIDTH, head.height)
    canvas.blit(art.vignette(f"poster_{game}", canvas.pixels(place).size), place.topleft, "topleft")
    canvas.caps(KINDS[game].title, head.move(0, -16).midleft, 17)
    line = head.centery + 22
    right = canvas.caps(
        str(campaign.won(entries)), (head.left, line), 28, view_class(game).accent
    ).right
    canvas.caps(f"of {len(entries)} won", (right + 8, line + 8), 12, theme.DIM)


def _draw_chapter(canvas: Canvas, row: FRect, chapter: list[Entry]) -> None:
    """A compact window has room for the medals, and not for the name."""
    tint, left = chapter_light(chapter[0].chapter).tint, row.left + 10
    canvas.fill(FRect(row.left, row.centery - 7, 3, 14), tint)
    if not canvas.compact:
        ink = theme.TEXT if any(entry.is_open for entry in chapter) else theme.DIM
        canvas.text(chapter[0].map.chapter, (left, row.centery), 14, ink, room=NAME_WIDTH - 10)
        left = row.left + NAME_WIDTH
    pitch = min(MEDAL_PITCH, row.height, (row.right - left) / max(8, len(chapter)))
    for number, entry in enumerate(chapter):
        at = Vector2(left + pitch * (number + 0.5), row.centery)
        if entry.medal:
            canvas.sprite(f"medal_{entry.medal}", at, pitch)
        elif entry.is_open:
            canvas.circle(at, pitch * 0.38, tint, 2)
        else:
            canvas.sprite("lock", at, pitch * 0.7, tint=theme.BORDER)


BOARDS = [(game, board) for game in GAMES.values() for board in game.kind.classics]
# In a full window and in a compact one.
STRIPS_PADDING, SCORE_WIDTH = ((18, 14), (10, 5)), (200, 170)


def draw_voyage(canvas: Canvas, box: FRect, records: Records) -> None:
    small = canvas.compact
    Box(canvas, box).panel(theme.WORMHOLE)
    inside = box.inflate(-2 * STRIPS_PADDING[small][0], -2 * STRIPS_PADDING[small][1])
    right = Box(canvas, widgets.take_right(inside, inside.width - SCORE_WIDTH[small], 0))
    flown = [result for rank in Rank for result in voyage_records.flown(records, rank)]
    best = max(flown, key=lambda result: result.score, default=None)
    score = Score(*best.parts) if best else Score()
    _draw_best(Box(canvas, inside), best)
    tallies = right.take_foot(22 if small else 26)
    if not small:
        _draw_parts(canvas, right.take_foot(34), score)
    status.draw_stops(canvas, right, score.legs, 9 if small else 13, bool(best and not best.won))
    for rank, place in zip(Rank, widgets.side_by_side(tallies, len(Rank), 0), strict=True):
        canvas.text(_tally(records, rank, small), place.center, 14, theme.DIM, "center")


def _draw_best(column: Box, best: Result | None) -> None:
    canvas, pitch = column.canvas, column.height / 7
    canvas.caps("Best voyage", column.take(2 * pitch).midleft, 12 if canvas.compact else 14)
    figure = f"{best.score:,}" if best else "0"
    canvas.caps(
        figure, column.take(3 * pitch).midleft, 17 if canvas.compact else 28, theme.WORMHOLE
    )
    about = best.mode.title() if best else "None flown yet"
    if best and (day := progress.day_of(best.begun)):
        about += f" · {day.day} {day:%b}"
    canvas.text(about, column.midleft)


def _draw_parts(canvas: Canvas, row: FRect, score: Score) -> None:
    counts = score.legs, score.crates, score.hull, score.turns
    places = widgets.side_by_side(row.inflate(-24, 0), len(counts), 0)
    for (label, points), count, place in zip(score.points.items(), counts, places, strict=True):
        right = canvas.caps(f"{points:+}" if points else "0", place.midleft, 14).right
        words = label.lower().removesuffix("s" * (count == 1))
        words = words if count == abs(points) else f"{count} {words}"
        canvas.text(words, (right + 7, place.centery), 14, theme.DIM)


def _tally(records: Records, rank: Rank, briefly: bool) -> str:
    flown, name = voyage_records.flown(records, rank), rank.value.title()
    if not flown:
        return f"{name}: {'not flown' if voyage_records.is_open(records, rank) else 'locked'}"
    best = f"best {voyage_records.best(records, rank):,}"
    wins = f"{sum(result.won for result in flown)} won of {len(flown)}"
    return f"{name}: {best}" if briefly else f"{name}: {wins} · {best}"


def draw_classic(canvas: Canvas, box: FRect, records: Records) -> None:
    small = canvas.compact
    Box(canvas, box).panel()
    column = Box(canvas, box.inflate(-2 * STRIPS_PADDING[small][0], -4))
    column.heading("Classic", "Unaided games")
    for (game, board), place in zip(
        BOARDS, widgets.side_by_side(column, len(BOARDS), 8), strict=True
    ):
        map_id = classic_map(game.name, board.ties).id
        unaided, assisted = (
            classic_tally(records, game.name, map_id, one) for one in (False, True)
        )
        if not small:
            canvas.sprite(board.sprite, (place.left + 18, place.centery - 8), 36)
            place = widgets.take_right(place, place.width - 44)
        lines = Box(canvas, place)
        canvas.caps(board.title, lines.take(16 if small else 20).midleft, 10 if small else 12)
        tally = f"{unaided.won} of {unaided.played}" if unaided.played else "None yet"
        if unaided.best is not None:
            tally += f" · best {unaided.best if small else game.words.count(unaided.best)}"
        canvas.text(tally, lines.take(20).midleft, 14, theme.DIM)
        bar = lines.take(10 if small else 14).inflate(0, -6 if small else -9)
        canvas.fill(bar, theme.LINE)
        if unaided.won:
            canvas.fill(bar.move_to(width=bar.width * unaided.won / unaided.played), theme.YOU)
        more = f"Assisted {assisted.won} of {assisted.played}"
        more = more if small else f"Streak {unaided.streak} · {more.lower()}"
        canvas.text(more, lines.take(20).midleft, 14, theme.DIM)


CLOUDS = ((0.1, 0.0, 0.7, "#1e3c82"), (0.55, 1.0, 0.6, "#38206c"), (1.0, 0.0, 0.4, "#4a2038"))
# In a full window and in a compact one.
MARGIN, GAP, HEAD, FOOT = (16, 6), (12, 5), (64, 30), (54, 30)
CALENDAR, VOYAGE, CLASSIC = (456, 300), (152, 78), (124, 100)


class RecordsScene(Screen):
    """The keys steer the calendar. A day's button has its date for an id."""

    pointer_only = True

    def __init__(self, app: App, game: str | None = None) -> None:
        super().__init__(app)
        self.game = game or progress.game_of_latest_daily(app.store.records)
        self.day = self.today = date.today()

    def turn_to(self, game: str) -> None:
        self.game = game

    def move(self, days: int) -> None:
        """No further than today."""
        ordinal = max(1, min(self.today.toordinal(), self.day.toordinal() + days))
        if ordinal != self.day.toordinal():
            self.app.audio.play("tick")
        self.day = date.fromordinal(ordinal)

    def turn_month(self, by: int) -> None:
        """To the last day of the month before, or the first of the next."""
        self.move(-self.day.day if by < 0 else len(days_of(self.day)) + 1 - self.day.day)

    def click(self, day: date) -> None:
        if day == self.day:
            self.play()
        self.day = day

    def play(self) -> None:
        routes.DAILY.open(self.app, self.game, self.day, at_once=True)

    def handle(self, event: Input) -> None:
        match event:
            case Press(command) if command in ARROWS:
                across, down = ARROWS[command]
                self.move(across + WEEK * down)
            case Scroll(lines) if lines:
                self.turn_month(lines)
            case Press(Command.NEXT):
                self.turn_to(bars.game_after(self.game))
            case Press(Command.CONFIRM):
                self.play()
            case Press(Command.BACK):
                self.close()
            case Point() | Click():
                self.menu.handle(event)

    def update(self, seconds: float) -> bool:
        before, self.today = self.today, date.today()
        return self.today != before

    def draw(self, canvas: Canvas) -> None:
        small, records = canvas.compact, self.app.store.records
        column = Box(canvas, canvas.stage.inflate(-2 * MARGIN[small], 0))
        head, foot = column.take(HEAD[small]), column.take_foot(FOOT[small])
        side = widgets.take_right(column, CALENDAR[small], GAP[small])
        canvas.cached_background([self, records], partial(self._draw_still, column, head))
        self.menu.reset(self.menu.focus)
        sheet = Sheet.of(records, self.game, self.today, self.day)
        actions = Actions(self.turn_to, self.turn_month, self.click, self.play)
        draw_calendar(canvas, side, sheet, self.menu, actions)
        keys = self.app.controls.hint
        hints = [
            KeyHint(keys(*ARROWS), "Day"),
            KeyHint(keys(Command.CONFIRM), "Play"),
            KeyHint(keys(Command.NEXT), "Game"),
            KeyHint(keys(Command.BACK), "Back", self.close, "back"),
        ]
        bars.draw_keys(canvas, foot.inflate(-MARGIN[small], 0), self.menu, hints)
        canvas.text(
            "Choose any past day to play its board.", foot.midright, 14, theme.DIM, "midright"
        )

    def _draw_still(self, column: Box, head: FRect) -> None:
        canvas, small, records = column.canvas, column.canvas.compact, self.app.store.records
        canvas.nebula(CLOUDS)
        canvas.caps("Records", head.move(MARGIN[small] / 2, 2).midleft, 17 if small else 21)
        entries = [entry for game in KINDS for entry in campaign.entries(records, game)]
        stars = sum(entry.medal == 3 for entry in entries)
        tally = (
            f"{campaign.won(entries)} of {len(entries)} missions won · {stars} at par with no hint"
        )
        canvas.text(tally, head.move(0, 2).midright, 14, theme.DIM, "midright")
        draw_classic(canvas, column.take_foot(CLASSIC[small]), records)
        column.take_foot(GAP[small])
        draw_voyage(canvas, column.take_foot(VOYAGE[small]), records)
        column.take_foot(GAP[small])
        cards = widgets.side_by_side(column, len(KINDS), GAP[small])
        for game, card in zip(KINDS, cards, strict=True):
            draw_campaigns(canvas, card, records, game)
