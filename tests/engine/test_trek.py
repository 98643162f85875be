"""Trek, rule by rule. The numbers are those of docs/rules.md."""

from itertools import product

import pytest

from spacegames import Edit, Fly, Status, TrekEngine, Warp
from spacegames.engine.events import (
    Blow,
    Collected,
    Edited,
    Lost,
    MadeUnwinnable,
    Moved,
    Recovered,
    Refusal,
    Refused,
    Stolen,
    Transited,
    Won,
    WormholeBlocked,
)
from spacegames.engine.pieces import Piece
from tests.engine.boards import board, choices, galaxy, kinds, only, shows, step

SECTORS = set(product(range(1, 10), repeat=2))


def holds(game):
    """Who has dilithium: (the ship, the Ferengi)."""
    return game.ship_has_dilithium, game.ferengi_has_dilithium


def robbed(*rows_below, wormhole=None):
    """The ship at (1,2), just robbed by the Ferengi at (1,3)."""
    game = galaxy("UD-F", *rows_below, wormhole=wormhole)
    step(game, Warp(1, 2), rolls=[(1, 3)])
    assert holds(game) == (False, True)
    return game


def test_the_classic_galaxy_starts_as_the_rules_draw_it():
    game = TrekEngine.classic(seed=7)
    assert game.rows() == [
        "F  D  *  ",
        "    *    ",
        "*  *   * ",
        "     *   ",
        " * @    *",
        "      *  ",
        "  *      ",
        "*   *  U ",
        "        E",
    ]
    assert (game.status, game.turn, holds(game)) == (Status.PLAYING, 0, (False, False))


def test_t2_the_ship_moves_then_the_anomaly_then_the_ferengi():
    game = TrekEngine.classic(seed=7)
    moves = only(Moved, game.step(Warp(7, 8)))
    assert [move.piece for move in moves] == [Piece.SHIP, Piece.ANOMALY, Piece.FERENGI]
    assert game.turn == 1


def test_t2_a_win_ends_the_turn_before_the_enemies_move():
    game = galaxy("UDE", "-F@")
    assert kinds(game.step(Warp(1, 2))) == [Moved, Collected, Won]
    assert shows(game, "-UE", "-F@")


def test_t2_a_loss_ends_the_turn_before_the_ferengi_moves():
    game = galaxy("U-@-F")
    step(game, Warp(1, 2), rolls=[(1, 2)])
    assert shows(game, "-@--F")


@pytest.mark.parametrize(("row", "status"), [("UDE", Status.WON), ("U@", Status.LOST)])
@pytest.mark.parametrize("action", [Warp(2, 2), Warp(0, 5), Edit(5, 5, "*")])
def test_t2_a_finished_game_ignores_actions(row, status, action):
    game = galaxy(row)
    game.step(Warp(1, 2))
    before = game.rows()
    assert game.step(action) == []
    assert (game.rows(), game.turn, game.status) == (before, 1, status)


@pytest.mark.parametrize(("row", "col"), list(product((1, 2, 3), repeat=2)))
def test_t3_the_ship_warps_to_a_sector_next_to_it_or_passes(row, col):
    game = galaxy("", "-U")
    assert game.step(Warp(row, col)) == [Moved((row, col), Piece.SHIP, (2, 2))]
    assert game.rows()[row - 1][col - 1] == "U"
    assert game.turn == 1


def test_t3_the_enemies_still_move_after_a_pass():
    game = galaxy("U-@-F")
    step(game, Warp(1, 1), rolls=[(2, 1), (2, 5)])
    assert shows(game, "U", "@---F")


@pytest.mark.parametrize(
    ("to", "reason", "by"),
    [
        ((0, 1), Refusal.OUTSIDE, None),
        ((1, 0), Refusal.OUTSIDE, None),
        ((1, 3), Refusal.TOO_FAR, None),
        ((1, 2), Refusal.BLOCKED, Piece.STAR),
        ((2, 1), Refusal.BLOCKED, Piece.EARTH),
        ((2, 2), Refusal.BLOCKED, Piece.FERENGI),
    ],
)
def test_t4_each_refusal_gives_its_reason_spends_no_turn_and_changes_nothing(to, reason, by):
    game = galaxy("U*", "EF@")
    assert game.step(Warp(*to)) == [Refused(to, reason, by)]
    assert shows(game, "U*", "EF@")
    assert game.turn == 0


@pytest.mark.parametrize("to", [(10, 9), (9, 10), (-1, -1)])
def test_t4_outside_is_checked_before_too_far(to):
    assert galaxy("U").step(Warp(*to)) == [Refused(to, Refusal.OUTSIDE)]


@pytest.mark.parametrize("letter", "*EF")
def test_t4_too_far_is_checked_before_what_the_sector_holds(letter):
    assert galaxy("U-" + letter).step(Warp(1, 3)) == [Refused((1, 3), Refusal.TOO_FAR)]


