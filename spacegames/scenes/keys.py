"""Key rebinding."""

from functools import partial

import pygame
from pygame import FRect

from spacegames.scenes.app import App
from spacegames.scenes.dialog import Dialog
from spacegames.scenes.page import Page
from spacegames.ui import widgets
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import LETTER_COMPASS, REBINDABLE, Command
from spacegames.ui.inputs import Input, Press
from spacegames.ui.menu import Button


class KeysScene(Page):
    title = "Keys"
    note = "Choose an action, then press its new key."

    def buttons(self) -> list[Button]:
        found = [Button("letter_compass", "Warp by QWE", self.use_letter_compass, final=True)]
        if self.app.settings.keys:
            found.append(
                Button("reset_all", "Reset all", partial(self.app.change, keys=()), final=True)
            )
        return found

    def use_letter_compass(self) -> None:
        for name, place in LETTER_COMPASS.items():
            bind(self.app, Command[name], place)
        self.app.notices.confirm("The eight keys around S now warp. In Trek they do nothing else.")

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
        # The key that was last pressed, if another command has it.
        self._contested = 0

    def handle(self, event: Input) -> None:
        keymap = self.app.controls.keymap
        if not isinstance(event, Press) or event.place in (0, pygame.KSCAN_ESCAPE):
            super().handle(event)
        elif self.app.scenes.hasty:
            return
        elif refusal := keymap.refusal(self.command, event.place):
            self._object(refusal, "Press another key. Esc cancels.")
        elif (
            rivals := keymap.rivals(self.command, event.place)
        ) and event.place != self._contested:
            self._contested = event.place
            taken = f"{keymap.label(event.place).title()} is already the key for {rivals[0].value}."
            self._object(taken, "Press it again to take it over, or press another key.")
        else:
            self.choose(partial(bind, self.app, self.command, event.place))

    def _object(self, *text: str) -> None:
        self.text = text
        self.app.audio.play("refuse")


def bind(app: App, command: Command, place: int) -> None:
    app.change(keys=tuple(app.controls.keymap.chosen_with(command, place).items()))
