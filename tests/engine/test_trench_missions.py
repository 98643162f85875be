"""The trench's mission pieces, rule by rule. The numbers are those of docs/rules.md."""

import pytest

from spacegames import Fly, MapError, Status
from spacegames.analysis.jobs import finish
from spacegames.engine.events import (
    Blow,
    Collected,
    Destroyed,
    Fired,
    Lost,
    Moved,
    Refused,
    Shielded,
    Won,
)
from spacegames.engine.pieces import Piece
from spacegames.session.judging import solve_map
from tests.engine.boards import board, kinds, only, trench

KEYS = {"r": Fly.UP, "f": Fly.STRAIGHT, "v": Fly.DOWN}
SOLIDS = [("*", Piece.WALL), (".", Piece.DEBRIS), ("G", Piece.GUN)]


def lanes(*rows):
    """A trench of 12 columns and at least 3 rows, with these rows in its top left corner."""
    return trench(*padded(*rows))


def padded(*rows):
    return [row.ljust(12, "-") for row in rows + ("",) * (3 - len(rows))]


def fly(game, keys):
    """Play these keys, and give the events of the last turn."""
    return [game.step(KEYS[key]) for key in keys][-1]


def test_m8_nothing_moves_or_fires_before_the_first_input():
    game = lanes("---T", "X-*G")
    assert board(game) == padded("---T", "X-*G")
    assert not game.history[0].events


def test_m8_luke_moves_then_the_guns_fire_then_the_hunters_move():
    events = fly(lanes("-------T", "X--*G"), "f")
    assert kinds(events) == [Moved, Fired, Destroyed, Moved]
    assert [move.piece for move in only(Moved, events)] == [Piece.XWING, Piece.HUNTER]


@pytest.mark.parametrize(("letter", "end"), [("v", Won), ("*", Lost)])
def test_m8_a_win_or_a_crash_ends_the_turn_before_guns_and_hunters(letter, end):
    assert kinds(fly(lanes("--T", f"X{letter}-G"), "f")) == [Moved, end]


def test_m8_a_fatal_shot_ends_the_turn_before_the_next_gun_and_the_hunters():
    assert kinds(fly(lanes("-----T", "X--GG"), "f")) == [Moved, Fired, Lost]


@pytest.mark.parametrize(("letter", "piece"), [*SOLIDS, ("T", Piece.HUNTER)])
def test_m9_flying_into_a_wall_debris_a_gun_or_a_hunter_is_a_crash(letter, piece):
    game = lanes("-" + letter, "X", "---------S")
    assert fly(game, "r")[-1] == Lost((0, 1), Blow.FLEW_INTO, piece)
    assert game.status is Status.LOST


def test_m9_flying_off_the_board_is_refused_and_sets_nothing_off():
    game = lanes("X--G", "----T")
    assert kinds(fly(game, "r")) == [Refused]
    assert (board(game), game.turn) == (padded("X--G", "----T"), 0)


@pytest.mark.parametrize(
    ("letter", "end"),
    [
        ("G", Lost((1, 2), Blow.FLEW_INTO, Piece.GUN)),
        ("v", Won((1, 2))),
        ("S", Lost((1, 2), Blow.OVERFLEW)),
    ],
)
def test_m9_a_crash_and_the_vent_come_before_the_last_column_and_a_shield_after(letter, end):
    assert fly(trench("X--", f"--{letter}", "S--"), "fv")[1:] == [end]


def test_m9_a_long_trench_is_overflown_only_at_its_own_last_column():
    game = trench("S" + "-" * 39, "X" + "-" * 39, "-" * 40)
    fly(game, "f" * 38)
    assert game.status is Status.PLAYING
    assert fly(game, "f")[-1] == Lost((1, 39), Blow.OVERFLEW)


def test_m10_a_gun_shoots_luke_if_he_stays_in_its_row():
    events = fly(lanes("X---G"), "f")
    assert events[1:] == [Fired((0, 1), (0, 4)), Lost((0, 1), Blow.STRUCK_BY, Piece.GUN)]


