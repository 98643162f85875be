"""A pack: several maps in one text, each beginning at its `name:` line."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice, pairwise

from spacegames.engine.mapkeys import KEYS, plain
from spacegames.engine.maplines import (
    ERASED,
    FEWEST_ROWS,
    NARROWEST,
    Line,
    kinds_with_a_ship,
    meaningful,
    numbered,
)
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
from spacegames.engine.pasted import sheets, talk
from spacegames.engine.pasted.recovery import map_rows, recover

MOST_MAPS = 200
# Searching more would hold up the window.
MOST_LINES = 100 * MOST_MAPS
# No larger file is opened, so a larger pack could not come back from an export.
MAX_PACK_BYTES = 5 * 1024 * 1024
_TOO_LARGE = "this is over 5 MB as text, too large for a pack"
# What `str.splitlines` splits at.
_LINE_END = re.compile(r"\r\n|[\n-\r\x1c-\x1e\x85\u2028\u2029]")


def read_maps(source: str | bytes) -> GameMap | Pack:
    """Return the pack in a text, or its one map. Raises MapError if no map can be read."""
    if len(source) > MAX_PACK_BYTES:
        raise MapError(_TOO_LARGE)
    lines = _first_lines(source if isinstance(source, str) else decode(source))
    parts = _parts(lines[:MOST_LINES])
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
            which = f'{number} ("{plain(name)[:40]}")' if (name := _name_of(part)) else number
            faults.append((which, MapError(fault.cause, line, fault.column)))
    if not maps:
        first = faults[0][1]
        cause = f"{first.cause}; no other map of this pack can be read either"
        raise MapError(cause, first.line, first.column)
    if len(write_maps(maps).encode()) > MAX_PACK_BYTES:
        raise MapError(_TOO_LARGE)
    return Pack(tuple(maps), tuple(f"Map {which} is left out. {fault}" for which, fault in faults))


def _first_lines(text: str) -> list[Line]:
    """Return the lines, cut off just past the limits on their number and their length."""
    if end := next(islice(_LINE_END.finditer(text), MOST_LINES, None), None):
        text = text[: end.end()]
    return [line.with_text(line.text[: MAX_MAP_BYTES + 1]) for line in numbered(text)]


def _read_part(part: list[Line]) -> GameMap:
    if sum(len(line.text) for line in part) > MAX_MAP_BYTES:
        raise MapError(TOO_LARGE)
    with suppress(MapError):
        said = list(meaningful(part))
        keys = [line for line in said if ":" in line.text]
        rows = [line for line in said if ":" not in line.text]
        return read_lines(keys + map_rows(rows, part, "", in_pack=True))
    return read_lines(recover(part, in_pack=True))


def pack_of(maps: Iterable[GameMap], title: str, author: str) -> Pack:
    """Return a pack of these maps, each with a name, and with an author if it had none."""
    named = (replace(one, name=one.title, author=one.author or author) for one in maps)
    return Pack(tuple(replace(one, chapter=title) for one in named))


def for_medals(game_map: GameMap) -> GameMap:
    """Return the map with an id made from its board, so that no other can claim its medal."""
    board = replace(game_map, name="", author="", id="", chapter="", brief=())
    return replace(game_map, id=digest(write_map(board)))


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


# Finding where each map begins and ends

# Quote marks, a code fence or a spreadsheet's quotes may stand before a key, but not a comment's #.
_MARKS = r"[^\w#]*"
_SENDER = rf"(?!{_MARKS}(?:{'|'.join(KEYS)})\s*:)[^#]{{1,60}}?:\s+"
_NAME_LINE = re.compile(rf"(?:{_MARKS}|{_SENDER})name\s*:(.*)", re.IGNORECASE)
_JOINED_KEY = re.compile(rf"(?:{'|'.join(KEYS)})\s*$", re.IGNORECASE)
_LONGEST_KEY = max(map(len, KEYS))

Part = list[Line]


def _parts(lines: list[Line]) -> list[Part]:
    """Return the lines of each map. A text that is no pack is one part."""
    lines = list(_unjoined(lines))
    names = [place for place, line in enumerate(lines) if _name_line(line)]
    if not names:
        return [lines]
    # What stands before the first name belongs with it, unless it is a map itself.
    if len(list(islice(filter(_is_row, lines[: names[0]]), FEWEST_ROWS))) < FEWEST_ROWS:
        del names[0]
    named = _cut(lines, [_start_of_map(lines, place) for place in names])
    found = [one for part in named for one in _cut(part, list(_nameless_starts(part)))]
    with_names = sum(_name_of(part) is not None and any(map(_is_row, part)) for part in found)
    if with_names < 2 and sum(any(map(_has_ship, part)) for part in found) < 2:
        return [lines]
    return [*map(_without_rule_under_talk, found)]


def _name_of(part: Part) -> str | None:
    """Return the name as typed, less the empty cells that a spreadsheet puts after it."""
    found = next(filter(None, map(_name_line, part)), None)
    return found and found[1].rstrip(sheets.SEPARATORS + '"')


def _name_line(line: Line) -> re.Match[str] | None:
    return _NAME_LINE.match(line.text) if "name" in line.text.lower() else None


def _unjoined(lines: list[Line]) -> Iterator[Line]:
    """Split each line where a file with no final line end runs into the next file's first key."""
    yield from lines[:1]
    for above, line in pairwise(lines):
        start, colon, _ = line.text.partition(":")
        key = colon and _JOINED_KEY.search(start, len(start.rstrip()) - _LONGEST_KEY)
        if key and key.start():
            row = line.with_text(start[: key.start()])
            if _ends_a_file(row, above):
                yield from (row, line.with_text(""))
                line = line.with_text(ERASED * key.start() + line.text[key.start() :])
        yield line