def test_t4_a_star_is_checked_before_the_ferengi():
    game = galaxy("UF")
    game.step(Edit(1, 2, "*"))
    assert game.step(Warp(1, 2)) == [Refused((1, 2), Refusal.BLOCKED, Piece.STAR)]


def test_t4_a_pass_is_never_refused_even_on_a_star():
    game = galaxy("U")
    game.step(Edit(1, 1, "*"))
    assert kinds(game.step(Warp(1, 1))) == [Moved]
    assert game.turn == 1


def test_t5_entering_the_dilithiums_sector_takes_it_aboard():
    game = galaxy("UD")
    assert only(Collected, game.step(Warp(1, 2))) == [Collected((1, 2), Piece.DILITHIUM)]
    game.step(Warp(1, 3))
    assert game.ship_has_dilithium
    assert shows(game, "--U")


@pytest.mark.parametrize("to", [(1, 3), (2, 3)])
def test_t6_ending_a_move_next_to_earth_with_the_dilithium_wins(to):
    game = galaxy("UD-E")
    game.step(Warp(1, 2))
    assert game.status is Status.PLAYING
    assert kinds(game.step(Warp(*to))) == [Moved, Won]
    assert game.status is Status.WON


def test_t6_earth_without_the_dilithium_is_no_win():
    game = galaxy("U-E-D")
    game.step(Warp(1, 2))
    assert game.status is Status.PLAYING


def test_t7_either_mouth_carries_the_ship_to_the_other_once():
    for wormhole in ("1,2 3,4", "3,4 1,2"):
        game = galaxy("U", wormhole=wormhole)
        assert only(Transited, game.step(Warp(1, 2))) == [Transited((3, 4), (1, 2))]
        assert shows(game, "", "", "---U")


def test_t7_the_classic_wormhole_joins_9_7_and_3_3():
    events = TrekEngine.classic(seed=7).step(Warp(9, 7))
    assert only(Transited, events) == [Transited((3, 3), (9, 7))]


def test_t7_passing_on_a_mouth_rides_the_wormhole():
    game = galaxy("U", wormhole="1,1 1,5")
    game.step(Warp(1, 1))
    assert shows(game, "----U")


def test_t7_the_ship_arrives_before_anything_else_moves():
    events = galaxy("U--@", wormhole="1,2 5,5").step(Warp(1, 2))
    assert kinds(events)[:3] == [Moved, Transited, Moved]


def test_t7_the_mouths_look_empty_until_used_and_then_stay_revealed():
    game = galaxy("U", wormhole="1,3 5,5")
    game.step(Warp(1, 2))
    assert shows(game, "-U")
    assert game.state.wormhole_hidden
    game.step(Warp(1, 3))
    game.step(Warp(5, 6))
    assert not game.state.wormhole_hidden


@pytest.mark.parametrize(
    ("letter", "by"), [("F", Piece.FERENGI), ("E", Piece.EARTH), ("*", Piece.STAR)]
)
def test_t7_a_blocked_far_mouth_leaves_the_ship_on_the_near_one(letter, by):
    game = galaxy("U---" + letter, wormhole="1,2 1,5")
    assert only(WormholeBlocked, game.step(Warp(1, 2))) == [WormholeBlocked((1, 5), by)]
    assert board(game)[0].startswith("-U")
    assert game.turn == 1
    assert not game.state.wormhole_hidden


def test_t7_the_anomaly_on_the_far_mouth_loses():
    game = galaxy("U---@", wormhole="1,2 1,5")
    assert game.step(Warp(1, 2))[-1] == Lost((1, 5), Blow.FLEW_INTO, Piece.ANOMALY)
    assert shows(game, "----@")


def test_t7_a_mouth_is_an_ordinary_sector_for_the_anomaly_and_the_ferengi():
    game = galaxy("U--F-@", wormhole="1,3 2,1")
    step(game, Warp(1, 1), rolls=[(2, 1), (1, 3)])
    assert shows(game, "U-F", "@")
    assert game.state.wormhole_hidden


def test_t8_the_anomaly_jumps_to_any_empty_sector_or_the_ships_but_never_stays():
    events = galaxy("U-*ED", "F@").step(Warp(1, 2))
    taken = {(1, 3), (1, 4), (1, 5), (2, 1), (2, 2)}
    assert choices(events, Piece.ANOMALY) == [sorted(SECTORS - taken)]


def test_t8_the_anomaly_can_form_on_the_ship_whatever_lies_beneath_it():
    game = galaxy("U-@")
    game.step(Edit(1, 1, "*"))
    step(game, Warp(1, 1), rolls=[(1, 1)])
    assert game.status is Status.LOST


