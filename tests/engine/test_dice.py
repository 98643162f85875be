"""The dice are even, and they never change: a save holds only the seed, so it relies on that."""

from collections import Counter
from itertools import product

from spacegames import Edit, Fly, Status, TrekEngine, TrenchEngine, Warp
from spacegames.engine.dice import Dice
from spacegames.engine.events import Rolled
from tests.engine.boards import only

# By the number of faces: the chi-square that fair dice exceed only one time in a thousand.
LIMIT = {3: 13.82, 8: 24.32, 64: 103.44, 65: 104.72}


def assert_even(rolls, faces):
    counts, expected = Counter(rolls), len(rolls) / faces
    assert len(counts) == faces
    assert sum((count - expected) ** 2 / expected for count in counts.values()) < LIMIT[faces]


def rolled(events):
    return [roll.square for roll in only(Rolled, events)]


def test_the_dice_are_even_over_seeds_and_over_turns():
    assert_even([Dice(seed, 1).choose(range(8)) for seed in range(4000)], faces=8)
    assert_even([Dice(7, turn).choose(range(8)) for turn in range(4000)], faces=8)


def test_one_roll_says_nothing_about_the_next_in_the_same_turn_or_the_next_turn():
    def two_rolls(first, second):
        return first.choose(range(8)), second.choose(range(8))

    turns = [Dice(seed, 1) for seed in range(4000)]
    assert_even([two_rolls(dice, dice) for dice in turns], faces=64)
    assert_even([two_rolls(Dice(seed, 1), Dice(seed, 2)) for seed in range(4000)], faces=64)


def test_no_two_seeds_or_turns_share_their_dice():
    pairs = list(product(range(30), repeat=2))
    assert len({Dice(seed, turn).choose(range(10**12)) for seed, turn in pairs}) == len(pairs)


def test_t8_t10_the_anomaly_and_the_ferengi_take_each_choice_with_equal_chance():
    galaxy = TrekEngine.classic().map
    turns = [rolled(TrekEngine(galaxy, seed).step(Warp(8, 8))) for seed in range(3000)]
    # 81 sectors, less 12 stars, Earth, the dilithium, the Ferengi and the anomaly's own.
    assert_even([turn[0] for turn in turns], faces=65)
    assert_even([turn[1] for turn in turns if len(turn) == 2], faces=3)


def test_r7_each_tie_takes_each_choice_with_equal_chance():
    trench = TrenchEngine.classic().map
    openings = [tuple(rolled(TrenchEngine(trench, seed).history[0].events)) for seed in range(3000)]
    assert_even(openings, faces=8 * 8)


def test_a_cheat_does_not_change_the_dice_to_come():
    plain, cheated = TrekEngine.classic(seed=7), TrekEngine.classic(seed=7)
    cheated.step(Edit(1, 7, "*"))  # Already a star, so the dice have the same choices.
    assert cheated.step(Warp(8, 8)) == plain.step(Warp(8, 8))


def test_a_recorded_game_of_trek_replays_roll_for_roll():
    game = TrekEngine.classic(seed=7)
    record = [  # The warp, then where the anomaly and the Ferengi went.
        (Warp(9, 7), [(1, 6), (1, 2)]),
        (Warp(2, 4), [(7, 2), (2, 1)]),
        (Warp(1, 4), [(1, 3), (1, 2)]),
        (Warp(2, 4), [(1, 5), (2, 2)]),
        (Warp(3, 3), [(7, 4), (1, 1)]),
        (Warp(8, 8), []),
    ]
    assert [(warp, rolled(game.step(warp))) for warp, _ in record] == record
    assert (game.status, game.turn) == (Status.WON, 6)


def test_a_recorded_trench_run_replays_roll_for_roll():
    game = TrenchEngine.classic(seed=8)
    assert rolled(game.history[0].events) == [(8, 5), (8, 8)]
    record = [  # The flight, then where each TIE went.
        (Fly.UP, [(7, 4), (9, 9)]),
        (Fly.STRAIGHT, [(8, 4), (8, 9)]),
        (Fly.STRAIGHT, [(7, 5), (7, 8)]),
        (Fly.STRAIGHT, [(7, 4)]),
    ]
    assert [(fly, rolled(game.step(fly))) for fly, _ in record] == record
    assert (game.status, game.turn) == (Status.LOST, 4)