def _ends_a_file(row: Line, above: Line) -> bool:
    """Whether what stands before a key is a row, and not quote marks, a bullet or a margin."""
    for separator in sheets.SEPARATORS:
        if sheets.is_row(row, separator) and sheets.is_row(above, separator):
            return row.text.count(separator) == above.text.count(separator)
    squares = talk.squares(row).lstrip(">")
    fits = len(talk.squares(row)) == len(talk.squares(above))
    return len(squares) >= NARROWEST and (fits or _is_row(row)) and not talk.is_words(row)


def _cut(lines: list[Line], starts: list[int]) -> list[Part]:
    return [lines[start:end] for start, end in pairwise([0, *starts, len(lines)])]


def _start_of_map(lines: list[Line], name: int) -> int:
    """Return where the map with this `name:` line starts: at any keys just above it."""
    top = _top_of_keys(lines, name)
    touching = _is_row(lines[top - 1]) or _name_line(lines[top - 1])
    return name if touching else top


def _nameless_starts(part: Part) -> Iterator[int]:
    """Yield where maps with no readable name start, which is at keys between two ships."""
    ships = [place for place, line in enumerate(part) if _has_ship(line)]
    for first, second in pairwise(ships):
        if keys := [place for place in range(first + 1, second) if _is_other_key(part[place])]:
            yield _top_of_keys(part, keys[-1])


def _top_of_keys(lines: list[Line], place: int) -> int:
    while place > 1 and _is_other_key(lines[place - 1]):
        place -= 1
    return place


def _without_rule_under_talk(part: Part) -> Part:
    """Drop a last line of dashes that talk and a blank line separate from the rows."""
    said = list(meaningful(part))
    if len(said) < 2:
        return part
    above, last = said[-2:]
    is_talk = not (_is_row(above) or talk.is_key(above) or sheets.is_blank(above))
    if is_talk and last.number > above.number + 1 and talk.is_rule(last):
        return [line for line in part if line.number < last.number]
    return part


def _is_other_key(line: Line) -> bool:
    return talk.could_be_a_key(line) and not _name_line(line)


def _is_row(line: Line) -> bool:
    # A spreadsheet may quote every cell.
    line = line.with_text(line.text.replace('"', ""))
    return talk.is_clearly_a_row(line) or talk.is_all_pieces(line)


def _has_ship(line: Line) -> bool:
    return bool(kinds_with_a_ship([line])) and _is_row(line) and not talk.is_words(line)
