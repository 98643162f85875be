"""The field guide: its tabs and topics, and the screen that shows them."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import Any, NamedTuple

from spacegames.engine.forecast import Fate
from spacegames.engine.maps import GameMap
from spacegames.games import GAMES, Game
from spacegames.scenes.boards import guide_cards
from spacegames.scenes.boards.guide_cards import Topic
from spacegames.scenes.boards.views import VIEWS
from spacegames.scenes.menus.guide import how_to_play
from spacegames.scenes.play.scene import PlayScene
from spacegames.shell.app import App
from spacegames.shell.page import PagedScreen
from spacegames.shell.screen import Key
from spacegames.ui import theme, widgets
from spacegames.ui.box import REST, Box, Size
from spacegames.ui.buttons import Button, ButtonGroup
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command
from spacegames.ui.inputs import Input, Point, Scroll
from spacegames.view.hud.legend import Mark
from spacegames.wording.guide import BEYOND, GuidePage, page_id, pages, voyage_page

CLOUDS = ((0.1, 0.0, 0.6, "#1e3c82"), (0.88, 0.05, 0.6, "#5a1e50"), (0.5, 1.0, 0.5, "#38206c"))
ON_THIS_BOARD = "On this board"
INDEX_ROW: Size = (44, 34)
INDEX_HEADING: Size = (34, 24)
SHARED_KEYS = (
    Command.UNDO,
    Command.HINT,
    Command.ODDS,
    Command.REWIND,
    Command.RESTART,
    Command.QUIT,
    Command.BACK,
    Command.HELP,
    Command.FULLSCREEN,
)
ASKING = (
    "Aim at a move to see what every enemy will do after it.",
    "Point at a piece for its rule and its next move. {odds} goes through them.",
    "Ask for a hint three times: for the idea, the place, and then the move.",
    "A place is named row first: 2,4 is row 2, column 4.",
)
ARMING = (
    "To use a system, choose it and then move. Click its button, press its key, or step to it "
    "with {previous_system} and {next_system}.",
    "Choose it again, or press {back}, to put it away.",
)
ARMED_MARKS = "While one is chosen, the marks show its moves."


class Tab(NamedTuple):
    id: str
    title: str
    topics: list[Topic]


def _game_tab(game: Game[Any], flagged: Collection[str]) -> Tab:
    """Return a game's tab. Classic's pages lead to the voyage, the marks and the flagged pages."""
    marks = (
        ("Your moves", [mark for mark in Mark if mark.name in Fate.__members__]),
        ("Their moves", (Mark.LANE, Mark.STUCK, Mark.WRECK)),
        ("Ask the board", ASKING),
        ("With a system", (Mark.JUMP, Mark.GAIN, *ARMING, ARMED_MARKS)),
    )
    rule = "Each move is marked with what it will bring, or with dice, what it may bring."
    topics = [Topic(game, page) for page in pages(game.kind)]
    after = [topic.page.id for topic in topics].index("missions") + 1
    later = [topic.page for topic in topics[after:]]
    topics[after:] = [
        # The diagrams on the voyage are of the first game, in every tab.
        Topic(next(iter(GAMES.values())), voyage_page()),
        Topic(game, GuidePage("marks", "Marks", "badge_fatal", BEYOND, rule), marks),
        *(Topic(game, replace(one, group=ON_THIS_BOARD)) for one in later if one.id in flagged),
        *(Topic(game, one) for one in later if one.id not in flagged),
    ]
    return Tab(game.name, game.kind.title, topics)


def _controls_topic(game: Game[Any]) -> Topic:
    rule = "These are for the device that you are using. You can change keys in Settings."
    page = GuidePage(game.name, game.kind.title, game.kind.player.sprite, "Controls", rule)
    notes = (
        ("Steering", game.words.controls),
        ("Moves", VIEWS[game.name].move_commands),
        ("At any time", SHARED_KEYS),
        ("Systems", (*ARMING, Command.NEXT_SYSTEM, Command.PREVIOUS_SYSTEM)),
    )
    return Topic(game, page, notes)


def pages_for(board: GameMap) -> list[str]:
    """Return the ids of the pages about this board's pieces and equipment."""
    kit = board.kit
    pieces = [page_id(piece) for piece in board.kind.legend if board.find(piece)]
    systems = [page_id(fitted.system) for fitted in kit.systems]
    others = ["hull"] * (kit.hull > 1) + ["energy"] * bool(systems) + ["jam"] * kit.jammed
    return [*pieces, *systems, *map(page_id, kit.modules), *others]


