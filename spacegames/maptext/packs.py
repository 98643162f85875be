"""A pack: several maps in one text, each beginning at its `name:` line."""

import hashlib
import re
from collections.abc import Generator, Iterable, Iterator
from dataclasses import replace
from itertools import islice, pairwise

from spacegames.engine.maps import GameMap, MapError, Pack
from spacegames.maptext.keys import KEYS, key_of, plain
from spacegames.maptext.lines import (
    ERASED,
    FENCE,
    FEWEST_ROWS,
    NARROWEST,
    Line,
    kinds_with_a_ship,
    numbered,
)
from spacegames.maptext.one_map import (
    MAX_MAP_BYTES,
    TOO_LARGE,
    decode,
    read_map,
    read_numbered,
    write_map,
    write_maps,
)
from spacegames.maptext.pasted import sheets, talk

MOST_MAPS = 200
# Searching more would hold up the window.
MOST_LINES = 100 * MOST_MAPS
# No larger file is opened, so a larger pack could not come back from an export.
MAX_PACK_BYTES = 5 * 1024 * 1024
_TOO_LARGE = "this is over 5 MB as text, too large for a pack"
# What `str.splitlines` splits at.
_LINE_END = re.compile(r"\r\n|[\n-\r\x1c-\x1e\x85\u2028\u2029]")


def reading_maps(source: str | bytes) -> Generator[None, None, GameMap | Pack]:
    """Return the pack in a text, or its one map. Raises MapError if no map can be read.

    It is a job: it yields after each map, so that a long pack need not hold up the window.
    """
    if len(source) > MAX_PACK_BYTES:
        raise MapError(_TOO_LARGE)
    lines = _first_lines(source if isinstance(source, str) else decode(source))
    yield
    parts = yield from _parts(lines[:MOST_LINES])
    if len(parts) == 1:
        return read_map(source)
    if len(lines) > MOST_LINES:
        raise MapError(f"this is over {MOST_LINES:,} lines; a pack holds {MOST_MAPS} maps at most")
    if len(parts) > MOST_MAPS:
        cause = f"this pack has {len(parts)} maps, and the most is {MOST_MAPS}; split it here"
        raise MapError(cause, parts[MOST_MAPS][0].number)
    parts, doubts = yield from _with_their_keys(parts)
    maps, faults = [], []
    for number, part in enumerate(parts, 1):
        yield
        try:
            if doubt := doubts.get(number - 1):
                raise doubt
            maps.append(_read_part(part))
        except MapError as fault:
            # A fault of the whole map has no line of its own.
            line = fault.line if fault.line > 1 else part[0].number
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
    return read_numbered(part)


def named(game_map: GameMap) -> GameMap:
    """Return the map with a name, which marks where it starts if its text is joined to others."""
    return replace(game_map, name=game_map.title)


def pack_of(maps: Iterable[GameMap], title: str, author: str) -> Pack:
    """Return a pack of these maps, each with a name, and with an author if it had none."""
    return Pack(tuple(replace(named(m), author=m.author or author, chapter=title) for m in maps))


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
_KEY_LINE = re.compile(rf"(?:{_MARKS}|{_SENDER})({'|'.join(KEYS)})\s*:", re.IGNORECASE)
_RUN_ON = re.compile(rf"[^\s#](?:{'|'.join(KEYS)}):|\w\W?[-*]{{3}}$", re.IGNORECASE)
_KEY_IN_DOUBT = (
    "this line could belong to the map above it or to the one below; "
    "start each map with its name: line, and put its other keys between that and its rows"
)
_COMMENT_IN_DOUBT = "this comment may have run into the next map's first line; end the line there"
_JOINED_KEY = re.compile(rf"(?:{'|'.join(KEYS)})\s*$", re.IGNORECASE)
_LONGEST_KEY = max(map(len, KEYS))

Part = list[Line]


def _parts(lines: list[Line]) -> Generator[None, None, list[Part]]:
    """Return the lines, cut at each map's name. A text that is no pack is one part."""
    lines = list(_unjoined(lines))
    names = [place for place, line in enumerate(lines) if _name_line(line)]
    # What stands before the first name belongs with it, unless it is a map itself.
    if names and len(list(islice(filter(_is_row, lines[: names[0]]), FEWEST_ROWS))) < FEWEST_ROWS:
        del names[0]
    found: list[Part] = []
    for part in _cut(lines, names):
        yield
        found += _cut(part, list(_nameless_starts(part)))
    with_names = sum(_name_of(part) is not None and any(map(_is_row, part)) for part in found)
    if with_names < 2 and sum(any(map(_has_ship, part)) for part in found) < 2:
        return [lines]
    return found


def _name_of(part: Part) -> str | None:
    """Return the name as typed, less the empty cells that a spreadsheet puts after it."""
    found = next(filter(None, map(_name_line, part)), None)
    return found and found[1].rstrip(sheets.SEPARATORS + '"')