@pytest.mark.parametrize("key", "rv")
def test_m10_an_aimed_gun_fires_along_its_own_row_wherever_luke_has_gone(key):
    game = lanes("", "X---G")
    assert fly(game, key)[1:] == [Fired((1, 0), (1, 4))]
    assert game.status is Status.PLAYING


def test_m10_entering_a_guns_row_only_aims_it():
    game = lanes("X", "----G")
    assert not only(Fired, fly(game, "v"))
    assert only(Fired, fly(game, "v"))


@pytest.mark.parametrize(("ahead", "shots"), [(1, 1), (6, 1), (7, 0)])
def test_m10_a_gun_is_aimed_from_at_most_six_columns_ahead(ahead, shots):
    assert len(only(Fired, fly(lanes("X".ljust(ahead, "-") + "G"), "v"))) == shots


def test_m10_a_gun_behind_luke_or_in_another_row_is_not_aimed():
    assert not only(Fired, fly(lanes("--G", "GX", "----G"), "f"))


@pytest.mark.parametrize(
    ("letter", "piece", "left"),
    [("*", Piece.WALL, "."), (".", Piece.DEBRIS, "-"), ("T", Piece.HUNTER, "-")],
)
def test_m10_a_gun_fires_whatever_lies_between_and_hits_only_the_first_thing(letter, piece, left):
    game = lanes(f"X-*{letter}-G")
    assert fly(game, "f")[1:] == [Fired((0, 3), (0, 5)), Destroyed((0, 3), piece, Piece.GUN)]
    assert board(game) == padded(f"-X*{left}-G")


def test_m10_a_shot_hits_however_far_off_even_behind_luke():
    game = lanes("*---X-----G")
    fly(game, "v")
    assert board(game) == padded(".---------G", "-----X")


def test_m10_the_leftmost_gun_fires_first_and_the_next_destroys_it():
    game = lanes("X-*G-G")
    assert only(Fired, fly(game, "v")) == [Fired((0, 2), (0, 3)), Fired((0, 3), (0, 5))]
    assert board(game) == padded("--.--G", "-X")


def test_m10_a_gun_that_no_longer_stands_does_not_fire():
    game = lanes("X", "-SG")
    assert not only(Fired, fly(game, "vf"))
    assert game.status is Status.PLAYING


def test_m10_a_shot_passes_over_the_vent_and_shields():
    game = lanes("X-*vSG")
    fly(game, "f")
    assert board(game) == padded("-X.vSG")


@pytest.mark.parametrize(("col", "after"), [(7, 6), (8, 8)])
def test_m11_a_hunter_sleeps_until_lukes_move_brings_it_within_six_columns(col, after):
    game = lanes("X".ljust(col, "-") + "T")
    fly(game, "f")
    assert board(game) == padded("-X".ljust(after, "-") + "T")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (("X", "", "-----T"), ("-X", "----T")),
        (("-----T", "", "X"), ("", "----T", "-X")),
        (("X", "", "-T"), ("-X", "-T")),
        (("T-------X",), ("-T-------X",)),
    ],
    ids=["below", "above", "level", "far behind"],
)
def test_m11_a_hunter_in_range_level_or_behind_steps_toward_luke(before, after):
    game = lanes(*before)
    fly(game, "f")
    assert board(game) == padded(*after)


def test_m11_a_hunter_may_take_the_square_that_another_leaves():
    game = lanes("X---TT")
    fly(game, "f")
    assert board(game) == padded("-X-TT")


def test_m11_a_hunter_whose_step_is_the_vent_stays():
    game = lanes("X--vT")
    fly(game, "f")
    assert board(game) == padded("-X-vT")


def test_m11_a_hunter_that_steps_onto_luke_loses_the_game():
    game = lanes("X-T")
    assert fly(game, "f")[-1] == Lost((0, 1), Blow.STRUCK_BY, Piece.HUNTER)
    assert game.status is Status.LOST


