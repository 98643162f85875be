"""Where each map of a pack begins and ends."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise

from spacegames.engine.mapkeys import KEYS
from spacegames.engine.maplines import Line
from spacegames.engine.maps import KINDS
from spacegames.engine.pasted import talk

# Quote marks, a code fence or a spreadsheet's quotes may stand before a key, but not a comment's #.
_MARKS = r"[^\w#]*"
_SENDER = rf"(?!{_MARKS}(?:{'|'.join(KEYS)})\s*:)[^#]{{1,60}}?:\s+"
_NAME_LINE = re.compile(rf"(?:{_MARKS}|{_SENDER})name\s*:(.*)", re.IGNORECASE)
_RULE = re.compile(r"-{3,}|\*{3,}")
_FEWEST_ROWS = min(kind.heights[0] for kind in KINDS.values())

Part = list[Line]


def parts(lines: list[Line]) -> list[Part]:
    """The lines of each map. A text that is no pack is one part."""
    names = [place for place, line in enumerate(lines) if _NAME_LINE.match(line.text)]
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
    return [*map(_without_rule, found[:-1]), found[-1]]


def name_of(part: Part) -> str | None:
    return next((found[1] for line in part if (found := _NAME_LINE.match(line.text))), None)


def _cut(lines: list[Line], starts: list[int]) -> list[Part]:
    return [lines[start:end] for start, end in pairwise([0, *starts, len(lines)])]


def _start_of_map(lines: list[Line], name: int) -> int:
    """Keys just above a name go with it, unless they touch the map before."""
    top = _top_of_keys(lines, name)
    touching = _is_row(lines[top - 1]) or _NAME_LINE.match(lines[top - 1].text)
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


def _without_rule(part: Part) -> Part:
    """A last line of dashes or stars is no row if it stands apart and has another width."""
    said = [line for line in part if line.visible]
    if len(said) < 2:
        return part
    above, last = said[-2:]
    apart = last.number > above.number + 1 and len(last.visible) != len(above.visible)
    return part[: part.index(last)] if apart and _RULE.fullmatch(last.visible) else part


def _is_other_key(line: Line) -> bool:
    return talk.could_be_a_key(line) and not _NAME_LINE.match(line.text)


def _is_row(line: Line) -> bool:
    return talk.is_clearly_a_row(line) or talk.is_all_pieces(line)


def _rows(part: Part) -> Iterator[Line]:
    return filter(_is_row, part)


def _has_ship(line: Line) -> bool:
    letters = line.letters
    ship = any(kind.player.letters in letters for kind in KINDS.values())
    return ship and _is_row(line) and not talk.is_words(line)
