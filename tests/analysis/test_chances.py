import math
from dataclasses import replace

import pytest

from spacegames import (
    Edit,
    Fly,
    Status,
    Teleport,
    TrekEngine,
    TrenchEngine,
    Warp,
    best_move,
    odds,
    win_chance,
)
from spacegames.analysis.best_play import chance_before_dice
from spacegames.analysis.debrief import debrief
from spacegames.analysis.jobs import finish
from spacegames.games import TREK, TRENCH_RUN
from spacegames.storage.resources import classic_map
from spacegames.wording.debrief import summary
from tests.engine.boards import galaxy, trench

GALAXY = classic_map("trek")


def without_wormhole(seed):
    return TrekEngine(replace(GALAXY, wormhole=None), seed)


def wormhole_known(seed):
    game = TrekEngine(GALAXY, seed)
    game.history = [replace(game.history[0], before=game.state._replace(wormhole_hidden=False))]
    return game


def test_odds_cover_the_legal_moves_and_the_anomaly_is_1_in_65():
    found = odds(TrekEngine.classic(1))
    assert len(found) == 8 and Warp(9, 9) not in found
    assert all((one.loss, one.theft) == (pytest.approx(1 / 65), 0) for one in found.values())


def test_theft_is_the_share_of_the_ferengis_moves_that_end_next_to_the_ship():
    # From (1,4) the Ferengi has five moves, and two of them are next to (1,2).
    assert odds(galaxy("UD-F"))[Warp(1, 2)].theft == pytest.approx(2 / 5)


def test_an_undiscovered_wormhole_shows_in_no_figure_or_hint():
    hidden, absent = TrekEngine.classic(3), without_wormhole(3)
    for game in (hidden, absent):
        game.step(Edit(2, 2, "*")), game.step(Edit(2, 2, " "))
    for question in (odds, win_chance, best_move):
        assert question(hidden) == question(absent)
    assert odds(galaxy("U-@", wormhole="1,2 1,3"))[Warp(1, 2)].loss < 0.1


@pytest.mark.parametrize(
    ("new_game", "exact"),
    [
        (without_wormhole, 0.8124),
        (wormhole_known, 0.9176),
        (lambda seed: TrenchEngine.classic(seed, ties=1), 0.9688),
        (lambda seed: TrenchEngine.classic(seed, ties=2), 0.9448),
    ],
    ids=["no wormhole", "wormhole known", "one TIE", "two TIEs"],
)
def test_the_exact_figure_is_reproduced_and_a_bot_that_follows_the_hints_meets_it(new_game, exact):
    game, games = new_game(0), 2000
    if isinstance(game, TrekEngine):
        assert win_chance(game) == pytest.approx(exact, abs=0.0002)
    else:
        before_opening = finish(chance_before_dice(TRENCH_RUN.model, game.history[0].before))
        assert before_opening == pytest.approx(exact, abs=0.0002)
    wins = 0
    for game in map(new_game, range(games)):
        while game.status is Status.PLAYING:
            game.step(best_move(game))
        wins += game.status is Status.WON
    print(f"won {wins / games:.4f} against {exact}")
    assert wins / games == pytest.approx(exact, abs=3 * math.sqrt(exact * (1 - exact) / games))


def test_a_board_too_big_says_so_and_still_has_odds():
    game = TrenchEngine.from_map(
        "\n".join(["--" + "H---" * 6, "X" + "-" * 23 + "v-", "--H-" * 6 + "--", *["-" * 26] * 3]), 1
    )
    with pytest.raises(ValueError, match="too big"):
        win_chance(game)
    assert len(odds(game)) == 3


def test_a_finished_game_or_a_mission_is_certain():
    game = trench("---", "Xv-", "---")
    assert win_chance(game) == 1
    game.step(Fly.UP)
    assert (win_chance(game), best_move(game)) == (0, None)
    game.step(Teleport(1, 1))
    assert (win_chance(game), odds(game)) == (1, {})


def test_the_debriefs_parts_add_up_and_finding_the_wormhole_is_no_mistake():
    game = TrekEngine.classic(7)
    for sector in [(9, 7), (2, 4), (1, 4), (2, 4), (3, 3), (8, 8)]:
        game.step(Warp(*sector))
    story = finish(debrief(TREK.model, game))
    for place, change in enumerate(story.changes):
        assert story.chances[place] + sum(change) == pytest.approx(story.chances[place + 1])
    assert story.changes[0].choice == 0 and story.changes[0].wormhole > 0.05
    assert story.chances[0] == pytest.approx(0.8124, abs=0.0002) and story.chances[-1] == 1


def test_the_sentence_tells_luck_from_skill():
    games = (without_wormhole(seed) for seed in range(1000))
    unlucky = next(
        game for game in games if game.step(best_move(game)) and game.status is Status.LOST
    )
    told = summary(unlucky, finish(debrief(TREK.model, unlucky)))
    assert told == "Your moves were perfect; the anomaly had a 1 in 65 chance of hitting you."
    reckless = TrenchEngine.classic(2)
    reckless.step(Fly.DOWN), reckless.step(Fly.DOWN)
    story = finish(debrief(TRENCH_RUN.model, reckless))
    assert story.costliest == 1 and "threw away" in summary(reckless, story)


def test_one_board_that_is_too_big_does_not_spoil_another():
    game = TrekEngine.classic(2)
    for sector in ((6, 2), (4, 8), (9, 3)):
        game.step(Edit(*sector, "D"))
    with pytest.raises(ValueError, match="too big"):
        win_chance(game)
    assert win_chance(TrekEngine.classic(2)) == pytest.approx(0.8124, abs=0.0002)
