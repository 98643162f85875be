"""Hull, energy, the systems and the pieces that came with them in Trek (V1 to V9, V11)."""

import pytest

from spacegames import Status, System, TrekEngine, Use, Warp
from spacegames.engine.events import (
    Blow,
    Charged,
    Collected,
    Damaged,
    Destroyed,
    FiredBy,
    Launched,
    Lost,
    Moved,
    Pulsed,
    Pushed,
    Recovered,
    Refusal,
    Refused,
    Spawned,
    Stolen,
    Transited,
    Used,
    Vanished,
    Won,
    WormholeBlocked,
)
from spacegames.engine.pieces import Piece
from spacegames.games import TREK
from tests.engine.boards import board, galaxy_text, kinds, only, squares_of
from tests.engine.galaxies import fly, shows, with_dilithium


def mission(*rows, hull=1, energy=4, systems="torpedo jump cloak pulse"):
    keys = f"hull: {hull}\nenergy: {energy}\nsystems: {systems}\n"
    return TrekEngine.from_map(keys + galaxy_text(*with_dilithium(rows)), seed=0)


def wait(game, turns):
    return fly(game, "pass " * turns)


def countdowns(game):
    return [token.countdown for token in game.rules.tokens(game.state) if token.piece is Piece.RIFT]


def test_v1_a_map_without_the_keys_has_one_hull_and_no_energy():
    game = TrekEngine.classic(seed=1)
    assert (game.hull, game.energy) == (1, 0)


@pytest.mark.parametrize(
    ("row", "move", "blow", "piece"),
    [
        ("UM", "pass", Blow.STRUCK_BY, Piece.MARAUDER),
        ("U<", "pass", Blow.STRUCK_BY, Piece.DRIFTER),
        ("U>", "E", Blow.FLEW_INTO, Piece.DRIFTER),
    ],
)
def test_v1_a_blow_costs_one_hull_destroys_the_enemy_and_gives_no_energy(row, move, blow, piece):
    game = mission(row, hull=3)
    events = fly(game, move)
    ship = game.state.ship
    assert events[-2:] == [
        Damaged(ship, blow, piece, 2),
        Destroyed(ship, piece, Piece.SHIP, on_hull=True),
    ]
    assert (game.status, game.hull, game.energy) == (Status.PLAYING, 2, 4)
    assert not (squares_of(game.state) or game.state.drifters)


@pytest.mark.parametrize("rows", [("MUM", "-M"), (">U<", "-^"), (">UM", "K")])
@pytest.mark.parametrize(("hull", "left"), [(4, 1), (3, 0), (2, 0)])
def test_v1_each_enemy_is_a_blow_of_its_own(rows, hull, left):
    game = mission(*rows, hull=hull)
    events = fly(game, "pass")
    assert game.hull == left
    assert len(only(Damaged, events)) == min(3, hull - 1)
    assert len(only(Lost, events)) == (left == 0)
    assert left == 0 or shows(game, "-U")


def test_v1_entering_two_drifters_is_two_blows():
    game = mission(">-<", "-U", hull=3)
    fly(game, "pass N")
    assert game.hull == 1 and shows(game, "-U")


def test_v1_the_turn_goes_on_after_a_blow_but_not_after_the_last():
    for hull, after in ((2, "U--M"), (1, "<---M")):
        game = mission("U<--M", hull=hull)
        fly(game, "pass")
        assert shows(game, after)


def test_v1_the_sector_of_a_lost_ship_shows_the_enemy_that_ended_it():
    game = mission("K", "-UM", hull=2)
    assert fly(game, "pass")[-1] == Lost((2, 2), Blow.STRUCK_BY, Piece.MARAUDER)
    assert shows(game, "", "-M")


def test_v1_a_ship_that_survives_a_drifter_on_a_mouth_rides_on():
    game = mission(">W--W", "-U", hull=2)
    assert kinds(fly(game, "pass N")) == [Moved, Damaged, Destroyed, Transited]


