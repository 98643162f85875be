"""The chance of winning with best play, and the best move. It knows only what the player knows.

Nothing is worked out until it is asked for. The few tables last used are kept.
"""

from collections import deque
from collections.abc import Hashable
from typing import Any

from spacegames.analysis import plain_trench, value_iteration
from spacegames.analysis.distances import at_least
from spacegames.analysis.jobs import Job
from spacegames.analysis.outcomes import as_seen, certain_part
from spacegames.analysis.solver import NoSolution, Solver
from spacegames.analysis.value_iteration import Table, TooBig
from spacegames.engine.actions import Action
from spacegames.engine.history import Engine
from spacegames.engine.trek.state import DILITHIUM, TrekState
from spacegames.engine.trench.state import DEBRIS, WALL
from spacegames.engine.turn import Rules, Status


class _SharedTable:
    """A table in the making. If one asker gives up, the next carries on where it stopped."""

    def __init__(self, board: Hashable, job: Job[Table]) -> None:
        self.board = board
        self.values: Table | None = None
        self._work = self._fill(job)

    def _fill(self, job: Job[Table]) -> Job[None]:
        try:
            self.values = yield from job
        except TooBig:
            self.values = None

    def complete(self) -> Job[Table]:
        # Not `yield from`, which would close the work when the asker is dropped.
        for _ in self._work:
            yield
        if self.values is None:
            raise TooBig("This board is too big to work out the chance of winning.")
        return self.values


_tables: deque[_SharedTable] = deque(maxlen=4)


def _board_of(state: Any) -> Hashable:
    """What the positions of one table have in common."""
    if isinstance(state, TrekState):
        return (
            state.terrain.without(DILITHIUM),
            state.wormholes,
            state.anomaly is None,
            state.ferengi is None,
        )
    mended = tuple(row.replace(DEBRIS, WALL) for row in state.terrain.rows)
    return (
        mended,
        "plain" if plain_trench.is_plain(state) else state.ties.count(None),
        len(state.ties),
    )


def before_dice(rules: Rules[Any], state: Any) -> Job[float]:
    """The chance of winning once the player has moved and before the dice roll. Raises TooBig."""
    if state.status is not Status.PLAYING:
        return float(state.status is Status.WON)
    state = as_seen(state)
    plain, board = plain_trench.is_plain(state), _board_of(state)
    key = plain_trench.key(state) if plain else value_iteration.averaged(state)
    for table in [table for table in _tables if table.board == board]:
        if key in (values := (yield from table.complete())):
            if table in _tables:
                _tables.remove(table)
            _tables.append(table)
            return values[key]
    job = plain_trench.solve(state) if plain else value_iteration.solve(rules, state)
    _tables.append(_SharedTable(board, job))
    return (yield from _tables[-1].complete())[key]


def move_chances(engine: Engine[Any], state: Any) -> Job[dict[Action, float]]:
    """For a position of this game: the chance of winning after each legal move, the best first."""
    rules, start = engine.rules, engine.history[0].before
    if plain_trench.is_plain(start):
        # The table from before the opening move serves every game on this board.
        yield from before_dice(rules, start)
    state, ranked = as_seen(state), []
    for move in rules.legal_moves(state):
        after = certain_part(rules, state, move)[-1][0]
        ranked.append(((yield from before_dice(rules, after)), at_least(after), move))
    # Of equally good moves, the one that ends nearest the goal.
    ranked.sort(key=lambda entry: (-round(entry[0], 9), entry[1]))
    return {move: chance for chance, _, move in ranked}


def chance_of_winning(engine: Engine[Any], state: Any) -> Job[float]:
    if state.status is not Status.PLAYING:
        return float(state.status is Status.WON)
    if engine.map.has_dice:
        return max((yield from move_chances(engine, state)).values(), default=0.0)
    answer = yield from Solver(engine.rules).solve(as_seen(state))
    if answer is NoSolution.UNKNOWN:
        raise TooBig("This map is too big to search.")
    return float(answer is not NoSolution.UNWINNABLE)
