"""Named inputs, and the keys that give them. Scenes ask for commands, never for keys."""

from enum import Enum, Flag, auto

import pygame

from spacegames.engine.equipment.kit import System


class Scope(Flag):
    """Where a command is heard. One key may mean different things in different scopes."""

    MENU = auto()
    # The two ways to steer: naming a sector, and flying a column at a time.
    WARPING = auto()
    FLYING = auto()
    RESULT = auto()
    EDITOR = auto()
    WATCHING = auto()

    STEERING = WARPING | FLYING
    GAME = STEERING | RESULT
    ARROWS = MENU | WARPING | RESULT | EDITOR | WATCHING
    ANYWHERE = MENU | GAME | EDITOR | WATCHING

    @classmethod
    def each(cls) -> list["Scope"]:
        return [scope for scope in cls if scope.value.bit_count() == 1]


# A key is a place on the keyboard (a scancode), or a letter wherever the layout puts it.
Key = int | str


def place_of(name: str) -> int:
    """Return the scancode of the key that has this name on a US keyboard."""
    return int(getattr(pygame, f"KSCAN_{name.upper()}"))


class Command(Enum):
    """What an input asks for: its name on screen (its value), where it is heard, and its keys.

    A key in capitals goes by its place, so that WASD keeps its shape on a French keyboard.
    A small letter is a shortcut, and goes wherever the layout puts that letter.
    """

    scope: Scope
    keys: tuple[Key, ...]

    def __new__(cls, label: str, scope: Scope = Scope.ANYWHERE, keys: str = "") -> "Command":
        command = object.__new__(cls)
        command._value_, command.scope = label, scope
        command.keys = tuple(key if key.islower() else place_of(key) for key in keys.split())
        return command

    UP = "Up", Scope.ARROWS, "UP"
    DOWN = "Down", Scope.ARROWS, "DOWN"
    LEFT = "Left", Scope.ARROWS, "LEFT"
    RIGHT = "Right", Scope.ARROWS, "RIGHT"
    CONFIRM = "Confirm", Scope.ANYWHERE, "RETURN KP_ENTER"
    BACK = "Menu", Scope.ANYWHERE, "ESCAPE"
    NEXT = "Next button", Scope.MENU | Scope.RESULT | Scope.EDITOR, "TAB"
    PASS = "Pass", Scope.WARPING, "SPACE KP_5"
    WARP_N = "Warp north", Scope.WARPING, "KP_8"
    WARP_NE = "Warp north-east", Scope.WARPING, "KP_9"
    WARP_E = "Warp east", Scope.WARPING, "KP_6"
    WARP_SE = "Warp south-east", Scope.WARPING, "KP_3"
    WARP_S = "Warp south", Scope.WARPING, "KP_2"
    WARP_SW = "Warp south-west", Scope.WARPING, "KP_1"
    WARP_W = "Warp west", Scope.WARPING, "KP_4"
    WARP_NW = "Warp north-west", Scope.WARPING, "KP_7"
    FLY_UP = "Fly up", Scope.FLYING, "UP W R"
    FLY_STRAIGHT = "Fly straight", Scope.FLYING, "RIGHT D SPACE F"
    FLY_DOWN = "Fly down", Scope.FLYING, "DOWN S V"
    TORPEDO = "Arm the torpedo", Scope.STEERING, "t"
    JUMP = "Arm the jump", Scope.STEERING, "j"
    CLOAK = "Arm the cloak", Scope.STEERING, "k"
    PULSE = "Arm the pulse", Scope.STEERING, "u"
    NEXT_SYSTEM = "Arm the next system", Scope.STEERING, "RIGHTBRACKET"
    PREVIOUS_SYSTEM = "Arm the one before", Scope.STEERING, "LEFTBRACKET"
    UNDO = "Undo", Scope.GAME | Scope.EDITOR, "z BACKSPACE"
    HINT = "Hint", Scope.GAME, "h"
    ODDS = "Odds, or scan", Scope.GAME, "o"
    REWIND = "Back to winnable", Scope.GAME, "b"
    RESTART = "Restart", Scope.GAME, "n"
    QUIT = "Leave the game", Scope.GAME, "q"
    LOG_OLDER = "Older log", Scope.GAME, "PAGEDOWN"
    LOG_NEWER = "Newer log", Scope.GAME, "PAGEUP"
    HELP = "Help", Scope.ANYWHERE, "F1"
    FULLSCREEN = "Fullscreen", Scope.ANYWHERE, "F11"
    LOGBOOK = "Logbook", Scope.MENU, "l"
    TEST = "Test a map", Scope.GAME | Scope.EDITOR, "p F5"
    SPEED = "Replay speed", Scope.WATCHING, "s"
    TRY = "Try a replay", Scope.WATCHING, "t"
    ERASE = "Erase", Scope.EDITOR, "DELETE"
    NEXT_BRUSH = "Next piece", Scope.EDITOR, "PAGEDOWN"
    REDO = "Redo"
    COPY = "Copy"
    PASTE = "Paste"
    SELECT_ALL = "Select all"
    CHEAT = "Cheat", Scope.FLYING, "c"


