"""The field guide: its tabs and topics, and the screen that shows them."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any, NamedTuple

from spacegames.engine.forecast import Fate
from spacegames.engine.maps import DECLARED, GameMap
from spacegames.engine.pieces import Role, Tone
from spacegames.games import GAMES, Game
from spacegames.resources import missions
from spacegames.scenes.app import App
from spacegames.scenes.guide import cards
from spacegames.scenes.guide.cards import Topic
from spacegames.scenes.page import PagedScreen
from spacegames.scenes.play.legend import Mark
from spacegames.scenes.play.view import view_class
from spacegames.scenes.screen import Key
from spacegames.ui import theme, widgets
from spacegames.ui.box import REST, Box, Size
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command
from spacegames.ui.inputs import Input, Point, Scroll
from spacegames.ui.menu import Button, Menu
from spacegames.wording import voyage
from spacegames.wording.guide import GuidePage, page_id, pages

CLOUDS = ((0.1, 0.0, 0.6, "#1e3c82"), (0.88, 0.05, 0.6, "#5a1e50"), (0.5, 1.0, 0.5, "#38206c"))
INDEX_ROW: Size = (44, 34)
INDEX_HEADING: Size = (34, 24)
BASICS = "First things"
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
    "Aim at a move to see the whole turn that it brings.",
    "Point at a piece for its rule and what it will do. With no dice, O or the pad's View scans "
    "the pieces too.",
    "Hints come in three steps: the idea, then the place where it happens, then the move.",
)
ARMING = (
    "Arm a system with the key on its button, a click, [ and ], or the pad's triggers. Then move.",
    "The same key or click again, or Esc, disarms it.",
)
ARMED_MARKS = "While one is armed, the marks show its moves."


class Tab(NamedTuple):
    id: str
    title: str
    topics: list[Topic]


def _game_tab(game: Game[Any]) -> Tab:
    """Return a game's tab: three topics in words, and then a topic for each of its pages."""
    how_to_play = (
        ("The goal", game.words.introduction),
        ("Each turn", game.kind.turn_order),
        ("Tips", game.words.tips),
    )
    marks = (
        ("Your moves", [mark for mark in Mark if mark.name in Fate.__members__]),
        ("Their moves", (Mark.LANE, Mark.STUCK, Mark.WRECK)),
        ("Ask the board", ASKING),
        ("With a system", (Mark.JUMP, Mark.GAIN, *ARMING, ARMED_MARKS)),
    )
    marks_rule = "On a map with no dice, every move is marked with what it brings."
    run = (("The run", voyage.RUN), ("Courses", voyage.COURSES), ("Stakes", voyage.STAKES))
    topics = [
        Topic(game, GuidePage("game", "How to play", "flag", BASICS, game.kind.motto), how_to_play),
        Topic(game, GuidePage("marks", "Marks", "badge_fatal", BASICS, marks_rule), marks),
        Topic(game, GuidePage("voyage", "The Voyage", "station", BASICS, voyage.MOTTO), run),
        *(Topic(game, page) for page in pages(game.kind)),
    ]
    return Tab(game.name, game.kind.title, topics)


def _controls_topic(game: Game[Any]) -> Topic:
    rule = "These follow the device in use. Keys can be changed in Settings."
    page = GuidePage(game.name, game.kind.title, game.kind.player.sprite, "Controls", rule)
    notes = (
        ("Steering", game.words.controls),
        ("Moves", view_class(game.name).move_commands),
        ("At any time", SHARED_KEYS),
        ("Systems", (*ARMING, Command.NEXT_SYSTEM, Command.PREVIOUS_SYSTEM)),
    )
    return Topic(game, page, notes)


def pages_for(board: GameMap) -> list[str]:
    """Return the ids of the pages about this board's pieces and equipment."""
    kit = board.kit
    pieces = [page_id(piece) for piece in board.kind.legend if board.find(piece)]
    systems = [page_id(fitted.system) for fitted in kit.systems]
    return pieces + systems + ["hull"] * (kit.hull > 1) + ["energy"] * bool(systems)


def most_notable(board: GameMap) -> str | None:
    """Return the id of the board's least known page: the one that the campaign brings in last."""
    campaign = [pages_for(mission) for mission in missions(board.game)]
    by_id = {page.id: page for page in pages(board.kind)}

    def novelty(name: str) -> tuple[bool, int, bool]:
        debut = next((n for n, names in enumerate(campaign) if name in names), len(campaign))
        page = by_id[name]
        special = not page.piece or DECLARED[page.piece].role in (Role.MISSION, Role.CLASSIC)
        return special, debut, page.tone is Tone.GOAL

    return max(pages_for(board), key=novelty, default=None)


