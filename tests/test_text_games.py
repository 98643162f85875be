"""The text games, through the command line."""

import io
import os
import subprocess
import sys
from pathlib import Path

import pytest

from spacegames import Edit, Fly, TrekEngine, TrenchEngine, Warp, best_move
from spacegames.cli.main import main
from spacegames.games import engine_for
from spacegames.storage.resources import mission_files, missions
from tests.voyages import WON_FILE

ROOT = Path(__file__).parent.parent
ROUTE = [(9, 7), (2, 4), (1, 4), (2, 4), (3, 3), (8, 8)]


@pytest.fixture
def play(monkeypatch, capsys):
    """Lines are set apart by |. Gives all that was printed."""

    def play(arguments, lines):
        monkeypatch.setattr(sys, "stdin", io.StringIO(lines.replace("|", "\n") + "\n"))
        words = arguments.split() if isinstance(arguments, str) else [str(arguments)]
        assert main([*words, "--text"]) == 0
        printed = capsys.readouterr()
        assert printed.err == ""
        return printed.out

    return play


def boards(printed):
    """Each is between its "Turn" line and the first line that is no row."""
    found = []
    for part in printed.split("\nTurn ")[1:]:
        heading, *lines = part.splitlines()[1:]
        rows = [line for line in lines[:15] if len(line) == len(heading) and line[1] == " "]
        found.append("\n".join([heading, *rows]))
    return found


def boards_of(engine, actions):
    return [str(engine), *(str(engine) for action in actions if engine.step(action))]


@pytest.mark.parametrize("form", ["{}|{}", "{} {}", "{},{}", " ({}, {}) \r"])
def test_trek_shows_the_board_each_turn_and_once_more_at_the_end(play, form):
    printed = play("trek --seed 7", "|".join(form.format(*at) for at in ROUTE))
    assert boards(printed) == boards_of(TrekEngine.classic(7), [Warp(*at) for at in ROUTE])
    assert printed.index("Fetch the dilithium") < printed.index("held by nobody")
    assert "held by you." in printed and printed.endswith("Game won, in 6 turns.\n")


def test_the_wormhole_is_named_only_once_it_is_found(play):
    assert "3,3" not in play("trek --seed 7", "?|8 8")
    assert "A wormhole joins 3,3 and 9,7." in play("trek --seed 7", "9 7")


@pytest.mark.parametrize(
    ("lines", "answer"),
    [
        ("", "Type a row's number"),
        ("seven", "Type a row's number"),
        ("1 2 3", "Type a row's number"),
        ("9" * 5000, "Type a row's number"),
        ("7|x", "Type a column's number"),
        ("5 5", "more than one sector away"),
        ("-1|10", "outside the galaxy"),
        ("9 9", "can't land on Earth"),
        ("jump 7 7", "does not have that system"),
        ("0|0|x", "Type one of these: e, t, q."),
        ("0 0|e|0 0", "outside the galaxy"),
        ("0 0|e|1 1|E", "Type *, D or a space."),
    ],
)
def test_a_line_that_will_not_do_gets_a_sentence_and_spends_no_turn(play, lines, answer):
    printed = play("trek --seed 7", lines)
    assert answer in printed and len(boards(printed)) == 1


@pytest.mark.parametrize(("typed", "letter"), [("*", "*"), ("d", "D"), (" ", " ")])
def test_t15_the_edit_cheat(play, typed, letter):
    printed = play("trek --seed 7", f"0|0|E|1|7|{typed}")
    assert boards(printed) == boards_of(TrekEngine.classic(7), [Edit(1, 7, letter)])
    assert "Turn 1" not in printed


@pytest.mark.parametrize(("game", "menu", "move"), [("trek", "0 0", "8 8"), ("trench", "c", "f")])
def test_debug_messages_are_off_until_asked_for_and_the_cheat_menu_is_hidden(
    play, game, menu, move
):
    plain = play(f"{game} --seed 7", f"?|{move}")
    assert "dice:" not in plain and "cheat" not in plain.lower()
    assert "dice:" in play(f"{game} --seed 7 --debug", move)
    assert "dice:" in play(f"{game} --seed 7", f"{menu}|t|{move}")
    assert "Turn 1" in play(f"{game} --seed 7", f"{menu}|q|{move}")


