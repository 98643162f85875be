from itertools import product

import pytest

from spacegames.engine import voyage
from spacegames.engine.equipment.kit import Fitted, Kit, System
from spacegames.engine.voyage import Holds, Prize, Rank, Score, Ship, after_leg, prizes, with_prize
from spacegames.maptext.one_map import read_map

JUMP = (Fitted(System.JUMP),)
EVERYTHING = tuple(Fitted(system, improved=True) for system in System)
REPAIRS, PLATING = Prize(Holds.REPAIRS), Prize(Holds.PLATING)


def test_v12_a_leg_starts_with_the_ship_as_it_is():
    board = read_map("*****\nX--v-\n*****", "trench")
    assert voyage.equipped(board, Ship(2, 4, 5, JUMP)).kit == Kit(2, 5, JUMP)


def test_v13_an_admiral_sets_out_with_less():
    assert voyage.first_ship(Rank.CAPTAIN, System.JUMP) == Ship(3, 3, 3, JUMP)
    assert voyage.first_ship(Rank.ADMIRAL, System.JUMP) == Ship(2, 2, 2, JUMP)


@pytest.mark.parametrize(
    "ship",
    [
        Ship(3, 3, 3, JUMP),
        Ship(1, 4, 0, JUMP, plated=True),
        Ship(4, 4, 6, JUMP, plated=True),
        Ship(1, 3, 0, EVERYTHING),
    ],
)
def test_v14_the_two_prizes_differ_and_are_useful(ship):
    for seed, leg in product(range(20), range(8)):
        one, other = prizes(seed, leg, ship)
        assert one.holds is not other.holds
        assert ship not in (with_prize(ship, one), with_prize(ship, other))


def test_v14_prizes_come_from_the_seed_and_all_turn_up():
    ship = Ship(1, 3, 3, JUMP)
    offers = [prizes(seed, 0, ship) for seed in range(40)]
    assert offers == [prizes(seed, 0, ship) for seed in range(40)]
    new = {Prize(Holds.SYSTEM, system) for system in System if system is not System.JUMP}
    improvement = Prize(Holds.IMPROVEMENT, System.JUMP)
    assert {prize for offer in offers for prize in offer} == {*new, improvement, REPAIRS, PLATING}


def test_v14_a_ship_that_lacks_nothing_is_offered_repairs_and_plating():
    for seed in range(10):
        assert set(prizes(seed, 7, Ship(4, 4, 6, EVERYTHING, plated=True))) == {REPAIRS, PLATING}


def test_v14_the_ninth_leg_has_no_crate():
    assert prizes(1, 8, Ship(3, 3, 3, JUMP)) == (None, None)


def test_v14_systems_are_fitted_in_their_order_and_improved_in_place():
    ship = with_prize(Ship(3, 3, 3, JUMP), Prize(Holds.SYSTEM, System.TORPEDO))
    ship = with_prize(ship, Prize(Holds.IMPROVEMENT, System.JUMP))
    assert [one.word for one in ship.systems] == ["torpedo", "jump+"]


@pytest.mark.parametrize(("before", "after"), [((1, 4), (3, 4)), ((2, 3), (3, 3))])
def test_v14_repairs_stop_at_the_ships_room(before, after):
    assert with_prize(Ship(*before, 3, JUMP), REPAIRS) == Ship(*after, 3, JUMP)


@pytest.mark.parametrize(
    ("rank", "hulls"),
    [(Rank.CAPTAIN, [(2, 4), (3, 4), (4, 4), (4, 4)]), (Rank.ADMIRAL, [(2, 3), (3, 3), (3, 3)])],
)
def test_v14_only_the_first_plating_makes_room(rank, hulls):
    ship = voyage.first_ship(rank, System.JUMP)._replace(hull=1)
    for expected in hulls:
        ship = with_prize(ship, PLATING)
        assert (ship.hull, ship.most_hull) == expected


def test_v14_a_crate_that_was_left_is_not_opened():
    ship, score = after_leg(Ship(3, 3, 3, JUMP), Score(), Kit(1, 5, JUMP), REPAIRS)
    assert (ship, score.total) == (Ship(1, 3, 5, JUMP), 100)


@pytest.mark.parametrize(("hull", "points"), [(1, 125), (3, 175)])
def test_v14_a_prize_that_is_of_no_use_when_opened_is_50_points(hull, points):
    kit = Kit(hull, 0, JUMP, has_crate=True)
    ship, score = after_leg(Ship(3, 3, 3, JUMP), Score(), kit, REPAIRS)
    assert (ship.hull, score.total) == (3, points)


@pytest.mark.parametrize(("legs", "points"), [(7, 800 + 100 - 140), (8, 900 + 100 + 100 - 140)])
def test_v17_hull_scores_only_once_the_voyage_is_won(legs, points):
    before = Score(legs=legs, crates=4, turns=140)
    assert after_leg(Ship(3, 3, 3, JUMP), before, Kit(2, 0, JUMP), None)[1].total == points
