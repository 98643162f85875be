"""The real program in a real window under Xvfb, played by xdotool."""

import json
import os
import re
import shutil
import struct
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
HAS_X = all(map(shutil.which, ("Xvfb", "xdotool", "setxkbmap", "openbox", "xprop", "xwininfo")))
pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="drives a Linux desktop"),
    pytest.mark.skipif(
        sys.platform == "linux" and not HAS_X,
        reason="needs Xvfb, xdotool, setxkbmap, openbox and x11-utils",
    ),
]
OPENBOX_KEYS = """<openbox_config xmlns="http://openbox.org/3.4/rc"><keyboard>
<keybind key="W-m"><action name="ToggleMaximize"/></keybind>
</keyboard></openbox_config>"""


def eventually(condition):
    deadline = time.monotonic() + 20
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.05)
    return condition()


class Desktop:
    def __init__(self, display, folder):
        self.folder, self.game = folder, None
        self.env = {**os.environ, "DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
        self.env |= {"SPACEGAMES_HOME": str(folder / "home"), "PYTHONPATH": str(ROOT)}

    def run(self, *command):
        done = subprocess.run(command, env=self.env, capture_output=True, text=True, timeout=60)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def launch(self, *arguments):
        with (self.folder / "stderr").open("w") as log:
            command = [sys.executable, "-m", "spacegames", "--debug", *arguments]
            self.game = subprocess.Popen(command, env=self.env, stderr=log, cwd=self.folder)
        # SDL may replace its window once while starting, so wait until one has lasted.
        windows = [None, ""]
        while windows[-1] != windows[-2]:
            time.sleep(0.7)
            windows.append(
                self.run(
                    "xdotool", "search", "--sync", "--onlyvisible", "--pid", str(self.game.pid)
                )
            )
        self.window = windows[-1]
        self.run("xdotool", "windowfocus", "--sync", self.window)
        time.sleep(0.3)

    def keys(self, names):
        self.run("xdotool", "key", "--delay", "40", *names.split())

    def click(self, x, y, times=1):
        self.run(
            "xdotool",
            "mousemove",
            "--window",
            self.window,
            str(x),
            str(y),
            "click",
            "--repeat",
            str(times),
            "1",
        )

    def quit(self):
        self.game.terminate()
        assert self.game.wait(20) == 0

    @property
    def place(self):
        """The left, top, width and height of the picture."""
        facts = self.run("xwininfo", "-id", self.window)
        return tuple(map(int, re.findall(r"(?:Absolute.*|Width|Height): +(-?\d+)", facts)))

    def is_black(self, x, y):
        """Xvfb keeps the screen in a file, which ends with four bytes for each pixel."""
        screen = (self.folder / "Xvfb_screen0").read_bytes()
        width, height = struct.unpack_from(">2I", screen, 16)
        start = len(screen) - 4 * (width * (height - y) - x)
        return not any(screen[start : start + 3])

    def toggle_maximised(self):
        before = self.place
        self.run("xdotool", "key", "super+m")
        assert eventually(lambda: self.place != before)

    def logs(self, text):
        return eventually(lambda: text in (self.folder / "stderr").read_text())


@pytest.fixture
def desktop(tmp_path, request):
    screen = getattr(request, "param", "1400x900")
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{screen}x24"]
    command += ["-fbdir", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        desktop = Desktop(f":{server.stdout.readline().strip()}", tmp_path)
        yield desktop
        if desktop.game:
            desktop.game.kill()
            desktop.game.wait()
        server.terminate()


@pytest.fixture
def openbox(desktop, tmp_path):
    """A window manager, which gives windows their title bars."""
    keys, ready = tmp_path / "rc.xml", tmp_path / "ready"
    keys.write_text(OPENBOX_KEYS)
    command = ["openbox", "--config-file", keys, "--startup", f"touch '{ready}'"]
    with subprocess.Popen(command, env=desktop.env | {"XDG_CACHE_HOME": str(tmp_path)}) as manager:
        eventually(ready.exists)
        yield
        manager.kill()


@pytest.mark.parametrize("flags", [(), ("--fullscreen",)])
def test_a_screen_that_stands_still_fills_the_window_from_the_start(desktop, openbox, flags):
    desktop.launch("trek", "--reduced-motion", *flags)
    left, top, width, height = desktop.place
    assert eventually(lambda: not desktop.is_black(left + width - 5, top + height - 5))


@pytest.mark.parametrize("desktop", ["1280x720"], indirect=True)
def test_on_a_small_screen_the_window_fits_and_comes_back_maximised(desktop, openbox):
    desktop.launch()
    left, top, width, height = fitted = desktop.place
    assert left > 0 and top > 30 and left + width < 1280 and top + height < 720 - 20
    assert "= 1" not in desktop.run("xprop", "-id", desktop.window, "_NET_WM_BYPASS_COMPOSITOR")
    desktop.toggle_maximised()
    desktop.quit()
    desktop.launch()
    assert desktop.place[2] == 1280
    desktop.toggle_maximised()
    assert desktop.place[2:] == fitted[2:]
    desktop.quit()
    desktop.launch()
    assert desktop.place == fitted


def test_trek_is_won_by_clicks(desktop):
    desktop.launch("trek", "--seed", "7")
    assert desktop.place[2:] == (1280, 720)
    desktop.keys("Return")
    for row, col in [(9, 7), (2, 4), (1, 4), (2, 4), (3, 3), (8, 8)]:
        desktop.click(276 + col * 72 - 36, 48 + row * 72 - 36)
    assert desktop.logs("status: won")


def test_the_trench_is_won_by_keys_from_a_wheel_in_another_folder(desktop, tmp_path):
    pytest.importorskip("hatchling", reason="needs hatchling to build the wheel")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
    desktop.env["PYTHONPATH"] = str(tmp_path / "installed")
    desktop.launch("trench", "--seed", "2")
    desktop.keys("Return Up" + " Right" * 17)
    assert desktop.logs("status: won")


# X key codes name places: 25 is the US layout's W, 40 its D, 52 its Z, 29 its Y and 54 its C.
@pytest.mark.parametrize(("layout", "undo"), [("fr", "52"), ("de", "29"), ("ru", "52")])
def test_other_keyboard_layouts_fly_undo_and_type_digits(desktop, layout, undo):
    desktop.run("setxkbmap", layout)
    desktop.launch("trench", "--seed", "2")
    desktop.keys("36 40")
    assert desktop.logs("turn 1: xwing sub-turn: 8,0 to 8,1")
    # An undo is final in Classic, so it is ignored while the screen is new.
    time.sleep(1)
    desktop.keys(f"{undo} 25")
    assert desktop.logs("turn 1: xwing sub-turn: 8,0 to 7,1")
    desktop.keys("54 36 16 36 10 17 36")
    assert desktop.logs("status: won")


def test_on_dvorak_the_key_that_prints_k_arms_the_cloak_and_does_not_fly(desktop, tmp_path):
    desktop.run("setxkbmap", "us", "dvorak")
    (tmp_path / "map.txt").write_text("energy: 3\nsystems: cloak\n----\nXv--\n----", "utf-8")
    desktop.launch("map.txt")
    desktop.keys("Return k Right")
    assert desktop.logs("status: won")


def test_a_map_made_in_the_editor_is_pasted_into_a_second_copy_and_won(desktop, tmp_path):
    desktop.launch()
    desktop.keys("Down Down Right Return Return Return")
    desktop.keys("u Right d Right Right Right e ctrl+c")
    first = desktop.game
    try:
        desktop.env["SPACEGAMES_HOME"] = str(tmp_path / "second")
        desktop.launch()
        desktop.keys("ctrl+v")
        desktop.keys("Return 5 2 5 3 5 4")
        assert desktop.logs("turn 3: status: won")
    finally:
        first.kill()
        first.wait()


def test_a_second_enter_does_not_set_a_course(desktop, tmp_path):
    save = tmp_path / "home" / "saves" / "voyage.json"
    save.parent.mkdir(parents=True)
    shutil.copy(ROOT / "tests/fixtures/voyages-15ca2a1/leg-won.json", save)

    def legs_closed():
        return [leg["closed"] for leg in json.loads(save.read_text())["legs"]]

    desktop.launch("--continue")
    desktop.keys("Return Return")
    assert eventually(lambda: legs_closed() == [True])
    time.sleep(0.5)
    assert legs_closed() == [True]


def test_slips_of_the_hand_spend_no_turn(desktop):
    desktop.launch("trek", "--seed", "7")
    desktop.keys("Return")
    desktop.click(276 + 7 * 72 - 36, 48 + 8 * 72 - 36, times=2)
    desktop.keys("Return alt+space 0 Return 0 Return e 2 comma 2")
    time.sleep(0.3)
    desktop.keys("asterisk 9 space 7")
    assert desktop.logs("turn 2: ship sub-turn: 8,7 to 9,7")
