"""Enemies, equipment, systems and prizes are each held in one place, and none is dropped."""

import json
from dataclasses import replace

import pytest

from spacegames import Fly, System, TrekEngine, TrenchEngine, Use, Warp
from spacegames.engine import voyage
from spacegames.engine.equipment.kit import EQUIPMENT, SYSTEMS, Fitted, Kit, Module
from spacegames.engine.equipment.ship import EFFECTS
from spacegames.engine.events import Destroyed
from spacegames.engine.voyage import PRIZES, Holds, Prize, Rank, first_ship, with_prize
from spacegames.maptext.one_map import read_map, write_map
from spacegames.storage import my_maps, voyages
from spacegames.storage.documents import TooNew, Unreadable
from spacegames.wording.voyage import about_prize
from tests.engine.boards import galaxy_text

ARMED = "energy: 6\nsystems: torpedo pulse\n"
GALAXY = ARMED + galaxy_text("U---M", "-K", "", "", "", "", "", "", "D-E")
TRENCH = ARMED + "-T-----\nX---Tv-\n-------"
SHIP = first_ship(Rank.CAPTAIN, System.JUMP)
SAVE = voyages.VoyageSave("id", 1, Rank.CAPTAIN, SHIP)


@pytest.mark.parametrize(
    ("engine", "move"),
    [(TrekEngine.from_map(GALAXY), Warp(1, 2)), (TrenchEngine.from_map(TRENCH), Fly.STRAIGHT)],
)
def test_a_hit_takes_one_hull_and_destroys_only_at_the_last(engine, move):
    (target,) = (one for one in engine.state.enemies if one.square.row == engine.player.row)
    state = engine.state._replace(enemies=(target._replace(hull=2),))
    for left in ((target,), ()):
        after, events = engine.rules.before_dice(state, Use(System.TORPEDO, move))[1]
        assert after.enemies == left
        assert any(isinstance(event, Destroyed) for event in events) == (not left)
        state = state._replace(enemies=after.enemies)


def test_every_system_has_its_numbers_and_its_effect():
    assert set(SYSTEMS) == set(EFFECTS) == set(System)


def test_every_key_of_equipment_reaches_every_holder():
    kit = Kit(4, 5, (Fitted(System.TORPEDO), Fitted(System.PULSE, improved=True)))
    kit = kit._replace(modules=(Module.LANCE, Module.SURGE), jammed=True)
    bare = read_map("X--\n--v\n---")
    full = bare.with_kit(kit)
    assert full.equipment == list(EQUIPMENT), "give the kit above a value for every key"
    assert full.kit == kit and full.with_kit(Kit()) == bare
    assert read_map(write_map(full)) == full
    assert my_maps.decode_map(my_maps.encode_map(full).encode()) == full
    ship = SHIP._replace(**{key: getattr(kit, key) for key in EQUIPMENT})
    assert ship.kit == kit and voyage.equipped(replace(bare, hull=1), ship) == full


@pytest.mark.parametrize("holds", Holds)
def test_every_prize_changes_a_worn_ship_and_has_words(holds):
    rule = PRIZES[holds]
    prize = Prize(holds, rule.has_system and System.CLOAK, rule.has_module and Module.SURGE)
    worn = SHIP._replace(hull=1)
    assert with_prize(worn, prize) != worn
    assert all(about_prize(prize, worn))


@pytest.mark.parametrize(
    "prize", [Prize("gold"), Prize(Holds.SYSTEM), Prize(Holds.REPAIRS, System.JUMP)]
)
def test_an_unknown_prize_is_an_error(prize):
    with pytest.raises(ValueError, match="No crate holds"):
        with_prize(SHIP, prize)


def test_a_voyage_of_later_rules_is_left_alone():
    assert json.loads(voyages.encode(SAVE))["version"] == 2
    assert voyages.decode(voyages.encode(SAVE).encode())[0] == SAVE
    with pytest.raises(TooNew):
        voyages.decode(voyages.encode(SAVE._replace(rules=SAVE.rules + 1)).encode())


@pytest.mark.parametrize("rules", [0, "1", None])
def test_a_bad_rules_number_is_named(rules):
    with pytest.raises(Unreadable, match="'rules'"):
        voyages.decode(voyages.encode(SAVE._replace(rules=rules)).encode())
