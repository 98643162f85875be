"""The trench run, rule by rule. The numbers are those of docs/rules.md."""

from itertools import product

import pytest

from spacegames import Fly, Status, Teleport, TrenchEngine, Warp
from spacegames.engine.events import Blow, Destroyed, Lost, Moved, Refusal, Refused, Teleported, Won
from spacegames.engine.pieces import Piece
from tests.engine.boards import board, choices, kinds, only, step, trench


def opening_events(game):
    return game.history[0].events


@pytest.mark.parametrize(
    ("ties", "row_7"), [(1, "    H             v "), (2, "    H   H         v ")]
)
def test_the_classic_trench_starts_as_the_rules_draw_it(ties, row_7):
    walls, clear = ["*" * 20] * 5, " " * 20
    rows = TrenchEngine.classic(seed=7, ties=ties).map.rows
    assert list(rows) == [*walls, clear, clear, row_7, "X".ljust(20), clear, *walls]


def test_classic_has_two_ties_unless_asked_for_one():
    assert board(TrenchEngine.classic(seed=7)) == board(TrenchEngine.classic(seed=7, ties=2))
    with pytest.raises(ValueError, match="1 or 2 TIEs"):
        TrenchEngine.classic(ties=3)


def test_r2_the_ties_have_moved_once_before_the_first_input():
    game = trench("---H", "X---", "----", opening=[(1, 3)])
    assert board(game) == ["----", "X--H", "----"]
    assert game.turn == 0


def test_r2_luke_moves_and_then_the_ties_move_for_the_next_turn():
    game = trench("---H", "X---", "----", opening=[(1, 3)])
    events = step(game, Fly.UP, rolls=[(2, 3)])
    assert [move.piece for move in only(Moved, events)] == [Piece.XWING, Piece.TIE]
    assert (board(game), game.turn) == (["-X--", "----", "---H"], 1)


@pytest.mark.parametrize(("letter", "status"), [("v", Status.WON), ("*", Status.LOST)])
def test_r2_once_the_run_is_over_nothing_moves_again(letter, status):
    game = trench("---H", f"X{letter}--", "----", opening=[(1, 3)])
    step(game, Fly.STRAIGHT, rolls=[])
    assert game.step(Fly.UP) == game.step(Teleport(0, 0)) == []
    assert (board(game), game.turn, game.status) == (["----", "-X-H", "----"], 1, status)


@pytest.mark.parametrize(("fly", "row"), [(Fly.UP, 7), (Fly.STRAIGHT, 8), (Fly.DOWN, 9)])
def test_r3_luke_flies_up_straight_or_down_and_always_one_column_forward(fly, row):
    game = TrenchEngine.classic(seed=7)
    assert game.step(fly)[0] == Moved((row, 1), Piece.XWING, (8, 0))
    assert game.rows()[row][1] == "X"


@pytest.mark.parametrize(("row", "fly", "to"), [(0, Fly.UP, (-1, 1)), (2, Fly.DOWN, (3, 1))])
def test_r3_flying_off_the_board_is_refused_and_spends_no_turn(row, fly, to):
    rows = ["----", "---H", "----"]
    rows[row] = "X---"
    game = trench(*rows)
    before = game.rows()
    assert game.step(fly) == [Refused(to, Refusal.OUTSIDE)]
    assert (game.rows(), game.turn) == (before, 0)


def test_r4_flying_onto_the_vent_wins_and_the_square_shows_luke():
    game = trench("---", "Xv-", "---")
    assert game.step(Fly.STRAIGHT)[-1] == Won((1, 1))
    assert (game.status, board(game)[1]) == (Status.WON, "-X-")


@pytest.mark.parametrize(
    ("fly", "row", "by"),
    [(Fly.UP, 0, Piece.WALL), (Fly.STRAIGHT, 1, Piece.TIE), (Fly.DOWN, 2, Piece.DEBRIS)],
)
def test_r5_flying_into_a_wall_a_tie_or_debris_loses_and_the_square_shows_luke(fly, row, by):
    game = trench("-*-", "X-H", "-.-", opening=[(1, 1)])
    assert game.step(fly)[-1] == Lost((row, 1), Blow.FLEW_INTO, by)
    assert (game.status, game.rows()[row][1]) == (Status.LOST, "X")


def test_r5_a_tie_flying_into_luke_loses_and_the_square_shows_luke():
    game = trench("---H", "X---", "----", opening=[(1, 2)])
    assert step(game, Fly.UP, rolls=[(0, 1)])[-1] == Lost((0, 1), Blow.STRUCK_BY, Piece.TIE)
    assert (game.status, board(game)) == (Status.LOST, ["-X--", "----", "----"])


def test_r6_reaching_the_last_column_loses():
    game = trench("--v", "X--", "---")
    game.step(Fly.STRAIGHT)
    assert game.status is Status.PLAYING
    assert game.step(Fly.STRAIGHT)[-1] == Lost((1, 2), Blow.OVERFLEW)
    assert game.status is Status.LOST


