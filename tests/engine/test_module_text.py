"""Modules, the jam, the stalker, the lurker and the flagship, in map text and in My maps."""

import pytest

from spacegames import MapError
from spacegames.engine.equipment.kit import Module
from spacegames.maptext.one_map import read_map, write_map, write_maps
from spacegames.storage.my_maps import decode_map, encode_map
from tests.engine.journeys import JOURNEYS
from tests.texts import read_maps

KEYS = "systems: torpedo jump\nmodules: warhead slingshot salvage\njammed: yes\n"
SPACE = "---------\n" * 7
PLAIN = f"U-M-D-E--\n{SPACE}---------\n"
FLEET = f"U--Z--!-E\n{SPACE}------B-%\n"
CROWDED = f"!!!ZUZ!!!\n-ZZZ-ZZZ-\n{SPACE[10:]}ZZBZZ!!!E\n"


@pytest.mark.parametrize("journey", JOURNEYS)
@pytest.mark.parametrize("text", [KEYS + FLEET, "modules: surge\n" + PLAIN, CROWDED])
def test_they_come_through_every_journey(journey, text):
    game_map = read_map(text)
    assert write_map(game_map) == text
    assert read_map(JOURNEYS[journey](game_map)) == game_map


def test_a_pack_and_my_maps_keep_them():
    maps = (read_map(f"name: A\n{KEYS}{FLEET}"), read_map(f"name: B\njammed: yes\n{CROWDED}"))
    assert read_maps(f"Hi!\n{write_maps(maps)}\nBOB").maps == maps
    assert [decode_map(encode_map(one).encode()) for one in maps] == list(maps)


def test_case_order_and_commas_make_no_difference():
    game_map = read_map(f"Hello\nJammed: No\nModules: Surge, SALVAGE\n{FLEET.lower()}")
    assert (game_map.modules, game_map.jammed) == ((Module.SALVAGE, Module.SURGE), None)


TALK = ["Hi!", "OK!!!", "BOB", "!", "!!!", "!" * 9, "OK!!!!!!!", "ZZZ", "B", "-- BOB", "Awesome!!"]


@pytest.mark.parametrize("talk", TALK)
@pytest.mark.parametrize("text", [PLAIN, FLEET, "X-------v\n---------\n---------\n"])
def test_talk_is_not_taken_for_a_row(talk, text):
    assert read_map(f"{talk}\n{text}{talk}") == read_map(text)


def test_the_end_of_a_wrapped_brief_is_not_taken_for_a_row():
    assert read_map(f"brief: {'word ' * 12}\nboom!\n{PLAIN}").brief[0].endswith("word boom!")


REFUSED = [
    (f"hi\nmodules: surge laser\n{PLAIN}", "Line 2, column 16: 'laser' is not one of the modules"),
    (f"hi\nmodule: surge\n{PLAIN}", "Line 2, .*'module' is not one of the keys"),
    (f"systems: jump\nmodules: lance\n{PLAIN}", "Line 2, .*lance module needs the torpedo"),
    (f"hi\njammed: maybe\n{PLAIN}", "Line 2, column 9: jammed is yes or no"),
    (FLEET.replace("Z", "D"), "Line 9, column 7: the flagship holds the dilithium"),
    (FLEET.replace("%", "B"), "Line 9, column 9: .*flagship"),
    ("modules: surge\n" + PLAIN.replace("M", "F"), "Line 1, .*cannot have the key 'modules'"),
    ("jammed: yes\n" + PLAIN.replace("M", "F"), "Line 1, .*cannot have the key 'jammed'"),
    *((f"U{one}F---E--\n{SPACE}{SPACE[:10]}", "Line 1, .*Classic's F") for one in "Z!B"),
    ("X-Z-v\n-----\n-----", "Line 1, column 3: 'Z' is not a piece"),
]


@pytest.mark.parametrize(("text", "cause"), REFUSED, ids=[cause for _, cause in REFUSED])
def test_bad_text_is_refused_with_its_line(text, cause):
    with pytest.raises(MapError, match=cause):
        read_map(text)
