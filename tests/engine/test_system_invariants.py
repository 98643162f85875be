"""What holds on every equipped map, however it is played."""

import random

import pytest

pytest.importorskip("hypothesis", reason="needs Hypothesis")

from hypothesis import given, settings
from hypothesis import strategies as st

from spacegames import Module, Status
from spacegames.engine.events import (
    Blow,
    Charged,
    Damaged,
    Deflected,
    Destroyed,
    Launched,
    Lost,
    ModuleActed,
    Moved,
    Pulsed,
    Refused,
    Spawned,
    Used,
    Vanished,
)
from spacegames.engine.forecast import forecast
from spacegames.engine.maps import DECLARED
from spacegames.engine.pieces import Piece
from spacegames.games import GAMES, TREK, TRENCH_RUN, engine_for
from spacegames.maptext.one_map import read_map, write_map
from tests.engine.boards import kinds, only, squares_of
from tests.wandering import actions_of, equipped, rich_map, small_map

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)
seeds = st.integers(0, 999_999)
games = st.sampled_from(list(GAMES.values()))


def play(game, seed, plain=False):
    """An engine after 25 tries at random moves on a crowded map. A `plain` one has no modules."""
    rng, size = random.Random(seed), {"height": 5, "width": 7, "most": 12}
    if plain:
        engine = engine_for(equipped(small_map(game.kind, rng, **size), rng), 0)
    else:
        engine = engine_for(rich_map(game.kind, rng, **size), 0)
    for _ in range(25):
        engine.step(rng.choice(engine.rules.moves(engine.state)))
    return engine


def beats(game, seed, plain=False):
    """Each step of play: the state before, its events and the state after."""
    for moment in play(game, seed, plain).history:
        before = moment.before
        for after, events in moment.beats:
            yield before, events, after
            before = after


def between_turns(game, seed):
    states = (moment.state for moment in play(game, seed).history)
    return [state for state in states if state.status is not Status.LOST]


def worth_energy(state):
    if hasattr(state, "marauders"):
        return len(squares_of(state))
    return len(squares_of(state)) + len(state.terrain.find("G"))


@seeded
@given(games, seeds)
def test_v1_hull_falls_by_the_number_of_blows(game, seed):
    for before, events, after in beats(game, seed):
        blows = [event for event in only(Damaged | Lost, events) if event.blow is not Blow.OVERFLEW]
        assert after.kit.hull == before.kit.hull - len(blows) >= 0
        assert (after.status is Status.LOST) == bool(only(Lost, events))
        assert after.kit.hull or after.status is Status.LOST


@seeded
@given(games, seeds)
def test_v2_energy_stays_in_bounds_and_the_events_account_for_it(game, seed):
    for before, events, after in beats(game, seed):
        paid = sum(before.kit.fitted(used.system).price for used in only(Used, events))
        if Module.SLINGSHOT in (event.module for event in only(ModuleActed, events)):
            paid = 0
        paid += sum(event.energy for event in only(Deflected, events))
        gained = sum(event.energy for event in only(Charged, events))
        assert not (gained and before.kit.jammed)
        assert 0 <= after.kit.energy == before.kit.energy - paid + gained <= 6
        assert all(str(event.energy).isdecimal() for event in only(Charged, events))


@seeded
@given(games, seeds)
def test_v2_every_enemy_that_goes_gives_energy_unless_the_player_did_it(game, seed):
    for before, events, after in beats(game, seed, plain=True):
        if after.status is Status.LOST or only(Used, events):
            continue
        gone = worth_energy(before) + len(only(Spawned, events)) - worth_energy(after)
        assert gone == 0 or only(Destroyed, events)
        rams = [e for e in only(Moved, events) if e.piece is not Piece.DRIFTER]
        gone -= sum(e.square == before.player and e.start != e.square for e in rams)
        own = only(Launched | Pulsed, events) or getattr(events and events[0], "blow", None)
        gain = gone if before.kit.systems and not own else 0
        assert after.kit.energy == min(6, before.kit.energy + gain)


