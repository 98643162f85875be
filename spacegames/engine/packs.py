"""A pack: several maps in one text, each beginning at its `name:` line."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice, pairwise
from typing import NamedTuple

from spacegames.engine.mapkeys import plain
from spacegames.engine.maplines import Line, numbered
from spacegames.engine.maps import KINDS, GameMap, MapError
from spacegames.engine.maptext import (
    MAX_MAP_BYTES,
    TOO_LARGE,
    decode,
    read_map,
    read_numbered,
    write_map,
)
from spacegames.engine.pasted import talk

MOST_MAPS = 200
# Quote marks, a code fence or a spreadsheet's quotes may stand before it, but not a comment's #.
_NAME_LINE = re.compile(r"[^\w#]*name\s*:(.*)", re.IGNORECASE)
_FEWEST_ROWS = min(kind.heights[0] for kind in KINDS.values())


class Pack(NamedTuple):
    maps: tuple[GameMap, ...]
    # A sentence for each map of the text that could not be read.
    faults: tuple[str, ...] = ()

    @property
    def title(self) -> str:
        """The `chapter:` of its first map, if that has one."""
        first, more = self.maps[0], len(self.maps) - 1
        return first.chapter or first.title + f" and {more} more" * bool(more)

    @property
    def authors(self) -> list[str]:
        return list(dict.fromkeys(one.author for one in self.maps if one.author))


def read_maps(source: str | bytes) -> GameMap | Pack:
    """One map is read exactly as `read_map` reads it. Raises MapError if no map can be read."""
    parts = _parts(numbered(source if isinstance(source, str) else decode(source)))
    if sum(bool(_name_of(part) and _count_rows(part)) for part in parts) < 2:
        return read_map(source)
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
    return Pack(tuple(maps), tuple(f"Map {which} is left out. {fault}" for which, fault in faults))


def _parts(lines: list[Line]) -> list[list[Line]]:
    """What stands before the first name belongs with it, unless it is a map itself."""
    starts = [place for place, line in enumerate(lines) if _NAME_LINE.match(line.text)]
    if starts and _count_rows(lines[: starts[0]]) < _FEWEST_ROWS:
        del starts[0]
    return [lines[start:end] for start, end in pairwise([0, *starts, len(lines)])]


def _count_rows(part: list[Line]) -> int:
    """It stops at as many as the smallest map has."""
    rows = (line for line in part if talk.is_clearly_a_row(line) or talk.is_all_pieces(line))
    return len(list(islice(rows, _FEWEST_ROWS)))


def _read_part(part: list[Line]) -> GameMap:
    if sum(len(line.text) for line in part) > MAX_MAP_BYTES:
        raise MapError(TOO_LARGE)
    return read_numbered(part)


def _name_of(part: list[Line]) -> str:
    names = (found[1] for line in part if (found := _NAME_LINE.match(line.text)))
    return next((f' ("{plain(name)[:40]}")' for name in names), "")


def pack_of(maps: Iterable[GameMap], title: str, author: str) -> Pack:
    """Each map needs a name, since that is where it begins."""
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
