"""Every kind of action survives a save."""

import random
from dataclasses import replace

import pytest

from spacegames import TrekEngine, TrenchEngine
from spacegames.engine.actions import Edit, Teleport, Use, Warp
from spacegames.engine.equipment.kit import Fitted, System
from spacegames.engine.grid import Square
from spacegames.games import GAMES, engine_for
from spacegames.session.opening import open_file
from spacegames.session.replaying import replay
from spacegames.session.session import Session
from spacegames.storage.modes import CLASSIC
from spacegames.storage.resources import classic_map
from spacegames.storage.store import Store
from tests.wandering import ACTION_CLASSES, actions_of, examples, map_of, takes

TAKEN = {game: actions_of(engine_for(classic_map(game), 0)) for game in GAMES}
PAIRS = [(game, action_class) for game in GAMES for action_class in TAKEN[game]]


class Unspelt(Warp.__base__):
    """It has a row and a column, as a new action is likely to."""


def test_every_kind_of_action_belongs_to_a_game():
    assert {action_class for _, action_class in PAIRS} == set(ACTION_CLASSES)


@pytest.mark.parametrize("game", GAMES)
def test_every_action_on_the_largest_board_is_one_word_that_reads_back(game):
    kind, rules = GAMES[game].kind, GAMES[game].rules
    largest = map_of(kind, kind.heights[-1], kind.widths[-1], {(0, 0): kind.player.letters})
    for actions in actions_of(engine_for(largest, 0)).values():
        for action in actions:
            word = rules.write_action(action)
            assert word.split() == [word]
            assert rules.read_action(word) == action


def with_energy_for_three_uses(game):
    kind = GAMES[game].kind
    systems = tuple(Fitted(system, improved=True) for system in System if system.value != "pulse")
    return replace(map_of(kind, 9, 9, {(4, 0): kind.player.letters}), energy=6, systems=systems)


@pytest.mark.parametrize(("game", "action_class"), PAIRS)
def test_an_action_is_played_back_from_the_disk(game, action_class, tmp_path):
    game_map = with_energy_for_three_uses(game) if action_class is Use else classic_map(game)
    session = Session.new(Store(tmp_path), game_map, CLASSIC, seed=2)
    engine, rng = session.engine, random.Random(0)
    for _ in range(3):
        allowed = (
            a for a in TAKEN[game][action_class] if not engine.rules.refusal(engine.state, a)
        )
        session.step(rng.choice(list(allowed)))
    session.store.folder.flush()
    (save,) = Store(tmp_path).saves.values()
    assert {type(moment.action) for moment in engine.history[1:]} == {action_class}
    assert replay(save).history == engine.history


@pytest.mark.parametrize("game", GAMES)
def test_an_action_that_a_game_does_not_know_has_no_spelling(game):
    engine = engine_for(classic_map(game), 0)
    foreign = [a for one in ACTION_CLASSES for a in examples(one, [2], [2]) if not takes(engine, a)]
    for action in (Unspelt(2, 2), Square(2, 2), *foreign):
        with pytest.raises(TypeError):
            GAMES[game].rules.write_action(action)


@pytest.mark.parametrize("game", GAMES)
def test_an_unknown_action_leaves_the_save_as_it_was(game, tmp_path):
    session = Session.new(Store(tmp_path), classic_map(game), CLASSIC, seed=2)
    session.keep()
    with pytest.raises(TypeError):
        session.step(Unspelt(*session.engine.state.player))
    session.store.folder.flush()
    assert [save.actions for save in Store(tmp_path).saves.values()] == [""]
    assert len(session.engine.history) == 1


class Whole:
    """As an array's integer is: not an int, but fit to stand for one."""

    def __index__(self):
        return 1


@pytest.mark.parametrize("one", [True, Whole()])
@pytest.mark.parametrize(
    ("kind", "rows", "action"),
    [
        (TrenchEngine, "X--v\n----\n----", Teleport),
        (TrekEngine, "-U-D----E" + "\n---------" * 8, Warp),
        (TrekEngine, "-U-D----E" + "\n---------" * 8, lambda *at: Edit(*at, "*")),
        (TrekEngine, "-U-D----E" + "\n---------" * 8, lambda *at: Use(System.CLOAK, Warp(*at))),
    ],
    ids=["teleport", "warp", "edit", "use"],
)
def test_whatever_stands_for_a_whole_number_is_saved_as_one(kind, rows, action, one, tmp_path):
    engine = kind.from_map(f"energy: 3\nsystems: cloak\n{rows}")
    engine.step(action(one, one))
    engine.save(tmp_path / "game.json")
    assert replay(open_file(tmp_path / "game.json")).history[1] == engine.history[1]
    assert engine.history[1].action == action(1, 1)


@pytest.mark.parametrize("one", [True, Whole()])
def test_such_a_seed_rolls_the_dice_that_its_save_will(one, tmp_path):
    engine = TrekEngine.classic(one)
    for _ in range(5):
        engine.step(Warp(*engine.player))
    engine.save(tmp_path / "game.json")
    assert replay(open_file(tmp_path / "game.json")).history == engine.history
