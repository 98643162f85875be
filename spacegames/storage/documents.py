"""The envelope of every stored file: JSON that names its format and version."""

import json
from enum import Enum
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")
E = TypeVar("E", bound=Enum)
Fields = dict[str, Any]

MEGABYTE = 1024 * 1024
PIECE = 64 * 1024
MAX_BYTES = 5 * MEGABYTE
VERSIONS = {"save": 1, "records": 1, "settings": 1, "map": 1, "voyage": 3, "pack": 1, "logbook": 2}


class Unreadable(Exception):
    """A file that cannot be used. The message completes "The file ..."."""


class TooNew(Unreadable):
    """A later version of the game wrote the file, so it must be left as it is."""


class CannotOpen(Exception):
    """A file that the player asked for can't be opened. The message names it and the cause."""


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    with path.open("rb") as file:
        # In pieces, because one read would first take memory for the whole limit.
        data = b"".join(islice(iter(partial(file.read, PIECE), b""), limit // PIECE + 1))
    if len(data) > limit:
        raise Unreadable(f"is larger than {limit // MEGABYTE} MB")
    return data


def envelope(kind: str) -> Fields:
    return {"format": f"spacegames {kind}", "version": VERSIONS[kind]}


def encode(kind: str, fields: Fields) -> str:
    return json.dumps(envelope(kind) | fields, indent=1) + "\n"


def _parsed(data: bytes) -> Fields:
    if not data.strip(b"\0 \r\n"):
        raise Unreadable("is blank")
    try:
        fields = json.loads(data)
    except (ValueError, RecursionError):
        raise Unreadable("is cut short or garbled") from None
    return fields if isinstance(fields, dict) else {}


def is_of_kind(kind: str, data: bytes) -> bool:
    return _parsed(data).get("format") == f"spacegames {kind}"


def decode(kind: str, data: bytes) -> Fields:
    """Return a file's fields, after checking its format and version. Raises Unreadable."""
    fields = _parsed(data)
    if fields.get("format") != f"spacegames {kind}":
        raise Unreadable(f"is not a {kind} file")
    version = field(fields, "version", int)
    if version > VERSIONS[kind]:
        raise TooNew("comes from a newer version of the game")
    if version < 1:
        raise Unreadable("has no valid 'version'")
    return fields


def field(fields: object, name: str, kind: type[T]) -> T:
    """Return a field that must be there and be of this type. Raises Unreadable."""
    value = fields.get(name) if isinstance(fields, dict) else None
    # Not isinstance, for which True is an int.
    if type(value) is not kind:
        raise Unreadable(f"has no valid {name!r}")
    return value


def optional(fields: Fields, name: str, default: T) -> T:
    """Return a field, or the default if the file is too old to have it."""
    return field(fields, name, type(default)) if name in fields else default


def strings(fields: object, name: str) -> list[str]:
    values = field(fields, name, list)
    if not all(isinstance(value, str) for value in values):
        raise Unreadable(f"has no valid {name!r}")
    return values


def member(kind: type[E], word: object, name: str) -> E:
    """Return the member of an enum that a field's word stands for. Raises Unreadable."""
    try:
        return kind(word)
    except ValueError:
        raise Unreadable(f"has no valid {name!r}") from None
