"""A page of cards, with a row of actions for the chosen one. Jobs make the pictures and pars."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial

from pygame import Surface

from spacegames.analysis.jobs import Job
from spacegames.analysis.solver import Answer, NoSolution, Solution
from spacegames.engine.maps import GameMap
from spacegames.engine.validity import why_unplayable
from spacegames.games import game_of
from spacegames.scenes.boards import preview
from spacegames.scenes.modes.editor.panels import draw_kit
from spacegames.scenes.modes.maps import cards
from spacegames.scenes.modes.maps.cards import MapCard
from spacegames.session import packs
from spacegames.session.judging import solve_map
from spacegames.shell.app import App
from spacegames.shell.page import CLOUDS, Page
from spacegames.shell.screen import Key, draw_key
from spacegames.ui import theme, widgets
from spacegames.ui.box import REST, Box
from spacegames.ui.buttons import ARROWS, Button
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command
from spacegames.ui.inputs import Click, Input, Press

ACROSS, DOWN = 4, 2


class Shelf(Page):
    """A subclass lists its cards' ids, and describes each card that comes into view."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.chosen = ""
        self.shown: dict[str, MapCard] = {}
        self.wins = packs.wins(app.store.records)
        # By the id of a map's board. It is None for a map in view that has yet to be solved.
        self._answers: dict[str, Answer | None] = {}
        self._pictures: dict[preview.Thumbnail, Surface] = {}
        # Enter has led from a card to its actions, so Back leads to the card again.
        self._in_actions = False

    @abstractmethod
    def ids(self) -> Sequence[str]: ...

    @abstractmethod
    def card(self, name: str) -> MapCard: ...

    def tally(self) -> str:
        return ""

    def uncovered(self) -> None:
        self.wins, self._in_actions = packs.wins(self.app.store.records), False
        self.buttons.focus = self.chosen

    def show(self, name: str) -> None:
        """Turn to a card's sheet, and choose the card."""
        self.chosen, self.sheet = name, self.ids().index(name) // (ACROSS * DOWN)
        self.buttons.reset(name)

    def map_card(self, game_map: GameMap, *actions: Button, scored: bool = True) -> MapCard:
        """Return a map's card. A `scored` one has its par and medal."""
        line = game_map.kind.title + f" · by {game_map.author}" * bool(game_map.author)
        card = MapCard(game_map.title, game_map, actions, line, line)
        if fault := why_unplayable(game_map):
            return card._replace(tag="Draft", fault=fault, about=fault)
        if not scored:
            return card
        board, count = packs.board_id(game_map), game_of(game_map).words.count
        win = self.wins.get(board)
        best = f"Your best is {count(win.best)}." if win else ""
        card = card._replace(medal=win.medal if win else 0, about=best or "Not won yet.")
        if game_map.has_dice:
            return card._replace(about=best or "Luck plays a part, so it has no par.")
        match self._answers.setdefault(board, None):
            case Solution(cost):
                return card._replace(par=cost, about=best or f"The best possible is {count(cost)}.")
            case NoSolution.UNWINNABLE:
                return card._replace(fault="Can't be won.", about="It has no solution.", medal=None)
            case NoSolution.UNKNOWN:
                return card._replace(about=best or "Too big to work out its par.")
        return card

    # Input

    @property
    def _actions(self) -> Sequence[Button]:
        return self.shown[self.chosen].actions if self.chosen in self.shown else ()

    def press(self, name: str) -> None:
        first, *others = self.shown[name].actions
        self.chosen = name
        if others:
            self.buttons.reset(first.id)
        elif first.action:
            first.action()
        else:
            self.app.audio.play("refuse")

    def back(self) -> None:
        if self._in_actions:
            self.buttons.focus = self.chosen
        else:
            self.close()

    def keys(self) -> list[Key]:
        enter = self._actions[0].label if len(self._actions) == 1 else "Actions"
        return [
            *(Key(arrow, None, "Choose") for arrow in ARROWS),
            Key(Command.CONFIRM, None, enter if self.buttons.focus in self.shown else "Press"),
            Key(Command.BACK, self.back, "Back"),
        ]

    def handle(self, event: Input) -> None:
        on_card, actions = self.buttons.focus in self.shown, self._actions
        again = isinstance(event, Click) and event.number == 2 and self.buttons.under(event.at)
        if again == self.chosen:
            # If it has only one action, the first click has done that.
            if len(actions) > 1:
                self.buttons.press(actions[0].id)
            return
        super().handle(event)
        # On its way to the actions the pointer crosses other cards, and must not choose them.
        if isinstance(event, Press) and self.buttons.focus in self.shown:
            self.chosen = self.buttons.focus
        on_action = any(one.id == self.buttons.focus for one in self._actions)
        self._in_actions = isinstance(event, Press) and on_action and (on_card or self._in_actions)

    # Drawing

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.cached_background("shelf", partial(canvas.nebula, CLOUDS))

    def draw(self, canvas: Canvas) -> None:
        self.draw_backdrop(canvas)
        stage = Box(canvas).pad((32, 10), (10, 4)).rows((50, 34), REST, (70, 48), (36, 26), gap=4)
        head, body, row, foot = stage
        self.draw_body(body.rows((6, 0), REST, (12, 6))[1])
        self._draw_actions(row, self.shown[self.chosen])
        for button in reversed([*self.foot_buttons(), Button("back", "Back", self.close)]):
            width = canvas.caps_width(button.label, 12) + head.pick((40, 18))
            head, place = head.cols(REST, width, gap=(8, 5))
            self.buttons.draw_button(place.pad(0, (7, 2)), button)
        title, note = self.heading()
        head.title(title, (21, 14)).cols((24, 12), REST)[1].text(note, theme.DIM)
        foot = foot.rows((6, 0), REST)[1]
        if self.sheets > 1:
            foot, place = foot.cols(REST, (130, 104), gap=16)
            self.buttons.draw_button(place, Button("more", self.more_label, self.next_sheet))
        if not foot.compact:
            foot.text(self.tally(), theme.DIM, "midright")
        # The listed keys are not among the buttons, so that the arrows do not stop on them.
        for hint in self.key_hints():
            foot = draw_key(foot, hint._replace(action=None), self.buttons).shift((22, 12))

    def draw_body(self, body: Box) -> None:
        placed = dict(self.on_this_sheet(self.ids(), body.grid(ACROSS, DOWN, gap=(16, 8))))
        self.shown = {name: self.card(name) for name in placed}
        if self.chosen not in placed:
            self.chosen = next(iter(placed))
        wanted = []
        for name, box in placed.items():
            card, image = self.shown[name], None
            if card.map:
                wanted.append(preview.thumbnail_for(cards.picture_of(box, card), card.map))
                image = self._pictures.get(wanted[-1])
            focused = self.buttons.add(name, box, partial(self.press, name))
            cards.draw(box, card, image, name == self.chosen, focused)
        if placed[self.chosen].centery > body.centery:
            x, y, size = *placed[self.chosen].midbottom, body.pick((13, 8))
            body.canvas.polygon([(x - size, y), (x + size, y), (x, y + size)], theme.YOU)
        self._plan_jobs(wanted)

    def _draw_actions(self, row: Box, card: MapCard) -> None:
        row = row.plate(theme.mixed(theme.PANEL, theme.YOU, 0.12), "#2f6f96", cut=(14, 8))
        row = row.pad((14, 8), (13, 6))
        for button in reversed(card.actions):
            first = button is card.actions[0]
            width = row.canvas.caps_width(button.label, 14) + row.pick((80 if first else 36, 8))
            row, place = row.cols(REST, max(width, row.pick((104, 64))), gap=(8, 5))
            self.buttons.draw_button(place, button)
            if first and button.action and self.buttons.focus in self.shown:
                widgets.button(place, button.label, True)
        if card.map and not row.compact:
            icon, row = row.cols(52, REST, gap=10)
            icon.sprite(card.map.kind.player.sprite, 52)
            if card.map.equipment and not card.stack and not card.fault:
                row, kit = row.cols(REST, min(row.width / 2, 200 + 26 * len(card.map.kit.modules)))
                draw_kit(kit.part(REST, 28), card.map.kit)
        title, about = row.rows(REST, 17)
        title.title(card.title, (17, 12))
        about.text(card.about, theme.RISK if card.fault else theme.DIM)

    # Jobs

    def _plan_jobs(self, wanted: list[preview.Thumbnail]) -> None:
        """Keep only the pictures and jobs of the cards in view. Pictures come before pars."""
        self._pictures = {one: self._pictures[one] for one in wanted if one in self._pictures}
        jobs = {str(hash(one)): self._paint(one) for one in wanted if one not in self._pictures}
        for game_map in (one.map for one in wanted):
            if self._answers.get(board := packs.board_id(game_map), NoSolution.UNKNOWN) is None:
                jobs[board] = self._solve(board, game_map)
        self.jobs = {name: self.jobs.get(name, job) for name, job in jobs.items()}

    def _paint(self, wanted: preview.Thumbnail) -> Job[None]:
        yield
        self._pictures[wanted] = preview.paint(wanted)

    def _solve(self, board: str, game_map: GameMap) -> Job[None]:
        self._answers[board] = yield from solve_map(game_map)
