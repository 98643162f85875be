"""Leads a voyage from leg to leg. Before each, the player picks a board and its prize."""

from collections import Counter
from functools import partial
from math import ceil

from pygame import Vector2

from spacegames.engine.equipment.kit import Fitted, System
from spacegames.engine.maps import DECLARED, GameMap
from spacegames.engine.pieces import Piece
from spacegames.engine.rulebooks import BAYS, POINTS_FOR_DARING, Rulebook
from spacegames.engine.voyage import (
    ACTS,
    CALM,
    COURSES,
    FIRST_RULES,
    LEGS,
    LEGS_AN_ACT,
    Prize,
    Ship,
    with_prize,
)
from spacegames.games import VOYAGE_GAMES
from spacegames.scenes.boards import preview
from spacegames.scenes.modes.voyage import report
from spacegames.scenes.modes.voyage.summary import SummaryScene
from spacegames.scenes.play import leg_menu as menu
from spacegames.scenes.play import starting
from spacegames.session.leg import LegSession
from spacegames.session.voyage import Voyage
from spacegames.shell import to
from spacegames.shell.app import App
from spacegames.shell.screen import Key, Screen
from spacegames.ui import theme, widgets
from spacegames.ui.box import REST, Box
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command
from spacegames.ui.inputs import Click, Input
from spacegames.view.board import marks
from spacegames.view.board.light import ACT_LIGHTS
from spacegames.view.board.pieces import draw_icon
from spacegames.view.hud import kit_widgets
from spacegames.wording import voyage as words