def test_the_trench_takes_either_case_and_its_flags(play):
    printed = play("trench --seed 2 --ties 1", "R|what|v|F")
    flown = [Fly.UP, Fly.DOWN, Fly.STRAIGHT]
    assert boards(printed) == boards_of(TrenchEngine.classic(2, ties=1), flown)
    assert "Type r, f, v or q." in printed


def test_r14_the_cheat_move_asks_again_past_the_edge_and_goes_back_on_a_negative(play):
    printed = play("trench --seed 2", "c|m|-1|C|M|7|-5|c|m|15|7|20|i")
    assert printed.count("Column (0 to J") == 3 and printed.count("That is not a") == 2
    assert len(set(boards(printed))) == 2 and printed.endswith("Game won, in 0 turns.\n")


@pytest.mark.parametrize(("game", "lines"), [("trek", "8|Q|7 7"), ("trench", "q|f")])
def test_r12_a_quit_is_neither_won_nor_lost(play, game, lines):
    printed = play(f"{game} --seed 2", lines)
    assert "Turn 1" not in printed and "Game " not in printed


def test_a_loss_ends_the_program(play):
    printed = play("trench --seed 2", "v|v|f|f")
    assert "crashed into the wall" in printed and printed.endswith("Game lost, in 2 turns.\n")


@pytest.mark.parametrize("game", ["trek", "trench"])
def test_every_mission_with_systems_is_won_by_what_the_question_mark_lists(play, game):
    for path, mission in zip(mission_files(game), missions(game), strict=True):
        if mission.systems:
            engine, words = engine_for(mission), []
            while move := best_move(engine):
                words.append(engine.rules.write_action(move))
                engine.step(move)
            printed = play(path, "|".join(f"?|{word}" for word in words))
            assert all(f"Type {word} to " in printed for word in words)
            assert "Wins." in printed and "Game won" in printed


def test_the_question_mark_names_every_piece_and_what_a_move_brings(play, tmp_path):
    (tmp_path / "map.txt").write_text("*****\nX*-T-\n---v-")
    printed = play(tmp_path / "map.txt", "?")
    for words in (
        "(X) at 1,0.",
        "(T) at 1,3.",
        "(*) at the whole of rows 0; 1,1.",
        "straight. Fatal.",
    ):
        assert words in printed


def test_a_pack_goes_on_while_its_maps_are_won(play, tmp_path):
    (tmp_path / "pack.txt").write_text("".join(f"name: {name}\n---\nXv-\n---\n" for name in "ABC"))
    printed = play(tmp_path / "pack.txt", "f|r|f|f")
    assert printed.count("Game won") == printed.count("Game lost") == 1 and "\nC\n" not in printed


def test_a_voyage_has_no_text_game(capsys):
    assert main([str(WON_FILE), "--text"]) == 2 and "no text game" in capsys.readouterr().err
    with pytest.raises(SystemExit, match="2"):
        main(["--text"])


@pytest.mark.parametrize("typed", [b"\xef\xbb\xbfr\r\n\xff\xfe\r\n" + b"f\r\n" * 17, b""])
def test_from_a_pipe_it_needs_no_pygame_and_writes_nothing(tmp_path, typed):
    (tmp_path / "pygame.py").write_text("raise SystemExit('pygame was imported')")
    env = os.environ | {"PYTHONPATH": str(ROOT), "SPACEGAMES_HOME": str(tmp_path / "home")}
    command = [sys.executable, "-B", "-m", "spacegames", "trench", "--text", "--seed", "2"]
    done = subprocess.run(command, input=typed, env=env, cwd=tmp_path, capture_output=True)
    assert (done.returncode, done.stderr, b"Game won" in done.stdout) == (0, b"", bool(typed))
    assert b"\x1b" not in done.stdout and [path.name for path in tmp_path.iterdir()] == [
        "pygame.py"
    ]


def test_it_tells_of_modules_the_jam_a_free_jump_and_the_flagship(play, tmp_path):
    path = tmp_path / "fleet.txt"
    keys = "systems: jump\nmodules: slingshot\njammed: yes\n"
    path.write_text(keys + "U*------E\n" + "---------\n" * 7 + "Z---!---B")
    printed = play(path, "?|jump 1 2|q")
    assert "Modules: slingshot.\nIn a jam" in printed and "Flagship hull 3." in printed
    assert "Free now: jump:1,2." in printed and printed.count("It takes no energy.") == 1
    assert "Module aboard: Slingshot." in printed and "(B) at 9,9 with 3 hull" in printed
    assert "\n1  *U" in printed