@pytest.mark.parametrize(
    ("letter", "ending"), [("*", Lost((1, 2), Blow.FLEW_INTO, Piece.WALL)), ("v", Won((1, 2)))]
)
def test_r6_in_the_last_column_a_crash_is_a_crash_and_the_vent_a_win(letter, ending):
    game = trench("---", "-X" + letter, "---")
    assert game.step(Fly.STRAIGHT)[1:] == [ending]


def test_r7_a_tie_does_not_avoid_walls_debris_luke_or_another_tie():
    game = trench("*.-", "XH-", "--H")
    around = set(product(range(3), repeat=2)) - {(1, 1)}
    assert choices(opening_events(game), Piece.TIE)[0] == sorted(around)


def test_r7_a_tie_never_takes_the_vent_or_leaves_the_board():
    game = trench("-vH", "X--", "---")
    assert choices(opening_events(game), Piece.TIE) == [[(1, 1), (1, 2)]]


def test_r7_ties_keep_the_reading_order_of_their_starting_squares():
    game = trench("-----H", "X--H--", "------", opening=[(1, 5), (0, 3)])
    events = step(game, Fly.STRAIGHT, rolls=[(2, 5), (0, 2)])
    assert [move.start for move in only(Moved, events)[1:]] == [(1, 5), (0, 3)]


def test_r7_once_luke_is_hit_no_more_ties_move():
    game = trench("-H--", "X---", "---H", opening=[(1, 0)])
    assert (game.status, board(game)) == (Status.LOST, ["----", "X---", "---H"])


def test_r7_a_tie_destroyed_before_its_move_does_not_get_it():
    game = trench("--HH", "X---", "---H", opening=[(0, 3), (2, 2)])
    assert board(game) == ["----", "X---", "--H-"]


def test_r7_a_tie_with_nowhere_to_go_stays():
    game = trench("--vH", "X-vv", "----", opening=[])
    assert board(game) == ["--vH", "X-vv", "----"]


@pytest.mark.parametrize(
    ("letter", "by", "left"),
    [
        pytest.param("*", Piece.WALL, ".", id="r8 a wall becomes debris"),
        pytest.param(".", Piece.DEBRIS, "-", id="r9 debris becomes open"),
    ],
)
def test_r8_r9_a_tie_is_destroyed_by_a_wall_or_debris_and_wears_it_down(letter, by, left):
    game = trench("--H" + letter, "X---", "----", opening=[(0, 3)])
    assert opening_events(game)[-1] == Destroyed((0, 3), Piece.TIE, by)
    assert board(game) == ["---" + left, "X---", "----"]


def test_r9_a_second_tie_clears_the_debris_that_the_first_has_just_made():
    game = trench("-H*H", "X---", "----", opening=[(0, 2), (0, 2)])
    assert board(game) == ["----", "X---", "----"]


def test_r10_a_tie_into_a_tie_destroys_both_and_leaves_the_square_open():
    game = trench("-H-H", "X---", "----", opening=[(0, 2), (0, 2)])
    assert opening_events(game)[-1] == Destroyed((0, 2), Piece.TIE, Piece.TIE)
    assert board(game) == ["----", "X---", "----"]
    assert kinds(game.step(Fly.STRAIGHT)) == [Moved]


def test_r10_a_tie_may_take_the_square_that_another_has_just_left():
    game = trench("--HH", "X---", "----", opening=[(0, 1), (0, 2)])
    assert board(game)[0] == "-HH-"


def test_r13_a_cheat_spends_no_turn_so_the_ties_do_not_move():
    game = trench("---H", "--X-", "----", opening=[(1, 3)])
    assert game.step(Teleport(2, 0)) == [Teleported((2, 0), (1, 2))]
    assert (board(game), game.turn) == (["----", "---H", "X---"], 0)


@pytest.mark.parametrize(
    "ending",
    [
        Won((0, 1)),
        Lost((0, 2), Blow.FLEW_INTO, Piece.WALL),
        Lost((0, 3), Blow.FLEW_INTO, Piece.DEBRIS),
        Lost((2, 3), Blow.FLEW_INTO, Piece.TIE),
        Lost((1, 4), Blow.OVERFLEW),
    ],
)
def test_r14_a_cheat_move_wins_crashes_or_overflies_at_once(ending):
    game = trench("-v*.-", "X----", "----H", opening=[(2, 3)])
    assert game.step(Teleport(*ending.square))[1:] == [ending]
    assert game.status is (Status.WON if isinstance(ending, Won) else Status.LOST)


@pytest.mark.parametrize("to", [(15, 0), (0, 20), (-1, 5), (7, -1)])
def test_r14_a_cheat_move_past_the_edge_is_refused(to):
    assert TrenchEngine.classic(seed=7).step(Teleport(*to)) == [Refused(to, Refusal.OUTSIDE)]


def test_a_trek_action_is_an_error_in_the_trench():
    with pytest.raises(TypeError, match="Fly or Teleport"):
        TrenchEngine.classic(seed=7).step(Warp(8, 1))
