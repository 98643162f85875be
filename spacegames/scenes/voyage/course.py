"""The choice before each leg (V14)."""

from collections import Counter
from functools import partial

from pygame import FRect

from spacegames.engine.maps import DECLARED, GameMap
from spacegames.engine.voyage import COURSES, LEGS_AN_ACT, Prize, Ship
from spacegames.games import VOYAGE_GAMES
from spacegames.scenes import bars, routes
from spacegames.scenes.app import App
from spacegames.scenes.maps import preview
from spacegames.scenes.pieces import draw_icon
from spacegames.scenes.play.light import ACT_LIGHTS
from spacegames.scenes.screen import KeyHint, Screen
from spacegames.scenes.voyage import menu, status
from spacegames.scenes.voyage.menu import reload_if_save_changed
from spacegames.session.voyage import Voyage
from spacegames.storage.voyages import Course
from spacegames.ui import theme, widgets
from spacegames.ui.box import Box
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command
from spacegames.ui.inputs import Click, Input, Point, Press
from spacegames.ui.menu import ARROWS
from spacegames.wording import voyage as words

# In a full window and in a compact one.
PADDING, BUTTON = (18, 8), (36, 26)
# The width of the words beside a square board, and of each of two columns beside a long one.
BESIDE_SQUARE, BESIDE_LONG = (204, 150), (214, 150)


def draw(canvas: Canvas, card: FRect, game_map: GameMap, prize: Prize | None, ship: Ship) -> FRect:
    """Returns the place for its button."""
    small = canvas.compact
    area = card.inflate(-2 * PADDING[small], -2 * PADDING[small])
    if card.width > 3 * card.height:
        second, first = (
            Box(canvas, widgets.take_right(area, BESIDE_LONG[small], PADDING[small]))
            for _ in range(2)
        )
    else:
        beside = widgets.take_right(area, BESIDE_SQUARE[small], PADDING[small])
        first = second = Box(canvas, beside)
    preview.draw(canvas, area.inflate(0, PADDING[small]), game_map)
    button = second.take_foot(BUTTON[small])
    Box(canvas, first.take(22 if small else 26)).title(game_map.name, 14 if small else 21)
    _draw_enemies(first, game_map)
    if prize:
        _draw_prize(second, words.about_prize(prize, ship))
    else:
        second.paragraph(words.LAST_LEG, 14, theme.DIM)
    return button


def _draw_enemies(column: Box, game_map: GameMap) -> None:
    canvas = column.canvas
    pieces = Counter(token.piece for token in game_map.tokens())
    counts = {
        one: pieces[one] for one in game_map.kind.legend if pieces[one] and DECLARED[one].enemy
    }
    if canvas.compact:
        places = widgets.side_by_side(column.take(30), max(4, len(counts)), 0)
        for (piece, count), place in zip(counts.items(), places, strict=False):
            draw_icon(canvas, piece, (place.left + 9, place.centery), 20)
            canvas.caps(str(count), (place.left + 21, place.centery), 10)
        return
    column.heading("On the board")
    for piece, count in counts.items():
        row = column.take(26)
        draw_icon(canvas, piece, (row.left + 13, row.centery), 26)
        canvas.text(DECLARED[piece].name + "s" * (count > 1), (row.left + 36, row.centery), 16)
        canvas.caps(str(count), row.midright, 14, anchor="midright")


def _draw_prize(column: Box, prize: words.PrizeWords) -> None:
    """Its rule is left out where there is no room for it."""
    canvas = column.canvas
    column.heading("In the crate")
    row = column.take(36 if canvas.compact else 42)
    canvas.sprite(prize.sprite, (row.left + 14, row.centery), 28, tint=theme.GOAL)
    canvas.caps(prize.name, (row.left + 36, row.centery - 9), 14, theme.GOAL)
    canvas.caps(prize.kind, (row.left + 36, row.centery + 10), 10, theme.DIM)
    if canvas.paragraph_height(prize.rule, column.width) <= column.height:
        column.paragraph(prize.rule)


# In a full window and in a compact one.
MARGIN, GAP = (32, 8), (18, 5)
HEAD, ROUTE, SHIP, FOOT = (68, 34), (88, 36), (76, 42), (50, 32)


