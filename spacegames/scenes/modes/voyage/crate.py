"""The screen after a leg is won with its crate, where the player keeps one offer or none."""

from functools import partial

from pygame import Vector2

from spacegames.engine.equipment.kit import Module
from spacegames.engine.voyage.crates import Offer, Supply, needs_a_swap, with_offer
from spacegames.engine.voyage.route import LEGS_AN_ACT
from spacegames.games import VOYAGE_GAMES
from spacegames.scenes.boards import guide_cards
from spacegames.scenes.modes.voyage import report
from spacegames.scenes.play import leg_menu
from spacegames.session.voyage import Voyage
from spacegames.shell import to
from spacegames.shell.app import App
from spacegames.shell.dialog import Dialog
from spacegames.shell.screen import Key, Screen
from spacegames.ui import theme, widgets
from spacegames.ui.box import REST, Box
from spacegames.ui.buttons import Button
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command
from spacegames.ui.inputs import Click, Input
from spacegames.view.board.light import ACT_LIGHTS
from spacegames.view.hud import kit_widgets
from spacegames.wording import voyage as words
from spacegames.wording.guide import diagram_of, first_card_on

# The diagrams are of the first game, whose boards are square.
GAME = VOYAGE_GAMES[0]
KEEP, LEAVE = "keep", "leave"


