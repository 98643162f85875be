"""What holds in every game, whatever the seed and however it is played."""

import pytest

pytest.importorskip("hypothesis", reason="needs Hypothesis")

from hypothesis import given, settings
from hypothesis import strategies as st

from spacegames import Edit, Fly, Status, Teleport, TrekEngine, TrenchEngine, Warp
from spacegames.engine.events import Destroyed, Refused
from spacegames.engine.pieces import Piece
from tests.engine.boards import galaxy_text, kinds, only

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)

# In Classic the pieces seldom meet, so each game is also played in a crowd.
CROWDED_GALAXY = "wormhole: 1,1 3,4\n" + galaxy_text("-D--*", "U-F-*", "-@--*", "***E*")
CROWDED_TRENCH = "**********\n-----H--H-\nX-----H-v-\n----H---H-"

seeds = st.integers(0, 999_999)
treks = st.builds(TrekEngine.classic, seeds) | st.builds(
    TrekEngine.from_map, st.just(CROWDED_GALAXY), seeds
)
trenches = st.builds(TrenchEngine.classic, seeds) | st.builds(
    TrenchEngine.from_map, st.just(CROWDED_TRENCH), seeds
)

# A warp is drawn as an offset from wherever the ship then is. Some are too far, on purpose.
offsets = st.tuples(st.integers(-1, 2), st.integers(-1, 1))
edits = st.builds(Edit, st.integers(0, 10), st.integers(0, 10), st.sampled_from("*D "))
flights = st.sampled_from(Fly)
teleports = st.builds(Teleport, st.integers(-1, 15), st.integers(-1, 20))


def plans(moves):
    return st.lists(moves, min_size=10, max_size=30)


any_game = st.tuples(treks, plans(offsets | edits)) | st.tuples(
    trenches, plans(flights | teleports)
)


def actions(game, plan):
    """The plan's actions, for as long as the game goes on."""
    for move in plan:
        if game.status is not Status.PLAYING:
            return
        row, col = game.state.player
        yield Warp(row + move[0], col + move[1]) if isinstance(move, tuple) else move


def count(game, letter):
    return "".join(game.rows()).count(letter)


@seeded
@given(treks, plans(offsets))
def test_no_two_pieces_overlap_in_trek(game, plan):
    at_first = {letter: count(game, letter) for letter in "UF@E*"}
    for action in actions(game, plan):
        game.step(action)
        at_first["U"] = int(game.status is not Status.LOST)  # T9: the anomaly covers the ship.
        assert {letter: count(game, letter) for letter in at_first} == at_first


@seeded
@given(trenches, plans(flights))
def test_no_two_pieces_overlap_in_the_trench(game, plan):
    for action in actions(game, plan):
        ties = [tie for tie in game.state.ties if tie]
        squares = [game.state.player, *ties]
        assert len(set(squares)) == len(squares)
        assert all(game.state.terrain.at(square) == " " for square in squares)
        game.step(action)


@seeded
@given(trenches, plans(flights))
def test_a_tie_leaves_the_board_only_by_being_destroyed(game, plan):
    for action in actions(game, plan):
        before = count(game, "H")
        wrecks = only(Destroyed, game.step(action))
        if game.status is Status.PLAYING:
            assert before - count(game, "H") == sum(2 if w.by is Piece.TIE else 1 for w in wrecks)


@seeded
@given(treks, plans(offsets))
def test_the_crystal_is_conserved(game, plan):
    for action in actions(game, plan):
        game.step(action)
        assert count(game, "D") + game.ship_has_dilithium + game.ferengi_has_dilithium == 1


@seeded
@given(any_game)
def test_a_refusal_changes_nothing_not_even_the_dice_to_come(case):
    game, plan = case
    never_refused = type(game)(game.map, game.seed)
    for action in actions(game, plan):
        events = game.step(action)
        if kinds(events) != [Refused]:
            never_refused.step(action)
        assert (game.state, game.turn) == (never_refused.state, never_refused.turn)
    assert game.history == never_refused.history


@seeded
@given(any_game)
def test_the_same_seed_and_actions_give_the_same_game(case):
    game, plan = case
    played = [(action, game.step(action)) for action in actions(game, plan)]
    again = type(game)(game.map, game.seed)
    assert [(action, again.step(action)) for action, _ in played] == played
    assert again.state == game.state
    assert hash(again.state) == hash(game.state)


@seeded
@given(any_game)
def test_undo_goes_back_one_action_and_does_not_reroll(case):
    game, plan = case
    for action in actions(game, plan):
        before = game.state, game.turn
        events = game.step(action)
        if kinds(events) != [Refused]:
            assert game.undo()
            assert (game.state, game.turn) == before
            assert game.step(action) == events