@pytest.mark.parametrize(
    ("rows", "gain"),
    [
        (("---M", "U", "---M"), 2),
        (("---M", "U--M", "---K"), 3),
        (("U--M<",), 1),
        (("U--M", "--^"), 1),
        (("--Y", "U--M"), 1),
        (("---M", "U--<", "---M"), 2),
    ],
)
def test_v2_each_wreck_gives_one_energy(rows, gain):
    game = mission(*rows, energy=0)
    events = fly(game, "pass")
    assert game.energy == gain == sum(event.energy for event in only(Charged, events))


@pytest.mark.parametrize(("energy", "told"), [(4, [2]), (5, [1]), (6, [])])
def test_v2_the_ship_holds_six_at_most(energy, told):
    game = mission("---M", "U", "---M", energy=energy)
    assert [event.energy for event in only(Charged, fly(game, "pass"))] == told
    assert game.energy == 6


def test_v2_a_ship_with_no_systems_gains_nothing():
    game = mission("---M", "U", "---M", energy=1, systems="")
    assert not only(Charged, fly(game, "pass"))
    assert game.energy == 1 and shows(game, "", "U")


def test_v2_the_price_is_paid_before_the_gain_is_capped():
    game = mission("-----M", "U", "-----M", energy=6)
    fly(game, "torpedo:E")
    assert game.energy == 5


@pytest.mark.parametrize(
    ("word", "price"),
    [("torpedo", 3), ("jump", 3), ("cloak", 3), ("pulse", 4), ("jump+", 2), ("pulse+", 3)],
)
def test_v3_a_system_is_paid_for_first_and_is_one_turn_with_its_move(word, price):
    system = word.rstrip("+")
    game = mission("U", energy=price, systems=word)
    assert fly(game, f"{system}:E")[0] == Used((1, 1), System(system))
    assert (game.energy, game.turn, game.score) == (0, 1, 1)
    short = mission("U", energy=price - 1, systems=word)
    assert fly(short, f"{system}:E") == [Refused((1, 1), Refusal.ENERGY_SHORT)]


# Each also has as many of the later faults as it can.
REFUSALS = [
    ({"systems": "cloak", "energy": 0}, System.TORPEDO, (2, 1), Refusal.NOT_FITTED, None),
    ({"energy": 2}, System.TORPEDO, (2, 1), Refusal.ENERGY_SHORT, None),
    ({"energy": 2}, System.JUMP, (0, 9), Refusal.ENERGY_SHORT, None),
    ({}, System.TORPEDO, (2, 1), Refusal.NO_HEADING, None),
    ({}, System.JUMP, (2, 1), Refusal.NO_HEADING, None),
    ({}, System.TORPEDO, (2, 3), Refusal.TOO_FAR, None),
    ({}, System.JUMP, (2, 3), Refusal.TOO_FAR, None),
    ({}, System.CLOAK, (0, 9), Refusal.TOO_FAR, None),
    ({}, System.TORPEDO, (2, 0), Refusal.OUTSIDE, None),
    ({}, System.JUMP, (1, 1), Refusal.OUTSIDE, None),
    ({}, System.TORPEDO, (1, 2), Refusal.BLOCKED, Piece.STAR),
    ({}, System.JUMP, (2, 2), Refusal.BLOCKED, Piece.EARTH),
    ({}, System.JUMP, (3, 2), Refusal.BLOCKED, Piece.GUNSHIP),
    ({}, System.TORPEDO, (3, 1), Refusal.BLOCKED, Piece.RAIDER),
    ({}, System.CLOAK, (2, 2), Refusal.BLOCKED, Piece.MARAUDER),
    ({}, System.PULSE, (2, 2), Refusal.BLOCKED, Piece.MARAUDER),
]
HEMMED_IN = ("-*", "UME", "R", "--K")


