from dataclasses import replace
from functools import cache
from hashlib import sha256
from itertools import combinations

import pytest

from spacegames.analysis.jobs import finish
from spacegames.analysis.trek.galaxies import falls_to_hiding
from spacegames.analysis.voyage.boards import make_board
from spacegames.analysis.voyage.legs import PLANS, plan_for
from spacegames.analysis.voyage.pilots import Pilot, fly
from spacegames.engine.actions import Fly, Use
from spacegames.engine.dice import Dice
from spacegames.engine.equipment.kit import Fitted, System
from spacegames.engine.events import Refusal
from spacegames.engine.grid import distance, neighbours
from spacegames.engine.turn import Status
from spacegames.engine.voyage.ranks import Rank
from spacegames.engine.voyage.route import DARING
from spacegames.games import TREK, TRENCH_RUN, VOYAGE_GAMES, engine_for, game_of
from spacegames.maptext.one_map import read_map, write_map

SAMPLE = [*((Rank.CAPTAIN, leg) for leg in range(9)), (Rank.ADMIRAL, 1), (Rank.ADMIRAL, 5)]


@cache
def board(rank, leg, course=0):
    return finish(make_board(VOYAGE_GAMES[leg].legs, 1, rank, leg, course))


def galaxy(*rows):
    return read_map("\n".join([*rows, *["-" * 9] * (9 - len(rows))]), "trek")


def trench(*rows):
    return read_map("\n".join(rows), "trench")


def flight(game_map, turns_ahead):
    game = game_of(game_map)
    return finish(fly(game.legs, game.rules.start(game_map), Pilot(turns_ahead)))


@pytest.mark.parametrize(("rank", "leg"), SAMPLE)
def test_v15_the_clean_line_wins_on_one_hull_with_the_crate(rank, leg):
    made, game = board(rank, leg), VOYAGE_GAMES[leg]
    engine = game.engine.from_map(write_map(made.map))
    assert engine.hull == 1
    for move in made.clean_line:
        engine.step(move)
    assert (engine.status, engine.turn) == (Status.WON, len(made.clean_line))
    assert engine.state.kit.has_crate == (leg < 7)
    assert engine.turn <= (made.map.grid.width if game is TRENCH_RUN else 60 if leg == 7 else 18)


def test_v15_every_open_sector_can_be_reached():
    choose = Dice("galaxies", 0).choose
    tries = (TREK.legs.compose(choose, PLANS[0][0]) for _ in range(300))
    grids = [grid for grid in tries if grid]
    assert len(grids) > 50
    for grid in grids:
        unreached, reached = set(grid.find(" D+")), list(grid.find("U"))
        for sector in reached:
            reached += unreached.intersection(neighbours(sector))
            unreached.difference_update(neighbours(sector))
        assert not unreached


@pytest.mark.parametrize("leg", range(3))
def test_the_two_courses_differ(leg):
    one, other = (board(Rank.CAPTAIN, leg, course).map for course in (0, 1))
    assert one.name != other.name and one.grid.find("*") != other.grid.find("*")


@pytest.mark.parametrize("leg", [0, 1, 3, 4, 6])
def test_a_galaxy_runs_one_way_and_its_lurkers_start_far_off(leg):
    made = board(Rank.CAPTAIN, leg).map
    state = TREK.rules.start(made)
    direct, by_crate = TREK.legs.measure(state)(state, state.ship)
    assert {1, 9} & set(state.ship) and 8 <= direct <= 10 and by_crate - direct in (1, 2)
    assert all(distance(at, state.ship) >= 5 for at in made.grid.find("!"))


@pytest.mark.parametrize("leg", range(9))
def test_v15_a_daring_board_from_leg_4_has_a_theme_and_is_proved_for_a_plain_ship(leg):
    made, game = board(Rank.CAPTAIN, leg, DARING), VOYAGE_GAMES[leg]
    assert bool(made.theme) == (leg >= 3) == (not made.clean_line)
    assert made.kit[:2] == (1, 3 if made.theme else 0) and not made.kit.modules
    assert made.kit.jammed == bool(made.map.jammed or leg == 8)
    engine = game.engine.from_map(write_map(made.map.with_kit(made.kit)))
    for move in made.line:
        engine.step(move)
    assert (engine.status, engine.state.kit.has_crate) == (Status.WON, leg < 7)


