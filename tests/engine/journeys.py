"""What chats, mail and spreadsheets do to a map's text."""

import csv
import html
import io
import re
import string
import textwrap

from markdown_it import MarkdownIt

from spacegames.engine.maps import KINDS
from spacegames.maptext.one_map import read_map, write_fenced, write_map
from spacegames.storage.resources import classic_map, missions

DRIFTERS = read_map(">U-D-E---\n" + ">--------\n" * 8)
AWKWARD = [
    DRIFTERS,
    read_map("name: Drift\n>>U-D-E-Y\n" + ">-------<\n" * 6 + "---------\n" * 2),
    read_map('name: a, "b"; c\nbrief: Note: ``` and `x`, *y* --- > z\n....\nXTGv\n----\n.-..'),
]
SHIPPED = [one for game in KINDS for one in (classic_map(game), *missions(game))]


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


def rendered(message):
    """What a reader would copy from the page."""
    return html.unescape(re.sub("<[^>]*>", "", MarkdownIt("commonmark").render(message)))
