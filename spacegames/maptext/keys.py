"""The `key: value` lines of map text. A new key is a field of `GameMap` and a line of `KEYS`."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from spacegames.engine.equipment.kit import ENERGIES, HULLS, Fitted, Module, System
from spacegames.engine.grid import Square
from spacegames.engine.maps import MapError
from spacegames.maptext.lines import Line, visible

# Longer texts are refused, so that a map always fits in a save.
LONGEST_VALUE, _LONGEST_BRIEF, _MOST_BRIEFS = 500, 10_000, 100
_MOUTH = r"\(?\s*(\d{1,3})\s*,\s*(\d{1,3})\s*\)?"


class Field(NamedTuple):
    """A key's value, and where it stood in the text."""

    line: int
    column: int
    # As it was typed, for finding the column of a word.
    text: str

    @property
    def value(self) -> str:
        return plain(self.text)


class Key(NamedTuple):
    # From the key's lines to the field of the map, and back to the value on each line.
    read: Callable[[list[Field]], Any] = lambda fields: fields[0].value
    write: Callable[[Any], Iterable[str]] = lambda value: [value]
    repeats: bool = False


def _read_brief(fields: list[Field]) -> tuple[str, ...]:
    fields = [field for field in fields if field.value]
    length = 0
    for count, field in enumerate(fields, 1):
        length += len(field.value)
        if count > _MOST_BRIEFS or length > _LONGEST_BRIEF:
            most = f"{_MOST_BRIEFS} lines and {_LONGEST_BRIEF:,} characters"
            raise MapError(f"a brief holds {most} at most; shorten it", field.line, field.column)
    return tuple(field.value for field in fields)


def _read_wormhole(fields: list[Field]) -> tuple[Square, Square]:
    line, column, _ = fields[0]
    match = re.fullmatch(rf"{_MOUTH}[\s,;]+{_MOUTH}", fields[0].value)
    if not match:
        cause = "a wormhole needs two mouths, written like 'wormhole: 3,3 9,7'"
        raise MapError(cause, line, column)
    numbers = [int(number) for number in match.groups()]
    return Square(*numbers[:2]), Square(*numbers[2:])


def _write_wormhole(mouths: tuple[Square, Square] | None) -> list[str]:
    return [" ".join(f"{row},{col}" for row, col in mouths or ())]


def _number(name: str, allowed: range) -> Key:
    def read(fields: list[Field]) -> int:
        (line, column, _), value = fields[0], fields[0].value
        # A spreadsheet may write 3 as 3.0.
        if not re.fullmatch(r"0*\d(\.0+)?", value) or int(float(value)) not in allowed:
            span = f"from {allowed[0]} to {allowed[-1]}"
            raise MapError(f"{name} is a whole number {span}, not {value[:20]!r}", line, column)
        return int(float(value))

    return Key(read, lambda number: [] if number is None else [str(number)])


def _read_systems(fields: list[Field]) -> tuple[Fitted, ...] | None:
    line, column, text = fields[0]
    known = {system.value: system for system in System}
    found: dict[System, bool] = {}
    # In "torpedo + jump" the plus could mean either thing, so it is left over and refused.
    for word in re.finditer(r"([^\s,;+`]+|\+)(\+|\s+\+(?!\s*\w))?", text):
        system, place = known.get(word[1].lower()), (line, column + word.start())
        if system is None:
            raise MapError(f"{word[1][:20]!r} is not one of the systems {', '.join(known)}", *place)
        if system in found:
            raise MapError(f"{system.value!r} is given twice", *place)
        found[system] = bool(word[2])
    return tuple(Fitted(system, found[system]) for system in System if system in found) or None


def _write_systems(systems: tuple[Fitted, ...] | None) -> list[str]:
    return [" ".join(fitted.word for fitted in systems or ())]


def _read_modules(fields: list[Field]) -> tuple[Module, ...] | None:
    line, column, text = fields[0]
    known = {module.name.lower(): module for module in Module}
    found = set()
    for word in re.finditer(r"[^\s,;`]+", text):
        if word[0].lower() not in known:
            cause = f"{word[0][:20]!r} is not one of the modules {', '.join(known)}"
            raise MapError(cause, line, column + word.start())
        found.add(known[word[0].lower()])
    return tuple(module for module in Module if module in found) or None


def _read_jammed(fields: list[Field]) -> bool | None:
    (line, column, _), value = fields[0], fields[0].value
    if value.lower() not in ("yes", "no"):
        raise MapError(f"jammed is yes or no, not {value[:20]!r}", line, column)
    return value.lower() == "yes" or None


# In the order that they are written.
KEYS = {
    "name": Key(),
    "author": Key(),
    "id": Key(),
    "chapter": Key(),
    "brief": Key(_read_brief, list, repeats=True),
    "wormhole": Key(_read_wormhole, _write_wormhole),
    "hull": _number("hull", HULLS),
    "energy": _number("energy", ENERGIES),
    "systems": Key(_read_systems, _write_systems),
    "modules": Key(_read_modules, lambda modules: [" ".join(one.value for one in modules or ())]),
    "jammed": Key(_read_jammed, lambda jammed: ["yes"] if jammed else []),
}


def key_of(line: Line) -> str:
    """Return the word before a line's colon in lower case, or "" if it has no colon."""
    return visible(line.text.partition(":")[0]).lower() if ":" in line.text else ""


def read_fields(lines: Iterable[Line]) -> dict[str, list[Field]]:
    fields: dict[str, list[Field]] = {}
    for line in lines:
        key, place = key_of(line), (line.number, line.column(0))
        if key not in KEYS:
            raise MapError(f"{key[:20]!r} is not one of the keys {', '.join(KEYS)}", *place)
        if key in fields and not KEYS[key].repeats:
            raise MapError(f"{key!r} is given twice", *place)
        text = line.text.partition(":")[2].lstrip()
        column = len(line.text) - len(text) + 1
        field = Field(line.number, column, text)
        if (length := len(field.value)) > LONGEST_VALUE:
            cause = f"this {key} has {length} characters, and a line holds {LONGEST_VALUE} at most"
            raise MapError(cause, line.number, column)
        fields.setdefault(key, []).append(field)
    return fields


def plain(text: str) -> str:
    """Return the text on one line, without control characters or a closing code fence."""
    unsafe = (char for char in set(text) if unicodedata.category(char) in ("Cc", "Cs"))
    text = " ".join(text.translate(dict.fromkeys(map(ord, unsafe), " ")).split())
    return text.rstrip("` ") if text.endswith("```") else text