def _name_line(line: Line) -> re.Match[str] | None:
    return _NAME_LINE.match(line.text) if "name" in line.text.lower() else None


def _unjoined(lines: list[Line]) -> Iterator[Line]:
    """Split each line where a file with no final line end runs into the next file."""
    yield from lines[:1]
    for above, line in pairwise(lines):
        start, colon, _ = line.text.partition(":")
        key = colon and _JOINED_KEY.search(start, len(start.rstrip()) - _LONGEST_KEY)
        comment = re.search(r"(?<=\S)#\s", start)
        if (found := comment or key) and (at := found.start()):
            row = line.with_text(start[:at])
            if _ends_a_file(row, above) or talk.is_rule(row):
                yield row
                line = line.with_text(ERASED * at + line.text[at:])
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


def _nameless_starts(part: Part) -> Iterator[int]:
    """Yield where to cut before a map with no readable name: at the last key between two ships."""
    ships = [place for place, line in enumerate(part) if _has_ship(line)]
    for first, second in pairwise(ships):
        yield from [place for place in range(first + 1, second) if _key(part[place])][-1:]


def _with_their_keys(
    parts: list[Part],
) -> Generator[None, None, tuple[list[Part], dict[int, MapError]]]:
    """Give the keys between two boards to their map. Return the parts, and the doubts by place."""
    parts, doubts = list(parts), dict[int, MapError]()
    # A name with no rows under it, or files that ran together, may mean names at the maps' feet.
    names_lead = all(any(map(_is_row, part)) and not _runs_on(part) for part in parts)
    for place in range(len(parts) - 1):
        yield
        above, below = parts[place : place + 2]
        try:
            # One name that may be at a map's foot puts every later name in doubt.
            if place in doubts and not names_lead:
                raise MapError(_KEY_IN_DOUBT, below[0].number)
            start = _start_of_next(above, below, names_lead)
            parts[place : place + 2] = above[:start], above[start:] + below
        except MapError as doubt:
            doubts.setdefault(place, doubt)
            doubts[place + 1] = doubt
    return parts, doubts


def _start_of_next(above: Part, below: Part, names_lead: bool) -> int:
    """Return where in `above` the next map starts. Raises MapError if it could be in two places."""
    lines = [*above, below[0]]
    rows = [place for place, line in enumerate(above) if _is_row(line)]
    if not rows:
        if others := [line for line in above if _key(line) not in ("", "name") or _runs_on([line])]:
            raise MapError(_KEY_IN_DOUBT, others[0].number)
        return len(above)
    board = next((place for place in rows if _has_ship(above[place])), rows[-1])
    keys = [place for place in range(board + 1, len(lines)) if _key(lines[place])]
    if marked := [place for place in keys if _starts_a_text(lines, place)]:
        return marked[-1]
    for line in above[rows[0] :]:
        if line.is_comment and _runs_on([line]):
            raise MapError(_COMMENT_IN_DOUBT, line.number)
    # These keys may be at the foot of a file, whose last line ran into the next file's first key.
    if above[-1].visible and _runs_on(below):
        raise MapError(_KEY_IN_DOUBT, lines[keys[0]].number)
    # The next map starts at the first key for certain if the map above has no room for that key.
    key = _key(lines[keys[0]])
    is_taken = key in map(_key, above[:board]) and key in KEYS and not KEYS[key].repeats
    is_one_map = sum(map(_has_ship, above)) < 2
    if (is_taken and is_one_map) or key not in KEYS or (key == "name" and names_lead):
        return keys[0]
    raise MapError(_KEY_IN_DOUBT, lines[keys[0]].number)


def _runs_on(part: Part) -> bool:
    """Return whether a value or a comment may have run into the next file's first line."""
    return any(
        _RUN_ON.search(line.text if line.is_comment else line.text.partition(":")[2])
        for line in part
    )


def _starts_a_text(lines: list[Line], place: int) -> bool:
    """Return whether a code fence, a byte-order mark or the end of a file is just before a line."""
    before, line = lines[place - 1 : place + 1]
    is_fenced = FENCE.match(line.text) or FENCE.match(before.text.lstrip("> "))
    return bool(is_fenced) or line.text.startswith("\ufeff") or before.number == line.number


def _key(line: Line) -> str:
    """Return the line's key, or "?" if it is mistyped, or "" if it has none."""
    if found := ":" in line.text and _KEY_LINE.match(line.text):
        return found[1].lower()
    if line.is_comment or not talk.could_be_a_key(line):
        return ""
    return key_of(line) if talk.is_key(line) else "?"


def _is_row(line: Line) -> bool:
    # A spreadsheet may quote every cell.
    line = line.with_text(line.text.replace('"', ""))
    return talk.is_clearly_a_row(line) or talk.is_all_pieces(line)


def _has_ship(line: Line) -> bool:
    return bool(kinds_with_a_ship([line])) and _is_row(line) and not talk.is_words(line)
