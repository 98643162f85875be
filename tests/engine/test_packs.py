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


def test_a_pack_with_no_good_map_is_refused():
    with pytest.raises(MapError, match=r"Line 3, column 2: .*no other map"):
        read_maps("name: B\n---\nXQ-\n---\n" * 2)


def test_two_hundred_maps_load_though_they_pass_the_size_of_one_and_one_more_is_refused():
    text = write_map(MAPS[1])
    assert len(text * 200) > 65_536 and len(read_maps(text * 200).maps) == 200
    with pytest.raises(MapError, match="has 201 maps, and the most is 200"):
        read_maps(text * 201)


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