@pytest.mark.parametrize(("keys", "system", "named", "reason", "by"), REFUSALS)
def test_v3_refusals_come_in_order_and_spend_and_fire_nothing(keys, system, named, reason, by):
    game = mission(*HEMMED_IN, **keys)
    before = game.state
    (refused,) = game.step(Use(system, Warp(*named)))
    assert (refused.reason, refused.by) == (reason, by)
    assert (game.state, game.turn, len(game.history)) == (before, 0, 1)


def test_v3_each_refusal_has_its_own_sentence():
    said = {}
    for keys, system, named, reason, by in REFUSALS:
        game = mission(*HEMMED_IN, **keys)
        events = game.step(Use(system, Warp(*named)))
        said[reason, by] = TREK.words.describe(events[0], (game.state, events)).text
    assert len(set(said.values())) == len(said) == 10


@pytest.mark.parametrize("system", ["cloak", "pulse"])
def test_v3_cloak_and_pulse_go_with_a_pass(system):
    game = mission("U")
    fly(game, f"{system}:pass")
    assert (game.turn, game.score) == (1, 1)


@pytest.mark.parametrize(
    ("row", "end", "victim", "after"),
    [
        ("U-------M", 9, Piece.MARAUDER, "-U"),
        ("U--K---M", 4, Piece.GUNSHIP, "-U----M"),
        ("U-->--M", 4, Piece.DRIFTER, "-U---M"),
        ("UM", 2, Piece.MARAUDER, "-U"),
        ("U>", 2, Piece.DRIFTER, "-U"),
        ("U-W+%WM", 7, Piece.MARAUDER, "-UW+%W"),
        ("U--*M", 4, None, "-U-*M"),
        ("U--EM", 4, None, "-U-EM"),
        ("U---DM", 5, None, "-U--DM"),
        ("U----R-M", 6, None, "-U--R-M"),
        ("U", 9, None, "-U"),
    ],
)
def test_v4_a_torpedo_destroys_the_first_enemy_or_stops_at_a_solid(row, end, victim, after):
    game = mission(row)
    events = fly(game, "torpedo:E")
    assert events[1] == Launched((1, end), (1, 1))
    assert [wreck.piece for wreck in only(Destroyed, events)] == [victim] * bool(victim)
    assert shows(game, after) and (game.hull, game.energy) == (1, 1)


def test_v4_it_destroys_all_the_drifters_of_one_sector_and_no_more():
    game = mission("U", "", "->-<", "", "--->")
    fly(game, "pass torpedo:SE")
    assert shows(game, "", "-U", "", "", "----->")


@pytest.mark.parametrize("under", ["+---", "%---", "W--W"])
def test_v4_what_lies_under_the_victim_stays(under):
    game = mission(f"U--{under[0]}M{under[1:]}")
    fly(game, "pass torpedo:E")
    assert shows(game, f"-U-{under[0]}-{under[1:]}")


@pytest.mark.parametrize("between", "*ED+>MKR%")
def test_v5_a_jump_passes_over_anything_untouched(between):
    game = mission(f"U{between}", hull=2)
    before = game.state
    fly(game, "jump:E")
    landed, events = game.history[-1].beats[1]
    assert events == [Moved((1, 3), Piece.SHIP, (1, 1))]
    assert landed._replace(ship=before.ship, kit=before.kit) == before
    assert not (game.ship_has_dilithium or game.state.kit.has_crate)


def test_v5_a_jump_rides_the_mouth_that_it_lands_on_and_not_one_that_it_passes():
    game = mission("UOW", "", "", "O---W")
    assert only(Transited, fly(game, "jump:E")) == [Transited((4, 5), (1, 3))]


def test_v5_a_far_mouth_can_be_blocked_after_a_jump():
    game = mission("U-W", "", "", "", "----W", "-----M")
    assert only(WormholeBlocked, fly(game, "pass jump:E"))
    assert game.state.ship == (1, 3)


