"""Where the systems differ. Windows is played by stand-ins that behave as it does."""

import errno
import io
import os
import runpy
import signal
import stat
import subprocess
import sys
import time
from inspect import getfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from spacegames.cli import check
from spacegames.cli import main as cli
from spacegames.storage import folder
from spacegames.storage.folder import Folder

ROOT = Path(__file__).parent.parent
LANE = "---\nXv-\n---"
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and folders")


@pytest.fixture
def maps(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(*names):
        for name in names:
            Path(name).parent.mkdir(exist_ok=True)
            Path(name).write_text(LANE)

    return write


def test_check_expands_a_pattern_that_the_shell_did_not(maps, capsys):
    maps("7[b]/bo.txt", "7[b]/ann.txt", "7[b]/cy.md")
    assert cli.main(["check", "7[b]/*.txt", "7[b]/c?.md"]) == 0
    files = [line for line in capsys.readouterr().out.splitlines() if line.startswith("file:")]
    assert files == [f"file: {Path('7[b]', name)}" for name in ("ann.txt", "bo.txt", "cy.md")]
    assert cli.main(["check", "*.json"]) == 2
    assert "*.json can't be opened" in capsys.readouterr().err


@posix
def test_a_file_whose_name_looks_like_a_pattern_is_that_file(maps, capsys):
    maps("who?.txt", "whom.txt")
    assert (cli.main(["check", "who?.txt"]), capsys.readouterr().out.count("par:")) == (0, 1)


def test_redirected_output_is_utf_8_whatever_the_code_page(maps, monkeypatch):
    maps("Łucja.txt")
    for name in ("stdout", "stderr"):
        monkeypatch.setattr(sys, name, io.TextIOWrapper(io.BytesIO(), "cp1252"))
    cli.main(["check", "Łucja.txt", "日本.txt"])
    sys.stderr.flush()
    assert "file: Łucja.txt".encode() in sys.stdout.buffer.getvalue()
    assert "日本.txt can't".encode() in sys.stderr.buffer.getvalue()


@pytest.mark.parametrize(("platform", "code"), [("win32", 141), ("linux", 4)])
def test_an_invalid_argument_is_a_closed_pipe_on_windows_only(monkeypatch, capsys, platform, code):
    def refuse(_):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(check, "as_lines", refuse)
    monkeypatch.setattr(cli, "_drop_output", lambda: None)
    monkeypatch.setattr(sys, "platform", platform)
    assert (cli.main(["check", "map.txt"]), bool(capsys.readouterr().err)) == (code, code == 4)


def test_an_endless_line_ends_a_text_game_with_a_sentence(monkeypatch, capsys):
    class Endless(io.RawIOBase):
        given = 0

        def readable(self):
            return True

        def readinto(self, buffer):
            self.given += len(buffer)
            assert self.given < 5_000_000, "it would read until the memory is full"
            buffer[:] = b"7" * len(buffer)
            return len(buffer)

    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(Endless())))
    assert cli.main(["trek", "--text"]) == 2
    assert capsys.readouterr().err == "A line of the input is over 1,000,000 characters long.\n"


class WindowsLock:
    """msvcrt and a clock. Another copy of the game holds the lock until `free_at`."""

    LK_UNLCK, LK_LOCK, LK_NBLCK = range(3)

    def __init__(self, monkeypatch, free_at):
        self.now, self.free_at, self.held = 0, free_at, False
        monkeypatch.setattr(time, "sleep", self.sleep)
        with monkeypatch.context() as windows:
            windows.setattr(sys, "platform", "win32")
            windows.setitem(sys.modules, "msvcrt", self)
            self.disk = SimpleNamespace(**runpy.run_path(getfile(Folder)))

    def sleep(self, seconds):
        self.now += seconds

    def locking(self, descriptor, mode, _):
        # This raises if the file is closed already.
        os.fstat(descriptor)
        for _ in range(10 if mode == self.LK_LOCK else 0):
            self.sleep(self.now < self.free_at)
        if self.now < self.free_at:
            raise OSError(errno.EACCES, "Permission denied")
        self.held = mode != self.LK_UNLCK


def test_the_windows_lock_is_taken_once_it_is_free_and_given_back(tmp_path, monkeypatch):
    lock = WindowsLock(monkeypatch, free_at=0.03)
    with pytest.raises(KeyError), lock.disk.locked(tmp_path):
        assert lock.held and lock.now < 0.05
        raise KeyError
    assert not lock.held


def test_a_windows_lock_that_is_never_free_is_an_error(tmp_path, monkeypatch):
    lock = WindowsLock(monkeypatch, free_at=1000)
    with pytest.raises(PermissionError), lock.disk.locked(tmp_path):
        pass
    assert lock.now == pytest.approx(10)


@posix
def test_the_folder_is_synced_after_the_rename_and_may_refuse(tmp_path, monkeypatch):
    path, synced = tmp_path / "save.json", []

    def sync(descriptor):
        synced.append((os.path.samestat(os.fstat(descriptor), tmp_path.stat()), path.exists()))
        if stat.S_ISDIR(os.fstat(descriptor).st_mode):
            raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(os, "fsync", sync)
    folder.write_atomically(path, "{}")
    assert (synced, path.read_text()) == ([(False, False), (True, True)], "{}")


@posix
@pytest.mark.parametrize("code", ["ENOLCK", "ENOSYS", "ENOTSUP", "EIO"])
def test_a_folder_without_locks_is_saved_in_but_a_failing_one_is_not(tmp_path, monkeypatch, code):
    def refuse(*_):
        raise OSError(getattr(errno, code), "it failed")

    monkeypatch.setattr("fcntl.flock", refuse)
    home = Folder(tmp_path, {})
    home.write("note", lambda: "kept")
    home.flush()
    saved = code != "EIO"
    assert ((tmp_path / "note").exists(), home.saving, not home.notices) == (saved,) * 3


PLAY_ON_WINDOWS = """
import os, runpy, sys, environment
environment.python_with = lambda: sys.executable
os.name, sys.argv[1:] = "nt", ["trench", "--text"]
runpy.run_path("play.py", run_name="__main__")
"""
SETTING_UP = """
import environment
environment._run(["sh", "-c", "echo Your move; exec cat"], "It failed.")
"""


@posix
@pytest.mark.parametrize("script", [PLAY_ON_WINDOWS, SETTING_UP], ids=["playing", "setting up"])
def test_ctrl_c_through_the_launcher_ends_quietly(script):
    with subprocess.Popen(
        [sys.executable, "-c", script],
        cwd=ROOT / "scripts",
        start_new_session=True,
        # A test run in the background would hand down a SIGINT that is ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE),
    ) as launcher:
        printed = b""
        while b"Your move" not in printed and (more := launcher.stdout.read1()):
            printed += more
        os.killpg(launcher.pid, signal.SIGINT)
        assert (launcher.wait(30), launcher.stderr.read()) == (130, b"")
