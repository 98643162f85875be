"""What the voyage asks of a game, and what it asks for on each leg."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, Protocol, TypeVar

from spacegames.analysis.jobs import Job
from spacegames.analysis.model import Model
from spacegames.engine.grid import Grid, Heading, Square, shifted
from spacegames.engine.kit import Fitted, Kit, Module, System
from spacegames.engine.maps import DECLARED
from spacegames.engine.pieces import Piece
from spacegames.engine.turn import S
from spacegames.engine.voyage import DARING, LEGS_AN_ACT, RANKS, Rank

T = TypeVar("T")


class Choose(Protocol):
    """One of the choices, by the board's own dice."""

    def __call__(self, choices: Sequence[T]) -> T: ...


class LegRecipe(NamedTuple):
    # One word for each formation, with a letter for each enemy in it.
    enemies: str
    # The formations that the daring course adds.
    daring: str
    # What the board is to cost the test pilot: see `pilots.Flight.strain`.
    strain: range
    # The columns of a trench.
    length: int = 0
    crate: bool = True
    # The most changes that are tried to improve the board.
    changes: int = 16
    # How far the test pilot looks.
    turns_ahead: int = 2
    # The share of a galaxy's turns that may be strolls.
    strolls: float = 0.5
    # Counted from 0. `plan_for` fills it in.
    act: int = 0

    def misses(self, strain: int) -> int:
        """Return how far a flight's strain is from what is wanted."""
        return min(abs(strain - wanted) for wanted in self.strain)


class Distances(NamedTuple):
    """How far the win is with no enemies: by the shortest way, and by way of the crate."""

    direct: float
    by_crate: float


# The distances for a state, were the player on a given square.
Measure = Callable[[S, Square], Distances]


@dataclass(frozen=True)
class LegMaker(Generic[S]):
    """How one game's legs are made."""

    game: str
    model: Model[S]
    # A board with all but its enemies, or None if this try came to nothing.
    compose: Callable[[Choose, LegRecipe], Grid | None]
    # Where the enemies of one formation could stand on that board, with their letters.
    form_up: Callable[[Choose, Grid, str], list[tuple[Square, str]]]
    # Given a starting state: the measure for all that follow it.
    measure: Callable[[S], Measure[S]]
    # Test flights from a starting state: how far it is from what the plan wants. 0 is good enough.
    flaws: Callable[[S, LegRecipe], Job[float]]
    # V15: the most turns that a clean line may take from a starting state.
    longest_line: Callable[[S], int]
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
        LegRecipe("M M !", "!", range(2), turns_ahead=1, changes=14),
        LegRecipe("M M K > !", "!", range(3), turns_ahead=1, changes=24),
        LegRecipe("TT TT T T T G", "G", range(1, 3), 20, turns_ahead=1),
        LegRecipe("M Z K ! !", "Z", range(2, 5), strolls=0.4),
        LegRecipe("M M Z K > ! !", "Z", range(2, 5), strolls=0.4),
        LegRecipe("TT TT TT T T T T T G G G G A", "G G", range(5, 9), 24, changes=20),
        LegRecipe("M Z Z K ! ! !", "Z", range(3, 7), strolls=0.4),
        LegRecipe("M M K % %", "Z", range(2, 8), crate=False, changes=6),
        LegRecipe("TT " * 4 + "T " * 10 + "G " * 7 + "A", "G G", range(8, 13), 30, False, 24),
    ),
    Rank.ADMIRAL: (
        LegRecipe("M M ! !", "K", range(2), turns_ahead=1),
        LegRecipe("M M K > ! !", "Z", range(3), turns_ahead=1),
        LegRecipe("TT TT TT T T G G", "G", range(2, 4), 20, turns_ahead=1),
        LegRecipe("M Z K ! ! !", "K", range(2, 5)),
        LegRecipe("M M Z K > ! !", "Z", range(2, 5)),
        LegRecipe("TT TT TT TT T T T T G G G A", "G T", range(5, 9), 24, changes=30),
        LegRecipe("M Z Z K ! ! !", "K", range(2, 6)),
        LegRecipe("M K % %", "Z", range(2, 8), crate=False, changes=6),
        LegRecipe("TT " * 5 + "T " * 8 + "G G G G A", "G T", range(8, 13), 30, False, 30),
    ),
}


# What the test pilot flies with in each act. Its hull is ample, so that every blow can be counted.
_TORPEDO, _JUMP, _CLOAK, _PULSE = (Fitted(system, improved=True) for system in System)
TEST_KITS = (
    (Kit(9, 3, (Fitted(System.CLOAK),)), Kit(9, 3, (Fitted(System.TORPEDO),))),
    (
        Kit(9, 3, (_JUMP, _CLOAK), modules=(Module.RAM, Module.DECOY)),
        Kit(9, 3, (_TORPEDO, _PULSE), modules=(Module.LANCE, Module.NOVA)),
    ),
    (
        Kit(9, 4, (_TORPEDO, _CLOAK), modules=(Module.WARHEAD, Module.AMBUSH)),
        Kit(9, 4, (_JUMP, _PULSE), modules=(Module.SLINGSHOT, Module.NOVA)),
    ),
)


def planned_as(rank: Rank) -> Rank:
    """Return the rank whose plans and dice a rank uses. The starred ranks use Admiral's."""
    return rank if rank in PLANS else Rank.ADMIRAL


def plan_for(rank: Rank, leg: int, course: int) -> LegRecipe:
    """Return the recipe of one board, with all of its enemies listed in `enemies`."""
    plan = PLANS[planned_as(rank)][leg]
    daring = plan.daring if course == DARING else ""
    stalker = DECLARED[Piece.STALKER].letters if leg in RANKS[rank].stalkers else ""
    return plan._replace(enemies=f"{plan.enemies} {daring} {stalker}", act=leg // LEGS_AN_ACT)
