"""A map comes through chats, mail and spreadsheets unchanged, or is refused with the real cause."""

from dataclasses import replace
from pathlib import Path

import pytest

from spacegames import MapError
from spacegames.maptext.one_map import read_map, write_map
from spacegames.session.opening import open_file
from spacegames.storage.documents import CannotOpen
from tests.engine.journeys import AWKWARD, DRIFTERS, JOURNEYS, SHIPPED

PASTED = Path(__file__).parent.parent / "fixtures" / "pasted"
TRENCH = "name: Run\n*********\nX---T--v-\n--*---G--\n---------\n"


@pytest.mark.parametrize("journey", JOURNEYS)
def test_every_map_comes_through_unchanged(journey):
    for game_map in SHIPPED + AWKWARD:
        text = JOURNEYS[journey](game_map)
        assert read_map(text) == game_map, text


@pytest.mark.parametrize("path", sorted(PASTED.glob("same-*")), ids=lambda path: path.stem)
def test_a_pasted_file_is_the_clean_map(path):
    clean = open_file(PASTED / "clean.txt")
    assert open_file(path) == (replace(clean, name="", brief=()) if "label" in path.name else clean)


@pytest.mark.parametrize(
    ("name", "cause"),
    [("long-dashes", "Line 3, column 1: .*long dash"), ("rich-text", "rich text")],
)
def test_a_file_that_has_lost_something_is_refused_with_the_cause(name, cause):
    with pytest.raises(CannotOpen, match=cause):
        open_file(PASTED / f"explain-{name}.txt")


DAMAGED = [
    *("--*--", "--", "--?---q--", "TTGSTTGS", "TG", "t   g", "ttgsttqst", "\u2014\u2014*"),
    *("--*------ good luck", "try this: --*------", "--*-:----", "#NAME?", "--*-----------"),
]


@pytest.mark.parametrize("row", DAMAGED)
def test_a_line_that_could_be_a_damaged_row_is_never_skipped(row):
    rows = TRENCH.partition("\n")[2]
    for text in (f"hello\n{row}\n{rows}", f"{rows}{row}\nbye now"):
        with pytest.raises(MapError):
            read_map(text)


def test_a_row_that_fell_outside_the_fence_is_named():
    with pytest.raises(MapError, match=r"Line 9, .*a rule or a row"):
        read_map(f"hello\n```\n{TRENCH}```\n*********")


REFUSED = [
    ("hi\n" + TRENCH.replace("Run", "Run\ntitel: A\nbrief: B"), "Line 3, .*'titel' is not one"),
    (TRENCH.replace("name", "nmae"), "'nmae' is not one of the keys"),
    ("wormhole 3,3 9,7\n" + write_map(DRIFTERS), "Line 1, .*neither a key nor a row"),
    (TRENCH.replace("v-\n", "v-\nnice one\n"), "Line 4, .*neither a key nor a row"),
    ("X\u2014v\n*\u2014*\n*\u2014*", "long dash"),
    (TRENCH.replace("\n", " "), "run together"),
    (TRENCH.replace("*********", "*****"), "pair of \\* for italics"),
    ("0 X--\n1 --v\n3 ---\n4 ---", "Line 3, .*row 2 is missing"),
    ("X,,,v\n,*\n,,,\n*,,,", "Line 2, .*2 cells and another has 4"),
    ("> X--\n> -?v\n> ---", "Line 2, column 4: '\\?' is not a piece"),
    ("X,,\n,?,v\n,,", "Line 2, column 2: '\\?' is not a piece"),
    ("PK\x03\x04\x14", "office document"),
    ("0 X--\n1 --v\n2 ---\n3", "Line 4, .*with 0 squares"),
    ("X,,,\n,,v,note\n,,,", "Line 2, column 5: a cell holds one square"),
    ("hello\n" * 300 + TRENCH, "copy just the map"),
    ("hello there", "no rows"),
]


@pytest.mark.parametrize(("text", "cause"), REFUSED, ids=[cause for _, cause in REFUSED])
def test_what_cannot_be_mended_is_refused_with_its_place_and_cause(text, cause):
    with pytest.raises(MapError, match=cause):
        read_map(text)


@pytest.mark.parametrize("encoding", ["utf-32", "utf-32-le"])
def test_every_unicode_encoding_is_read(encoding):
    assert read_map(TRENCH.encode(encoding)) == read_map(TRENCH)