PADDING, HEADER = (18, 8), (42, 24)
# Of the calm course and the daring one: the header, a chosen card's border, and the ground.
HEADERS, COLOURS = ("#1f6fa8", "#e0501c"), (theme.YOU, "#ff8a44")
GROUNDS = theme.PANEL, "#24111a"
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
        app.go(to.SetOut())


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
            Key(Command.BACK, partial(self.app.go, to.VoyageMenu(self.voyage)), "Menu"),
            Key(Command.HELP, partial(menu.show_help, self.app, self.voyage), "Help"),
        ]

    def handle(self, event: Input) -> None:
        # The second half of a double-click on "Onward" must not choose.
        if self.press_key(event) or (isinstance(event, Click) and event.number != 1):
            return
        if self.buttons.handle(event) and self.buttons.focus in CARDS:
            self.chosen = CARDS.index(self.buttons.focus)

    def choose(self, number: int) -> None:
        self.chosen = number
        self.app.audio.play("tick")

    def press_chosen(self) -> None:
        if CARDS[self.chosen] in self.buttons.listed:
            self.buttons.press(CARDS[self.chosen])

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
        save, ship, offers = self.voyage.save, self.voyage.ship, self.voyage.on_offer()
        leg, kind, page = save.leg, VOYAGE_GAMES[save.leg].kind, Box(canvas).pad((32, 8))
        head, route, body, rule, strip, foot = page.rows(
            (64, 30), (88, 34), REST, (0, 20), (98, 48), (46, 30)
        )
        # Square boards stand side by side, and long ones lie one above the other.
        across = COURSES if kind.widths == kind.heights else 1
        cards = body.pad(0, (13, 4)).grid(across, COURSES // across, gap=(14, 5))

        def draw_background() -> None:
            canvas.nebula(ACT_LIGHTS[leg // LEGS_AN_ACT].clouds)
            self._draw_head(head)
            _draw_route(route, leg, save.rulebook)
            for number, card in enumerate(cards):
                _draw_frame(card, number, save.rules != FIRST_RULES)

        canvas.cached_background((self, leg), draw_background)
        for number, (card, (course, prize)) in enumerate(zip(cards, offers, strict=False)):
            if number == self.chosen:
                card.plate(None, COLOURS[number], cut=16, weight=2)
            calm = offers[CALM][0].map if save.rules != FIRST_RULES else course.map
            button = draw_course(card, course.map, calm, prize, ship)
            if not self.jobs:
                self.buttons.add(CARDS[number], card, partial(self.set_course, number), final=True)
                widgets.button(button, "Set course", number == self.chosen)
        for number in range(len(offers), COURSES):
            self._draw_waiting(cards[number], number)
        prize = offers[self.chosen][1] if self.chosen < len(offers) else None
        _draw_ship(strip, kind.player.sprite, ship, prize, save.rulebook)
        if canvas.compact and offers:
            about = words.about_prize(prize, ship).rule if prize else words.without_crate(leg)
            rule.shift(0, -2).text(about, at="center")
        tip = words.TWO_BAYS if len(ship.systems) < save.rulebook.bays == BAYS else words.FAIR
        if canvas.text_width(tip) < self.draw_keys(foot).width:
            foot.text(tip, theme.DIM, "midright")

    def _draw_head(self, head: Box) -> None:
        save = self.voyage.save
        head.caps("Choose your course", (21, 17))
        rest = head.caps(f"{self.voyage.score.total:,}", (21, 17), theme.YOU, "midright")
        rest = rest.shift(-8).caps("Score", 12, theme.DIM, "midright").shift(-24)
        which = words.which(save.rank, save.seed, save.day) + ("" if save.counts else " · practice")
        rest.part((420, 380), REST, "midright").text(which, theme.DIM, "midright")

    def _draw_waiting(self, card: Box, number: int) -> None:
        label = f"Preparing course {number + 1} of {COURSES}"
        card.shift(0, -14).caps(label, 14, theme.DIM, "center")
        lit = 0 if self.app.settings.reduced_motion else int(self._waited * 8) % 10
        for place, pip in card.shift(0, 14).part(200, 4).each_col(range(10), 3):
            pip.fill(theme.YOU if place <= lit else theme.LINE)


def _draw_frame(card: Box, course: int, named: bool) -> None:
    """Draw a card's ground and header. Under the first rules the courses have no names."""
    look = course if named else CALM
    colour = HEADERS[look]
    card.plate(theme.faded(GROUNDS[look], 0.92), theme.LINE, cut=16)
    header = card.rows(HEADER, REST)[0]
    header.plate(theme.mixed(theme.PANEL, colour, 0.67), cut=16)
    for step, strip in header.cols(16, REST)[1].each_col(range(32)):
        strip.fill(theme.mixed(theme.PANEL, colour, 0.67 - step / 80))
    name = header.pad(PADDING)
    if named and course == CALM:
        name.caps("Calm", (17, 12))
    elif named:
        flame, name = name.cols((28, 18), REST, gap=4)
        flame.sprite("daring", (28, 18), "#ffe9a0")
        chip = name.caps("Daring", (17, 12)).shift((14, 8)).part((124, 112), (26, 18), "midleft")
        chip.plate(theme.RISK, cut=5).caps(
            f"+{POINTS_FOR_DARING} points", (12, 10), theme.VOID, "center"
        )


def draw_course(card: Box, board: GameMap, calm: GameMap, prize: Prize | None, ship: Ship) -> Box:
    """Draw a course's board, enemies and prize, and return the place for its button."""
    header, inside = card.rows(HEADER, REST)
    header.pad(PADDING).caps(board.name, (17, 10), at="midright")
    inside = inside.pad(PADDING).rows(REST, (14, 5))[0]
    if card.width > 3 * card.height:
        picture, enemies, crate = inside.cols(REST, (200, 130), (330, 150), gap=PADDING)
    else:
        picture, side = inside.cols(REST, (226, 150), gap=PADDING)
        enemies, crate = side.rows((146, 84), REST)
    preview.draw(picture.rows((12, 4), REST)[1], board)
    button = crate.take_foot((34, 26))
    _draw_enemies(enemies, board, calm, ship.jammed)
    if prize:
        _draw_prize(crate, words.about_prize(prize, ship))
    elif not card.compact:
        crate.heading("No crate")
        crate.paragraph(words.without_crate(LEGS - 2 if board.find(Piece.FLAGSHIP) else LEGS - 1))
    return button


def _draw_enemies(box: Box, board: GameMap, calm: GameMap, jammed: bool) -> None:
    """List the enemies, and mark those that the calm course lacks."""
    counts, usual = (Counter(token.piece for token in one.tokens()) for one in (board, calm))
    enemies = [piece for piece in board.kind.legend if counts[piece] and DECLARED[piece].enemy]
    box.heading("On the board")
    if box.compact:
        cells = box.take(60).grid(2, max(3, ceil(len(enemies) / 2) + jammed))
    else:
        cells = box.take(115).grid(1, max(5, len(enemies) + jammed))
    for piece, cell in zip(enemies, cells, strict=False):
        icon, row = cell.cols((26, 20), REST, gap=(10, 3))
        draw_icon(box.canvas, piece, icon.center, min(icon.width - 2, icon.height + 1))
        if box.compact:
            chip = row.caps(str(counts[piece]), 10).shift(4).part(28, 16, "midleft")
        else:
            row.text(DECLARED[piece].name + "s" * (counts[piece] > 1), size=16)
            row.caps(str(counts[piece]), 14, at="midright")
            chip = row.shift(-28).part(32, 19, "midright")
        if more := max(0, counts[piece] - usual[piece]):
            chip.tinted(theme.ENEMY).caps(f"+{more}", 10, theme.RISK, "center")
    if jammed:
        kit_widgets.draw_jam(cells[-2].union(cells[-1]) if box.compact else cells[len(enemies)])


def _draw_prize(box: Box, prize: words.PrizeWords) -> None:
    """Draw a prize's picture and name. A compact window has its rule beneath the cards."""
    box.heading("In the crate")
    one_line = box.width > 300
    icon, name = box.take(28 if one_line else (40, 36)).cols(28, REST, gap=(8, 4))
    icon.sprite(prize.sprite, 28, theme.GOAL)
    beside = name.shift(0, 0 if one_line else -9).caps(prize.name, (14, 12), theme.GOAL)
    (beside.shift(10) if one_line else name.shift(0, 10)).text(prize.kind, theme.DIM)
    if not box.compact:
        box.paragraph(prize.rule)


def _draw_route(row: Box, leg: int, rulebook: Rulebook) -> None:
    """Draw the legs, with a box around each act. A compact window leaves out the acts' names."""
    for act, box in row.each_col(range(len(ACTS)), 12):
        present = act == leg // LEGS_AN_ACT
        fill = theme.faded(theme.RAISED if present else theme.PANEL, 0.7)
        head = box.plate(fill, theme.BORDER if present else theme.LINE, cut=10).pad(18).take(36)
        if not row.compact:
            name = head.caps(f"Act {act + 1}", 12, theme.YOU).shift(12)
            name.caps(ACTS[act], 12, theme.TEXT if present else theme.DIM)
            if present:
                head.caps(f"Leg {leg + 1} of {LEGS}", 12, theme.YOU, "midright")
            elif act < leg // LEGS_AN_ACT:
                head.caps("Won", 12, theme.GOAL, "midright")
    canvas, radius = row.canvas, row.pick((13, 10))
    stops = [Vector2(cell.center) for cell in row.shift(0, (12, 0)).grid(LEGS, 1)]
    landmarks = {LEGS - 1: "station"} | ({LEGS - 2: "flagship"} if rulebook.has_modules else {})
    marks.draw_dashes(canvas, stops[leg], stops[-1], theme.BORDER)
    canvas.line(stops[0], stops[leg], theme.YOU, 2)
    for number, at in enumerate(stops):
        colour = theme.RISK if report.is_trench(number) else theme.YOU
        if number == leg:
            canvas.circle(at, radius * 1.5, theme.PANEL)
            canvas.circle(at, radius * 1.5, theme.TEXT, 2)
            canvas.sprite(VOYAGE_GAMES[leg].kind.player.sprite, at, radius * 2.3)
        elif number < leg:
            report.draw_stop(canvas, at, radius, colour, number)
            canvas.sprite("tick", at, radius * 1.1, tint=theme.VOID)
        elif number in landmarks:
            canvas.glow(at, radius * 7, theme.ENEMY if number == LEGS - 1 else theme.FATAL, 0.7)
            canvas.sprite(landmarks[number], at, radius * 3.5)
        else:
            report.draw_stop(canvas, at, radius, theme.mixed(theme.PANEL, colour, 0.6), number)
            report.draw_stop(canvas, at, radius - 1.5, theme.PANEL, number)
            canvas.caps(str(number + 1), at, 10, theme.DIM, "center")


def _draw_ship(strip: Box, sprite: str, ship: Ship, prize: Prize | None, rules: Rulebook) -> None:
    """Draw the ship's hull, energy, bays and modules. What the prize would add is green."""
    promised, inside = with_prize(ship, prize) if prize else ship, strip.panel().pad((20, 8), 4)
    gauges, bays, own = inside.cols(
        (346, 130), REST, (200, 126) if rules.has_modules else 0, gap=(24, 8)
    )
    if not strip.compact:
        picture, gauges = gauges.pad(0, 16).cols(64, REST, gap=16)
        strip.canvas.glow(picture.center, 110, theme.YOU, 0.4)
        picture.sprite(sprite, 60)
        bays.update(bays.shift(0, -8))
        own.update(own.shift(0, -8))
        bays.heading("Systems")
    hull, energy = gauges.rows(REST, REST)
    kit_widgets.draw_hull(hull, ship.hull, ship.most_hull)
    kit_widgets.draw_energy(energy, ship.energy)
    for number, bay in bays.each_col(range(rules.bays), (10, 4)):
        if number >= len(promised.systems):
            bay.dashed(theme.BORDER).text("Empty bay", theme.DIM, "center")
            continue
        # A system that is still in the crate comes last, so that none changes its bay.
        fitted = sorted(promised.systems, key=lambda one: not ship.kit.fitted(one.system))[number]
        _draw_bay(bay, fitted, ship.kit.fitted(fitted.system))
        if rules.has_modules:
            _draw_sockets(bay.pad((10, 5)).part(REST, (40, 28)), fitted.system, ship, promised)
    if rules.has_modules:
        if not strip.compact:
            own.heading("Ship modules")
        _draw_sockets(own.part(REST, (44, 28)), None, ship, promised)


def _draw_bay(bay: Box, promised: Fitted, aboard: Fitted | None) -> None:
    if aboard:
        bay.plate(theme.RAISED, theme.BORDER)
    else:
        bay.dashed(theme.GOAL)
    icon, words = bay.cols((52, 36), REST)
    icon.sprite(f"system_{promised.system.value}", (32, 24), theme.YOU if aboard else theme.GOAL)
    words.shift(0, (-10, -8)).caps(
        promised.system.value, (14, 10), theme.TEXT if aboard else theme.GOAL
    )
    price = f"{promised.price} energy"
    if aboard and aboard != promised:
        price = f"{price}, not {aboard.price}"
    words.shift(0, (12, 8)).text(price, theme.DIM if aboard == promised else theme.GOAL)


def _draw_sockets(row: Box, system: System | None, ship: Ship, promised: Ship) -> None:
    for module, box in kit_widgets.sockets(row, system, "midright"):
        coming = module in promised.modules and module not in ship.modules
        colour = theme.GOAL if coming else theme.YOU if module in ship.modules else None
        kit_widgets.draw_socket(box, module, colour, lit=coming)
