"""Named inputs, and the keys that give them. Scenes ask for commands, never for keys."""

from enum import Enum, Flag, auto
from typing import NamedTuple

import pygame

from spacegames.engine.kit import System


class Scope(Flag):
    """Where a command is heard. One key may mean different things in different scopes."""

    MENU = auto()
    # The two ways to steer: naming a sector, and flying a column at a time.
    WARPING = auto()
    FLYING = auto()
    RESULT = auto()
    EDITOR = auto()
    WATCHING = auto()

    GAME = WARPING | FLYING | RESULT
    ARROWS = MENU | WARPING | RESULT | EDITOR | WATCHING
    ANYWHERE = MENU | GAME | EDITOR | WATCHING

    @classmethod
    def each(cls) -> list["Scope"]:
        return [scope for scope in cls if scope.value.bit_count() == 1]


class Command(Enum):
    """What an input asks for. The value is its name on screen."""

    UP = "Up"
    DOWN = "Down"
    LEFT = "Left"
    RIGHT = "Right"
    CONFIRM = "Confirm"
    BACK = "Menu"
    NEXT = "Next button"
    PASS = "Pass"
    WARP_N = "Warp north"
    WARP_NE = "Warp north-east"
    WARP_E = "Warp east"
    WARP_SE = "Warp south-east"
    WARP_S = "Warp south"
    WARP_SW = "Warp south-west"
    WARP_W = "Warp west"
    WARP_NW = "Warp north-west"
    FLY_UP = "Fly up"
    FLY_STRAIGHT = "Fly straight"
    FLY_DOWN = "Fly down"
    TORPEDO = "Arm the torpedo"
    JUMP = "Arm the jump"
    CLOAK = "Arm the cloak"
    PULSE = "Arm the pulse"
    NEXT_SYSTEM = "Arm the next system"
    PREVIOUS_SYSTEM = "Arm the one before"
    UNDO = "Undo"
    HINT = "Hint"
    ODDS = "Odds, or scan"
    REWIND = "Back to winnable"
    RESTART = "Restart"
    QUIT = "Leave the game"
    LOG_OLDER = "Older log"
    LOG_NEWER = "Newer log"
    HELP = "Help"
    FULLSCREEN = "Fullscreen"
    TEST = "Test a map"
    SPEED = "Replay speed"
    TRY = "Try a replay"
    ERASE = "Erase"
    NEXT_BRUSH = "Next piece"
    REDO = "Redo"
    COPY = "Copy"
    PASTE = "Paste"
    SELECT_ALL = "Select all"
    CHEAT = "Cheat"


# A key is a place on the keyboard (a scancode), or a letter wherever the layout puts it.
Key = int | str


class Binding(NamedTuple):
    scope: Scope
    keys: tuple[Key, ...]


def place_of(name: str) -> int:
    """The scancode of the key that has this name on a US keyboard."""
    return int(getattr(pygame, f"KSCAN_{name.upper()}"))


def _places(names: str) -> tuple[Key, ...]:
    return tuple(place_of(name) for name in names.split())


