"""The choice of a map to copy into the editor."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from spacegames.engine.maps import KINDS, GameMap, blank
from spacegames.resources import classic_map
from spacegames.scenes.app import App
from spacegames.scenes.bars import game_after
from spacegames.scenes.maps.cards import draw_card, grid_of_cards
from spacegames.scenes.page import Page
from spacegames.scenes.routes import Route
from spacegames.session import campaign
from spacegames.ui.canvas import Canvas
from spacegames.ui.menu import Button


class StartFromScene(Page):
    title = "Start from"
    note = "The original stays as it is."

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.turn_to(game)

    def turn_to(self, game: str) -> None:
        store, self.game, self.sheet = self.app.store, game, 0
        own = [draft for draft in reversed(store.my_maps.maps.values()) if draft.game == game]
        unlocked = [entry.map for entry in campaign.entries(store.records, game) if entry.is_open]
        self.blank = replace(blank(game), name="Blank")
        self.originals = [self.blank, classic_map(game), *own, *unlocked]

    def buttons(self) -> list[Button]:
        other = game_after(self.game)
        return [Button("other_game", KINDS[other].title, partial(self.turn_to, other))]

    def start(self, original: GameMap) -> None:
        self.close()
        name = "" if original is self.blank else f"{original.title} 2"
        self.app.go(Route.EDITOR, replace(original, name=name))

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        numbered = list(enumerate(self.originals))
        for (number, original), card in self.on_this_sheet(numbered, grid_of_cards(body)):
            focused = self.menu.add(str(number), card, partial(self.start, original))
            draw_card(canvas, card, original, focused)
