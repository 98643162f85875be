"""A map comes through chats, mail and spreadsheets unchanged, or is refused with the real cause."""

import csv
import io
import string
import textwrap
from dataclasses import replace
from pathlib import Path

import pytest

from spacegames import MapError
from spacegames.engine.maps import KINDS
from spacegames.engine.maptext import read_map, write_fenced, write_map
from spacegames.resources import classic_map, missions
from spacegames.session.opening import open_file
from spacegames.storage.documents import CannotOpen

PASTED = Path(__file__).parent.parent / "fixtures" / "pasted"
DRIFTERS = read_map(">U-D-E---\n" + ">--------\n" * 8)
AWKWARD = [
    DRIFTERS,
    read_map("name: Drift\n>>U-D-E-Y\n" + ">-------<\n" * 6 + "---------\n" * 2),
    read_map('name: a, "b"; c\nbrief: Note: ``` and `x`, *y* --- > z\n....\nXTGv\n----\n.-..'),
]
SHIPPED = [one for game in KINDS for one in (classic_map(game), *missions(game))]
TRENCH = "name: Run\n*********\nX---T--v-\n--*---G--\n---------\n"


def rows_of(game_map):
    return [row.replace(" ", "-") for row in game_map.rows]


def keys_of(game_map):
    return write_map(game_map).splitlines()[: -len(game_map.rows)]


def each_row(change, heading=lambda game_map: []):
    def write(game_map):
        rows = enumerate(rows_of(game_map), game_map.kind.first)
        return "\n".join([*keys_of(game_map), *heading(game_map), *(change(*row) for row in rows)])

    return write


def sheet(separator, empty="-", margin=0, labels=False, **options):
    def write(game_map):
        rows = [[empty if c == " " else c for c in row] + [""] * margin for row in game_map.rows]
        if labels:
            rows = [["", *range(1, len(rows[0]) + 1)], *([n, *r] for n, r in enumerate(rows, 1))]
        keys = [[key] + [""] * (len(rows[0]) - 1) for key in keys_of(game_map) + [""] * margin]
        out = io.StringIO()
        csv.writer(out, delimiter=separator, **options).writerows(keys + rows)
        return out.getvalue()

    return write


def quoted(mark, text):
    return textwrap.indent(text, mark, lambda line: True)


def wrapped(game_map):
    keys = [textwrap.fill(key, 72, break_on_hyphens=False) for key in keys_of(game_map)]
    return "\n".join(keys + rows_of(game_map))


LABELS = string.digits + string.ascii_uppercase
JOURNEYS = {
    "talk": lambda m: f"Good game!\nMy new map:\n{write_map(m)}Good luck... see you tomorrow\nFred",
    "talk round a fence": lambda m: f"<3\n{write_fenced(m)}^^\nNo hints: ok?",
    "a sender's name": lambda m: f"[10:32] Sam: {write_map(m)}" if m.name else write_map(m),
    "a reply": lambda m: (
        f"Neat.\n\nOn Monday, Sam wrote:\n{quoted('> ', 'hi' + chr(10) + write_map(m))}"
    ),
    "a reply to a reply": lambda m: quoted("> > ", write_fenced(m)),
    "tight quotes": lambda m: quoted(">", write_map(m)),
    "a forwarded mail": lambda m: (
        "---------- Forwarded message ---------\nFrom: Sam <s@example.org>"
        f"\nDate: 1 May\n\n{write_map(m)}\n-- \nSam"
    ),
    "wrapped mail": lambda m: quoted("> ", wrapped(m)),
    "en dashes": each_row(lambda _, row: row.replace("-", "\u2013")),
    "minus signs": each_row(lambda _, row: row.replace("-", "\u2212")),
    "ellipses": each_row(lambda _, row: row.replace("...", "\u2026")),
    "escapes": each_row(lambda _, row: row.replace("*", "\\*").replace("-", "\\-")),
    "labels": each_row(
        lambda n, row: f"{LABELS[n]} {row}",
        lambda m: ["  " + LABELS[m.kind.first :][: len(m.rows[0])]],
    ),
    "numbers": each_row(lambda n, row: f"{n:2}: {' '.join(row)}"),
    "commas": sheet(","),
    "commas and empty cells": sheet(",", ""),
    "semicolons and margins": sheet(";", margin=2),
    "tabs and empty cells": sheet("\t", ""),
    "every cell quoted": sheet(",", "", quoting=csv.QUOTE_ALL),
    "a labelled sheet": sheet("\t", "", labels=True),
}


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
