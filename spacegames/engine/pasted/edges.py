"""Rules of dashes and blank spreadsheet rows above and below a map, which look like its rows."""

import re
from bisect import bisect
from itertools import pairwise

from spacegames.engine.maplines import Line
from spacegames.engine.maps import KINDS, MapError
from spacegames.engine.pasted import sheets, talk
from spacegames.engine.pasted.talk import DASHES

_RULE = re.compile(rf"[{DASHES}]{{3,}}|\*{{3,}}")
_BLANK_IN_DOUBT = (
    "this blank row could be a gap or one of the map's; delete it, or type - in one of its cells"
)
_RULE_IN_DOUBT = (
    "this line could be a rule between maps or a row; delete it, or the blank line above it"
)


def is_rule(line: Line) -> bool:
    """Whether it is a run of dashes or stars. With tabs between them, they are a row's cells."""
    return bool(_RULE.fullmatch(line.visible)) and "\t" not in line.text.strip()


def map_rows(rows: list[Line], lines: list[Line], separator: str, in_pack: bool) -> list[Line]:
    """Return the rows less the rules and blank rows round them. `lines` is the map's whole text.

    Raises MapError at a line that could be a row as well as a gap.
    """
    drawn = [row for row in rows if not (is_rule(row) or sheets.is_blank(row))]
    letters = "".join(row.letters for row in drawn)
    kinds = [kind for kind in KINDS.values() if kind.player.letters in letters]
    if len(kinds) != 1:
        return rows
    heights, width = kinds[0].heights, len(talk.squares(drawn[0]))
    in_cells = bool(separator) and separator in drawn[0].text
    if not in_cells or drawn[0].visible[0].isdecimal() or sheets.is_typed_in(drawn, separator):
        rows = [row for row in rows if not sheets.is_blank(row)]

    def could_be_a_row(line: Line) -> bool:
        return separator in line.text if in_cells else len(line.visible) == width

    # A map begins at its keys. Only a lone map may have a row of its own above them.
    top = drawn[0].number
    keys = [line.number for line in lines if line.number < top and talk.is_key(line)]
    rows = [
        row
        for row in rows
        if row.number > max(keys, default=0)
        or (not in_pack and is_rule(row) and could_be_a_row(row))
    ]
    sure = max(rows.index(drawn[-1]) + 1, heights[0])
    if len(heights) == 1 and len(rows) > sure + in_pack and sheets.is_blank(rows[0]):
        # The spare blank rows may be those at the top.
        raise MapError(_BLANK_IN_DOUBT, rows[0].number)
    comments = [line.number for line in lines if line.is_comment]
    gaps = [b - a for a, b in pairwise(row.number - bisect(comments, row.number) for row in rows)]
    spacing = max(gaps[: sure - 1], default=1)
    kept, apart = rows[:sure], False
    for line, gap in zip(rows[sure:], gaps[sure - 1 :], strict=True):
        blank, apart = sheets.is_blank(line), apart or gap > spacing
        if len(kept) >= heights[-1] and (in_pack or apart or blank):
            continue
        if not could_be_a_row(line) and (
            apart or (in_pack and (in_cells or _is_far_from(width, line)))
        ):
            apart = True
        elif in_pack and (blank or apart):
            raise MapError(_BLANK_IN_DOUBT if blank else _RULE_IN_DOUBT, line.number)
        else:
            kept.append(line)
    return kept


def _is_far_from(width: int, rule: Line) -> bool:
    """Whether a rule is neither a miscounted row, nor a wall that lost stars to italics."""
    extra = len(rule.visible) - width
    return (extra if "*" in rule.text else abs(extra)) > max(1, width // 4)
