"""Two figures that check the rules as a whole."""

from collections import defaultdict

import pytest

from spacegames import Fly, Status, TrekEngine, TrenchEngine, Warp
from spacegames.engine.turn import Chance


def outcomes(state, step):
    """The states that one step can lead to. Each is as likely as the next."""
    if state.status is not Status.PLAYING:
        return [state]
    if isinstance(step, Chance):
        return [step.apply(state, choice)[0] for choice in step.choices(state)] or [state]
    beat = step(state)
    return [beat[0] if beat else state]


def after(steps, odds):
    """From the chance of each state before these steps, the chance of each state after them."""
    for step in steps:
        before, odds = odds, defaultdict(float)
        for state, chance in before.items():
            results = outcomes(state, step)
            for result in results:
                odds[result] += chance / len(results)
    return odds


def chance_to_win(game, route):
    """The exact chance, found by counting every roll of the dice."""
    rules = game.rules
    start = rules.start(game.map)
    odds = after(rules.opening(start), {start: 1.0})
    won = 0
    for action in route:
        # Where the player stands decides a turn's steps, so such states take them together.
        groups, next_odds = defaultdict(dict), defaultdict(float)
        for state, chance in odds.items():
            if state.status is Status.PLAYING:
                groups[state.player, bool(rules.refusal(state, action))][state] = chance
        for (_, refused), group in groups.items():
            steps = () if refused else rules.steps(next(iter(group)), action)
            for state, chance in after(steps, group).items():
                next_odds[state] += chance
        odds = next_odds
        won += sum(chance for state, chance in odds.items() if state.status is Status.WON)
    return won


def test_the_wormhole_route_wins_57_5_percent_of_trek_games():
    route = [Warp(9, 7), Warp(2, 4), Warp(1, 4), Warp(2, 4), Warp(3, 3), Warp(8, 8)]
    assert chance_to_win(TrekEngine.classic(seed=0), route) == pytest.approx(0.575, abs=0.0005)


def test_up_once_then_straight_wins_55_7_percent_against_two_ties():
    # chance_to_win gives 0.5574, but two TIEs make too many states to count on every test run.
    # So this plays fixed seeds, and allows three standard errors.
    trench, games, wins = TrenchEngine.classic().map, 4000, 0
    for seed in range(games):
        game = TrenchEngine(trench, seed)
        for fly in [Fly.UP] + [Fly.STRAIGHT] * 17:
            game.step(fly)
        wins += game.status is Status.WON
    assert wins / games == pytest.approx(0.557, abs=0.024)
