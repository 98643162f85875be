"""Map text. Reading forgives how it was saved or pasted, and is exact about what is wrong."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from spacegames.engine.grid import EMPTY
from spacegames.engine.maps import KINDS, GameMap, MapError
from spacegames.engine.pieces import MapKind
from spacegames.engine.validity import faults
from spacegames.maptext.keys import KEYS, read_fields
from spacegames.maptext.lines import ERASED, Line, kinds_with_a_ship, meaningful, numbered

MAX_MAP_BYTES = 64 * 1024
TOO_LARGE = "this is over 64 KB, far too large for a map"
_ENCODINGS = "utf_8 cp1252 utf_16 utf_16_le utf_16_be utf_32 utf_32_le utf_32_be"
_WIDEST = max(kind.widths[-1] for kind in KINDS.values())


def read_map(source: str | bytes, game: str | None = None) -> GameMap:
    """Return the map in this text, which must be of `game` if one is named. Raises MapError."""
    if not isinstance(source, str | bytes | bytearray):
        raise TypeError(
            f"A map is read from its text, not from a {type(source).__name__}. "
            "For a file, pass Path(name).read_bytes()."
        )
    size = len(source.encode(errors="replace") if isinstance(source, str) else source)
    if size > MAX_MAP_BYTES:
        raise MapError(TOO_LARGE)
    return read_numbered(numbered(source if isinstance(source, str) else decode(source)), game)


def read_numbered(lines: list[Line], game: str | None = None) -> GameMap:
    """Return the map in these lines, which are a whole text or one map's share of a pack."""
    said = list(meaningful(lines))
    rows = [line for line in said if ":" not in line.text]
    # Text that is a map as it stands is never mended, so a save always means the same board.
    try:
        as_it_stands = _read_lines(said, game)
    except MapError:
        as_it_stands = None
    if as_it_stands and rows[-1].number - rows[0].number < len(rows) and not _has_tabs(rows):
        return as_it_stands
    # Imported here because the title reads only our own maps, and must open quickly.
    from spacegames.maptext.pasted.edges import map_rows
    from spacegames.maptext.pasted.recovery import recover

    if as_it_stands and not _has_tabs(rows) and map_rows(rows, lines, "") == rows:
        return as_it_stands
    return _read_lines(recover(lines), game)


def _has_tabs(rows: list[Line]) -> bool:
    """Return whether tabs stand between squares, where they may mark a sheet's empty cells."""
    return all("\t" in row.text for row in rows) and any("\t\t" in row.text for row in rows)


def write_map(game_map: GameMap) -> str:
    lines = [
        f"{name}: {value}"
        for name, key in KEYS.items()
        for value in key.write(getattr(game_map, name))
        if value
    ]
    return "\n".join([*lines, *(row.replace(EMPTY, "-") for row in game_map.rows), ""])


def write_maps(maps: Iterable[GameMap]) -> str:
    """Return a pack's text. Each map begins at a `name:` line, even if it has no name."""
    maps = list(maps)
    bare = "name:\n" if len(maps) > 1 else ""
    return "\n".join(("" if one.name else bare) + write_map(one) for one in maps)


def write_fenced(*maps: GameMap) -> str:
    """Return maps in a code fence, which stops a chat from taking stars for italics."""
    return f"```\n{write_maps(maps)}```\n"


def decode(data: bytes) -> str:
    """Return a file's text, from any Unicode encoding or Windows-1252. Raises MapError."""
    # Imported here because it takes 30 ms, and the launch reads only our own files.
    from charset_normalizer import from_bytes

    fits = from_bytes(
        data, cp_isolation=_ENCODINGS.split(), threshold=3, preemptive_behaviour=False
    )
    if not fits:
        raise MapError("this is not plain text, or its encoding is unknown; save it as UTF-8 text")
    # A map has too few words to judge by language: `best()` takes "Café €5" for Chinese.
    return str(min(fits, key=lambda fit: (fit.encoding != "utf_8", fit.encoding != "cp1252")))


