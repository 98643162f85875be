"""Making a pack from the player's own maps."""

from functools import partial

from pygame import FRect

from spacegames.engine.maps import GameMap
from spacegames.engine.packs import MOST_MAPS, pack_of
from spacegames.scenes.app import App
from spacegames.scenes.maps.cards import draw_card, grid_of_cards
from spacegames.scenes.maps.sharing import LONGEST_NAME
from spacegames.scenes.page import Page
from spacegames.scenes.prompt import TextPrompt
from spacegames.scenes.routes import Route
from spacegames.ui.canvas import Canvas
from spacegames.ui.menu import Button


class MakePackScene(Page):
    """A card's button has its place in the list for an id."""

    title = "Make a pack"
    note = "Choose two maps or more, in the order of play."

    def __init__(self, app: App, maps: list[GameMap]) -> None:
        super().__init__(app)
        self.maps = maps
        self.chosen: list[int] = []

    def toggle(self, place: int) -> None:
        if place in self.chosen:
            self.chosen.remove(place)
        elif len(self.chosen) < MOST_MAPS:
            self.chosen.append(place)
        else:
            self.app.notices.add(f"A pack holds {MOST_MAPS} maps at most.")

    def ask_name(self) -> None:
        self.app.scenes.open(
            TextPrompt(self.app, "The pack's name", "", LONGEST_NAME, self.ask_author)
        )

    def ask_author(self, name: str) -> None:
        make = partial(self.make, name)
        self.app.scenes.open(
            TextPrompt(self.app, "Its author, if you like", "", LONGEST_NAME, make)
        )

    def make(self, name: str, author: str) -> None:
        pack = pack_of((self.maps[place] for place in self.chosen), name, author)
        self.app.store.my_packs.keep(pack)
        self.close()
        self.app.go(Route.PACK, pack)

    def buttons(self) -> list[Button]:
        return [Button("make", "Make it", self.ask_name if len(self.chosen) > 1 else None)]

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        for place, card in self.on_this_sheet(range(len(self.maps)), grid_of_cards(body)):
            focused = self.menu.add(str(place), card, partial(self.toggle, place))
            tag = str(self.chosen.index(place) + 1) if place in self.chosen else ""
            draw_card(canvas, card, self.maps[place], focused, tag=tag)
