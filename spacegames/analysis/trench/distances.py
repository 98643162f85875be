"""How far the vent is when there are no enemies.

This is a shortcut that restates how Luke flies (R3, V5) and wins (R4).
"""

from functools import lru_cache

from spacegames.analysis.model import NEVER
from spacegames.engine.actions import Action, Fly
from spacegames.engine.engine import Moment
from spacegames.engine.equipment.kit import System
from spacegames.engine.events import Moved
from spacegames.engine.forecast import Fate, forecast
from spacegames.engine.grid import Grid, Square
from spacegames.engine.trench.rules import RULES, cost
from spacegames.engine.trench.state import DEBRIS, VENT, WALL, TrenchState
from spacegames.engine.turn import Status

SOLID_COST = 20


def at_least(state: TrenchState) -> int:
    """The fewest swerves that a win could take, or NEVER."""
    rows = _rows_to_nearest(state.terrain.find(VENT), state.luke)
    # V5: a jump crosses two rows for one swerve.
    return (rows + 1) // 2 if rows < NEVER and state.kit.fitted(System.JUMP) else rows


@lru_cache(maxsize=1024)
def _rows_to_nearest(vents: tuple[Square, ...], luke: Square) -> int:
    gaps = ((abs(vent.row - luke.row), vent.col - luke.col) for vent in vents)
    return min((rows for rows, cols in gaps if rows <= cols), default=NEVER)


def greedy_distance(
    start: TrenchState, state: TrenchState, move: Action, after: TrenchState
) -> int:
    return swerves_to_vent(start.terrain)[after.luke] + cost(move)


@lru_cache(maxsize=4)
def swerves_to_vent(terrain: Grid) -> dict[Square, int]:
    """From each square: the swerves, plus 20 for each wall or debris, its own included."""
    costs: dict[Square, int] = {}
    for col in reversed(range(terrain.width)):
        for row in range(terrain.height):
            here = Square(row, col)
            ahead = (costs.get(Square(row + dr, col + 1), NEVER) + abs(dr) for dr in (-1, 0, 1))
            toll = SOLID_COST if terrain.at(here) in (WALL, DEBRIS) else 0
            costs[here] = 0 if terrain.at(here) == VENT else toll + min(ahead)
    return costs


def can_cruise(last: Moment[TrenchState]) -> bool:
    """Whether Luke can fly straight on with nothing new for the player to decide."""
    state = last.state
    if state.status is not Status.PLAYING or RULES.lanes(state):
        return False
    # A hunter that has been left behind, and only follows, is nothing new.
    hunters = (enemy.square for enemy in state.enemies)
    ahead = any(state.in_range(hunter) and hunter.col >= state.luke.col for hunter in hunters)
    if ahead or not all(isinstance(event, Moved) for event in last.events):
        return False
    coming = forecast(RULES, state, Fly.STRAIGHT)
    return coming.fate in (Fate.SAFE, Fate.WINS) and at_least(coming.beats[-1][0]) < NEVER
