"""How far the goal is when there are no enemies. It guides the solver, and is all the bot knows."""

from collections import deque
from functools import lru_cache
from typing import Any

from spacegames.engine.grid import EMPTY, Grid, Square, neighbours
from spacegames.engine.trek.state import DILITHIUM, EARTH, TrekState, Wormhole
from spacegames.engine.trench.state import DEBRIS, VENT, WALL, TrenchState

NEVER = 10**6
SOLID_COST = 20


def at_least(state: Any) -> int:
    """A cost that no win from here can beat, or NEVER."""
    return _turns_at_least(state) if isinstance(state, TrekState) else _swerves_at_least(state)


def _swerves_at_least(state: TrenchState) -> int:
    row, col = state.luke
    gaps = ((abs(vent.row - row), vent.col - col) for vent in state.terrain.find(VENT))
    return min((rows for rows, cols in gaps if rows <= cols), default=NEVER)


def _turns_at_least(state: TrekState) -> int:
    carried = state.ship_has_dilithium or state.ferengi_has_dilithium
    return _bounds(state.terrain, state.wormholes, carried).get(state.ship, NEVER)


@lru_cache(maxsize=16)
def _bounds(terrain: Grid, wormholes: tuple[Wormhole, ...], carried: bool) -> dict[Square, int]:
    home = turns_to(home_of(terrain), terrain, wormholes, may_be_blocked=True)
    if carried:
        return home
    crystals = terrain.find(DILITHIUM)
    fetch = turns_to(crystals, terrain, wormholes, may_be_blocked=True)
    # An edit can put a crystal on a mouth, from which the way home may cost one turn less.
    on_mouth = any(mouth in crystals for hole in wormholes for mouth in hole[:2])
    deliver = min((home.get(crystal, NEVER) for crystal in crystals), default=NEVER)
    return {sector: turns + (0 if on_mouth else deliver) for sector, turns in fetch.items()}


def home_of(terrain: Grid) -> tuple[Square, ...]:
    return tuple(sector for earth in terrain.find(EARTH) for sector in neighbours(earth))


@lru_cache(maxsize=64)
def turns_to(
    goals: tuple[Square, ...],
    terrain: Grid,
    wormholes: tuple[Wormhole, ...],
    may_be_blocked: bool = False,
) -> dict[Square, int]:
    """Turns from each sector to the nearest goal, found by working outward from the goals.

    If a far mouth `may_be_blocked`, the ship may also end its move on the near one.
    """
    free = set(terrain.find(EMPTY + DILITHIUM))
    far = {a: b for one, other, _ in wormholes for a, b in ((one, other), (other, one))}
    turns = {goal: 0 for goal in goals if goal in free or may_be_blocked}
    frontier = deque(goal for goal in turns if goal in free)
    while frontier:
        end = frontier.popleft()
        for entered in {far.get(end, end), *([end] if may_be_blocked else [])}:
            for start in (entered, *neighbours(entered)):
                if start not in turns:
                    turns[start] = turns[end] + 1
                    if start in free:
                        frontier.append(start)
    return turns


@lru_cache(maxsize=4)
def swerves_to_vent(terrain: Grid) -> dict[Square, int]:
    """From each square: the swerves, plus 20 for each wall or debris, its own included."""
    cost: dict[Square, int] = {}
    for col in reversed(range(terrain.width)):
        for row in range(terrain.height):
            here = Square(row, col)
            ahead = (cost.get(Square(row + dr, col + 1), NEVER) + abs(dr) for dr in (-1, 0, 1))
            toll = SOLID_COST if terrain.at(here) in (WALL, DEBRIS) else 0
            cost[here] = 0 if terrain.at(here) == VENT else toll + min(ahead)
    return cost
