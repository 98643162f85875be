"""Whatever is in a map's file, reading it gives a map or one clear error."""

import pytest

pytest.importorskip("hypothesis", reason="needs Hypothesis")

from hypothesis import example, given, reject, settings
from hypothesis import strategies as st

from spacegames import MapError
from spacegames.engine.maps import Pack
from spacegames.games import engine_for
from spacegames.maptext.one_map import read_map, write_fenced, write_map, write_maps
from spacegames.storage.resources import classic_map, missions
from tests.engine.map_texts import CLEAN, NAMED_GALAXY, TRENCH
from tests.texts import read_maps

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=400)
SHIPPED = [
    write_map(one) for game in ("trek", "trench") for one in (classic_map(game), *missions(game))
]


@st.composite
def vandalised(draw):
    data = bytearray(draw(st.sampled_from(SHIPPED)).encode())
    for _ in range(draw(st.integers(0, 3))):
        at = draw(st.integers(0, len(data)))
        junk = st.binary(max_size=3) | st.text(max_size=3).map(str.encode)
        data[at : at + draw(st.integers(0, 2))] = draw(
            junk | st.sampled_from([b"```", b":", b"\n"])
        )
    return bytes(data)


@given(st.binary() | vandalised())
@SEEDED
def test_any_bytes_give_a_playable_map_that_survives_writing_or_else_a_map_error(data):
    try:
        game_map = read_map(data)
    except MapError as fault:
        assert str(fault).startswith(f"Line {fault.line}, column {fault.column}: ")
        assert "\n" not in str(fault)
    else:
        assert read_map(write_map(game_map)) == game_map
        assert len(engine_for(game_map, 0).rows()) == len(game_map.rows)


@given(st.text())
@SEEDED
def test_any_name_survives_writing(name):
    game_map = read_map(CLEAN.replace("Zoë", " ".join(name.splitlines())))
    assert read_map(write_map(game_map).encode()) == game_map


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.sampled_from([NAMED_GALAXY, TRENCH]), st.integers(0, 120), st.binary(max_size=4))
def test_a_damaged_file_gives_a_map_or_a_one_line_map_error(text, place, junk):
    data = text.encode()
    place %= len(data)
    try:
        found = read_map(data[:place] + junk + data[place + 1 :])
    except MapError as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert len({len(row) for row in found.rows}) == 1


ODD = [*'`#>,;:{"\u200b\ufeff\0\t é', "```", "name:", "Sam: ", "---", "X--v", "#NAME?", "a.txt"]
VALUES = st.lists(st.sampled_from(ODD) | st.text(max_size=2), max_size=4).map("".join)
KEY_LINES = st.dictionaries(st.sampled_from(["author", "brief", "chapter", "id"]), VALUES)
BOARDS = ["---\nXv-\n---", "***\nXv.\n***\n***", "TGS\nXvT\nTTT", ">U-D-E---" + "\n>>>>>>>>>" * 8]


@settings(SEEDED, max_examples=150)
@given(st.lists(st.tuples(VALUES, KEY_LINES, st.sampled_from(BOARDS)), min_size=1, max_size=4))
@example([("One", {}, BOARDS[0]), ("", {}, BOARDS[0]), ("```", {}, BOARDS[0])])
def test_whatever_opens_comes_back_the_same_from_an_export_or_a_copy(parts):
    lines = []
    for name, keys, board in parts:
        lines += [f"name: {name}", *(f"{key}: {value}" for key, value in keys.items()), board]
    try:
        maps = maps_in("\n".join(lines))
    except MapError:
        reject()
    assert maps_in(write_maps(maps).encode()) == maps_in(write_fenced(*maps)) == maps


def maps_in(source):
    opened = read_maps(source)
    return opened.maps if isinstance(opened, Pack) else (opened,)
