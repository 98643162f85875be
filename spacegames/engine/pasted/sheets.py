"""Rows that a spreadsheet has split into cells, where an empty cell is an empty square."""

import csv
import re

from spacegames.engine.mapkeys import KEYS
from spacegames.engine.maplines import ERASED, Line
from spacegames.engine.maps import KINDS, MapError

SEPARATORS = ",;\t"
_FEWEST_ROWS = min(kind.heights[0] for kind in KINDS.values())
_FEWEST_CELLS = min(kind.widths[0] for kind in KINDS.values())


def separator_of(lines: list[Line]) -> str:
    """What splits the rows into cells, or "" if nothing does."""
    for separator in SEPARATORS:
        rows = [line for line in lines if is_row(line, separator)]
        if len(rows) >= _FEWEST_ROWS and any(row.visible for row in rows):
            return separator
    return ""


def is_row(line: Line, separator: str) -> bool:
    """Whether it is cells of one square each. One cell may be damaged, if others hold squares."""
    cells = _cells(line, separator) if separator and ":" not in line.text else []
    sizes = [len(cell) for cell in cells if not cell.isdecimal()]
    long = sum(size > 1 for size in sizes)
    fits = long == 0 or (long == 1 and 1 in sizes)
    return len(cells) >= _FEWEST_CELLS and fits and not line.is_comment


def without_padding(line: Line, separator: str) -> Line:
    """A line of words, less the quotes and the empty cells that a spreadsheet gave it."""
    text = line.text.lstrip(ERASED + " ")
    if is_row(line, separator) or not (separator or text.startswith('"')):
        return line
    separator = separator or ","
    is_split = re.match(rf"(?i)({'|'.join(KEYS)}):?{separator}", text)
    if not (is_split or text.startswith('"') or text.endswith(2 * separator)):
        return line
    # Python 3.10's reader turns down a null.
    cells = next(csv.reader([text.replace("\0", "\ufffd")], delimiter=separator))
    first, *rest = [cell for cell in cells if cell] or [""]
    if first.lower().removesuffix(":") in KEYS:
        return line.saying(f"{first.removesuffix(':')}: {separator.join(rest)}")
    return line.saying(separator.join([first, *rest]))


def without_cells(rows: list[Line], separator: str) -> list[Line]:
    if not separator:
        # A whole row may stand in one cell, with empty cells beside it.
        filled = [row for row in rows if not re.fullmatch(f"[{SEPARATORS}]+", row.visible)]
        return [row.erase(rf"^[{SEPARATORS}]+|[{SEPARATORS}]+$") for row in filled]
    for row in (row for row in rows if separator in row.text):
        for cell in (cell for cell in _cells(row, separator) if len(cell) > 1):
            cause = f"a cell holds one square, and this one holds {cell[:20]!r}"
            raise MapError(cause, row.number, max(row.text.find(cell), 0) + 1)
    filled = [row for row in rows if any(_cells(row, separator))]
    used = {tuple(n for n, cell in enumerate(_cells(row, separator)) if cell) for row in filled}
    if len(used) == 1 and any("-" in row.text for row in filled):
        # Every square is typed in, so the empty cells are only the sheet's margins.
        return [row.erase(separator) for row in filled]
    width = max((len(_cells(row, separator)) for row in rows), default=0)
    return [_with_empty_squares(row, separator, width) for row in rows]


def _with_empty_squares(row: Line, separator: str, width: int) -> Line:
    cells = _cells(row, separator)
    if len(cells) < width:
        cause = f"this row has {len(cells)} cells and another has {width}; type - in empty cells"
        raise MapError(cause, row.number, len(row.text) + 1)
    # Each cell's separator gives way to a mark of the same length, so the columns stay put.
    texts = zip(row.text.split(separator), cells, strict=True)
    return row.saying("".join(text + (ERASED if cell else "-") for text, cell in texts))


def _cells(line: Line, separator: str) -> list[str]:
    return [line.saying(text).visible.strip("\"'") for text in line.text.split(separator)]
