"""My maps: the player's maps of both games, and packs. Play, edit, rename and delete them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame

from spacegames.engine.maps import KINDS, GameMap, Pack, blank
from spacegames.engine.validity import why_unplayable
from spacegames.modes import CUSTOM
from spacegames.resources import classic_map
from spacegames.scenes import routes
from spacegames.scenes.app import App
from spacegames.scenes.dialog import Dialog
from spacegames.scenes.editor import drafts
from spacegames.scenes.maps import sharing
from spacegames.scenes.maps.pack import MakePackScene
from spacegames.scenes.maps.preview import CARDS_A_SHEET, draw_card, grid_of_cards
from spacegames.scenes.page import Page
from spacegames.scenes.play import starting
from spacegames.scenes.screen import Key, game_after
from spacegames.session import campaign
from spacegames.ui import theme
from spacegames.ui.box import Box
from spacegames.ui.commands import Command
from spacegames.ui.inputs import Input, Press
from spacegames.ui.menu import Button


class StartFromScene(Page):
    """Lets the player choose the map that a new one is copied from."""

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
        routes.EDITOR.open(self.app, replace(original, name=name))

    def draw_body(self, body: Box) -> None:
        numbered = list(enumerate(self.originals))
        for (number, original), card in self.on_this_sheet(numbered, grid_of_cards(body)):
            focused = self.menu.add(str(number), card, partial(self.start, original))
            draw_card(card, original, focused)


class MyMapsScene(Page):
    title = "My maps"

    def __init__(self, app: App, game: str) -> None:
        """List all maps and packs. `game` is the one that New map offers first."""
        super().__init__(app)
        self.game, self.mine, self.packs = game, app.store.my_maps, app.store.my_packs
        # For each deleted map or pack, a function that restores it.
        self.deleted: list[Callable[[], object]] = []
        self.uncovered()
        self._all_saved = self.mine.all_saved

    def heading(self) -> tuple[str, str]:
        if self.mine.all_saved:
            return self.title, "Every change is saved as you make it."
        return self.title, "Changes are not being saved."

    def update(self, seconds: float) -> bool:
        before, self._all_saved = self._all_saved, self.mine.all_saved
        return self._all_saved != before

    def uncovered(self) -> None:
        self.mine.refresh()
        self.packs.refresh()

    def listed(self) -> list[tuple[str, GameMap | Pack]]:
        """Return the packs and then the maps, newest first, each with its key."""
        return [*reversed(self.packs.packs.items()), *reversed(self.mine.maps.items())]

    def buttons(self) -> list[Button]:
        ready = [draft for draft in self.mine.maps.values() if not why_unplayable(draft)]
        make_pack = partial(self.make_pack, ready) if len(ready) > 1 else None
        return [
            Button("new_map", "New map", self.new_map),
            Button("paste", "Paste", self.paste),
            Button("make_pack", "Make pack", make_pack),
            Button("undelete", "Undelete", self.undelete if self.deleted else None),
        ]

    def new_map(self) -> None:
        self.app.scenes.open(StartFromScene(self.app, self.game))

    def make_pack(self, maps: list[GameMap]) -> None:
        self.app.scenes.open(MakePackScene(self.app, maps))

    def paste(self) -> None:
        pasted = sharing.pasted(self.app)
        if isinstance(pasted, Pack):
            self.show(self.packs.keep(pasted))
            routes.PACK.open(self.app, pasted)
        elif pasted:
            self.show(self.mine.add(drafts.copy_of(pasted)))

    def show(self, key: str) -> None:
        """Turn to the sheet that has this map or pack, and give it the focus."""
        self.sheet = list(dict(self.listed())).index(key) // CARDS_A_SHEET
        self.menu.reset(key)

    def delete(self, key: str) -> None:
        if key in self.packs.packs:
            self.deleted.append(partial(self.packs.keep, self.packs.delete(key)))
        elif key in self.mine.maps:
            self.deleted.append(partial(self.mine.keep, key, self.mine.delete(key)))
        else:
            return
        self.app.notices.confirm("Deleted. Undelete brings it back.")

    def undelete(self) -> None:
        self.deleted.pop()()

    def open_pack_menu(self, key: str, pack: Pack) -> None:
        choices = [
            Button("open", "Open", partial(routes.PACK.open, self.app, pack)),
            Button("copy", "Copy", partial(sharing.copy, self.app, *pack.maps)),
            Button("delete", "Delete", partial(self.delete, key)),
            Button("back", "Back"),
        ]
        self.app.scenes.open(Dialog(self.app, pack.title, [], choices))

    def open_map_menu(self, key: str) -> None:
        self.mine.refresh()
        if key not in self.mine.maps:
            self.app.notices.add("Another copy of the game has deleted that map.")
            return
        app, draft = self.app, self.mine.maps[key]

        # A dialog closes before it acts, which refreshes the maps. So these see the latest one.
        def edit() -> None:
            routes.EDITOR.open(app, self.mine.maps.get(key, draft), key)

        def rename(name: str) -> None:
            self.mine.keep(key, replace(self.mine.maps.get(key, draft), name=name))

        fault = why_unplayable(draft)
        play = partial(starting.new_game, app, draft, CUSTOM, favour_resume=True)
        choices = [
            Button("play", "Play", play),
            Button("edit", "Edit", edit),
            Button("copy", "Copy", partial(sharing.copy, app, draft)),
            Button("rename", "Rename", partial(sharing.ask_name, app, rename, draft.name)),
            Button("delete", "Delete", partial(self.delete, key)),
            Button("back", "Back"),
        ]
        if fault:
            choices = [choice for choice in choices if choice.id not in ("play", "copy")]
        app.scenes.open(Dialog(app, draft.title, [fault] if fault else [], choices))

    def keys(self) -> list[Key]:
        return [*super().keys(), Key(Command.PASTE, self.paste)]

    def handle(self, event: Input) -> None:
        # Delete gives no command in menus, so it can't be in the table of keys.
        if isinstance(event, Press) and event.place == pygame.KSCAN_DELETE and self.menu.focus:
            self.delete(self.menu.focus)
        else:
            super().handle(event)

    def draw_body(self, body: Box) -> None:
        cards = self.on_this_sheet(self.listed(), grid_of_cards(body))
        for (key, item), card in cards:
            if isinstance(item, Pack):
                focused = self.menu.add(key, card, partial(self.open_pack_menu, key, item))
                cover = replace(item.maps[0], name=item.title)
                draw_card(card, cover, focused, tag=f"Pack of {len(item.maps)}")
            else:
                draw_card(card, item, self.menu.add(key, card, partial(self.open_map_menu, key)))
        if not cards:
            body.shift(0, -40).sprite(KINDS[self.game].player.sprite, 96)
            body.shift(0, 50).text("No maps yet.", at="center", size=16)
            advice = "Make one, or paste the text of one that a friend has sent."
            body.shift(0, 76).text(advice, theme.DIM, "center")
