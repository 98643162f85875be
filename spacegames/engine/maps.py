"""A map as a value, and what each game allows on one."""

from collections.abc import Iterator
from dataclasses import dataclass

from spacegames.engine.grid import EMPTY, OUTSIDE, Grid, Square


class MapError(ValueError):
    """Text that is not a map. The message is one sentence: where, then why."""

    def __init__(self, cause: str, line: int = 1, column: int = 1) -> None:
        super().__init__(f"Line {line}, column {column}: {cause}.")
        self.cause, self.line, self.column = cause, line, column


@dataclass(frozen=True)
class MapKind:
    noun: str
    player: str
    first: int
    heights: range
    widths: range
    terrain: str
    classic_pieces: str
    mission_pieces: str

    @property
    def letters(self) -> str:
        return self.player + self.terrain + self.classic_pieces + self.mission_pieces


KINDS = {
    "trek": MapKind("galaxy", "U", 1, range(9, 10), range(9, 10), "*ED", "F@", "MR$^>Y<WO"),
    "trench": MapKind("trench", "X", 0, range(3, 16), range(3, 61), "*.v", "H", "TGS"),
}

# The open part of Classic's trench.
TRENCH_ROWS, TRENCH_WIDTH = range(5, 10), 20

# Letters of which a map holds one at most, all told.
ONE_ONLY = {"UX": "ship", "F": "Ferengi", "@": "anomaly", "R$": "raider"}


@dataclass(frozen=True)
class GameMap:
    game: str
    rows: tuple[str, ...]
    name: str = ""
    brief: tuple[str, ...] = ()
    wormhole: tuple[Square, Square] | None = None
    id: str = ""
    chapter: str = ""

    @property
    def title(self) -> str:
        return self.name or "Unnamed map"

    @property
    def kind(self) -> MapKind:
        return KINDS[self.game]

    @property
    def grid(self) -> Grid:
        return Grid(self.rows, self.kind.first)

    @property
    def has_dice(self) -> bool:
        return bool(self.grid.find(self.kind.classic_pieces))


def blank(game: str) -> GameMap:
    """A map of Classic's shape, with no pieces."""
    if game == "trek":
        return GameMap(game, (EMPTY * 9,) * 9)
    rows = ((EMPTY if row in TRENCH_ROWS else "*") * TRENCH_WIDTH for row in range(15))
    return GameMap(game, tuple(rows))


def faults(game_map: GameMap) -> Iterator[tuple[Square | None, str]]:
    """What is wrong with the pieces, and on which square. None blames the hidden wormhole."""
    grid, kind = game_map.grid, game_map.kind
    for letters, noun in ONE_ONLY.items():
        for square in grid.find(letters)[1:]:
            yield square, f"this is a second {noun}, and a map holds only one"
    allowed = kind.letters
    for letter in sorted(set("".join(grid.rows)) - {" ", *allowed}):
        cause = f"{letter!r} is not a piece in a {kind.noun}, which takes - {' '.join(allowed)}"
        yield grid.find(letter)[0], cause
    if grid.find(kind.mission_pieces):
        yield from _mission_faults(game_map)
    if game_map.wormhole:
        if game_map.game != "trek":
            yield None, "a trench cannot have a wormhole"
        if OUTSIDE in map(grid.at, game_map.wormhole):
            yield None, "a wormhole mouth is outside the galaxy, which runs from 1,1 to 9,9"
        if len(set(game_map.wormhole)) == 1:
            yield None, "the wormhole's two mouths are the same sector"


def _mission_faults(game_map: GameMap) -> Iterator[tuple[Square | None, str]]:
    grid, kind = game_map.grid, game_map.kind
    first = grid.find(kind.mission_pieces)[0]
    mixed = f"cannot share a map with a mission piece such as {grid.at(first)}"
    for square in grid.find(kind.classic_pieces):
        yield square, f"Classic's {grid.at(square)} {mixed}"
    if game_map.wormhole:
        yield None, f"Classic's hidden wormhole {mixed}"
    for letter in "WO":
        mouths = grid.find(letter)
        if len(mouths) == 1:
            yield mouths[0], f"this wormhole mouth is alone, and needs a second {letter}"
        for square in mouths[2:]:
            yield square, f"this is a third {letter}, and a wormhole has two mouths"
    if game_map.game == "trek":
        if not grid.find("D$"):
            yield first, "a mission needs its dilithium, a D or a $"
        for square in grid.find("D$")[1:]:
            yield square, "this is a second dilithium, and a mission holds only one D or $"
