"""A pack's page, and the page for making one."""

from functools import partial

from spacegames.engine.maps import GameMap, Pack
from spacegames.engine.packs import MOST_MAPS, pack_of
from spacegames.scenes import routes
from spacegames.scenes.app import App
from spacegames.scenes.dialog import Dialog
from spacegames.scenes.maps import sharing
from spacegames.scenes.maps.preview import CARDS_A_SHEET, draw_card, grid_of_cards
from spacegames.scenes.page import Page
from spacegames.scenes.screen import Key
from spacegames.session import packs
from spacegames.ui.box import Box
from spacegames.ui.commands import Command
from spacegames.ui.menu import Button


class MakePackScene(Page):
    """Lets the player choose the maps of a new pack. A card's id is its place in the list."""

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
        sharing.ask_name(self.app, self.ask_author, title="The pack's name")

    def ask_author(self, name: str) -> None:
        sharing.ask_name(self.app, partial(self.make, name), title="Its author, if you like")

    def make(self, name: str, author: str) -> None:
        pack = pack_of((self.maps[place] for place in self.chosen), name, author)
        self.app.store.my_packs.keep(pack)
        self.close()
        show(self.app, pack)

    def buttons(self) -> list[Button]:
        return [Button("make", "Make it", self.ask_name if len(self.chosen) > 1 else None)]

    def draw_body(self, body: Box) -> None:
        for place, card in self.on_this_sheet(range(len(self.maps)), grid_of_cards(body)):
            focused = self.menu.add(str(place), card, partial(self.toggle, place))
            tag = str(self.chosen.index(place) + 1) if place in self.chosen else ""
            draw_card(card, self.maps[place], focused, tag=tag)


def show(app: App, pack: Pack) -> None:
    """Open a pack's page, and list any of its maps that could not be read."""
    app.scenes.open(PackScene(app, Pack(pack.maps)))
    if pack.faults:
        title = f"{len(pack.maps)} of {len(pack.maps) + len(pack.faults)} maps load"
        copy = partial(sharing.copy_text, app, "\n".join(pack.faults))
        choices = [Button("ok", "OK"), Button("copy", "Copy this list", copy)]
        app.scenes.open(Dialog(app, title, pack.faults, choices))


class PackScene(Page):
    """Shows a pack's maps with their medals. A card's id is its place in the pack."""

    def __init__(self, app: App, pack: Pack) -> None:
        super().__init__(app)
        self.pack = pack
        self.uncovered()

    def uncovered(self) -> None:
        self.medals = packs.medals(self.app.store.records, self.pack)
        place = packs.next_place(self.app.store.records, self.pack) or 0
        self.sheet = place // CARDS_A_SHEET
        self.menu.reset(str(place))

    def heading(self) -> tuple[str, str]:
        tally = f"{sum(map(bool, self.medals))} of {len(self.medals)} won"
        authors = ", ".join(self.pack.authors)
        return self.pack.title, f"{tally} · by {authors}" if authors else tally

    def keep(self) -> None:
        self.app.store.my_packs.keep(self.pack)
        self.app.notices.confirm(sharing.KEPT)

    def buttons(self) -> list[Button]:
        kept = self.app.store.my_packs.find(self.pack)
        return [
            Button("keep", "Kept" if kept else "Keep", None if kept else self.keep),
            Button("copy", "Copy", partial(sharing.copy, self.app, *self.pack.maps)),
            Button("export", "Export", partial(sharing.export, self.app, self.pack)),
        ]

    def keys(self) -> list[Key]:
        return [*super().keys(), Key(Command.COPY, partial(self.menu.press, "copy"))]

    def draw_body(self, body: Box) -> None:
        for place, card in self.on_this_sheet(range(len(self.medals)), grid_of_cards(body)):
            play = partial(routes.IN_PACK.open, self.app, self.pack, place)
            focused = self.menu.add(str(place), card, play)
            draw_card(card, self.pack.maps[place], focused, self.medals[place], str(place + 1))
