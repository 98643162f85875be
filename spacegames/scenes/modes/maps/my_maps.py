"""My maps: the player's maps of both games, and packs. Play, edit, rename and delete them."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, islice

import pygame

from spacegames.analysis.jobs import Job, finish
from spacegames.engine.maps import KINDS, GameMap, Pack, blank
from spacegames.engine.validity import why_unplayable
from spacegames.maptext.packs import for_medals
from spacegames.scenes.modes.maps.cards import MapCard
from spacegames.scenes.modes.maps.pack import MakePackScene
from spacegames.scenes.modes.maps.shelf import Shelf
from spacegames.session import campaign, drafts, packs
from spacegames.session.opening import Document
from spacegames.shell import sharing, to
from spacegames.shell.app import App
from spacegames.shell.screen import Key, game_after
from spacegames.storage.resources import classic_map
from spacegames.ui.box import Box
from spacegames.ui.buttons import Button
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command
from spacegames.ui.inputs import Input, Press

# This many maps are read as the screen opens. Any more are left to a job.
READ_AT_ONCE = 24


class StartFromScene(Shelf):
    """Lets the player choose the map that a new one is copied from."""

    title = "Start from"
    note = "You edit a copy, so the original stays as it is."

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.turn_to(game)

    def turn_to(self, game: str) -> None:
        store, self.game, self.sheet = self.app.store, game, 0
        own = [draft for draft in reversed(store.my_maps.maps.values()) if draft.game == game]
        unlocked = [entry.map for entry in campaign.entries(store.records, game) if entry.is_open]
        self.blank = replace(blank(game), name="Blank")
        self.originals = [self.blank, classic_map(game), *own, *unlocked]

    def foot_buttons(self) -> list[Button]:
        other = game_after(self.game)
        return [Button("other_game", f"{KINDS[other].title} maps", partial(self.turn_to, other))]

    def start(self, original: GameMap) -> None:
        self.close()
        name = "" if original is self.blank else f"{original.title} 2"
        self.app.go(to.Editor(replace(original, name=name)))

    def ids(self) -> list[str]:
        return list(map(str, range(len(self.originals))))

    def card(self, name: str) -> MapCard:
        original = self.originals[int(name)]
        start = Button("start", "Start", partial(self.start, original))
        if original is self.blank:
            return MapCard("Blank", original, [start], original.kind.title, "A map with no pieces.")
        return self.map_card(original, start, scored=False)


class MyMapsScene(Shelf):
    title = "My maps"

    def __init__(self, app: App, game: str) -> None:
        """List all maps and packs. `game` is the one that New map offers first."""
        super().__init__(app)
        self.game, self.mine, self.packs = game, app.store.my_maps, app.store.my_packs
        # For each deleted map or pack, a function that restores it.
        self.deleted: list[Callable[[], object]] = []
        self._all_saved = True
        reading = chain(self.mine.reading, self.packs.reading)
        if len(list(islice(reading, READ_AT_ONCE))) < READ_AT_ONCE:
            self._choose_newest()
        else:
            self.jobs["read"] = self._read(reading)

    def _read(self, reading: Iterator[None]) -> Job[None]:
        # With `yield from`, leaving the screen would end the reading for good.
        for _ in reading:
            yield
        self._choose_newest()

    def _choose_newest(self) -> None:
        self.uncovered()
        self.show(self.ids()[:2][-1])

    def heading(self) -> tuple[str, str]:
        if self.mine.all_saved:
            return self.title, "Every change is saved as you make it."
        return self.title, "Changes are not being saved."

    def update(self, seconds: float) -> bool:
        before, self._all_saved = self._all_saved, "read" in self.jobs or self.mine.all_saved
        return self._all_saved != before

    def uncovered(self) -> None:
        super().uncovered()
        self.mine.refresh()
        self.packs.refresh()

    def listed(self) -> list[tuple[str, GameMap | Pack]]:
        """Return the packs and then the maps, newest first, each with its key."""
        return [*reversed(self.packs.packs.items()), *reversed(self.mine.maps.items())]

    def ids(self) -> list[str]:
        return ["new_map", *(key for key, _ in self.listed())]

    def tally(self) -> str:
        counts = (len(self.packs.packs), "pack"), (len(self.mine.maps), "map")
        return " · ".join(f"{count} {noun}{'s' * (count != 1)}" for count, noun in counts if count)

    def foot_buttons(self) -> list[Button]:
        ready = (draft for draft in self.mine.maps.values() if not why_unplayable(draft))
        make_pack = self.make_pack if any(islice(ready, 1, 2)) else None
        return [
            Button("paste", "Paste", self.paste),
            Button("make_pack", "Make pack", make_pack),
            Button("undelete", "Undelete", self.undelete if self.deleted else None),
        ]

    def new_map(self) -> None:
        self.app.scenes.open(StartFromScene(self.app, self.game))

    def make_pack(self) -> None:
        self.app.scenes.open(MakePackScene(self.app, list(self.mine.maps.values())))

    def paste(self) -> None:
        sharing.paste(self.app, self._take_pasted)

    def _take_pasted(self, document: Document) -> None:
        pasted = document.content
        if isinstance(pasted, Pack):
            self.show(self.packs.keep(pasted))
            self.app.go(to.PackPage(pasted))
        elif isinstance(pasted, GameMap):
            self.show(self.mine.add(drafts.copy_of(pasted)))
        else:
            self.app.go_from_title(to.Contents(document))

    def delete(self) -> None:
        """Delete the chosen map or pack, and choose the card that takes its place."""
        key, before = self.chosen, self.ids()
        if key in self.packs.packs:
            self.deleted.append(partial(self.packs.keep, self.packs.delete(key)))
        elif key in self.mine.maps:
            self.deleted.append(partial(self.mine.keep, key, self.mine.delete(key)))
        else:
            return
        self.show(self.ids()[: before.index(key) + 1][-1])
        # Or else a double click would delete the next card too.
        self.app.scenes.count_as_new()
        self.app.notices.confirm("Deleted. Press Undelete to bring it back.")

    def undelete(self) -> None:
        before = set(self.ids())
        self.deleted.pop()()
        for key in set(self.ids()) - before:
            self.show(key)

    def _with_latest(self, key: str, act: Callable[[GameMap], object]) -> None:
        """Act on a map as it is now, since another copy of the game may have changed it."""
        self.mine.refresh()
        if key in self.mine.maps:
            act(self.mine.maps[key])
        else:
            self.app.notices.add("That map was deleted in another window of the game.")

    def play(self, draft: GameMap) -> None:
        if fault := why_unplayable(draft):
            self.app.notices.add(fault)
        else:
            self.app.go(to.NewGame(for_medals(draft), packs.OWN_MAP, start=to.Start.OFFER_RESUME))

    def rename(self, key: str, draft: GameMap) -> None:
        # The prompt closes before it answers, which refreshes the maps.
        def keep(name: str) -> None:
            self.mine.keep(key, replace(self.mine.maps.get(key, draft), name=name))

        sharing.ask_name(self.app, keep, draft.name)

    def card(self, name: str) -> MapCard:
        app, delete = self.app, Button("delete", "Delete", self.delete, final=True)
        if pack := self.packs.packs.get(name):
            actions = [
                Button("open", "Open", partial(app.go, to.PackPage(pack))),
                Button("copy", "Copy", partial(sharing.copy, app, *pack.maps)),
                delete,
            ]
            line, size = f"by {', '.join(pack.authors)}" * bool(pack.authors), len(pack.maps)
            card = MapCard(
                pack.title, pack.maps[0], actions, line, "Maps to play one after another."
            )
            return card._replace(tag=f"Pack of {size}", stack=packs.medals(self.wins, pack))
        if name not in self.mine.maps:
            new = Button("create", "New map", self.new_map)
            about = "Build a map of your own, or paste the text of one that a friend has sent."
            return MapCard("New map", None, [new], "Blank, or from any map", about)

        def button(label: str, act: Callable[[GameMap], object]) -> Button:
            return Button(label.lower(), label, partial(self._with_latest, name, act))

        play, copy = button("Play", self.play), button("Copy", partial(sharing.copy, app))
        edit = button("Edit", lambda draft: app.go(to.Editor(draft, name)))
        rename, draft = button("Rename", partial(self.rename, name)), self.mine.maps[name]
        if why_unplayable(draft):
            return self.map_card(draft, edit, rename, delete)
        return self.map_card(draft, play, edit, copy, rename, delete)

    def keys(self) -> list[Key]:
        *first, back = super().keys()
        keyboard = not self.app.controls.using_pad
        return [
            *first,
            Key(Command.PASTE, self.paste, "Paste" * keyboard, caps=("Ctrl", "V")),
            Key(Command.ERASE, None, "Delete" * keyboard, caps=("Del",)),
            Key(Command.HELP, partial(self.app.go, to.Help(self.game))),
            back,
        ]

    def handle(self, event: Input) -> None:
        if "read" in self.jobs:
            finish(self.jobs.pop("read"))
        # Delete gives no command in menus, so the table of keys only lists it.
        if isinstance(event, Press) and event.place == pygame.KSCAN_DELETE:
            self.delete()
        else:
            super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        if "read" in self.jobs:
            self.draw_backdrop(canvas)
            Box(canvas).text("Reading your maps...", at="center", size=16)
        else:
            super().draw(canvas)
