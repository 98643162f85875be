import hashlib
from dataclasses import replace
from datetime import date, timedelta

import pytest

from spacegames.analysis import generator
from spacegames.analysis.jobs import finish
from spacegames.cli import main as cli
from spacegames.games import GAMES
from spacegames.maptext.one_map import read_map
from spacegames.session.judging import greedy_wins, idle_piece, solve_map


def par_if_sound(mission):
    par = finish(solve_map(mission)).cost
    assert not greedy_wins(mission) and finish(idle_piece(mission, par)) is None
    return par


@pytest.mark.parametrize("game", GAMES)
def test_a_week_of_dailies_is_sound_and_its_mix_varies(game):
    week = [
        finish(GAMES[game].generator.daily(date(2027, 3, 1) + timedelta(n)).make())
        for n in range(7)
    ]
    assert all(par_if_sound(mission) >= 5 for mission in week)
    assert len({frozenset("".join(mission.rows)) for mission in week}) >= 4


@pytest.mark.parametrize("game", GAMES)
def test_any_seed_makes_a_mission_at_three_rising_difficulties(game):
    levels = [GAMES[game].generator.from_seed(42, level) for level in generator.DIFFICULTIES]
    easy, medium, hard = (par_if_sound(finish(level.make())) for level in levels)
    assert easy < medium <= hard


@pytest.mark.parametrize("game", GAMES)
def test_with_no_steps_to_spend_the_reserve_is_still_a_sound_mission(game):
    builder = GAMES[game].generator.daily(date(2027, 1, 1))
    builder.generator = replace(builder.generator, step_limit=0)
    assert par_if_sound(finish(builder.make())) > 5


@pytest.mark.parametrize(("game", "digest"), [("trek", "a0c4f4e9"), ("trench", "409ef8d4")])
def test_a_days_mission_is_the_same_everywhere_and_prints_as_a_map(game, digest, capsys):
    assert cli.main(["daily", game, "--date", "2027-01-01", "--print"]) == 0
    rows = "".join(read_map(capsys.readouterr().out, game).rows)
    assert hashlib.sha256(rows.encode()).hexdigest()[:8] == digest
