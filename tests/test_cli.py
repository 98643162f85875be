import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from spacegames import TrekEngine
from spacegames.cli import launch
from spacegames.cli import main as cli
from spacegames.scenes.trek.scene import TrekScene
from spacegames.shell.loop import MainLoop
from tests.player import Player
from tests.voyages import WON_FILE

ROOT = Path(__file__).parent.parent


@pytest.fixture
def run(monkeypatch, tmp_path):
    """Run the command line with some keys in place of the main loop. Gives the exit code."""
    monkeypatch.setenv("SPACEGAMES_HOME", str(tmp_path / "Zoë 日本"))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(pygame.display, "message_box", lambda _, text, **__: run.boxes.append(text))

    def run(arguments, keys=""):
        def loop(main_loop):
            pygame.event.clear()
            run.player = Player(main_loop.app)
            run.player.press(keys)

        monkeypatch.setattr(MainLoop, "run", loop)
        return cli.main(arguments.split())

    run.boxes = []
    return run


def elsewhere(tmp_path, **changes):
    env = {**os.environ, "SPACEGAMES_HOME": str(tmp_path), "PYTHONPATH": str(ROOT), **changes}
    env = {name: value for name, value in env.items() if value is not None}
    command = [sys.executable, "-m", "spacegames"]
    return subprocess.run(
        command, env=env, cwd=tmp_path, capture_output=True, text=True, timeout=60
    )


def test_a_classic_game_takes_its_seed_and_ties_and_continue_resumes_it(run):
    assert run("trench --seed 5 --ties 1", "return up") == 0
    run("--continue")
    engine = run.player.scene.engine
    assert (engine.seed, engine.turn, len(engine.state.ties)) == (5, 1, 1)


def test_continue_with_nothing_saved_says_so(run):
    assert run("--continue") == 0 and "no saved game" in run.player.notices


@pytest.mark.parametrize("arguments", ["trek --ties 1", "--seed 1", "trek --continue", "a b c"])
def test_arguments_that_make_no_sense_are_named(run, capsys, arguments):
    with pytest.raises(SystemExit, match="2"):
        run(arguments)
    assert "error:" in capsys.readouterr().err


def test_a_map_file_is_played_and_a_missing_file_named(run, tmp_path, capsys):
    (tmp_path / "mine.txt").write_text("---\nXv-\n---")
    run("mine.txt --debug", "return f")
    assert "status: won" in capsys.readouterr().err
    assert run("nothing.txt") == 2 and "nothing.txt" in capsys.readouterr().err


def test_flags_hold_for_one_run_only(run):
    run("--reduced-motion", "f11")
    assert run.player.app.settings.reduced_motion
    run("")
    assert not run.player.app.settings.reduced_motion


def test_with_no_stdout_the_game_runs_and_a_bad_file_gets_a_box(run, monkeypatch):
    for arguments, code in (("trek --debug", 0), ("nothing.txt", 2)):
        monkeypatch.setattr(sys, "stdout", None)
        monkeypatch.setattr(sys, "stderr", None)
        assert run(arguments, "return space") == code
    assert "nothing.txt" in run.boxes[0]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
def test_with_no_display_it_says_so(tmp_path):
    done = elsewhere(
        tmp_path,
        DISPLAY=None,
        WAYLAND_DISPLAY=None,
        XDG_RUNTIME_DIR=str(tmp_path),
        SDL_VIDEODRIVER=None,
    )
    assert done.returncode == 1 and "no display" in done.stderr and "Traceback" not in done.stderr


def test_with_plain_pygame_it_says_what_to_install(tmp_path):
    (tmp_path / "pygame.py").touch()
    done = elsewhere(tmp_path)
    assert done.returncode == 1 and done.stderr.strip() == launch.NEEDS_PYGAME_CE


def test_with_no_home_there_is_no_data_folder(monkeypatch):
    def refuse(*_):
        raise pygame.error("no home")

    monkeypatch.delenv("SPACEGAMES_HOME", raising=False)
    monkeypatch.setattr(pygame.system, "get_pref_path", refuse)
    assert launch.data_folder() is None


def test_a_crash_saves_logs_and_says_where_and_does_not_lock_the_player_out(
    run, monkeypatch, tmp_path
):
    def crash_on_turn_one(scene, column, advisor):
        assert scene.engine.turn != 1, "a bug"

    monkeypatch.setattr(TrekScene, "draw_odds", crash_on_turn_one)
    assert run("trek --seed 7", "return space") == 1
    log = tmp_path / "Zoë 日本" / "spacegames-crash.log"
    assert str(log) in run.boxes[0] and "a bug" in log.read_text()
    assert run("--continue") == 1
    assert run("", "return left return") == 0
    assert run.player.scene.session.replaced.turn == 1


def test_a_replay_is_headed_by_the_name_of_its_file(run, tmp_path):
    for name in ("ann.json", "bo.json"):
        TrekEngine.classic(7).save(tmp_path / name)
    run(str(Path("..", tmp_path.name, "ann.json")))
    player = run.player
    assert player.scene.hud()[:2] == ("ann.json", "Replay · 0/0 · Classic")
    player.drop(tmp_path / "bo.json")
    assert player.scene.hud().name == "bo.json"
    player.drop(WON_FILE)
    player.choose("try")
    assert (player.scene.hud().name, player.scene.hud().leg) == (WON_FILE.name, 2)