def _how_to_play(app: App, board: GameMap | None) -> str:
    """Return the id of the page on how to play this board, or Classic if there is none."""
    if any(isinstance(one, PlayScene) and one.session.mode.at_stake for one in app.scenes.stack):
        return "voyage"
    return "missions" if board and not board.has_dice else "classic"


class Index:
    """The scrolling list of a tab's pages, under the headings of their groups."""

    def __init__(self, pages: list[GuidePage], flagged: Collection[str]) -> None:
        self.pages, self.flagged = pages, flagged
        # The first page in view, and the open page that was last scrolled into view.
        self.top = 0
        self._followed: int | None = None

    def scroll(self, rows: int) -> None:
        self.top = max(0, self.top + rows)

    def draw(
        self, box: Box, buttons: ButtonGroup, opened: int, show: Callable[[int], None]
    ) -> None:
        column, foot = box.panel(theme.YOU).pad(10, 6).rows(REST, 26)
        in_view = self._in_view(column, opened)
        for number in in_view:
            page = self.pages[number]
            if self._has_heading(number, in_view.start):
                column.take(INDEX_HEADING).pad(8).heading(page.group)
            row = column.take(INDEX_ROW)
            buttons.add(f"page_{page.id}", row, partial(show, number))
            self._draw_row(row, page, number == opened)
        self._draw_foot(foot, buttons, in_view)

    def _has_heading(self, number: int, top: int) -> bool:
        return number == top or self.pages[number].group != self.pages[number - 1].group

    def _in_view(self, room: Box, opened: int) -> range:
        """Scroll to a page that was just opened, never past the end. Return the pages in view."""

        def fits(top: int, last: int) -> bool:
            shown = range(top, last + 1)
            headings = sum(self._has_heading(n, top) for n in shown) * room.pick(INDEX_HEADING)
            return headings + len(shown) * room.pick(INDEX_ROW) <= room.height

        def highest_showing(last: int) -> int:
            return min(takewhile(lambda top: fits(top, last), range(last, -1, -1)), default=last)

        count = len(self.pages)
        if opened != self._followed:
            self._followed, self.top = opened, min(opened, max(self.top, highest_showing(opened)))
        self.top = min(self.top, highest_showing(count - 1))
        too_low = (last for last in range(self.top, count) if not fits(self.top, last))
        return range(self.top, next(too_low, count))

    def _draw_row(self, row: Box, page: GuidePage, is_open: bool) -> None:
        if is_open:
            widgets.list_row(row, focused=True)
        picture, name, arrow, flag = row.cols((59, 44), REST, 16, 24)
        guide_cards.draw_picture(picture, page, row.height - 8)
        name.caps(page.name, (14, 12) if is_open else 12)
        if page.id in self.flagged:
            row.canvas.circle(flag.center, 4, theme.GOAL)
        if is_open and not row.compact:
            arrow.sprite("arrow", 16, theme.YOU)

    def _draw_foot(self, foot: Box, buttons: ButtonGroup, in_view: range) -> None:
        """Draw what a flag means, and the buttons that scroll."""
        flag, meaning, up, down, _ = foot.cols(16, REST, 26, 26, 6, gap=2)
        if any(page.id in self.flagged for page in self.pages):
            foot.canvas.circle(flag.center, 4, theme.GOAL)
            meaning.text(ON_THIS_BOARD, theme.DIM)
        rows, below = len(in_view) - 1, len(self.pages) - in_view.stop
        for way, box, by, hidden in (("up", up, -rows, in_view.start), ("down", down, rows, below)):
            if hidden:
                widgets.keycap(foot.canvas, way.upper(), box.midleft)
                buttons.add(f"scroll_{way}", box.shift(-2), partial(self.scroll, by))


