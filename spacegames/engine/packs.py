"""A pack: several maps in one text, each beginning at its `name:` line."""

import hashlib
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from spacegames.engine.mapkeys import plain
from spacegames.engine.maplines import Line, meaningful, numbered
from spacegames.engine.maps import GameMap, MapError, Pack
from spacegames.engine.maptext import (
    MAX_MAP_BYTES,
    TOO_LARGE,
    decode,
    read_lines,
    read_map,
    write_map,
    write_maps,
)
from spacegames.engine.pasted import edges, splitting
from spacegames.engine.pasted.recovery import recover

MOST_MAPS = 200
# Searching more would hold up the window.
MOST_LINES = 100 * MOST_MAPS
# No larger file is opened, so a larger pack could not come back from an export.
MAX_PACK_BYTES = 5 * 1024 * 1024
_TOO_LARGE = "this is over 5 MB as text, too large for a pack"
# What `str.splitlines` splits at.
_LINE_END = re.compile(r"\r\n|[\n-\r\x1c-\x1e\x85\u2028\u2029]")


def read_maps(source: str | bytes) -> GameMap | Pack:
    """One map is read exactly as `read_map` reads it. Raises MapError if no map can be read."""
    if len(source) > MAX_PACK_BYTES:
        raise MapError(_TOO_LARGE)
    lines = _first_lines(source if isinstance(source, str) else decode(source))
    parts = splitting.parts(lines[:MOST_LINES])
    if len(parts) == 1:
        return read_map(source)
    if len(lines) > MOST_LINES:
        raise MapError(f"this is over {MOST_LINES:,} lines; a pack holds {MOST_MAPS} maps at most")
    if len(parts) > MOST_MAPS:
        cause = f"this pack has {len(parts)} maps, and the most is {MOST_MAPS}; split it here"
        raise MapError(cause, parts[MOST_MAPS][0].number)
    maps, faults = [], []
    for number, part in enumerate(parts, 1):
        try:
            maps.append(_read_part(part))
        except MapError as fault:
            # A fault of the whole map has no line of its own.
            line = max(fault.line, part[0].number)
            faults.append((f"{number}{_name_of(part)}", MapError(fault.cause, line, fault.column)))
    if not maps:
        first = faults[0][1]
        raise MapError(
            f"{first.cause}; no other map of this pack can be read either", first.line, first.column
        )
    if len(write_maps(maps).encode()) > MAX_PACK_BYTES:
        raise MapError(_TOO_LARGE)
    return Pack(tuple(maps), tuple(f"Map {which} is left out. {fault}" for which, fault in faults))


def _first_lines(text: str) -> list[Line]:
    """Return the lines, cut off just past the limits on their number and their length."""
    if end := next(islice(_LINE_END.finditer(text), MOST_LINES, None), None):
        text = text[: end.end()]
    return [line.saying(line.text[: MAX_MAP_BYTES + 1]) for line in numbered(text)]


def _read_part(part: list[Line]) -> GameMap:
    if sum(len(line.text) for line in part) > MAX_MAP_BYTES:
        raise MapError(TOO_LARGE)
    with suppress(MapError):
        said = list(meaningful(part))
        keys = [line for line in said if ":" in line.text]
        rows = [line for line in said if ":" not in line.text]
        return read_lines(keys + edges.map_rows(rows, part, "", in_pack=True))
    return read_lines(recover(part, in_pack=True))


def _name_of(part: list[Line]) -> str:
    name = splitting.name_of(part)
    return f' ("{plain(name)[:40]}")' if name else ""


def pack_of(maps: Iterable[GameMap], title: str, author: str) -> Pack:
    """Return a pack of these maps, each with a name, and with an author if it had none."""
    return Pack(
        tuple(
            replace(one, name=one.title, chapter=title, author=one.author or author) for one in maps
        )
    )


def for_medals(game_map: GameMap) -> GameMap:
    """With an id that follows from the board alone, so that no other board can claim its medal."""
    board = replace(game_map, name="", author="", id="", chapter="", brief=())
    return replace(game_map, id=digest(write_map(board)))


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
