"""The chance of winning with best play, found by improving a guess until it stops changing.

A roll is worth the average of its choices, and a choice is worth its best move. Every value starts
at 0, and sweeps of those two rules carry the wins outward.
"""

from collections.abc import Callable
from operator import mul

from spacegames.analysis.budget import TooBig
from spacegames.analysis.jobs import Job, let_go
from spacegames.analysis.model import Table
from spacegames.analysis.positions import WON, Graph, Move
from spacegames.engine.turn import S

MAX_SWEEPS = 150
SETTLED = 2e-4


def solve(graph: Graph[S], distance: Callable[[S], float]) -> Job[Table]:
    """The value of every roll. `distance` guesses how far a win is. Raises TooBig."""
    try:
        table = yield from _values(graph, distance)
    except TooBig:
        table = None
    yield from let_go(*graph.heaps())
    if table is None:
        raise TooBig
    return table


def _values(graph: Graph[S], distance: Callable[[S], float]) -> Job[Table]:
    yield from graph.explore()
    order = yield from _sweep_order(graph, distance)
    rolls, choices = [0.0] * (WON + 1 + len(graph.roll_numbers)), [0.0] * len(graph.choices)
    rolls[WON] = 1.0
    for _ in range(MAX_SWEEPS):
        change = 0.0
        for number, first_needed in order:
            for choice in first_needed:
                choices[choice] = _best(graph.choices[choice], rolls)
            outcomes, chances = graph.rolls[number]
            value = sum(map(mul, map(choices.__getitem__, outcomes), chances))
            change, rolls[number] = max(change, value - rolls[number]), value
            if number % 100 == 0:
                yield
        graph.budget.spend(len(order) + len(choices))
        if change < SETTLED:
            yield from let_go(order)
            return {state: rolls[number] for state, number in graph.roll_numbers.items()}
    raise TooBig


def _best(moves: list[Move], rolls: list[float]) -> float:
    """Return the best move's value, allowing for the risk that only the second best is open."""
    best = second = risk = 0.0
    for roll, move_risk in moves:
        value = rolls[roll]
        if value > best:
            best, second, risk = value, best, move_risk
        elif value > second:
            second = value
    return best - risk * (best - second)


def _sweep_order(
    graph: Graph[S], distance: Callable[[S], float]
) -> Job[list[tuple[int, list[int]]]]:
    """The rolls, each with the choices that it is the first to need.

    Those nearest the goal come first, so that one sweep spreads the wins a long way.
    """
    nearness = {}
    for state, number in graph.roll_numbers.items():
        nearness[number] = distance(state)
        yield
    order, placed = [], set[int]()
    for number in sorted(nearness, key=nearness.__getitem__):
        order.append(
            (number, [choice for choice in graph.rolls[number].choices if choice not in placed])
        )
        placed.update(graph.rolls[number].choices)
        yield
    return order