class CrateScene(Screen):
    """Keeping takes two presses: one picks an offer, and the next keeps it or swaps it in."""

    pointer_only = True
    music = "title"

    def __init__(self, app: App, voyage: Voyage) -> None:
        super().__init__(app)
        self.voyage, self.ship, self.offers = voyage, voyage.save.ship, voyage.save.legs[-1].offers
        # The offer in focus, whether it has been picked, and the slot that it would take.
        self.place, self.picked, self.slot = 0, False, 0
        self.on_leave = False

    @property
    def offer(self) -> Offer:
        return self.offers[self.place]

    @property
    def replaced(self) -> Module | None:
        swaps = self.picked and needs_a_swap(self.ship, self.offer)
        return self.ship.modules[self.slot] if swaps else None

    def keys(self) -> list[Key]:
        along = "Slot" if self.replaced else "Offer"
        confirm = (
            "Leave"
            if self.on_leave
            else "Replace"
            if self.replaced
            else "Keep"
            if self.picked
            else "Pick"
        )
        menu = Key(Command.BACK, partial(self.app.go, to.VoyageMenu(self.voyage)), "Menu")
        return [
            Key(Command.LEFT, partial(self.step, -1), along),
            Key(Command.RIGHT, partial(self.step, 1), along),
            Key(Command.CONFIRM, self.confirm, confirm, final=True),
            Key(Command.BACK, self.unpick, "Pick another") if self.picked else menu,
            Key(Command.DOWN, partial(self.focus_leave, True), "Leave" * (not self.on_leave)),
            Key(Command.UP, partial(self.focus_leave, False), "Offers" * self.on_leave),
            Key(Command.NEXT, partial(self.focus_leave, not self.on_leave)),
            Key(Command.HELP, partial(leg_menu.show_help, self.app, self.voyage), "Help"),
        ]

    def handle(self, event: Input) -> None:
        # The second half of a double-click must not choose.
        if not (isinstance(event, Click) and event.number != 1):
            super().handle(event)

    def step(self, by: int) -> None:
        self.app.audio.play("tick")
        if self.replaced:
            self.slot = (self.slot + by) % len(self.ship.modules)
        else:
            self.place, self.picked = (self.place + by) % len(self.offers), False
        self.on_leave = False

    def focus_leave(self, on_leave: bool) -> None:
        self.app.audio.play("tick")
        self.on_leave = on_leave

    def confirm(self) -> None:
        self.app.audio.play("confirm")
        if self.on_leave:
            self.ask_to_leave()
        elif self.picked:
            self.close_crate(self.offer)
        else:
            self.pick(self.place)

    def pick(self, place: int) -> None:
        self.place, self.picked, self.on_leave = place, True, False
        # An Enter that comes at once is a stray one.
        self.app.scenes.count_as_new()

    def unpick(self) -> None:
        self.picked = self.on_leave = False

    def choose_slot(self, slot: int) -> None:
        self.slot, self.on_leave = slot, False

    def ask_to_leave(self) -> None:
        leave = Button("leave", "Leave it", partial(self.close_crate, None), final=True)
        text = ["You will keep nothing from this crate."]
        self.app.scenes.open(
            Dialog(self.app, "Leave the crate?", text, [Button("back", "Look again"), leave])
        )

    def close_crate(self, kept: Offer | None) -> None:
        if not leg_menu.reload_if_save_changed(self.app, self.voyage):
            self.voyage.close_crate(kept, self.replaced if kept else None)
            self.app.go(to.Onward(self.voyage))

    def draw(self, canvas: Canvas) -> None:
        save = self.voyage.save
        clouds = ACT_LIGHTS[(save.leg - 1) // LEGS_AN_ACT].clouds
        canvas.cached_background(clouds, partial(canvas.nebula, clouds))
        page = Box(canvas).pad((32, 8))
        head, cards, _, panel, foot = page.rows((88, 38), REST, (20, 10), (216, 124), (52, 34))
        icon, title = head.cols((48, 30), REST, gap=(16, 8))
        icon.sprite("crate", (60, 34))
        rest = title.shift(0, (-12, 0)).caps("The crate is open", (21, 17))
        (rest.shift(14) if canvas.compact else title.shift(0, 16)).text(
            f"Leg {save.leg} is won. Keep one of these.", theme.DIM, size=(16, 14)
        )
        report.draw_total(head.shift(0, (-12, 0)), save.score.total)
        width = (cards.width - 2 * cards.pick((17, 6))) / 3
        cards = cards.part(
            (width + cards.pick((17, 6))) * len(self.offers) - cards.pick((17, 6)), REST
        )
        for place, card in cards.each_col(range(len(self.offers)), (17, 6)):
            self._draw_offer(card, place)
        ship, choice = panel.panel().pad((20, 10), (20, 8)).cols((354, 250), REST, gap=(57, 14))
        choice.part(1, REST, "midleft").shift((-29, -7)).fill(theme.LINE)
        self._draw_ship(ship)
        self._draw_choice(choice)
        keys, leave = foot.cols(REST, (204, 170))
        self.draw_keys(keys)
        leave = leave.part(REST, (32, 26))
        pointed_at = self.buttons.add(LEAVE, leave, self.ask_to_leave, final=True)
        widgets.button(leave, "Leave the crate", self.on_leave or pointed_at)

    def _draw_offer(self, card: Box, place: int) -> None:
        offer, about = self.offers[place], words.about(self.offers[place])
        pointed_at = self.buttons.add(offer.value, card, partial(self.pick, place))
        in_focus = place == self.place
        picked = in_focus and self.picked
        if picked:
            card.plate(theme.mixed(theme.PANEL, theme.GOAL, 0.1), theme.GOAL, cut=16, weight=2)
            notch = [
                Vector2(card.midbottom) + way
                for way in ((-11, 0), (11, 0), (0, card.pick((11, 7))))
            ]
            card.canvas.polygon(notch, theme.GOAL)
        elif (in_focus and not self.on_leave) or pointed_at:
            card.panel().plate(None, theme.YOU, cut=16, weight=1 + in_focus)
        else:
            card.panel()
        inside = card.pad((20, 8), (20, 8))
        socket, name = inside.take((64, 38), gap=(14, 4)).cols((64, 38), REST, gap=(16, 8))
        kit_widgets.draw_socket(socket, about.sprite, theme.GOAL, picked)
        name.shift(0, (-13, -9)).caps(about.name, (21, 14))
        name.shift(0, (16, 10)).text(about.kind, theme.DIM, size=(16, 14))
        if picked:
            tag = (
                name.shift(0, (-13, -9))
                .part((96, 24), (24, 20), "midright")
                .plate(theme.GOAL, cut=5)
            )
            tag.part(24, REST, "midleft").shift((3, 0)).sprite("tick", 12, theme.VOID)
            tag.pad(8).caps(("Picked", ""), 12, theme.VOID, "midright")
        inside.take((46, 40)).paragraph(about.rule, (16, 14))
        # The guide's diagrams are about two thirds as high as they are wide.
        diagrams = inside.part(REST, min(inside.height, 22 + inside.width * 0.33))
        before, arrow, after = diagrams.cols(REST, (26, 18), REST)
        arrow.shift(0, 10).sprite("arrow", (18, 14), theme.DIM)
        before.take(22).caps("Before", 10, theme.DIM)
        after.take(22).caps("After", 10)
        if isinstance(offer, Supply):
            for box, ship in ((before, self.ship), (after, with_offer(self.ship, offer))):
                picture, gauge = (
                    box.plate(theme.VOID, theme.LINE, cut=0).pad(8, 8).rows(REST, (28, 20))
                )
                picture.sprite(GAME.kind.player.sprite, min(picture.size) * 0.8)
                kit_widgets.draw_hull(gauge, ship.hull, ship.most_hull)
        else:
            shown = first_card_on(offer, GAME.kind)
            diagram = diagram_of(shown, GAME.kind, GAME.engine)
            for box, draw in ((before, guide_cards.draw_before), (after, guide_cards.draw_after)):
                draw(card.canvas, guide_cards.board_in(box, shown, GAME.kind.first), GAME, diagram)

    def _draw_ship(self, box: Box) -> None:
        after = with_offer(self.ship, self.offer, self.replaced) if self.picked else self.ship
        report.draw_bays(box.take_foot((56, 42), gap=(16, 8)), self.ship, after)
        if not box.compact:
            box.take(14, gap=14).part(REST, 34, "midbottom").shift(0, 5).heading("Your ship")
            picture, box = box.cols(72, REST, gap=14)
            picture.sprite(GAME.kind.player.sprite, 68)
        report.draw_gauges(box, self.ship)

    def _draw_choice(self, box: Box) -> None:
        """Draw the slots, what keeping the picked offer would do, and the button that keeps it."""
        replaced, name, modules = self.replaced, self.offer.value.title(), self.ship.modules
        head, slots, foot = box.rows((16, 14), REST, (56, 38), gap=(16, 6))
        head.caps(f"Which module does {name} replace?" if replaced else "Your modules", (14, 10))
        if replaced and not box.compact:
            head.caps("All slots are full", 10, theme.DIM, "midright")
        for number, (module, slot) in enumerate(kit_widgets.slots(slots, modules, (12, 4))):
            if replaced:
                self.buttons.add(f"slot_{number}", slot, partial(self.choose_slot, number))
            goes = replaced is not None and module is replaced
            kit_widgets.draw_slot(slot, module, theme.DIM if goes else theme.YOU)
            if goes:
                _draw_swap(slot, words.about(self.offer).sprite)
        note, button = foot.cols(REST, (247, 170), gap=(12, 4))
        if not self.picked:
            note.text("Pick an offer to see what it would change.", theme.DIM, size=(16, 14))
            return
        colour = theme.RISK if replaced else theme.GOAL
        icon, text = note.tinted(colour).cols((54, 28), REST)
        icon.sprite("warning" if replaced else "tick", (22, 16), colour)
        told, size = words.consequence(self.ship, self.offer, replaced), box.pick((17, 14))
        text.part(
            text.width - 6, box.canvas.paragraph_height(told, text.width - 6, size), "midleft"
        ).paragraph(told, size, colour)
        self.buttons.add(KEEP, button, partial(self.close_crate, self.offer), final=True)
        widgets.button(
            button, f"Replace {replaced.value}" if replaced else f"Keep {name}", not self.on_leave
        )


def _draw_swap(slot: Box, sprite: str) -> None:
    """Mark the slot whose module would go, and show the new module coming in if there is room."""
    slot.plate(None, theme.YOU, weight=2)
    cross = slot.topleft + Vector2(min(slot.height, 58) - 6, slot.height - slot.pick((16, 8)))
    slot.canvas.circle(cross, slot.pick((9, 7)), theme.RISK)
    slot.canvas.sprite("cross", cross, slot.pick((11, 9)), tint=theme.VOID)
    if slot.width > 240:
        _, arrow, socket = slot.pad(8).cols(REST, 20, 44, gap=2)
        arrow.sprite("arrow", 14, theme.GOAL, 180)
        kit_widgets.draw_socket(socket, sprite, theme.GOAL, lit=True)
