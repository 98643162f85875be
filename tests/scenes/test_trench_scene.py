import pytest

from spacegames import Status
from spacegames.scenes.play import starting


def test_r1_an_introduction_states_the_goal_and_offers_one_tie(player):
    starting.classic(player.app, "trench")
    player.wait()
    assert "vent" in player.scene.text[0]
    player.choose("ties_1", "start")
    assert len(player.scene.engine.state.ties) == 1


@pytest.mark.parametrize(("keys", "row"), [("up w r", 7), ("right d space f", 8), ("down s v", 9)])
def test_r3_each_flying_key_makes_one_move(trench, keys, row):
    for key in keys.split():
        trench.press(key)
        trench.wait(1)
        assert trench.scene.engine.state.luke == (row, 1)
        trench.press("z")


def test_only_the_three_squares_ahead_can_be_clicked(trench):
    trench.click(7, 2)
    assert trench.scene.engine.turn == 0
    trench.click(7, 1)
    assert trench.scene.engine.state.luke == (7, 1)


def test_keys_during_an_animation_are_never_dropped(trench):
    for key in ["up", *["right"] * 17]:
        trench.key(key)
    trench.wait()
    assert trench.scene.engine.status is Status.WON


def test_r5_r6_each_loss_has_its_own_message(on_map):
    wall, debris, overflight = "---\nX*-\n---", "---\nX.-\n---", "---\n-X-\n---"
    endings = set()
    for text in (wall, debris, overflight):
        player = on_map(text)
        player.press("f")
        endings.add(player.log[0])
    assert len(endings) == 3
    assert "rammed" in on_map("Hv-\nvX-\n---").log[0]
    # This TIE has nowhere to go, so it waits to be hit.
    player = on_map("Hv-\nvv-\nX--")
    player.press("c m 0 return 0 return")
    assert "collided" in player.log[0]


def test_r11_the_result_leaves_the_board_in_view_and_survives_more_flying(trench):
    trench.press("down down")
    game = trench.scene
    for key in ["down", "right", "space", "f", "up", "w", "return", "d", "s", "v", "r"]:
        trench.press(key)
    trench.wait(1)
    trench.press("space f right")
    assert trench.scene is game and game.engine.status is Status.LOST
    assert trench.buttons["try_again"].collidelist([game.view.board.rect]) == -1


def test_r12_quitting_gives_neither_message(trench):
    game = trench.scene
    trench.press("up q")
    assert trench.scene_name == "TitleScene" and game.engine.status is Status.PLAYING


def test_r13_the_cheat_menu_is_hidden_and_spends_no_turn(trench):
    assert not any("heat" in name for name in trench.buttons)
    before = trench.scene.engine.state
    trench.press("c up f b")
    assert trench.scene.engine.state == before


@pytest.mark.parametrize(
    ("typed", "square"),
    [
        ("7 return 1 7 return", (7, 17)),
        ("7 return h return", (7, 17)),
        ("1 5 return 7 return 2 0 return return z return f return", (7, 15)),
        ("minus 1 return", (8, 0)),
        ("7 return minus 1 return", (8, 0)),
        ("7 escape", (8, 0)),
        ("9 backspace 6 return 1 return", (6, 1)),
    ],
)
def test_r14_the_cheat_move_asks_for_a_row_and_a_column(trench, typed, square):
    trench.press(f"c m {typed}")
    assert (trench.scene.engine.state.luke, trench.scene.engine.turn) == (square, 0)


def test_r14_a_value_past_the_edge_gets_a_message(trench):
    trench.press("c m f return")
    assert "past the edge" in trench.scene.text[0]


def test_r15_debug_messages_show_every_move_and_the_dice(trench):
    trench.press("c t up")
    assert "xwing sub-turn: 8,0 to 7,1" in trench.log
    assert any("tie dice" in line and "of 8 choices" in line for line in trench.log)
