"""The missions of one game, as a chart."""

from functools import partial

from pygame import FRect

from spacegames.modes import MISSION
from spacegames.scenes import bars
from spacegames.scenes.app import App, Screen
from spacegames.scenes.campaign import chart, details, layout
from spacegames.scenes.play import starting
from spacegames.scenes.play.panel import KeyHint
from spacegames.scenes.routes import Route
from spacegames.session import campaign
from spacegames.session.campaign import Entry
from spacegames.ui import theme, widgets
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command
from spacegames.ui.inputs import Click, Input, Point, Press, Scroll

CLOUDS = ((0.05, 0.1, 0.6, "#14285a"), (0.7, 0.95, 0.6, "#241648"))
# In a full window and in a compact one.
MARGIN, PANEL, HEAD, FOOT = (16, 6), (368, 292), (48, 34), (36, 28)


class CampaignScene(Screen):
    """A mission's mark has the mission's id. A click chooses it, and another plays it."""

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.buttons = app.new_menu("")
        self.turn_to(game)

    def turn_to(self, game: str) -> None:
        self.game, self.entries = game, campaign.entries(self.app.store.records, game)
        self.chosen = campaign.left_off(self.app.store, game)

    def uncovered(self) -> None:
        self.turn_to(self.game)

    def play(self) -> None:
        if self.chosen.is_open:
            starting.at_once(self.app, self.chosen.map, MISSION)
        else:
            self.app.audio.play("refuse")

    def click(self, entry: Entry) -> None:
        if entry == self.chosen:
            self.play()
        self.chosen = entry

    def step(self, by: int) -> None:
        self._choose(self.entries[max(0, min(len(self.entries), self.chosen.number + by) - 1)])

    def turn_chapter(self, by: int) -> None:
        """To its first mission that is not yet won."""
        chapters = campaign.by_chapter(self.entries)
        place = next(number for number, chapter in enumerate(chapters) if self.chosen in chapter)
        if 0 <= place + by < len(chapters):
            self._choose(min(chapters[place + by], key=lambda entry: entry.medal > 0))

    def _choose(self, entry: Entry) -> None:
        if entry != self.chosen:
            self.app.audio.play("tick")
        self.chosen = entry

    def handle(self, event: Input) -> None:
        match event:
            case Press(Command.LEFT | Command.RIGHT as command):
                self.step(1 if command is Command.RIGHT else -1)
            case Press(Command.UP | Command.DOWN as command):
                self.turn_chapter(1 if command is Command.DOWN else -1)
            case Scroll(lines):
                self.step(lines)
            case Press(Command.NEXT):
                self.turn_to(bars.game_after(self.game))
            case Press(Command.CONFIRM):
                self.play()
            case Press(Command.HELP):
                self.app.go(Route.HELP, self.game)
            case Press(Command.BACK):
                self.close()
            case Point() | Click():
                self.buttons.handle(event)

    def draw(self, canvas: Canvas) -> None:
        small = canvas.compact
        left = canvas.stage.inflate(-2 * MARGIN[small], -2 * MARGIN[small])
        side = widgets.take_right(left, PANEL[small], 0)
        column = widgets.Column(canvas, left.inflate(-MARGIN[small] * 1.5, 0))
        head, foot = column.take(HEAD[small]), column.take_foot(FOOT[small])
        area = FRect(
            canvas.stage.left, head.bottom, side.left - canvas.stage.left, column.rest.height
        )
        rings = layout.in_view(layout.in_rings(self.entries), self.chosen)
        laid = layout.lay_out(area, rings)

        def draw_still() -> None:
            canvas.nebula(CLOUDS)
            chart.draw(canvas, laid, self.game, self.entries[-1].medal > 0)

        canvas.still(rings, draw_still)
        self.buttons.reset(self.buttons.focus)
        for stop in laid.stops:
            box = FRect(0, 0, 2 * chart.OPEN, 2 * chart.OPEN).scale_by(laid.scale)
            if self.buttons.add(
                stop.entry.map.id, box.move_to(center=stop.at), partial(self.click, stop.entry)
            ):
                canvas.circle(stop.at, box.width / 2 + 2, theme.TEXT, 2)
        chart.draw_chosen(canvas, laid, self.chosen, area)
        self._draw_head(canvas, head)
        self._draw_foot(canvas, foot)
        self._draw_play(canvas, details.draw(canvas, side, self.chosen))

    def _draw_head(self, canvas: Canvas, head: FRect) -> None:
        small = canvas.compact
        right = canvas.caps("Missions", head.midleft, 14 if small else 21).right
        tabs = head.inflate(0, -8 if small else -18).move_to(left=right + (10 if small else 24))
        bars.draw_game_tabs(canvas, tabs, self.buttons, self.game, self.turn_to)
        right = head.right
        for medal in () if small else (1, 2, 3):
            count = str(sum(entry.medal == medal for entry in self.entries))
            right = canvas.caps(count, (right, head.centery), 14, anchor="midright").left - 42
            canvas.sprite(f"medal_{medal}", (right + 27, head.centery), 22)
        tally = f"{campaign.won(self.entries)} of {len(self.entries)} won"
        canvas.caps(tally, (right, head.centery), 12, theme.DIM, "midright")

    def _draw_foot(self, canvas: Canvas, foot: FRect) -> None:
        keys = self.app.controls.hint
        hints = [
            KeyHint(keys(Command.LEFT, Command.RIGHT), "Mission"),
            KeyHint(keys(Command.UP, Command.DOWN), "Chapter"),
            KeyHint(keys(Command.NEXT), "Game"),
            KeyHint(keys(Command.BACK), "Back", self.close, "back"),
        ]
        bars.draw_keys(canvas, foot, self.buttons, hints)
        if not canvas.compact:
            bars.draw_medal_key(canvas, foot)

    def _draw_play(self, canvas: Canvas, place: FRect) -> None:
        if self.chosen.is_open:
            self.buttons.add("play", place, self.play)
            widgets.button(canvas, place, "Play", True)
        else:
            widgets.greyed_button(canvas, place, "Play")
