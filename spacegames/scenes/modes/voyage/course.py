"""The screen before each leg, where the player picks one of two boards."""

from functools import partial

from pygame import Vector2

from spacegames.analysis.jobs import Job
from spacegames.analysis.voyage.search import Line, forecast
from spacegames.engine.actions import system_of
from spacegames.engine.voyage.crates import Offer
from spacegames.engine.voyage.route import ACTS, CALM, COURSES, LEGS, LEGS_AN_ACT
from spacegames.engine.voyage.ship import SLOTS, Ship, equipped
from spacegames.games import VOYAGE_GAMES
from spacegames.scenes.modes.voyage import course_card, report
from spacegames.scenes.play import leg_menu as menu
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
from spacegames.view.hud import kit_widgets
from spacegames.wording import voyage as words

# The id of each card's button.
CARDS = [f"course_{number + 1}" for number in range(COURSES)]


class CourseScene(Screen):
    """Shows a card for each course. Its jobs make any board that is missing, and the forecast."""

    pointer_only = True
    music = "title"

    def __init__(self, app: App, voyage: Voyage) -> None:
        super().__init__(app)
        self.voyage, self.game = voyage, VOYAGE_GAMES[voyage.save.leg]
        self.offers = [voyage.offers_on(course) for course in range(COURSES)]
        # The chosen course, and the offer of its crate that is being looked at.
        self.chosen, self.looked_at, self._waited = CALM, 0, 0.0
        # By course, for a board with no clean line: the way that was found, or () for none.
        self.forecasts: dict[int, Line] = {}
        self.jobs["forecast"] = self._plot()
        self.jobs["boards"] = voyage.chart()

    def _plot(self) -> Job[None]:
        yield from self.voyage.chart(legs=1)
        for number, course in enumerate(self.voyage.save.ahead[:COURSES]):
            if not course.clean_line:
                start = self.game.rules.start(equipped(course.map, self.voyage.save.ship))
                self.forecasts[number] = yield from forecast(self.game.legs, start)

    @property
    def ready(self) -> bool:
        return len(self.voyage.save.ahead) >= COURSES

    @property
    def side_by_side(self) -> bool:
        """Square boards stand side by side, and long ones lie one above the other."""
        return self.game.kind.widths == self.game.kind.heights

    @property
    def offer(self) -> Offer | None:
        offers = self.offers[self.chosen]
        return offers[self.looked_at] if offers else None

    def keys(self) -> list[Key]:
        across, down = (Command.LEFT, Command.RIGHT), (Command.UP, Command.DOWN)
        courses, crate = (across, down) if self.side_by_side else (down, across)
        look = "Look in the crate" if self.offer else ""
        return [
            *(
                Key(key, partial(self.choose, number), "Course")
                for number, key in enumerate(courses)
            ),
            *(
                Key(key, partial(self.look_along, by), look)
                for key, by in zip(crate, (-1, 1), strict=True)
            ),
            Key(Command.NEXT, partial(self.choose, 1 - self.chosen)),
            Key(Command.CONFIRM, self.press_chosen, "Set course", final=True),
            Key(Command.BACK, partial(self.app.go, to.VoyageMenu(self.voyage)), "Menu"),
            Key(Command.HELP, partial(menu.show_help, self.app, self.voyage), "Help"),
        ]

    def handle(self, event: Input) -> None:
        # The second half of a double-click on "Onward" must not choose.
        if self.press_key(event) or (isinstance(event, Click) and event.number != 1):
            return
        if self.buttons.handle(event) and (focus := self.buttons.focus or "").startswith("course_"):
            card, _, offer = focus.partition(" ")
            if CARDS.index(card) != self.chosen or offer:
                self.chosen, self.looked_at = CARDS.index(card), int(offer or 0)

    def choose(self, number: int) -> None:
        self.chosen, self.looked_at = number, 0
        self.app.audio.play("tick")

    def look_along(self, by: int) -> None:
        self.looked_at = (self.looked_at + by) % max(1, len(self.offers[self.chosen]))
        self.app.audio.play("tick")

    def press_chosen(self) -> None:
        if CARDS[self.chosen] in self.buttons.listed:
            self.buttons.press(CARDS[self.chosen])

    def set_course(self, number: int) -> None:
        if not menu.reload_if_save_changed(self.app, self.voyage):
            self.voyage.set_course(number)
            self.app.go(to.Onward(self.voyage))

    def update(self, seconds: float) -> bool:
        if not self.ready:
            self.app.scenes.count_as_new()
        moving = "forecast" in self.jobs and not self.app.settings.reduced_motion
        before, self._waited = self._waited, self._waited + seconds * moving
        # Each redraw slows the work, so the spinner moves ten times a second.
        return int(before * 10) != int(self._waited * 10)

    def draw(self, canvas: Canvas) -> None:
        save, page = self.voyage.save, Box(canvas).pad((32, 8))
        # A large square card has room for an offer's rule. Otherwise it has a line of its own.
        rule_apart = canvas.compact or not self.side_by_side
        head, route, body, rule, strip, foot = page.rows(
            (60, 30), (46, 26), REST, 22 * rule_apart, (86, 44), (44, 28)
        )
        across = COURSES if self.side_by_side else 1
        cards = body.pad(0, (12 - 4 * rule_apart, 3)).grid(across, COURSES // across, gap=(14, 4))

        def draw_background() -> None:
            canvas.nebula(ACT_LIGHTS[save.leg // LEGS_AN_ACT].clouds)
            self._draw_head(head)
            _draw_route(route, save.leg)
            _draw_ship(strip, self.game.kind.player.sprite, save.ship)
            for number, card in enumerate(cards):
                course_card.draw_frame(card, number, save.leg // LEGS_AN_ACT)
            for card, course in zip(cards, save.ahead, strict=False):
                jammed = bool(save.ship.jammed or course.map.jammed)
                course_card.draw_board(course_card.parts_of(card), course, jammed)

        canvas.cached_background((self, min(COURSES, len(save.ahead))), draw_background)
        for number, card in enumerate(cards):
            if number < len(save.ahead):
                self._draw_card(card, number, rule_apart)
            else:
                course_card.draw_plotting(card.part(200, (62, 42)), self._waited)
        if rule_apart and self.offer:
            about = words.about(self.offer)
            rule.shift(0, -3).text(f"{about.name}: {about.rule}", at="center")
        self.draw_keys(foot)

    def _draw_head(self, head: Box) -> None:
        save = self.voyage.save
        head.caps("Choose your course", (21, 17))
        rest = report.draw_total(head, save.score.total).shift(-24)
        which = words.which(save.rank, save.seed, save.day) + ("" if save.counts else " · practice")
        rest.part((420, 380), REST, "midright").text(which, theme.DIM, "midright")

    def _draw_card(self, card: Box, number: int, rule_apart: bool) -> None:
        """Draw the parts of a card that change: its border, offers, forecast and button."""
        parts, chosen = course_card.parts_of(card), number == self.chosen
        if chosen:
            card.plate(None, course_card.COLOURS[number], cut=16, weight=2)
        if offers := self.offers[number]:
            cells = course_card.draw_offers(parts.crate, offers, self.looked_at if chosen else None)
            # These are listed before the card, so that a click on one only looks at it.
            for place, cell in enumerate(cells):
                self.buttons.add(f"{CARDS[number]} {place}", cell, lambda: None)
            if chosen and self.offer and not rule_apart:
                _draw_rule(parts.crate, cells[self.looked_at].centerx, words.about(self.offer).rule)
        else:
            parts.crate.take(24).caps("No crate", 10, theme.DIM)
            last = self.voyage.save.leg == LEGS - 1
            parts.crate.paragraph(words.REACH_THE_VENT if last else words.BREAK_THE_FLAGSHIP)
        self._draw_forecast(parts.forecast, number)
        if self.ready:
            self.buttons.add(CARDS[number], card, partial(self.set_course, number), final=True)
            _draw_set_course(parts.button, chosen)

    def _draw_forecast(self, box: Box, number: int) -> None:
        if self.voyage.save.ahead[number].clean_line:
            course_card.draw_forecast(box, theme.GOAL, "tick", [words.ANY_SHIP])
        elif number not in self.forecasts:
            course_card.draw_plotting(box, self._waited)
        elif line := self.forecasts[number]:
            systems = [system for system in map(system_of, line) if system]
            lines = [
                box.pick((words.YOUR_SHIP, "Your ship can fly it unhurt.")),
                words.systems_used(systems, box.compact),
            ]
            course_card.draw_forecast(box, theme.YOU, self.game.kind.player.sprite, lines, systems)
        else:
            course_card.draw_forecast(box, theme.RISK, "warning", [words.NO_SAFE_WAY])


def _draw_rule(room: Box, pointing_at: float, rule: str) -> None:
    """Draw an offer's rule in a bubble that points up at its icon."""
    room.take(8)
    height = room.canvas.paragraph_height(rule, room.width - 16)
    bubble = room.take(height + 10).plate(theme.RAISED)
    tip = Vector2(pointing_at, bubble.top - 7)
    room.canvas.polygon([tip, tip + Vector2(-8, 8), tip + Vector2(8, 8)], theme.RAISED)
    bubble.pad(8, 5).paragraph(rule)


def _draw_set_course(box: Box, chosen: bool) -> None:
    if box.width > 3 * box.height:
        widgets.button(box, "Set course", chosen)
        return
    box.plate(theme.YOU if chosen else theme.RAISED, theme.BORDER)
    for word, row in box.pad(0, (10, 4)).each_row(("Set", "course")):
        row.caps(word, (14, 10), theme.VOID if chosen else theme.TEXT, "center")


def _draw_route(row: Box, leg: int) -> None:
    """Draw the leg's number and act, and a stop for each leg."""
    inside = row.plate(theme.faded(theme.PANEL, 0.7), theme.LINE, cut=10).pad(16)
    name = inside.caps(f"Leg {leg + 1} of {LEGS}", (12, 10), theme.YOU).shift(12)
    stops_row = name.caps(ACTS[leg // LEGS_AN_ACT], (12, 10))
    canvas, radius = row.canvas, row.pick((12, 8.5))
    stops = [Vector2(cell.center) for cell in stops_row.shift((16, 4)).grid(LEGS, 1)]
    landmarks = {LEGS - 1: "station", LEGS - 2: "flagship"}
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
            canvas.sprite(landmarks[number], at, radius * 3)
        else:
            report.draw_stop(canvas, at, radius, theme.mixed(theme.PANEL, colour, 0.6), number)
            report.draw_stop(canvas, at, radius - 1.5, theme.PANEL, number)
            canvas.caps(str(number + 1), at, 10, theme.DIM, "center")


def _draw_ship(strip: Box, sprite: str, ship: Ship) -> None:
    """Draw the ship's hull, energy, bays and slots."""
    inside = strip.panel().pad((20, 8), (8, 4))
    gauges, bays, slots = inside.cols((312, 130), (312, 250), REST, gap=(24, 8))
    if not strip.compact:
        picture, gauges = gauges.pad(0, 6).cols(64, REST, gap=12)
        strip.canvas.glow(picture.center, 110, theme.YOU, 0.4)
        picture.sprite(sprite, 60)
        count = f"{len(ship.modules)} of {max(SLOTS, len(ship.modules))}"
        for box, label, note in ((bays, "Systems", ""), (slots, "Modules", count)):
            box.take(20).part(REST, 34, "midbottom").shift(0, 2).heading(label, note)
    report.draw_gauges(gauges, ship)
    report.draw_bays(bays, ship, ship)
    for module, box in kit_widgets.slots(slots, ship.modules, (8, 4)):
        kit_widgets.draw_slot(box, module)
