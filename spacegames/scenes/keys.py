"""Key rebinding."""

from functools import partial

import pygame
from pygame import FRect

from spacegames.scenes.app import App
from spacegames.scenes.dialog import Dialog
from spacegames.scenes.page import Page
from spacegames.ui import widgets
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import REBINDABLE, Command
from spacegames.ui.inputs import Input, Press
from spacegames.ui.menu import Button


class KeysScene(Page):
    title = "Keys"
    note = "Choose an action, then press its new key."

    def buttons(self) -> list[Button]:
        return (
            [Button("reset_all", "Reset all", partial(self.app.change, keys=()))]
            if self.app.settings.keys
            else []
        )

    def ask(self, command: Command) -> None:
        self.app.scenes.open(KeyQuestion(self.app, command))

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        cells = widgets.cells(body, 2, 36 if canvas.compact else 37, gap=4)
        for command, row in self.on_this_sheet(REBINDABLE, cells):
            widgets.list_row(
                canvas, row, self.menu.add(command.name, row, partial(self.ask, command))
            )
            named = canvas.text(command.value, (row.left + 14, row.centery))
            x = max(row.left + row.width * 0.36, named.right + 10)
            for label in self.app.controls.keymap.labels(command):
                x = widgets.keycap(canvas, label, (x, row.centery)).right + 4


class KeyQuestion(Dialog):
    takes_all_keys = True

    def __init__(self, app: App, command: Command) -> None:
        super().__init__(
            app, command.value, ["Press the new key. Esc cancels."], [Button("cancel", "Cancel")]
        )
        self.command = command

    def handle(self, event: Input) -> None:
        if not isinstance(event, Press) or event.place in (0, pygame.KSCAN_ESCAPE):
            super().handle(event)
        elif conflict := self.app.controls.keymap.conflict(self.command, event.place):
            self.text = [conflict, "Press another key. Esc cancels."]
            self.app.audio.play("refuse")
        else:
            chosen = dict(self.app.settings.keys) | {self.command.name: event.place}
            self.choose(partial(self.app.change, keys=tuple(chosen.items())))
