"""The screen for choosing a mission: a chart, with the chosen mission beside it."""

from functools import partial

from spacegames.games import game_of
from spacegames.scenes.boards import preview
from spacegames.scenes.modes.campaign import chart
from spacegames.scenes.play import starting
from spacegames.session import campaign
from spacegames.session.campaign import Entry
from spacegames.shell import to
from spacegames.shell.app import App
from spacegames.shell.screen import Key, Screen, game_after, game_tabs
from spacegames.storage.modes import MISSION
from spacegames.ui import theme, widgets
from spacegames.ui.box import REST, Box
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command
from spacegames.ui.inputs import Input, Scroll

# What there is still to try for, by the medal that is held.
ADVICE = (
    "Par is the best score possible.",
    "Match par to earn the next medal.",
    "Match par with no hint to earn the star.",
    "You have the best medal.",
)


class MissionsScene(Screen):
    """A mission's mark has the mission's id. A click chooses it, and another plays it."""

    pointer_only = True

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.turn_to(game)

    def keys(self) -> list[Key]:
        return [
            Key(Command.LEFT, partial(self.step, -1), "Mission"),
            Key(Command.RIGHT, partial(self.step, 1), "Mission"),
            Key(Command.UP, partial(self.turn_chapter, -1), "Chapter"),
            Key(Command.DOWN, partial(self.turn_chapter, 1), "Chapter"),
            Key(Command.NEXT, partial(self.turn_to, game_after(self.game)), "Game"),
            Key(Command.CONFIRM, self.play),
            Key(Command.HELP, partial(self.app.go, to.Help(self.game, page="missions"))),
            *super().keys(),
        ]

    def handle(self, event: Input) -> None:
        if isinstance(event, Scroll):
            self.step(event.lines)
        super().handle(event)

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
        """Choose the first mission that is not yet won in the chapter before or after."""
        chapters = campaign.by_chapter(self.entries)
        place = next(number for number, chapter in enumerate(chapters) if self.chosen in chapter)
        if 0 <= place + by < len(chapters):
            self._choose(min(chapters[place + by], key=lambda entry: entry.medal > 0))

    def _choose(self, entry: Entry) -> None:
        if entry != self.chosen:
            self.app.audio.play("tick")
        self.chosen = entry

    def draw(self, canvas: Canvas) -> None:
        left, side = Box(canvas).pad((16, 6), (16, 6)).cols(REST, (368, 292))
        head, middle, foot = left.pad((12, 4.5)).rows((48, 34), REST, (36, 28))
        self._draw_chart(
            middle.move_to(left=canvas.content.left, width=side.left - canvas.content.left)
        )
        self._draw_head(head)
        self.draw_keys(foot)
        if not canvas.compact:
            chart.draw_medal_key(foot)
        self._draw_chosen(side.panel(chart.tint_of(self.chosen)).pad((22, 12), (19, 9)))

    def _draw_chart(self, area: Box) -> None:
        canvas, rings = area.canvas, chart.in_view(chart.in_rings(self.entries), self.chosen)
        layout, finished = chart.lay_out(area, rings), campaign.story(self.entries)[-1].medal > 0
        canvas.cached_background(rings, partial(chart.draw, canvas, layout, self.game, finished))
        radius = chart.OPEN * layout.scale
        for stop in layout.stops:
            mark = area.part(2 * radius, 2 * radius).move_to(center=stop.at)
            if self.buttons.add(stop.entry.map.id, mark, partial(self.click, stop.entry)):
                canvas.circle(stop.at, radius + 2, theme.TEXT, 2)
        chart.draw_chosen(area, layout, self.chosen)

    def _draw_head(self, head: Box) -> None:
        tabs = head.caps("Missions", (21, 14)).shift((24, 10)).pad(0, (9, 4))
        self.buttons.draw_tabs(tabs, game_tabs(self.turn_to), self.game)
        for medal in () if head.compact else (1, 2, 3):
            count = sum(entry.medal == medal for entry in self.entries)
            head, icon = head.caps(str(count), 14, at="midright").cols(REST, 30, gap=12)
            icon.sprite(f"medal_{medal}", 22)
        tally = f"{campaign.won(self.entries)} of {len(self.entries)} won"
        head.caps(tally, 12, theme.DIM, "midright")

    def _draw_chosen(self, box: Box) -> None:
        entry, chapter = self.chosen, self.chosen.map.chapter
        place = f"{chapter} · Mission {entry.number}", f"{chapter} · {entry.number}"
        box.take(18).caps(place, 10, chart.tint_of(entry))
        box.take((42, 28)).title(entry.map.name if entry.is_open else "Locked", (21, 17))
        button = box.take_foot((50, 32))
        if entry.is_open:
            _draw_open(box, entry)
            self.buttons.add("play", button, self.play)
            widgets.button(button, "Play", True)
        else:
            _draw_locked(box, entry, self.entries)
            widgets.greyed_button(button, "Play")


def _draw_locked(box: Box, entry: Entry, entries: list[Entry]) -> None:
    emblem, words = box.rows(REST, 56)
    box.canvas.glow(emblem.center, min(emblem.size), chart.tint_of(entry), 0.4)
    emblem.sprite(chart.emblem_of(entry), min(emblem.size) * 0.8)
    # Missions with systems open in an order of their own.
    systems_chapter = next(one.map.chapter for one in entries if one.map.equipment)
    where = f"in {systems_chapter}" if entry.map.equipment else "without ship systems"
    words.paragraph(f"Win any open mission {where} to unlock the next one.", (16, 14), theme.DIM)


def _draw_open(box: Box, entry: Entry) -> None:
    """Draw a mission's board, as many whole paragraphs of its briefing as fit, and its scores."""
    board, _, brief, scores, advice = box.rows(REST, 6, (120.5, 63.5), (62, 42), (38, 6))
    preview.draw_folded(board, entry.map)
    for number, text in enumerate(entry.map.brief):
        if box.canvas.paragraph_height(text, brief.width) <= brief.height:
            brief.paragraph(text, 14, theme.DIM if number else theme.TEXT)
            brief.take(3)
    par, best = scores.grid(2, 1, gap=8)
    _draw_score(par, entry, "Par", entry.par, theme.RISK)
    _draw_score(best, entry, box.pick(("Your best", "Best")), entry.best, theme.TEXT)
    if entry.medal:
        best.part(best.height * 0.7, REST, "midright").sprite(f"medal_{entry.medal}", (31, 21))
    if not box.compact:
        advice.text(ADVICE[entry.medal], theme.DIM, "center")


def _draw_score(box: Box, entry: Entry, label: str, score: int | None, colour: str) -> None:
    box.plate(theme.RAISED).shift((12, 8), (-15, -10)).caps(label, 10, theme.DIM)
    line = box.shift((12, 8), (11, 7.5))
    if score is None:
        line.text("Not won yet", theme.DIM)
    else:
        unit = game_of(entry.map).words.unit_for(score)
        line.caps(str(score), (21, 14), colour).shift(6, 2).text(unit, theme.DIM)
