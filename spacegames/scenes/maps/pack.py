"""A pack's page: its maps in order, with their medals."""

from functools import partial

from pygame import FRect

from spacegames.engine.maps import Pack
from spacegames.scenes.app import App
from spacegames.scenes.dialog import Dialog
from spacegames.scenes.maps import sharing
from spacegames.scenes.maps.cards import CARDS_A_SHEET, draw_card, grid_of_cards
from spacegames.scenes.page import Page
from spacegames.scenes.routes import Route
from spacegames.session import packs
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command
from spacegames.ui.inputs import Input, Press
from spacegames.ui.menu import Button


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
            play = partial(self.app.go, Route.IN_PACK, self.pack, place)
            focused = self.menu.add(str(place), card, play)
            draw_card(
                canvas, card, self.pack.maps[place], focused, self.medals[place], str(place + 1)
            )
