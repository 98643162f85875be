"""Map text: what it may say, what makes no difference, and how a fault is reported."""

import pytest

from spacegames import MapError, TrekEngine, TrenchEngine
from spacegames.maptext.one_map import read_map
from tests.engine.boards import galaxy_text
from tests.engine.map_texts import CLEAN, GALAXY, NAMED_GALAXY, TRENCH


def trench_text(height, width):
    return "\n".join(["X".ljust(width, "-")] + ["-" * width] * (height - 1))


def test_a_u_makes_a_galaxy_and_an_x_a_trench():
    assert read_map(GALAXY).game == "trek"
    assert read_map(TRENCH).game == "trench"


def test_rows_are_in_the_rules_letters_with_a_dash_for_an_empty_square():
    assert read_map(TRENCH).rows == ("*.**", "X Hv", "****")


def test_keys_are_read_and_brief_may_repeat():
    keys = "name: One: two\nbrief: Go.\nid: a-1\nchapter: First\nbrief: Now.\nwormhole: 3,3 9,7\n"
    found = read_map(keys + GALAXY)
    assert (found.name, found.id, found.chapter) == ("One: two", "a-1", "First")
    assert found.brief == ("Go.", "Now.")
    assert found.wormhole == ((3, 3), (9, 7))


SAME_MAP = {
    "comments": lambda text: "# note: U and X\n" + text.replace("\n", "\n  # a comment\n"),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n \t\n\n"),
    "CR LF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "spaces": lambda text: text.replace("-", " - ").replace("\n", " \n  "),
    "tabs and odd spaces": lambda text: text.replace("-", "\t-\u00a0\u3000"),
    "a byte-order mark": lambda text: "\ufeff" + text,
    "a chat's code fence": lambda text: f"```text\n{text}\n```",
}


@pytest.mark.parametrize("text", [NAMED_GALAXY, TRENCH], ids=["galaxy", "trench"])
@pytest.mark.parametrize("change", SAME_MAP)
def test_layout_makes_no_difference(change, text):
    assert read_map(SAME_MAP[change](text)) == read_map(text)


@pytest.mark.parametrize("text", ["wormhole: 3,3 9,7\n" + GALAXY, TRENCH], ids=["galaxy", "trench"])
def test_letter_case_makes_no_difference(text):
    assert read_map(text.lower()) == read_map(text.upper()) == read_map(text)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_the_encoding_makes_no_difference(encoding):
    assert read_map(NAMED_GALAXY.encode(encoding)) == read_map(NAMED_GALAXY)


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.replace("\n", "\r\n").encode("cp1252"),
        CLEAN.replace("\n", "\r").encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        f"```text\n{CLEAN}```",
        f"```{CLEAN.strip()}```",
        f"~~~\n{CLEAN}~~~\n",
        "\n  NAME :  Zoë\n\n\tx - * -\n\xa0- t V -\n  - - - -  \n",
    ],
)
def test_it_reads_the_same_as_the_clean_file(data):
    assert read_map(data) == read_map(CLEAN)


@pytest.mark.parametrize(("height", "width"), [(3, 3), (9, 9), (15, 60)])
def test_a_trench_has_3_to_15_rows_and_3_to_60_columns_and_needs_no_walls(height, width):
    grid = read_map(trench_text(height, width)).grid
    assert (grid.height, grid.width) == (height, width)


@pytest.mark.parametrize("row", ["U", "U*E", "UDDD"])
def test_loading_never_asks_whether_a_map_can_be_won(row):
    assert TrekEngine.from_map(galaxy_text(row)).rows()[0] == row.ljust(9)


# The text, then the line, the column and the words that its error must give.
FAULTS = [
    ("# nothing here", 1, 1, "no rows"),
    ("name: Lost\n" + galaxy_text("--E"), 2, 1, "no ship"),
    ("name: A\n  title: B\n" + GALAXY, 2, 3, "'title' is not one of the keys"),
    ("name: A\nname: B\n" + GALAXY, 2, 1, "'name' is given twice"),
    (galaxy_text("U", "--?"), 2, 3, "'?' is not a piece in a galaxy"),
    (galaxy_text("U", "--H"), 2, 3, "'H' is not a piece in a galaxy"),
    ("# spaced\n\nX - -\n- - F\n- - -", 4, 5, "'F' is not a piece in a trench"),
    (galaxy_text("U", "-U"), 2, 2, "second ship"),
    (galaxy_text("U", "-X"), 2, 2, "second ship"),
    (galaxy_text("UF-F"), 1, 4, "second Ferengi"),
    (galaxy_text("U@", "@"), 2, 1, "second anomaly"),
    (galaxy_text("U", "-" * 10), 2, 10, "too long, with 10 squares where it needs 9"),
    ("X--\n----\n----", 1, 4, "too short, with 3 squares where it needs 4"),
    (GALAXY.replace("U-D*-----", "U D*    *"), 1, 2, "type - for each empty square"),
    (GALAXY.removesuffix("-" * 9), 8, 1, "a galaxy has 9 rows, and this has 8"),
    ("U-D\n---\n--E", 1, 1, "a galaxy has 9 rows of 9 squares, and this has 3 of 3"),
    (trench_text(2, 5), 2, 1, "3 to 15 rows, and this has 2"),
    (trench_text(16, 5), 16, 1, "3 to 15 rows, and this has 16"),
    (trench_text(3, 2), 1, 3, "too short, with 2 squares where it needs 3 to 60"),
    (trench_text(3, 61), 1, 61, "too long, with 61 squares where it needs 3 to 60"),
    ("name: A\nwormhole: 3,3\n" + GALAXY, 2, 11, "needs two mouths"),
    ("name: A\nwormhole: 3,3 10,7\n" + GALAXY, 2, 11, "outside the galaxy"),
    ("name: A\nwormhole: 3,3 3,3\n" + GALAXY, 2, 11, "the same sector"),
    ("wormhole: 0,0 1,1\n" + TRENCH, 1, 11, "a trench cannot have a wormhole"),
    (GALAXY + "\n" * 70_000, 1, 1, "too large"),
]


@pytest.mark.parametrize(("text", "line", "column", "cause"), FAULTS, ids=[f[3] for f in FAULTS])
def test_a_fault_is_reported_with_its_line_column_and_cause(text, line, column, cause):
    with pytest.raises(MapError) as caught:
        read_map(text)
    assert str(caught.value).startswith(f"Line {line}, column {column}: ")
    assert cause in str(caught.value)


def test_italics_are_not_blamed_when_every_row_is_too_short():
    with pytest.raises(MapError, match=r"with 7 squares where it needs 9\.$"):
        read_map("U-D-E--\n" + "-------\n" * 8)


def test_each_engine_turns_down_the_other_games_map():
    with pytest.raises(MapError, match="a trench, not a galaxy"):
        TrekEngine.from_map(TRENCH)
    with pytest.raises(MapError, match="a galaxy, not a trench"):
        TrenchEngine.from_map(GALAXY)
