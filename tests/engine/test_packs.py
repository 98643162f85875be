"""Several maps in one text."""

from dataclasses import replace

import pytest

from spacegames import MapError
from spacegames.engine.maptext import read_map, write_fenced, write_map, write_maps
from spacegames.engine.packs import for_medals, pack_of, read_maps
from spacegames.resources import classic_map, missions

MAPS = (missions("trek")[2], replace(missions("trench")[-1], author="Zoë"), classic_map("trek"))
TEXT = write_maps(MAPS)
LANE = "---\nXv-\n---\n"


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        TEXT.replace("\n\n", "\n"),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        TEXT.encode("cp1252"),
        TEXT.replace("name:", "NAME :"),
        f"Here are three for you:\n{write_fenced(*MAPS)}Good luck!",
        "\nAnd one more.\n".join(map(write_fenced, MAPS)),
        "".join(f"> {line}\n" for line in TEXT.splitlines()),
        f"Sam: {TEXT}",
        "".join(f"[10:0{n}] Sam: {write_map(one)}" for n, one in enumerate(MAPS)),
        "\n---\n\n".join(map(write_map, MAPS)),
        "\n* * *\n".join(map(write_map, MAPS)),
        "==========\n".join(map(write_map, MAPS)),
        TEXT.replace("\n", "\n\n"),
        f"# name: not this one\n{TEXT}",
    ],
)
def test_a_pack_reads_alike_however_it_came(text):
    assert read_maps(text) == (MAPS, ())


def test_one_map_is_no_pack():
    assert read_maps(f"name: A\nbrief: name: B\n{LANE}") == read_map(
        f"name: A\nbrief: name: B\n{LANE}"
    )
    with pytest.raises(MapError, match="'name' is given twice"):
        read_maps(f"name: A\n{LANE}name: B\n")


def test_a_name_among_the_rows_of_one_map_does_not_split_it():
    assert len(read_maps(f"{LANE}name: A\n---\n---\n---\n").rows) == 6


def test_a_bad_map_is_named_with_its_line_and_the_rest_load():
    pack = read_maps(f"name: A\n{LANE}name: B\n---\nXQ-\n---\nname: Empty\nname: D\n{LANE}")
    assert [one.name for one in pack.maps] == ["A", "D"]
    assert pack.faults[0].startswith("Map 2 (\"B\") is left out. Line 7, column 2: 'Q' is not")
    assert pack.faults[1].startswith('Map 3 ("Empty") is left out. Line 9, column 1: there are no')


@pytest.mark.parametrize("between", ["\n", "```\n```\n", "And mine:\n"])
def test_keys_just_above_a_name_go_with_it(between):
    pack = read_maps(between.join(f"author: {who}\nname: {who}'s\n{LANE}" for who in "ABC"))
    assert [(one.author, one.name) for one in pack.maps] == [(who, f"{who}'s") for who in "ABC"]


def test_keys_just_below_the_rows_stay_with_them():
    pack = read_maps(f"name: A\n{LANE}author: Ann\nname: B\n{LANE}")
    assert [one.author for one in pack.maps] == ["Ann", ""]


@pytest.mark.parametrize("more", [0, 1])
def test_a_mistyped_name_costs_only_its_own_map(more):
    pack = read_maps(f"name: A\n{LANE}nmae: B\nauthor: Bob\n{LANE}" + f"name: C\n{LANE}" * more)
    assert [one.name for one in pack.maps] == ["A", "C"][: 1 + more]
    (fault,) = pack.faults
    assert fault.startswith("Map 2 is left out. Line 5") and "nmae" in fault


def test_a_map_with_keys_and_no_name_loads_and_is_written_so_that_it_loads_again():
    pack = read_maps(f"name: A\n{LANE}\nauthor: Bob\n{LANE}")
    assert [(one.name, one.author) for one in pack.maps] == [("A", ""), ("", "Bob")]
    assert read_maps(write_maps(pack.maps)) == pack


def test_a_short_last_row_is_not_taken_for_a_rule():
    pack = read_maps(f"name: A\n----\nX-v-\n----\n---\n\nname: B\n{LANE}")
    assert pack.faults[0].startswith('Map 1 ("A") is left out. Line 5')


def test_a_pack_with_no_good_map_is_refused():
    with pytest.raises(MapError, match=r"Line 3, column 2: .*no other map"):
        read_maps("name: B\n---\nXQ-\n---\n" * 2)


def test_two_hundred_maps_load_though_they_pass_the_size_of_one_and_one_more_is_refused():
    text = write_map(MAPS[1])
    assert len(text * 200) > 65_536 and len(read_maps(text * 200).maps) == 200
    with pytest.raises(MapError, match="has 201 maps, and the most is 200"):
        read_maps(text * 201)
    with pytest.raises(MapError, match="over 20,000 lines; a pack holds 200 maps at most"):
        read_maps(text * 2 + "\n" * 20_000)


def test_a_pack_that_is_made_of_unnamed_maps_reads_back():
    pack = pack_of([read_map(LANE), MAPS[1]], "Week 3", "Ms Ito")
    assert read_maps(write_maps(pack.maps)) == pack
    assert (pack.title, pack.authors) == ("Week 3", ["Ms Ito", "Zoë"])


def test_a_medal_goes_by_the_board_and_not_by_what_the_map_claims():
    one = for_medals(MAPS[0])
    assert for_medals(replace(MAPS[0], name="Other", id="x", author="Y")).id == one.id
    assert (
        for_medals(replace(MAPS[1], id=one.id)).id != one.id != for_medals(replace(one, hull=2)).id
    )
    # Medals hang on this, so it may never change.
    assert for_medals(read_map(LANE)).id == "5098b5788bfa1b97"