class CourseScene(Screen):
    """Two cards. A board that is not yet made is finished here, in view of the player."""

    pointer_only = True
    music = "title"

    def __init__(self, app: App, voyage: Voyage) -> None:
        super().__init__(app)
        self.voyage, self.chosen = voyage, 0
        self.jobs["boards"] = voyage.chart()
        self._waited = 0.0

    def set_course(self, number: int) -> None:
        if not (self.jobs or reload_if_save_changed(self.app, self.voyage)):
            self.voyage.set_course(number)
            routes.VOYAGE_ON.open(self.app, self.voyage)

    def handle(self, event: Input) -> None:
        match event:
            case Press(command) if command in (*ARROWS, Command.NEXT):
                back = command in (Command.LEFT, Command.UP)
                self.chosen = 1 - self.chosen if command is Command.NEXT else int(not back)
                self.app.audio.play("tick")
            case Press(Command.CONFIRM) if _card_id(self.chosen) in self.menu.buttons:
                self.menu.press(_card_id(self.chosen))
            case Press(Command.BACK):
                routes.VOYAGE_MENU.open(self.app, self.voyage)
            case Press(Command.HELP):
                menu.show_help(self.app, self.voyage)
            # The second half of a double-click on "Onward" must not choose.
            case Point() | Click(number=1) if self.menu.handle(event):
                cards = {_card_id(number): number for number in range(COURSES)}
                self.chosen = cards.get(self.menu.focus or "", self.chosen)

    def update(self, seconds: float) -> bool:
        self._waited += seconds
        if self.jobs:
            self.app.scenes.count_as_new()
        return bool(self.jobs) and not self.app.settings.reduced_motion

    def draw(self, canvas: Canvas) -> None:
        small, leg = canvas.compact, self.voyage.save.leg
        column = Box(canvas, canvas.stage.inflate(-2 * MARGIN[small], 0))
        head, stops = column.take(HEAD[small]), column.take(ROUTE[small])
        foot, strip = column.take_foot(FOOT[small]), column.take_foot(SHIP[small])
        cards = self._cards(column.inflate(0, -2 * GAP[small]), GAP[small])
        offers = self.voyage.on_offer()

        def draw_still() -> None:
            canvas.nebula(ACT_LIGHTS[leg // LEGS_AN_ACT].clouds)
            self._draw_head(canvas, head)
            status.draw_acts(canvas, stops, leg)
            for box in cards:
                Box(canvas, box).panel()

        canvas.cached_background((self, leg), draw_still)
        self.menu.reset(self.menu.focus)
        for number, box in enumerate(cards):
            if number < len(offers):
                self._draw_card(canvas, box, number, *offers[number])
            else:
                self._draw_waiting(canvas, box, number)
        prize = offers[self.chosen][1] if self.chosen < len(offers) else None
        sprite = VOYAGE_GAMES[leg].kind.player.sprite
        status.draw_strip(canvas, strip, sprite, self.voyage.ship, prize)
        self._draw_foot(canvas, foot)

    def _cards(self, area: FRect, gap: float) -> list[FRect]:
        """Square boards stand side by side, and long ones lie one above the other."""
        kind = VOYAGE_GAMES[self.voyage.save.leg].kind
        if kind.widths == kind.heights:
            return widgets.side_by_side(area, COURSES, gap)
        return widgets.cells(area, 1, (area.height + gap / 2) / COURSES - 0.01, gap / 2)

    def _draw_head(self, canvas: Canvas, head: FRect) -> None:
        save, large = self.voyage.save, 17 if canvas.compact else 21
        canvas.caps("Choose your course", head.midleft, large)
        score = canvas.caps(
            str(self.voyage.score.total), head.midright, large, theme.YOU, "midright"
        )
        label = canvas.caps("Score", (score.left - 8, head.centery), 12, theme.DIM, "midright")
        at = (label.left - 24, head.centery)
        which = words.which(save.rank, save.seed, save.day) + ("" if save.counts else " · practice")
        canvas.text(which, at, 14, theme.DIM, "midright", 300)

    def _draw_card(
        self, canvas: Canvas, box: FRect, number: int, course: Course, prize: Prize | None
    ) -> None:
        chosen = number == self.chosen
        if chosen:
            canvas.plate(box, None, theme.YOU, cut=16, weight=2)
        button = draw(canvas, box, course.map, prize, self.voyage.ship)
        if not self.jobs:
            self.menu.add(_card_id(number), box, partial(self.set_course, number), final=True)
            widgets.button(Box(canvas, button), "Set course", chosen)

    def _draw_waiting(self, canvas: Canvas, box: FRect, number: int) -> None:
        text = f"Charting course {number + 1} of {COURSES}"
        canvas.caps(text, box.move(0, -14).center, 14, theme.DIM, "center")
        bar = FRect(0, 0, 200, 4).move_to(center=box.move(0, 14).center)
        lit = 0 if self.app.settings.reduced_motion else int(self._waited * 8) % 10
        for place, pip in enumerate(widgets.side_by_side(bar, 10, 3)):
            canvas.fill(pip, theme.YOU if place <= lit else theme.LINE)

    def _draw_foot(self, canvas: Canvas, foot: FRect) -> None:
        keys = self.app.controls.hint
        pause = partial(routes.VOYAGE_MENU.open, self.app, self.voyage)
        show_help = partial(menu.show_help, self.app, self.voyage)
        hints = (
            KeyHint(keys(*ARROWS), "Choose"),
            KeyHint(keys(Command.CONFIRM), "Set course"),
            KeyHint(keys(Command.BACK), "Menu", pause, "menu"),
            KeyHint(keys(Command.HELP), "Help", show_help, "help"),
        )
        left = bars.draw_keys(canvas, foot, self.menu, hints)
        if canvas.text_width(words.FAIR) < foot.right - left:
            canvas.text(words.FAIR, foot.midright, 14, theme.DIM, "midright")


def _card_id(number: int) -> str:
    return f"course_{number + 1}"
