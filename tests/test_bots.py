"""What a bot is given, and how a class's games are marked."""

import json
import re
from pathlib import Path

import pytest

from spacegames import Edit, Fly, Teleport, TrekEngine, TrenchEngine, Warp
from spacegames.cli import main
from spacegames.storage.saves import MAX_ACTIONS
from tests.voyages import WON_FILE

LANE = "---\nXv-\n---"


def test_an_engine_tells_its_player_its_moves_and_its_board():
    trek, trench = TrekEngine.classic(7), TrenchEngine.from_map("X-v\n-*-\n---")
    assert (trek.player, trench.player.row, trench.player.col) == ((8, 8), 0, 0)
    assert {move.square for move in trek.legal_moves()} == {
        (7, 7),
        (7, 8),
        (7, 9),
        (8, 7),
        (8, 8),
        (8, 9),
        (9, 7),
        (9, 8),
    }
    assert set(trench.legal_moves()) == {Fly.STRAIGHT, Fly.DOWN}
    assert str(trench) == "  012\n0 X v\n1  * \n2    "
    assert str(trek).splitlines()[:2] == ["  123456789", "1 F  D  *  "]
    trench.step(Fly.DOWN)
    assert trench.legal_moves() == []


def test_columns_past_z_are_numbered_in_two_rows():
    tens, units, row, *_ = str(
        TrenchEngine.from_map("\n".join(["-" * 41 + "Xv", "-" * 43, "-" * 43]))
    ).splitlines()
    assert tens[row.index("X")] + units[row.index("X")] == "41"


def test_an_undo_or_a_cheat_makes_a_game_assisted_for_good():
    game = TrekEngine.classic(7)
    game.undo()
    game.step(Edit(0, 0, "*"))
    game.step(Warp(7, 7))
    assert not game.assisted
    game.undo()
    assert game.assisted
    game = TrenchEngine.classic(7)
    game.step(Teleport(7, 3))
    assert game.assisted


@pytest.mark.parametrize("moves", [0, 3, 30])
def test_a_saved_game_opens_as_a_replay_finished_or_not_and_touches_no_slot(
    player, tmp_path, moves
):
    game = TrenchEngine.classic(2, ties=1)
    for _ in range(moves):
        game.step(Fly.STRAIGHT)
    game.save(str(tmp_path / "bot"))
    player.drop(tmp_path / "bot")
    player.press("down")
    assert player.scene_name == "ReplayScene" and str(player.scene.view.engine) == str(game)
    assert not (player.app.store.saves or player.app.store.records)


def test_a_game_that_could_not_be_opened_again_is_not_saved(tmp_path):
    game = TrenchEngine.from_map(LANE)
    game.step(Teleport(0, 0))
    game.history += game.history[1:] * MAX_ACTIONS
    with pytest.raises(ValueError, match="A save holds 20,000 actions"):
        game.save(tmp_path / "long.json")
    assert not list(tmp_path.iterdir())


def test_check_marks_a_class_and_goes_on_past_a_bad_file(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, actions in {
        "ann": [Fly.STRAIGHT],
        "bo": [Teleport(1, 1)],
        "cy": [Fly.UP],
        "di": [Fly.UP] * 2,
    }.items():
        game = TrenchEngine.from_map(LANE)
        for action in actions:
            game.step(action)
        game.save(name)
    Path("bo").write_text(json.dumps(json.loads(Path("bo").read_text()) | {"help": []}))
    Path("di").write_text(Path("di").read_text().replace('"r"', '"r f"'))
    assert main(["check", "ann", "nobody", "bo", "cy", "di", str(WON_FILE)]) == 2
    printed = capsys.readouterr()
    assert "nobody can't be opened" in printed.err
    assert printed.out.startswith("file: ann\npar: 0\nsolution: f\nmap: Unnamed map\nresult: won\n")
    assert re.findall(r"result: (.*)\nscore: (.*)\nhelp: (.*)", printed.out) == [
        ("won", "0", "none"),
        ("won", "0", "cheat"),
        ("unfinished", "1", "none"),
        ("lost", "1", "none"),
        ("won", "1124", "none"),
    ]


@pytest.mark.parametrize(
    ("text", "code", "output"),
    [
        (LANE, 0, "par: 0\nsolution: f\n"),
        ("-*-\nX*v\n-*-", 1, "unwinnable: this map can't be won\n"),
        ("--H\nXv-\n---", 3, "par: unknown\nreason: it has dice\n"),
        (f"name: A\nname: B\n{LANE}", 2, ""),
    ],
)
def test_check_of_one_map_is_as_it_was_released(tmp_path, capsys, text, code, output):
    (tmp_path / "map.txt").write_text(text)
    assert (main(["check", str(tmp_path / "map.txt")]), capsys.readouterr().out) == (code, output)


def test_the_code_of_the_api_page_runs_and_prints_what_the_page_says(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page, names = (Path(__file__).parents[1] / "docs/api.md").read_text("utf-8"), {}
    examples = re.findall(r"```python\n(.*?)```(?:\n\n```text\n(.*?)```)?", page, re.DOTALL)
    assert sum(bool(output) for _, output in examples) >= 3
    for code, output in examples:
        exec(code, names)
        printed = [line.rstrip() for line in capsys.readouterr().out.splitlines()]
        assert not output or printed == output.splitlines()
