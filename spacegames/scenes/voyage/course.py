"""Leads a voyage from leg to leg. Before each, the player picks a board and its prize."""

from collections import Counter
from functools import partial

from spacegames.engine.maps import DECLARED, GameMap
from spacegames.engine.voyage import COURSES, LEGS_AN_ACT, Prize, Ship
from spacegames.games import VOYAGE_GAMES
from spacegames.scenes import routes
from spacegames.scenes.app import App
from spacegames.scenes.maps import preview
from spacegames.scenes.pieces import draw_icon
from spacegames.scenes.play import starting
from spacegames.scenes.play.light import ACT_LIGHTS
from spacegames.scenes.screen import Key, Screen
from spacegames.scenes.voyage import menu, status
from spacegames.scenes.voyage.summary import SummaryScene
from spacegames.session.leg import LegSession
from spacegames.session.voyage import Voyage
from spacegames.ui import theme, widgets
from spacegames.ui.box import REST, Box
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command
from spacegames.ui.inputs import Click, Input
from spacegames.wording import voyage as words

PADDING = (18, 8)
# The id of each card's button.
CARDS = [f"course_{number + 1}" for number in range(COURSES)]


def go_on(app: App, voyage: Voyage) -> None:
    """Open the screen that the voyage is at: its summary, a leg, or a choice of course."""
    app.scenes.to_title()
    if voyage.save.finished:
        app.scenes.open(SummaryScene(app, voyage))
    elif voyage.in_flight:
        starting.play(app, LegSession(voyage))
    else:
        app.scenes.open(CourseScene(app, voyage))


def resume(app: App) -> None:
    if voyage := Voyage.resumed(app.store):
        go_on(app, voyage)


def resume_or_set_out(app: App) -> None:
    saved = app.store.stored_voyage()
    if saved and not saved.finished:
        resume(app)
    else:
        routes.SET_OUT.open(app)


