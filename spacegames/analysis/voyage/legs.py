"""What the voyage asks of a game, and what it asks for on each leg."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, Protocol, TypeVar

from spacegames.analysis.jobs import Job
from spacegames.analysis.model import Model
from spacegames.engine.dice import Dice
from spacegames.engine.equipment.kit import System
from spacegames.engine.grid import Grid, Square
from spacegames.engine.turn import S
from spacegames.engine.voyage.ranks import RANKS, Rank
from spacegames.engine.voyage.route import LEGS_AN_ACT

T = TypeVar("T")
SEARCH = 320


class Choose(Protocol):
    """One of the choices, by the board's own dice."""

    def __call__(self, choices: Sequence[T]) -> T: ...


class Theme(NamedTuple):
    """V15: a kind of daring board, which suits some ships better than others."""

    name: str
    # Its own enemies, for each level of a recipe that it suits.
    enemies: tuple[str, ...]
    # Given a board with no enemies: the squares where its own are to stand.
    spots: Callable[[Choose, Grid], Sequence[Square]]
    jammed: bool = False
    # A Captain does not meet it.
    for_admirals: bool = False


class LegRecipe(NamedTuple):
    """What one board is to hold, and how hard it is to be."""

    # A letter for each enemy.
    enemies: str
    # What the board is to cost the test pilot: see `pilots.Flight.strain`.
    strain: range = range(99)
    # The columns of a trench.
    length: int = 0
    crate: bool = True
    # The most changes that are tried to improve the board.
    changes: int = 0
    # How far the test pilot looks.
    turns_ahead: int = 2
    # The share of a galaxy's turns that may be strolls.
    strolls: float = 0.4
    # Whether a galaxy's enemies start near the dilithium and Earth, and so in the ship's way.
    guarded: bool = True
    # The moves that the first search for a clean line may try.
    search: int = SEARCH
    # A daring board from the second act on has a theme, which adds its enemies of this level.
    level: int | None = None
    # The plain ship that such a board is proved for has this system, or else any two.
    system: System | None = None
    # `plan_for` fills these in. Acts are counted from 0.
    act: int = 0
    theme: Theme | None = None
    # Some rank that flies this board meets it under a jam.
    may_be_jammed: bool = False

    @property
    def jammed(self) -> bool:
        return bool(self.theme and self.theme.jammed)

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
    # That board with one enemy more, given its letter and the squares that would suit it best.
    place: Callable[[Choose, LegRecipe, Grid, str, Sequence[Square]], Grid]
    # Whether the clean line is mended after each enemy, and not just sought after the last.
    proves_each_enemy: bool
    # Given a starting state: the measure for all that follow it.
    measure: Callable[[S], Measure[S]]
    # Test flights from a starting state. They may stop once the flaws pass the given figure.
    review: Callable[[S, LegRecipe, float], Job[Review]]
    # Whether a finished board falls to play that needs no thought, and so is begun again.
    is_dull: Callable[[S, LegRecipe], Job[bool]]
    # V15: the most turns that a clean line may take from a starting state.
    longest_line: Callable[[S], int]
    themes: Sequence[Theme]
    # A board's name is one word of each.
    names: tuple[str, str]


_FIRST = LegRecipe("MM!", range(1), changes=6, turns_ahead=1, strolls=0.8, guarded=False)
_SECOND = LegRecipe("MZ>!%", range(3), changes=2, strolls=0.6)
_THIRD = LegRecipe("TTTTTG", range(3, 7), 20, changes=12)
_FLAGSHIP = LegRecipe("MM%%%", crate=False, search=1800)
_LAST = LegRecipe("A" + "GGT" * 16, range(60, 99), 48, crate=False, changes=32)
# For each leg: a Captain's calm board and daring one.
PLANS = (
    (_FIRST, _FIRST._replace(enemies="MMM!")),
    (_SECOND, _SECOND._replace(enemies="MZK>!%")),
    (_THIRD, _THIRD._replace(enemies="TTTTTGG", strain=range(6, 10))),
    (LegRecipe("MZK!!", range(1, 5), changes=1, strolls=0.6), LegRecipe("ZK!%%", level=0)),
    (LegRecipe("ZZKK>!!%", range(2, 8), changes=1, strolls=0.6), LegRecipe("ZK!%", level=1)),
    (
        LegRecipe("ATTTTGGGGGGGGG", range(15, 22), 26, changes=16),
        LegRecipe("ATTGGGG", range(45, 99), 26, changes=28, level=0),
    ),
    (LegRecipe("ZKKK!!%%", range(3, 9), changes=1), LegRecipe("ZKK!%", level=2)),
    (_FLAGSHIP, _FLAGSHIP._replace(enemies="MK!%%", search=SEARCH, level=3, system=System.TORPEDO)),
    (_LAST, _LAST._replace(enemies="A" + "GGT" * 14, changes=48, level=1)),
)
# The enemies that an Admiral meets besides a Captain's, and how much longer each trench is.
_ADMIRAL, LONGER = ("K", "!", "TTG", "!", "!", "TTG", "!", "!", "GTT"), 5


def planned_as(rank: Rank) -> Rank:
    """Return the rank whose boards a rank flies: Captain's, or Admiral's."""
    return Rank.CAPTAIN if rank in (Rank.CADET, Rank.CAPTAIN) else Rank.ADMIRAL


def plan_for(maker: LegMaker[S], seed: int, rank: Rank, leg: int, course: int) -> LegRecipe:
    """Return the recipe of one board. Its `enemies` are those besides the theme's."""
    plan, admiral = (
        PLANS[leg][course]._replace(act=leg // LEGS_AN_ACT),
        planned_as(rank) is Rank.ADMIRAL,
    )
    if admiral:
        plan = plan._replace(
            enemies=plan.enemies + _ADMIRAL[leg], length=plan.length and plan.length + LONGER
        )
    jams = RANKS[Rank.FIVE_STARS if admiral else Rank.CAPTAIN].jammed
    plan = plan._replace(may_be_jammed=leg in jams)
    if plan.level is None:
        return plan
    suit = [one for one in maker.themes if plan.level < len(one.enemies)]
    themes = [one for one in suit if admiral or not one.for_admirals]
    # The seed shuffles them, so that the legs of one game differ for as long as themes last.
    dice = Dice(f"voyage {seed} themes", 0)
    for _ in range(plan.level % len(themes)):
        themes.remove(dice.choose(themes))
    return plan._replace(theme=dice.choose(themes))
