"""Where each map of a pack begins and ends."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise

from spacegames.engine.mapkeys import KEYS
from spacegames.engine.maplines import ERASED, Line, meaningful
from spacegames.engine.maps import KINDS
from spacegames.engine.pasted import edges, sheets, talk

# Quote marks, a code fence or a spreadsheet's quotes may stand before a key, but not a comment's #.
_MARKS = r"[^\w#]*"
_SENDER = rf"(?!{_MARKS}(?:{'|'.join(KEYS)})\s*:)[^#]{{1,60}}?:\s+"
_NAME_LINE = re.compile(rf"(?:{_MARKS}|{_SENDER})name\s*:(.*)", re.IGNORECASE)
_JOINED_KEY = re.compile(rf"(?:{'|'.join(KEYS)})\s*$", re.IGNORECASE)
_FEWEST_SQUARES = min(kind.widths[0] for kind in KINDS.values())
_LONGEST_KEY = max(map(len, KEYS))
_FEWEST_ROWS = min(kind.heights[0] for kind in KINDS.values())

Part = list[Line]


def parts(lines: list[Line]) -> list[Part]:
    """The lines of each map. A text that is no pack is one part."""
    lines = list(_unjoined(lines))
    names = [place for place, line in enumerate(lines) if _name_line(line)]
    if not names:
        return [lines]
    # What stands before the first name belongs with it, unless it is a map itself.
    if len(list(islice(_rows(lines[: names[0]]), _FEWEST_ROWS))) < _FEWEST_ROWS:
        del names[0]
    named = _cut(lines, [_start_of_map(lines, place) for place in names])
    found = [one for part in named for one in _cut(part, list(_nameless_starts(part)))]
    with_names = sum(name_of(part) is not None and any(_rows(part)) for part in found)
    if with_names < 2 and sum(any(map(_has_ship, part)) for part in found) < 2:
        return [lines]
    return [*map(_without_rule_under_talk, found)]


def name_of(part: Part) -> str | None:
    """Return the name as typed, less the empty cells that a spreadsheet puts after it."""
    return next(
        (found[1].rstrip(sheets.SEPARATORS + '"') for line in part if (found := _name_line(line))),
        None,
    )


def _name_line(line: Line) -> re.Match[str] | None:
    return _NAME_LINE.match(line.text) if "name" in line.text.lower() else None


def _unjoined(lines: list[Line]) -> Iterator[Line]:
    """Split each line where a file with no final line end runs into the next file's first key."""
    yield from lines[:1]
    for above, line in pairwise(lines):
        start, colon, _ = line.text.partition(":")
        if (
            colon
            and (key := _JOINED_KEY.search(start, len(start.rstrip()) - _LONGEST_KEY))
            and key.start()
        ):
            row = line.saying(start[: key.start()])
            if _ends_a_file(row, above):
                yield from (row, line.saying(""))
                line = line.saying(ERASED * key.start() + line.text[key.start() :])
        yield line


def _ends_a_file(row: Line, above: Line) -> bool:
    """Whether what stands before a key is a row, and not quote marks, a bullet or a margin."""
    for separator in sheets.SEPARATORS:
        if sheets.is_row(row, separator) and sheets.is_row(above, separator):
            return row.text.count(separator) == above.text.count(separator)
    squares = talk.squares(row).lstrip(">")
    fits = len(talk.squares(row)) == len(talk.squares(above))
    return len(squares) >= _FEWEST_SQUARES and (fits or _is_row(row)) and not talk.is_words(row)


def _cut(lines: list[Line], starts: list[int]) -> list[Part]:
    return [lines[start:end] for start, end in pairwise([0, *starts, len(lines)])]


def _start_of_map(lines: list[Line], name: int) -> int:
    """Keys just above a name go with it, unless they touch the map before."""
    top = _top_of_keys(lines, name)
    touching = _is_row(lines[top - 1]) or _name_line(lines[top - 1])
    return name if touching else top


def _nameless_starts(part: Part) -> Iterator[int]:
    """Keys between two ships begin a map whose name is missing or mistyped."""
    ships = [place for place, line in enumerate(part) if _has_ship(line)]
    for first, second in pairwise(ships):
        if keys := [place for place in range(first + 1, second) if _is_other_key(part[place])]:
            yield _top_of_keys(part, keys[-1])


def _top_of_keys(lines: list[Line], place: int) -> int:
    while place > 1 and _is_other_key(lines[place - 1]):
        place -= 1
    return place


def _without_rule_under_talk(part: Part) -> Part:
    """Drop a closing rule that talk and a blank line part from the map's rows."""
    said = list(meaningful(part))
    if len(said) < 2:
        return part
    above, last = said[-2:]
    is_talk = not (_is_row(above) or talk.is_key(above) or sheets.is_blank(above))
    if is_talk and last.number > above.number + 1 and edges.is_rule(last):
        return [line for line in part if line.number < last.number]
    return part


def _is_other_key(line: Line) -> bool:
    return talk.could_be_a_key(line) and not _name_line(line)


def _is_row(line: Line) -> bool:
    # A spreadsheet may quote every cell.
    line = line.saying(line.text.replace('"', ""))
    return talk.is_clearly_a_row(line) or talk.is_all_pieces(line)


def _rows(part: Part) -> Iterator[Line]:
    return filter(_is_row, part)


def _has_ship(line: Line) -> bool:
    letters = line.letters
    ship = any(kind.player.letters in letters for kind in KINDS.values())
    return ship and _is_row(line) and not talk.is_words(line)
