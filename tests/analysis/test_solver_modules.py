"""The solver with modules, the jam and the new pieces, against a search that has no bounds."""

import random
from collections import deque
from dataclasses import replace
from math import inf

import pytest

from spacegames import Edit, Status
from spacegames.analysis.jobs import finish
from spacegames.analysis.solver import NoSolution, Solver, futures
from spacegames.engine.equipment.kit import Fitted, Module, System
from spacegames.engine.events import ModuleActed, Weakened
from spacegames.games import TREK, TRENCH_RUN
from spacegames.maptext.one_map import read_map
from spacegames.session.judging import solve_map
from tests.wandering import map_of


def cheapest_by_breadth(rules, start):
    """A move costs 0 or 1, so the free ones go to the front of the queue."""
    waiting, seen = deque([(0, start)]), set()
    while waiting:
        cost, state = waiting.popleft()
        if state.status is Status.WON:
            return cost
        if state not in seen:
            seen.add(state)
            for move, after in futures(rules, state):
                price = rules.cost(move)
                (waiting.append if price else waiting.appendleft)((cost + price, after))
    return inf


def events_of_the_checked_solution(game, game_map):
    """Hold par to the plain search, and the bound to what is left at each step of the solution."""
    rules, answer = game.rules, finish(solve_map(game_map))
    start, events = rules.start(game_map), []
    left = inf if answer is NoSolution.UNWINNABLE else answer.cost
    assert left == cheapest_by_breadth(rules, start), game_map
    for state, move in rules.along(start, getattr(answer, "moves", ())):
        assert game.model.at_least(state) <= left, game_map
        left -= rules.cost(move)
        events += rules.foresee(state, move)
    return events


def scattered(game, rng, height, width, fixed, letters):
    room = {(row, col): " " for row in range(height) for col in range(width)}
    squares = rng.sample([at for at in room if at not in fixed], len(letters))
    placed = room | fixed | dict(zip(squares, letters, strict=True))
    return map_of(game.kind, height, width, placed, "*")


def small_galaxy(rng):
    letters = [rng.choice("DDB"), "*", "*", *rng.choices("MMKZ!%>", k=2)]
    return scattered(TREK, rng, 2, 6, {(0, 0): "U", (1, 5): "E"}, letters)


def small_trench(rng):
    letters = rng.choices("**.GTT", k=11)
    return scattered(TRENCH_RUN, rng, 4, 8, {(0, 0): "X", (3, 7): "v"}, letters)


@pytest.mark.parametrize("module", [one for one in Module if one is not Module.MENDERS])
@pytest.mark.parametrize(("game", "board"), [(TREK, small_galaxy), (TRENCH_RUN, small_trench)])
def test_with_each_module_par_is_what_a_plain_search_finds(game, board, module):
    rng, acted = random.Random(module.value), set()
    for number in range(60):
        systems = {module.system or rng.choice(list(System)), rng.choice([System.JUMP, None])}
        fitting = [one for one in Module if one.system in (None, *systems)]
        game_map = replace(
            board(rng),
            hull=rng.randint(1, 2),
            energy=rng.randint(0, 6),
            systems=tuple(Fitted(one, rng.random() < 0.5) for one in System if one in systems),
            modules=tuple(one for one in fitting if one is module or rng.random() < 0.2),
            jammed=rng.random() < 0.2,
        )
        events = events_of_the_checked_solution(game, game_map)
        acted.update(event.module for event in events if isinstance(event, ModuleActed))
        if module in acted and number >= 5:
            break
    assert module in acted


def test_a_flagship_that_only_its_escorts_can_break_has_the_par_of_a_plain_search():
    rng, broken = random.Random(1), 0
    for _ in range(25):
        fixed = {(1, 2): "B", (0, 0): "E", (rng.choice((0, 2)), 1): "U"}
        game_map = scattered(TREK, rng, 3, 5, fixed, rng.choice(("MMM", "M!K", "M%", "%", "MZ%")))
        events = events_of_the_checked_solution(TREK, replace(game_map, hull=3))
        broken += any(isinstance(event, Weakened) for event in events)
    assert broken >= 5


def galaxy_of(keys, *rows):
    return read_map("\n".join([*keys, *rows, *["*" * 9] * (9 - len(rows))]))


def test_a_slingshot_wins_with_no_energy():
    game_map = galaxy_of(["energy: 0", "systems: jump", "modules: slingshot"], "U*-*D*-E*")
    assert finish(solve_map(game_map)).cost == 3
    assert finish(solve_map(replace(game_map, modules=None))) is NoSolution.UNWINNABLE


def test_a_flagship_with_too_few_escorts_is_unwinnable_at_once_unless_a_cheat_adds_a_crystal():
    game_map = galaxy_of([], "U--E*B*MM")
    assert finish(solve_map(game_map, max_states=1)) is NoSolution.UNWINNABLE
    cheated = TREK.rules.after(TREK.rules.start(game_map), Edit(1, 2, "D"))
    assert finish(Solver(TREK.model).solve(cheated)).cost == 2
