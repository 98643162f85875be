"""A pack's page, and the page for making one."""

from functools import partial

from pygame import FRect

from spacegames.engine.maps import GameMap, Pack
from spacegames.engine.packs import MOST_MAPS, pack_of
from spacegames.scenes import routes
from spacegames.scenes.app import App
from spacegames.scenes.dialog import Dialog, TextPrompt
from spacegames.scenes.maps import sharing
from spacegames.scenes.maps.preview import CARDS_A_SHEET, draw_card, grid_of_cards
from spacegames.scenes.maps.sharing import LONGEST_NAME
from spacegames.scenes.page import Page
from spacegames.session import packs
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command
from spacegames.ui.inputs import Input, Press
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
        routes.PACK.open(self.app, pack)

    def buttons(self) -> list[Button]:
        return [Button("make", "Make it", self.ask_name if len(self.chosen) > 1 else None)]

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        for place, card in self.on_this_sheet(range(len(self.maps)), grid_of_cards(body)):
            focused = self.menu.add(str(place), card, partial(self.toggle, place))
            tag = str(self.chosen.index(place) + 1) if place in self.chosen else ""
            draw_card(canvas, card, self.maps[place], focused, tag=tag)


def show(app: App, pack: Pack) -> None:
    app.scenes.open(PackScene(app, Pack(pack.maps)))
    if pack.faults:
        title = f"{len(pack.maps)} of {len(pack.maps) + len(pack.faults)} maps load"
        choices = [
            Button("ok", "OK"),
            Button(
                "copy", "Copy this list", partial(sharing.copy_text, app, "\n".join(pack.faults))
            ),
        ]
        app.scenes.open(Dialog(app, title, pack.faults, choices))


class PackScene(Page):
    """A card's button has its map's place in the pack for an id."""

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

    def handle(self, event: Input) -> None:
        match event:
            case Press(Command.COPY):
                self.menu.press("copy")
            case _:
                super().handle(event)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        for place, card in self.on_this_sheet(range(len(self.medals)), grid_of_cards(body)):
            play = partial(routes.IN_PACK.open, self.app, self.pack, place)
            focused = self.menu.add(str(place), card, play)
            draw_card(
                canvas, card, self.pack.maps[place], focused, self.medals[place], str(place + 1)
            )
