"""How a game declares its pieces and its maps.

The map reader, the limits on a map, the editor's palette, the legend, the log and the picture of
a piece all follow from its `Declaration`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from spacegames.engine.grid import Square


class Piece(Enum):
    """Every piece of either game. Add new ones at the end, because scripts may store the values."""

    SHIP = auto()
    STAR = auto()
    EARTH = auto()
    DILITHIUM = auto()
    WORMHOLE = auto()
    ANOMALY = auto()
    FERENGI = auto()
    MARAUDER = auto()
    RAIDER = auto()
    DRIFTER = auto()
    SECOND_WORMHOLE = auto()

    XWING = auto()
    WALL = auto()
    DEBRIS = auto()
    VENT = auto()
    TIE = auto()
    HUNTER = auto()
    GUN = auto()
    SHIELD = auto()

    GUNSHIP = auto()
    RIFT = auto()
    ACE = auto()
    CRATE = auto()

    STALKER = auto()
    LURKER = auto()
    FLAGSHIP = auto()
    BERTH = auto()

    # A search hashes these by the hundred thousand, and Enum's own hash is slow.
    __hash__ = object.__hash__


class Role(Enum):
    """Which maps may hold a piece."""

    PLAYER = auto()
    ANY_MAP = auto()
    # Moved by the dice.
    CLASSIC = auto()
    MISSION = auto()


class Tone(Enum):
    """What a piece or a sentence means to the player. The window gives each tone a colour."""

    PLAIN = auto()
    YOU = auto()
    GOAL = auto()
    RISK = auto()
    FATAL = auto()
    ENEMY = auto()
    WORMHOLE = auto()
    SECOND_WORMHOLE = auto()


class Gait(Enum):
    """The style in which the window animates a piece's move."""

    PLAIN = auto()
    HEAVY = auto()
    BANKING = auto()


class Token(NamedTuple):
    """A piece on a board. It faces `angle` degrees anticlockwise from east."""

    piece: Piece
    square: Square
    angle: float = 0
    # It carries the dilithium, or a shield.
    laden: bool = False
    asleep: bool = False
    # Turns until it acts, if it shows them.
    countdown: int = 0
    # The hull that is left, if it takes more than one hit.
    hull: int = 0


class Declaration(NamedTuple):
    """A piece's letters, words, picture, limits and way of moving."""

    piece: Piece
    # In map text. A piece with several has one for each of its `facings`.
    letters: str
    # As a heading, as in the middle of a sentence, and its rule in one sentence.
    name: str
    noun: str
    rule: str
    role: Role
    tone: Tone
    # The name of its picture, and the share of a square that the picture takes.
    sprite: str
    size: float = 0.86
    # The way that the picture itself faces, and the ways that the piece faces at the start.
    sprite_faces: int = 0
    facings: tuple[int, ...] = (0,)
    # Its letter while it carries the dilithium, if that is another.
    laden_letter: str = ""
    # False if the game's state keeps it apart from the terrain's letters.
    in_terrain: bool = True
    # It acts against the player.
    enemy: bool = False
    # True if the board draws it as ground, so that it is no token.
    is_ground: bool = False
    # A map holds one at most, or else none or two. The words name it in an error.
    only_one: str = ""
    paired: bool = False
    # A map holds so many at most, and only with the piece that it serves.
    most: int = 0
    serves: Piece | None = None
    # What the editor calls it while a map lacks it. Empty if a map can do without.
    needed: str = ""
    # A mission has exactly one, on the board or aboard a laden piece.
    cargo: bool = False
    # A mission may hold it only if it changes the par, as it may any mission piece but a prize.
    must_matter: bool = False
    prize: bool = False
    # Though it is part of the terrain, enemies take its square for an empty one.
    passable: bool = False
    # It starts at least this many columns behind the player.
    behind_player: int = 0
    # In Trek: it steps toward the ship, or lets out what does.
    chases: bool = False
    # In Trek: it fires along its row and column.
    shoots: bool = False
    gait: Gait = Gait.PLAIN
    # The hits that destroy it. With any, the state keeps it among its `enemies`.
    hull: int = 0
    # From its square and the player's: where it goes when the enemies step together.
    step: Callable[[Square, Square], Square] = lambda square, player: square
    # It stands on the cargo until it is destroyed. Nothing pushes or lures it.
    holds_cargo: bool = False

    @property
    def all_letters(self) -> str:
        return self.letters + self.laden_letter

    def token(self, letter: str, square: Square) -> Token:
        """The piece as this letter of a map puts it on the board."""
        if letter == self.laden_letter:
            return Token(self.piece, square, self.facings[0], laden=True)
        angle = self.facings[self.letters.index(letter)]
        return Token(self.piece, square, angle, hull=self.hull if self.hull > 1 else 0)

    def letter_for(self, angle: float = 0, laden: bool = False) -> str:
        if laden and self.laden_letter:
            return self.laden_letter
        if len(self.letters) == 1:
            return self.letters
        return self.letters[self.facings.index(round(angle / 90) % 4 * 90)]


