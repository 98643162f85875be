"""The numbers beside a board's rows and above its columns."""

import re
import string

from spacegames.engine.maplines import ERASED, Line
from spacegames.engine.maps import MapError
from spacegames.engine.pasted.sheets import SEPARATORS

# The trench's labels go on from 9 with letters.
_DIGITS = string.digits + string.ascii_uppercase
_INDENT = rf"[ {ERASED}]*"
# A full stop is debris, unless it stands apart from the row as in a numbered list.
_AFTER = rf"( *[:|){SEPARATORS}]|\.(?= \S\S\S))?"


def is_heading(line: Line) -> bool:
    """Whether the line counts the columns."""
    text = re.sub(rf'["|{SEPARATORS}]', "", line.visible)
    counts = text.startswith(("012", "123")) and text.isalnum()
    return counts or (len(text) >= len("ABC") and string.ascii_uppercase.startswith(text))


def without_labels(rows: list[Line]) -> list[Line]:
    """Labels must count up from 0 or 1, which also shows that no row has gone."""
    if len(rows) < 2 or not all(row.visible[:1].isdecimal() for row in rows[:2]):
        return rows
    first = 0 if re.match(r"00?(?!\d)", rows[0].visible) else 1
    return [_without_label(row, number) for number, row in enumerate(rows, first)]


def _without_label(row: Line, number: int) -> Line:
    label = rf"(0?{number}|{_DIGITS[number % len(_DIGITS)]})(?!\d)"
    bare = row.erase(rf"^{_INDENT}{label}{_AFTER}")
    if bare == row:
        cause = f"the rows are numbered, and row {number} is missing here or has lost its number"
        raise MapError(cause, row.number)
    return bare
