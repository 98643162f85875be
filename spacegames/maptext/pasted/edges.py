"""Where a board's rows begin and end, when rules or a sheet's blank rows stand round them."""

from bisect import bisect
from itertools import pairwise

from spacegames.engine.maps import MapError
from spacegames.maptext.lines import Line, kinds_with_a_ship
from spacegames.maptext.pasted import sheets, talk

_BLANK_IN_DOUBT = (
    "this blank row could be a gap or one of the map's; delete it, or type - in one of its cells"
)
_RULE_IN_DOUBT = "this line could be a rule or a row; delete it, or move it next to the other rows"


def map_rows(rows: list[Line], lines: list[Line], separator: str) -> list[Line]:
    """Return the rows less the rules and blank rows round them. `lines` is the map's whole text.

    Raises MapError at a line that could be a row as well as a gap.
    """
    drawn = [row for row in rows if not (talk.is_rule(row) or sheets.is_blank(row))]
    kinds = kinds_with_a_ship(drawn)
    if len(kinds) != 1:
        return rows
    heights = kinds[0].heights
    in_cells = bool(separator) and separator in drawn[0].text
    if not in_cells or drawn[0].visible[0].isdecimal() or sheets.is_typed_in(drawn, separator):
        rows = [row for row in rows if not sheets.is_blank(row)]
    width = drawn[0].text.count(separator) + 1 if in_cells else len(talk.squares(drawn[0]))

    # A rule that stands apart is dropped, unless it is within one square of a row's length.
    block = _block_round(drawn, rows, lines)
    if len(block) >= heights[-1]:
        rows = rows[: rows.index(block[-1]) + 1]
    doubtful = [
        row
        for row in rows
        if row not in block and talk.is_rule(row) and abs(len(row.visible) - width) <= 1
    ]
    if doubtful and len(block) + len(doubtful) > heights[0]:
        raise MapError(_RULE_IN_DOUBT, doubtful[0].number)
    rows = sorted(block + doubtful)

    # A blank row at the edge is the map's only if the map is too short without it.
    if len(heights) == 1 and not sheets.is_blank(rows[0]):
        while len(rows) > heights[0] and sheets.is_blank(rows[-1]):
            rows.pop()
    for edge in (rows[0], rows[-1]):
        if len(rows) > heights[0] and sheets.is_blank(edge):
            raise MapError(_BLANK_IN_DOUBT, edge.number)
    return rows


def _block_round(drawn: list[Line], rows: list[Line], lines: list[Line]) -> list[Line]:
    """Return the drawn rows, and the rows that follow on from them at the usual spacing."""
    # A comment shares a row's number where one file ran into the next.
    comments = sorted(
        {one.number for one in lines if one.is_comment} - {one.number for one in rows}
    )
    gaps = [b - a for a, b in pairwise(row.number - bisect(comments, row.number) for row in rows)]
    first, last = rows.index(drawn[0]), rows.index(drawn[-1])
    spacing = min(gaps, default=1)
    while first > 0 and gaps[first - 1] == spacing:
        first -= 1
    while last < len(gaps) and gaps[last] == spacing:
        last += 1
    return rows[first : last + 1]