def _read_lines(lines: Iterable[Line], wanted: str | None = None) -> GameMap:
    """Return the map whose keys and rows are these lines, with nothing mended."""
    lines = list(lines)
    fields = read_fields(line for line in lines if ":" in line.text)
    rows = [line for line in lines if ":" not in line.text]
    game = _which_game(rows, wanted)
    _check_shape(rows, KINDS[game])
    values = {name: KEYS[name].read(found) for name, found in fields.items()}
    game_map = GameMap(game, tuple(row.letters for row in rows), **values)
    for square, cause in faults(game_map):
        if isinstance(square, str):
            raise MapError(cause, *fields[square][0][:2])
        row = rows[square.row - game_map.kind.first]
        raise MapError(cause, row.number, row.columns[square.col - game_map.kind.first])
    return game_map


def _which_game(rows: list[Line], wanted: str | None) -> str:
    if not rows:
        raise MapError("there are no rows of squares, so this is not a map")
    kinds = kinds_with_a_ship(rows)
    if not kinds:
        needs = " and ".join(
            f"a {kind.noun} needs its {kind.player.letters}" for kind in KINDS.values()
        )
        raise MapError(f"there is no ship: {needs}", rows[0].number)
    if wanted and KINDS[wanted] not in kinds:
        raise MapError(f"this is a {kinds[0].noun}, not a {KINDS[wanted].noun}", rows[0].number)
    # With both ships, the shape says which is the stray one.
    fitting = (k for k in kinds if len(rows) in k.heights and len(rows[0].letters) in k.widths)
    return wanted or next(fitting, kinds[-1]).game


def _check_shape(rows: list[Line], kind: MapKind) -> None:
    """Raise MapError if a row has the wrong length, or there are too few or too many rows."""
    # Most rows are right, so the commonest length shows which is wrong. Rows typed with spaces
    # for empty squares have lost their length and get no vote.
    voters = [row for row in rows if not _has_gaps(row)] or rows
    lengths = Counter(len(row.letters) for row in voters)
    usual = max(lengths, key=lambda length: (lengths[length], length))
    width = min(max(usual, kind.widths[0]), kind.widths[-1])
    if len(lengths) == 1 and usual not in kind.widths and len(rows) not in kind.heights:
        size = f"{_span(kind.heights)} rows of {_span(kind.widths)} squares"
        cause = f"a {kind.noun} has {size}, and this has {len(rows)} of {usual}"
        raise MapError(cause, rows[0].number)
    for row in rows:
        length = len(row.letters)
        if length < width and _has_gaps(row):
            gap = next((n for n, column in enumerate(row.columns, 1) if n != column), length + 1)
            cause = "this row has spaces for empty squares; type - for each empty square"
            raise MapError(cause, row.number, gap)
        if length != width:
            fault = "short" if length < width else "long"
            needed = width if usual in kind.widths else _span(kind.widths)
            column = max(row.columns, default=0) + 1 if length < width else row.column(width)
            cause = f"this row is too {fault}, with {length} squares where it needs {needed}"
            if length < width == usual and (width - length) % 2 == 0:
                cause += "; a chat may have taken a pair of * for italics"
            raise MapError(cause, row.number, column)
    if len(rows) not in kind.heights:
        cause = f"a {kind.noun} has {_span(kind.heights)} rows, and this has {len(rows)}"
        raise MapError(cause, rows[: kind.heights.stop][-1].number)


def _has_gaps(row: Line) -> bool:
    """Return whether a row with no `-` has spaces in it that are not just even spacing."""
    if EMPTY in row.letters or len(row.letters) > _WIDEST:
        return False
    row = row.with_text(row.text.replace(ERASED, "").rstrip())
    spacing = {b - a for a, b in pairwise(row.columns)}
    alone = len(row.columns) <= 2 and " " in row.text
    return alone or len(spacing) > 1 or max(spacing, default=0) > 2


def _span(sizes: range) -> str:
    return str(sizes[0]) if len(sizes) == 1 else f"{sizes[0]} to {sizes[-1]}"
