"""Map text. Reading forgives how it was saved or pasted, and is exact about what is wrong."""

import re
import string
import unicodedata
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from spacegames.engine.grid import EMPTY, Square
from spacegames.engine.maps import KINDS, GameMap, MapError
from spacegames.engine.pieces import MapKind
from spacegames.engine.validity import faults

MAX_MAP_BYTES = 64 * 1024
# Longer texts are shortened as they are read, so that a map always fits in a save.
LONGEST_VALUE, _MOST_BRIEFS = 500, 20
_KEYS = ("name", "brief", "wormhole", "id", "chapter")
_FENCE = re.compile(r"^\s*(```+|~~~+)([A-Za-z]*\s*$)?")
_MOUTH = r"\(?\s*(\d{1,3})\s*,\s*(\d{1,3})\s*\)?"
# Letter case makes no difference, and - is an empty square.
_AS_DECLARED = str.maketrans(
    {letter: letter.upper() for letter in string.ascii_lowercase}
    | {
        case: one
        for kind in KINDS.values()
        for one in kind.letters
        for case in (one, one.swapcase())
    }
    | {"-": EMPTY}
)


class _Field(NamedTuple):
    line: int
    column: int
    value: str


class _Row(NamedTuple):
    """A row's letters, and where each stood in the text."""

    line: int
    text: str
    columns: list[int]
    letters: str


def read_map(source: str | bytes, game: str | None = None) -> GameMap:
    """The map in this text, which must be of `game` if one is named. Raises MapError."""
    size = len(source.encode(errors="replace") if isinstance(source, str) else source)
    if size > MAX_MAP_BYTES:
        raise MapError("this is over 64 KB, far too large for a map")
    fields: dict[str, list[_Field]] = {key: [] for key in _KEYS}
    rows = []
    for number, text in _lines(source if isinstance(source, str) else decode(source)):
        if ":" in text:
            _read_field(fields, number, text)
        else:
            rows.append(_read_row(number, text))

    def single(key: str) -> str:
        return fields[key][0].value if fields[key] else ""

    found = _which_game(rows, game)
    _check_shape(rows, KINDS[found])
    game_map = GameMap(
        game=found,
        rows=tuple(row.letters for row in rows),
        name=single("name"),
        brief=tuple(value for *_, value in fields["brief"] if value)[:_MOST_BRIEFS],
        wormhole=_read_wormhole(*fields["wormhole"][0]) if fields["wormhole"] else None,
        id=single("id"),
        chapter=single("chapter"),
    )
    for square, cause in faults(game_map):
        if square is None:
            raise MapError(cause, *fields["wormhole"][0][:2])
        row = rows[square.row - game_map.kind.first]
        raise MapError(cause, row.line, row.columns[square.col - game_map.kind.first])
    return game_map


def write_map(game_map: GameMap) -> str:
    mouths = " ".join(f"{row},{col}" for row, col in game_map.wormhole or ())
    fields = [("name", game_map.name), ("id", game_map.id), ("chapter", game_map.chapter)]
    fields += [*(("brief", line) for line in game_map.brief), ("wormhole", mouths)]
    lines = [f"{key}: {value}" for key, value in fields if value]
    return "\n".join([*lines, *(row.replace(EMPTY, "-") for row in game_map.rows), ""])


