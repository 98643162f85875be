"""The chance of winning a plain trench, such as Classic's, worked backward from the last column.

The TIEs take no notice of Luke, so their moves are worked out once and shared by all his rows. A
TIE that he has left behind is dropped. Damage to the walls is forgotten too: it takes two TIEs to
open a wall, and then there is nothing left to dodge.
"""

from functools import lru_cache
from operator import itemgetter

from spacegames.analysis.jobs import Job
from spacegames.analysis.outcomes import branches, certain_part
from spacegames.analysis.value_iteration import Table
from spacegames.engine.grid import Grid, Square
from spacegames.engine.trench import RULES
from spacegames.engine.trench.state import DEBRIS, WALL, TrenchState
from spacegames.engine.trench.ties import tie_moves
from spacegames.engine.turn import Status

MAX_WIDTH, MAX_ROWS = 24, 6
Squadron = tuple[Square | None, ...]
_NOWHERE = Square(-9, -9)


@lru_cache(maxsize=64)
def _mended(terrain: Grid) -> Grid | None:
    """The terrain with its debris as wall, if that is one straight, bare trench."""
    rows = tuple(row.replace(DEBRIS, WALL) for row in terrain.rows)
    bare = [number for number, row in enumerate(rows) if WALL not in row]
    straight = all(set(row) == {WALL} for number, row in enumerate(rows) if number not in bare)
    small = 0 < len(bare) <= MAX_ROWS and terrain.width <= MAX_WIDTH
    return Grid(rows, 0) if straight and small and bare[-1] - bare[0] < len(bare) else None


def is_plain(state: object) -> bool:
    if not isinstance(state, TrenchState) or not _mended(state.terrain):
        return False
    flying = sum(tie is not None for tie in state.ties)
    return flying + len(state.terrain.find(DEBRIS)) <= 2 and len(state.ties) <= 2


def key(state: TrenchState) -> tuple[Square, Squadron]:
    return state.luke, _ahead(state.ties, state.luke.col)


def _ahead(ties: Squadron, col: int) -> Squadron:
    return tuple(tie if tie and tie.col >= col - 1 else None for tie in ties)


def solve(root: TrenchState) -> Job[Table]:
    """The value of every position in which Luke has moved and the TIEs are about to."""
    terrain = _mended(root.terrain)
    assert terrain
    empty = root._replace(terrain=terrain, luke=_NOWHERE)
    steps = tie_moves(empty)
    results: list[dict[Squadron, list[Squadron]]] = [{} for _ in steps]

    # Forward: the squadrons that can be met in each column, before and after each TIE's move.
    columns: dict[int, list[list[Squadron]]] = {}
    squadrons = [root.ties]
    for col in range(root.luke.col, terrain.width):
        stages = [list(dict.fromkeys(_ahead(ties, col) for ties in squadrons))]
        for step, known in zip(steps, results, strict=True):
            for ties in stages[-1]:
                if ties not in known:
                    known[ties] = [
                        after.ties for after, *_ in branches(step, empty._replace(ties=ties))
                    ]
                    yield
            stages.append(
                list(dict.fromkeys(after for ties in stages[-1] for after in known[ties]))
            )
            yield
        columns[col], squadrons = stages, stages[-1]

    # Backward: for each of Luke's rows, a list of values in step with the list of squadrons.
    table: Table = {}
    for col, stages in reversed(columns.items()):
        later = [_ahead(ties, col + 1) for ties in stages[-1]]
        averages = []
        for known, before, after in zip(results, stages, stages[1:], strict=False):
            place = {ties: number for number, ties in enumerate(after)}
            yield
            # The spare index, of a zero, makes itemgetter return a tuple even for one result.
            averages.append(
                [(itemgetter(*map(place.get, known[t]), -1), len(known[t])) for t in before]
            )
            yield
        for luke in (Square(row, col) for row, line in enumerate(terrain.rows) if WALL not in line):
            values = yield from _best_moves(
                empty._replace(luke=luke, ties=()), stages[-1], later, table
            )
            for before, average in zip(reversed(stages[:-1]), reversed(averages), strict=True):
                values.append(0)
                pairs = zip(before, average, strict=True)
                values = [
                    0 if luke in ties else sum(get(values)) / count for ties, (get, count) in pairs
                ]
                yield
            table.update(
                ((luke, ties), value) for ties, value in zip(stages[0], values, strict=True)
            )
            yield
    return table


def _best_moves(
    alone: TrenchState, squadrons: list[Squadron], later: list[Squadron], table: Table
) -> Job[list[float]]:
    """Luke's best move against each squadron. Sharing a square with a TIE is a loss (R5)."""
    best = [0.0] * len(squadrons)
    for move in RULES.legal_moves(alone):
        after = certain_part(RULES, alone, move)[-1][0]
        if after.status is Status.WON:
            best = [1.0] * len(squadrons)
        elif after.status is Status.PLAYING:
            best = list(map(max, best, [table[after.luke, ties] for ties in later]))
        yield
    return [0 if alone.luke in ties else value for ties, value in zip(squadrons, best, strict=True)]
