"""Several maps in one text."""

import itertools
import sys
import tracemalloc
from contextlib import suppress
from dataclasses import replace

import pytest

from spacegames import MapError
from spacegames.maptext import packs
from spacegames.maptext.one_map import read_map, write_fenced, write_map, write_maps
from spacegames.maptext.packs import for_medals, pack_of
from spacegames.storage import documents
from spacegames.storage.resources import classic_map, missions
from tests.texts import read_maps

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
    assert len(read_maps(f"{LANE}name: A\n---\n---\n-*-\n").rows) == 6


def test_a_bad_map_is_named_with_its_line_and_the_rest_load():
    pack = read_maps(f"name: A\n{LANE}name: B\n---\nXQ-\n---\nname: Empty\nname: D\n{LANE}")
    assert [one.name for one in pack.maps] == ["A", "D"]
    assert pack.faults[0].startswith("Map 2 (\"B\") is left out. Line 7, column 2: 'Q' is not")
    assert pack.faults[1].startswith('Map 3 ("Empty") is left out. Line 9, column 1: there are no')


@pytest.mark.parametrize("between", ["\n", "```\n```\n", "And mine:\n"])
def test_keys_just_above_a_name_go_with_it(between):
    pack = read_maps(between.join(f"author: {who}\nname: {who}'s\n{LANE}" for who in "ABC"))
    assert [(one.author, one.name) for one in pack.maps] == [(who, f"{who}'s") for who in "ABC"]


def test_a_key_that_either_map_could_own_is_named():
    with pytest.raises(MapError, match=r"Line 5, .*the map above it or to the one below"):
        read_maps(f"name: A\n{LANE}author: Ann\nname: B\n{LANE}")


@pytest.mark.parametrize("rule", ["---", "-" * 10, "-" * 40, "*" * 20])
def test_a_rule_that_touches_the_rows_is_refused_alone_and_in_a_pack(rule):
    with pytest.raises(MapError, match="Line 5, ") as alone:
        read_maps(f"{ONE}{rule}\n")
    assert alone.value.cause in read_maps(f"{ONE}{rule}\n{TWO}").faults[0]


@pytest.mark.parametrize("more", [0, 1])
def test_a_mistyped_name_costs_only_its_own_map(more):
    pack = read_maps(f"name: A\n{LANE}nmae: B\nauthor: Bob\n{LANE}" + f"name: C\n{LANE}" * more)
    assert [one.name for one in pack.maps] == ["A", "C"][: 1 + more]
    (fault,) = pack.faults
    assert fault.startswith("Map 2 is left out. Line 5") and "nmae" in fault


def test_a_map_with_keys_and_no_name_loads_and_is_written_so_that_it_loads_again():
    pack = read_maps(f"name: A\n{LANE}\n```\nauthor: Bob\n{LANE}```")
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


ONE = "name: One\nX---*--\n----*-v\n----*--\n"
TWO = "name: Two\nX--*---\n------v\n---*---\n"
GALAXY = "name: Far\nU-D-E----\n" + "---*-----\n" * 7 + "---------\n"


def in_cells(text, separator=","):
    """The text as a spreadsheet saves it, with an empty cell for each empty square."""
    width = len(text.splitlines()[-1])
    rows = (
        [line] + [""] * (width - 1) if ":" in line else [one.strip("-") for one in line]
        for line in text.splitlines()
    )
    return "".join(separator.join(row) + "\r\n" for row in rows)


def clean(*texts):
    return (tuple(map(read_map, texts)), ())


@pytest.mark.parametrize("rule", ["---", "-" * 10, "-" * 40, "*" * 20, "\u2014" * 3, "- - -"])
@pytest.mark.parametrize("shape", ["\n{}\n\n", "\n{0}\n{0}\nNext up\n"])
def test_a_rule_of_another_width_is_no_row_before_between_or_after_maps(rule, shape):
    between = shape.format(rule)
    text = f"{rule}\n{ONE}{between}{TWO}{between}"
    assert read_maps(text) == clean(ONE, TWO)
    assert read_maps("".join(f"> {line}\n" for line in text.splitlines())) == clean(ONE, TWO)


@pytest.mark.parametrize("text", [ONE, GALAXY])
def test_a_rule_that_stands_apart_after_a_lone_map_is_no_row(text):
    assert read_maps(f"{text}\n---\n") == read_map(text)


@pytest.mark.parametrize("rule", ["\n" + "-" * 9 + "\n", "\n" + "*" * 9 + "\n\n"])
def test_a_rule_is_never_a_galaxys_tenth_row(rule):
    assert read_maps((GALAXY + rule) * 2) == clean(GALAXY, GALAXY)


