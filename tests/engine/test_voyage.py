"""The voyage's rules between legs: ranks, slots, crates and the score (V12-V17)."""

import random
from itertools import pairwise

import pytest

from spacegames import Module, System, TrekEngine, Use, Warp
from spacegames.engine.equipment.kit import Fitted, Kit
from spacegames.engine.voyage.crates import Supply, needs_a_swap, offers, with_offer
from spacegames.engine.voyage.earning import leg_score, wreck_points
from spacegames.engine.voyage.ranks import RANKS, Rank
from spacegames.engine.voyage.route import CALM, DARING, LEGS, LEGS_WITH_CRATES
from spacegames.engine.voyage.score import Score, added
from spacegames.engine.voyage.ship import SLOTS, first_ship, landed, ready_for
from tests.engine.boards import galaxy_text

PAIR = with_offer(first_ship(Rank.CAPTAIN, System.TORPEDO), System.CLOAK)


def with_all(ship, *kept):
    for offer in kept:
        ship = with_offer(ship, offer)
    return ship


def crates_of(rank, seed):
    """Each crate of a voyage with random courses, damage and choices, and the ship before it."""
    rng = random.Random(seed)
    ship = first_ship(rank, rng.choice(list(System)))
    for leg in range(LEGS_WITH_CRATES + 1):
        course = rng.choice((CALM, DARING))
        offered = offers(seed, rank, leg, course, ship)
        yield leg, course, ship, offered
        ship = ship._replace(hull=max(1, ship.hull - (rng.random() < 0.3)))
        if offered and rng.random() < 0.9:
            offer = rng.choice(offered)
            ship = with_offer(
                ship, offer, rng.choice(ship.modules) if needs_a_swap(ship, offer) else None
            )


def test_v13_a_cadet_has_five_hull_and_each_higher_rank_is_no_kinder():
    assert first_ship(Rank.CADET, System.JUMP)[:3] == (5, 5, 3)
    assert first_ship(Rank.CAPTAIN, System.JUMP)[:3] == (3, 3, 3)
    for lower, higher in pairwise(RANKS.values()):
        assert higher[2:] != lower[2:] and set(lower.jammed) <= set(higher.jammed)
        for name in ("hull", "most_hull", "energy", "last_energy", "take_backs"):
            assert getattr(higher, name) <= getattr(lower, name)


@pytest.mark.parametrize(
    ("rank", "jammed", "energy"),
    [(Rank.CAPTAIN, [8], 6), (Rank.ONE_STAR, [8], 4), (Rank.THREE_STARS, [5, 7, 8], 4)],
)
def test_v12_a_rank_jams_its_legs_and_recharges_for_the_last(rank, jammed, energy):
    ships = [ready_for(PAIR._replace(energy=1), rank, leg) for leg in range(LEGS)]
    assert [leg for leg, ship in enumerate(ships) if ship.jammed] == jammed
    assert [ship.energy for ship in ships] == [1] * 8 + [energy]


@pytest.mark.parametrize("rank", Rank)
def test_v14_no_crate_is_empty_and_no_offer_is_repeated_or_unable_to_act(rank):
    for seed in range(300):
        for leg, course, ship, offered in crates_of(rank, seed):
            assert len(ship.modules) <= SLOTS and len(ship.systems) <= 2
            assert bool(offered) == (leg < LEGS_WITH_CRATES) and len(set(offered)) == len(offered)
            assert len(offered) <= 2 + (course == DARING)
            systems = {fitted.system for fitted in ship.systems}
            energy_to_gain = any(one not in RANKS[rank].jammed for one in range(leg + 1, LEGS))
            hits = {System.TORPEDO, System.PULSE, Module.RAM, Module.AMBUSH} & {
                *systems,
                *ship.modules,
            }
            for offer in offered:
                assert offer not in (*systems, *ship.modules) and with_offer(ship, offer) != ship
                assert isinstance(offer, System) == (len(systems) < 2)
                assert getattr(offer, "system", None) in (None, *systems)
                assert energy_to_gain or offer not in (Module.SIPHON, Module.SURGE, Module.SALVAGE)
                assert hits or offer is not Module.SALVAGE
                assert not (ship.plated and offer is Supply.PLATING)


