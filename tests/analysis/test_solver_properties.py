"""The solver against a search of every position, on small random maps."""

import pytest

pytest.importorskip("hypothesis", reason="needs Hypothesis")

from hypothesis import given, settings
from hypothesis import strategies as st

from spacegames import Status
from spacegames.analysis.jobs import finish
from spacegames.analysis.solver import futures
from spacegames.games import engine_for
from spacegames.maptext.one_map import read_map
from spacegames.session.judging import solve_map
from tests.engine.boards import galaxy_text


def cheapest_by_brute_force(game_map):
    engine = engine_for(game_map, 0)
    costs, todo = {engine.state: 0}, [engine.state]
    for state in todo:
        for move, after in futures(engine.rules, state):
            if (cost := costs[state] + engine.rules.cost(move)) < costs.get(after, 999):
                costs[after] = cost
                todo.append(after)
    return min((cost for state, cost in costs.items() if state.status is Status.WON), default=None)


@st.composite
def small_maps(draw):
    if draw(st.booleans()):
        cells = "".join(
            draw(st.permutations("UEDWW***" + draw(st.sampled_from(["M>", "R-", "MY"])) + "-" * 10))
        )
        return galaxy_text(*(cells[n : n + 5] + "*" for n in range(0, 20, 5)), "******")
    cells = "".join(draw(st.permutations("TTGS.*****" + "-" * 22)))
    return "\n".join(f"{'-X--'[n]}{cells[n * 8 : n * 8 + 8]}{'--v-'[n]}" for n in range(4))


@given(small_maps())
@settings(derandomize=True, database=None, deadline=None, max_examples=60)
def test_the_solver_agrees_with_brute_force(text):
    game_map = read_map(text)
    assert getattr(finish(solve_map(game_map)), "cost", None) == cheapest_by_brute_force(game_map)
