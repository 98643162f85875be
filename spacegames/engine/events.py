"""What happened, as plain values. Words, motion and sound are chosen elsewhere."""

from dataclasses import dataclass
from enum import Enum, auto

from spacegames.engine.equipment.kit import Module, System
from spacegames.engine.grid import Square
from spacegames.engine.pieces import Piece


class Refusal(Enum):
    OUTSIDE = auto()
    TOO_FAR = auto()
    BLOCKED = auto()
    NOT_FITTED = auto()
    ENERGY_SHORT = auto()
    # A pass, with a system that needs a heading.
    NO_HEADING = auto()


class Blow(Enum):
    """How the player's ship was damaged or lost."""

    FLEW_INTO = auto()
    STRUCK_BY = auto()
    OVERFLEW = auto()


@dataclass(frozen=True)
class Event:
    """Something that happened on a square. For a move, `square` is where it ends."""

    square: Square


@dataclass(frozen=True)
class Refused(Event):
    reason: Refusal
    by: Piece | None = None


@dataclass(frozen=True)
class Rolled(Event):
    """The dice picked `square` out of `choices`."""

    piece: Piece
    choices: tuple[Square, ...]


@dataclass(frozen=True)
class Moved(Event):
    piece: Piece
    start: Square


@dataclass(frozen=True)
class Destroyed(Event):
    piece: Piece
    by: Piece
    # How many pieces it stands for. Ships that wreck each other, or a gun, share one event.
    count: int = 1
    # It was wrecked in a collision with the player.
    on_hull: bool = False


@dataclass(frozen=True)
class Collected(Event):
    piece: Piece


class Won(Event):
    """The game is won."""


@dataclass(frozen=True)
class Lost(Event):
    blow: Blow
    by: Piece | None = None


@dataclass(frozen=True)
class Transited(Event):
    """The wormhole carried the ship from `start`."""

    start: Square


@dataclass(frozen=True)
class WormholeBlocked(Event):
    """The far mouth, `square`, is occupied."""

    by: Piece


@dataclass(frozen=True)
class ChangedHands(Event):
    """The dilithium passed from the ship at `start` to the one at `square`."""

    start: Square


class Stolen(ChangedHands):
    """The Ferengi took the dilithium."""


class Recovered(ChangedHands):
    """The player took it back."""


@dataclass(frozen=True)
class Edited(Event):
    letter: str


@dataclass(frozen=True)
class MadeUnwinnable(Event):
    """An edit removed the last of a piece that a win needs."""

    piece: Piece


@dataclass(frozen=True)
class Teleported(Event):
    start: Square


@dataclass(frozen=True)
class Fired(Event):
    """The gun at `start` shot as far as `square`."""

    start: Square


@dataclass(frozen=True)
class Shielded(Event):
    """The shield was spent on what would have been a loss."""

    blow: Blow
    by: Piece


@dataclass(frozen=True)
class FiredBy(Fired):
    """A shot from something other than a gun."""

    piece: Piece


@dataclass(frozen=True)
class Damaged(Event):
    """The hull took a blow, and this much of it is left."""

    blow: Blow
    by: Piece
    hull: int


@dataclass(frozen=True)
class Charged(Event):
    """The wrecks on `square` gave this much energy."""

    energy: int


@dataclass(frozen=True)
class Used(Event):
    """A system was paid for."""

    system: System


@dataclass(frozen=True)
class Launched(Event):
    """The player's torpedo flew from `start` as far as `square`."""

    start: Square


class Pulsed(Event):
    """The player's pulse went off."""


class Pushed(Moved):
    """The pulse shoved an enemy."""


class Warped(Moved):
    """The flagship warped to a berth."""


@dataclass(frozen=True)
class Spawned(Event):
    piece: Piece
    by: Piece


@dataclass(frozen=True)
class Vanished(Event):
    """A piece left the board without being destroyed."""

    piece: Piece


class Woke(Spawned):
    """The lurker `by` became a `piece`."""


@dataclass(frozen=True)
class Weakened(Event):
    """An enemy with several hull lost one, and this much is left. At 0, `Destroyed` follows."""

    piece: Piece
    by: Piece
    hull: int


@dataclass(frozen=True)
class Deflected(Event):
    """A blow cost this much energy, in place of a hull."""

    blow: Blow
    by: Piece
    energy: int


@dataclass(frozen=True)
class ModuleActed(Event):
    """A module acted from `square`, and covered these `squares`. What it did there follows."""

    module: Module
    squares: tuple[Square, ...]