class Index:
    """The scrolling list of a tab's pages, under the headings of their groups."""

    def __init__(self, pages: list[GuidePage], flagged: Collection[str]) -> None:
        self.pages, self.flagged = pages, flagged
        # The first page in view, and the open page that was last scrolled into view.
        self.top = 0
        self._followed: int | None = None

    def scroll(self, rows: int) -> None:
        self.top = max(0, self.top + rows)

    def draw(self, box: Box, menu: Menu, opened: int, show: Callable[[int], None]) -> None:
        column, foot = box.panel(theme.YOU).pad(10, 6).rows(REST, 26)
        in_view = self._in_view(column, opened)
        for number in in_view:
            page = self.pages[number]
            if self._has_heading(number, in_view.start):
                column.take(INDEX_HEADING).pad(8).heading(page.group)
            row = column.take(INDEX_ROW)
            menu.add(f"page_{page.id}", row, partial(show, number))
            self._draw_row(row, page, number == opened)
        self._draw_foot(foot, menu, in_view)

    def _has_heading(self, number: int, top: int) -> bool:
        return number == top or self.pages[number].group != self.pages[number - 1].group

    def _in_view(self, room: Box, opened: int) -> range:
        """Scroll to a page that was just opened, never past the end. Return the pages in view."""

        def fits(top: int, last: int) -> bool:
            shown = range(top, last + 1)
            headings = sum(self._has_heading(n, top) for n in shown) * room.pick(INDEX_HEADING)
            return headings + len(shown) * room.pick(INDEX_ROW) <= room.height

        def highest_showing(last: int) -> int:
            return next((top for top in range(last) if fits(top, last)), last)

        count = len(self.pages)
        if opened != self._followed:
            self._followed, self.top = opened, min(opened, max(self.top, highest_showing(opened)))
        self.top = min(self.top, highest_showing(count - 1))
        return range(self.top, self.top + sum(fits(self.top, n) for n in range(self.top, count)))

    def _draw_row(self, row: Box, page: GuidePage, is_open: bool) -> None:
        if is_open:
            widgets.list_row(row, focused=True)
        picture, name, arrow, flag = row.cols((59, 44), REST, 16, 24)
        cards.draw_picture(picture, page, row.height - 8)
        name.caps(page.name, (14, 12) if is_open else 12)
        if page.id in self.flagged:
            row.canvas.circle(flag.center, 4, theme.GOAL)
        if is_open and not row.compact:
            arrow.sprite("arrow", 16, theme.YOU)

    def _draw_foot(self, foot: Box, menu: Menu, in_view: range) -> None:
        """Draw what a flag means, and the buttons that scroll."""
        flag, meaning, up, down, _ = foot.cols(16, REST, 26, 26, 6, gap=2)
        if any(page.id in self.flagged for page in self.pages):
            foot.canvas.circle(flag.center, 4, theme.GOAL)
            meaning.text("On this board", theme.DIM)
        rows, below = len(in_view) - 1, len(self.pages) - in_view.stop
        for way, box, by, hidden in (("up", up, -rows, in_view.start), ("down", down, rows, below)):
            if hidden:
                widgets.keycap(foot.canvas, way.upper(), box.midleft)
                menu.add(f"scroll_{way}", box.shift(-2), partial(self.scroll, by))


class GuideScene(PagedScreen):
    """Shows tabs above, their topics at the left, and the open topic's cards."""

    pointer_only = True

    def __init__(self, app: App, game: str, board: GameMap | None = None, page: str = "") -> None:
        """Open at `page`. With a board, flag its pages, and open at the least known of them."""
        super().__init__(app)
        controls = Tab("controls", "Controls", [_controls_topic(one) for one in GAMES.values()])
        self.tabs = [*map(_game_tab, GAMES.values()), controls]
        self.flagged = pages_for(board) if board else []
        self.show_tab([tab.id for tab in self.tabs].index(game))
        if wanted := page or (board and most_notable(board)):
            self.show_topic([one.id for one in self.index.pages].index(wanted))

    @property
    def topic(self) -> Topic:
        return self.tabs[self.tab].topics[self.opened]

    def show_tab(self, number: int) -> None:
        self.tab = number % len(self.tabs)
        self.index = Index([topic.page for topic in self.tabs[self.tab].topics], self.flagged)
        self.show_topic(0)

    def show_topic(self, number: int) -> None:
        self.opened, self.sheet = number % len(self.index.pages), 0

    def keys(self) -> list[Key]:
        return [
            Key(Command.UP, partial(self.show_topic, self.opened - 1), "Page"),
            Key(Command.DOWN, partial(self.show_topic, self.opened + 1), "Page"),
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
            self.menu.focus = self.menu.under(event.at)
        elif not self.press_key(event):
            self.menu.handle(event)
        elif self in self.app.scenes.stack:
            self.app.audio.play("tick")

    def draw(self, canvas: Canvas) -> None:
        canvas.cached_background("guide", partial(canvas.nebula, CLOUDS))
        head, body, foot = Box(canvas).pad((16, 8)).rows((70, 44), REST, (54, 36))
        side, page = body.cols((276, 204), REST, gap=(16, 8))
        head = head.part(REST, 30).shift(0, (3, 1.5))
        head.shift(10).caps("Field guide", (21, 17))
        tabs = [Button(t.id, t.title, partial(self.show_tab, n)) for n, t in enumerate(self.tabs)]
        self.menu.draw_tabs(head.move_to(left=page.left), tabs, self.tabs[self.tab].id)
        self.index.draw(side, self.menu, self.opened, self.show_topic)
        cards.draw_banner(page.take((156, 110), gap=(12, 6)), self.topic.page)
        places = page.grid(1 if page.compact else 3, 1, gap=12)
        faces = cards.faces_of(self.topic, self.app.controls, places[0])
        for (number, face), place in self.on_this_sheet(list(enumerate(faces, 1)), places):
            cards.draw_card(place, number, face, theme.TONES[self.topic.page.tone])
        self._draw_foot(foot)
        if self.menu.focus in self.menu.buttons:
            canvas.plate(self.menu.buttons[self.menu.focus][0], theme.faded(theme.YOU, 0.08), cut=7)

    def _draw_foot(self, foot: Box) -> None:
        room = self.draw_keys(foot.shift(12))
        if self.sheets > 1:
            keys = self.app.controls.hint(Command.CONFIRM, scope=self.scope)
            more = widgets.key_hint(foot.canvas, keys, self.more_label, room.midleft, theme.YOU)
            self.menu.add("more", more.inflate(12, 6), self.next_sheet)
        if not foot.compact:
            foot.text(self.topic.game.kind.turn_order[0], theme.DIM, "midright")