@pytest.mark.parametrize("seed", range(10))
def test_v14_each_course_offers_its_own_kinds(seed):
    alone, hurt = first_ship(Rank.CAPTAIN, System.JUMP), PAIR._replace(hull=2)
    assert [len(offers(seed, Rank.CAPTAIN, 0, course, alone)) for course in (CALM, DARING)] == [
        2,
        3,
    ]
    repairs, other = offers(seed, Rank.CAPTAIN, 2, CALM, hurt)
    assert repairs is Supply.REPAIRS and getattr(other, "system", None) is None
    assert Supply.REPAIRS not in offers(seed, Rank.CAPTAIN, 2, CALM, PAIR)
    assert [bool(one.system) for one in offers(seed, Rank.CAPTAIN, 2, DARING, hurt)] == [
        True,
        True,
        False,
    ]


def test_v14_keeping_offers_at_random_gives_many_different_ships():
    ships = [[*crates_of(Rank.CAPTAIN, seed)][-1][2] for seed in range(100)]
    assert len({(ship.systems, ship.modules) for ship in ships}) >= 50


def test_v14_a_system_is_cheaper_only_while_one_of_its_modules_is_aboard():
    full = with_all(PAIR, Module.LANCE, Module.WARHEAD, Module.DECOY)
    assert [one.price for one in full.systems] == [2, 2] and needs_a_swap(full, Module.SURGE)
    assert not needs_a_swap(full, Supply.PLATING)
    for replaced, prices in ((Module.LANCE, [2, 2]), (Module.DECOY, [2, 3])):
        after = with_offer(full, Module.SURGE, replaced)
        assert [one.price for one in after.systems] == prices
        assert set(after.modules) == {*full.modules, Module.SURGE} - {replaced}


def test_v14_repairs_mend_two_and_plating_adds_room():
    assert with_offer(PAIR._replace(hull=1, most_hull=4), Supply.REPAIRS)[:2] == (3, 4)
    assert with_offer(PAIR._replace(hull=2), Supply.REPAIRS)[:2] == (3, 3)
    assert with_offer(PAIR._replace(hull=2), Supply.PLATING)[:2] == (3, 4)


def test_v12_a_ship_lands_with_what_its_leg_left():
    after = landed(PAIR, Kit(1, 5, (Fitted(System.TORPEDO),)))
    assert after == PAIR._replace(hull=1, energy=5)


@pytest.mark.parametrize(("rows", "points"), [(("U----M", "DE"), 10), (("U----M", "", "E---B"), 0)])
def test_v17_a_late_wreck_scores_unless_the_flagship_lives(rows, points):
    engine = TrekEngine.from_map("energy: 6\nsystems: torpedo\n" + galaxy_text(*rows))
    engine.step(Use(System.TORPEDO, Warp(1, 2)))
    last = engine.history[-1]
    on_turn = [type(last)(last.action, turn, 0, last.before, last.beats) for turn in (30, 31)]
    assert list(map(wreck_points, on_turn)) == [10, points]


@pytest.mark.parametrize(
    ("leg", "course", "points"),
    [(0, CALM, [100, 0, 0, 0]), (0, DARING, [100, 50, 0, 0]), (8, DARING, [100, 100, 0, 150])],
)
def test_v17_a_win_scores_the_same_however_long_it_took(leg, course, points):
    for passes in (0, 40):
        engine = TrekEngine.from_map("hull: 3\n" + galaxy_text("UDE"))
        assert leg_score(PAIR, leg, course, engine) == Score()
        for move in [Warp(1, 1)] * passes + [Warp(1, 2)]:
            engine.step(move)
        assert list(leg_score(PAIR, leg, course, engine).points.values()) == points


def test_scores_add_up_by_name():
    one, other = Score(1, (("Legs", 100), ("Turns", -9))), Score(1, (("Legs", 100), ("Wrecks", 40)))
    assert added([one, other]) == Score(2, (("Legs", 200), ("Turns", -9), ("Wrecks", 40)))
