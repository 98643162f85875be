"""pygame's events, turned into the few kinds of input that scenes care about."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from string import ascii_lowercase, digits
from typing import Any, NamedTuple

import pygame
from pygame import Vector2

from spacegames.ui import commands
from spacegames.ui.commands import (
    DIGITS,
    MODIFIERS,
    PAD,
    PAD_AIM,
    WAYS,
    Command,
    Keymap,
    Scope,
    key_name,
    place_of,
)
from spacegames.ui.window import Window

# The names are those of `commands.PAD`, and are what the hints show.
BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "UP",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "DOWN",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "LEFT",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "RIGHT",
    pygame.CONTROLLER_BUTTON_A: "A",
    pygame.CONTROLLER_BUTTON_B: "B",
    pygame.CONTROLLER_BUTTON_X: "X",
    pygame.CONTROLLER_BUTTON_Y: "Y",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "LB",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "RB",
    pygame.CONTROLLER_BUTTON_BACK: "View",
    pygame.CONTROLLER_BUTTON_START: "Start",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "L3",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "R3",
}
_STICK = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
_TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "LT", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "RT"}
# A stick or a trigger must come well back before it counts again, or a tremor would act twice.
_PUSHED, _RELEASED = 0.65, 0.35


class Gamepads:
    """The pads that are plugged in, and which of their buttons are held."""

    def __init__(self) -> None:
        self.held: set[str] = set()
        self.plugged: dict[int, Any] = {}
        self._stick = Vector2()
        # The button that each pushed stick or trigger is holding down.
        self._pushed: dict[str, str] = {}

    def open(self) -> None:
        from pygame._sdl2 import controller

        self._connect = controller.Controller
        with suppress(pygame.error):
            controller.init()

    def read(self, event: pygame.Event) -> str:
        """Return the name of the button that this event pressed, or ""."""
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                with suppress(pygame.error):
                    pad = self._connect(event.device_index)
                    self.plugged[pad.as_joystick().get_instance_id()] = pad
            case pygame.CONTROLLERDEVICEREMOVED:
                self.plugged.pop(event.instance_id, None)
            case pygame.CONTROLLERBUTTONDOWN if event.button in BUTTONS:
                self.held.add(BUTTONS[event.button])
                return BUTTONS[event.button]
            case pygame.CONTROLLERBUTTONUP:
                self.held.discard(BUTTONS.get(event.button, ""))
            case pygame.CONTROLLERAXISMOTION if event.axis in _STICK:
                self._stick[_STICK.index(event.axis)] = event.value / 2**15
                x, y = self._stick
                across, down = "RIGHT" if x > 0 else "LEFT", "DOWN" if y > 0 else "UP"
                way = across if abs(x) > abs(y) else down
                return self._push("stick", self._stick.length(), way)
            case pygame.CONTROLLERAXISMOTION if event.axis in _TRIGGERS:
                return self._push(_TRIGGERS[event.axis], event.value / 2**15, _TRIGGERS[event.axis])
        return ""

    def _push(self, lever: str, depth: float, button: str) -> str:
        """Treat a stick or trigger as a button. Return the button if this push pressed it."""
        if depth < _RELEASED:
            self.held.discard(self._pushed.pop(lever, ""))
        elif depth > _PUSHED and lever not in self._pushed:
            self._pushed[lever] = button
            self.held.add(button)
            return button
        return ""


_NUMPAD = {place_of(f"KP_{digit}"): digit for digit in "0123456789"}
REPEAT_AFTER, REPEAT_EVERY = 0.4, 0.1
# Seconds after a pad's last press. A pad does not reset the system's idle clock.
SCREEN_STAYS_ON = 300
_MOUSE = "mouse"
_SIGNS = ("-", "*", " ")
_CHARS = {*digits, *ascii_lowercase, *_SIGNS}
_ERASERS = (pygame.KSCAN_BACKSPACE, pygame.KSCAN_DELETE)
_SYSTEM_MODIFIERS = pygame.KMOD_CTRL | pygame.KMOD_GUI | pygame.KMOD_ALT | pygame.KMOD_MODE
# Keys that go by what the system says they are, wherever the player has moved them.
_REMAPPABLE = {
    getattr(pygame, f"K_{name}"): place_of(name)
    for name in ("ESCAPE", "BACKSPACE", "RETURN", "TAB", "CAPSLOCK", "LCTRL")
}


class Press(NamedTuple):
    """A key or a pad button went down. `char` is the digit, Latin letter or sign that it types."""

    command: Command | None
    char: str = ""
    place: int = 0
    aiming: bool = False


class Typed(NamedTuple):
    """Text that the system composed. It comes after the presses that made it."""

    text: str
    # An input method keeps the presses for itself, and gives only the text.
    keyless: bool = False

    def as_keys(self) -> Iterator["Press | Typed"]:
        """Yield the inputs that typing this text would give. A full-width digit is a digit."""
        for typed in self.text:
            char = unicodedata.normalize("NFKC", typed).lower()
            if char in _CHARS:
                yield Press(None, char)
            yield Typed(typed)


class Composing(NamedTuple):
    """Text that an input method is still putting together. It is "" once that ends."""

    text: str


class Point(NamedTuple):
    at: Vector2
    dragging: bool = False


class RightClick(NamedTuple):
    at: Vector2


class Click(NamedTuple):
    at: Vector2
    # 2 for the second of a double-click, and so on.
    number: int = 1


class Release(NamedTuple):
    """A mouse button has come up."""


class Scroll(NamedTuple):
    lines: int


Input = Press | Typed | Composing | Point | Click | RightClick | Release | Scroll


class Controls:
    """The player's devices: reads their events, and names their keys for on-screen hints."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self.keymap = Keymap()
        self.pads = Gamepads()
        self._pad_last = self._ignore_text = self._composing = False
        self._taking_text = True
        # What gave the last press or click, while it is down: a key's scancode, or a button's name.
        self._down: int | str | None = None
        # The scancode of the key that text now comes from. With none, an input method gives it.
        self._typing: int | None = None
        self._skipped_place: int | None = None
        # The press that is being held, and the pad's button if it was one.
        self._held: tuple[Press, str] | None = None
        self._repeat_in = self._screen_on_for = 0.0

    @property
    def using_pad(self) -> bool:
        return self._pad_last and bool(self.pads.plugged)

    @property
    def holding(self) -> bool:
        """Whether what gave the last press or click is still down."""
        return isinstance(self._down, int) or self._down == _MOUSE or self._down in self.pads.held

    def read(self, event: pygame.Event, scope: Scope) -> Input | None:
        if button := self.pads.read(event):
            self._down = button
            self._keep_screen_on(SCREEN_STAYS_ON)
            press = Press(_pad_command(button, scope), aiming=PAD_AIM in self.pads.held)
            return self._pressed(press, button)
        # A click ends a composition, so the keys can never stay locked.
        self._composing &= event.type != pygame.MOUSEBUTTONDOWN
        if event.type == pygame.MOUSEBUTTONDOWN or (
            event.type == pygame.KEYUP and event.scancode == self._typing
        ):
            self._typing = None
        match event.type:
            case pygame.TEXTEDITING:
                self._composing = bool(event.text) and self._taking_text
                return Composing(event.text)
            case pygame.KEYDOWN if self._composing:
                # macOS reports a key before the input method takes it.
                self._typing = self._held = None
            case pygame.KEYDOWN:
                self._down = event.scancode
                self._typing = None if event.scancode in MODIFIERS else event.scancode
                return self._key_down(event, scope)
            case pygame.TEXTINPUT if self._typing is None or not self._ignore_text:
                keyless, self._composing = self._typing is None or self._composing, False
                return Typed(event.text, keyless)
            case pygame.KEYUP | pygame.MOUSEBUTTONUP | pygame.WINDOWLEAVE:
                self._held = self._down = None
                if event.type == pygame.MOUSEBUTTONUP:
                    return Release()
            case pygame.MOUSEMOTION:
                return Point(self._window.to_units(event.pos), any(event.buttons))
            case pygame.MOUSEBUTTONDOWN if pygame.key.get_mods() & _SYSTEM_MODIFIERS:
                # The desktop uses such a click to move the window, or for its own menu.
                pass
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._pad_last, self._skipped_place, self._down = False, None, _MOUSE
                return Click(self._window.to_units(event.pos), event.clicks)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                return RightClick(self._window.to_units(event.pos))
            case pygame.MOUSEWHEEL:
                return Scroll(-event.y)
            case pygame.KEYMAPCHANGED:
                self.keymap.read_layout()
        return None

    def _key_down(self, event: pygame.Event, scope: Scope) -> Press | None:
        place = _REMAPPABLE.get(event.key, event.scancode)
        skipped, self._skipped_place = self._skipped_place, None
        if place == skipped:
            self._ignore_text = True
            return None
        if event.mod & _SYSTEM_MODIFIERS and place not in MODIFIERS:
            # AltGr and Option type characters of their own. Other chords type nothing.
            self._ignore_text = event.unicode.lower() == chr(event.key % 256)
            return self._pressed(Press(self._chord(place, event.mod)))
        command = self.keymap.command(scope, place)
        self._ignore_text = command is not None and scope is not Scope.MENU
        shift = bool(event.mod & pygame.KMOD_SHIFT)
        return self._pressed(Press(command, self._char(event), place, shift))

    def _chord(self, place: int, modifiers: int) -> Command | None:
        """Return the command for Ctrl or Cmd with a letter, or Alt+Enter. Others have none."""
        control = modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
        if modifiers & (pygame.KMOD_ALT | pygame.KMOD_MODE):
            is_enter = place in Command.CONFIRM.keys
            return Command.FULLSCREEN if is_enter and not control else None
        command = commands.CHORDS.get(self.keymap.letter(place))
        shift = modifiers & pygame.KMOD_SHIFT
        return Command.REDO if command is Command.UNDO and shift else command

    def skip_next(self, place: int | None) -> None:
        """If this is the next key to go down, ignore it."""
        self._skipped_place = place

    def take_text(self, on: bool) -> None:
        """Turn text input on or off. It is off in play, where an input method would take keys."""
        if on != self._taking_text:
            self._taking_text, self._composing = on, False
            (pygame.key.start_text_input if on else pygame.key.stop_text_input)()

    def _pressed(self, press: Press, button: str = "") -> Press:
        self._pad_last = bool(button)
        repeats = press.command in commands.REPEATING or (
            press.place in _ERASERS and not press.command
        )
        self._held = (press, button) if repeats else None
        self._repeat_in = REPEAT_AFTER
        return press

    def _keep_screen_on(self, seconds: float) -> None:
        if (seconds > 0) != (self._screen_on_for > 0):
            pygame.display.set_allow_screensaver(seconds <= 0)
        self._screen_on_for = seconds

    def update(self, seconds: float) -> Press | None:
        """Let time pass. Return a held arrow or eraser if it is due: SDL would repeat any key."""
        self._keep_screen_on(self._screen_on_for - seconds)
        self._repeat_in -= seconds
        if self._held is None or self._repeat_in > 0:
            return None
        press, button = self._held
        self._repeat_in = REPEAT_EVERY
        return press if not button or button in self.pads.held else None

    def labels(self, command: Command, scope: Scope = Scope.ANYWHERE) -> list[str]:
        """Return the names of the keys or pad buttons that give a command, the usual one first."""
        if self.using_pad:
            return [b for b in PAD if _pad_command(b, scope & command.scope) is command]
        return self.keymap.labels(command, scope)

    def aim_key(self) -> str:
        return PAD_AIM if self.using_pad else "Shift"

    def hint(self, *wanted: Command, scope: Scope = Scope.ANYWHERE) -> list[str]:
        """Return the name of the usual key of each command that has one."""
        return [label for command in wanted for label in self.labels(command, scope)[:1]]

    def name(self, command: Command, scope: Scope = Scope.ANYWHERE) -> str:
        """Return a command's usual key or pad button, as a sentence names it."""
        label = "".join(self.hint(command, scope=scope))
        if label in ("UP", "DOWN", "LEFT", "RIGHT"):
            return f"D-pad {label.lower()}" if self.using_pad else f"{label.title()} arrow"
        if label and self.using_pad:
            return label
        return key_name(self.keymap.labels(command, scope)[0])

    def name_keys(self, text: str, scope: Scope = Scope.ANYWHERE) -> str:
        """Put the keys in force into one of the game's own texts, as in "Press {confirm}".

        A name is a command's, or else `aim`, `arrows`, or `compass` for Trek's eight directions.
        """
        compass = [self.name(Command[f"WARP_{way}"], Scope.WARPING) for way in WAYS]
        on_numpad = all(key.startswith("Num ") for key in compass)
        groups = {
            "aim": self.aim_key(),
            "arrows": "the D-pad" if self.using_pad else "the arrows",
            "compass": "the numpad" if on_numpad else " ".join(compass),
        }
        return re.sub(
            r"\{(\w+)\}",
            lambda x: groups.get(x[1]) or self.name(Command[x[1].upper()], scope),
            text,
        )

    def _char(self, event: pygame.Event) -> str:
        if event.unicode in _SIGNS:
            return str(event.unicode)
        place = event.scancode
        return DIGITS.get(place) or _NUMPAD.get(place) or self.keymap.letter(place)


def _pad_command(button: str, scope: Scope) -> Command | None:
    return next((command for command in PAD.get(button, ()) if command.scope & scope), None)
