"""A map as a value, and the kinds of map that there are."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from spacegames.engine.equipment.kit import Fitted, Kit, Module, equipment_of
from spacegames.engine.grid import Grid, Square
from spacegames.engine.pieces import MapKind, Piece, Token
from spacegames.engine.trek.pieces import GALAXY
from spacegames.engine.trench.pieces import TRENCH

KINDS = {kind.game: kind for kind in (GALAXY, TRENCH)}
DECLARED = {declared.piece: declared for kind in KINDS.values() for declared in kind.pieces}


class MapError(ValueError):
    """Text that is not a map. The message is one sentence: where, then why."""

    def __init__(self, cause: str, line: int = 1, column: int = 1) -> None:
        super().__init__(f"Line {line}, column {column}: {cause}.")
        self.cause, self.line, self.column = cause, line, column


@dataclass(frozen=True)
class GameMap:
    """A starting board with its name and briefing. Classic, a mission and a draft are all maps."""

    game: str
    rows: tuple[str, ...]
    name: str = ""
    brief: tuple[str, ...] = ()
    wormhole: tuple[Square, Square] | None = None
    id: str = ""
    chapter: str = ""
    # The ship's equipment. None is a key that the map does not give.
    hull: int | None = None
    energy: int | None = None
    systems: tuple[Fitted, ...] | None = None
    author: str = ""
    modules: tuple[Module, ...] | None = None
    jammed: bool | None = None

    @property
    def equipment(self) -> list[str]:
        """The keys of equipment that the map gives."""
        return [key for key, value in equipment_of(self).items() if value is not None]

    @property
    def kit(self) -> Kit:
        return Kit(**{key: value for key, value in equipment_of(self).items() if value})

    def with_kit(self, kit: Kit) -> "GameMap":
        """Return the map with this equipment. A default gives no key, as Classic's pieces need."""
        given, usual = equipment_of(kit), equipment_of(Kit())
        keys: dict[str, Any] = {
            key: None if given[key] == usual[key] else given[key] for key in given
        }
        return replace(self, **keys)

    @property
    def title(self) -> str:
        return self.name or "Unnamed map"

    @property
    def byline(self) -> str:
        return f", by {self.author}" if self.author else ""

    @property
    def kind(self) -> MapKind:
        return KINDS[self.game]

    @property
    def grid(self) -> Grid:
        return Grid(self.rows, self.kind.first)

    @property
    def has_dice(self) -> bool:
        return bool(self.grid.find(self.kind.classic_pieces))

    def find(self, *pieces: Piece) -> tuple[Square, ...]:
        """Where these pieces start, in reading order."""
        return self.grid.find("".join(DECLARED[piece].all_letters for piece in pieces))

    def tokens(self) -> list[Token]:
        """Return the pieces as the letters place them. It works on an unfinished map too."""
        grid, by_letter = self.grid, self.kind.by_letter
        placed = ((grid.at(square), square) for square in grid.find(self.kind.letters))
        return [
            by_letter[letter].token(letter, square)
            for letter, square in placed
            if letter not in self.kind.ground
        ]


class Pack(NamedTuple):
    """Maps that are played in order."""

    maps: tuple[GameMap, ...]
    # A sentence for each map of the text that could not be read.
    faults: tuple[str, ...] = ()

    @property
    def title(self) -> str:
        """The `chapter:` of its first map, if that has one."""
        first, more = self.maps[0], len(self.maps) - 1
        return first.chapter or first.title + f" and {more} more" * bool(more)

    @property
    def authors(self) -> list[str]:
        return list(dict.fromkeys(one.author for one in self.maps if one.author))


def blank(game: str) -> GameMap:
    """A map of Classic's shape, with no pieces."""
    return GameMap(game, KINDS[game].blank)


def letter_of(token: Token) -> str:
    return DECLARED[token.piece].letter_for(token.angle, token.laden)