@pytest.mark.parametrize(("letter", "piece"), SOLIDS)
def test_m11_a_hunter_dies_on_anything_solid_and_deals_it_one_hit(letter, piece):
    game = lanes("X", f"---{letter}", "----T")
    # A gun is destroyed too.
    wreck = Destroyed((1, 3), Piece.HUNTER, piece, count=2 if piece is Piece.GUN else 1)
    assert only(Destroyed, fly(game, "f")) == [wreck]
    assert board(game) == padded("-X", "---." if letter == "*" else "")


@pytest.mark.parametrize("letter", "*.")
def test_m11_two_hunters_open_a_wall_at_once_and_both_die_even_on_debris(letter):
    game = lanes("----T", f"X--{letter}", "----T")
    fly(game, "f")
    assert board(game) == padded("", "-X")


@pytest.mark.parametrize("middle", ["X", "X---T"], ids=["two", "three"])
def test_m11_hunters_that_share_a_square_are_all_destroyed(middle):
    game = lanes("----T", middle, "----T")
    wreck = Destroyed((1, 3), Piece.HUNTER, Piece.HUNTER, count=2 + middle.count("T"))
    assert only(Destroyed, fly(game, "f")) == [wreck]
    assert board(game) == padded("", "-X")


def test_m11_a_hunter_that_stayed_is_destroyed_with_the_one_that_runs_into_it():
    game = lanes("X--vTT")
    fly(game, "f")
    assert board(game) == padded("-X-v")


def test_m11_a_shield_is_unharmed_by_hunters_that_collide_on_it():
    game = lanes("----T", "X--S", "----T")
    fly(game, "f")
    assert board(game) == padded("", "-X-S")


def test_m12_luke_takes_a_shield_by_flying_onto_it():
    game = lanes("XS")
    assert fly(game, "f")[-1] == Collected((0, 1), Piece.SHIELD)
    fly(game, "f")
    assert board(game) == padded("--X")


def test_m12_a_second_shield_stays_where_it_is_and_gives_no_second_life():
    game = lanes("XSS**")
    fly(game, "fff")
    assert board(game) == padded("--SX*")
    fly(game, "f")
    assert game.status is Status.LOST


def test_m12_once_a_shield_is_spent_luke_may_take_another():
    game = lanes("XS*S*")
    fly(game, "fffff")
    assert (board(game), game.status) == (padded("-----X"), Status.PLAYING)


@pytest.mark.parametrize(("letter", "piece"), SOLIDS)
def test_m12_a_shielded_crash_destroys_the_thing_and_leaves_luke_on_its_square(letter, piece):
    game = lanes("XS", f"--{letter}")
    assert only(Shielded, fly(game, "fv")) == [Shielded((1, 2), Blow.FLEW_INTO, piece)]
    assert board(game) == padded("", "--X")
    fly(game, "f")
    assert board(game) == padded("", "---X")


def test_m12_a_shielded_crash_destroys_a_hunter():
    game = lanes("XS-T")
    assert only(Shielded, fly(game, "ff")) == [Shielded((0, 2), Blow.FLEW_INTO, Piece.HUNTER)]
    fly(game, "f")
    assert (board(game), game.status) == (padded("---X"), Status.PLAYING)


def test_m12_a_shot_ends_on_the_shield_even_one_taken_that_turn():
    game = lanes("*XS--G")
    assert only(Shielded, fly(game, "f")) == [Shielded((0, 2), Blow.STRUCK_BY, Piece.GUN)]
    assert (board(game), game.status) == (padded("*-X--G"), Status.PLAYING)


def test_m12_a_hunter_that_rams_the_shield_is_destroyed():
    game = lanes("XST")
    assert only(Shielded, fly(game, "f")) == [Shielded((0, 1), Blow.STRUCK_BY, Piece.HUNTER)]
    fly(game, "f")
    assert (board(game), game.status) == (padded("--X"), Status.PLAYING)


