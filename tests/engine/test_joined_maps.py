"""A map reads the same alone, in a pack and in joined files, or else a message names a line."""

import random
import re
from pathlib import Path

import pytest

from spacegames import MapError
from spacegames.engine.maps import Pack
from spacegames.maptext.one_map import decode, read_map, write_map
from tests.texts import read_maps

DOUBTFUL = Path(__file__).parent.parent / "fixtures" / "doubtful"
LANE = "---\nXv-\n---\n"


def opened(name):
    return read_maps((DOUBTFUL / f"{name}.txt").read_bytes())


def test_dashes_after_a_blank_line_are_named():
    with pytest.raises(MapError, match=r"Line 5, .*a rule or a row"):
        opened("map-rule-below")


def test_a_short_row_is_refused_in_a_pack_as_it_is_alone():
    pack = opened("pack-short-row")
    assert [one.name for one in pack.maps] == ["B"]
    assert "Line 5, column 4: this row is too short" in pack.faults[0]


def test_keys_that_either_map_could_own_are_named():
    with pytest.raises(MapError, match=r"Line 7, .*the map above it or to the one below"):
        opened("pack-joined")


def test_a_long_brief_is_whole():
    assert opened("map-long-brief").brief == tuple(f"line {n}" for n in range(21))


@pytest.mark.parametrize(
    ("keys", "line"),
    [("brief: a\n" * 101, 101), (f"brief: {'a' * 500}\n" * 21, 21), (f"\nname: {'a' * 501}\n", 2)],
    ids=["lines", "brief", "value"],
)
def test_text_past_a_limit_is_refused_and_not_cut(keys, line):
    with pytest.raises(MapError, match=f"Line {line}, .*at most"):
        read_map(keys + LANE)


def test_the_longest_text_that_an_earlier_release_stored_is_read_whole():
    text = f"name: {'😀' * 500}\n" + f"brief: {'😀' * 500}\n" * 20 + LANE
    assert write_map(read_map(text)) == text


def test_a_tab_between_two_squares_may_be_an_empty_cell():
    assert read_map("X\t\t*\tv\n*\t*\t\t*\n*\t*\t*\t\n").rows == ("X *v", "** *", "*** ")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("name", ["A", "Zoë", "Café €5", "Ann\u2019s", "Größe", "coding: cp1252 é"])
def test_small_files_are_decoded_exactly(name, encoding):
    for text in (f"name: {name}\n{LANE}", f"name: {name}!\n{LANE}"):
        assert decode(text.encode(encoding)) == text


def random_file(dice, name):
    """Return a file's text, with the rows and the values that were typed into it."""
    is_galaxy = dice.random() < 0.25
    height, width = (9, 9) if is_galaxy else (dice.randint(3, 5), dice.choice([3, 4, 7]))
    fillings = ["-", "-", "*", "--*", "--*" if is_galaxy else "TG"]
    rows = ["".join(dice.choices(dice.choice(fillings), k=width)) for _ in range(height)]
    rows[dice.randrange(height)] = ("UDE" if is_galaxy else "X-v").ljust(width, "-")
    if dice.random() < 0.1:
        rows.append("-" * dice.choice([3, width, width + 1, 30]))
    values = {"author": f"`{name}`", "hull": dice.randint(2, 9), "brief": f"Go, {name}."}
    values = {key: value for key, value in values.items() if dice.random() < 0.4}
    keys = [f"{key}: {value}" for key, value in values.items()]
    keys.insert(dice.choice([0, 0, 0, len(keys)]), f"name: {name}")
    above = dice.choice([len(keys)] * 6 + [1, 0])
    lines = keys[:above] + rows + keys[above:]
    for extra in dice.choices(["", "# a note"], k=dice.choice([0, 0, 1, 2])):
        # The last line is a row or a key, so a rule that was added always touches a row.
        lines.insert(dice.randint(0, len(lines) - 2), extra)
    lines += dice.choice([[]] * 8 + [["# the end"]])
    return "\n".join(lines), rows, values | {"name": name}


def test_a_map_reads_alike_alone_in_a_pack_and_joined_or_a_line_is_named():
    dice, whole = random.Random(1), 0
    for _ in range(1000):
        files = [random_file(dice, name) for name in ("Ann", "Bob", "Cy")[: dice.randint(2, 3)]]
        alone = []
        for text, rows, values in files:
            try:
                one = read_maps(text)
            except MapError:
                continue
            alone.append(one)
            assert {key: getattr(one, key) for key in values} == values | (
                {"brief": (values["brief"],)} if "brief" in values else {}
            )
            typed = [row.replace("-", " ") for row in rows if abs(len(row) - len(rows[0])) <= 1]
            assert list(one.rows) == typed, text
        for joint in ("\n\n", "\n", ""):
            text = joint.join(text for text, _, _ in files)
            try:
                pack = read_maps(text)
            except MapError as fault:
                assert 1 <= fault.line <= len(text.splitlines())
                continue
            assert isinstance(pack, Pack), text
            assert [one for one in alone if one in pack.maps] == list(pack.maps), text
            assert len(pack.maps) == len(files) or pack.faults, text
            assert all(re.search(r"Line \d+,", fault) for fault in pack.faults)
            whole += not pack.faults
    # Refusing everything would pass the checks above.
    assert whole > 600