@pytest.mark.parametrize(("rank", "leg"), SAMPLE)
def test_a_board_has_every_enemy_of_its_plan(rank, leg):
    drawn = "".join(board(rank, leg).map.rows).translate(str.maketrans("^Y<", ">>>"))
    plan = plan_for(VOYAGE_GAMES[leg].legs, 1, rank, leg, 0)
    assert sorted(letter for letter in drawn if letter in "MKZ!>%TGA") == sorted(plan.enemies)


def test_the_seed_draws_every_theme_and_none_twice_on_legs_4_to_7():
    def themes(rank, seed, game, legs):
        return [plan_for(game.legs, seed, rank, leg, DARING).theme.name for leg in legs]

    for rank, count in ((Rank.CADET, 5), (Rank.CAPTAIN, 5), (Rank.ADMIRAL, 6)):
        drawn = [themes(rank, seed, TREK, (3, 4, 6)) for seed in range(40)]
        assert {len(set(one)) for one in drawn} == {3} and len(set().union(*drawn)) == count
    assert len({themes(Rank.CAPTAIN, seed, TRENCH_RUN, [5])[0] for seed in range(40)}) == 3


@pytest.mark.parametrize("course", range(2))
def test_v24_the_flagship_has_two_berths_far_apart(course):
    places = board(Rank.CAPTAIN, 7, course).map.grid.find("B&")
    assert len(places) == 3 and min(distance(a, b) for a, b in combinations(places, 2)) >= 3


def test_hiding_breaks_a_flagship_whose_escorts_all_fly_into_it():
    lured, alone = (
        galaxy("-U-------", "-" * 9, "---B----E", *rows)
        for rows in (("----M----", "-----M---", "------M--"), ())
    )
    assert [finish(falls_to_hiding(TREK.rules.start(one), 9)) for one in (lured, alone)] == [
        True,
        False,
    ]


def test_no_name_comes_twice_in_a_voyage():
    assert len({board(Rank.CAPTAIN, leg).map.name for leg in range(9)}) == 9


def test_a_jump_out_of_the_trench_is_refused():
    made = board(Rank.CAPTAIN, 2).map
    engine = engine_for(replace(made, energy=3, systems=(Fitted(System.JUMP),)))
    while engine.state.luke.row > 1:
        engine.step(Fly.UP)
    assert made.rows[0].strip("*") == ""
    assert [event.reason for event in engine.step(Use(System.JUMP, Fly.UP))] == [Refusal.OUTSIDE]


def test_a_seed_makes_the_same_boards_everywhere():
    text = "".join(write_map(board(Rank.CAPTAIN, leg).map) for leg in (1, 2, 8))
    assert sha256(text.encode()).hexdigest()[:12] == "f98652e1fce9"


@pytest.mark.parametrize("turns_ahead", [1, 2, 3])
@pytest.mark.parametrize(
    ("game_map", "turns"),
    [
        (galaxy("U-------D", "---------", "E---+----"), 15),
        (trench("--+----", "X----v-", "-------"), 5),
    ],
)
def test_a_pilot_goes_straight_for_the_crate_and_the_win_on_an_empty_board(
    game_map, turns, turns_ahead
):
    flown = flight(game_map, turns_ahead)
    assert (flown.end.status, flown.end.kit.has_crate, len(flown.moves)) == (
        Status.WON,
        True,
        turns,
    )


@pytest.mark.parametrize("turns_ahead", [1, 2])
def test_a_pilot_takes_a_blow_when_there_is_no_other_way_on(turns_ahead):
    # The only way to the dilithium is a corridor, and a marauder comes down it.
    corridor = galaxy("U------MD", "-********", "E*-------", "**-------")
    flown = flight(replace(corridor, hull=2), turns_ahead)
    assert (flown.end.status, flown.end.kit.hull) == (Status.WON, 1)


def test_a_pilot_uses_a_system_to_spare_its_hull():
    walled = trench("--*---", "X-*-v-", "--*---")
    flown = flight(replace(walled, hull=2, energy=3, systems=(Fitted(System.JUMP),)), 1)
    assert (flown.end.status, flown.end.kit.hull, flown.end.kit.energy) == (Status.WON, 2, 0)