def decode(data: bytes) -> str:
    """Text as editors save it: UTF-8, UTF-16 with or without a mark, or Windows-1252."""
    if data[:2] in (b"\xff\xfe", b"\xfe\xff"):
        return data.decode("utf-16", "replace")
    if data.count(0) > len(data) // 8:
        big_endian = data[::2].count(0) > data[1::2].count(0)
        return data.decode("utf-16-be" if big_endian else "utf-16-le", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def plain(text: str) -> str:
    """Text that is safe to show and to write on one line."""
    kept = (" " if unicodedata.category(char) in ("Cc", "Cs") else char for char in text)
    return " ".join("".join(kept).split()).rstrip("` ")


def _is_blank(char: str) -> bool:
    # Category Cf holds the marks that take no space, such as a byte-order mark.
    return char.isspace() or unicodedata.category(char) == "Cf"


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """The numbered lines that say something, less comments and a chat's code fence."""
    for number, line in enumerate(text.lstrip("\ufeff").splitlines(), 1):
        line = _FENCE.sub(lambda fence: " " * len(fence[0]), line).rstrip().removesuffix("```")
        if next((char for char in line if not _is_blank(char)), "#") != "#":
            yield number, line


def _read_field(fields: dict[str, list[_Field]], number: int, text: str) -> None:
    before, _, value = text.partition(":")
    key = "".join(char for char in before if not _is_blank(char)).lower()
    column = len(before) - len(before.lstrip()) + 1
    if key not in fields:
        raise MapError(f"{key[:20]!r} is not one of the keys {', '.join(_KEYS)}", number, column)
    if fields[key] and key != "brief":
        raise MapError(f"{key!r} is given twice", number, column)
    starts_at = len(text) - len(value.lstrip()) + 1
    fields[key].append(_Field(number, starts_at, plain(plain(value)[:LONGEST_VALUE])))


def _read_row(number: int, text: str) -> _Row:
    squares = {column: char for column, char in enumerate(text, 1) if not _is_blank(char)}
    return _Row(number, text, list(squares), "".join(squares.values()).translate(_AS_DECLARED))


def _read_wormhole(line: int, column: int, value: str) -> tuple[Square, Square]:
    match = re.fullmatch(rf"{_MOUTH}[\s,;]+{_MOUTH}", value)
    if not match:
        raise MapError(
            "a wormhole needs two mouths, written like 'wormhole: 3,3 9,7'", line, column
        )
    numbers = [int(number) for number in match.groups()]
    return Square(*numbers[:2]), Square(*numbers[2:])


def _which_game(rows: list[_Row], wanted: str | None) -> str:
    if not rows:
        raise MapError("there are no rows of squares, so this is not a map")
    letters = "".join(row.letters for row in rows)
    kinds = [kind for kind in KINDS.values() if kind.player.letters in letters]
    if not kinds:
        needs = " and ".join(
            f"a {kind.noun} needs its {kind.player.letters}" for kind in KINDS.values()
        )
        raise MapError(f"there is no ship: {needs}", rows[0].line)
    if wanted and KINDS[wanted] not in kinds:
        raise MapError(f"this is a {kinds[0].noun}, not a {KINDS[wanted].noun}", rows[0].line)
    # With both ships, the shape says which is the stray one.
    fitting = (k for k in kinds if len(rows) in k.heights and len(rows[0].letters) in k.widths)
    return wanted or next(fitting, kinds[-1]).game


def _check_shape(rows: list[_Row], kind: MapKind) -> None:
    # Most rows are right, so the commonest length shows which is wrong. Rows typed with spaces
    # for empty squares have lost their length and get no vote.
    voters = [row for row in rows if not _has_gaps(row)] or rows
    lengths = Counter(len(row.letters) for row in voters)
    usual = max(lengths, key=lambda length: (lengths[length], length))
    width = min(max(usual, kind.widths[0]), kind.widths[-1])
    for row in rows:
        length = len(row.letters)
        if length < width and _has_gaps(row):
            gap = next((n for n, column in enumerate(row.columns, 1) if n != column), length + 1)
            cause = "this row has spaces for empty squares; type - for each empty square"
            raise MapError(cause, row.line, gap)
        if length != width:
            fault = "short" if length < width else "long"
            needed = width if usual in kind.widths else _span(kind.widths)
            column = row.columns[-1] + 1 if length < width else row.columns[width]
            cause = f"this row is too {fault}, with {length} squares where it needs {needed}"
            raise MapError(cause, row.line, column)
    if len(rows) not in kind.heights:
        cause = f"a {kind.noun} has {_span(kind.heights)} rows, and this has {len(rows)}"
        raise MapError(cause, rows[: kind.heights.stop][-1].line)


def _has_gaps(row: _Row) -> bool:
    """Whether a row with no `-` has spaces in it that are not just even spacing."""
    spacing = {b - a for a, b in zip(row.columns, row.columns[1:], strict=False)}
    alone = len(row.columns) <= 2 and " " in row.text
    return EMPTY not in row.letters and (alone or len(spacing) > 1 or max(spacing, default=0) > 2)


def _span(sizes: range) -> str:
    return str(sizes[0]) if len(sizes) == 1 else f"{sizes[0]} to {sizes[-1]}"
