import pygame
import pytest

from spacegames import Status
from spacegames.engine.grid import Square


@pytest.mark.parametrize(("keys", "scene"), [("", "TrekScene"), ("right", "TrenchScene")])
def test_the_keyboard_alone_starts_either_game(player, keys, scene):
    player.press(f"{keys} return return")
    assert player.scene_name == scene


def test_the_mouse_alone_goes_round_every_menu(player):
    player.choose("trench classic", "start", "fly_up", "undo", "back", "help", "trek", "back")
    assert player.scene_name == "TrenchScene" and player.scene.engine.turn == 0
    player.choose("back", "title", "quit")
    assert player.app.scenes.stack == []


def test_keys_that_arrive_together_reach_a_dialog_that_is_not_yet_drawn(player):
    for key in ("return", "return", "space"):
        player.key(key)
    player.wait()
    assert player.scene.engine.turn == 1


def test_undo_is_offered_only_when_there_is_something_to_undo(trek):
    assert "undo" not in trek.buttons
    trek.press("space")
    assert "undo" in trek.buttons


def test_undo_leads_out_of_a_loss(trench):
    trench.press("down down")
    assert trench.scene.engine.status is Status.LOST
    trench.press("z up")
    assert trench.scene.engine.state.luke == (8, 2)


def test_the_result_offers_another_game_and_the_title(trench):
    trench.press("down down")
    trench.wait(1)
    trench.press("return")
    assert trench.scene.engine.turn == 0
    trench.press("c m 0 return 0 return")
    trench.wait(1)
    trench.choose("title")
    assert trench.scene_name == "TitleScene"


def test_restart_from_the_pause_menu(trek):
    trek.press("space escape")
    trek.choose("restart", "keep_playing")
    assert trek.scene.engine.turn == 1
    trek.choose("back", "restart", "restart")
    assert trek.scene.engine.turn == 0


@pytest.mark.parametrize(
    "size", [(800, 450), (1000, 900), (1920, 1080), (2560, 1080), (3840, 2160)]
)
def test_clicks_land_and_cells_are_whole_pixels_at_any_size(trek, size):
    trek.resize(size)
    canvas, board = trek.app.window.canvas, trek.scene.view.board
    assert canvas.surface.size == size and canvas.rect.contains(board.rect)
    assert board.cell * canvas.unit == pytest.approx(round(board.cell * canvas.unit))
    trek.click(7, 9)
    assert trek.scene.engine.state.ship == (7, 9)


def test_f11_toggles_fullscreen(player):
    player.press("f11")
    assert player.app.window.fullscreen
    player.press("f11")
    assert not player.app.window.fullscreen


def test_the_second_half_of_a_double_click_does_not_reach_the_next_scene(player):
    player.choose("classic", "start")
    player.post(
        pygame.MOUSEBUTTONDOWN,
        pos=player.pixel(player.board.centre(Square(7, 7))),
        button=1,
        clicks=2,
    )
    player.wait()
    assert player.scene.engine.turn == 0
