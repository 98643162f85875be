"""The quote marks of a reply. The same mark is a drifter, so only those on every row come off."""

from functools import lru_cache

from spacegames.engine.maplines import Line
from spacegames.engine.maps import KINDS
from spacegames.engine.pasted import sheets, talk

_QUOTE = ">"
# One that a separator follows is a drifter in its cell.
_MARK = rf"(?:\s*{_QUOTE}(?![{sheets.SEPARATORS}]))"


def without_quotes(lines: list[Line]) -> list[Line]:
    if not any(_QUOTE in line.text for line in lines):
        return lines
    depth = _depth(lines)
    return [
        _bare(line) if talk.is_words(_bare(line)) else line.erase(rf"^{_MARK}{{0,{depth}}}")
        for line in lines
    ]


# Each line of a map is asked for several times.
@lru_cache(maxsize=1024)
def _bare(line: Line) -> Line:
    return line.erase(rf"^{_MARK}+")


def _marks(line: Line) -> int:
    return len(line.visible) - len(_bare(line).visible)


def _is_row(line: Line) -> bool:
    in_cells = line.visible and any(sheets.is_row(line, one) for one in sheets.SEPARATORS)
    return bool(in_cells or talk.is_clearly_a_row(line)) and not talk.is_words(line)


def _depth(lines: list[Line]) -> int:
    rows = [line for line in lines if _is_row(_bare(line))]
    depth = min(map(_marks, rows), default=0)
    if not depth or any(_marks(line) == depth and talk.is_key(_bare(line)) for line in lines):
        return depth
    # A column of drifters looks like one more quote mark, but the rows are short without it.
    for kind in (kind for kind in KINDS.values() if _QUOTE in kind.letters):
        for row in (row for row in rows if kind.player.letters in row.letters):
            if len(talk.squares(row)) - depth == kind.widths[0] - 1:
                return depth - 1
    return depth