def test_v5_the_landing_is_judged_as_any_move():
    assert kinds(fly(mission("U*DE"), "jump:E")) == [Used, Moved, Collected, Won]
    assert fly(mission("U*>"), "jump:E")[-1] == Lost((1, 3), Blow.FLEW_INTO, Piece.DRIFTER)


def test_v6_under_a_cloak_nothing_moves_or_fires():
    game = mission("U--K", "-M", "->--R")
    assert kinds(fly(game, "cloak:E")) == [Used, Moved]
    assert shows(game, "-U-K", "-M", "->--R")


def test_v6_a_cloak_does_not_save_a_ship_that_flies_into_a_drifter():
    assert only(Lost, fly(mission("U>"), "cloak:E"))


def test_v6_rifts_do_not_count_a_cloaked_turn():
    game = mission("U------%")
    wait(game, 4)
    assert not only(Spawned, fly(game, "cloak:pass")) and countdowns(game) == [1]
    assert only(Spawned, wait(game, 1))


def test_v6_recovery_is_part_of_the_move_and_the_theft_waits_a_turn():
    game = mission("U-$")
    assert kinds(fly(game, "cloak:E")) == [Used, Moved, Recovered]
    assert game.ship_has_dilithium and only(Stolen, wait(game, 1))


def test_v7_all_eight_neighbours_are_pushed_and_neither_step_nor_fire():
    game = mission("", "-MKM", "-KUM", "-MMK")
    assert len(only(Pushed, fly(game, "pulse:pass"))) == 8
    assert shows(game, "M-K-M", "", "K-U-M", "", "M-M-K") and game.hull == 1
    assert only(FiredBy, wait(game, 1))


def test_v7_the_push_comes_after_the_move_and_the_rest_take_their_turn():
    game = mission("U-M----M", "", ">")
    fly(game, "pulse:E")
    assert shows(game, "-U-M--M", "", "->")


def test_v7_the_push_is_made_at_the_far_mouth():
    game = mission("UW---WM")
    fly(game, "pulse:E")
    assert shows(game, "-W---U-M")


@pytest.mark.parametrize(
    ("row", "after"),
    [
        ("MU", "-U"),
        ("UM*", "U-*"),
        ("UKE", "U-E"),
        ("UMD", "U-D"),
        ("UMR", "UR"),
        ("UM>", "U-->"),
        ("UMM", "U"),
        ("UMK", "U"),
        ("UKM", "U"),
    ],
)
def test_v7_a_push_into_anything_destroys_and_gives_no_energy(row, after):
    game = mission(row)
    fly(game, "pulse:pass")
    assert shows(game, after) and (game.hull, game.energy) == (1, 0)


@pytest.mark.parametrize(("row", "after"), [("UM+", "U-M"), ("UM%", "U-M"), ("UMW-W", "U-M-W")])
def test_v7_a_crate_a_rift_and_a_mouth_are_empty_to_one_that_is_pushed(row, after):
    game = mission(row)
    fly(game, "pulse:pass")
    assert shows(game, after)


@pytest.mark.parametrize(("row", "gain"), [("UM-M", 2), ("UM-<", 1)])
def test_v7_what_then_runs_into_a_pushed_marauder_gives_energy(row, gain):
    game = mission(row)
    fly(game, "pulse:pass")
    assert game.energy == gain and not squares_of(game.state)


def test_v7_a_winning_move_pushes_nothing():
    assert not only(Pulsed | Pushed, fly(mission("UDE", "-M"), "pulse:E"))


def test_v7_drifters_and_the_raider_are_not_pushed():
    game = mission("UR", ">")
    assert not only(Pushed | Destroyed, fly(game, "pulse:pass"))
    assert shows(game, "UR", "->")


