"""What a newcomer reads and sees is true: places, risks, misses and the latest news."""

import re

import pytest

from spacegames.engine.actions import Fly, Warp
from spacegames.engine.events import Charged
from spacegames.engine.forecast import Fate
from spacegames.engine.grid import neighbours
from spacegames.engine.maps import DECLARED
from spacegames.engine.pieces import Piece, Tone
from spacegames.scenes.play import starting
from spacegames.shell import to
from spacegames.storage.modes import MISSION
from spacegames.storage.resources import missions
from tests.scenes.inspector import Inspector
from tests.voyages import fly_leg, words_on

LONG = (
    "This game can no longer be won. Every way home with the dilithium is cut off. "
    "You could still have won on turn 12."
)


def classic(player, game, seed):
    player.app.go(to.Classic(game, seed))
    player.wait()
    player.choose("start")
    player.settle()
    return player.scene


def mission(player, game, number):
    starting.at_once(player.app, missions(game)[number - 1], MISSION)
    player.settle()
    return player.scene


def shows(player, sentence):
    """Whether the lines on screen hold all of a sentence."""
    lines = sorted((line for line in words_on(player) if line in sentence), key=len, reverse=True)
    for line in lines:
        sentence = sentence.replace(line, "", 1)
    return not sentence.strip()


def test_the_two_games_stand_above_the_voyage(player):
    places = player.buttons
    assert places["classic"].top == places["trench classic"].top
    assert places["voyage"].top > places["editor"].bottom > places["classic"].bottom


def test_dilithium_that_is_not_yours_is_to_be_fetched(player):
    classic(player, "trek", 1)
    assert "Fetch it" in words_on(player)


def test_the_window_names_squares_by_numbers_and_keeps_the_letters_on_the_frame(player):
    classic(player, "trench", 0)
    player.press("right " * 12)
    player.settle()
    words = words_on(player)
    assert {"Vent at 7,18", "to 7,13", "18", "I"} <= words
    assert not [line for line in words if re.search(r"\d,[A-J]\b", line)]


@pytest.mark.parametrize("seed", [0, 1, 2, 3, 5])
def test_a_square_that_a_tie_can_reach_is_marked_risky_with_no_figure(player, seed):
    scene, risky = classic(player, "trench", seed), 0
    while not scene.finished and scene.engine.turn < 17:
        reach = {at for tie in scene.engine.state.ties if tie for at in neighbours(tie)}
        for square, move in scene.view.selection.targets().items():
            if (fate := scene.advisor.fate(move)) is not Fate.FATAL:
                assert fate is (Fate.RISKY if square in reach else Fate.SAFE)
                risky += fate is Fate.RISKY
        assert not any("%" in line for line in words_on(player))
        scene.act(Fly.STRAIGHT)
        player.settle()
    assert risky


def test_a_move_on_which_the_ferengi_may_rob_you_is_marked_risky(player):
    scene = classic(player, "trek", 1)
    assert {scene.advisor.fate(move) for move in scene.advisor.odds} == {Fate.SAFE}
    for sector in ((7, 7), (6, 6), (5, 5), (4, 4), (3, 3), (9, 7), (2, 3)):
        scene.act(Warp(*sector))
        player.settle()
    assert [m for m in scene.advisor.odds if scene.advisor.fate(m) is Fate.RISKY] == [Warp(1, 4)]
    assert "In an enemy's reach" in words_on(player)


def test_the_other_trench_says_how_it_differs(player):
    player.choose("trench classic")
    assert "Easier: One TIE" in words_on(player)


def test_a_missed_vent_says_by_how_much_and_shows_no_progress(player):
    classic(player, "trench", 0)
    player.press("right " * 18)
    player.settle()
    assert "Missed" in words_on(player)
    player.press("right")
    player.settle()
    assert "You were 1 row too low for the vent." in words_on(player)
    assert not any("columns flown" in line for line in words_on(player))


@pytest.mark.parametrize("course", [0, 1])
def test_the_scanner_describes_every_piece_of_a_first_leg(player, course):
    scene = fly_leg(player, 0, course)
    player.settle()
    assert Piece.MARAUDER in scene.view.legend()
    assert all(shows(player, DECLARED[piece].rule) for piece in scene.view.legend())


@pytest.mark.parametrize("size", [(1280, 720), (800, 450)])
def test_debug_lines_never_hide_the_games_message(player, size):
    player.resize(size)
    scene = classic(player, "trek", 1)
    player.press("0 0 t 9 7")
    player.settle()
    assert scene.view.log.debug
    assert any(line.startswith("A wormhole!") for line in words_on(player))


def test_the_radio_gives_a_turns_whole_gain(player):
    scene = mission(player, "trench", 26)
    for move in scene.session.from_start.moves:
        scene.act(move)
        player.settle()
        if len([one for one in scene.engine.history[-1].events if isinstance(one, Charged)]) == 2:
            break
    assert "You gain 2 energy." in " ".join(words_on(player))


def test_news_that_does_not_all_fit_keeps_the_blow(player):
    log = mission(player, "trench", 26).view.log
    log.say("A gun shoots you.", Tone.FATAL)
    log.add(0, log.lines[0][1]._replace(text="You gain 1 energy.", tone=Tone.RISK), follows=True)
    assert log.news(lambda text: True).text == "A gun shoots you. You gain 1 energy."
    assert log.news(lambda text: False).text == "A gun shoots you."


@pytest.mark.parametrize(
    "start",
    [
        lambda player: classic(player, "trek", 1),
        lambda player: classic(player, "trench", 1),
        lambda player: mission(player, "trek", 1),
        lambda player: mission(player, "trek", 22),
        lambda player: mission(player, "trek", 34),
        lambda player: mission(player, "trench", 32),
        lambda player: fly_leg(player, 7),
    ],
)
@pytest.mark.parametrize("odds", [False, True])
@pytest.mark.parametrize("debug", [False, True])
def test_a_long_message_is_whole_in_the_smallest_window(player, monkeypatch, start, odds, debug):
    player.resize((800, 450))
    player.app.change(larger_text=True, odds=odds)
    scene = start(player)
    player.settle()
    scene.view.log.debug = debug
    scene.view.selection.aim = next(iter(scene.view.selection.targets()))
    words_on(player)
    inspector = Inspector(monkeypatch)
    for message in (LONG[:30], LONG[:62], LONG):
        scene.view.log.say(message)
        assert shows(player, message)
        assert inspector.look_at(player.app) == []


@pytest.mark.parametrize("game", ["trek", "trench"])
def test_the_introductions_picture_leaves_its_frame_whole(player, game):
    player.app.change(high_contrast=True)
    player.app.go(to.Classic(game, 1))
    player.settle()
    canvas = player.app.window.canvas
    box = canvas.pixels(player.scene.box)
    left, right = (canvas.surface.get_at((x, box.centery)) for x in (box.left, box.right - 1))
    assert left == right
