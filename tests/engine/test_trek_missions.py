"""Trek's mission pieces, rule by rule (M2 to M7), and two whole missions."""

import pytest

from spacegames import MapError, Status, TrekEngine, Warp
from spacegames.analysis.jobs import finish
from spacegames.engine.events import (
    Blow,
    Collected,
    Destroyed,
    Lost,
    Moved,
    Recovered,
    Refusal,
    Refused,
    Rolled,
    Stolen,
    Transited,
    Won,
    WormholeBlocked,
)
from spacegames.engine.grid import COMPASS, shifted
from spacegames.engine.pieces import Piece
from spacegames.maptext.one_map import read_map
from spacegames.session.judging import solve_map
from tests.engine.boards import board, galaxy, galaxy_text, kinds, only
from tests.engine.galaxies import shows, with_dilithium


def mission(*rows):
    return galaxy(*with_dilithium(rows))


def fly(game, ways):
    """Play compass points and passes, and give each turn's events."""
    turns = []
    for way in ways.split():
        ship = game.state.ship
        turns.append(game.step(Warp(*(ship if way == "pass" else shifted(ship, COMPASS[way])))))
        assert not only(Refused, turns[-1])
    return turns


def wait(game):
    return fly(game, "pass")[0]


def moves_of(piece, events):
    return [(move.start, move.square) for move in only(Moved, events) if move.piece is piece]


def around_the_ship(letter, row, col):
    """The ship at (5,5), and one other piece."""
    rows = [["-"] * 9 for _ in range(8)]
    rows[4][4], rows[row - 1][col - 1] = "U", letter
    return mission(*map("".join, rows))


# Where a piece is, then its step toward a ship at (5,5), then its step away.
STEPS = [
    ((2, 5), (3, 5), (1, 5)),
    ((8, 5), (7, 5), (9, 5)),
    ((5, 2), (5, 3), (5, 1)),
    ((5, 8), (5, 7), (5, 9)),
    ((2, 2), (3, 3), (1, 1)),
    ((2, 6), (3, 5), (1, 7)),
    ((6, 2), (5, 3), (7, 1)),
    ((8, 7), (7, 6), (9, 8)),
]


@pytest.mark.parametrize(("letter", "piece"), [("M", Piece.MARAUDER), ("R", Piece.RAIDER)])
@pytest.mark.parametrize(("start", "to"), [(start, to) for start, to, _ in STEPS])
def test_m2_a_step_toward_is_a_row_and_a_column_nearer_unless_one_matches(letter, piece, start, to):
    assert moves_of(piece, wait(around_the_ship(letter, *start))) == [(start, to)]


@pytest.mark.parametrize(("start", "to"), [(start, to) for start, _, to in STEPS])
def test_m2_a_step_away_is_the_exact_opposite(start, to):
    assert moves_of(Piece.RAIDER, wait(around_the_ship("$", *start))) == [(start, to)]


@pytest.mark.parametrize(
    "rows", [("M", "-*", "", "---U"), ("R", "-*", "", "---U"), ("---$", "", "U")]
)
def test_m2_no_piece_tries_a_second_direction(rows):
    game = mission(*rows)
    wait(game)
    assert shows(game, *rows)


def test_m3_the_ship_moves_then_drifters_then_marauders_then_the_raider():
    events = wait(mission("R---M", "", ">", "", "M---U", "", ">"))
    order = [Piece.SHIP, *[Piece.DRIFTER] * 2, *[Piece.MARAUDER] * 2, Piece.RAIDER]
    assert [move.piece for move in only(Moved, events)] == order
    assert not only(Rolled, events)


def test_m3_enemies_step_toward_where_the_ship_has_moved_to():
    game = mission("U---M")
    fly(game, "S")
    assert shows(game, "", "U--M")


def test_m3_a_win_ends_the_turn_before_any_enemy_moves():
    game = mission("UDE", "R^M")
    assert kinds(fly(game, "E")[0]) == [Moved, Collected, Won]
    assert shows(game, "-UE", "R^M")


def test_m3_a_loss_to_a_drifter_ends_the_turn_before_the_marauders_move():
    game = mission("U<--M", "", "----R")
    wait(game)
    assert shows(game, "<---M", "", "----R")


def test_m3_a_loss_to_a_marauder_ends_the_turn_before_the_raider_moves():
    game = mission("UM", "", "----R")
    wait(game)
    assert shows(game, "M", "", "----R")


