"""Enemies, equipment, systems and offers are each held in one place, and none is dropped."""

import json
from dataclasses import replace

import pytest

from spacegames import Fly, System, TrekEngine, TrenchEngine, Use, Warp
from spacegames.engine.equipment.kit import EQUIPMENT, SYSTEMS, Fitted, Kit, Module
from spacegames.engine.equipment.ship import EFFECTS
from spacegames.engine.events import Destroyed
from spacegames.engine.voyage.crates import OFFERS, with_offer
from spacegames.engine.voyage.ranks import Rank
from spacegames.engine.voyage.ship import equipped, first_ship
from spacegames.maptext.one_map import read_map, write_map
from spacegames.storage import my_maps, voyages
from spacegames.storage.documents import TooNew, Unreadable
from spacegames.wording.voyage import about
from tests.engine.boards import galaxy_text

ARMED = "energy: 6\nsystems: torpedo pulse\n"
GALAXY = ARMED + galaxy_text("U---M", "-K", "", "", "", "", "", "", "D-E")
TRENCH = ARMED + "-T-----\nX---Tv-\n-------"
SHIP = first_ship(Rank.CAPTAIN, System.JUMP)
SAVE = voyages.VoyageSave("id", 1, Rank.CAPTAIN, System.JUMP, SHIP)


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
    assert ship.kit == kit and equipped(replace(bare, hull=1), ship) == full


@pytest.mark.parametrize("offer", OFFERS.values())
def test_every_offer_changes_a_worn_ship_and_has_words(offer):
    worn = SHIP._replace(hull=1)
    assert with_offer(worn, offer) != worn and all(about(offer))


def test_a_voyage_of_later_rules_is_left_alone():
    assert json.loads(voyages.encode(SAVE))["version"] == 3
    assert voyages.decode(voyages.encode(SAVE).encode())[0] == SAVE
    with pytest.raises(TooNew):
        voyages.decode(voyages.encode(SAVE._replace(rules=SAVE.rules + 1)).encode())


@pytest.mark.parametrize("rules", [True, "1", None])
def test_a_bad_rules_number_is_named(rules):
    with pytest.raises(Unreadable, match="'rules'"):
        voyages.decode(voyages.encode(SAVE._replace(rules=rules)).encode())
