"""One solver for both games: an A* search over the states that the rules themselves produce."""

from collections.abc import Iterator
from enum import Enum
from heapq import heappop, heappush
from itertools import count
from typing import Generic, NamedTuple

from spacegames.analysis.jobs import Job, let_go
from spacegames.analysis.model import NEVER, Model
from spacegames.engine.actions import Action
from spacegames.engine.maps import GameMap
from spacegames.engine.turn import Rules, S, Status

MAX_STATES = 100_000


class Solution(NamedTuple):
    """M1: a cheapest win. From a starting position, its cost is the par."""

    cost: int
    moves: tuple[Action, ...]


class NoSolution(Enum):
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


Answer = Solution | NoSolution


def futures(rules: Rules[S], state: S) -> Iterator[tuple[Action, S]]:
    """Each legal move with the state that it leads to."""
    for move in rules.legal_moves(state):
        yield move, rules.after(state, move)


class Solver(Generic[S]):
    """Finds cheapest wins. It remembers what it has proved, so the next question is quick."""

    def __init__(self, model: Model[S], max_states: int = MAX_STATES) -> None:
        self.rules, self._at_least, self.max_states = model.rules, model.at_least, max_states
        self._solved: dict[S, Solution] = {}
        self._doomed: set[S] = set()

    def solve(self, start: S) -> Job[Answer]:
        """It yields after each state that it looks at."""
        if start in self._solved:
            return self._solved[start]
        # For each state: the cheapest known way to it, as its cost, the state before and the move.
        ways: dict[S, tuple[int, S, Action | None]] = {start: (0, start, None)}
        # Among equally promising states, the furthest along goes first.
        order = count()
        frontier = [(0, 0, next(order), start)]
        while frontier:
            _, minus_cost, _, state = heappop(frontier)
            cost = -minus_cost
            if state.status is Status.WON:
                return self._trace(ways, state)
            if cost > ways[state][0] or state in self._doomed:
                continue
            if len(ways) > self.max_states:
                yield from let_go(frontier, ways)
                return NoSolution.UNKNOWN
            for move, after in futures(self.rules, state):
                if after.status is Status.LOST:
                    continue
                total, known = cost + self.rules.cost(move), ways.get(after)
                if (known is None or total < known[0]) and (rest := self._at_least(after)) < NEVER:
                    ways[after] = total, state, move
                    heappush(frontier, (total + rest, -total, next(order), after))
            yield
        if len(self._doomed) > self.max_states:
            self._doomed.clear()
        self._doomed.update(ways)
        return NoSolution.UNWINNABLE

    def _trace(self, ways: dict[S, tuple[int, S, Action | None]], state: S) -> Solution:
        """Walk back from the win. Every state on the way is solved too."""
        solution = Solution(0, ())
        while move := ways[state][2]:
            state = ways[state][1]
            solution = Solution(solution.cost + self.rules.cost(move), (move, *solution.moves))
            self._solved[state] = solution
        return solution


def solve_from_start(
    model: Model[S], game_map: GameMap, max_states: int = MAX_STATES
) -> Job[Answer]:
    """A map's par and a solution. With dice there is no telling."""
    if game_map.has_dice:
        return NoSolution.UNKNOWN
    return (yield from Solver(model, max_states).solve(model.rules.start(game_map)))