@pytest.mark.parametrize("letter", "<MR")
def test_m3_to_an_enemy_a_wormhole_mouth_is_an_empty_sector(letter):
    game = mission(f"U---W{letter}", "", "W")
    wait(game)
    assert shows(game, f"U---{letter}", "", "W")
    wait(game)
    assert shows(game, f"U--{letter}W", "", "W")


@pytest.mark.parametrize(
    ("letter", "piece"), [("M", Piece.MARAUDER), *[(r, Piece.RAIDER) for r in "R$"]]
)
def test_m4_a_marauder_or_the_raider_refuses_a_warp_and_no_turn_is_spent(letter, piece):
    game = mission(f"U{letter}")
    assert list(game.step(Warp(1, 2))) == [Refused((1, 2), Refusal.BLOCKED, piece)]
    assert game.turn == 0
    assert shows(game, f"U{letter}")


@pytest.mark.parametrize(("letter", "piece"), [("M", Piece.MARAUDER), ("R", Piece.RAIDER)])
def test_m4_a_marauder_or_the_raider_blocks_a_far_mouth_and_the_turn_is_spent(letter, piece):
    game = mission(f"UW----W{letter}")
    _, events = fly(game, "pass E")
    assert only(WormholeBlocked, events) == [WormholeBlocked((1, 7), piece)]
    assert (game.state.ship, game.turn) == ((1, 2), 2)


def test_m4_each_wormhole_is_drawn_from_the_start_and_joins_its_own_two_mouths():
    game = mission("UW--O", "O", "----W")
    assert shows(game, "UW--O", "O", "----W")
    assert only(Transited, fly(game, "E")[0]) == [Transited((3, 5), (1, 2))]
    game.undo()
    assert only(Transited, fly(game, "S")[0]) == [Transited((1, 5), (2, 1))]


def test_m4_a_pass_on_a_mouth_rides_the_wormhole_back():
    game = mission("UW---W")
    fly(game, "E pass")
    assert shows(game, "-U---W")


def test_m4_entering_a_drifter_loses_even_if_it_is_heading_away():
    game = mission("U>")
    assert fly(game, "E")[0][-1] == Lost((1, 2), Blow.FLEW_INTO, Piece.DRIFTER)
    assert game.status is Status.LOST


def test_m4_a_drifter_on_the_far_mouth_does_not_block_it_but_destroys_the_ship():
    game = mission("UW--->W")
    assert fly(game, "pass E")[1][-1] == Lost((1, 7), Blow.FLEW_INTO, Piece.DRIFTER)


def test_m4_a_drifter_on_the_near_mouth_destroys_the_ship_before_it_is_carried_off():
    game = mission("UW<---W")
    assert kinds(fly(game, "pass E")[1]) == [Moved, Lost]


@pytest.mark.parametrize(
    ("letter", "to"), [("^", (2, 3)), (">", (3, 4)), ("Y", (4, 3)), ("<", (3, 2))]
)
def test_m5_a_drifter_flies_one_sector_straight_ahead(letter, to):
    assert moves_of(Piece.DRIFTER, wait(around_the_ship(letter, 3, 3))) == [((3, 3), to)]


@pytest.mark.parametrize("solid", "*ED")
def test_m5_it_turns_about_at_a_star_earth_or_the_dilithium_and_moves_that_turn(solid):
    game = mission(f"->{solid}", "U")
    wait(game)
    assert shows(game, f"<-{solid}", "U")


def test_m5_it_turns_about_at_the_edge():
    game = mission("^-U")
    wait(game)
    assert shows(game, "--U", "Y")


def test_m5_it_turns_about_at_the_raider():
    game = mission("->R*-U")
    wait(game)
    assert shows(game, "<-R*-U")


def test_m5_collected_dilithium_no_longer_turns_it():
    game = mission(">-D", "--U")
    fly(game, "N S pass")
    assert shows(game, "--->", "--U")


def test_m5_with_solid_on_both_sides_it_turns_about_and_stays():
    game = mission("*>*U")
    wait(game)
    assert shows(game, "*<*U")


def test_m5_it_destroys_the_ship_where_it_arrives():
    game = mission("U-<")
    assert fly(game, "E")[0][-1] == Lost((1, 2), Blow.STRUCK_BY, Piece.DRIFTER)
    assert game.status is Status.LOST


def test_m5_it_destroys_a_marauder_where_it_arrives_before_that_can_strike():
    game = mission("UM<")
    assert only(Destroyed, wait(game)) == [Destroyed((1, 2), Piece.MARAUDER, Piece.DRIFTER)]
    assert shows(game, "U<")


