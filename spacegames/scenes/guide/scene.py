"""The field guide: tabs above, topics at the left, and the open topic's cards."""

import math
from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple

from pygame import FRect

from spacegames.engine.maps import GameMap
from spacegames.scenes.app import App
from spacegames.scenes.guide import cards, contents
from spacegames.scenes.guide.cards import draw_picture
from spacegames.scenes.screen import Screen
from spacegames.ui import theme, widgets
from spacegames.ui.box import Box
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command, Scope
from spacegames.ui.inputs import Click, Input, Point, Press, Scroll
from spacegames.ui.menu import Menu
from spacegames.wording.guide import GuidePage

# The strip at the foot that holds the key to the flags, and the buttons that scroll.
FOOT = 26


class Index:
    def __init__(self, pages: list[GuidePage], flagged: Collection[str]) -> None:
        self.pages, self.flagged = pages, flagged
        # The first page in view, and the open one that was last brought into view.
        self.top = 0
        self._followed: int | None = None

    def scroll(self, rows: int) -> None:
        self.top = max(0, self.top + rows)

    def draw(
        self, canvas: Canvas, rect: FRect, menu: Menu, opened: int, show: Callable[[int], None]
    ) -> None:
        Box(canvas, rect).panel(theme.YOU)
        column = Box(canvas, rect.inflate(-20, -12))
        foot = column.take_foot(FOOT)
        in_view = self._in_view(canvas, column.height, opened)
        for number in in_view:
            page = self.pages[number]
            if self._is_headed(number, in_view.start):
                heading = column.take(_heading_height(canvas)).inflate(-16, 0)
                Box(canvas, heading).heading(page.group)
            row = column.take(_row_height(canvas))
            menu.add(f"page_{page.id}", row, partial(show, number))
            self._draw_row(canvas, row, page, number == opened)
        self._draw_foot(canvas, foot, menu, in_view)

    def _is_headed(self, number: int, top: int) -> bool:
        return number == top or self.pages[number].group != self.pages[number - 1].group

    def _in_view(self, canvas: Canvas, room: float, opened: int) -> range:
        """Scrolls no further than the end, and as far as a page that has just been opened."""

        def fits(top: int, last: int) -> bool:
            headings = sum(self._is_headed(number, top) for number in range(top, last + 1))
            rows = last + 1 - top
            return headings * _heading_height(canvas) + rows * _row_height(canvas) <= room

        def highest_showing(last: int) -> int:
            return next((top for top in range(last) if fits(top, last)), last)

        count = len(self.pages)
        if opened != self._followed:
            self._followed, self.top = opened, min(opened, max(self.top, highest_showing(opened)))
        self.top = min(self.top, highest_showing(count - 1))
        return range(self.top, self.top + sum(fits(self.top, n) for n in range(self.top, count)))

    def _draw_row(self, canvas: Canvas, row: FRect, page: GuidePage, is_open: bool) -> None:
        small = canvas.compact
        if is_open:
            widgets.list_row(Box(canvas, row), focused=True)
        icon = row.height - 8
        draw_picture(canvas, page, (row.left + (22 if small else 30), row.centery), icon)
        height = 14 if is_open and not small else 12
        canvas.caps(page.name, (row.left + (44 if small else 59), row.centery), height)
        if page.id in self.flagged:
            canvas.circle((row.right - 12, row.centery), 4, theme.GOAL)
        if is_open and not small:
            canvas.sprite("arrow", (row.right - 32, row.centery), 16, tint=theme.YOU)

    def _draw_foot(self, canvas: Canvas, foot: FRect, menu: Menu, in_view: range) -> None:
        if any(page.id in self.flagged for page in self.pages):
            canvas.circle((foot.left + 8, foot.centery), 4, theme.GOAL)
            canvas.text("On this board", (foot.left + 18, foot.centery), 14, theme.DIM)
        rows = len(in_view) - 1
        for name, by, offset, hidden in (
            ("up", -rows, 62, in_view.start),
            ("down", rows, 34, len(self.pages) - in_view.stop),
        ):
            if hidden:
                cap = widgets.keycap(canvas, name.upper(), (foot.right - offset, foot.centery))
                menu.add(f"scroll_{name}", cap.inflate(6, 4), partial(self.scroll, by))


def _row_height(canvas: Canvas) -> float:
    return 34 if canvas.compact else 44


def _heading_height(canvas: Canvas) -> float:
    return 24 if canvas.compact else 34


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
        canvas.cached_background("guide", partial(canvas.nebula, CLOUDS))
        size = COMPACT if canvas.compact else FULL
        column = Box(canvas, canvas.stage.inflate(-2 * size.margin, 0))
        head, foot = column.take(size.head), column.take_foot(size.foot)
        side, indent = column, size.side + size.margin
        page = Box(canvas, FRect(side.x + indent, side.y, side.w - indent, side.h))
        side.width = size.side

        self.menu.begin()
        middle = head.centery + size.gap / 4
        canvas.caps("Field guide", (head.left + 10, middle), 17 if canvas.compact else 21)
        self._draw_tabs(canvas, page.left, middle)
        self.index.draw(canvas, side, self.menu, self.opened, self.show_topic)
        cards.draw_banner(canvas, page.take(size.banner), self.topic.page)
        page.take(size.gap)
        self._draw_cards(canvas, widgets.side_by_side(page, size.cards, size.gap))
        self._draw_foot(canvas, foot)
        if self.hovered in self.menu.buttons:
            canvas.plate(self.menu.buttons[self.hovered][0], theme.faded(theme.YOU, 0.08), cut=7)

    def _draw_tabs(self, canvas: Canvas, left: float, middle: float) -> None:
        for number, tab in enumerate(self.tabs):
            box = FRect(left, middle - 15, canvas.caps_width(tab.title, 12) + 32, 30)
            self.menu.add(tab.id, box, partial(self.show_tab, number))
            is_open = number == self.tab
            if is_open:
                widgets.list_row(Box(canvas, box), focused=True)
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

        topics = hint(foot.left + 12, "GuidePage", Command.UP, Command.DOWN)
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
