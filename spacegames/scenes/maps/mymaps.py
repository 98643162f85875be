"""My maps: list, play, edit, rename and delete them, or start a new one from any other."""

from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from spacegames.engine.maps import KINDS, GameMap, blank
from spacegames.engine.validity import why_unplayable
from spacegames.modes import CUSTOM
from spacegames.resources import classic_map
from spacegames.scenes.app import App
from spacegames.scenes.dialog import Dialog
from spacegames.scenes.editor import drafts
from spacegames.scenes.maps import sharing
from spacegames.scenes.maps.cards import draw_card, grid_of_cards
from spacegames.scenes.page import Page
from spacegames.scenes.play import starting
from spacegames.scenes.routes import Route
from spacegames.session import campaign
from spacegames.ui import theme
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command
from spacegames.ui.inputs import Input, Press
from spacegames.ui.menu import Button


class MyMapsScene(Page):
    title = "My maps"

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.game, self.mine = game, app.store.my_maps
        self.deleted: list[tuple[str, GameMap]] = []
        self.mine.refresh()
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

    def listed(self) -> list[tuple[str, GameMap]]:
        return [pair for pair in reversed(self.mine.maps.items()) if pair[1].game == self.game]

    def buttons(self) -> list[Button]:
        undelete = [Button("undelete", "Undelete", self.undelete)] if self.deleted else []
        return [
            Button("new_map", "New map", self.new_map),
            Button("paste", "Paste", self.paste),
            *undelete,
        ]

    def new_map(self) -> None:
        own = [draft for _, draft in self.listed()]
        self.app.scenes.open(StartFromScene(self.app, self.game, own))

    def paste(self) -> None:
        if pasted := sharing.pasted(self.app):
            self.game, self.sheet = pasted.game, 0
            self.menu.reset(self.mine.add(drafts.copy_of(pasted)))

    def delete(self, key: str) -> None:
        if key in self.mine.maps:
            self.deleted.append((key, self.mine.delete(key)))
            self.app.notices.confirm("Deleted. Undelete brings it back.")

    def undelete(self) -> None:
        self.mine.keep(*self.deleted.pop())

    def offer(self, key: str) -> None:
        self.mine.refresh()
        if key not in self.mine.maps:
            self.app.notices.add("Another copy of the game has deleted that map.")
            return
        app, draft = self.app, self.mine.maps[key]

        # A dialog closes before it acts, which refreshes the maps. So these see the latest one.
        def edit() -> None:
            app.go(Route.EDITOR, self.mine.maps.get(key, draft), key)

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
            case Press(place=pygame.KSCAN_DELETE) if self.menu.focus in self.mine.maps:
                self.delete(self.menu.focus)
            case _:
                super().handle(event)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        cards = self.on_this_sheet(self.listed(), grid_of_cards(body))
        for (key, draft), card in cards:
            draw_card(canvas, card, draft, self.menu.add(key, card, partial(self.offer, key)))
        if not cards:
            middle = body.move(0, 50)
            canvas.sprite(KINDS[self.game].player.sprite, body.move(0, -40).center, 96)
            canvas.text("No maps yet.", middle.center, 16, anchor="center")
            advice = "Make one, or paste the text of one that a friend has sent."
            canvas.text(advice, middle.move(0, 26).center, 14, theme.DIM, "center")


class StartFromScene(Page):
    title = "Start from"
    note = "The original stays as it is."

    def __init__(self, app: App, game: str, own: list[GameMap]) -> None:
        super().__init__(app)
        self.blank = replace(blank(game), name="Blank")
        unlocked = [one.map for one in campaign.entries(app.store.records, game) if one.is_open]
        self.originals = [self.blank, classic_map(game), *own, *unlocked]

    def start(self, original: GameMap) -> None:
        self.close()
        name = "" if original is self.blank else f"{original.title} 2"
        self.app.go(Route.EDITOR, replace(original, name=name))

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        numbered = list(enumerate(self.originals))
        for (number, original), card in self.on_this_sheet(numbered, grid_of_cards(body)):
            draw_card(
                canvas,
                card,
                original,
                self.menu.add(str(number), card, partial(self.start, original)),
            )