def test_m5_drifters_pass_through_each_other():
    game = mission("-><", "U")
    wait(game)
    assert shows(game, "-<>", "U")


def test_m5_drifters_may_share_a_sector_and_both_fly_on():
    game = mission(">-<", "U")
    assert [to for _, to in moves_of(Piece.DRIFTER, wait(game))] == [(1, 2), (1, 2)]
    wait(game)
    assert shows(game, "<->", "U")


@pytest.mark.parametrize("row", ["U-*M", "U-EM", "U-DM", "U*RM"])
def test_m6_a_marauder_sticks_behind_a_star_earth_the_dilithium_or_the_raider(row):
    game = mission(row)
    wait(game)
    assert shows(game, row)


def test_m6_a_stuck_marauder_comes_free_when_its_step_changes():
    game = mission("U-*M")
    fly(game, "pass S")
    assert shows(game, "--*", "U-M")


@pytest.mark.parametrize(("before", "after"), [("U--MM", "U-MM"), ("MM--U", "-MM-U")])
def test_m6_all_step_at_once_so_one_may_take_the_sector_another_leaves(before, after):
    game = mission(before)
    wait(game)
    assert shows(game, after)


def test_m6_the_game_is_lost_if_a_marauder_reaches_the_ship():
    game = mission("U-M")
    assert fly(game, "E")[0][-1] == Lost((1, 2), Blow.STRUCK_BY, Piece.MARAUDER)
    assert game.status is Status.LOST


def test_m6_two_that_reach_the_ship_together_destroy_it_and_not_each_other():
    game = mission("MUM")
    assert not only(Destroyed, wait(game))
    assert game.status is Status.LOST


def test_m6_one_that_steps_onto_a_drifter_is_destroyed_and_the_drifter_is_unharmed():
    game = mission("--Y", "U--M")
    assert only(Destroyed, wait(game)) == [Destroyed((2, 3), Piece.MARAUDER, Piece.DRIFTER)]
    assert shows(game, "", "U-Y")


@pytest.mark.parametrize("middle", ["U", "U--M"])
def test_m6_all_that_share_a_sector_are_destroyed(middle):
    game = mission("---M", middle, "---M")
    count = len(game.state.enemies)
    wreck = Destroyed((2, 3), Piece.MARAUDER, Piece.MARAUDER, count)
    assert only(Destroyed, wait(game)) == [wreck]
    assert shows(game, "", "U")


def test_m6_one_that_stayed_is_destroyed_by_one_that_runs_into_it():
    game = mission("U*MM")
    wait(game)
    assert shows(game, "U*")


def test_m6_a_collision_leaves_nothing_behind():
    game = mission("--M", "U", "--M")
    fly(game, "pass E")
    assert shows(game, "", "-U")


def test_m7_the_raider_comes_closer_until_it_has_stolen_and_then_backs_away():
    game = mission("UD---R")
    assert not only(Stolen, fly(game, "E")[0])
    assert not only(Stolen, wait(game))
    assert only(Stolen, wait(game)) == [Stolen((1, 3), (1, 2))]
    assert shows(game, "-U$")
    fly(game, "W")
    assert shows(game, "U--$")


def test_m7_a_raider_may_start_with_the_dilithium():
    game = mission("U-$")
    assert (game.ship_has_dilithium, game.ferengi_has_dilithium) == (False, True)


@pytest.mark.parametrize("row", ["U-*R", "U-ER", "U-DR", "U-$*", "U-$E", "$-U"])
def test_m7_it_stays_if_its_step_is_solid(row):
    game = mission(row)
    wait(game)
    assert shows(game, row)


@pytest.mark.parametrize("rows", [("UR",), ("U*MR",), ("--Y", "U--R")])
def test_m7_it_stays_if_its_step_holds_the_ship_a_marauder_or_a_drifter(rows):
    game = mission(*rows)
    assert moves_of(Piece.RAIDER, wait(game)) == []
    assert game.status is Status.PLAYING


def test_m7_it_may_take_the_sector_that_a_marauder_has_just_left():
    game = mission("U--MR")
    wait(game)
    assert shows(game, "U-MR")


def test_m7_it_steals_without_having_moved():
    game = mission("UDR")
    assert kinds(fly(game, "E")[0]) == [Moved, Collected, Stolen]
    assert shows(game, "-U$")


