"""What the voyage asks of a game, and what it asks for on each leg."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, Protocol, TypeVar

from spacegames.analysis.jobs import Job
from spacegames.analysis.model import Model
from spacegames.engine.grid import Grid, Square
from spacegames.engine.turn import S
from spacegames.engine.voyage import DARING, LEGS_AN_ACT, Rank

T = TypeVar("T")
SEARCH = 320


class Choose(Protocol):
    """One of the choices, by the board's own dice."""

    def __call__(self, choices: Sequence[T]) -> T: ...


class LegRecipe(NamedTuple):
    # A letter for each enemy, and for each that the daring course adds.
    enemies: str
    daring: str
    # What the board is to cost the test pilot: see `pilots.Flight.strain`.
    strain: range
    # The columns of a trench.
    length: int = 0
    crate: bool = True
    # The most changes that are tried to improve the board.
    changes: int = 5
    # How far the test pilot looks.
    turns_ahead: int = 2
    # The share of a galaxy's turns that may be strolls.
    strolls: float = 0.4
    # Whether a galaxy's enemies start near the dilithium and Earth, and so in the ship's way.
    guarded: bool = True
    # The moves that the first search for a clean line may try.
    search: int = SEARCH
    # Counted from 0. `plan_for` fills it in.
    act: int = 0

    def misses(self, strain: int) -> int:
        """Return how far a flight's strain is from what is wanted."""
        return min(abs(strain - wanted) for wanted in self.strain)


class Distances(NamedTuple):
    """How far the win is with no enemies: by the shortest way, and by way of the crate."""

    direct: float
    by_crate: float


class Review(NamedTuple):
    """What the test flights made of a board."""

    # How far it is from what its recipe wants. 0 is good enough.
    flaws: float
    # The squares that the test pilot flew through.
    path: Sequence[Square] = ()


# The distances for a state, were the player on a given square.
Measure = Callable[[S, Square], Distances]


@dataclass(frozen=True)
class LegMaker(Generic[S]):
    """How one game's legs are made."""

    game: str
    model: Model[S]
    # A board with all but its enemies, or None if this try came to nothing.
    compose: Callable[[Choose, LegRecipe], Grid | None]
    # That board with one enemy more, given its letter and the test pilot's last path.
    place: Callable[[Choose, LegRecipe, Grid, str, Sequence[Square]], Grid]
    # Whether the clean line is mended after each enemy, and not just sought after the last.
    proves_each_enemy: bool
    # Given a starting state: the measure for all that follow it.
    measure: Callable[[S], Measure[S]]
    # Test flights from a starting state. They may stop once the flaws pass the given figure.
    review: Callable[[S, LegRecipe, float], Job[Review]]
    # V15: the most turns that a clean line may take from a starting state.
    longest_line: Callable[[S], int]
    # A board's name is one word of each.
    names: tuple[str, str]


_CAPTAIN = (
    LegRecipe("MM!", "Z", range(1), changes=8, turns_ahead=1, strolls=0.8, guarded=False),
    LegRecipe("MZK>!%", "K", range(1, 4)),
    LegRecipe("TTTTTG", "G", range(3, 7), 20, changes=16, turns_ahead=1),
    LegRecipe("MZKK!!", "Z", range(3, 7)),
    LegRecipe("MZZKK>!!", "M", range(3, 7)),
    LegRecipe("ATTTTTTGGGG", "GG", range(15, 19), 26, changes=36),
    LegRecipe("MZZKK!%", "!", range(3, 8)),
    LegRecipe("MK!%%", "Z", range(3, 9), crate=False, changes=1, guarded=False, search=900),
    LegRecipe("A" + "GT" * 10, "GG", range(36, 46), 42, crate=False, changes=100),
)
# The enemies that an Admiral meets besides a Captain's, and how much longer each trench is.
_ADMIRAL, LONGER = ("K", "!", "TTG", "!", "!", "TTG", "!", "!", "GTT"), 5
PLANS = {
    Rank.CAPTAIN: _CAPTAIN,
    Rank.ADMIRAL: tuple(
        plan._replace(enemies=plan.enemies + more, length=plan.length and plan.length + LONGER)
        for plan, more in zip(_CAPTAIN, _ADMIRAL, strict=True)
    ),
}


def planned_as(rank: Rank) -> Rank:
    """Return the rank whose plans and dice a rank uses. The starred ranks use Admiral's."""
    return rank if rank in PLANS else Rank.ADMIRAL


def plan_for(rank: Rank, leg: int, course: int) -> LegRecipe:
    """Return the recipe of one board, with all of its enemies listed in `enemies`."""
    plan = PLANS[planned_as(rank)][leg]
    daring = plan.daring if course == DARING else ""
    return plan._replace(enemies=plan.enemies + daring, act=leg // LEGS_AN_ACT)
