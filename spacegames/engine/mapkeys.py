"""The `key: value` lines of map text. A new key is a field of `GameMap` and a line of `KEYS`."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from spacegames.engine.grid import Square
from spacegames.engine.maplines import Line
from spacegames.engine.maps import MapError

# Longer texts are shortened as they are read, so that a map always fits in a save.
LONGEST_VALUE, _MOST_BRIEFS = 500, 20
_MOUTH = r"\(?\s*(\d{1,3})\s*,\s*(\d{1,3})\s*\)?"


class Field(NamedTuple):
    """A key's value, and where it stood in the text."""

    line: int
    column: int
    value: str


class Key(NamedTuple):
    # From the key's lines to the field of the map, and back to the value on each line.
    read: Callable[[list[Field]], Any] = lambda fields: fields[0].value
    write: Callable[[Any], Iterable[str]] = lambda value: [value]
    repeats: bool = False


def _read_brief(fields: list[Field]) -> tuple[str, ...]:
    return tuple(field.value for field in fields if field.value)[:_MOST_BRIEFS]


def _read_wormhole(fields: list[Field]) -> tuple[Square, Square]:
    line, column, value = fields[0]
    match = re.fullmatch(rf"{_MOUTH}[\s,;]+{_MOUTH}", value)
    if not match:
        cause = "a wormhole needs two mouths, written like 'wormhole: 3,3 9,7'"
        raise MapError(cause, line, column)
    numbers = [int(number) for number in match.groups()]
    return Square(*numbers[:2]), Square(*numbers[2:])


def _write_wormhole(mouths: tuple[Square, Square] | None) -> list[str]:
    return [" ".join(f"{row},{col}" for row, col in mouths or ())]


# In the order that they are written.
KEYS = {
    "name": Key(),
    "id": Key(),
    "chapter": Key(),
    "brief": Key(_read_brief, list, repeats=True),
    "wormhole": Key(_read_wormhole, _write_wormhole),
}


def key_of(line: Line) -> str:
    """What stands before a line's colon, whether or not it is one of the keys."""
    return line.visible.partition(":")[0].lower() if ":" in line.text else ""


def read_fields(lines: Iterable[Line]) -> dict[str, list[Field]]:
    fields: dict[str, list[Field]] = {}
    for line in lines:
        key, place = key_of(line), (line.number, line.columns[0])
        if key not in KEYS:
            raise MapError(f"{key[:20]!r} is not one of the keys {', '.join(KEYS)}", *place)
        if key in fields and not KEYS[key].repeats:
            raise MapError(f"{key!r} is given twice", *place)
        value = line.text.partition(":")[2]
        column = len(line.text) - len(value.lstrip()) + 1
        value = plain(plain(value)[:LONGEST_VALUE])
        fields.setdefault(key, []).append(Field(line.number, column, value))
    return fields


def plain(text: str) -> str:
    """Text that is safe to show and to write on one line."""
    kept = (" " if unicodedata.category(char) in ("Cc", "Cs") else char for char in text)
    return " ".join("".join(kept).split()).rstrip("` ")