# With Ctrl, or Cmd on a Mac.
CHORDS = {
    "z": Command.UNDO,
    "y": Command.REDO,
    "c": Command.COPY,
    "v": Command.PASTE,
    "a": Command.SELECT_ALL,
}
REPEATING = (Command.LEFT, Command.RIGHT, Command.UP, Command.DOWN)
# Each system is armed by the command that has its name.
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
REBINDABLE = [c for c in Command if c.keys and c not in (Command.BACK, Command.NEXT, Command.CHEAT)]
WAYS = ("NW", "N", "NE", "W", "E", "SW", "S", "SE")
# Trek's eight directions around the S key, for a keyboard with no numpad.
LETTER_COMPASS = {f"WARP_{way}": place_of(key) for way, key in zip(WAYS, "QWEADZXC", strict=True)}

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
    "X": (Command.PASS, Command.ERASE, Command.SPEED, Command.LOGBOOK),
    "Y": (Command.HINT, Command.NEXT_BRUSH, Command.TRY, Command.NEXT),
    "View": (Command.ODDS,),
    "L3": (Command.REWIND, Command.TEST),
    "LB": (Command.UNDO,),
    "R3": (Command.HELP,),
    "RT": (Command.NEXT_SYSTEM,),
    "LT": (Command.PREVIOUS_SYSTEM,),
}


# The code of the last accented letter that European layouts have, such as Turkish ones.
_LAST_LATIN = 0x17F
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


def key_name(label: str) -> str:
    """Return a key's label as a sentence has it: "T", "Space" or "PgUp"."""
    return label.title() if label.isupper() or label.islower() else label


# R, F and V give way to a shortcut's letter, since the arrows and WASD fly too.
_ORIGINAL_FLYING_KEYS = {place_of(name) for name in "RFV"}
# For a command that has lost all its own keys. The first free one is taken.
_SPARE_KEYS = [
    place_of(name)
    for name in (
        *"GYIMLXEACBNHJKUOPTZQRFVSDW",
        "COMMA",
        "PERIOD",
        "SLASH",
        "SEMICOLON",
        *(f"F{n}" for n in range(2, 11)),
    )
]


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
        """Return why this key can never give this command, or "" if it can."""
        key = key_name(self.label(place))
        if place in MODIFIERS:
            return f"{MODIFIERS[place]} only changes what other keys do, so it can't be used alone."
        if place in DIGITS and command.scope & Scope.WARPING:
            return f"{key} is for typing a sector in Trek."
        if place in SYSTEM_KEYS and command.scope & Scope.FLYING:
            return f"{key} is for arming a system."
        for other in self.rivals(command, place):
            if other not in REBINDABLE or (other in MENU_KEYS and place in other.keys):
                return f"{key} is reserved."
        return ""

    def rivals(self, command: Command, place: int) -> list[Command]:
        """Return the other commands that this key gives wherever this command is heard."""
        scopes = (scope for scope in Scope.each() if scope & command.scope)
        heard = dict.fromkeys(self.command(scope, place) for scope in scopes)
        return [other for other in heard if other and other is not command]

    def chosen_with(self, command: Command, place: int) -> dict[str, int]:
        """Return the player's keys with this one added, and taken from any command that had it."""
        rivals = {rival.name for rival in self.rivals(command, place)}
        kept = {
            name: key for name, key in self._chosen.items() if key != place or name not in rivals
        }
        return kept | {command.name: place}

    def read_layout(self) -> None:
        # A ScancodeWrapper looks a character up in the layout and returns its entry for that key.
        # Filled with 0, 1, 2..., it returns the scancode itself, which pygame has no call for.
        scancodes = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
        self._printed = {int(scancodes[code]): chr(code) for code in range(_LAST_LATIN, 0x20, -1)}
        self._printed.pop(pygame.KSCAN_UNKNOWN, None)
        self._tables, self._labels = {}, {}

    def command(self, scope: Scope, place: int) -> Command | None:
        return self._table(scope).get(place)

    def labels(self, command: Command, scope: Scope = Scope.ANYWHERE) -> list[str]:
        """Return the names of a command's keys. They are cached, as hints ask in every frame."""
        if (command, scope) not in self._labels:
            heard = scope & command.scope or command.scope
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
        """Return the Latin letter on a key, or the US one if the layout has none, as in Russian."""
        label = self.label(place).lower()
        return label if len(label) == 1 and label.isalpha() else ""

    def _table(self, scope: Scope) -> dict[int, Command]:
        """Return the command that each scancode gives in a scope, with the usual keys first."""
        if scope not in self._tables:
            heard = [(c, key) for c in Command if scope & c.scope for key in self._keys(c)]
            given = self._share_out(heard)
            self._tables[scope] = {given[pair]: pair[0] for pair in heard if pair in given}
        return self._tables[scope]

    def _keys(self, command: Command) -> tuple[Key, ...]:
        if command.name not in self._chosen:
            return command.keys
        kept = command.keys if command in MENU_KEYS else ()
        return (self._chosen[command.name], *kept)

    def _share_out(self, heard: list[tuple[Command, Key]]) -> dict[tuple[Command, Key], int]:
        """Give each wanted key a place. No place is given twice, and no command goes without."""
        printed_at = {letter: place for place, letter in self._printed.items()}
        places = [(pair, key) for pair in heard if isinstance(key := pair[1], int)]
        letters = [(pair, key) for pair in heard if isinstance(key := pair[1], str)]
        # The strongest claims come first.
        claims = (
            *((pair, place) for pair, place in places if self._chosen.get(pair[0].name) == place),
            *((pair, place) for pair, place in places if place not in _ORIGINAL_FLYING_KEYS),
            *((pair, printed_at[letter]) for pair, letter in letters if letter in printed_at),
            *places,
            *((pair, place_of(letter)) for pair, letter in letters),
        )
        given: dict[tuple[Command, Key], int] = {}
        for pair, place in claims:
            if pair not in given and place not in given.values():
                given[pair] = place
        for pair in heard:
            if all(command is not pair[0] for command, _ in given):
                given[pair] = next(place for place in _SPARE_KEYS if place not in given.values())
        return given
