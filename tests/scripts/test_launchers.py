"""The double-click launchers and the menu entry, with a stand-in for play.py."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import add_to_menu
import environment
import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="runs shell scripts on Linux")


@pytest.fixture
def scripts(tmp_path):
    folder = tmp_path / "Zoë's games" / "scripts"
    folder.mkdir(parents=True)
    for launcher in (environment.ROOT / "scripts").glob("play-*"):
        shutil.copy(launcher, folder)
    (folder / "play.py").write_text("import sys; print(sys.argv[1:])")
    return folder


def launch(launcher, *arguments, path):
    env = {"PATH": os.pathsep.join(map(str, path))}
    return subprocess.run(
        [launcher, *arguments], env=env, capture_output=True, text=True, timeout=30
    )


def with_dialog(folder):
    """Put a zenity in this folder that prints what it would show."""
    (folder / "zenity").write_text('#!/bin/sh\necho "$@"\n')
    (folder / "zenity").chmod(0o755)
    return folder


@pytest.mark.parametrize("name", ["play-linux.sh", "play-macos.command"])
def test_a_launcher_passes_its_arguments_to_play(scripts, name):
    path = [Path(sys.executable).parent, os.defpath]
    assert launch(scripts / name, "a b", "c", path=path).stdout == "['a b', 'c']\n"


def test_a_missing_python_is_shown_in_a_dialog(scripts):
    done = launch(scripts / "play-linux.sh", path=[with_dialog(scripts)])
    assert done.returncode == 1
    assert "needs Python 3.10 or later" in done.stdout


def test_a_failed_setup_is_shown_in_a_dialog(scripts):
    (scripts / "play.py").write_text("raise SystemExit('The download failed.')")
    path = [with_dialog(scripts), Path(sys.executable).parent, os.defpath]
    assert launch(scripts / "play-linux.sh", path=path).stdout.endswith("The download failed.\n")


@pytest.mark.parametrize(
    ("last_words", "shown"),
    [("It needs pygame-ce.", True), ("The details are in /tmp/spacegames-crash.log", False)],
)
def test_a_game_that_is_set_up_but_fails_is_explained_once(scripts, last_words, shown):
    play = f"import sys; sys.exit(0 if '--version' in sys.argv else {last_words!r})"
    (scripts / "play.py").write_text(play)
    path = [with_dialog(scripts), Path(sys.executable).parent, os.defpath]
    done = launch(scripts / "play-linux.sh", path=path)
    assert (done.returncode, last_words in done.stdout) == (1, shown)


def test_the_environment_is_made_again_after_a_python_upgrade(tmp_path, monkeypatch):
    shutil.copy(environment.ROOT / "pyproject.toml", tmp_path)
    (tmp_path / ".venv" / "bin").mkdir(parents=True)
    (tmp_path / ".venv" / "bin" / "python").touch()
    commands = []
    monkeypatch.setattr(environment, "ROOT", tmp_path)
    monkeypatch.setattr(environment, "_run", lambda command, _: commands.append(command[2]))
    environment.python_with()
    environment.python_with()
    assert commands == ["venv", "pip"]
    with monkeypatch.context() as upgraded:
        upgraded.setattr(sys, "version_info", (3, 99, 0))
        environment.python_with()
    assert commands == ["venv", "pip"] * 2


def test_the_menu_entry_quotes_its_path():
    lines = add_to_menu.entry_text(Path("/my games/100% $fun")).splitlines()
    assert r'Exec=sh "/my games/100%% \\$fun/scripts/play-linux.sh"' in lines
    assert "Icon=/my games/100% $fun/assets/sprites/icon.svg" in lines
    assert "StartupWMClass=spacegames" in lines


def test_the_menu_entry_is_added_and_removed(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr(add_to_menu, "python_with", lambda: None)
    for arguments, present in (([], True), (["--remove"], False), (["--remove"], False)):
        monkeypatch.setattr(sys, "argv", ["add_to_menu.py", *arguments])
        add_to_menu.main()
        assert (tmp_path / "applications" / "spacegames.desktop").exists() == present
