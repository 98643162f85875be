"""A month of one game's dailies, with its medals and its streak."""

import math
from calendar import monthrange
from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from spacegames.games import GAMES
from spacegames.modes import DAILY
from spacegames.scenes import bars
from spacegames.session import progress
from spacegames.storage.records import Records, Result
from spacegames.ui import theme, widgets
from spacegames.ui.canvas import Canvas
from spacegames.ui.menu import Menu

WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
WEEK = len(WEEKDAYS)
# In a full window and in a compact one.
PADDING, GAP = (20, 8), (6, 3)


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


def draw(canvas: Canvas, box: FRect, sheet: Sheet, buttons: Menu, actions: Actions) -> None:
    small = canvas.compact
    widgets.panel(canvas, box, theme.GOAL)
    column = widgets.Column(canvas, box.inflate(-2 * PADDING[small], -2 * PADDING[small]))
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
    names = widgets.side_by_side(column.take(18 if small else 24), WEEK, GAP[small])
    for name, place in zip(WEEKDAYS, names, strict=True):
        canvas.caps(name, place.move(0, -2).center, 10, theme.DIM, "center")
    days = days_of(sheet.chosen)
    weeks = math.ceil((days[0].weekday() + len(days)) / WEEK)
    pitch = column.rest.height / weeks
    rows = (column.take(pitch).inflate(0, -GAP[small]) for _ in range(weeks))
    cells = [cell for row in rows for cell in widgets.side_by_side(row, WEEK, GAP[small])]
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
    widgets.button(canvas, play, "Play", True)
    name = "Today" if day == sheet.today else f"{day:%A} {day.day}"
    canvas.caps(name, inside.move(0, -10).midleft, 12 if small else 14)
    about = (
        f"{GAMES[sheet.game].words.count(best.score)} · par {best.par}" if best else "Not won yet"
    )
    canvas.text(about, inside.move(0, 11).midleft, 14, theme.DIM)
