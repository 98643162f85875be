"""Hull, energy, the systems, the ace and the crate in the trench (V1 to V7, V10, V11)."""

import pytest

from spacegames import Status, System
from spacegames.engine.events import (
    Blow,
    Collected,
    Damaged,
    Destroyed,
    Fired,
    FiredBy,
    Lost,
    Moved,
    Pulsed,
    Pushed,
    Refusal,
    Shielded,
    Used,
    Won,
)
from spacegames.engine.pieces import Piece
from tests.engine.boards import board, kinds, only, squares_of, trench
from tests.engine.trenches import fly

WIDTH = 14


def padded(rows):
    return [row.ljust(WIDTH, "-") for row in (*rows, *[""] * (3 - len(rows)))]


def run(*rows, hull=1, energy=4, systems="torpedo jump cloak pulse"):
    return trench(f"hull: {hull}", f"energy: {energy}", f"systems: {systems}", *padded(rows))


def shows(game, *rows):
    return board(game) == padded(rows)


@pytest.mark.parametrize("letter", "*.GT")
def test_v1_a_crash_costs_one_hull_clears_the_square_and_gives_no_energy(letter):
    game = run(f"X{letter}", hull=2)
    assert kinds(fly(game, "f")) == [Moved, Damaged, Destroyed]
    fly(game, "f")
    assert shows(game, "--X") and (game.hull, game.energy) == (1, 4)


def test_v1_a_shield_is_spent_first_and_the_last_hull_loses():
    game = run("XS***", hull=2)
    fly(game, "f")
    assert [(kinds(fly(game, "f"))[1], game.hull) for _ in range(3)] == [
        (Shielded, 2),
        (Damaged, 1),
        (Lost, 0),
    ]


@pytest.mark.parametrize(("hull", "left"), [(4, 1), (3, 0), (2, 0)])
def test_v1_each_shot_and_each_hunter_is_a_blow(hull, left):
    game = run("--T", "X---G", "--T", hull=hull)
    events = fly(game, "f")
    assert (game.hull, game.energy, len(only(Lost, events))) == (left, 4, left == 0)
    assert left == 0 or shows(game, "", "-X--G")


def test_v1_the_last_column_loses_whatever_the_hull():
    game = run("-" * (WIDTH - 2) + "X*", hull=9)
    assert fly(game, "f")[-1].blow is Blow.OVERFLEW


@pytest.mark.parametrize(
    ("rows", "move", "gain"),
    [
        (("-----T", "X", "-----T"), "f", 2),
        (("X---*T",), "f", 1),
        (("-----T", "X---.", "-----T"), "f", 2),
        (("-----T", "----G", "X"), "f", 2),
        (("-----T", "----G", "-----T", "X"), "r", 2),
        (("X--T-G",), "v", 1),
        (("X--*-G",), "v", 0),
        (("X--G-G",), "v", 1),
        (("A-X--T",), "v", 1),
        (("A-X--------G",), "v", 1),
    ],
)
def test_v2_each_hunter_or_gun_that_is_wrecked_gives_one_energy(rows, move, gain):
    game = run(*rows, energy=0)
    fly(game, move)
    assert game.energy == gain


@pytest.mark.parametrize(("keys", "energy"), [({"energy": 5}, 6), ({"systems": ""}, 4)])
def test_v2_there_is_no_gain_past_six_or_without_systems(keys, energy):
    game = run("-----T", "X", "-----T", **keys)
    fly(game, "f")
    assert game.energy == energy and shows(game, "", "-X")


@pytest.mark.parametrize("system", System)
@pytest.mark.parametrize(("key", "swerves"), [("r", 1), ("f", 0), ("v", 1)])
def test_v3_a_system_costs_what_its_move_does(system, key, swerves):
    game = run("", "", "X", "", "")
    fly(game, f"{system.value}:{key}")
    assert (game.turn, game.score) == (1, swerves)


