"""Analysis restates parts of the rules for speed. Here each shortcut is held to its rule."""

import heapq
import math
import random
from collections import defaultdict
from dataclasses import replace
from itertools import count, product

import pytest

from spacegames import Edit, Fly, Status, TrenchEngine, Warp, odds, win_chance
from spacegames.analysis import plain_trench, value_iteration
from spacegames.analysis.best_play import chance_before_dice
from spacegames.analysis.jobs import finish
from spacegames.analysis.model import NEVER, branches
from spacegames.analysis.positions import Graph
from spacegames.analysis.solver import solve_from_start
from spacegames.analysis.trek import model as trek_model
from spacegames.engine.actions import system_of
from spacegames.engine.equipment.kit import System
from spacegames.engine.events import Blow, Lost
from spacegames.engine.grid import EMPTY, neighbours
from spacegames.engine.pieces import Role
from spacegames.games import GAMES, TREK, TRENCH_RUN, engine_for
from tests.engine.boards import galaxy, trench
from tests.wandering import equipped, map_of, small_map

EACH_GAME = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def endings(state, steps):
    """Every way that a turn can end, with its chance. Nothing is merged or left out."""
    if state.status is not Status.PLAYING or not steps:
        yield state, 1.0
        return
    for after, _, share in branches(steps[0], state):
        for end, chance in endings(after, steps[1:]):
            yield end, share * chance


def loss_by_brute_force(engine, move):
    found = endings(engine.state, engine.rules.steps(engine.state, move))
    return sum(chance for end, chance in found if end.status is Status.LOST)


def cheapest_wins(rules, start):
    """For every state that can be reached: the least that a win costs, with the luckiest dice."""
    ways_in, waiting = defaultdict(list, {start: []}), [start]
    while waiting:
        state = waiting.pop()
        for move in rules.legal_moves(state):
            for after, _ in endings(state, rules.steps(state, move)):
                if after not in ways_in:
                    waiting.append(after)
                ways_in[after].append((state, rules.cost(move)))
    order, costs = count(), {}
    heap = [(0, next(order), state) for state in ways_in if state.status is Status.WON]
    while heap:
        cost, _, state = heapq.heappop(heap)
        if state not in costs:
            costs[state] = cost
            for before, price in ways_in[state]:
                heapq.heappush(heap, (cost + price, next(order), before))
    return {state: costs.get(state, math.inf) for state in ways_in}


@pytest.mark.parametrize(
    ("role", "boards", "height", "width"), [(Role.MISSION, 30, 3, 4), (Role.CLASSIC, 12, 3, 3)]
)
@EACH_GAME
def test_the_solvers_bound_is_never_more_than_a_win_costs(game, role, boards, height, width):
    rng, exact = random.Random(1), 0
    for _ in range(boards):
        game_map = small_map(game.kind, rng, role, height, width, equip=0)
        for state, cost in cheapest_wins(game.rules, game.rules.start(game_map)).items():
            if state.status is not Status.LOST:
                # Only an unwinnable state has a cost that NEVER does not exceed.
                assert game.model.at_least(state) <= cost, (game_map.rows, state)
                exact += 0 < game.model.at_least(state) == cost < NEVER
    assert exact, "no board would show a bound that is one too high"


@pytest.mark.parametrize(
    ("game", "boards", "height", "width"), [(TREK, 20, 2, 6), (TRENCH_RUN, 150, 4, 7)], ids=GAMES
)
def test_with_systems_the_bound_holds_and_par_is_the_cheapest_win(game, boards, height, width):
    rng, used = random.Random(5), set()
    for _ in range(boards):
        game_map = equipped(small_map(game.kind, rng, Role.MISSION, height, width), rng)
        start = game.rules.start(game_map)
        costs = cheapest_wins(game.rules, start)
        for state, cost in costs.items():
            assert game.model.at_least(state) <= cost, (game_map, state)
        answer = finish(solve_from_start(game.model, game_map))
        assert getattr(answer, "cost", math.inf) == costs[start], game_map
        used.update(map(system_of, getattr(answer, "moves", ())))
    assert System.JUMP in used, "no board would show a bound that forgets the jump"


def test_a_crowd_of_ties_is_counted_exactly():
    opening = [(0, 2), (0, 3), (1, 2), (2, 3), (2, 2)]
    game = trench("-H--H-", "XH----", "----H-", "-H----", opening=opening)
    assert {move: one.loss for move, one in odds(game).items()} == {
        move: pytest.approx(loss_by_brute_force(game, move)) for move in Fly
    }


def test_forgetting_what_is_no_threat_changes_no_odds():
    rng, risky = random.Random(2), 0
    for seed in range(60):
        squares = rng.sample([at for at in product(range(4), range(5)) if at != (1, 0)], 6)
        placed = dict(zip(squares, "HHH*.v", strict=True)) | {(1, 0): "X"}
        engine = engine_for(map_of(TRENCH_RUN.kind, 4, 5, placed), seed)
        for move, found in odds(engine).items():
            assert found.loss == pytest.approx(loss_by_brute_force(engine, move)), engine.rows()
            risky += 0 < found.loss < 1
    assert risky > 20


