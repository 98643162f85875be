"""Rows that a spreadsheet has split into cells, where an empty cell is an empty square."""

import csv
import re
from collections import Counter
from functools import lru_cache

from spacegames.engine.maps import MapError
from spacegames.maptext.keys import KEYS
from spacegames.maptext.lines import ERASED, FEWEST_ROWS, NARROWEST, Line, visible

SEPARATORS = ",;\t"


def separator_of(lines: list[Line]) -> str:
    """Return the character that splits the rows into cells, or "" if none does."""
    for separator in SEPARATORS:
        rows = [line for line in lines if is_row(line, separator)]
        if len(rows) >= FEWEST_ROWS and any(row.visible for row in rows):
            return separator
    return ""


# Mending asks this several times of each line of a map.
@lru_cache(maxsize=1024)
def is_row(line: Line, separator: str) -> bool:
    """Whether it is cells of one square each. One cell may be damaged, if others hold squares."""
    if not separator or ":" in line.text or line.text.count(separator) + 1 < NARROWEST:
        return False
    long, has_a_square = 0, False
    for text, count in Counter(line.text.split(separator)).items():
        if not (cell := _cell(text)).isdecimal():
            long += count * (len(cell) > 1)
            has_a_square |= len(cell) == 1
        if long > 1:
            return False
    return (long == 0 or has_a_square) and not line.is_comment


def is_blank(line: Line) -> bool:
    """Return whether it holds nothing but empty cells."""
    return not line.visible.strip(SEPARATORS) and any(one in line.text for one in SEPARATORS)


def is_typed_in(rows: list[Line], separator: str) -> bool:
    """Return whether every square is typed in, so that empty cells are only the sheet's margins."""
    used = {bytes(map(bool, _cells(row, separator))).rstrip(b"\0") for row in rows}
    return len(used) == 1 and any("-" in row.text for row in rows)


def without_padding(line: Line, separator: str) -> Line:
    """Return a line of words without the quotes and empty cells that a spreadsheet added."""
    text = line.text.lstrip(ERASED + " ")
    if is_row(line, separator) or not (separator or text.startswith('"')):
        return line
    separator = separator or ","
    is_split = re.match(rf"(?i)({'|'.join(KEYS)}):?{separator}", text)
    if not (is_split or text.startswith('"') or text.replace(" ", "").endswith(2 * separator)):
        return line
    # Python 3.10's reader turns down a null.
    cells = next(csv.reader([text.replace("\0", "\ufffd")], delimiter=separator))
    first, *rest = [cell for cell in cells if cell.strip()] or [""]
    if first.lower().removesuffix(":") in KEYS:
        return line.with_text(f"{first.removesuffix(':')}: {separator.join(rest)}")
    return line.with_text(separator.join([first, *rest]))


def without_cells(rows: list[Line], separator: str) -> list[Line]:
    """Return the rows as plain squares, with - for each empty cell. Raises MapError."""
    if not separator:
        # A whole row may stand in one cell, with empty cells beside it.
        margin = rf"^[{SEPARATORS}]+|(?<![{SEPARATORS}])[{SEPARATORS}]+$"
        return [row.erase(margin) for row in rows if not is_blank(row)]
    for row in (row for row in rows if separator in row.text):
        for cell in (cell for cell in dict.fromkeys(_cells(row, separator)) if len(cell) > 1):
            cause = f"a cell holds one square, and this one holds {cell[:20]!r}"
            raise MapError(cause, row.number, max(row.text.find(cell), 0) + 1)
    filled = [row for row in rows if not is_blank(row)]
    if is_typed_in(filled, separator):
        return [row.with_text(row.text.replace(separator, ERASED)) for row in filled]
    width = max((row.text.count(separator) + 1 for row in rows), default=0)
    return [_with_empty_squares(row, separator, width) for row in rows]


def _with_empty_squares(row: Line, separator: str, width: int) -> Line:
    texts = row.text.split(separator)
    if len(texts) < width:
        cause = f"this row has {len(texts)} cells and another has {width}; type - in empty cells"
        raise MapError(cause, row.number, len(row.text) + 1)
    # Each cell's separator gives way to a mark of the same length, so the columns stay put.
    marked = {text: text + (ERASED if _cell(text) else "-") for text in set(texts)}
    return row.with_text("".join(map(marked.__getitem__, texts)))


def _cells(line: Line, separator: str) -> list[str]:
    texts = line.text.split(separator)
    # A row has many cells but few different ones.
    cells = {text: _cell(text) for text in set(texts)}
    return list(map(cells.__getitem__, texts))


def _cell(text: str) -> str:
    return visible(text).strip("\"'")