# Movement goes by place, so that WASD keeps its shape in France. Shortcuts go by letter.
DEFAULTS = {
    Command.UP: Binding(Scope.ARROWS, _places("UP")),
    Command.DOWN: Binding(Scope.ARROWS, _places("DOWN")),
    Command.LEFT: Binding(Scope.ARROWS, _places("LEFT")),
    Command.RIGHT: Binding(Scope.ARROWS, _places("RIGHT")),
    Command.CONFIRM: Binding(Scope.ANYWHERE, _places("RETURN KP_ENTER")),
    Command.BACK: Binding(Scope.ANYWHERE, _places("ESCAPE")),
    Command.NEXT: Binding(Scope.MENU | Scope.RESULT | Scope.EDITOR, _places("TAB")),
    Command.PASS: Binding(Scope.WARPING, _places("SPACE KP_5")),
    Command.WARP_N: Binding(Scope.WARPING, _places("KP_8")),
    Command.WARP_NE: Binding(Scope.WARPING, _places("KP_9")),
    Command.WARP_E: Binding(Scope.WARPING, _places("KP_6")),
    Command.WARP_SE: Binding(Scope.WARPING, _places("KP_3")),
    Command.WARP_S: Binding(Scope.WARPING, _places("KP_2")),
    Command.WARP_SW: Binding(Scope.WARPING, _places("KP_1")),
    Command.WARP_W: Binding(Scope.WARPING, _places("KP_4")),
    Command.WARP_NW: Binding(Scope.WARPING, _places("KP_7")),
    Command.FLY_UP: Binding(Scope.FLYING, _places("UP W R")),
    Command.FLY_STRAIGHT: Binding(Scope.FLYING, _places("RIGHT D SPACE F")),
    Command.FLY_DOWN: Binding(Scope.FLYING, _places("DOWN S V")),
    Command.TORPEDO: Binding(Scope.WARPING | Scope.FLYING, ("t",)),
    Command.JUMP: Binding(Scope.WARPING | Scope.FLYING, ("j",)),
    Command.CLOAK: Binding(Scope.WARPING | Scope.FLYING, ("k",)),
    Command.PULSE: Binding(Scope.WARPING | Scope.FLYING, ("u",)),
    Command.NEXT_SYSTEM: Binding(Scope.WARPING | Scope.FLYING, _places("RIGHTBRACKET")),
    Command.PREVIOUS_SYSTEM: Binding(Scope.WARPING | Scope.FLYING, _places("LEFTBRACKET")),
    Command.UNDO: Binding(Scope.GAME | Scope.EDITOR, ("z", *_places("BACKSPACE"))),
    Command.HINT: Binding(Scope.GAME, ("h",)),
    Command.ODDS: Binding(Scope.GAME, ("o",)),
    Command.REWIND: Binding(Scope.GAME, ("b",)),
    Command.RESTART: Binding(Scope.GAME, ("n",)),
    Command.QUIT: Binding(Scope.GAME, ("q",)),
    Command.LOG_OLDER: Binding(Scope.GAME, _places("PAGEDOWN")),
    Command.LOG_NEWER: Binding(Scope.GAME, _places("PAGEUP")),
    Command.HELP: Binding(Scope.ANYWHERE, _places("F1")),
    Command.FULLSCREEN: Binding(Scope.ANYWHERE, _places("F11")),
    Command.TEST: Binding(Scope.GAME | Scope.EDITOR, ("p", *_places("F5"))),
    Command.SPEED: Binding(Scope.WATCHING, ("s",)),
    Command.TRY: Binding(Scope.WATCHING, ("t",)),
    Command.ERASE: Binding(Scope.EDITOR, _places("DELETE")),
    Command.NEXT_BRUSH: Binding(Scope.EDITOR, _places("PAGEDOWN")),
    Command.CHEAT: Binding(Scope.FLYING, ("c",)),
}

# With Ctrl, or Cmd on a Mac.
CHORDS = {
    "z": Command.UNDO,
    "y": Command.REDO,
    "c": Command.COPY,
    "v": Command.PASTE,
    "a": Command.SELECT_ALL,
}
REPEATING = (Command.LEFT, Command.RIGHT, Command.UP, Command.DOWN)
ARMS = {system: Command[system.name] for system in System}
# The commands that arm, aim or make a move.
STEERING = {
    *ARMS.values(),
    *REPEATING,
    *(c for c in Command if c.name.startswith(("WARP_", "FLY_"))),
    Command.PASS,
}
# A chosen key replaces a command's defaults, except these: the menus must always be reachable.
MENU_KEYS = (*REPEATING, Command.CONFIRM)
REBINDABLE = [c for c in DEFAULTS if c not in (Command.BACK, Command.NEXT, Command.CHEAT)]
# Trek's eight directions around the S key, for a keyboard with no numpad.
LETTER_COMPASS = {
    f"WARP_{way}": place_of(key)
    for way, key in zip(("NW", "N", "NE", "W", "E", "SW", "S", "SE"), "QWEADZXC", strict=True)
}

# Held with a flying key, it aims the move and does not make it. On a keyboard that is Shift.
PAD_AIM = "RB"
# Each button gives the first of its commands that is heard in the scope.
PAD = {
    "UP": (Command.UP, Command.FLY_UP),
    "DOWN": (Command.DOWN, Command.FLY_DOWN),
    "LEFT": (Command.LEFT,),
    "RIGHT": (Command.RIGHT, Command.FLY_STRAIGHT),
    "A": (Command.CONFIRM,),
    "B": (Command.BACK,),
    "Start": (Command.BACK,),
    "X": (Command.PASS, Command.ERASE, Command.SPEED),
    "Y": (Command.HINT, Command.NEXT_BRUSH, Command.TRY, Command.NEXT),
    "View": (Command.ODDS,),
    "L3": (Command.REWIND, Command.TEST),
    "LB": (Command.UNDO,),
    "R3": (Command.HELP,),
    "RT": (Command.NEXT_SYSTEM,),
    "LT": (Command.PREVIOUS_SYSTEM,),
}


_SHORT_NAMES = {
    "RETURN": "Enter",
    "ESCAPE": "Esc",
    "BACKSPACE": "Bksp",
    "PAGEUP": "PgUp",
    "PAGEDOWN": "PgDn",
    "DELETE": "Del",
}
_US_NAMES = {
    place: _SHORT_NAMES.get(name[6:], name[6:].replace("KP_", "Num "))
    for name, place in vars(pygame.constants).items()
    if name.startswith("KSCAN_") and (not name.startswith("KSCAN_KP") or "KP_" in name)
}
DIGITS = {place_of(digit): digit for digit in "0123456789"}
SYSTEM_KEYS = {place_of(str(number)): system for number, system in enumerate(System, 1)}
# These only change what other keys do, so none can give a command.
MODIFIERS = {
    place_of(name): label
    for label, names in {
        "Shift": "LSHIFT RSHIFT",
        "Ctrl": "LCTRL RCTRL",
        "Alt": "LALT RALT MODE",
        "The system key": "LGUI RGUI",
        "Caps Lock": "CAPSLOCK",
        "Num Lock": "NUMLOCKCLEAR",
    }.items()
    for name in names.split()
}


