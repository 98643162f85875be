"""Each mission of the last chapters needs its one idea."""

from dataclasses import replace

import pytest

from spacegames.analysis.jobs import finish
from spacegames.analysis.solver import NoSolution
from spacegames.engine.enemies import kills
from spacegames.engine.events import Weakened
from spacegames.games import engine_for
from spacegames.session.judging import solve_map
from spacegames.storage.resources import missions

MISSIONS = {one.id: one for one in (*missions("trek")[30:], *missions("trench")[31:])}


def solve(mission):
    return finish(solve_map(mission))


def redrawn(mission, old, new):
    return replace(mission, rows=tuple(row.replace(old, new) for row in mission.rows))


def par_turns(mission):
    return list(map(engine_for(mission, 0).step, solve(mission).moves))


@pytest.mark.parametrize("name", ["group-discount", "meet-me-here", "free-ride", "hard-knocks"])
def test_a_mission_is_unwinnable_without_its_one_module(name):
    assert len(MISSIONS[name].modules) == 1
    assert solve(replace(MISSIONS[name], modules=None)) is NoSolution.UNWINNABLE


def test_a_full_tank_is_no_substitute_for_the_slingshot():
    assert solve(replace(MISSIONS["free-ride"], modules=None, energy=6)) is NoSolution.UNWINNABLE


def test_one_warhead_takes_all_three_stalkers():
    assert [count for count in map(kills, par_turns(MISSIONS["group-discount"])) if count] == [3]


def test_only_the_marauder_can_stop_the_stalker_which_costs_more_turns_than_its_like():
    mission = MISSIONS["close-behind"]
    assert solve(redrawn(mission, "M", " ")) is NoSolution.UNWINNABLE
    assert solve(redrawn(mission, "Z", "M")).cost < solve(mission).cost


def test_the_lurker_has_to_be_woken():
    assert solve(redrawn(MISSIONS["wake-up-call"], "!", " ")) is NoSolution.UNWINNABLE


def test_the_flagship_takes_every_one_of_its_escorts():
    mission = MISSIONS["the-flagship"]
    hits = [event for turn in par_turns(mission) for event in turn if isinstance(event, Weakened)]
    assert len(hits) == len(mission.grid.find("M")) == 3