class CourseScene(Screen):
    """Shows a card for each course. A board that is still being made shows a moving bar."""

    pointer_only = True
    music = "title"

    def __init__(self, app: App, voyage: Voyage) -> None:
        super().__init__(app)
        self.voyage, self.chosen, self._waited = voyage, 0, 0.0
        self.jobs["boards"] = voyage.chart()

    def keys(self) -> list[Key]:
        arrows = {Command.LEFT: 0, Command.RIGHT: 1, Command.UP: 0, Command.DOWN: 1}
        return [
            *(Key(arrow, partial(self.choose, card), "Choose") for arrow, card in arrows.items()),
            Key(Command.NEXT, partial(self.choose, 1 - self.chosen)),
            Key(Command.CONFIRM, self.press_chosen, "Set course", final=True),
            Key(Command.BACK, partial(routes.VOYAGE_MENU.open, self.app, self.voyage), "Menu"),
            Key(Command.HELP, partial(menu.show_help, self.app, self.voyage), "Help"),
        ]

    def handle(self, event: Input) -> None:
        # The second half of a double-click on "Onward" must not choose.
        if self.press_key(event) or (isinstance(event, Click) and event.number != 1):
            return
        if self.menu.handle(event) and self.menu.focus in CARDS:
            self.chosen = CARDS.index(self.menu.focus)

    def choose(self, number: int) -> None:
        self.chosen = number
        self.app.audio.play("tick")

    def press_chosen(self) -> None:
        if CARDS[self.chosen] in self.menu.buttons:
            self.menu.press(CARDS[self.chosen])

    def set_course(self, number: int) -> None:
        if not menu.reload_if_save_changed(self.app, self.voyage):
            self.voyage.set_course(number)
            go_on(self.app, self.voyage)

    def update(self, seconds: float) -> bool:
        self._waited += seconds
        if self.jobs:
            self.app.scenes.count_as_new()
        return bool(self.jobs) and not self.app.settings.reduced_motion

    def draw(self, canvas: Canvas) -> None:
        leg, ship, offers = self.voyage.save.leg, self.voyage.ship, self.voyage.on_offer()
        kind, page = VOYAGE_GAMES[leg].kind, Box(canvas).pad((32, 8))
        head, route, body, strip, foot = page.rows((68, 34), (88, 36), REST, (76, 42), (50, 32))
        # Square boards stand side by side, and long ones lie one above the other.
        if kind.widths == kind.heights:
            cards = body.pad(0, (18, 5)).grid(COURSES, 1, gap=(18, 5))
        else:
            cards = body.pad(0, (18, 5)).grid(1, COURSES, gap=(9, 2.5))

        def draw_background() -> None:
            canvas.nebula(ACT_LIGHTS[leg // LEGS_AN_ACT].clouds)
            self._draw_head(head)
            status.draw_acts(route, leg)
            for card in cards:
                card.panel()

        canvas.cached_background((self, leg), draw_background)
        for number, (card, (course, prize)) in enumerate(zip(cards, offers, strict=False)):
            if number == self.chosen:
                card.plate(None, theme.YOU, cut=16, weight=2)
            button = draw_course(card, course.map, prize, ship)
            if not self.jobs:
                self.menu.add(CARDS[number], card, partial(self.set_course, number), final=True)
                widgets.button(button, "Set course", number == self.chosen)
        for number in range(len(offers), COURSES):
            self._draw_waiting(cards[number], number)
        prize = offers[self.chosen][1] if self.chosen < len(offers) else None
        status.draw_ship(strip, kind.player.sprite, ship, prize)
        if canvas.text_width(words.FAIR) < self.draw_keys(foot).width:
            foot.text(words.FAIR, theme.DIM, "midright")

    def _draw_head(self, head: Box) -> None:
        save = self.voyage.save
        head.caps("Choose your course", (21, 17))
        rest = head.caps(str(self.voyage.score.total), (21, 17), theme.YOU, "midright")
        rest = rest.shift(-8).caps("Score", 12, theme.DIM, "midright").shift(-24)
        which = words.which(save.rank, save.seed, save.day) + ("" if save.counts else " · practice")
        rest.part(300, REST, "midright").text(which, theme.DIM, "midright")

    def _draw_waiting(self, card: Box, number: int) -> None:
        label = f"Preparing course {number + 1} of {COURSES}"
        card.shift(0, -14).caps(label, 14, theme.DIM, "center")
        lit = 0 if self.app.settings.reduced_motion else int(self._waited * 8) % 10
        for place, pip in card.shift(0, 14).part(200, 4).each_col(range(10), 3):
            pip.fill(theme.YOU if place <= lit else theme.LINE)


def draw_course(card: Box, game_map: GameMap, prize: Prize | None, ship: Ship) -> Box:
    """Draw a course's board, enemies and prize, and return the place for its button."""
    inside = card.pad(PADDING, PADDING)
    if card.width > 3 * card.height:
        board, enemies, crate = inside.cols(REST, (214, 150), (214, 150), gap=PADDING)
    else:
        board, enemies = inside.cols(REST, (204, 150), gap=PADDING)
        crate = enemies
    preview.draw(card.canvas, board.pad(0, (-9, -4)), game_map)
    button = crate.take_foot((36, 26))
    enemies.take((26, 22)).title(game_map.name, (21, 14))
    _draw_enemies(enemies, game_map)
    if prize:
        _draw_prize(crate, words.about_prize(prize, ship))
    else:
        crate.paragraph(words.LAST_LEG, 14, theme.DIM)
    return button


def _draw_enemies(box: Box, game_map: GameMap) -> None:
    counts = Counter(token.piece for token in game_map.tokens())
    enemies = [piece for piece in game_map.kind.legend if counts[piece] and DECLARED[piece].enemy]
    if box.compact:
        row = box.take(30)
        for piece in enemies:
            draw_icon(box.canvas, piece, row.shift(9).midleft, 20)
            row = row.shift(21).caps(str(counts[piece]), 10).shift(5)
        return
    box.heading("On the board")
    for piece in enemies:
        icon, name = box.take(26).cols(26, REST, gap=10)
        draw_icon(box.canvas, piece, icon.center, 26)
        name.text(DECLARED[piece].name + "s" * (counts[piece] > 1), size=16)
        name.caps(str(counts[piece]), 14, at="midright")


def _draw_prize(box: Box, prize: words.PrizeWords) -> None:
    """Draw a prize's picture and name, and its rule if there is room."""
    box.heading("In the crate")
    icon, name = box.take((42, 36)).cols(28, REST, gap=8)
    icon.sprite(prize.sprite, 28, theme.GOAL)
    name.shift(0, -9).caps(prize.name, 14, theme.GOAL)
    name.shift(0, 10).caps(prize.kind, 10, theme.DIM)
    if box.canvas.paragraph_height(prize.rule, box.width) <= box.height:
        box.paragraph(prize.rule)
