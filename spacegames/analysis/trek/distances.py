"""How far Trek's goal is when there are no enemies.

This is a shortcut that restates how the ship moves (T3, T4, T7) and wins (T5, T6).
"""

from collections import deque
from functools import lru_cache

from spacegames.analysis.model import NEVER
from spacegames.engine.actions import Action
from spacegames.engine.grid import EMPTY, Grid, Square, neighbours
from spacegames.engine.trek.pieces import GALAXY
from spacegames.engine.trek.state import DILITHIUM, EARTH, STAR, TrekState, Wormhole

_ENTERED = EMPTY + "".join(letter for letter in GALAXY.terrain if letter not in (STAR, EARTH))


def at_least(state: TrekState) -> int:
    """The fewest turns that a win could take, or NEVER."""
    carried = state.ship_has_dilithium or state.ferengi_has_dilithium
    return _bounds(state.terrain, state.wormholes, carried).get(state.ship, NEVER)


def greedy_distance(start: TrekState, state: TrekState, move: Action, after: TrekState) -> int:
    """Turns to the dilithium, to the raider that has it, or home once it is aboard."""
    if state.ship_has_dilithium:
        goals = home_of(state.terrain)
    elif state.ferengi and state.ferengi_has_dilithium:
        goals = (state.ferengi,)
    else:
        goals = state.terrain.find(DILITHIUM)
    return turns_to(goals, state.terrain, state.wormholes).get(after.ship, NEVER)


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
    free = set(terrain.find(_ENTERED))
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