# Either game's maps may hold these.
CRATE = Declaration(
    Piece.CRATE,
    letters="+",
    name="Crate",
    noun="the crate",
    rule="A prize. End a move on it, then win to keep it.",
    role=Role.MISSION,
    tone=Tone.YOU,
    sprite="crate",
    size=0.74,
    only_one="crate",
    prize=True,
    passable=True,
)
SHARED_PIECES = (CRATE,)


class ClassicBoard(NamedTuple):
    """One of a game's Classic boards, which are the files of assets/maps."""

    file: str
    # Its name and picture in the records.
    title: str
    sprite: str
    # If a game has several: the value of --ties that picks it, and the label of its button.
    ties: int = 0
    label: str = ""


@dataclass(frozen=True, eq=False)
class MapKind:
    """One game's maps. It loads without the rules, so that the title can open without them."""

    game: str
    title: str
    motto: str
    # What one map is called.
    noun: str
    # The number of the top row and of the left column.
    first: int
    heights: range
    widths: range
    # In the order of the editor's palette.
    pieces: tuple[Declaration, ...]
    # The legend begins with these, and the rest follow.
    legend_order: str
    blank: tuple[str, ...]
    # The usual one first.
    classics: tuple[ClassicBoard, ...]
    # As the subject of a sentence.
    classic_pieces_are: str
    has_hidden_wormhole: bool = False

    @cached_property
    def by_letter(self) -> dict[str, Declaration]:
        return {letter: piece for piece in self.pieces for letter in piece.all_letters}

    @cached_property
    def letters(self) -> str:
        return "".join(self.by_letter)

    @cached_property
    def player(self) -> Declaration:
        return next(piece for piece in self.pieces if piece.role is Role.PLAYER)

    @cached_property
    def classic_pieces(self) -> str:
        return "".join(piece.all_letters for piece in self.pieces if piece.role is Role.CLASSIC)

    @cached_property
    def mission_pieces(self) -> str:
        return "".join(piece.all_letters for piece in self.pieces if piece.role is Role.MISSION)

    @cached_property
    def terrain(self) -> dict[str, Piece]:
        """The pieces that a state keeps in its grid of letters."""
        return {piece.letters: piece.piece for piece in self.pieces if piece.in_terrain}

    @cached_property
    def ground(self) -> str:
        return "".join(piece.letters for piece in self.pieces if piece.is_ground)

    @cached_property
    def not_terrain(self) -> str:
        return "".join(letter for letter in self.letters if letter not in self.terrain)

    @cached_property
    def legend(self) -> tuple[Piece, ...]:
        letters = self.legend_order + self.letters
        return tuple(dict.fromkeys(self.by_letter[letter].piece for letter in letters))

    def letters_holding(self, piece: Declaration) -> str:
        """The letters that put a piece on a map. Cargo may also come aboard a laden piece."""
        carriers = (one.letters if one.holds_cargo else one.laden_letter for one in self.pieces)
        return piece.all_letters + ("".join(carriers) if piece.cargo else "")
