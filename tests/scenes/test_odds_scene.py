from spacegames import Warp, best_move


def test_the_chance_of_winning_is_not_worked_out_until_it_is_wanted(trek):
    trek.press("space")
    trek.settle()
    assert trek.scene.advisor.odds and trek.scene.advisor.winning is None


def test_o_toggles_the_odds_which_are_remembered_and_are_not_help(trek, launch):
    trek.press("o")
    trek.settle()
    assert trek.scene.advisor.outlook(Warp(7, 7)).text == "2%" and "pass" in trek.buttons
    assert not trek.scene.session.help and launch().app.settings.odds


def test_a_hint_names_the_best_move_and_marks_the_game_assisted(trench):
    trench.press("h")
    trench.settle()
    assert trench.log[0] == f"Hint: fly {best_move(trench.scene.engine).name.lower()}."
    assert trench.scene.session.help == {"hint"}


def test_a_board_too_big_says_so_and_shows_the_odds_alone(on_map):
    player = on_map("\n".join(["----" + "H---" * 5, *["-" * 24] * 3, "X" + "-" * 21 + "v-"]))
    player.press("o h")
    player.settle()
    assert "too big" in player.log[0] and len(player.scene.advisor.odds) == 2


def test_choosing_a_point_on_the_debriefs_graph_shows_that_turn(trench):
    trench.press("f down down")
    trench.settle()
    trench.choose("debrief")
    trench.settle()
    trench.click_at(trench.scene.graph.midleft)
    assert trench.scene.view.engine.state.luke == (8, 0)
    trench.choose("up")
    assert trench.scene.view.engine.state.luke == (9, 2)


def test_enter_while_the_hint_is_on_its_way_does_not_pass(trek):
    trek.key("h")
    trek.key("return")
    trek.wait()
    assert trek.scene.engine.turn == 0