class Keymap:
    """The default keys and the player's own, as they fall on the present layout."""

    def __init__(self) -> None:
        self._chosen: dict[str, int] = {}
        self._tables: dict[Scope, dict[int, Command]] = {}
        self._labels: dict[tuple[Command, Scope], list[str]] = {}
        self.read_layout()

    def rebind(self, chosen: dict[str, int]) -> None:
        """Use the player's own keys, given by command name."""
        self._chosen, self._tables, self._labels = chosen, {}, {}

    def refusal(self, command: Command, place: int) -> str:
        """Why this key can never give this command, if it cannot."""
        key = self.label(place).title()
        if place in MODIFIERS:
            return f"{MODIFIERS[place]} only changes what other keys do, so it can't be used alone."
        if place in DIGITS and DEFAULTS[command].scope & Scope.WARPING:
            return f"{key} is for typing a sector in Trek."
        if place in SYSTEM_KEYS and DEFAULTS[command].scope & Scope.FLYING:
            return f"{key} is for arming a system."
        for other in self.rivals(command, place):
            if other not in REBINDABLE or (other in MENU_KEYS and place in DEFAULTS[other].keys):
                return f"{key} is reserved."
        return ""

    def rivals(self, command: Command, place: int) -> list[Command]:
        """The other commands that this key gives, wherever this command is heard."""
        scopes = (scope for scope in Scope.each() if scope & DEFAULTS[command].scope)
        heard = dict.fromkeys(self.command(scope, place) for scope in scopes)
        return [other for other in heard if other and other is not command]

    def chosen_with(self, command: Command, place: int) -> dict[str, int]:
        """The player's keys, with this one taken from whatever had it."""
        rivals = {rival.name for rival in self.rivals(command, place)}
        kept = {
            name: key for name, key in self._chosen.items() if key != place or name not in rivals
        }
        return kept | {command.name: place}

    def read_layout(self) -> None:
        # A ScancodeWrapper looks a character up in the layout and returns its entry for that key.
        # Filled with 0, 1, 2..., it returns the scancode itself, which pygame has no call for.
        scancodes = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
        self._printed = {int(scancodes[code]): chr(code) for code in range(0xFF, 0x20, -1)}
        self._printed.pop(pygame.KSCAN_UNKNOWN, None)
        self._tables, self._labels = {}, {}

    def command(self, scope: Scope, place: int) -> Command | None:
        return self._table(scope).get(place)

    def labels(self, command: Command, scope: Scope = Scope.ANYWHERE) -> list[str]:
        """Remembered, because the hints ask for a dozen of these in every frame."""
        if (command, scope) not in self._labels:
            heard = scope & DEFAULTS[command].scope or DEFAULTS[command].scope
            table = self._table(next(one for one in Scope.each() if one & heard))
            places = (place for place, bound in table.items() if bound is command)
            self._labels[command, scope] = [self.label(place) for place in places]
        return self._labels[command, scope]

    def label(self, place: int) -> str:
        printed = self._printed.get(place, "")
        if place in DIGITS or not printed.isprintable():
            printed = ""
        return printed or _US_NAMES.get(place, f"Key {place}")

    def letter(self, place: int) -> str:
        """The Latin letter on a key. A layout with none, such as Russian, gets the US one."""
        label = self.label(place).lower()
        return label if len(label) == 1 and label.isalpha() else ""

    def _table(self, scope: Scope) -> dict[int, Command]:
        if scope not in self._tables:
            heard = [
                (c, key) for c in DEFAULTS if scope & DEFAULTS[c].scope for key in self._keys(c)
            ]
            taken = {key for _, key in heard if isinstance(key, int)}
            self._tables[scope] = {
                key if isinstance(key, int) else self._place_of_letter(key, taken): command
                for command, key in heard
            }
            # A key that the player chose wins over a default.
            chosen = (pair for pair in heard if self._chosen.get(pair[0].name) == pair[1])
            self._tables[scope] |= {int(key): command for command, key in chosen}
        return self._tables[scope]

    def _keys(self, command: Command) -> tuple[Key, ...]:
        if command.name not in self._chosen:
            return DEFAULTS[command].keys
        kept = DEFAULTS[command].keys if command in MENU_KEYS else ()
        return (self._chosen[command.name], *kept)

    def _place_of_letter(self, letter: str, taken: set[int]) -> int:
        """Where the layout has this letter. If nowhere, or on a movement key, its US place."""
        here = (place for place, printed in self._printed.items() if printed == letter)
        return next((place for place in here if place not in taken), place_of(letter))