class GuideScene(PagedScreen):
    """Shows tabs above, their topics at the left, and the open topic's cards."""

    pointer_only = True

    def __init__(self, app: App, game: str, board: GameMap | None = None, page: str = "") -> None:
        """Open at `page`, or else at how to play. With a board, flag the pages about it."""
        super().__init__(app)
        controls = Tab("controls", "Controls", [_controls_topic(one) for one in GAMES.values()])
        self.game, self.flagged = game, pages_for(board) if board else []
        self.tabs = [*(_game_tab(one, self._flags(one.name)) for one in GAMES.values()), controls]
        self.show_tab([tab.id for tab in self.tabs].index(game))
        ids = [one.id for one in self.index.pages]
        self.show_topic(ids.index(page or _how_to_play(app, board)))
        self.index.top = self.topic_number

    @property
    def topic(self) -> Topic:
        return self.tabs[self.tab].topics[self.topic_number]

    def _flags(self, tab: str) -> list[str]:
        return self.flagged if tab == self.game else []

    def show_tab(self, number: int) -> None:
        self.tab = number % len(self.tabs)
        tab = self.tabs[self.tab]
        self.index = Index([topic.page for topic in tab.topics], self._flags(tab.id))
        self.show_topic(0)

    def show_topic(self, number: int) -> None:
        self.topic_number, self.sheet = number % len(self.index.pages), 0

    def keys(self) -> list[Key]:
        return [
            Key(Command.UP, partial(self.show_topic, self.topic_number - 1), "Page"),
            Key(Command.DOWN, partial(self.show_topic, self.topic_number + 1), "Page"),
            Key(Command.LEFT, partial(self.show_tab, self.tab - 1), "Section"),
            Key(Command.RIGHT, partial(self.show_tab, self.tab + 1), "Section"),
            Key(Command.NEXT, partial(self.show_tab, self.tab + 1)),
            Key(Command.CONFIRM, self.next_sheet),
            Key(Command.HELP, self.close),
            *super().keys(),
        ]

    def handle(self, event: Input) -> None:
        if isinstance(event, Scroll):
            self.index.scroll(event.lines)
        elif isinstance(event, Point):
            self.buttons.focus = self.buttons.under(event.at)
        elif not self.press_key(event):
            self.buttons.handle(event)
        elif self in self.app.scenes.stack:
            self.app.audio.play("tick")

    def draw(self, canvas: Canvas) -> None:
        canvas.cached_background("guide", partial(canvas.nebula, CLOUDS))
        head, body, foot = Box(canvas).pad((16, 8)).rows((70, 44), REST, (54, 36))
        side, page = body.cols((276, 204), REST, gap=(16, 8))
        head = head.part(REST, 30).shift(0, (3, 1.5))
        head.shift(10).caps("Field guide", (21, 17))
        tabs = [Button(t.id, t.title, partial(self.show_tab, n)) for n, t in enumerate(self.tabs)]
        self.buttons.draw_tabs(head.move_to(left=page.left), tabs, self.tabs[self.tab].id)
        self.index.draw(side, self.buttons, self.topic_number, self.show_topic)
        if self.topic.page.is_how_to_play:
            self._draw_how_to_play(page)
        else:
            self._draw_cards(page)
        self._draw_foot(foot)
        if self.buttons.focus in self.buttons.listed:
            canvas.plate(
                self.buttons.listed[self.buttons.focus][0], theme.faded(theme.YOU, 0.08), cut=7
            )

    def _draw_how_to_play(self, page: Box) -> None:
        parts: list[Callable[[Box], None]] = [
            partial(how_to_play.draw_steps, topic=self.topic, controls=self.app.controls),
            partial(how_to_play.draw_warnings, topic=self.topic),
        ]
        places = [page] if page.compact else page.rows(REST, 204)
        for draw, place in self.on_this_sheet(parts, places):
            draw(place)

    def _draw_cards(self, page: Box) -> None:
        guide_cards.draw_banner(page.take((156, 110), gap=(12, 6)), self.topic.page)
        across = 3 if self.topic.notes else len(self.topic.page.cards) or 1
        places = page.grid(1 if page.compact else across, 1, gap=12)
        faces = guide_cards.faces_of(self.topic, self.app.controls, places[0])
        for (number, face), place in self.on_this_sheet(list(enumerate(faces, 1)), places):
            guide_cards.draw_card(place, number, face, theme.TONES[self.topic.page.tone])

    def _draw_foot(self, foot: Box) -> None:
        room = self.draw_keys(foot.shift(12))
        if self.sheets > 1:
            keys = self.app.controls.hint(Command.CONFIRM, scope=self.scope)
            more = widgets.key_hint(foot.canvas, keys, self.more_label, room.midleft, theme.YOU)
            self.buttons.add("more", more.inflate(12, 6), self.next_sheet)
        if self.topic.page.is_how_to_play and not foot.compact:
            foot.text(self.topic.page.rule, theme.DIM, "midright")