@pytest.mark.parametrize("rows", [("UK",), ("U---K",), ("U", "", "", "", "K"), ("UW+%KW",)])
def test_v8_a_gunship_fires_along_its_row_or_column_in_place_of_its_step(rows):
    game = mission(*rows, hull=2)
    assert kinds(wait(game, 1)) == [Moved, FiredBy, Damaged]
    assert shows(game, *rows) and game.hull == 1


@pytest.mark.parametrize(
    "rows",
    [("U----K",), ("U", "", "--K"), ("U-*K",), ("U-EK",), ("U-DK",), ("U--RK",), ("U-M-K",)],
)
def test_v8_it_holds_its_fire_out_of_range_out_of_line_or_behind_something(rows):
    assert not only(FiredBy, wait(mission(*rows), 1))


def test_v8_it_fires_after_the_drifters_have_moved():
    assert not only(FiredBy, wait(mission("U---K", "-^"), 1))
    assert only(FiredBy, wait(mission("UY--K"), 1))
    assert not only(FiredBy, wait(mission("U---K", "----^"), 1))


def test_v8_each_shot_is_a_blow_and_none_follows_the_last():
    rows = ("K-U-KK", "", "--K")
    game = mission(*rows, hull=4)
    assert len(only(FiredBy, wait(game, 1))) == 3 and game.hull == 1
    game = mission(*rows, hull=2)
    assert kinds(wait(game, 1)) == [Moved, FiredBy, Damaged, FiredBy, Lost]
    assert shows(game, *rows)


def test_v8_it_steps_and_rams_as_a_marauder_and_does_not_fire_as_well():
    game = mission("U----K", "-K", hull=2)
    assert not only(FiredBy, wait(game, 1))
    assert shows(game, "U---K") and game.hull == 1


def test_v9_a_rift_lets_out_a_marauder_on_turns_5_10_and_15_and_closes():
    game, born, counts = mission("U------%", hull=9), [], []
    for turn in range(1, 22):
        counts += countdowns(game)
        events = wait(game, 1)
        born += [turn] * len(only(Spawned, events))
        assert bool(only(Vanished, events)) == (turn == 15)
        # It comes last, so the new marauder has not stepped.
        assert (board(game)[0][7] == "M") == (turn in (5, 10, 15))
    assert born == [5, 10, 15] and counts == [5, 4, 3, 2, 1] * 3


@pytest.mark.parametrize(
    ("row", "fifth"),
    [("U%", "E"), ("U-%----M", "pass"), ("U-%----R", "pass"), ("U-%----<", "pass")],
)
def test_v9_a_rift_with_anything_on_it_skips_that_one_and_counts_on(row, fifth):
    game = mission(row, "", "", "", "", "", "", "%")
    wait(game, 4)
    assert only(Spawned, fly(game, fifth)) == [Spawned((8, 1), Piece.MARAUDER, Piece.RIFT)]
    assert countdowns(game) == [5, 5] and "%" not in board(game)[0]


def test_v11_ending_a_move_on_the_crate_takes_it():
    game = mission("U+")
    assert fly(game, "E")[-1] == Collected((1, 2), Piece.CRATE)
    fly(game, "W")
    assert game.state.kit.has_crate and shows(game, "U")


def test_v11_a_winning_move_takes_it():
    game = mission("UD+E")
    assert kinds(fly(game, "E E")) == [Moved, Collected, Won]
    assert game.state.kit.has_crate


@pytest.mark.parametrize("hull", [1, 2])
def test_v11_only_a_living_ship_takes_it(hull):
    game = mission(">+", "-U", hull=hull)
    fly(game, "pass N")
    assert game.state.kit.has_crate == (hull == 2)


@pytest.mark.parametrize("enemy", "MKR<")
def test_v11_an_enemy_passes_over_it_and_shows_above_it(enemy):
    game = mission(f"U------+{enemy}")
    wait(game, 1)
    assert shows(game, f"U------{enemy}")
    wait(game, 1)
    assert shows(game, f"U-----{enemy}+")