@seeded
@given(seeds)
def test_nothing_overlaps_in_a_galaxy_that_may_not(seed):
    for state in between_turns(TREK, seed):
        squares = [state.ship, *squares_of(state), *dict(state.drifters)]
        squares += [state.ferengi] * bool(state.ferengi)
        assert len(set(squares)) == len(squares)
        if state.flagship:
            squares.remove(state.flagship.square)
            assert state.terrain.at(state.flagship.square) == "D"
        assert all(state.terrain.at(square) in (" ", "%", "+", "!") for square in squares)
        held = state.ship_has_dilithium + state.ferengi_has_dilithium
        assert len(state.terrain.find("D")) + held == 1 or not state.mission
        assert set(squares_of(state, Piece.GUNSHIP)) <= set(squares_of(state))
        assert list(squares_of(state)) == sorted(squares_of(state)) and state.held == ()


@seeded
@given(seeds)
def test_nothing_overlaps_in_a_trench_that_may_not(seed):
    for state in between_turns(TRENCH_RUN, seed):
        squares = [state.luke, *squares_of(state)]
        assert len(set(squares)) == len(squares)
        assert all(state.terrain.at(square) in (" ", "S", "+") for square in squares_of(state))
        assert state.terrain.at(state.luke) in (" ", "S", "v")
        assert state.held == ()
        if state.ace:
            assert state.luke.col - state.ace.col >= 2


@settings(seeded, max_examples=20)
@given(games, seeds)
def test_v3_a_refusal_changes_nothing(game, seed):
    engine = play(game, seed)
    engine.undo()
    history = list(engine.history)
    for actions in actions_of(engine, margin=1).values():
        for action in (one for one in actions if engine.rules.refusal(engine.state, one)):
            assert kinds(engine.step(action)) == [Refused] and engine.history == history


@seeded
@given(games, seeds)
def test_every_event_has_words_but_a_move_or_a_weapon_going_off(game, seed):
    for _, events, after in beats(game, seed, plain=True):
        for event in events:
            message = game.words.describe(event, (after, events))
            assert message.text[-1] in ".!" if message else type(event) in (Moved, Launched, Pulsed)


@seeded
@given(games, seeds)
def test_the_forecast_is_the_turn_that_is_played_and_counts_its_wrecks(game, seed):
    def enemies(state):
        return sum(DECLARED[token.piece].enemy for token in engine.rules.tokens(state))

    engine = play(game, seed)
    for moment in engine.history[1:]:
        seen = forecast(engine.rules, moment.before, moment.action)
        assert seen.beats == moment.beats
        if moment.state.status is not Status.LOST:
            # A lurker that wakes was an enemy already, and a rift that closes is no wreck.
            new = kinds(moment.events).count(Spawned) - len(only(Vanished, moment.events))
            assert seen.wrecks == enemies(moment.before) + new - enemies(moment.state)


@seeded
@given(games, seeds)
def test_undo_and_a_replay_from_text_give_the_same_turns(game, seed):
    engine = play(game, seed)
    history, rules = list(engine.history), engine.rules
    again = engine_for(read_map(write_map(engine.map)), 0)
    for moment in history[1:]:
        again.step(rules.read_action(rules.write_action(moment.action)))
    assert again.history == history
    for moment in reversed(history[1:]):
        assert engine.undo() and engine.state == moment.before


@seeded
@given(games, seeds)
def test_the_rows_are_the_map_at_first_and_show_every_enemy_after(game, seed):
    engine = play(game, seed)
    letters = engine.rules.letters
    assert letters(engine.history[0].state).rows == engine.map.rows
    for state in between_turns(game, seed):
        # The ace flies above the hunters.
        seen = [one for one in state.enemies if one.square != getattr(state, "ace", None)]
        assert all(letters(state).at(at) == DECLARED[piece].letters for at, piece, _ in seen)


@seeded
@given(games, seeds)
def test_the_moves_on_offer_include_every_one_that_is_not_refused(game, seed):
    engine = play(game, seed)
    rules = engine.rules
    for state in (moment.before for moment in engine.history[1:4]):
        rich = state._replace(kit=state.kit._replace(energy=6))
        allowed = [move for move in rules.moves(rich) if not rules.refusal(state, move)]
        assert rules.legal_moves(state) == allowed
        assert all(rules.price(state, move) <= state.kit.energy for move in allowed)
