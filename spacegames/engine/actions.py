"""What a player can ask an engine to do."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from operator import index

from spacegames.engine.equipment.kit import System
from spacegames.engine.grid import Square


@dataclass(frozen=True)
class _AtSquare:
    row: int
    col: int

    def __post_init__(self) -> None:
        try:
            # True, or an array's integer, becomes a plain int, which a save can spell.
            vars(self).update(row=index(self.row), col=index(self.col))
        except TypeError:
            name, given = type(self).__name__, f"{self.row!r} and {self.col!r}"
            raise TypeError(f"{name}'s row and column are whole numbers, not {given}.") from None

    @cached_property
    def square(self) -> Square:
        return Square(self.row, self.col)


class Warp(_AtSquare):
    """Trek: go to a sector next to the ship, or pass by naming the ship's own."""


@dataclass(frozen=True)
class Edit(_AtSquare):
    """Trek's cheat: make a sector a star ("*"), dilithium ("D") or empty (" ")."""

    letter: str

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.letter not in ("*", "D", " "):
            raise ValueError(f'A sector can be made "*", "D" or " ", not {self.letter!r}.')


class Fly(Enum):
    """The trench: one column forward. The value is the change of row."""

    UP = -1
    STRAIGHT = 0
    DOWN = 1

    # A search hashes these by the hundred thousand, and Enum's own hash is slow.
    __hash__ = object.__hash__


class Teleport(_AtSquare):
    """The trench's cheat: put Luke on any square."""


@dataclass(frozen=True)
class Use:
    """Either game: a ship's system, with the ordinary move that gives it its heading."""

    system: System
    move: Warp | Fly

    def __post_init__(self) -> None:
        if not (isinstance(self.system, System) and isinstance(self.move, Warp | Fly)):
            given = f"{self.system!r} and {self.move!r}"
            raise TypeError(f"Use takes a System and a Warp or a Fly, not {given}.")


Action = Warp | Edit | Fly | Teleport | Use


def system_of(action: Action) -> System | None:
    return action.system if isinstance(action, Use) else None


def move_of(action: Action | None) -> Action | None:
    """The action without its system."""
    return action.move if isinstance(action, Use) else action


def is_cheat(action: Action | None) -> bool:
    return isinstance(action, Edit | Teleport)
