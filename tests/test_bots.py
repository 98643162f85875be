"""What a bot is given, and how a class's games are marked."""

import json
import re
from pathlib import Path

import pytest

from spacegames import Edit, Fly, Status, Teleport, TrekEngine, TrenchEngine, Warp
from spacegames.cli.main import main
from spacegames.storage.saves import MAX_ACTIONS
from tests.voyages import WON, WON_FILE

LANE = "---\nXv-\n---"
PAGE = (Path(__file__).parents[1] / "docs/api.md").read_text("utf-8")
EXAMPLE = re.compile(r"```python\n(.*?)```(?:\n\n```text\n(.*?)```)?", re.DOTALL)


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
    assert printed.out.startswith(
        "file: ann\nresult: won\nscore: 0\nhelp: none\nmap: Unnamed map\npar: 0\nsolution: f\n"
    )
    assert re.findall(r"result: (.*)\nscore: (.*)\nhelp: (.*)", printed.out) == [
        ("won", "0", "none"),
        ("won", "0", "cheat"),
        ("unfinished", "1", "none"),
        ("lost", "1", "none"),
        ("won", str(WON.score.total), "none"),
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
def test_check_of_one_map_begins_with_the_lines_that_were_released(
    tmp_path, capsys, text, code, output
):
    (tmp_path / "map.txt").write_text(text)
    assert main(["check", str(tmp_path / "map.txt")]) == code
    assert capsys.readouterr().out.partition("board: ")[0] == output


def test_check_of_a_won_classic_game_leads_with_the_result(tmp_path, capsys):
    game = TrenchEngine.classic(2)
    for move in [Fly.UP] + [Fly.STRAIGHT] * 17:
        game.step(move)
    game.save(tmp_path / "won.json")
    assert main(["check", str(tmp_path / "won.json")]) == 0
    assert capsys.readouterr().out == (
        f"result: won\nscore: 1\nhelp: none\nmap: {game.map.title}\nseed: 2\n"
        "par: unknown\nreason: it has dice\ngame: trench\nmode: script\nboard: Classic\n"
    )


def test_each_section_of_the_api_page_runs_alone_and_prints_what_it_says(
    tmp_path, capsys, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    assert sum(bool(output) for _, output in EXAMPLE.findall(PAGE)) >= 4
    for section in PAGE.split("\n## "):
        names = {}
        for code, output in EXAMPLE.findall(section):
            exec(code, names)
            printed = [line.rstrip() for line in capsys.readouterr().out.splitlines()]
            assert not output or printed == output.splitlines()
    ((command, promised),) = re.findall(r"python3 scripts/play.py (check .*?) +# (.*)", PAGE)
    assert main(command.split()) == 0
    assert capsys.readouterr().out.startswith(promised)


@pytest.mark.parametrize("bot", ["hasty", "direct"])
def test_the_api_pages_loops_stop_at_a_refused_move(bot):
    calls = []

    def stubborn(game):
        calls.append(game.turn)
        assert calls.count(game.turn) == 1, "the loop would never end"
        return Warp(1, 1)

    (loop,) = (code for code, _ in EXAMPLE.findall(PAGE) if f"in ({bot}," in code)
    names = {"stubborn": stubborn, "TrekEngine": TrekEngine, "Status": Status}
    with pytest.raises(ValueError, match="is not a legal move"):
        exec(re.sub(rf"in \({bot}, \w+\)", "in [stubborn]", loop), names)