def test_t9_entering_the_anomaly_loses_and_the_sector_shows_it():
    game = galaxy("U@")
    assert game.step(Warp(1, 2))[-1] == Lost((1, 2), Blow.FLEW_INTO, Piece.ANOMALY)
    assert game.status is Status.LOST
    assert shows(game, "-@")


def test_t9_the_anomaly_forming_on_the_ship_loses_and_the_sector_shows_it():
    game = galaxy("U---@")
    events = step(game, Warp(1, 2), rolls=[(1, 2)])
    assert events[-1] == Lost((1, 2), Blow.STRUCK_BY, Piece.ANOMALY)
    assert game.status is Status.LOST
    assert shows(game, "-@")


def test_t10_the_ferengi_moves_to_any_sector_next_to_it_but_does_not_stay():
    events = galaxy("U", "", "--F").step(Warp(1, 1))
    around = set(product((2, 3, 4), repeat=2)) - {(3, 3)}
    assert choices(events, Piece.FERENGI) == [sorted(around)]


def test_t10_the_ferengi_never_enters_a_star_earth_dilithium_anomaly_or_ship():
    game = galaxy("*ED", "UF", "--@")
    events = step(game, Warp(2, 1), rolls=[(2, 3), (3, 3)])
    assert choices(events, Piece.FERENGI) == [[(3, 1), (3, 2), (3, 3)]]


def test_t10_the_ferengi_stays_when_no_sector_next_to_it_is_empty():
    game = galaxy("F*-U", "**")
    step(game, Warp(1, 4), rolls=[])
    assert shows(game, "F*-U", "**")


@pytest.mark.parametrize("to", [(1, 3), (2, 3)])
def test_t11_the_ferengi_ending_next_to_the_ship_takes_its_dilithium(to):
    game = galaxy("UD-F")
    assert step(game, Warp(1, 2), rolls=[to])[-1] == Stolen(to, (1, 2))
    assert holds(game) == (False, True)


def test_t11_a_ferengi_that_cannot_move_still_steals():
    game = galaxy("FDU", "**")
    step(game, Warp(1, 2), rolls=[])
    assert holds(game) == (False, True)


def test_t11_a_ferengi_that_moves_away_takes_nothing():
    game = galaxy("UDF")
    step(game, Warp(1, 2), rolls=[(1, 4)])
    assert holds(game) == (True, False)


def test_t11_an_empty_ship_has_nothing_to_steal():
    game = galaxy("U-F")
    assert not only(Stolen, step(game, Warp(1, 1), rolls=[(1, 2)]))
    assert holds(game) == (False, False)


@pytest.mark.parametrize("to", [(2, 2), (1, 2)], ids=["warp", "pass"])
def test_t12_ending_a_move_next_to_the_ferengi_takes_the_dilithium_back(to):
    game = robbed()
    assert only(Recovered, step(game, Warp(*to), rolls=[(1, 4)])) == [Recovered(to, (1, 3))]
    assert holds(game) == (True, False)


def test_t12_the_ferengi_coming_next_to_the_ship_is_no_recovery():
    game = robbed()
    assert kinds(step(game, Warp(1, 1), rolls=[(1, 2)])) == [Moved, Moved]
    assert holds(game) == (False, True)


def test_t12_the_ferengi_can_steal_again_in_the_same_turn():
    game = robbed()
    assert kinds(step(game, Warp(1, 2), rolls=[(2, 3)])) == [Moved, Recovered, Moved, Stolen]
    assert holds(game) == (False, True)


@pytest.mark.parametrize("col", [2, 5], ids=["sector entered", "far mouth"])
def test_t13_the_anomaly_comes_before_the_dilithium_beneath_it(col):
    game = galaxy("U".ljust(col - 1, "-") + "@", wormhole="1,2 1,5")
    game.step(Edit(1, col, "D"))
    assert game.step(Warp(1, 2))[-1] == Lost((1, col), Blow.FLEW_INTO, Piece.ANOMALY)
    assert not game.ship_has_dilithium


def test_t13_dilithium_on_the_near_mouth_is_taken_before_the_wormhole():
    game = galaxy("UD", wormhole="1,2 1,5")
    assert kinds(game.step(Warp(1, 2))) == [Moved, Collected, Transited]


def test_t13_dilithium_on_the_far_mouth_is_taken_in_time_to_win():
    game = galaxy("U---DE", wormhole="1,2 1,5")
    assert kinds(game.step(Warp(1, 2))) == [Moved, Transited, Collected, Won]


def test_t13_earth_next_to_the_near_mouth_is_no_win():
    game = galaxy("UDE", wormhole="1,2 5,5")
    game.step(Warp(1, 2))
    assert game.status is Status.PLAYING


def test_t13_the_ferengi_next_to_the_near_mouth_is_no_recovery():
    game = robbed(wormhole="2,2 9,9")
    game.step(Warp(2, 2))
    assert holds(game) == (False, True)