@pytest.mark.parametrize("separator", ",;\t")
def test_a_blank_row_is_never_a_galaxys_tenth_row_nor_a_row_above_a_name(separator):
    sheet, blank = in_cells(GALAXY, separator), separator * 8 + "\r\n"
    assert read_maps(blank + sheet + blank + sheet + blank * 2) == clean(GALAXY, GALAXY)
    assert read_maps(blank + sheet + blank) == read_map(GALAXY)
    assert read_maps(separator * 6 + "\n" + in_cells(ONE, separator)) == read_map(ONE)


@pytest.mark.parametrize(
    ("first", "line", "cause"),
    [
        (f"{ONE}\n-------\n\n", 6, "could be a rule or a row"),
        (f"{ONE}\n*******\n", 6, "could be a rule or a row"),
        (f"{ONE}***\n", 5, "pair of * for italics"),
        (in_cells(ONE) + ",,,,,,\r\n", 5, "blank row could be a gap"),
        (in_cells(GALAXY.replace("Far", "Far\n" + "-" * 9)) + ",,,,,,,,\n", 2, "could be a gap"),
    ],
)
def test_a_line_that_could_be_a_row_or_a_gap_is_named(first, line, cause):
    for text, above in ((first + TWO, 0), (TWO + first, 4)):
        pack = read_maps(text)
        assert pack.maps == (read_map(TWO),)
        assert f"Line {line + above}," in pack.faults[0] and cause in pack.faults[0]


@pytest.mark.parametrize("separator", ",;\t")
def test_a_wall_under_a_blank_row_is_no_rule(separator):
    walled = f"{ONE}-------\n*******\n"
    assert read_maps(in_cells(walled, separator) * 2) == clean(walled, walled)


def test_a_space_after_each_comma_does_not_get_into_a_name():
    assert read_maps(in_cells(ONE + TWO, ", ")) == clean(ONE, TWO)


def test_a_sheet_with_every_cell_quoted_is_a_pack_and_its_bad_map_is_named():
    rows = (line.split(",") for line in in_cells(ONE + TWO + ONE.replace("v", "?")).splitlines())
    pack = read_maps("".join('"' + '","'.join(row) + '"\n' for row in rows))
    assert pack.maps == clean(ONE, TWO)[0]
    assert pack.faults[0].startswith('Map 3 ("One") is left out. Line 11')


def test_an_empty_last_row_is_kept_where_it_can_be_nothing_else():
    walled = read_map(f"{ONE}-------")
    for text in (
        f"{ONE}-------\n\n",
        f"{ONE}# the floor\n-------\n",
        f"{ONE}-------\n".replace("\n", "\n\n"),
        in_cells(ONE) + "-,,,,,,\n",
    ):
        assert read_maps(text + TWO) == ((walled, read_map(TWO)), ())
    short = "name: Short\nX--*\n*--v\n----\n"
    assert read_maps(in_cells(short) * 2) == clean(short, short)


@pytest.mark.parametrize("last", ["----*--", "-------", "TT-GS-T", "*******"])
@pytest.mark.parametrize("start", ["", "\ufeff", "author: Bo\n"])
@pytest.mark.parametrize("saved", [str, str.lower, in_cells])
def test_files_joined_with_no_final_line_end_lose_no_row(last, start, saved):
    first, second = saved(f"{ONE}{last}"), saved(start + TWO)
    if saved is in_cells and last == "-------":
        assert "Line 5, column 1: this blank row" in read_maps(first.strip() + second).faults[0]
    else:
        assert read_maps(first.strip() + second) == clean(first, second)


def test_a_pack_too_large_to_open_once_exported_is_refused(monkeypatch):
    data = (f"name: {'€' * 100}\n{LANE}" * 2).encode("cp1252")
    with monkeypatch.context() as patch, pytest.raises(MapError, match="too large for a pack"):
        patch.setattr(packs, "MAX_PACK_BYTES", len(data), raising=False)
        read_maps(data)
    assert packs.MAX_PACK_BYTES == documents.MAX_BYTES


def steps_to_read(text):
    """How many calls reading makes, with each turn of a generator counted as one."""
    steps = itertools.count()
    sys.setprofile(lambda *_: next(steps))
    try:
        with suppress(MapError):
            read_maps(text)
    finally:
        sys.setprofile(None)
    return next(steps)


@pytest.mark.parametrize("unit", [",", "-?", "T,", '"",', "> ", "ab ", "\u2014", "\ufdfa"])
def test_the_calls_that_a_line_costs_do_not_grow_with_its_length(unit):
    steps_to_read(f"{ONE}{unit * 50}\n" * 2)
    short, long = (steps_to_read((ONE + f"{unit * size}\n" * 5) * 2) for size in (100, 1000))
    assert long < 1.2 * short


def test_lines_past_the_limit_take_no_memory():
    data = b"\n" * 400_000
    tracemalloc.start()
    try:
        with pytest.raises(MapError, match="too large"):
            read_maps(data)
        assert tracemalloc.get_traced_memory()[1] < 10_000_000
    finally:
        tracemalloc.stop()
