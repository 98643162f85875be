"""Maps as people really save and type them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacegames import MapError
from spacegames.engine.maptext import read_map, write_map
from spacegames.games import engine_for
from spacegames.resources import classic_map, missions

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=400)
SHIPPED = [
    write_map(one) for game in ("trek", "trench") for one in (classic_map(game), *missions(game))
]
CLEAN = "name: Zoë\nX-*-\n-Tv-\n----\n"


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
