"""The screen for choosing a mission: a chart, with the chosen mission beside it."""

from functools import partial

from pygame import FRect

from spacegames.games import game_of
from spacegames.modes import MISSION
from spacegames.scenes import bars, chart, routes
from spacegames.scenes.app import App
from spacegames.scenes.chart import emblem_of
from spacegames.scenes.maps import preview
from spacegames.scenes.play import starting
from spacegames.scenes.play.light import chapter_light
from spacegames.scenes.screen import KeyHint, Screen
from spacegames.session import campaign
from spacegames.session.campaign import Entry
from spacegames.ui import theme, widgets
from spacegames.ui.box import Box
from spacegames.ui.canvas import LEADING, Canvas
from spacegames.ui.commands import Command
from spacegames.ui.inputs import Click, Input, Point, Press, Scroll

# In a full window and in a compact one.
PADDING, BRIEF_LINES, FIGURES, BUTTON = (22, 12), (6, 3), (62, 42), (50, 32)
# What there is still to try for, by the medal that is held.
ADVICE = (
    "Any win earns a medal.",
    "Win at par for the next medal.",
    "Par with no hint earns the star.",
    "There is no better medal.",
)
SYSTEMS_DRILL = "Systems missions are open from the start."
LOCKED = "Each mission that you win opens one more."


def draw(canvas: Canvas, side: FRect, entry: Entry) -> FRect:
    """Returns the place for its button."""
    small, tint = canvas.compact, chapter_light(entry.chapter).tint
    Box(canvas, side).panel(tint)
    column = Box(canvas, side.inflate(-2 * PADDING[small], -2 * PADDING[small] + 6))
    setting = f"{entry.map.chapter} · {'' if small else 'Mission '}{entry.number}"
    canvas.caps(setting, column.take(18).midleft, 10, tint)
    name = entry.map.name if entry.is_open else "Locked"
    Box(canvas, column.take(28 if small else 42)).title(name, 17 if small else 21)
    button = column.take_foot(BUTTON[small])
    if not entry.is_open:
        _draw_locked(column, entry)
        return button
    advice = column.take_foot(6 if small else 38)
    if not small:
        text = SYSTEMS_DRILL if entry.map.equipment and not entry.medal else ADVICE[entry.medal]
        canvas.text(text, advice.center, 14, theme.DIM, "center")
    _draw_figures(canvas, column.take_foot(FIGURES[small]), entry)
    _draw_brief(Box(canvas, column.take_foot(BRIEF_LINES[small] * 14 * LEADING + 12)), entry)
    preview.draw_folded(canvas, column, entry.map)
    return button


def _draw_locked(column: Box, entry: Entry) -> None:
    canvas, words = column.canvas, Box(column.canvas, column.take_foot(56))
    size = min(column.size)
    canvas.glow(column.center, size, chapter_light(entry.chapter).tint, 0.4)
    canvas.sprite(emblem_of(entry), column.center, size * 0.8)
    words.paragraph(LOCKED, 14 if canvas.compact else 16, theme.DIM)


def _draw_brief(column: Box, entry: Entry) -> None:
    """As many paragraphs as fit whole."""
    column.take(6)
    for number, text in enumerate(entry.map.brief):
        if column.canvas.paragraph_height(text, column.width) <= column.height:
            column.paragraph(text, 14, theme.DIM if number else theme.TEXT)
            column.take(3)


def _draw_figures(canvas: Canvas, row: FRect, entry: Entry) -> None:
    small, boxes = canvas.compact, widgets.side_by_side(row, 2, 8)
    best = "Best" if small else "Your best"
    figures = ("Par", entry.par, theme.RISK), (best, entry.best, theme.TEXT)
    for (label, score, colour), box in zip(figures, boxes, strict=True):
        canvas.plate(box, theme.RAISED)
        left, line = box.left + (8 if small else 12), box.top + box.height * 0.68
        canvas.caps(label, (left, box.top + box.height * 0.26), 10, theme.DIM)
        if score is None:
            canvas.text("Not won yet", (left, line), 14, theme.DIM)
        else:
            right = canvas.caps(str(score), (left, line), 14 if small else 21, colour).right
            unit = game_of(entry.map).words.count(score).removeprefix(f"{score} ")
            canvas.text(unit, (right + 6, line + 2), 14, theme.DIM)
    if entry.medal:
        size = row.height * 0.5
        canvas.sprite(f"medal_{entry.medal}", boxes[1].move(-size * 0.7, 0).midright, size)


CLOUDS = ((0.05, 0.1, 0.6, "#14285a"), (0.7, 0.95, 0.6, "#241648"))
# In a full window and in a compact one.
MARGIN, PANEL, HEAD, FOOT = (16, 6), (368, 292), (48, 34), (36, 28)


class MissionsScene(Screen):
    """A mission's mark has the mission's id. A click chooses it, and another plays it."""

    pointer_only = True

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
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
                routes.HELP.open(self.app, self.game)
            case Press(Command.BACK):
                self.close()
            case Point() | Click():
                self.menu.handle(event)

    def draw(self, canvas: Canvas) -> None:
        small = canvas.compact
        left = canvas.stage.inflate(-2 * MARGIN[small], -2 * MARGIN[small])
        side = widgets.take_right(left, PANEL[small], 0)
        column = Box(canvas, left.inflate(-MARGIN[small] * 1.5, 0))
        head, foot = column.take(HEAD[small]), column.take_foot(FOOT[small])
        area = FRect(canvas.stage.left, head.bottom, side.left - canvas.stage.left, column.height)
        rings = chart.in_view(chart.in_rings(self.entries), self.chosen)
        laid = chart.lay_out(area, rings)

        def draw_still() -> None:
            canvas.nebula(CLOUDS)
            chart.draw(canvas, laid, self.game, self.entries[-1].medal > 0)

        canvas.cached_background(rings, draw_still)
        self.menu.reset(self.menu.focus)
        for stop in laid.stops:
            box = FRect(0, 0, 2 * chart.OPEN, 2 * chart.OPEN).scale_by(laid.scale)
            if self.menu.add(
                stop.entry.map.id, box.move_to(center=stop.at), partial(self.click, stop.entry)
            ):
                canvas.circle(stop.at, box.width / 2 + 2, theme.TEXT, 2)
        chart.draw_chosen(canvas, laid, self.chosen, area)
        self._draw_head(canvas, head)
        self._draw_foot(canvas, foot)
        self._draw_play(canvas, draw(canvas, side, self.chosen))

    def _draw_head(self, canvas: Canvas, head: FRect) -> None:
        small = canvas.compact
        right = canvas.caps("Missions", head.midleft, 14 if small else 21).right
        tabs = head.inflate(0, -8 if small else -18).move_to(left=right + (10 if small else 24))
        bars.draw_game_tabs(canvas, tabs, self.menu, self.game, self.turn_to)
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
        bars.draw_keys(canvas, foot, self.menu, hints)
        if not canvas.compact:
            bars.draw_medal_key(canvas, foot)

    def _draw_play(self, canvas: Canvas, place: FRect) -> None:
        if self.chosen.is_open:
            self.menu.add("play", place, self.play)
            widgets.button(Box(canvas, place), "Play", True)
        else:
            widgets.greyed_button(Box(canvas, place), "Play")
