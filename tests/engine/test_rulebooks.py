"""The voyage's present prizes, score and ranks. The first rules are in test_voyage.py."""

from itertools import product

import pytest

from spacegames import Fly, System, TrekEngine, TrenchEngine, Use, Warp
from spacegames.engine.equipment.kit import Module
from spacegames.engine.rulebooks import Points, after_flight, prizes, wreck_points
from spacegames.engine.voyage import CALM, DARING, Holds, Leg, Prize, Rank, first_ship, with_prize
from tests.engine.boards import galaxy_text

REPAIRS, PLATING = Prize(Holds.REPAIRS), Prize(Holds.PLATING)


def ship_with(*parts, rank=Rank.CAPTAIN):
    ship = first_ship(rank, parts[0])
    for part in parts[1:]:
        is_system = isinstance(part, System)
        prize = Prize(Holds.SYSTEM, part) if is_system else Prize(Holds.MODULE, module=part)
        ship = with_prize(ship, prize)
    return ship


def won_trench(columns=3, keys="hull: 2\nenergy: 1\nsystems: jump\n"):
    row = "X" + "-" * (columns - 1) + "v-"
    engine = TrenchEngine.from_map(keys + "\n".join(["*" * len(row), row, "*" * len(row)]))
    for _ in range(columns):
        engine.step(Fly.STRAIGHT)
    return engine


def test_v14_while_a_bay_is_empty_both_crates_hold_a_system():
    offers = {prizes(seed, 3, ship_with(System.JUMP)._replace(hull=1)) for seed in range(60)}
    others = [Prize(Holds.SYSTEM, one) for one in System if one is not System.JUMP]
    assert offers == {(a, b) for a, b in product(others, others) if a != b}


def test_v14_the_calm_crate_holds_repairs_then_plating_then_a_module_for_the_ship():
    ship = ship_with(System.JUMP, System.PULSE)
    assert prizes(1, 2, ship._replace(hull=2))[CALM] == REPAIRS
    assert prizes(1, 2, ship)[CALM] == PLATING
    found = {prizes(seed, 2, with_prize(ship, PLATING))[CALM].module for seed in range(40)}
    assert found == {module for module in Module if not module.system}


def test_v14_the_daring_crate_holds_a_module_for_a_system_then_one_for_the_ship():
    pair = System.JUMP, System.CLOAK
    theirs = {Module.RAM, Module.SLINGSHOT, Module.AMBUSH, Module.DECOY}
    assert {prizes(seed, 2, ship_with(*pair))[DARING].module for seed in range(40)} == theirs
    assert prizes(1, 5, ship_with(*pair, *theirs))[DARING].module.system is None


def test_v14_salvage_is_not_offered_to_a_ship_that_can_hit_nothing():
    def offered(*parts):
        ship = with_prize(ship_with(System.JUMP, System.CLOAK, *parts), PLATING)
        return {prizes(seed, 3, ship)[CALM].module for seed in range(40)}

    assert Module.SALVAGE not in offered(Module.DECOY)
    assert Module.SALVAGE in offered(Module.RAM)


@pytest.mark.parametrize("system", System)
def test_v14_on_every_route_the_crates_differ_and_are_of_use(system):
    for seed, route in product(range(3), product((CALM, DARING), repeat=7)):
        ship = first_ship(Rank.CAPTAIN, system)
        for leg, course in enumerate(route):
            offer = prizes(seed, leg, ship)
            assert offer[CALM] != offer[DARING]
            assert ship not in [with_prize(ship, prize) for prize in offer]
            ship = with_prize(ship, offer[course])
        assert len(ship.systems) == 2
        assert prizes(seed, 7, ship) == prizes(seed, 8, ship) == (None, None)


def test_v14_a_seed_gives_the_same_prizes_in_every_release():
    ship, found = first_ship(Rank.CAPTAIN, System.TORPEDO), []
    for leg in range(7):
        offer = prizes(4172, leg, ship)
        found.append("/".join((one.module or one.system or one.holds).value for one in offer))
        ship = with_prize(ship, offer[leg % 3 != 2])
    assert " ".join(found) == (
        "pulse/cloak plating/ambush plating/warhead surge/lance "
        "salvage/warhead menders/decoy deflector/decoy"
    )


def test_v14_only_a_systems_first_module_improves_it():
    ship = ship_with(System.TORPEDO, System.JUMP, Module.SURGE, Module.LANCE, Module.WARHEAD)
    assert [one.price for one in ship.systems] == [2, 3]
    assert ship.modules == (Module.WARHEAD, Module.LANCE, Module.SURGE)


@pytest.mark.parametrize(
    ("course", "columns", "total"), [(CALM, 3, 154), (DARING, 3, 204), (CALM, 34, 100)]
)
def test_v17_a_leg_scores_for_daring_and_speed(course, columns, total):
    leg, ship = Leg(course, None, closed=True), ship_with(System.JUMP)
    assert after_flight(ship, Points(), Rank.CAPTAIN, leg, won_trench(columns))[1].total == total


def test_v17_wrecks_score_by_their_square_at_once_and_only_for_30_turns():
    keys = "energy: 6\nsystems: torpedo\nmodules: lance\n"
    engine = TrekEngine.from_map(keys + galaxy_text("U--M-M-M", "", "", "", "", "", "D-E"))
    engine.step(Use(System.TORPEDO, Warp(1, 2)))
    ship = ship_with(System.TORPEDO)
    after = after_flight(ship, Points(), Rank.CAPTAIN, Leg(CALM, None), engine)
    assert after == (ship, Points(wreck_points=90))
    moment = engine.history[-1]
    late = [wreck_points(type(moment)(**vars(moment) | {"turn": turn})) for turn in (30, 31)]
    assert late == [90, 0]


@pytest.mark.parametrize(
    ("rank", "won_before", "jammed", "energy", "hull_points"),
    [
        (Rank.ADMIRAL, 7, True, 6, 0),
        (Rank.ONE_STAR, 7, True, 4, 0),
        (Rank.ONE_STAR, 4, False, 1, 0),
        (Rank.TWO_STARS, 4, True, 1, 0),
        (Rank.TWO_STARS, 5, False, 1, 0),
        (Rank.TWO_STARS, 6, False, 1, 0),
        (Rank.THREE_STARS, 6, True, 1, 0),
        (Rank.FIVE_STARS, 7, True, 4, 0),
        (Rank.CAPTAIN, 7, True, 6, 0),
        (Rank.CAPTAIN, 8, False, 1, 100),
    ],
)
def test_v12_the_jam_the_last_legs_energy_and_the_hull_left(
    rank, won_before, jammed, energy, hull_points
):
    leg, ship = Leg(CALM, None, closed=True), ship_with(System.JUMP, rank=rank)
    ship, score = after_flight(ship, Points(won_before), rank, leg, won_trench())
    assert (ship.jammed, ship.energy, score.points["Hull"]) == (jammed, energy, hull_points)
