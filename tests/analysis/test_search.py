"""The one search: clean lines, forecasts and last chances."""

import pytest

from spacegames import Fly, Status, System, TrenchEngine, Use
from spacegames.analysis.jobs import finish
from spacegames.analysis.voyage import search as searches
from spacegames.analysis.voyage.search import forecast, last_chance, search
from spacegames.engine.voyage.ship import equipped
from spacegames.games import TRENCH_RUN, VOYAGE_GAMES, engine_for
from tests.voyages import FRESH, before_leg

MAKER = TRENCH_RUN.legs
UP, ON, DOWN = Fly.UP, Fly.STRAIGHT, Fly.DOWN


def start(*lines):
    return TrenchEngine.from_map("\n".join(lines)).state


def test_a_known_line_is_kept_while_it_is_clean_and_mended_when_it_is_not():
    known = (UP, DOWN, DOWN, UP)
    clear, blocked = start("-+----", "X---v-", "------"), start("-+----", "X---v-", "---*--")
    assert finish(search(MAKER, clear, 99, known=known)).line == known
    mended = finish(search(MAKER, blocked, 99, known=known)).line
    assert mended[0] is UP and mended != known


def test_only_a_search_that_tried_everything_says_that_there_is_no_way():
    walled = start("-+*--", "X-*v-", "--*--")
    assert finish(search(MAKER, walled, 999))[:2] == ((), True)
    assert finish(search(MAKER, walled, 2))[:2] == ((), False)


def test_a_flawless_win_needs_the_crate_and_all_its_hull_and_any_other_does_not():
    for lines in (("hull: 2", "--*--", "X-*v-", "--*--"), ("-+*--", "X-*v-", "-----")):
        found = [finish(search(MAKER, start(*lines), 999, flawless)) for flawless in (True, False)]
        assert [bool(one.line) for one in found] == [False, True]


def test_a_forecast_uses_the_ship_as_it_is():
    rows = ("--*---", "X-*-v-", "--*---")
    assert Use(System.JUMP, ON) in finish(
        forecast(MAKER, start("energy: 3", "systems: jump", *rows))
    )
    assert finish(forecast(MAKER, start("energy: 2", "systems: jump", *rows))) == ()


@pytest.mark.parametrize("leg", [3, 4, 5, 6])
def test_a_forecast_replays_in_the_engine_with_the_crate_and_no_hull_lost(leg):
    ship = before_leg(leg).ship._replace(energy=6)
    engine = engine_for(equipped(FRESH.ahead[2 * leg + 1].map, ship))
    for move in finish(forecast(VOYAGE_GAMES[leg].legs, engine.state)):
        engine.step(move)
        assert engine.hull == ship.hull
    assert (engine.status, engine.state.kit.has_crate) == (Status.WON, True)


# The upper lane is a dead end from its first square.
FORK = ("-----*--", "X-****v-", "--------")


def test_the_last_chance_is_the_latest_turn_that_could_be_won():
    chance = finish(last_chance(MAKER, start(*FORK), [ON, UP, ON, ON, ON]))
    assert (chance.place, chance.line[0], chance.is_last) == (1, DOWN, True)


def test_it_is_not_called_the_last_unless_every_later_turn_is_proved_lost(monkeypatch):
    monkeypatch.setattr(searches, "TRIES_A_POSITION", 6)
    clean_line = (ON, DOWN, ON, ON, ON, UP)
    chance = finish(last_chance(MAKER, start(*FORK), [ON, UP, ON, ON, ON], clean_line))
    assert (chance.place, chance.line, chance.is_last) == (1, clean_line[1:], False)


def test_a_board_that_could_never_be_won_has_no_chance():
    assert finish(last_chance(MAKER, start("-*--", "X*v-", "-*--"), [ON])) is None
