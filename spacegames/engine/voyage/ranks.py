"""The ranks, and what each changes (V13)."""

from enum import Enum
from math import inf
from typing import NamedTuple

from spacegames.engine.equipment.kit import ENERGIES
from spacegames.engine.voyage.route import LEGS


class Rank(Enum):
    """The ranks, lowest first. The value is its word in a save and on the command line."""

    CADET = "cadet"
    CAPTAIN = "captain"
    ADMIRAL = "admiral"
    ONE_STAR = "admiral-1"
    TWO_STARS = "admiral-2"
    THREE_STARS = "admiral-3"
    FOUR_STARS = "admiral-4"
    FIVE_STARS = "admiral-5"


class RankRules(NamedTuple):
    """What a rank changes. Legs are counted from 0."""

    title: str
    # What it adds to the rank before, as the player reads it.
    adds: str
    hull: int = 3
    most_hull: int = 3
    energy: int = 3
    jammed: tuple[int, ...] = (LEGS - 1,)
    # The energy with which the last leg is entered.
    last_energy: int = ENERGIES[-1]
    # On each leg.
    take_backs: float = 1


_CADET = RankRules(
    "Cadet", "5 hull, and take back any number of moves.", hull=5, most_hull=5, take_backs=inf
)
_CAPTAIN = RankRules("Captain", "3 hull, and one take-back on each leg.")
# From here on, each rank keeps the rules of the one before.
_ADMIRAL = RankRules(
    "Admiral", "2 hull, 2 energy, more enemies and longer trenches.", hull=2, most_hull=2, energy=2
)
_ONE = _ADMIRAL._replace(
    title="Admiral, one star", adds="As before, and leg 9 begins with 4 energy.", last_energy=4
)
_TWO = _ONE._replace(
    title="Admiral, two stars", adds="As before, and leg 6 is jammed too.", jammed=(5, 8)
)
_THREE = _TWO._replace(
    title="Admiral, three stars", adds="As before, and leg 8 is jammed too.", jammed=(5, 7, 8)
)
_FOUR = _THREE._replace(
    title="Admiral, four stars", adds="As before, with no take-back.", take_backs=0
)
_FIVE = _FOUR._replace(
    title="Admiral, five stars", adds="As before, and you start with only 1 hull.", hull=1
)
RANKS = dict(zip(Rank, (_CADET, _CAPTAIN, _ADMIRAL, _ONE, _TWO, _THREE, _FOUR, _FIVE), strict=True))
OPEN_AT_FIRST = (Rank.CADET, Rank.CAPTAIN)
