"""Each mission of Strange Tides needs the thing that it teaches."""

from dataclasses import replace

import pytest

from spacegames import Status, System, Use
from spacegames.analysis.jobs import finish
from spacegames.analysis.solver import NoSolution, futures
from spacegames.engine.events import Charged, Damaged, Destroyed, Spawned
from spacegames.engine.pieces import Piece
from spacegames.engine.trek import mission_rules as trek_missions
from spacegames.engine.trek.rules import RULES
from spacegames.games import engine_for
from spacegames.session.judging import solve_map
from spacegames.storage.resources import missions

CHAPTER = {m.id: m for m in missions("trek") if m.chapter == "Strange Tides"}
LESSONS = [
    ("fair-warning", System.TORPEDO),
    ("safe-deposit", System.JUMP),
    ("nobody-here", System.CLOAK),
    ("personal-space", System.PULSE),
]
COMBINED = [
    ("salvage-rights", System.TORPEDO),
    ("salvage-rights", System.JUMP),
    ("spring-tide", System.CLOAK),
    ("spring-tide", System.PULSE),
]
CRATE_PRICES = {"safe-deposit": 4, "personal-space": 4, "down-the-barrel": 2, "salvage-rights": 2}


def solve(mission):
    return finish(solve_map(mission))


def redrawn(mission, old, new):
    return replace(mission, rows=tuple(row.replace(old, new) for row in mission.rows))


def par_events(mission, kind):
    """The events of one kind along the par line, each with its turn."""
    engine = engine_for(mission, 0)
    turns = enumerate(map(engine.step, solve(mission).moves), 1)
    return [(turn, event) for turn, events in turns for event in events if isinstance(event, kind)]


def turns_to_win_with_crate(mission):
    layer, turns = {RULES.start(mission)}, 0
    seen = set(layer)
    while not any(state.status is Status.WON and state.kit.has_crate for state in layer):
        playing = [state for state in layer if state.status is Status.PLAYING]
        assert playing, "No win takes the crate."
        layer = {after for state in playing for _, after in futures(RULES, state)} - seen
        seen |= layer
        turns += 1
    return turns


def test_the_chapter_is_eight_short_missions_that_each_equip_the_ship():
    assert len(CHAPTER) == 8
    for mission in CHAPTER.values():
        assert mission.equipment
        assert len(mission.brief[0]) <= 100
        assert 4 <= solve(mission).cost <= 14


@pytest.mark.parametrize(("name", "system"), LESSONS)
def test_a_system_is_taught_alone_and_the_first_line_gives_its_price(name, system):
    (fitted,) = CHAPTER[name].systems
    line = CHAPTER[name].brief[0]
    assert fitted.system is system
    assert f"Arm the {system.value}" in line and f"{fitted.price} energy" in line


@pytest.mark.parametrize(("name", "system"), LESSONS + COMBINED)
def test_a_mission_is_unwinnable_without_any_one_of_its_systems(name, system):
    mission = CHAPTER[name]
    others = tuple(fitted for fitted in mission.systems if fitted.system is not system)
    assert system in {move.system for move in solve(mission).moves if isinstance(move, Use)}
    assert solve(replace(mission, systems=others)) is NoSolution.UNWINNABLE


def test_the_vault_takes_one_jump_to_enter_and_another_to_leave():
    assert solve(replace(CHAPTER["safe-deposit"], energy=5)) is NoSolution.UNWINNABLE


def test_one_pulse_wrecks_both_marauders_on_one_sector():
    first, second = par_events(CHAPTER["personal-space"], Destroyed)
    assert first == second


@pytest.mark.parametrize("name", ["down-the-barrel", "spring-tide"])
@pytest.mark.parametrize("instead", [" ", "M"])
def test_a_gunship_costs_more_turns_than_a_marauder_or_nothing(name, instead):
    mission = CHAPTER[name]
    assert solve(redrawn(mission, "K", instead)).cost < solve(mission).cost


def test_the_crystal_in_the_barrel_costs_one_hull():
    mission = CHAPTER["down-the-barrel"]
    assert len(par_events(mission, Damaged)) == 1
    assert solve(replace(mission, hull=1)) is NoSolution.UNWINNABLE


def test_the_rift_costs_turns_and_the_par_line_sits_on_it_for_its_first_marauder():
    mission = CHAPTER["sitting-tenant"]
    assert solve(redrawn(mission, "%", " ")).cost < solve(mission).cost
    assert [turn for turn, _ in par_events(mission, Spawned)] == [10]


def test_the_last_mission_is_unwinnable_without_its_rift():
    assert solve(redrawn(CHAPTER["spring-tide"], "%", " ")) is NoSolution.UNWINNABLE


@pytest.mark.parametrize("name", ["salvage-rights", "spring-tide"])
def test_the_par_line_earns_energy_that_no_win_can_do_without(name, monkeypatch):
    mission = CHAPTER[name]
    uses = [move for move in solve(mission).moves if isinstance(move, Use)]
    assert sum(mission.kit.fitted(use.system).price for use in uses) > mission.energy
    assert par_events(mission, Charged)
    monkeypatch.setattr(trek_missions, "charge", lambda state, square, wrecks: (state, []))
    assert solve(mission) is NoSolution.UNWINNABLE


@pytest.mark.parametrize("name", CHAPTER)
def test_a_crate_can_be_had_but_only_by_going_over_par(name):
    mission = CHAPTER[name]
    assert bool(mission.find(Piece.CRATE)) == (name in CRATE_PRICES)
    if name in CRATE_PRICES:
        assert turns_to_win_with_crate(mission) == solve(mission).cost + CRATE_PRICES[name]
