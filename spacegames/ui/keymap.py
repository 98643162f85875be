"""Which key gives which command on this keyboard, and what is printed on it."""

import pygame

from spacegames.engine.kit import System
from spacegames.ui.commands import DEFAULTS, MENU_KEYS, REBINDABLE, Command, Key, Scope, place_of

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
