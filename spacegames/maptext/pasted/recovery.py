"""The steps that mend pasted text, in order. What can't be mended is refused with its cause."""

import re
import string
import unicodedata
from functools import lru_cache
from itertools import pairwise

from spacegames.engine.grid import EMPTY
from spacegames.engine.maps import KINDS, MapError
from spacegames.maptext.keys import KEYS, key_of
from spacegames.maptext.lines import ERASED, FENCE, Line
from spacegames.maptext.pasted import sheets, talk
from spacegames.maptext.pasted.edges import map_rows
from spacegames.maptext.pasted.sheets import SEPARATORS

# Searching more would hold up the window.
_MOST_LINES = 300
# How a file of another kind begins.
_OTHER_FORMATS = {
    r"\{\\rtf": "rich text",
    r"PK\x03\x04": "an office document or a zip file",
    r"%PDF": "a PDF",
    r"(?i)<!doctype html|<html": "a web page",
}
_FILE_NAME = r"""(?i).{0,260}(\.(txt|map|json|csv|tsv|md)["']?|\w[/\\]\w+)"""
_FORMULA_ERROR = r"#NAME\?|#ERROR!|#VALUE!|Err:5\d\d"
_KEY = rf"(?i:{'|'.join(KEYS)})\s*:"


def recover(lines: list[Line]) -> list[Line]:
    """Return the map's keys and rows, and nothing else. Raises MapError."""
    _refuse_what_is_no_map(lines)
    lines = _with_whole_briefs(_without_quotes(lines))
    separator = sheets.separator_of(lines)
    lines = [_mended(line, separator) for line in lines if not _is_heading(line)]
    keys, rows = talk.keys_and_rows(lines, separator)
    rows = _without_labels(map_rows(rows, lines, separator))
    rows = sheets.without_cells(rows, separator)
    return sorted(keys + talk.with_hyphens(rows))


def _refuse_what_is_no_map(lines: list[Line]) -> None:
    text = "\n".join(line.text for line in lines).strip()
    for start, name in _OTHER_FORMATS.items():
        if re.match(start, text):
            raise MapError(f"this is {name}, not plain text; save the map as plain text")
    if re.fullmatch(_FILE_NAME, text):
        raise MapError("this is the name of a file, and a map is the text inside the file")
    if len(lines) > _MOST_LINES:
        raise MapError(f"this is over {_MOST_LINES} lines, too many to search; copy just the map")
    for line in lines:
        if found := re.search(_FORMULA_ERROR, line.text):
            cause = "a spreadsheet took these squares for a formula; format its cells as text"
            raise MapError(cause, line.number, found.start() + 1)


def _mended(line: Line, separator: str) -> Line:
    """Return a line without a spreadsheet's padding, a sender's name, escapes or quotes."""
    line = sheets.without_padding(line, separator)
    if talk.is_key(line):
        return line
    # A chat puts the sender's name before the first line, and a writer may open a code span there.
    keyed = line.erase(rf"^.*?(:\s|`)(?={_KEY})") if ":" in line.text else line
    if talk.is_key(keyed):
        is_a_span = line.text.count("`") > keyed.text.count("`")
        return keyed.erase(r"`(?=\s*$)") if is_a_span else keyed
    # This form turns an ellipsis back into three dots, and wide letters into plain ones. It is
    # taken a letter at a time, because a long run of accents would take quadratic time.
    forms = {ord(char): unicodedata.normalize("NFKC", char) for char in set(line.text)}
    text = line.text.translate({char: form for char, form in forms.items() if len(form) <= 3})
    text = re.sub(r"\\(?=[^\w\s])|`(?<!``)(?!`)", ERASED, text)
    return line.with_text(text.replace('"', ERASED).replace("'", ERASED))


_QUOTE = ">"
# One that a separator follows is a drifter in its cell.
_MARK = rf"(?:\s*{_QUOTE}(?![{SEPARATORS}]))"


def _without_quotes(lines: list[Line]) -> list[Line]:
    """Return the lines without the > marks of a quoted mail."""
    if not any(_QUOTE in line.text for line in lines):
        return lines
    depth = _quote_depth(lines)
    return [
        _unquoted(line) if talk.is_words(_unquoted(line)) else line.erase(rf"^{_MARK}{{0,{depth}}}")
        for line in lines
    ]


# Each line of a map is asked for several times.
@lru_cache(maxsize=1024)
def _unquoted(line: Line) -> Line:
    return line.erase(rf"^{_MARK}+")


def _marks(line: Line) -> int:
    return len(line.visible) - len(_unquoted(line).visible)


def _is_row(line: Line) -> bool:
    in_cells = line.visible and any(sheets.is_row(line, one) for one in SEPARATORS)
    return bool(in_cells or talk.is_clearly_a_row(line)) and not talk.is_words(line)


def _quote_depth(lines: list[Line]) -> int:
    """Return how many > marks at the start of each row are quote marks."""
    rows = [line for line in lines if _is_row(_unquoted(line))]
    depth = min(map(_marks, rows), default=0)
    if not depth or any(_marks(line) == depth and talk.is_key(_unquoted(line)) for line in lines):
        return depth
    # A column of drifters looks like one more quote mark, but the rows are short without it.
    for kind in (kind for kind in KINDS.values() if _QUOTE in kind.letters):
        for row in (row for row in rows if kind.player.letters in row.letters):
            if len(talk.squares(row)) - depth == kind.widths[0] - 1:
                return depth - 1
    return depth


# Mail breaks no line that is shorter.
_WRAPS_AT = 60


def _with_whole_briefs(lines: list[Line]) -> list[Line]:
    """Return the lines, with each `brief:` that mail has wrapped joined up again."""
    whole = lines[:1]
    for before, line in pairwise(lines):
        text = line.text.replace(ERASED, "").strip()
        was_full = len(before.text) + len(text.partition(" ")[0]) >= _WRAPS_AT
        if key_of(whole[-1]) == "brief" and was_full and _is_prose(line.with_text(text)):
            whole[-1] = whole[-1].with_text(f"{whole[-1].text} {text}")
        else:
            whole.append(line)
    return whole


def _is_prose(line: Line) -> bool:
    could_be_a_row = (
        talk.is_clearly_a_row(line)
        or re.search(r"[-*]{2}", line.text)
        or any(set(line.letters) <= {EMPTY, *talk.telling_letters(kind)} for kind in KINDS.values())
    )
    could_be_a_key = talk.could_be_a_key(line) or re.match(r'"|\w+:', line.text)
    has_words = re.search("[a-z]{2}", line.text) and not FENCE.match(line.text)
    return bool(has_words) and not (could_be_a_row or could_be_a_key or line.is_comment)


# The trench's labels go on from 9 with letters.
_DIGITS = string.digits + string.ascii_uppercase
_INDENT = rf"[ {ERASED}]*"
# A full stop is debris, unless it stands apart from the row as in a numbered list.
_AFTER = rf"( *[:|){SEPARATORS}]|\.(?= \S\S\S))?"


def _is_heading(line: Line) -> bool:
    """Return whether the line counts the columns."""
    text = re.sub(rf'["|{SEPARATORS}]', "", line.visible)
    counts = text.startswith(("012", "123")) and text.isalnum()
    return counts or (len(text) >= len("ABC") and string.ascii_uppercase.startswith(text))


def _without_labels(rows: list[Line]) -> list[Line]:
    """Return the rows without their numbers, which must count up from 0 or 1."""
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
