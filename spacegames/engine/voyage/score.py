"""A voyage's score, and what it is made of (V17)."""

from collections.abc import Iterable
from typing import NamedTuple

POINTS_A_LEG, POINTS_A_WRECK, POINTS_A_HULL = 100, 10, 50
# For a daring leg that is won, in each act.
POINTS_FOR_DARING = (50, 75, 100)
PARTS = ("Legs", "Daring", "Wrecks", "Hull")
NO_POINTS = tuple((name, 0) for name in PARTS)


class Score(NamedTuple):
    """The legs that were won, and the points by what earned them."""

    legs: int = 0
    parts: tuple[tuple[str, int], ...] = NO_POINTS

    @property
    def points(self) -> dict[str, int]:
        return dict(self.parts)

    @property
    def total(self) -> int:
        return sum(points for _, points in self.parts)


def added(scores: Iterable[Score]) -> Score:
    legs, parts = 0, dict[str, int]()
    for score in scores:
        legs += score.legs
        parts |= {name: parts.get(name, 0) + points for name, points in score.parts}
    return Score(legs, tuple(parts.items())) if parts else Score()
