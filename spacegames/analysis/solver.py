"""One solver for both games: an A* search over the states that the rules themselves produce."""

from collections.abc import Hashable, Iterator
from enum import Enum
from heapq import heappop, heappush
from itertools import count
from typing import Any, Generic, NamedTuple

from spacegames.analysis.budget import MAX_WORK
from spacegames.analysis.jobs import Job, let_go, tidy, unfreed
from spacegames.analysis.model import NEVER, Model
from spacegames.engine.actions import Action, Use
from spacegames.engine.maps import GameMap
from spacegames.engine.turn import Rules, S, Status

MAX_STATES = 100_000
# This many states can be freed at once without holding up a frame.
FEW_STATES = 5000


class Solution(NamedTuple):
    """M1: a cheapest win. From a starting position, its cost is the par."""

    cost: int
    moves: tuple[Action, ...]


class NoSolution(Enum):
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


Answer = Solution | NoSolution
# For each state: the cheapest known way to it, as its cost, the state before and the move.
Ways = dict[S, tuple[int, S, Action | None]]
# A heap of states to look at. Of the equally promising, the furthest along and then the oldest.
Frontier = list[tuple[int, int, int, S]]
# For each key of `Model.without_player`: the lowest cost at which each plain move has been made.
Tried = dict[Hashable, dict[Action, int]]


def futures(rules: Rules[S], state: S) -> Iterator[tuple[Action, S]]:
    """Yield each legal move with the state that it leads to."""
    for move in rules.legal_moves(state):
        yield move, rules.after(state, move)


class Solver(Generic[S]):
    """Finds cheapest wins. It remembers what it has proved, so the next question is quick."""

    def __init__(
        self, model: Model[S], max_states: int = MAX_STATES, max_work: int = MAX_WORK
    ) -> None:
        self.model, self.rules = model, model.rules
        self.max_states, self.max_work = max_states, max_work
        self._solved: dict[S, Solution] = {}
        # Only its keys count. It is a dict so that `let_go` can empty it.
        self._doomed: dict[S, None] = {}
        self._too_big: set[S] = set()

    def solve(self, start: S) -> Job[Answer]:
        """Search for a cheapest win. It yields once for each state, which a Builder counts."""
        if start in self._solved:
            return self._solved[start]
        if start in self._too_big:
            return NoSolution.UNKNOWN
        # A small search never tidies, so its yields do not depend on what ran before it.
        if self.max_states > FEW_STATES:
            yield from tidy()
        ways: Ways[S] = {start: (0, start, None)}
        frontier: Frontier[S] = [(0, 0, 0, start)]
        tried: Tried = {}
        try:
            answer = yield from self._search(ways, frontier, tried)
        finally:
            if len(ways) > FEW_STATES:
                unfreed.extend((frontier, ways, tried))
        if answer is NoSolution.UNKNOWN:
            self._too_big.add(start)
            yield from let_go(frontier, ways, tried)
        return answer

    def _search(self, ways: Ways[S], frontier: Frontier[S], tried: Tried) -> Job[Answer]:
        rules, at_least, without_player = self.rules, self.model.at_least, self.model.without_player
        order, work = count(1), 0
        while frontier:
            _, minus_cost, _, state = heappop(frontier)
            cost = -minus_cost
            if state.status is Status.WON:
                return self._trace(ways, state)
            if cost > ways[state][0] or state in self._doomed:
                continue
            if len(ways) > self.max_states or work > self.max_work:
                return NoSolution.UNKNOWN
            weight = self.model.weight(state)
            costs = tried.setdefault(without_player(state), {}) if without_player else {}
            for move in rules.moves(state):
                # It was made as cheaply from another square, and would lead to the same state.
                if costs.get(move, NEVER) <= cost:
                    work += weight
                    continue
                if rules.refusal(state, move):
                    continue
                work, after = work + weight, rules.after(state, move)
                if not isinstance(move, Use):
                    costs[move] = cost
                if after.status is Status.LOST:
                    continue
                total, known = cost + rules.cost(move), ways.get(after)
                if (known is None or total < known[0]) and (rest := at_least(after)) < NEVER:
                    ways[after] = total, state, move
                    heappush(frontier, (total + rest, -total, next(order), after))
            yield
        if len(self._doomed) > self.max_states:
            unfreed.append(self._doomed)
            self._doomed = {}
        self._doomed |= dict.fromkeys(ways)
        return NoSolution.UNWINNABLE

    def _trace(self, ways: Ways[S], state: S) -> Solution:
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
    """Return a map's par and a solution. A map with dice gives UNKNOWN."""
    if game_map.has_dice:
        return NoSolution.UNKNOWN
    return (yield from Solver(model, max_states).solve(model.rules.start(game_map)))


ENDS_MAX_STATES = 4000
LONGEST_COUNTDOWN = 4


class DeadEnd(NamedTuple):
    """What is known of a position that cannot be won."""

    # The goal could not be reached even with no enemies.
    out_of_reach: bool
    # The game is lost within this many turns whatever is done, or 0 if it can last longer.
    turns_left: int
    # Every position that can still be reached. Empty if they are too many.
    states: list[Any]


def explore(model: Model[S], start: S) -> Job[DeadEnd]:
    """Visit the positions that can follow one that cannot be won, a turn at a time."""
    seen, layer, turns, turns_left = {start}, {start}, 0, 0
    while layer and len(seen) <= ENDS_MAX_STATES:
        following = set[S]()
        for state in layer:
            afters = (after for _, after in futures(model.rules, state))
            following.update(after for after in afters if after.status is Status.PLAYING)
            yield
        turns += 1
        # At first a position that comes round again counts, for it keeps the game going.
        counting = turns <= LONGEST_COUNTDOWN
        turns_left = turns if counting and not following else 0
        layer = following if counting else following - seen
        seen |= following
    return DeadEnd(model.at_least(start) >= NEVER, turns_left, [] if layer else list(seen))
