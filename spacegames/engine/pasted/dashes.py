"""Dashes that look like the hyphen of an empty square."""

import re

from spacegames.engine.maplines import Line
from spacegames.engine.maps import KINDS, MapError

# Autocorrect makes one of these out of two or three hyphens.
_EN_DASH = "\u2013"
_LONG = _EN_DASH + "\u2014\u2015"
DASHES = "-\u2010\u2011\u2012\u2212\u2500\u30fc" + _LONG
_AS_HYPHENS = str.maketrans(dict.fromkeys(DASHES, "-"))


def with_hyphens(rows: list[Line]) -> list[Line]:
    long = next(
        ((row.number, at.start() + 1) for row in rows if (at := re.search(f"[{_LONG}]", row.text))),
        None,
    )
    if long and not _each_is_one_square(rows):
        cause = "autocorrect has joined hyphens into a long dash; type - for each empty square"
        raise MapError(cause, *long)
    return [row.saying(row.text.translate(_AS_HYPHENS)) for row in rows]


def _each_is_one_square(rows: list[Line]) -> bool:
    """Equal rows are not proof enough, because every row may have lost as much as the others."""
    widths = {len(row.visible) for row in rows}
    letters = "".join(row.letters for row in rows)
    sizes = [set(kind.widths) for kind in KINDS.values() if kind.player.letters in letters]
    has_the_only_width = widths in sizes
    has_an_untouched_row = any(set(row.text).isdisjoint(_LONG) for row in rows)
    all_alike = set("".join(row.text for row in rows)) & set(DASHES) == {_EN_DASH}
    return len(widths) == 1 and (has_the_only_width or has_an_untouched_row or all_alike)