@pytest.mark.parametrize("system", System)
@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ({"systems": "", "energy": 0}, Refusal.NOT_FITTED),
        ({"energy": 2}, Refusal.ENERGY_SHORT),
        ({}, Refusal.OUTSIDE),
    ],
)
def test_v3_refusals_come_in_order_and_change_nothing(system, keys, reason):
    game = run("X-G", **keys)
    (refused,) = fly(game, f"{system.value}:r")
    assert refused.reason is reason and len(game.history) == 1


@pytest.mark.parametrize("letter", "*.GT")
@pytest.mark.parametrize("gap", [0, 10])
def test_v4_a_torpedo_destroys_the_first_thing_outright_at_any_range(letter, gap):
    game = run(f"X{'-' * gap}{letter}*")
    fly(game, "torpedo:f")
    assert shows(game, f"-X{'-' * gap}*") and (game.hull, game.energy) == (1, 1)


def test_v4_it_flies_along_a_swerve_and_over_the_vent_shields_and_the_crate():
    game = run("X-*", "", "--v", "---S", "----+", "-----*")
    fly(game, "torpedo:v")
    assert shows(game, "--*", "-X", "--v", "---S", "----+", "")


@pytest.mark.parametrize("under", "S+")
def test_v4_what_lies_under_a_hunter_stays(under):
    game = run(f"X----{under}T")
    fly(game, "f")
    assert shows(game, "-X---T")
    fly(game, "torpedo:f")
    assert shows(game, f"--X--{under}")


def test_v4_a_gun_that_is_torpedoed_does_not_fire_but_the_next_does():
    game = run("X--G-G", hull=2)
    assert only(Fired, fly(game, "torpedo:f")) == [Fired((0, 1), (0, 5))]


@pytest.mark.parametrize("between", "*.GS+v")
def test_v5_a_jump_passes_over_anything_untouched(between):
    game = run("X", f"-{between}")
    assert kinds(fly(game, "jump:v")) == [Used, Moved]
    assert shows(game, "", f"-{between}", "--X")


@pytest.mark.parametrize(("letter", "event"), [("*", Lost), ("v", Won), ("S", Collected)])
def test_v5_the_landing_is_judged_as_any_move(letter, event):
    assert kinds(fly(run(f"X*{letter}"), "jump:f")) == [Used, Moved, event]


@pytest.mark.parametrize(("rows", "key"), [(("", "X"), "r"), (("-" * (WIDTH - 2) + "Xv",), "f")])
def test_v5_a_landing_off_the_board_is_refused(rows, key):
    (refused,) = fly(run(*rows), f"jump:{key}")
    assert refused.reason is Refusal.OUTSIDE


def test_v5_a_gun_that_is_jumped_fires_harmlessly():
    game = run("XG")
    assert only(Fired, fly(game, "jump:f")) and game.status is Status.PLAYING


def test_v6_guns_and_the_ace_lose_their_shot_and_nothing_moves():
    game = run("A-X--G", "", "------T")
    assert kinds(fly(game, "cloak:v")) == [Used, Moved]
    assert shows(game, "A----G", "---X", "------T")
    assert not only(Fired, fly(game, "f"))


def test_v6_they_aim_again_at_a_ship_that_stays_in_their_row():
    game = run("A-X--G", hull=3)
    fly(game, "cloak:f f")
    assert game.hull == 1


def test_v7_pushed_hunters_take_no_step_and_the_rest_do():
    game = run("", "--T-T", "--X-T---T", "---T", "")
    assert len(only(Pushed, fly(game, "pulse:f"))) == 4
    assert shows(game, "-T---T", "", "---X-T-T", "", "---T")


@pytest.mark.parametrize(
    ("beyond", "left"), [("*", "."), (".", "-"), ("G", "-"), ("T", "-"), ("S", "T"), ("+", "T")]
)
def test_v7_a_push_lands_as_a_step_does_and_gives_no_energy(beyond, left):
    game = run(f"X-T{beyond}")
    fly(game, "pulse:f")
    assert shows(game, f"-X-{left}") and (game.hull, game.energy) == (1, 0)


