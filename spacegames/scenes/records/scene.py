"""Records: the campaigns, the best voyage and Classic, beside the calendar of dailies."""

from datetime import date
from functools import partial

from pygame import FRect

from spacegames.engine.maps import KINDS
from spacegames.scenes import bars
from spacegames.scenes.app import App, Screen
from spacegames.scenes.play.panel import KeyHint
from spacegames.scenes.records import calendar, campaigns, strips
from spacegames.scenes.routes import Route
from spacegames.session import campaign, progress
from spacegames.ui import theme, widgets
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command
from spacegames.ui.inputs import Click, Input, Point, Press, Scroll
from spacegames.ui.menu import ARROWS

CLOUDS = ((0.1, 0.0, 0.7, "#1e3c82"), (0.55, 1.0, 0.6, "#38206c"), (1.0, 0.0, 0.4, "#4a2038"))
# In a full window and in a compact one.
MARGIN, GAP, HEAD, FOOT = (16, 6), (12, 5), (64, 30), (54, 30)
CALENDAR, VOYAGE, CLASSIC = (456, 300), (152, 78), (124, 100)


class RecordsScene(Screen):
    """The keys steer the calendar. A day's button has its date for an id."""

    def __init__(self, app: App, game: str | None = None) -> None:
        super().__init__(app)
        self.game = game or progress.game_of_latest_daily(app.store.records)
        self.buttons = app.new_menu("")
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
        self.move(-self.day.day if by < 0 else len(calendar.days_of(self.day)) + 1 - self.day.day)

    def click(self, day: date) -> None:
        if day == self.day:
            self.play()
        self.day = day

    def play(self) -> None:
        self.app.go(Route.DAILY, self.game, self.day, at_once=True)

    def handle(self, event: Input) -> None:
        match event:
            case Press(command) if command in ARROWS:
                across, down = ARROWS[command]
                self.move(across + calendar.WEEK * down)
            case Scroll(lines) if lines:
                self.turn_month(lines)
            case Press(Command.NEXT):
                self.turn_to(bars.game_after(self.game))
            case Press(Command.CONFIRM):
                self.play()
            case Press(Command.BACK):
                self.close()
            case Point() | Click():
                self.buttons.handle(event)

    def update(self, seconds: float) -> bool:
        before, self.today = self.today, date.today()
        return self.today != before

    def draw(self, canvas: Canvas) -> None:
        small, records = canvas.compact, self.app.store.records
        column = widgets.Column(canvas, canvas.stage.inflate(-2 * MARGIN[small], 0))
        head, foot = column.take(HEAD[small]), column.take_foot(FOOT[small])
        side = widgets.take_right(column.rest, CALENDAR[small], GAP[small])
        canvas.still([self, records], partial(self._draw_still, column, head))
        self.buttons.reset(self.buttons.focus)
        sheet = calendar.Sheet.of(records, self.game, self.today, self.day)
        actions = calendar.Actions(self.turn_to, self.turn_month, self.click, self.play)
        calendar.draw(canvas, side, sheet, self.buttons, actions)
        keys = self.app.controls.hint
        hints = [
            KeyHint(keys(*ARROWS), "Day"),
            KeyHint(keys(Command.CONFIRM), "Play"),
            KeyHint(keys(Command.NEXT), "Game"),
            KeyHint(keys(Command.BACK), "Back", self.close, "back"),
        ]
        bars.draw_keys(canvas, foot.inflate(-MARGIN[small], 0), self.buttons, hints)
        canvas.text(
            "Choose any past day to play its board.", foot.midright, 14, theme.DIM, "midright"
        )

    def _draw_still(self, column: widgets.Column, head: FRect) -> None:
        canvas, small, records = column.canvas, column.canvas.compact, self.app.store.records
        canvas.nebula(CLOUDS)
        canvas.caps("Records", head.move(MARGIN[small] / 2, 2).midleft, 17 if small else 21)
        entries = [entry for game in KINDS for entry in campaign.entries(records, game)]
        stars = sum(entry.medal == 3 for entry in entries)
        tally = (
            f"{campaign.won(entries)} of {len(entries)} missions won · {stars} at par with no hint"
        )
        canvas.text(tally, head.move(0, 2).midright, 14, theme.DIM, "midright")
        strips.draw_classic(canvas, column.take_foot(CLASSIC[small]), records)
        column.take_foot(GAP[small])
        strips.draw_voyage(canvas, column.take_foot(VOYAGE[small]), records)
        column.take_foot(GAP[small])
        cards = widgets.side_by_side(column.rest, len(KINDS), GAP[small])
        for game, card in zip(KINDS, cards, strict=True):
            campaigns.draw(canvas, card, records, game)
