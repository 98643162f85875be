"""Telling a map from the talk around it. A line that could be a damaged row is never talk."""

import re
from difflib import get_close_matches
from itertools import islice
from statistics import mode
from typing import NamedTuple

from spacegames.engine.maps import KINDS, MapError
from spacegames.engine.pieces import MapKind
from spacegames.maptext.keys import KEYS, key_of
from spacegames.maptext.lines import ERASED, FENCE, NARROWEST, Line, kinds_with_a_ship, meaningful
from spacegames.maptext.pasted import sheets

# Autocorrect makes one of these out of two or three hyphens.
_EN_DASH = "\u2013"
_LONG = _EN_DASH + "\u2014\u2015"
_LONG_DASH = re.compile(f"[{_LONG}]")
DASHES = "-\u2010\u2011\u2012\u2212\u2500\u30fc" + _LONG
_AS_HYPHENS = str.maketrans(dict.fromkeys(DASHES, "-"))


def with_hyphens(rows: list[Line]) -> list[Line]:
    """Return the rows with every dash as a hyphen. Raises MapError if one may stand for two."""
    long = [(row.number, at.start() + 1) for row in rows if (at := _LONG_DASH.search(row.text))]
    if long and not _each_is_one_square(rows):
        cause = "autocorrect has joined hyphens into a long dash; type - for each empty square"
        raise MapError(cause, *long[0])
    return [row.with_text(row.text.translate(_AS_HYPHENS)) for row in rows]


def _each_is_one_square(rows: list[Line]) -> bool:
    """Return whether each long dash is one square. Equal widths alone do not prove it."""
    widths = {len(row.visible) for row in rows}
    has_the_only_width = any(widths == set(kind.widths) for kind in kinds_with_a_ship(rows))
    has_an_untouched_row = any(set(row.text).isdisjoint(_LONG) for row in rows)
    all_alike = set("".join(row.text for row in rows)) & set(DASHES) == {_EN_DASH}
    return len(widths) == 1 and (has_the_only_width or has_an_untouched_row or all_alike)


def telling_letters(*kinds: MapKind) -> str:
    """Return the pieces that mark a line as a row. Z, B and ! don't, as talk is full of them."""
    return re.sub("[ZB!]", "", "".join(kind.letters for kind in kinds))


_PIECES = telling_letters(*KINDS.values())
# The squares that are not letters, which rows are full of and talk is not.
_SIGNS = DASHES + "".join(piece for piece in _PIECES if not piece.isalpha())
_HAS_A_SIGN = re.compile(f"[{DASHES}*]")
# A word with two signs or more.
_SIGNED_WORD = re.compile(rf"(?<!\S)(?:[^\s{re.escape(_SIGNS)}]*[{re.escape(_SIGNS)}]){{2}}\S*")
# No longer word is close to a key.
_LIKE_A_KEY = re.compile(r"([A-Za-z]{1,12})(\s*[:=]\s*\S|\s+\(?\d+,)")
_RULE = re.compile(rf"[{DASHES}]{{3,}}|\*{{3,}}")
# What mail puts above a signature, and above a forwarded message.
_MAIL_RULE = r"-- |-{3,} ?[A-Za-z]{4,} [A-Za-z]{4,} ?-{3,}\s*"


class _Shape(NamedTuple):
    """What the rows that are beyond doubt look like. The letters are in upper case."""

    width: int
    letters: str
    is_numbered: bool


def keys_and_rows(lines: list[Line], separator: str) -> tuple[list[Line], list[Line]]:
    """Return the map's keys and its rows. Talk may stand around them, but not among them."""
    fences = [line.number for line in lines if FENCE.match(line.text)]
    in_cells = {line for line in lines if sheets.is_row(line, separator)}
    lines = sorted(in_cells | set(meaningful(set(lines) - in_cells)))
    lines = [line for line in lines if not _is_mail_rule(line, lines[-1])]
    clear = {line for line in lines if line in in_cells or is_clearly_a_row(line)}
    _refuse_joined_rows(lines, clear)
    likely = [line for line in lines if line in clear or is_all_pieces(line)]
    fenced = [line for line in likely if fences and fences[0] <= line.number <= fences[-1]]
    shape = _shape_of(fenced or likely)

    def is_row(line: Line) -> bool:
        # A fence says where the map ends, so outside it only a row's own length raises doubt.
        if fenced and not fences[0] <= line.number <= fences[-1]:
            return line in in_cells or _holds_a_row(line, shape)
        return line in in_cells or _could_be_a_row(line, shape)

    ours = [n for n, line in enumerate(lines) if could_be_a_key(line) or is_row(line)]
    keys, rows = [], []
    for line in _with_outer_rows(lines, ours):
        if is_key(line) or (key_of(line).isalpha() and not is_row(line)):
            keys.append(line)
        elif is_words(line) and line not in in_cells:
            cause = "this is neither a key nor a row; a row stands alone, and a comment starts #"
            raise MapError(cause, line.number, line.column(0))
        else:
            rows.append(line)
    return keys, rows


