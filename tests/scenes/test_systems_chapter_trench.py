"""Each mission of the trench's Heavy Kit chapter needs what it claims to teach."""

from dataclasses import replace
from functools import cache
from math import inf

import pytest

from spacegames import Status, System
from spacegames.analysis.jobs import finish
from spacegames.analysis.solver import NoSolution, futures
from spacegames.engine.events import Charged, Damaged, Used
from spacegames.engine.trench.rules import RULES
from spacegames.session.judging import solve_map
from spacegames.storage.resources import missions

CHAPTER = {m.id: m for m in missions("trench") if m.chapter == "Heavy Kit"}
TAUGHT_ALONE = [
    ("one-in-the-tube", System.TORPEDO),
    ("leap-of-faith", System.JUMP),
    ("nobody-here", System.CLOAK),
    ("personal-space", System.PULSE),
]
COMBINED = [
    ("scrap-value", System.JUMP),
    ("crossfire", System.TORPEDO),
    ("any-landing", System.JUMP),
    ("any-landing", System.CLOAK),
]


def is_unwinnable(mission, **changes):
    return finish(solve_map(replace(mission, **changes))) is NoSolution.UNWINNABLE


def par_events(mission, kind):
    line = RULES.along(RULES.start(mission), finish(solve_map(mission)).moves)
    return [e for state, move in line for e in RULES.foresee(state, move) if isinstance(e, kind)]


def cheapest_win(mission, accepts=lambda won: True, allows=lambda state, move: True):
    """Try every line that is allowed, and count only the wins that are accepted."""

    @cache
    def rest(state):
        if state.status is not Status.PLAYING:
            return 0 if state.status is Status.WON and accepts(state) else inf
        ways = [(move, after) for move, after in futures(RULES, state) if allows(state, move)]
        return min((RULES.cost(move) + rest(after) for move, after in ways), default=inf)

    return rest(RULES.start(mission))


def test_every_mission_is_short_equipped_and_briefly_briefed():
    assert len(CHAPTER) == 8
    for mission in CHAPTER.values():
        assert mission.equipment and len(mission.rows[0]) <= 20
        assert len(mission.brief) == 2 and len(mission.brief[0]) <= 100


@pytest.mark.parametrize(("name", "system"), TAUGHT_ALONE)
def test_a_system_is_taught_alone(name, system):
    mission = CHAPTER[name]
    assert [fitted.system for fitted in mission.systems] == [system]
    assert f"Arm the {system.value}" in mission.brief[0]


@pytest.mark.parametrize(("name", "system"), TAUGHT_ALONE + COMBINED)
def test_a_mission_is_unwinnable_without_its_system(name, system):
    mission = CHAPTER[name]
    others = tuple(fitted for fitted in mission.systems if fitted.system is not system)
    assert system in [used.system for used in par_events(mission, Used)]
    assert is_unwinnable(mission, systems=others or None)


@pytest.mark.parametrize("name", ["tailgater", "crossfire"])
def test_a_mission_is_unwinnable_without_its_ace(name):
    mission = CHAPTER[name]
    assert not is_unwinnable(mission)
    assert is_unwinnable(mission, rows=mission.grid.without("A").rows)


@pytest.mark.parametrize("name", ["scrap-value", "crossfire", "any-landing"])
def test_the_par_line_earns_energy_and_no_line_wins_without_earning(name):
    def earns_nothing(state, move):
        return not any(isinstance(event, Charged) for event in RULES.foresee(state, move))

    mission = CHAPTER[name]
    spent = sum(mission.kit.fitted(used.system).price for used in par_events(mission, Used))
    earned = sum(charged.energy for charged in par_events(mission, Charged))
    assert mission.energy < spent <= mission.energy + earned
    assert cheapest_win(mission, allows=earns_nothing) == inf


def test_any_landing_needs_its_second_hull():
    mission = CHAPTER["any-landing"]
    assert len(par_events(mission, Damaged)) == 1
    assert is_unwinnable(mission, hull=1)


@pytest.mark.parametrize(
    ("name", "price"),
    [("one-in-the-tube", 2), ("leap-of-faith", 3), ("personal-space", 2), ("scrap-value", 1)],
)
def test_a_crate_can_be_had_for_a_few_swerves_over_par(name, price):
    mission = CHAPTER[name]
    par = finish(solve_map(mission)).cost
    assert cheapest_win(mission, accepts=lambda won: not won.kit.has_crate) == par
    assert cheapest_win(mission, accepts=lambda won: won.kit.has_crate) == par + price