@pytest.mark.parametrize(
    ("rows", "first", "second"),
    [
        (("--T", "XS", "--T"), Piece.HUNTER, Piece.HUNTER),
        (("--T", "XS--G"), Piece.GUN, Piece.HUNTER),
    ],
    ids=["two hunters", "a shot and a hunter"],
)
def test_m12_a_shield_stops_only_the_first_of_two_blows_in_a_turn(rows, first, second):
    events = fly(lanes(*rows), "f")
    assert only(Shielded, events) == [Shielded((1, 1), Blow.STRUCK_BY, first)]
    assert events[-1] == Lost((1, 1), Blow.STRUCK_BY, second)


def test_m12_two_shots_are_two_blows():
    game = lanes("XS---G")
    fly(game, "f")
    assert fly(game, "f")[-1] == Lost((0, 2), Blow.STRUCK_BY, Piece.GUN)


@pytest.mark.parametrize("last", "-*")
def test_m12_a_shield_does_not_save_luke_from_the_last_column(last):
    game = trench("---", f"XS{last}", "---")
    assert fly(game, "ff")[-1] == Lost((1, 2), Blow.OVERFLEW)


@pytest.mark.parametrize("letter", "TGS")
def test_a_map_may_not_mix_a_tie_with_a_mission_piece(letter):
    with pytest.raises(MapError, match=r"Line 2, column 3: .*cannot share a map"):
        lanes(f"X---{letter}", "--H")


@pytest.mark.parametrize("letter", "MR$^>Y<WO")
def test_a_trench_takes_none_of_treks_mission_pieces(letter):
    with pytest.raises(MapError, match=r"Line 2, column 3: .*not a piece in a trench"):
        lanes("X---T", f"--{letter}")


def test_mission_pieces_may_be_written_in_lower_case():
    assert board(lanes("x-tgs")) == padded("X-TGS")


HUNTERS_BOARD = (
    "---------*-T--------",
    "---------**---------",
    "---------*--------v-",
    "X--------*-------T--",
    "---------*--T--*----",
)
MIXED_BOARD = (
    "--------*-------*---",
    "--------*---S---*.--",
    "--------*-*-----*-v-",
    "X-------*-------*---",
    "--------*-T-G---*---",
)


def worked(rows):
    walls = ["*" * 20] * 5
    return trench(*walls, *rows, *walls)


def win_with(rows, keys):
    game = worked(rows)
    events = [event for key in keys for event in game.step(KEYS[key])]
    assert (game.status, game.turn) == (Status.WON, len(keys))
    return events


@pytest.mark.parametrize(("rows", "par"), [(HUNTERS_BOARD, 9), (MIXED_BOARD, 7)])
def test_m1_par_is_the_fewest_swerves_that_win(rows, par):
    solution = finish(solve_map(worked(rows).map))
    assert solution.cost == par
    assert sum(move is not Fly.STRAIGHT for move in solution.moves) == par


def test_two_hunters_open_the_wall_and_the_third_is_drawn_into_another():
    assert only(Destroyed, win_with(HUNTERS_BOARD, "rrrffvfffvvvrrffff")) == [
        Destroyed((6, 9), Piece.HUNTER, Piece.WALL),
        Destroyed((6, 9), Piece.HUNTER, Piece.DEBRIS),
        Destroyed((9, 15), Piece.HUNTER, Piece.WALL),
    ]


def test_a_hunter_cracks_the_wall_a_gun_clears_it_and_the_shield_breaks_the_next():
    assert only(Destroyed, win_with(MIXED_BOARD, "vfffffrvrfrrvfffff")) == [
        Destroyed((9, 8), Piece.HUNTER, Piece.WALL),
        Destroyed((9, 8), Piece.DEBRIS, Piece.GUN),
        Destroyed((7, 16), Piece.WALL, Piece.XWING, on_hull=True),
    ]
