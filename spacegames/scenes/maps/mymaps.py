"""My maps: list, play, edit, rename and delete them, or start a new one from any other."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from spacegames.engine.maps import GameMap, blank
from spacegames.resources import classic_map, missions
from spacegames.scenes import routes
from spacegames.scenes.dialog import Choice, Dialog
from spacegames.scenes.editor import drafts
from spacegames.scenes.maps import sharing
from spacegames.scenes.maps.cards import draw_card, grid_of_cards
from spacegames.scenes.page import Button, Page
from spacegames.ui import theme
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command
from spacegames.ui.inputs import Input, Press

if TYPE_CHECKING:
    from spacegames.scenes.app import App


class MyMapsScene(Page):
    title = "My maps"
    note = "Every change is saved as you make it."

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.game, self.mine = game, app.store.my_maps
        self.deleted: list[tuple[str, GameMap]] = []

    def listed(self) -> list[tuple[str, GameMap]]:
        return [pair for pair in reversed(self.mine.maps.items()) if pair[1].game == self.game]

    def buttons(self) -> list[Button]:
        undelete: list[Button] = [("Undelete", self.undelete)] if self.deleted else []
        return [("New map", self.new_map), ("Paste", self.paste), *undelete]

    def new_map(self) -> None:
        own = [draft for _, draft in self.listed()]
        self.app.scenes.open(StartFromScene(self.app, self.game, own))

    def paste(self) -> None:
        if pasted := sharing.pasted(self.app):
            self.game, self.sheet = pasted.game, 0
            self.menu.reset(self.mine.add(drafts.copy_of(pasted)))

    def delete(self, key: str) -> None:
        self.deleted.append((key, self.mine.delete(key)))
        self.app.notices.confirm("Deleted. Undelete brings it back.")

    def undelete(self) -> None:
        self.mine.keep(*self.deleted.pop())

    def offer(self, key: str) -> None:
        app, draft = self.app, self.mine.maps[key]

        def rename(name: str) -> None:
            self.mine.keep(key, replace(draft, name=name))

        choices = [
            Choice("Edit", partial(routes.editor, app, draft, key)),
            Choice("Rename", partial(sharing.ask_name, app, draft, rename)),
            Choice("Delete", partial(self.delete, key)),
            Choice("Back"),
        ]
        if not (fault := drafts.fault(draft)):
            choices.insert(
                0, Choice("Play", partial(routes.new_game, app, draft, "custom", None, True))
            )
            choices.insert(2, Choice("Copy", partial(sharing.copy, app, draft)))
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
            canvas.sprite("ship" if self.game == "trek" else "xwing", body.move(0, -40).center, 96)
            canvas.text("No maps yet.", middle.center, 16, anchor="center")
            advice = "Make one, or paste the text of one that a friend has sent."
            canvas.text(advice, middle.move(0, 26).center, 14, theme.DIM, "center")


class StartFromScene(Page):
    title = "Start from"
    note = "The original stays as it is."

    def __init__(self, app: App, game: str, own: list[GameMap]) -> None:
        super().__init__(app)
        self.blank = replace(blank(game), name="Blank")
        self.originals = [self.blank, classic_map(game), *own, *missions(game)]

    def start(self, original: GameMap) -> None:
        self.close()
        name = "" if original is self.blank else f"{original.title} 2"
        routes.editor(self.app, replace(original, name=name))

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        numbered = list(enumerate(self.originals))
        for (number, original), card in self.on_this_sheet(numbered, grid_of_cards(body)):
            draw_card(
                canvas,
                card,
                original,
                self.menu.add(str(number), card, partial(self.start, original)),
            )