def by_the_general_method(start):
    graph = Graph(TRENCH_RUN.rules, start, TRENCH_RUN.model.weight(start))
    return finish(value_iteration.solve(graph, lambda state: -state.luke.col))


def test_the_plain_trench_shortcut_agrees_with_the_general_method():
    game = trench("*******", "--H----", "X--H-v-", "*******", opening=[(1, 3), (2, 4)])
    start = game.history[0].before
    general = by_the_general_method(start)[start]
    assert 0.1 < general < 0.99
    assert finish(chance_before_dice(TRENCH_RUN.model, start)) == pytest.approx(general, abs=0.002)


@pytest.mark.parametrize("seed", range(8))
def test_the_plain_trench_shortcut_agrees_in_every_position(seed):
    rng, walled = random.Random(seed), seed % 2
    rows = range(1, 3) if walled else range(4)
    placed = dict.fromkeys(product(rows, range(5)), EMPTY)
    ends = {(rng.choice(rows), 0): "X", (rng.choice(rows), rng.choice((3, 4))): "v"}
    ties = rng.sample([at for at in placed if at not in ends], 2 if seed < 6 else 1)
    game_map = map_of(TRENCH_RUN.kind, 4, 5, placed | ends | dict.fromkeys(ties, "H"), "*")
    start = TRENCH_RUN.rules.start(game_map)
    assert plain_trench.is_plain(start)
    table = finish(plain_trench.solve(start))
    for state, general in by_the_general_method(start).items():
        if plain_trench.is_plain(state):
            assert table[plain_trench.key(state)] == pytest.approx(general, abs=0.002), state


def test_a_tie_that_is_left_behind_can_still_destroy_the_other():
    game = TrenchEngine.from_map("----\nHX--\n----\nH--v", seed=268)
    assert win_chance(game) == pytest.approx(0.9)


@pytest.mark.parametrize("seed", range(6))
def test_the_averaged_anomaly_agrees_with_the_exact_count(seed, monkeypatch):
    """In a room of 5 by 5, the largest gap over seeds 0 to 39 is 0.00014."""
    room = dict.fromkeys(product(range(5), range(5)), EMPTY)
    placed = dict(zip(random.Random(seed).sample(list(room), 4), "UDE@", strict=True))
    start = TREK.rules.start(map_of(TREK.kind, 9, 9, room | placed, "*"))

    def chance(room_to_average):
        # Not through the shared tables, which would keep the first answer.
        monkeypatch.setattr(trek_model, "ROOM_TO_AVERAGE", room_to_average)
        key = TREK.model.table_key(start)
        assert (key.anomaly is None) == (room_to_average == 0)
        return finish(TREK.model.make_table(start))[key]

    exact = chance(82)
    assert 0.5 < exact < 0.99
    assert chance(0) == pytest.approx(exact, abs=0.0002)


def test_in_a_cramped_galaxy_the_anomaly_is_counted_exactly():
    # After the pick-up it lands on one of three sectors: the ship's, the way home, or behind.
    game = galaxy("UD-E*****", "*********", "@********", *["*********"] * 6)
    game.step(Edit(3, 1, "*"))
    # Behind, the ship wins. In the way, it waits, and the anomaly then picks between two.
    assert win_chance(game) == pytest.approx(1 / 3 + 1 / 3 * 1 / 2, abs=0.001)


@EACH_GAME
def test_a_move_is_said_to_crash_exactly_when_it_does(game):
    rng, verdicts = random.Random(3), set()
    for seed, role in enumerate((Role.MISSION, Role.CLASSIC) * 30):
        engine = engine_for(small_map(game.kind, rng, role), seed)
        for _ in range(5):
            moves = game.rules.legal_moves(engine.state)
            for move in moves:
                said = game.rules.crashes(engine.state, move)
                losses = [event for event in engine.step(move) if isinstance(event, Lost)]
                assert said == any(loss.blow is Blow.FLEW_INTO for loss in losses), engine.rows()
                verdicts.add((said, bool(losses)))
                engine.undo()
            if moves:
                engine.step(rng.choice(moves))
    assert verdicts == {(True, True), (False, True), (False, False)}


def test_a_crash_is_not_foretold_through_a_hidden_wormhole():
    game = galaxy("U--@", wormhole="1,2 1,4")
    found = game.state._replace(wormhole_hidden=False)
    assert game.rules.crashes(found, Warp(1, 2))
    assert not game.rules.crashes(game.state, Warp(1, 2))
    game.step(Warp(1, 2))
    assert game.status is Status.LOST


def test_no_forecast_depends_on_where_a_hidden_wormhole_is():
    rng, rules = random.Random(4), TREK.rules
    for _ in range(30):
        plain = small_map(TREK.kind, rng, Role.CLASSIC)
        without = rules.start(plain)
        near = rng.choice([at for at in neighbours(without.ship) if min(at) >= 1])
        hidden = rules.start(replace(plain, wormhole=(near, without.anomaly or without.ship)))
        for move in rules.legal_moves(without):
            assert rules.crashes(hidden, move) == rules.crashes(without, move)
            assert rules.foresee(hidden, move) == rules.foresee(without, move)
