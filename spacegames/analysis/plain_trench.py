"""The chance of winning a plain trench, worked backward from the last column.

A trench is plain if it is straight and bare, with two TIEs at most, as Classic's is. The TIEs take
no notice of Luke, so their moves are worked out once and shared by all his rows. A TIE that he has
left behind is dropped. Damage to the walls is forgotten too: it takes both TIEs to open a wall, and
then there is nothing left to dodge.

This is a shortcut that restates a TIE's reach (R7), and that meeting one loses (R5).
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from spacegames.analysis.jobs import Job, let_go
from spacegames.analysis.model import Table, branches
from spacegames.engine.grid import Grid, Square
from spacegames.engine.trench.classic import tie_moves
from spacegames.engine.trench.rules import RULES
from spacegames.engine.trench.state import DEBRIS, WALL, TrenchState
from spacegames.engine.turn import Status

MAX_WIDTH, MAX_ROWS = 24, 6
Squadron = tuple[Square | None, ...]
_NOWHERE = Square(-9, -9)


class TieMove(NamedTuple):
    """One TIE's move in one column."""

    before: list[Squadron]
    # For each of those: a way to pick its results' values out of a list, and how many they are.
    results: list[tuple[Callable[[list[float]], Sequence[float]], int]]


class Column(NamedTuple):
    arriving: list[Squadron]
    tie_steps: list[TieMove]
    leaving: list[Squadron]


@lru_cache(maxsize=64)
def without_damage(terrain: Grid) -> Grid:
    return Grid(tuple(row.replace(DEBRIS, WALL) for row in terrain.rows), 0)


@lru_cache(maxsize=64)
def _is_straight_and_small(terrain: Grid) -> bool:
    rows = without_damage(terrain).rows
    bare = [number for number, row in enumerate(rows) if WALL not in row]
    straight = all(set(row) == {WALL} for number, row in enumerate(rows) if number not in bare)
    small = 0 < len(bare) <= MAX_ROWS and terrain.width <= MAX_WIDTH
    return straight and small and bare[-1] - bare[0] < len(bare)


def is_plain(state: TrenchState) -> bool:
    if not _is_straight_and_small(state.terrain):
        return False
    flying = sum(tie is not None for tie in state.ties)
    return flying + len(state.terrain.find(DEBRIS)) <= 2 and len(state.ties) <= 2


def key(state: TrenchState) -> tuple[Square, Squadron]:
    return state.luke, _that_matter(state.ties, state.luke.col)


def _that_matter(ties: Squadron, col: int) -> Squadron:
    """Those that can still reach Luke's column, or destroy one that can before it moves."""
    kept = tuple(tie if tie and tie.col >= col - 1 else None for tie in ties)
    if len(ties) == 2 and kept[1] and ties[0] and ties[0].col == col - 2:
        return ties
    return kept


def solve(root: TrenchState) -> Job[Table]:
    """The value of every position in which Luke has moved and the TIEs are about to."""
    empty = root._replace(terrain=without_damage(root.terrain), luke=_NOWHERE)
    columns = yield from _columns(empty, root.luke.col)
    table: Table = {}
    for col, column in reversed(columns.items()):
        next_turn = [_that_matter(ties, col + 1) for ties in column.leaving]
        yield
        for luke in (
            Square(row, col) for row, line in enumerate(empty.terrain.rows) if WALL not in line
        ):
            best = yield from _best_moves(empty._replace(luke=luke, ties=()), next_turn, table)
            values = _unless_hit(luke, column.leaving, best)
            for tie_step in reversed(column.tie_steps):
                yield
                averages = [sum(pick(values)) / count for pick, count in tie_step.results]
                values = _unless_hit(luke, tie_step.before, averages)
            yield
            table.update(zip(((luke, ties) for ties in column.arriving), values, strict=False))
            yield
        yield from let_go(column.tie_steps)
    return table


def _columns(empty: TrenchState, first: int) -> Job[dict[int, Column]]:
    """Forward: the squadrons that can be met in each column, before and after each TIE's move."""
    steps, columns, squadrons = tie_moves(len(empty.ties)), {}, [empty.ties]
    known: list[dict[Squadron, list[Squadron]]] = [{} for _ in steps]
    for col in range(first, empty.terrain.width):
        arriving = squadrons = list(dict.fromkeys(_that_matter(ties, col) for ties in squadrons))
        tie_steps = []
        for step, outcomes in zip(steps, known, strict=True):
            tie_step, places = TieMove(squadrons, []), dict[Squadron, int]()
            for ties in squadrons:
                if ties not in outcomes:
                    outcomes[ties] = [
                        after.ties for after, *_ in branches(step, empty._replace(ties=ties))
                    ]
                numbers = [places.setdefault(after, len(places)) for after in outcomes[ties]]
                # With the spare zero, itemgetter returns a tuple even for a single result.
                tie_step.results.append((itemgetter(*numbers, -1), len(numbers)))
                yield
            tie_steps.append(tie_step)
            squadrons = list(places)
        columns[col] = Column(arriving, tie_steps, squadrons)
    return columns


def _best_moves(alone: TrenchState, squadrons: list[Squadron], table: Table) -> Job[list[float]]:
    """The value of Luke's best move against each squadron."""
    best = [0.0] * len(squadrons)
    for move in RULES.legal_moves(alone):
        after = RULES.after(alone, move)
        if after.status is Status.WON:
            best = [1.0] * len(squadrons)
        elif after.status is Status.PLAYING:
            best = list(map(max, best, [table[after.luke, ties] for ties in squadrons]))
        yield
    return best


def _unless_hit(luke: Square, squadrons: list[Squadron], values: list[float]) -> list[float]:
    """Sharing a square with a TIE is a loss (R5). The list ends with a spare zero."""
    return [
        *(0 if luke in ties else value for ties, value in zip(squadrons, values, strict=True)),
        0,
    ]