def test_m7_it_does_not_pick_up_dilithium_by_itself():
    game = mission("U-DR")
    fly(game, "pass pass")
    assert not game.ferengi_has_dilithium


def test_m7_it_cannot_be_destroyed():
    game = mission("U*RM", "--^", "--*")
    assert not any(only(Destroyed, events) for events in fly(game, "pass pass"))
    assert board(game)[0] == "U*RM-----"


def test_m7_after_a_recovery_it_stays_and_steals_again():
    game = mission("U-$")
    assert kinds(fly(game, "E")[0]) == [Moved, Recovered, Stolen]
    assert shows(game, "-U$")


def test_m7_once_robbed_being_next_to_earth_is_not_enough():
    game = mission("U---$", "E")
    fly(game, "E")
    assert game.status is Status.PLAYING


def test_m7_ending_a_move_next_to_both_the_raider_and_earth_wins():
    game = mission("U-$", "--E")
    assert kinds(fly(game, "E")[0]) == [Moved, Recovered, Won]


@pytest.mark.parametrize(
    ("rows", "line", "column", "cause"),
    [
        (("UDRR",), 1, 4, "second raider"),
        (("U-R$",), 1, 4, "second raider"),
        (("UDMD",), 1, 4, "second dilithium"),
        (("UD", "$"), 2, 1, "second dilithium"),
        (("U-M",), 1, 3, "needs its dilithium"),
        (("UDW",), 1, 3, "needs a second W"),
        (("UDWWO",), 1, 5, "needs a second O"),
        (("UDWWW",), 1, 5, "third W"),
        (("UDMF",), 1, 4, "Classic's F"),
        (("UD>@",), 1, 4, "Classic's @"),
        (("UDT",), 1, 3, "not a piece in a galaxy"),
    ],
)
def test_a_faulty_mission_is_reported_with_its_line_column_and_cause(rows, line, column, cause):
    with pytest.raises(MapError, match=cause) as caught:
        galaxy(*rows)
    assert (caught.value.line, caught.value.column) == (line, column)


def test_a_mission_cannot_have_a_hidden_wormhole():
    with pytest.raises(MapError, match="hidden wormhole"):
        galaxy("UDM", wormhole="3,3 9,7")


LURE = galaxy_text(
    "--------D",
    "--U------",
    "-----W*--",
    "*-*---*-*",
    "-----*---",
    "-----M--M",
    "-----E---",
    "-----*W--",
    "---------",
)
HERD = galaxy_text(
    "-*---R-*-",
    "----E----",
    "---------",
    "---------",
    "*-------U",
    "-*---->--",
    "-*----D--",
    "--M------",
    "-*-------",
)


def turns_with(kind, turns):
    return [number for number, events in enumerate(turns, 1) if only(kind, events)]


@pytest.mark.parametrize(("text", "par"), [(LURE, 13), (HERD, 11)], ids=["lure", "herd"])
def test_m1_par_is_the_fewest_turns_that_win(text, par):
    assert finish(solve_map(read_map(text))).cost == par


def test_a_wormhole_draws_two_marauders_south_where_one_sticks_and_the_other_flies_into_it():
    game = TrekEngine.from_map(LURE, seed=0)
    turns = fly(game, "N E SE SE S W NE NE E NE W SW SW")
    assert turns_with(Transited, turns)[0] < 7
    assert turns_with(Destroyed, turns) == [7]
    assert only(Destroyed, turns[6]) == [Destroyed((6, 6), Piece.MARAUDER, Piece.MARAUDER, 2)]
    assert [to for _, to in moves_of(Piece.MARAUDER, turns[6])] == [(6, 6)]
    assert (game.status, game.turn) == (Status.WON, 13)


def test_a_marauder_sticks_in_a_drifters_lane_and_the_raider_is_herded_home():
    game = TrekEngine.from_map(HERD, seed=0)
    turns = fly(game, "N SW SW SE W S N N N NW N")
    assert turns_with(Destroyed, turns) == [5]
    assert [(end.piece, end.by) for end in only(Destroyed, turns[4])] == [
        (Piece.MARAUDER, Piece.DRIFTER)
    ]
    robbed = turns_with(Stolen, turns)[0]
    flight = [move for events in turns[robbed:] for move in moves_of(Piece.RAIDER, events)]
    assert flight
    assert all(to.row < start.row for start, to in flight)
    assert kinds(turns[-1]) == [Moved, Recovered, Won]
    assert (game.status, game.turn) == (Status.WON, 11)
