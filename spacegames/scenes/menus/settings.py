"""The settings screen, and the screen of keys that it opens. Every change is saved at once."""

from functools import partial

import pygame

from spacegames.engine.pieces import Piece
from spacegames.shell.app import App
from spacegames.shell.dialog import Dialog
from spacegames.shell.page import Page
from spacegames.shell.screen import Key
from spacegames.storage.settings import RANGES
from spacegames.ui import theme, widgets
from spacegames.ui.box import REST, Box
from spacegames.ui.buttons import Button
from spacegames.ui.commands import LETTER_COMPASS, REBINDABLE, Command, key_name, place_of
from spacegames.ui.inputs import Click, Input, Press
from spacegames.view.board.pieces import draw_icon
from spacegames.view.motion.animation import SPEEDS

# Each setting's name, with its label and its explanation.
ROWS = {
    "music": ("Music", "How loud the music is."),
    "effects": ("Effects", "Whatever a sound tells you is also on screen."),
    "mute": ("Mute", "Turn off the music and the sound effects."),
    "fullscreen": ("Fullscreen", "Fill the screen. The window's size is remembered too."),
    "speed": ("Animation speed", "At any speed, a key or a click skips an animation."),
    "reduced_motion": ("Reduced motion", "Only short fades. Nothing moves while you think."),
    "larger_text": ("Larger text", "Bigger text and panels. The legend moves to Help."),
    "high_contrast": ("High contrast", "A black background, with brighter lines and text."),
    "letter_tiles": ("Letter tiles", "Show pieces as letters, like the original text games."),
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
        # Each bar of a level that is on screen: its place, its setting and its value.
        self._pips: list[tuple[Box, str, int]] = []

    def foot_buttons(self) -> list[Button]:
        return [Button("keys", "Keys", lambda: self.app.scenes.open(KeysScene(self.app)))]

    def keys(self) -> list[Key]:
        if self.buttons.focus not in ROWS:
            return super().keys()
        lower, higher = (partial(self.adjust, self.buttons.focus, by) for by in (-1, 1))
        return [Key(Command.LEFT, lower), Key(Command.RIGHT, higher), *super().keys()]

    def handle(self, event: Input) -> None:
        for pip, name, level in self._pips:
            if isinstance(event, Click) and pip.collidepoint(event.at):
                self.buttons.focus = name
                self.adjust(name, level - getattr(self.app.settings, name))
                return
        super().handle(event)

    def adjust(self, name: str, by: int) -> None:
        """Flip a switch, or move a level if it stays within its range."""
        value = getattr(self.app.settings, name)
        if name not in RANGES:
            self.app.change(**{name: not value})
        elif value + by in RANGES[name]:
            self.app.change(**{name: value + by})
        self.app.audio.play("confirm")

    def cycle(self, name: str) -> None:
        """Give a setting its next value. After the last comes the first."""
        values = list(RANGES.get(name, (False, True)))
        place = values.index(getattr(self.app.settings, name))
        self.app.change(**{name: values[(place + 1) % len(values)]})

    def draw_body(self, body: Box) -> None:
        rows, side = body.cols(body.width * 0.62, REST, gap=32)
        self._pips = []
        for name, row in rows.each_row(ROWS):
            self._draw_setting(row.pad(0, 2), name)
        size = min(side.width / 3, (side.height - 90) / 3, 110)
        for pieces in SAMPLE:
            for piece, cell in side.take(size).each_col(pieces):
                draw_icon(body.canvas, piece, cell.center, size * 0.72)
        if self.buttons.focus in ROWS:
            label, explanation = ROWS[self.buttons.focus]
            side.heading(label)
            side.paragraph(explanation, (16, 14), theme.DIM)

    def _draw_setting(self, row: Box, name: str) -> None:
        value = getattr(self.app.settings, name)
        row = widgets.list_row(row, self.buttons.add(name, row, partial(self.cycle, name))).pad(16)
        words, control = row.cols(REST, 170 if name in RANGES else 44, gap=12)
        if name in RANGES:
            shown = SPEEDS[value][0] if name == "speed" else str(value)
            for level, pip in control.each_col(RANGES[name]):
                height = 4 + 14 * level / RANGES[name][-1]
                bar = pip.part(REST, 18).part(pip.width - 3, height, "bottomright")
                bar.fill(theme.YOU if level <= value else theme.BORDER)
                self._pips.append((pip, name, level))
        else:
            shown = "On" if value else "Off"
            track = control.part(REST, 20).plate(
                theme.YOU if value else theme.VOID, theme.BORDER, 5
            )
            knob = track.pad(3, 3).part(16, REST, "midright" if value else "midleft")
            knob.plate(theme.VOID if value else theme.DIM, cut=3)
        words.text(ROWS[name][0], size=16)
        words.caps(shown, 12, at="midright")


class KeysScene(Page):
    title = "Keys"
    note = "Choose an action, then press its new key."

    def foot_buttons(self) -> list[Button]:
        label = "".join(self.app.controls.keymap.label(place_of(key)) for key in "QWE").upper()
        compass = Button("letter_compass", f"Move by {label}", self.use_letter_compass, final=True)
        reset = Button("reset_all", "Reset all", partial(self.app.change, keys=()), final=True)
        return [compass, reset] if self.app.settings.keys else [compass]

    def use_letter_compass(self) -> None:
        for name, place in LETTER_COMPASS.items():
            bind(self.app, Command[name], place)
        middle = key_name(self.app.controls.keymap.label(place_of("S")))
        self.app.notices.confirm(
            f"In Trek, the eight keys around {middle} now move your ship, and do nothing else."
        )

    def ask(self, command: Command) -> None:
        self.app.scenes.open(KeyQuestion(self.app, command))

    def draw_body(self, body: Box) -> None:
        rows = body.rows(*[(33, 32)] * int((body.height + 4) / body.pick((37, 36))), gap=4)
        cells = [cell for row in rows for cell in row.grid(2, 1, gap=12)]
        for command, cell in self.on_this_sheet(REBINDABLE, cells):
            widgets.list_row(cell, self.buttons.add(command.name, cell, partial(self.ask, command)))
            x = max(cell.left + cell.width * 0.36, cell.pad(14).text(command.value).left + 10)
            for label in self.app.controls.keymap.labels(command):
                x = widgets.keycap(body.canvas, label, (x, cell.centery)).right + 4


class KeyQuestion(Dialog):
    """Waits for a command's new key."""

    takes_all_keys = True

    def __init__(self, app: App, command: Command) -> None:
        text = [app.controls.name_keys("Press the new key. {back} cancels.")]
        super().__init__(app, command.value, text, [Button("cancel", "Cancel")])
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
            self._refuse(refusal, self.app.controls.name_keys("Press another key. {back} cancels."))
        elif (
            rivals := keymap.rivals(self.command, event.place)
        ) and event.place != self._contested:
            self._contested = event.place
            taken = (
                f"{key_name(keymap.label(event.place))} is already the key for {rivals[0].value}."
            )
            self._refuse(taken, "Press it again to use it here instead, or press another key.")
        else:
            self.choose(partial(bind, self.app, self.command, event.place))

    def _refuse(self, *text: str) -> None:
        self.text = text
        self.app.audio.play("refuse")


def bind(app: App, command: Command, place: int) -> None:
    app.change(keys=tuple(app.controls.keymap.chosen_with(command, place).items()))