def test_v7_a_push_off_the_board_destroys():
    game = run("-T", "X", "T")
    fly(game, "pulse:f")
    assert shows(game, "", "-X") and game.energy == 0


def test_v7_a_hunter_with_the_vent_behind_it_stays_and_counts_as_pushed():
    game = run("X-Tv")
    fly(game, "pulse:f")
    assert shows(game, "-XTv") and game.status is Status.PLAYING


def test_v7_an_aimed_gun_still_fires_and_may_hit_the_pushed_hunter():
    game = run("X-T--G")
    fly(game, "pulse:f")
    assert shows(game, "-X---G") and game.energy == 1


def test_v7_a_winning_move_pushes_nothing():
    assert not only(Pulsed | Pushed, fly(run("XvT"), "pulse:f"))


def test_v10_the_ace_closes_one_row_a_turn_and_fires_a_turn_after_it_lines_up():
    game = run("A", "", "--X")
    assert not only(Fired, fly(game, "f")) and shows(game, "", "-A", "---X")
    assert not only(Fired, fly(game, "f")) and shows(game, "", "", "--A-X")
    assert fly(game, "f")[-1] == Lost((2, 5), Blow.STRUCK_BY, Piece.ACE)


def test_v10_it_steers_for_the_new_row():
    game = run("A", "--X")
    assert not only(Fired, fly(game, "r")) and shows(game, "-A-X")


def test_v10_when_it_fires_it_keeps_its_row_and_the_shot_is_a_hit():
    game = run("A-X-Sv+----*")
    assert only(Fired, fly(game, "v")) == [FiredBy((0, 11), (0, 0), Piece.ACE)]
    assert shows(game, "-A--Sv+----.", "---X")


def test_v10_what_lies_between_takes_the_shot_and_the_ace_flies_over_it():
    game = run("A*X")
    fly(game, "f")
    assert shows(game, "-A-X") and game.state.terrain.at((0, 1)) == "."
    # The next shot starts on the square ahead, and not on the debris beneath.
    assert only(Lost, fly(game, "f"))


def test_v10_nothing_hits_it_and_it_shows_over_a_hunter():
    game = run("*A-X-G")
    fly(game, "v")
    assert board(game)[0].startswith(".-A")
    game = run("A", "T", "---X")
    fly(game, "r")
    assert shows(game, "", "-A--X") and squares_of(game.state) == ((1, 1),)


def test_v10_it_acts_after_the_guns_and_before_the_hunters():
    events = fly(run("A-X--*-G", "", "-------T"), "v")
    assert [wreck.piece for wreck in only(Destroyed, events)] == [Piece.WALL, Piece.DEBRIS]
    assert [type(shot) for shot in only(Fired, events)] == [Fired, FiredBy]
    assert [move.piece for move in only(Moved, events)] == [Piece.XWING, Piece.ACE, Piece.HUNTER]


def test_v11_luke_takes_the_crate_and_keeps_it():
    game = run("X+v")
    assert fly(game, "f")[-1] == Collected((0, 1), Piece.CRATE)
    fly(game, "f")
    assert game.state.kit.has_crate and shows(game, "--X")


@pytest.mark.parametrize("hull", [1, 2])
def test_v11_only_a_living_pilot_takes_it(hull):
    game = run("X-+T", hull=hull)
    fly(game, "f f")
    assert game.state.kit.has_crate == (hull == 2)


def test_v11_shots_and_wrecks_leave_it_where_it_is():
    game = run("X*-+-G")
    fly(game, "v")
    assert board(game)[0].startswith("-.-+")
    game = run("-----T", "X---+", "-----T")
    fly(game, "f")
    assert shows(game, "", "-X--+")
