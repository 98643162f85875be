"""What the voyage asks of a game, and what it asks for on each leg."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, Protocol, TypeVar

from spacegames.analysis.model import Model
from spacegames.engine.grid import Grid, Heading, Square, shifted
from spacegames.engine.kit import Fitted, Kit, System
from spacegames.engine.turn import S
from spacegames.engine.voyage import Rank

T = TypeVar("T")


class Choose(Protocol):
    """One of the choices, by the board's own dice."""

    def __call__(self, choices: Sequence[T]) -> T: ...


class LegRecipe(NamedTuple):
    # One word for each formation, with a letter for each enemy in it.
    enemies: str
    # What the board is to cost a test pilot: one for each use of a system, and three for a blow.
    strain: range
    # The columns of a trench. In a galaxy, the least distance from the dilithium to ship and Earth.
    length: int = 5
    crate: bool = True
    # The most changes that are tried to reach that strain.
    changes: int = 10
    # How far the test pilot looks.
    turns_ahead: int = 1


class Distances(NamedTuple):
    """How far the win is with no enemies: by the shortest way, and by way of the crate."""

    direct: int
    by_crate: int


@dataclass(frozen=True)
class LegMaker(Generic[S]):
    """How one game's legs are made."""

    game: str
    model: Model[S]
    # A board with all but its enemies, or None if this try came to nothing.
    compose: Callable[[Choose, LegRecipe], Grid | None]
    # Where the enemies of one formation could stand on that board, with their letters.
    form_up: Callable[[Choose, Grid, str], list[tuple[Square, str]]]
    # Given a starting state: the distances for any later one, were the player on a given square.
    measure: Callable[[S], Callable[[S, Square], Distances]]
    # V15: the most turns that a clean line may take.
    longest_line: int
    # A board's name is one word of each.
    names: tuple[str, str]


def line_among(
    choose: Choose, free: Sequence[Square], length: int, spacings: Sequence[Heading]
) -> list[Square]:
    """Choose `length` of the free squares, evenly spaced in a line."""
    room = set(free)
    lines = [([square], spacing) for spacing in spacings for square in free]
    for _ in range(length - 1):
        longer = (([*line, shifted(line[-1], spacing)], spacing) for line, spacing in lines)
        lines = [(line, spacing) for line, spacing in longer if line[-1] in room]
    return choose(lines)[0]


PLANS = {
    Rank.CAPTAIN: (
        LegRecipe("M M", range(1), length=3),
        LegRecipe("MM KK >", range(1), length=4),
        LegRecipe("TT TT T T G", range(1), length=20),
        LegRecipe("MM K K > %", range(2)),
        LegRecipe("M M KK KK > %", range(1, 4)),
        LegRecipe("TT TT TT T T T T G G A", range(5, 9), length=24),
        LegRecipe("M M KK K K > % %", range(5, 12), changes=6),
        LegRecipe("MM KK KK K K %", range(4, 9)),
        LegRecipe(
            "TT " * 4 + "T " * 8 + "G G G G A",
            range(16, 60),
            30,
            crate=False,
            changes=80,
            turns_ahead=2,
        ),
    ),
    Rank.ADMIRAL: (
        LegRecipe("MM KK", range(1), length=4),
        LegRecipe("MM KK >", range(2)),
        LegRecipe("TT TT TT T T G G", range(1, 3), length=20),
        LegRecipe("M M KK KK K %", range(3, 8)),
        LegRecipe("M KK KK KK K K %", range(4, 9)),
        LegRecipe("TT TT TT TT T T T T T G G G A", range(9, 20), length=24, changes=30),
        LegRecipe("MM KK KK KK KK KK K K", range(5, 40)),
        LegRecipe("KKK KKK KK KK KK K K", range(6, 40)),
        LegRecipe(
            "TT " * 6 + "T " * 14 + "G G G G A",
            range(16, 60),
            30,
            crate=False,
            changes=50,
            turns_ahead=2,
        ),
    ),
}

# The test pilot's kit in each act. Its hull is ample, so that every blow can be counted. The last
# act is set against the improved torpedo, which is the system that gets out of most trouble.
TEST_KITS = (
    Kit(9, 3, (Fitted(System.TORPEDO),)),
    Kit(9, 3, (Fitted(System.TORPEDO), Fitted(System.JUMP))),
    Kit(9, 3, (Fitted(System.TORPEDO, improved=True),)),
)