def _with_outer_rows(lines: list[Line], ours: list[int]) -> list[Line]:
    """Return the lines that `ours` spans. If rows are missing, exact rows beyond them count."""
    span = lines[ours[0] : ours[-1] + 1] if ours else []
    rows = [line for line in span if not is_key(line)]
    if all(len(rows) >= kind.heights[0] for kind in kinds_with_a_ship(rows) or KINDS.values()):
        return span
    ours = ours + [n for n, line in enumerate(lines) if _is_an_exact_row(line)]
    return lines[min(ours) : max(ours) + 1] if ours else []


def _is_an_exact_row(line: Line) -> bool:
    """Return whether it is exactly a row of a map that has only one width."""
    text = squares(line)
    kinds = (kind for kind in KINDS.values() if set(kind.widths) == {len(text)})
    return any(set(text.upper()) <= set(kind.letters + DASHES) for kind in kinds)


def is_rule(line: Line) -> bool:
    """Whether it is a run of dashes or stars. With tabs between them, they are a row's cells."""
    return bool(_RULE.fullmatch(line.visible)) and "\t" not in line.text.strip()


def is_key(line: Line) -> bool:
    return key_of(line) in KEYS


def is_clearly_a_row(line: Line) -> bool:
    return len(squares(line)) >= NARROWEST and _is_mostly_signs(line) and not is_key(line)


def is_words(line: Line) -> bool:
    """Return whether it has a key, a fence, or a word that is not spelt with pieces."""
    if is_key(line) or line.is_comment or FENCE.match(line.text):
        return True
    others = set(line.text.upper()) - set(_PIECES.upper())
    if not any(map(str.isalpha, others)) or _is_an_exact_row(line):
        return False
    return not others.isdisjoint("".join(re.findall(r"[^\W\d]{3,}", line.text)).upper())


def squares(line: Line) -> str:
    """Return a row's text without its label, separators and escapes."""
    text = re.sub(r"^\d+", "", line.visible) if line.visible[:1].isdecimal() else line.visible
    for mark in "\\" + sheets.SEPARATORS:
        text = text.replace(mark, "")
    return text


def _shape_of(rows: list[Line]) -> _Shape:
    pieces = telling_letters(*kinds_with_a_ship(rows)) or _PIECES
    width = mode([len(squares(row)) for row in rows] or [0])
    return _Shape(width, pieces.upper() + DASHES, any(row.visible[:1].isdecimal() for row in rows))


def _is_mostly_signs(line: Line) -> bool:
    text = squares(line)
    return 2 * sum(map(text.count, set(_SIGNS))) >= len(text) > 0


def is_all_pieces(line: Line) -> bool:
    return bool(squares(line)) and set(squares(line)) <= set(_PIECES + DASHES)


def _could_be_a_row(line: Line, shape: _Shape) -> bool:
    words = line.text.split()
    # Such as a row typed with spaces for its empty squares.
    spaced = max(map(len, words)) == 1 and line.visible.upper()[0] in _PIECES.upper()
    labelled = shape.is_numbered and re.match(r"\W*(\d+|[A-Z])\b", line.text)
    if spaced or (labelled and not is_words(line)):
        return True
    return _is_mostly_signs(line) or is_all_pieces(line) or _holds_a_row(line, shape)


def _holds_a_row(line: Line, shape: _Shape) -> bool:
    """Whether the line, or a word of it, is about a row's length and mostly made of squares."""

    def fits(text: str) -> bool:
        if abs(len(text) - shape.width) > 1:
            return False
        return 3 * sum(map(text.upper().count, set(shape.letters))) >= 2 * len(text) > 0

    words = re.split(rf"[\s:{sheets.SEPARATORS}]+", line.text.replace(ERASED, "").strip())
    alone = len(words) == 1 and (len(words[0]) == shape.width or _is_mostly_signs(line))
    signed = [word for word in set(words) if _HAS_A_SIGN.search(word)]
    spaced = [squares(line)] if _is_mostly_signs(line) else []
    return any(map(fits, words if alone else signed + spaced))


def could_be_a_key(line: Line) -> bool:
    """Return whether it is a key, even one that is mistyped or has lost its colon."""
    first = re.search(r"\w", line.text)
    start = first and _LIKE_A_KEY.match(line.text, first.start())
    return is_key(line) or bool(start and get_close_matches(start[1].lower(), KEYS, cutoff=0.75))


def _is_mail_rule(line: Line, last: Line) -> bool:
    return line != last and bool(re.fullmatch(_MAIL_RULE, line.text.lstrip(ERASED + " ")))


def _refuse_joined_rows(lines: list[Line], clear: set[Line]) -> None:
    for line in lines if len(clear) < NARROWEST else []:
        runs = filter(is_clearly_a_row, map(line.with_text, _SIGNED_WORD.findall(line.text)))
        if len(list(islice(runs, NARROWEST))) == NARROWEST:
            cause = "the rows have run together, as in a chat; send the map between lines of ```"
            raise MapError(cause, line.number)
