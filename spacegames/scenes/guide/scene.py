"""The field guide: tabs above, topics at the left, and the open topic's cards."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from spacegames.engine.maps import GameMap
from spacegames.scenes.app import App, Screen
from spacegames.scenes.guide import banner, cards, contents
from spacegames.scenes.guide.index import Index
from spacegames.ui import theme, widgets
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command, Scope
from spacegames.ui.inputs import Click, Input, Point, Press, Scroll

CLOUDS = ((0.1, 0.0, 0.6, "#1e3c82"), (0.88, 0.05, 0.6, "#5a1e50"), (0.5, 1.0, 0.5, "#38206c"))


class Measures(NamedTuple):
    margin: float
    gap: float
    head: float
    foot: float
    side: float
    banner: float
    cards: int


FULL = Measures(margin=16, gap=12, head=70, foot=54, side=276, banner=156, cards=3)
COMPACT = Measures(margin=8, gap=6, head=44, foot=36, side=204, banner=110, cards=1)


class GuideScene(Screen):
    """Given a board, it flags that board's pieces and systems, and opens on the newest."""

    def __init__(self, app: App, game: str, board: GameMap | None = None, page: str = "") -> None:
        super().__init__(app)
        # Only the pointer presses these buttons. The keys turn the pages directly.
        self.menu = app.new_menu()
        self.hovered: str | None = None
        self.tabs = contents.tabs()
        self.flagged = contents.pages_for(board) if board else []
        self.sheets = 1
        self.show_tab([tab.id for tab in self.tabs].index(game))
        if wanted := page or (board and contents.most_notable(board)):
            self.show_topic([one.id for one in self.index.pages].index(wanted))

    @property
    def topic(self) -> contents.Topic:
        return self.tabs[self.tab].topics[self.opened]

    def show_tab(self, number: int) -> None:
        self.tab = number % len(self.tabs)
        self.index = Index([topic.page for topic in self.tabs[self.tab].topics], self.flagged)
        self.show_topic(0)

    def show_topic(self, number: int) -> None:
        self.opened, self.sheet = number % len(self.index.pages), 0

    def turn_sheet(self) -> None:
        self.sheet = (self.sheet + 1) % self.sheets

    def handle(self, event: Input) -> None:
        turns: dict[Command | None, Callable[[], None]] = {
            Command.UP: partial(self.show_topic, self.opened - 1),
            Command.DOWN: partial(self.show_topic, self.opened + 1),
            Command.LEFT: partial(self.show_tab, self.tab - 1),
            Command.RIGHT: partial(self.show_tab, self.tab + 1),
            Command.NEXT: partial(self.show_tab, self.tab + 1),
            Command.CONFIRM: self.turn_sheet,
        }
        match event:
            case Press(Command.BACK | Command.HELP):
                self.close()
            case Press(command) if command in turns:
                self.app.audio.play("tick")
                turns[command]()
            case Scroll(lines):
                self.index.scroll(lines)
            case Point(at):
                self.hovered = self.menu.under(at)
            case Click():
                self.menu.handle(event)

    def draw(self, canvas: Canvas) -> None:
        canvas.still("guide", partial(canvas.nebula, CLOUDS))
        size = COMPACT if canvas.compact else FULL
        column = widgets.Column(canvas, canvas.stage.inflate(-2 * size.margin, 0))
        head, foot = column.take(size.head), column.take_foot(size.foot)
        side, indent = column.rest, size.side + size.margin
        page = widgets.Column(canvas, FRect(side.x + indent, side.y, side.w - indent, side.h))
        side.width = size.side

        self.menu.begin()
        middle = head.centery + size.gap / 4
        canvas.caps("Field guide", (head.left + 10, middle), 17 if canvas.compact else 21)
        self._draw_tabs(canvas, page.rest.left, middle)
        self.index.draw(canvas, side, self.menu, self.opened, self.show_topic)
        banner.draw(canvas, page.take(size.banner), self.topic.page)
        page.take(size.gap)
        self._draw_cards(canvas, widgets.side_by_side(page.rest, size.cards, size.gap))
        self._draw_foot(canvas, foot)
        if self.hovered in self.menu.buttons:
            canvas.plate(self.menu.buttons[self.hovered][0], theme.faded(theme.YOU, 0.08), cut=7)

    def _draw_tabs(self, canvas: Canvas, left: float, middle: float) -> None:
        for number, tab in enumerate(self.tabs):
            box = FRect(left, middle - 15, canvas.caps_width(tab.title, 12) + 32, 30)
            self.menu.add(tab.id, box, partial(self.show_tab, number))
            is_open = number == self.tab
            if is_open:
                widgets.list_row(canvas, box, focused=True)
            else:
                canvas.plate(box, theme.PANEL, theme.BORDER, cut=7)
            canvas.caps(tab.title, box.center, 12, theme.TEXT if is_open else theme.DIM, "center")
            left = box.right + 8

    def _draw_cards(self, canvas: Canvas, places: list[FRect]) -> None:
        parts = cards.parts_of(canvas, self.app.controls, self.topic, places[0])
        self.sheets = max(1, math.ceil(len(parts) / len(places)))
        self.sheet %= self.sheets
        shown = list(enumerate(parts, 1))[self.sheet * len(places) :]
        for (number, part), place in zip(shown, places, strict=False):
            cards.draw(canvas, place, number, part, theme.TONES[self.topic.page.tone])

    def _draw_foot(self, canvas: Canvas, foot: FRect) -> None:
        def hint(left: float, text: str, *commands: Command, colour: str = theme.DIM) -> FRect:
            keys = self.app.controls.hint(*commands, scope=Scope.MENU)
            return widgets.key_hint(canvas, keys, text, (left, foot.centery), colour)

        topics = hint(foot.left + 12, "Page", Command.UP, Command.DOWN)
        tabs = hint(topics.right + 22, "Section", Command.LEFT, Command.RIGHT)
        back = hint(tabs.right + 22, "Back", Command.BACK)
        self.menu.add("back", back.inflate(12, 6), self.close)
        if self.sheets > 1:
            label = f"More {self.sheet + 1}/{self.sheets}"
            more = hint(back.right + 22, label, Command.CONFIRM, colour=theme.YOU)
            self.menu.add("more", more.inflate(12, 6), self.turn_sheet)
        if not canvas.compact:
            order = self.topic.game.kind.turn_order[0]
            canvas.text(order, foot.midright, 14, theme.DIM, "midright")
