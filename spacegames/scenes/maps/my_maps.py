"""My maps: the player's maps of both games, and packs. Play, edit, rename and delete them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from spacegames.engine.maps import KINDS, GameMap, Pack, blank
from spacegames.engine.validity import why_unplayable
from spacegames.modes import CUSTOM
from spacegames.resources import classic_map
from spacegames.scenes import routes
from spacegames.scenes.app import App
from spacegames.scenes.bars import game_after
from spacegames.scenes.dialog import Dialog
from spacegames.scenes.editor import drafts
from spacegames.scenes.maps import sharing
from spacegames.scenes.maps.preview import CARDS_A_SHEET, draw_card, grid_of_cards
from spacegames.scenes.page import Page
from spacegames.scenes.play import starting
from spacegames.session import campaign
from spacegames.ui import theme
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command
from spacegames.ui.inputs import Input, Press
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
        routes.EDITOR.open(self.app, replace(original, name=name))

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        numbered = list(enumerate(self.originals))
        for (number, original), card in self.on_this_sheet(numbered, grid_of_cards(body)):
            focused = self.menu.add(str(number), card, partial(self.start, original))
            draw_card(canvas, card, original, focused)


class MyMapsScene(Page):
    title = "My maps"

    def __init__(self, app: App, game: str) -> None:
        """A new map is of `game`, unless the player changes that."""
        super().__init__(app)
        self.game, self.mine, self.packs = game, app.store.my_maps, app.store.my_packs
        # What brings back each thing that was deleted.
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
        """Packs, and then maps. The latest come first."""
        return [*reversed(self.packs.packs.items()), *reversed(self.mine.maps.items())]

    def buttons(self) -> list[Button]:
        ready = [draft for draft in self.mine.maps.values() if not why_unplayable(draft)]
        make_pack = partial(routes.MAKE_PACK.open, self.app, ready) if len(ready) > 1 else None
        return [
            Button("new_map", "New map", partial(routes.START_FROM.open, self.app, self.game)),
            Button("paste", "Paste", self.paste),
            Button("make_pack", "Make pack", make_pack),
            Button("undelete", "Undelete", self.undelete if self.deleted else None),
        ]

    def paste(self) -> None:
        pasted = sharing.pasted(self.app)
        if isinstance(pasted, Pack):
            self.show(self.packs.keep(pasted))
            routes.PACK.open(self.app, pasted)
        elif pasted:
            self.show(self.mine.add(drafts.copy_of(pasted)))

    def show(self, key: str) -> None:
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

    def offer_pack(self, key: str, pack: Pack) -> None:
        choices = [
            Button("open", "Open", partial(routes.PACK.open, self.app, pack)),
            Button("copy", "Copy", partial(sharing.copy, self.app, *pack.maps)),
            Button("delete", "Delete", partial(self.delete, key)),
            Button("back", "Back"),
        ]
        self.app.scenes.open(Dialog(self.app, pack.title, [], choices))

    def offer(self, key: str) -> None:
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

        choices = [
            Button("edit", "Edit", edit),
            Button("rename", "Rename", partial(sharing.ask_name, app, draft, rename)),
            Button("delete", "Delete", partial(self.delete, key)),
            Button("back", "Back"),
        ]
        if not (fault := why_unplayable(draft)):
            choices.insert(
                0,
                Button(
                    "play",
                    "Play",
                    partial(starting.new_game, app, draft, CUSTOM, favour_resume=True),
                ),
            )
            choices.insert(2, Button("copy", "Copy", partial(sharing.copy, app, draft)))
        app.scenes.open(Dialog(app, draft.title, [fault] if fault else [], choices))

    def handle(self, event: Input) -> None:
        match event:
            case Press(Command.PASTE):
                self.paste()
            case Press(place=pygame.KSCAN_DELETE) if self.menu.focus:
                self.delete(self.menu.focus)
            case _:
                super().handle(event)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        cards = self.on_this_sheet(self.listed(), grid_of_cards(body))
        for (key, item), card in cards:
            if isinstance(item, Pack):
                focused = self.menu.add(key, card, partial(self.offer_pack, key, item))
                cover = replace(item.maps[0], name=item.title)
                draw_card(canvas, card, cover, focused, tag=f"Pack of {len(item.maps)}")
            else:
                draw_card(canvas, card, item, self.menu.add(key, card, partial(self.offer, key)))
        if not cards:
            middle = body.move(0, 50)
            canvas.sprite(KINDS[self.game].player.sprite, body.move(0, -40).center, 96)
            canvas.text("No maps yet.", middle.center, 16, anchor="center")
            advice = "Make one, or paste the text of one that a friend has sent."
            canvas.text(advice, middle.move(0, 26).center, 14, theme.DIM, "center")
