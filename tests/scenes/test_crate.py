"""The choice in a crate, by keys, mouse and pad."""

import pytest

from spacegames import Module
from spacegames.shell import stack
from tests.voyages import WON, before_leg, open_crate, words_on

# Leg 5's crate meets a ship whose three slots are full.
FULL = 4


def ship(player):
    return player.app.store.voyage.ship


def test_an_offer_is_picked_and_then_kept(player):
    scene = open_crate(player, 1)
    player.press("right return")
    assert (player.scene, ship(player).modules) == (scene, ())
    player.press("return")
    assert (player.scene_name, ship(player).modules) == ("CourseScene", (scene.offers[1],))


def test_a_swap_says_what_is_lost_and_what_it_does_to_a_price(player):
    scene = open_crate(player, FULL)
    assert scene.ship.modules == (Module.WARHEAD, Module.LANCE, Module.DECOY)
    player.choose("deflector", "slot_2")
    assert {"Lose Decoy. Cloak will cost 3 again.", "2 to 3 energy"} <= words_on(player)
    player.press("left")
    assert {"Lose Lance.", "Replace lance"} <= words_on(player)
    player.press("right return")
    assert ship(player).modules == (Module.WARHEAD, Module.LANCE, Module.DEFLECTOR)
    assert [fitted.price for fitted in ship(player).systems] == [2, 3]


def test_leaving_the_crate_asks_first_and_keeps_nothing(player):
    before = open_crate(player, FULL).ship
    player.press("down return return")
    assert player.scene_name == "CrateScene"
    player.choose("leave", "leave")
    assert (player.scene_name, ship(player)) == ("CourseScene", before)


def test_the_choice_is_still_open_after_quitting_and_is_made_only_once(launch):
    player = launch()
    open_crate(player, 1)
    player.press("return")
    player = launch()
    player.choose("continue")
    assert (player.scene.offers, player.scene.picked) == (WON.legs[1].offers, False)
    player.press("return return")
    player = launch()
    player.choose("continue")
    assert (player.scene_name, len(ship(player).modules)) == ("CourseScene", 1)


def test_no_stray_enter_picks_or_keeps(player, monkeypatch):
    scene = open_crate(player, 1)
    monkeypatch.setattr(stack, "TOO_SOON", 0.4)
    player.press("return return")
    assert not scene.picked
    player.wait(0.5)
    player.press("return return return")
    assert (player.scene, scene.picked) == (scene, True)


@pytest.mark.parametrize("size", [(1280, 720), (800, 450)])
def test_an_old_ship_with_more_modules_than_slots_swaps_one_and_loses_no_other(player, size):
    player.resize(size)
    old = before_leg(FULL).ship
    old = old._replace(modules=(*old.modules, Module.SURGE, Module.MENDERS))
    open_crate(player, FULL, ship=old)
    player.press("return left return")
    assert len(ship(player).modules) == 5 and Module.MENDERS not in ship(player).modules