def test_t13_recovery_comes_after_the_wormhole_and_in_time_to_win():
    game = robbed("----E", wormhole="2,1 2,4")
    assert kinds(game.step(Warp(2, 1))) == [Moved, Transited, Recovered, Won]


def test_t13_a_pass_enters_the_ships_own_sector():
    game = galaxy("U")
    game.step(Edit(1, 1, "D"))
    assert kinds(game.step(Warp(1, 1))) == [Moved, Collected]


def test_t14_an_edit_spends_no_turn_and_nothing_moves():
    game = galaxy("U-@-F")
    assert game.step(Edit(2, 1, "*")) == [Edited((2, 1), "*")]
    assert shows(game, "U-@-F", "*")
    assert game.turn == 0


@pytest.mark.parametrize("was", "-*DE")
@pytest.mark.parametrize(
    ("letter", "on_entering"), [("*", [Refused]), ("D", [Moved, Collected]), (" ", [Moved])]
)
def test_t15_an_edited_sector_behaves_as_what_it_was_made(was, letter, on_entering):
    game = galaxy("U" + was)
    game.step(Edit(1, 2, letter))
    assert game.rows()[0][1] == letter
    assert kinds(game.step(Warp(1, 2))) == on_entering


def test_t15_an_edit_under_a_piece_changes_what_lies_beneath_and_the_piece_stays():
    game = galaxy("U@F")
    for col in (1, 2, 3):
        game.step(Edit(1, col, "*"))
    assert shows(game, "U@F")
    step(game, Warp(2, 1), rolls=[(2, 2), (2, 3)])
    assert shows(game, "***", "U@F")


def test_t15_an_edit_sets_nothing_off():
    game = galaxy("UE", wormhole="1,1 5,5")
    assert kinds(game.step(Edit(1, 1, "D"))) == [Edited]
    assert (game.status, game.ship_has_dilithium) == (Status.PLAYING, False)


def test_t15_an_edit_never_removes_a_wormhole():
    game = galaxy("U", wormhole="1,2 1,5")
    for action in (Edit(1, 2, "*"), Edit(1, 2, " "), Edit(1, 5, " "), Warp(1, 2)):
        game.step(action)
    assert shows(game, "----U")


def test_t15_a_star_beneath_the_anomaly_still_refuses_a_warp():
    game = galaxy("U@")
    game.step(Edit(1, 2, "*"))
    assert game.step(Warp(1, 2)) == [Refused((1, 2), Refusal.BLOCKED, Piece.STAR)]


def test_t15_the_ferengi_never_picks_up_what_lies_beneath_it():
    game = galaxy("U-F")
    game.step(Edit(1, 3, "D"))
    step(game, Warp(1, 1), rolls=[(1, 4)])
    assert shows(game, "U-DF")
    assert not game.ferengi_has_dilithium


@pytest.mark.parametrize(("letter", "piece"), [("E", Piece.EARTH), ("D", Piece.DILITHIUM)])
def test_t15_editing_away_earth_or_the_last_dilithium_warns(letter, piece):
    game = galaxy("U-" + letter)
    assert game.step(Edit(1, 3, " "))[-1] == MadeUnwinnable((1, 3), piece)
    assert game.status is Status.PLAYING


def test_t15_there_is_no_warning_while_other_dilithium_lies_about_or_is_carried():
    carrying = galaxy("UD", "--D")
    carrying.step(Warp(1, 2))
    for game in (galaxy("UD", "--D"), carrying, robbed("D-D")):
        assert kinds(game.step(Edit(2, 3, "*"))) == [Edited]
    assert kinds(robbed("D").step(Edit(2, 1, "*"))) == [Edited]


def test_t15_a_full_hold_picks_up_nothing():
    game = galaxy("UDD")
    for col in (2, 3, 4):
        game.step(Warp(1, col))
    assert shows(game, "--DU")


def test_t15_full_holds_steal_and_recover_nothing():
    game = robbed("-D")
    assert kinds(step(game, Warp(2, 2), rolls=[(2, 3)])) == [Moved, Collected, Moved]
    assert holds(game) == (True, True)


def test_t15_an_edit_outside_the_galaxy_is_refused():
    assert galaxy("U").step(Edit(0, 9, "*")) == [Refused((0, 9), Refusal.OUTSIDE)]


@pytest.mark.parametrize("letter", ["E", "U", "", "**"])
def test_t15_a_sector_can_be_made_only_a_star_dilithium_or_empty(letter):
    with pytest.raises(ValueError, match="can be made"):
        Edit(1, 1, letter)


def test_a_trench_action_is_an_error_in_trek():
    with pytest.raises(TypeError, match="Warp or Edit"):
        galaxy("U").step(Fly.UP)
