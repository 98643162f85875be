"""The steps that mend pasted text, in order. What can't be mended is refused with its cause."""

import re
import unicodedata

from spacegames.engine.mapkeys import KEYS
from spacegames.engine.maplines import ERASED, Line
from spacegames.engine.maps import MapError
from spacegames.engine.pasted import dashes, edges, labels, quotes, sheets, talk, wrapping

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


def recover(lines: list[Line], in_pack: bool = False) -> list[Line]:
    """The map's keys and rows, and nothing else."""
    _refuse_what_is_no_map(lines)
    lines = wrapping.with_whole_briefs(quotes.without_quotes(lines))
    separator = sheets.separator_of(lines)
    lines = [_mended(line, separator) for line in lines if not labels.is_heading(line)]
    keys, rows = talk.keys_and_rows(lines, separator)
    rows = labels.without_labels(edges.map_rows(rows, lines, separator, in_pack))
    rows = sheets.without_cells(rows, separator)
    return sorted(keys + dashes.with_hyphens(rows))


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
    line = sheets.without_padding(line, separator)
    if talk.is_key(line):
        return line
    # A chat puts the sender's name before the first line, and a writer may open a code span there.
    keyed = line.erase(rf"^.*?(:\s|`)(?={_KEY})") if ":" in line.text else line
    if talk.is_key(keyed):
        return keyed
    # This form turns an ellipsis back into three dots, and wide letters into plain ones. It is
    # taken a letter at a time, because a long run of accents would take quadratic time.
    forms = {ord(char): unicodedata.normalize("NFKC", char) for char in set(line.text)}
    text = line.text.translate({char: form for char, form in forms.items() if len(form) <= 3})
    text = re.sub(r"\\(?=[^\w\s])|`(?<!``)(?!`)", ERASED, text)
    return line.saying(text.replace('"', ERASED).replace("'", ERASED))
