"""The names of docs/api.md. Players' scripts use them, so none may go."""

from dataclasses import fields

import pytest

import spacegames
from spacegames import Edit, Fly, MapError, Status, Teleport, TrekEngine, TrenchEngine, Warp
from spacegames.engine import events

EXPORTED = (
    "Edit Fly MapError Module Status System Teleport TrekEngine TrenchEngine Use Warp "
    "best_move odds win_chance"
)
OF_AN_ENGINE = "assisted energy hull legal_moves player rows save score state status step turn undo"
# Each line names events, and then the fields that they have after `square`.
EVENTS = """\
Refused: reason by
Moved Pushed Warped: piece start
Rolled: piece choices
Collected Spawned Woke Vanished MadeUnwinnable: piece
Stolen Recovered Transited Fired Launched Teleported: start
WormholeBlocked: by
Destroyed: piece by
FiredBy: start piece
Shielded Lost: blow by
Damaged: blow by hull
Used: system
Pulsed Won:
Charged: energy
Deflected: blow by energy
ModuleActed: module squares
Weakened: piece by hull
Edited: letter"""


def test_the_package_and_the_engines_have_their_names():
    assert all(hasattr(spacegames, name) for name in EXPORTED.split())
    for engine in (TrekEngine.classic(1), TrenchEngine.classic(1)):
        assert all(hasattr(engine, name) for name in OF_AN_ENGINE.split())


@pytest.mark.parametrize("line", EVENTS.splitlines())
def test_an_event_has_its_fields(line):
    names, promised = (part.split() for part in line.split(":"))
    for name in names:
        found = [field.name for field in fields(getattr(events, name))]
        assert found[: len(promised) + 1] == ["square", *promised]


def names_of(events):
    return [type(event).__name__ for event in events]


def test_trek_plays_as_documented():
    game = TrekEngine.classic(seed=7)
    assert (game.status, game.turn, game.rows()[7]) == (Status.PLAYING, 0, "*   *  U ")
    assert names_of(game.step(Warp(1, 1))) == ["Refused"]
    assert names_of(game.step(Edit(2, 2, "*"))) == ["Edited"]
    assert game.rows()[1] == " *  *    "
    assert game.undo()
    assert names_of(game.step(Warp(9, 7)))[:2] == ["Moved", "Transited"]
    for sector in [(2, 4), (1, 4)]:
        game.step(Warp(*sector))
    assert (game.ship_has_dilithium, game.ferengi_has_dilithium) == (True, False)
    for sector in [(2, 4), (3, 3), (8, 8)]:
        game.step(Warp(*sector))
    assert (game.status, game.turn, game.step(Warp(8, 8))) == (Status.WON, 6, [])


def test_the_trench_plays_as_documented():
    assert "".join(TrenchEngine.classic(seed=7, ties=1).rows()).count("H") == 1
    game = TrenchEngine.classic(seed=7, ties=2)
    game.step(Fly.UP)
    assert (game.turn, game.rows()[7][1]) == (1, "X")
    game.step(Teleport(7, 18))
    assert (game.status, game.turn) == (Status.WON, 1)
    assert game.undo()
    assert game.status is Status.PLAYING


@pytest.mark.parametrize("engine", [TrekEngine, TrenchEngine])
def test_bad_text_is_a_map_error(engine):
    with pytest.raises(MapError, match=r"^Line 1, column 1: "):
        engine.from_map("", seed=7)
    assert issubclass(MapError, ValueError)


def test_the_three_questions_give_their_answers():
    game = TrenchEngine.from_map("X*-\n--v\n---", seed=7)
    risks = {move: (risk.loss, risk.theft) for move, risk in spacegames.odds(game).items()}
    assert risks == {Fly.STRAIGHT: (1, 0), Fly.DOWN: (0, 0)}
    assert spacegames.best_move(game) is Fly.DOWN
    assert spacegames.win_chance(game) == 1
