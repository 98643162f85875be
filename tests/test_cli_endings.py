"""However a command is cut short, there is no traceback and no code that means an answer."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from spacegames.cli import check
from spacegames.cli import main as cli

ROOT = Path(__file__).parent.parent
MAP = str(ROOT / "tests" / "fixtures" / "pasted" / "clean.txt")


def command(*arguments, unbuffered="", **streams):
    env = os.environ | {"PYTHONUNBUFFERED": unbuffered}
    streams = {"stderr": subprocess.PIPE} | streams
    words = [sys.executable, "-m", "spacegames", *arguments]
    return subprocess.run(words, cwd=ROOT, env=env, text=True, timeout=60, **streams)


def test_ctrl_c_ends_quietly(monkeypatch, capsys):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(check, "as_lines", interrupt)
    try:
        assert cli.main(["check", MAP]) == 130
    except KeyboardInterrupt:
        pytest.fail("Ctrl+C got out as a traceback")
    assert capsys.readouterr() == ("", "")


@pytest.mark.skipif(sys.platform != "linux", reason="the error is as Linux gives it")
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_closed_pipe_ends_quietly(unbuffered):
    reader, writer = os.pipe()
    os.close(reader)
    done = command("check", MAP, unbuffered=unbuffered, stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, "")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has /dev/full")
def test_a_full_disk_gets_one_line_and_a_code_of_its_own():
    with Path("/dev/full").open("w") as full:
        for arguments in (["check", MAP], ["--version"]):
            done = command(*arguments, stdout=full)
            assert done.returncode == 4
            assert done.stderr == "spacegames: [Errno 28] No space left on device\n"
        assert command("check", "nothing.txt", stderr=full).returncode == 4


@pytest.mark.parametrize("day", ["27-3-1", "1-3-27", "+2027-3-1", "2_027-3-1", "2027-02-30"])
def test_a_date_needs_its_whole_year(day, capsys):
    with pytest.raises(SystemExit, match="2"):
        cli.build_parser().parse_args(["--date", day])
    assert "is not a date such as" in capsys.readouterr().err


def test_a_date_needs_no_leading_zeros():
    assert str(cli.build_parser().parse_args(["--date", "2027-3-1"]).date) == "2027-03-01"
