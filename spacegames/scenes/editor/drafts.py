"""Changes to a map in the making. Each returns a new map, so undo is a list of old ones."""

from dataclasses import replace

from spacegames.engine.grid import EMPTY, Square
from spacegames.engine.maps import ONE_ONLY, GameMap, MapError
from spacegames.engine.maptext import read_map, write_map

# The brush for Classic's hidden wormhole, which has no letter.
HIDDEN_WORMHOLE = "?"
BRUSHES = {"trek": "* UEDF@?WOMR$^>Y<", "trench": "*. XvHTGS"}
_CLASSIC_PIECES = {"trek": "The Ferengi, the anomaly and a hidden wormhole", "trench": "TIEs"}
_NEEDED = {
    "trek": {"U": "a ship", "E": "Earth", "D$": "dilithium"},
    "trench": {"X": "an X-wing", "v": "a vent"},
}


def copy_of(original: GameMap) -> GameMap:
    """Without what ties it to a campaign or to the records."""
    return replace(original, id="", chapter="")


def painted(draft: GameMap, square: Square, brush: str) -> GameMap:
    """A piece of which there can be only one, or two, is moved and not multiplied."""
    grid, mouths = draft.grid, draft.wormhole
    if brush == HIDDEN_WORMHOLE:
        placed = mouths and square in mouths
        return (
            draft if placed else replace(draft, wormhole=(mouths[1] if mouths else square, square))
        )
    if grid.at(square) == brush != EMPTY:
        return draft
    if brush == EMPTY and mouths and square in mouths:
        mouths = None
    for letters in ONE_ONLY:
        if brush in letters:
            grid = grid.without(letters)
    if brush in "WO" and len(pair := grid.find(brush)) == 2:
        nearer = min(pair, key=lambda at: abs(at.row - square.row) + abs(at.col - square.col))
        grid = grid.put(nearer, EMPTY)
    return replace(draft, rows=grid.put(square, brush).rows, wormhole=mouths)


def line(start: Square, end: Square) -> list[Square]:
    """The squares after `start` on the straight way to `end`. It always holds `end`."""
    rows, cols = end.row - start.row, end.col - start.col
    steps = max(1, abs(rows), abs(cols))
    shares = (step / steps for step in range(1, steps + 1))
    return [Square(start.row + round(rows * t), start.col + round(cols * t)) for t in shares]


def resized(draft: GameMap, rows: int, cols: int) -> GameMap:
    """One row or column more or fewer. The last two columns, and so the vent, stay at the end.

    It will not cut away a piece.
    """
    lines, kind = list(draft.rows), draft.kind
    if len(lines) + rows not in kind.heights or len(lines[0]) + cols not in kind.widths:
        return draft

    def filler(line: str) -> str:
        return "*" if set(line) == {"*"} else EMPTY

    if rows:
        lines = [*lines, filler(lines[-1]) * len(lines[0])] if rows > 0 else lines[:-1]
    if cols:
        lines = [
            (line[:-2] + filler(line) if cols > 0 else line[:-3]) + line[-2:] for line in lines
        ]
    new, pieces = replace(draft, rows=tuple(lines)), kind.letters.replace("*", "")
    return new if len(new.grid.find(pieces)) == len(draft.grid.find(pieces)) else draft


def fault(draft: GameMap) -> str:
    """What keeps the map from being played, or "" if nothing does."""
    missing = [
        name for letters, name in _NEEDED[draft.game].items() if not draft.grid.find(letters)
    ]
    if draft.wormhole and draft.wormhole[0] == draft.wormhole[1]:
        missing.append("the hidden wormhole's other mouth")
    if missing:
        return f"Missing: {', '.join(missing)}."
    if (draft.has_dice or draft.wormhole) and draft.grid.find(draft.kind.mission_pieces):
        return f"{_CLASSIC_PIECES[draft.game]} cannot share a map with mission pieces."
    try:
        read_map(write_map(draft))
    except MapError as error:
        return f"{error.cause[0].upper()}{error.cause[1:]}."
    return ""
