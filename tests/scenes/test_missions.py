import pygame
import pytest

from spacegames.analysis.jobs import finish
from spacegames.session.judging import solve_map
from spacegames.session.progress import medals, open_missions
from spacegames.storage.modes import MISSION
from spacegames.storage.resources import missions
from spacegames.view.board import move_preview
from tests.campaigns import follow_hints, play_out
from tests.engine.boards import galaxy_text

FIRST = missions("trek")[0]
DEAD_END = "----*--\nX---*--\n-----v-"


@pytest.fixture
def first(player):
    player.choose("missions", "play")
    player.settle()
    return player


def won(player):
    return medals(player.app.store.records, "trek", MISSION)


def test_several_missions_are_open_and_a_win_opens_another(first, launch):
    play_out(first, finish(solve_map(FIRST)).moves)
    first.settle()
    first.choose("next_mission")
    assert first.scene.title == missions("trek")[1].name
    again = launch()
    again.choose("missions")
    assert [entry.is_open for entry in again.scene.entries[:6]] == [True] * 5 + [False]


def test_progress_survives_missions_being_reordered():
    backward = [mission for mission in missions("trek")[::-1] if not mission.equipment]
    assert open_missions(backward, {FIRST.id: 1}) == [*backward[:4], FIRST]


def test_undo_is_free_and_a_hint_costs_the_best_medal(first):
    follow_hints(first)
    assert won(first) == {FIRST.id: 2}
    first.press("n space z")
    play_out(first, finish(solve_map(FIRST)).moves)
    assert won(first) == {FIRST.id: 3}


def test_a_win_over_par_earns_the_first_medal_and_a_cheat_none(first):
    first.press("0 0 t")
    follow_hints(first)
    assert won(first) == {}
    first.press("n space")
    follow_hints(first)
    assert won(first) == {FIRST.id: 1}


def test_a_hint_asked_for_early_comes_when_it_is_ready(on_map):
    player = on_map(DEAD_END)
    player.key("f")
    player.key("h")
    player.wait()
    player.settle()
    assert player.log[0].startswith("Aim for this") and "hint" in player.scene.session.help


def test_past_its_limit_the_solver_says_that_it_does_not_know(on_map):
    player = on_map(DEAD_END)
    player.scene.advisor.solver.__init__(player.scene.session.game.model, max_states=1)
    player.press("f")
    player.settle()
    player.press("h")
    assert player.log[0].startswith("No hint") and not player.scene.session.help


def test_aiming_previews_exactly_what_the_move_then_brings(on_map, monkeypatch):
    shown = []
    monkeypatch.setattr(move_preview, "draw", lambda *arguments: shown.append(arguments[-1]))
    player = on_map(galaxy_text("U--M", "", "->--D", "R--E"))
    player.hover(2, 1)
    assert player.scene.engine.turn == 0
    player.click(2, 1)
    assert shown[0] == player.scene.engine.history[-1].events and len(shown[0]) >= 4


def test_shift_aims_a_flight_and_enter_makes_it(on_map):
    player = on_map("------\nX--G--\n----v-")
    player.press("right", pygame.KMOD_LSHIFT)
    assert player.scene.advisor.note().verdict.text == "Fatal"
    player.press("down", pygame.KMOD_LSHIFT)
    assert player.scene.engine.turn == 0
    player.press("return")
    assert player.scene.engine.state.luke == (2, 1)


def test_one_undo_too_many_does_not_lead_to_another_mission(first):
    second = missions("trek")[1]
    first.press("space q")
    first.choose(second.id, "play", "start")
    first.press("space z z")
    assert first.scene.engine.map == second
