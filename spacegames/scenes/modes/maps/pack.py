"""A pack's page, and the page for making one."""

from functools import partial

from spacegames.engine.maps import GameMap, Pack
from spacegames.engine.validity import why_unplayable
from spacegames.maptext.packs import MOST_MAPS, pack_of
from spacegames.scenes.modes.maps.cards import MapCard
from spacegames.scenes.modes.maps.shelf import Shelf
from spacegames.session import packs
from spacegames.shell import sharing, to
from spacegames.shell.app import App
from spacegames.shell.dialog import Dialog
from spacegames.shell.screen import Key
from spacegames.ui.buttons import Button
from spacegames.ui.commands import Command


class MakePackScene(Shelf):
    """Lets the player choose the maps of a new pack. A card's id is its place in the list."""

    title = "Make a pack"
    note = "Add two or more maps, in the order of play."

    def __init__(self, app: App, maps: list[GameMap]) -> None:
        super().__init__(app)
        self.maps = maps
        self.picked: list[int] = []

    def toggle(self, place: int) -> None:
        if place in self.picked:
            self.picked.remove(place)
        elif len(self.picked) < MOST_MAPS:
            self.picked.append(place)
        else:
            self.app.notices.add(f"A pack holds {MOST_MAPS} maps at most.")

    def ask_name(self) -> None:
        sharing.ask_name(self.app, self.ask_author, title="Name the pack")

    def ask_author(self, name: str) -> None:
        sharing.ask_name(self.app, partial(self.make, name), title="Who made it? (optional)")

    def make(self, name: str, author: str) -> None:
        pack = pack_of((self.maps[place] for place in self.picked), name, author)
        self.app.store.my_packs.keep(pack)
        self.close()
        show(self.app, pack)

    def foot_buttons(self) -> list[Button]:
        return [Button("make", "Finish pack", self.ask_name if len(self.picked) > 1 else None)]

    def ids(self) -> list[str]:
        return list(map(str, range(len(self.maps))))

    def card(self, name: str) -> MapCard:
        place = int(name)
        tag = str(self.picked.index(place) + 1) if place in self.picked else ""
        if why_unplayable(self.maps[place]):
            return self.map_card(self.maps[place], Button("toggle", "Add"))
        toggle = Button("toggle", "Take out" if tag else "Add", partial(self.toggle, place))
        return self.map_card(self.maps[place], toggle)._replace(tag=tag)


def show(app: App, pack: Pack) -> None:
    """Open a pack's page, and list any of its maps that could not be read."""
    app.scenes.open(PackScene(app, Pack(pack.maps)))
    if pack.faults:
        title = f"{len(pack.maps)} of {len(pack.maps) + len(pack.faults)} maps could be read"
        copy = partial(sharing.copy_text, app, "\n".join(pack.faults))
        choices = [Button("ok", "OK"), Button("copy", "Copy this list", copy)]
        app.scenes.open(Dialog(app, title, pack.faults, choices))


class PackScene(Shelf):
    """Shows a pack's maps with their medals. A card's id is its place in the pack."""

    def __init__(self, app: App, pack: Pack) -> None:
        super().__init__(app)
        self.pack = pack
        self.uncovered()

    def uncovered(self) -> None:
        super().uncovered()
        self.medals = packs.medals(self.wins, self.pack)
        self.show(str(packs.next_place(self.app.store.records, self.pack) or 0))

    def heading(self) -> tuple[str, str]:
        tally = f"{sum(map(bool, self.medals))} of {len(self.medals)} won"
        authors = ", ".join(self.pack.authors)
        return self.pack.title, f"{tally} · by {authors}" if authors else tally

    def keep(self) -> None:
        self.app.store.my_packs.keep(self.pack)
        self.app.notices.confirm(sharing.KEPT)

    def foot_buttons(self) -> list[Button]:
        kept = self.app.store.my_packs.find(self.pack)
        return [
            Button("keep", "Saved" if kept else "Save pack", None if kept else self.keep),
            Button("copy", "Copy", partial(sharing.copy, self.app, *self.pack.maps)),
            Button("export", "Export", partial(sharing.export, self.app, self.pack)),
        ]

    def keys(self) -> list[Key]:
        return [*super().keys(), Key(Command.COPY, partial(self.buttons.press, "copy"))]

    def ids(self) -> list[str]:
        return list(map(str, range(len(self.pack.maps))))

    def card(self, name: str) -> MapCard:
        place = int(name)
        play = Button("play", "Play", partial(self.app.go, to.MapInPack(self.pack, place)))
        return self.map_card(self.pack.maps[place], play)._replace(tag=str(place + 1))
