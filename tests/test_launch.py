"""Starting on other people's computers: their locales, and their double-clicks."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from spacegames.cli import launch
from spacegames.cli import main as cli
from spacegames.scenes.title import TitleScene

ROOT = Path(__file__).parent.parent


def python(code, stderr=subprocess.PIPE, **changes):
    env = {**os.environ, "PYTHONPATH": str(ROOT), "PYGAME_HIDE_SUPPORT_PROMPT": "1", **changes}
    command = [sys.executable, "-c", f"from spacegames.cli import launch, main as cli\n{code}"]
    return subprocess.run(command, env=env, stdout=subprocess.PIPE, stderr=stderr, timeout=60)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has paths in other encodings")
@pytest.mark.parametrize("name", ["Zoë 日本".encode(), "Zoë".encode("latin-1")])
def test_a_home_that_the_locale_cannot_spell_is_saved_in(tmp_path, name):
    home = tmp_path / os.fsdecode(name)
    no_utf8 = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    code = "launch.Store(launch.data_folder()).export('a.txt', 'kept')"
    done = python(code, XDG_DATA_HOME=str(home), SPACEGAMES_HOME="", **no_utf8)
    assert done.stderr == b""
    assert (home / "spacegames" / "exports" / "a.txt").read_text() == "kept"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has XDG_DATA_HOME")
@pytest.mark.parametrize("value", ["", ".", "~/data"])
def test_a_data_home_that_is_not_absolute_is_ignored(tmp_path, value):
    code = f"import os; os.chdir({str(tmp_path)!r}); print(launch.data_folder())"
    done = python(code, XDG_DATA_HOME=value, SPACEGAMES_HOME="", HOME=str(tmp_path))
    assert done.stdout.decode().splitlines()[-1] == str(tmp_path / ".local/share/spacegames")


@pytest.mark.skipif(sys.platform != "linux", reason="starts the game as a Linux desktop does")
@pytest.mark.parametrize(
    ("arguments", "stderr", "boxed"),
    [
        ("nothing.txt", subprocess.DEVNULL, True),
        ("nothing.txt", subprocess.PIPE, False),
        ("check nothing.txt", subprocess.DEVNULL, False),
    ],
)
def test_an_error_that_nobody_would_read_gets_a_box(arguments, stderr, boxed):
    done = python(f"launch.message_box = print; cli.main({arguments.split()})", stderr)
    assert (b"nothing.txt" in done.stdout) == boxed


def test_an_input_method_may_show_its_candidates(monkeypatch):
    monkeypatch.delenv("SDL_IME_SHOW_UI", raising=False)
    launch._open_display()
    assert os.environ["SDL_IME_SHOW_UI"] == "1"


def test_the_self_test_ends_by_itself_and_fails_if_it_cannot_draw(monkeypatch, capsys):
    assert cli.main(["--self-test"]) == 0
    monkeypatch.setattr(TitleScene, "draw", lambda *_: 1 / 0)
    assert cli.main(["--self-test"]) == 1 and "ZeroDivisionError" in capsys.readouterr().err


def test_the_self_test_fails_if_a_screen_is_missing(monkeypatch):
    monkeypatch.setitem(sys.modules, "spacegames.scenes.modes.editor.scene", None)
    assert cli.main(["--self-test"]) == 1


def test_a_launch_with_no_arguments_opens_the_title_without_argparse():
    code = "launch.run = lambda request: print(request == launch.Request({}))\ncli.main([])"
    done = python(f"{code}\nimport sys; print('argparse' in sys.modules)")
    assert done.stdout.split() == [b"True", b"False"]
