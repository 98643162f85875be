"""The settings screen, and the screen of keys that it opens. Every change is saved at once."""

from functools import partial

import pygame
from pygame import FRect

from spacegames.engine.events import Piece
from spacegames.scenes.app import App
from spacegames.scenes.dialog import Dialog
from spacegames.scenes.page import Page
from spacegames.scenes.pieces import draw_icon
from spacegames.scenes.play.animation import SPEEDS
from spacegames.storage.settings import RANGES
from spacegames.ui import theme, widgets
from spacegames.ui.box import Box
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import LETTER_COMPASS, REBINDABLE, Command
from spacegames.ui.inputs import Click, Input, Press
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
                Box(canvas, row), self.menu.add(command.name, row, partial(self.ask, command))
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


# The share of the width that the rows take. The sample pieces have the rest.
ROWS_SHARE = 0.62
ROWS = {
    "music": ("Music", "A quiet loop for each scene."),
    "effects": ("Effects", "Whatever a sound tells you is also on screen."),
    "mute": ("Mute", "Silence both, and keep their volumes."),
    "fullscreen": ("Fullscreen", "Fill the screen. The window's size is remembered too."),
    "speed": ("Animation speed", "At any speed, your next input ends an animation at once."),
    "reduced_motion": ("Reduced motion", "Short fades only, and nothing moves between inputs."),
    "larger_text": ("Larger text", "Text and panels grow, and the legend folds into Help."),
    "high_contrast": ("High contrast", "Black ground, with brighter lines and text."),
    "letter_tiles": ("Letter tiles", "The pieces as the letters of the original text games."),
}
SAMPLE = (
    (Piece.SHIP, Piece.DILITHIUM, Piece.EARTH),
    (Piece.FERENGI, Piece.ANOMALY, Piece.STAR),
    (Piece.XWING, Piece.TIE, Piece.VENT),
)


class SettingsScene(Page):
    title = "Settings"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pips: list[tuple[FRect, str, int]] = []

    def buttons(self) -> list[Button]:
        return [Button("keys", "Keys", lambda: self.app.scenes.open(KeysScene(self.app)))]

    def step(self, name: str, by: int, wrap: bool = False) -> None:
        value = getattr(self.app.settings, name)
        if name not in RANGES:
            self.app.change(**{name: not value})
        elif value + by in RANGES[name] or wrap:
            self.app.change(**{name: value + by if value + by in RANGES[name] else RANGES[name][0]})

    def handle(self, event: Input) -> None:
        match event:
            case Press(Command.LEFT | Command.RIGHT as way) if self.menu.focus in ROWS:
                self.step(self.menu.focus, 1 if way is Command.RIGHT else -1)
                self.app.audio.play("confirm")
            case Click(at) if pips := [pip for pip in self._pips if pip[0].collidepoint(at)]:
                _, self.menu.focus, value = pips[0]
                self.app.change(**{self.menu.focus: value})
                self.app.audio.play("confirm")
            case _:
                super().handle(event)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        rows = FRect(body.topleft, (body.width * ROWS_SHARE, body.height))
        column, self._pips = Box(canvas, rows), []
        for name, (label, _) in ROWS.items():
            row = column.take(body.height / len(ROWS)).inflate(0, -4)
            widgets.list_row(
                Box(canvas, row), self.menu.add(name, row, partial(self.step, name, 1, True))
            )
            canvas.text(label, (row.left + 16, row.centery), 16)
            self._draw_value(canvas, name, row.inflate(-32, 0))

        side = Box(canvas, body.clip(body.move(rows.width + 32, 0)))
        cell = min(side.width / 3, (body.height - 90) / 3, 110)
        for pieces in SAMPLE:
            for piece, place in zip(
                pieces, widgets.side_by_side(side.take(cell), 3, 0), strict=True
            ):
                draw_icon(canvas, piece, place.center, cell * 0.72)
        if self.menu.focus in ROWS:
            side.heading(ROWS[self.menu.focus][0])
            side.paragraph(ROWS[self.menu.focus][1], 14 if canvas.compact else 16, theme.DIM)

    def _draw_value(self, canvas: Canvas, name: str, row: FRect) -> None:
        value = getattr(self.app.settings, name)
        shown = SPEEDS[value][0] if name == "speed" else str(value)
        if name in RANGES:
            bar = FRect(row.right - 170, row.top, 170, row.height)
            pips = widgets.side_by_side(bar, len(RANGES[name]), 0)
            for level, pip in zip(RANGES[name], pips, strict=True):
                height = 4 + 14 * level / RANGES[name][-1]
                mark = FRect(pip.left + 3, pip.centery + 9 - height, pip.width - 3, height)
                canvas.fill(mark, theme.YOU if level <= value else theme.BORDER)
                self._pips.append((pip, name, level))
        else:
            shown, bar = "On" if value else "Off", FRect(row.right - 44, row.centery - 10, 44, 20)
            canvas.plate(bar, theme.YOU if value else theme.VOID, theme.BORDER, cut=5)
            knob = FRect(bar.left + (25 if value else 3), bar.top + 3, 16, 14)
            canvas.plate(knob, theme.VOID if value else theme.DIM, cut=3)
        canvas.caps(shown, (bar.left - 12, row.centery), 12, theme.TEXT, "midright")
