"""The keys that equip a ship, the limits on the newer pieces, and `Use` as text."""

import pytest

from spacegames import Fly, MapError, System, TrekEngine, TrenchEngine, Use, Warp
from spacegames.cli.main import main
from spacegames.engine.equipment.kit import Fitted, Kit
from spacegames.games import GAMES
from spacegames.maptext.one_map import read_map, write_map
from tests.engine.boards import galaxy_text

RUN = "X---v\n-----\n-----"
CLASSICS = [
    galaxy_text("UF"),
    galaxy_text("U@"),
    "wormhole: 3,3 4,4\n" + galaxy_text("U"),
    "X-H-v\n-----\n-----",
]


def fault(text):
    with pytest.raises(MapError) as caught:
        read_map(text)
    return caught.value


@pytest.mark.parametrize("rows", [RUN, galaxy_text("UDE")])
def test_the_keys_equip_the_ship_and_are_written_back(rows):
    game_map = read_map(f"Hull: 9\nenergy: 6\nsystems: Pulse, jump+\n{rows}")
    assert game_map.kit == Kit(9, 6, (Fitted(System.JUMP, True), Fitted(System.PULSE)))
    assert read_map(write_map(game_map)) == game_map
    assert read_map(rows).kit == Kit(1, 0, ()) and ":" not in write_map(read_map(rows))


@pytest.mark.parametrize(
    ("line", "column", "cause"),
    [
        ("hull: 0", 7, "from 1 to 9, not '0'"),
        ("hull: 10", 7, "from 1 to 9, not '10'"),
        ("hull:  2.5", 8, "whole number"),
        ("hull:", 6, "from 1 to 9"),
        ("energy: 7", 9, "from 0 to 6, not '7'"),
        ("energy: -1", 9, "from 0 to 6"),
        ("energy: full", 9, "not 'full'"),
        ("systems: jump laser", 15, "'laser' is not one of the systems"),
        ("systems: jump    cloak \t laser", 26, "'laser' is not one of the systems"),
        ("systems: jump++", 15, "'+' is not one of the systems"),
        ("systems: jump  jump+", 16, "'jump' is given twice"),
    ],
)
def test_a_bad_key_gets_its_line_column_and_cause(line, column, cause):
    error = fault(f"name: Bad\n{line}\n{RUN}")
    assert (error.line, error.column) == (2, column) and cause in error.cause


@pytest.mark.parametrize("classic", CLASSICS)
@pytest.mark.parametrize("line", ["hull: 1", "energy: 0", "systems: jump"])
def test_a_classic_map_takes_none_of_the_keys(classic, line):
    error, key = fault(f"name: Bad\n{line}\n{classic}"), line.partition(":")[0]
    assert (error.line, error.column) == (2, len(key) + 3)
    assert "Classic" in error.cause and key in error.cause


@pytest.mark.parametrize(
    ("text", "column", "cause"),
    [
        *((galaxy_text(f"UDF{letter}"), 3, "Classic's F") for letter in "K%+"),
        ("A-XH-\n-----\n-----", 4, "Classic's H"),
        ("+-XH-\n-----\n-----", 4, "Classic's H"),
        ("-AX-v\n-----\n-----", 2, "at least 2 columns behind"),
        ("X--Av\n-----\n-----", 4, "at least 2 columns behind"),
        ("AA-Xv\n-----\n-----", 2, "second ace"),
        ("X+-+v\n-----\n-----", 4, "second crate"),
        (galaxy_text("UD+-+"), 5, "second crate"),
    ],
)
def test_v10_v11_a_misplaced_piece_gets_its_line_column_and_cause(text, column, cause):
    error = fault(text)
    assert (error.line, error.column) == (1, column) and cause in error.cause


def test_v3_use_takes_a_system_and_a_move_of_its_own_game():
    for arguments in (("jump", Fly.UP), (System.JUMP, (7, 7))):
        with pytest.raises(TypeError, match="Use takes"):
            Use(*arguments)
    with pytest.raises(TypeError, match="Use with a Warp"):
        TrekEngine.classic(1).step(Use(System.JUMP, Fly.UP))
    with pytest.raises(TypeError, match="Use with a Fly"):
        TrenchEngine.classic(1).step(Use(System.JUMP, Warp(7, 7)))


@pytest.mark.parametrize(
    ("game", "word", "action"),
    [
        ("trek", "jump:7,7", Use(System.JUMP, Warp(7, 7))),
        ("trench", "torpedo:r", Use(System.TORPEDO, Fly.UP)),
        *(("trek", word, None) for word in ("jump:r", "jump:2,2=*", "jump:", "laser:7,7")),
        *(("trench", word, None) for word in ("jump:7,7", "jump:cloak:f", "jump+:f", ":f")),
    ],
)
def test_v3_a_save_writes_the_system_before_its_move(game, word, action):
    assert GAMES[game].rules.read_action(word) == action


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("systems: jump\n" + galaxy_text("--DE", "**", "U*"), "par: 1\nsolution: jump:NE\n"),
        ("systems: torpedo\n-*v-\nX**-\n-**-", "par: 1\nsolution: torpedo:r f\n"),
    ],
)
def test_v3_check_prints_the_system_before_its_move(text, printed, tmp_path, capsys):
    path = tmp_path / "map.txt"
    path.write_text(f"energy: 3\n{text}", encoding="utf-8")
    assert main(["check", str(path)]) == 0
    assert capsys.readouterr().out.startswith(printed + "board: ")


def test_a_plus_between_two_systems_is_refused_and_not_guessed_at():
    with pytest.raises(MapError, match="column 18"):
        read_map("systems: torpedo + jump\n----\nX-v-\n----")
