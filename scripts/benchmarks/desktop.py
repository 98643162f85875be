"""A private X server, with a way to press its keys and read its pixels."""

import ctypes
import mmap
import os
import struct
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from ctypes import c_int, c_ulong, c_void_p
from pathlib import Path

from benchmarks.rows import CannotMeasure

# Looking at every 97th pixel is quick enough to time a key, and still notices a line of text.
GLANCE_STEP = 97


def wait_until(condition: Callable[[], object], what: str) -> None:
    deadline = time.perf_counter() + 10
    while not condition():
        if time.perf_counter() > deadline:
            raise CannotMeasure(f"Gave up waiting for {what}.")
        # Spinning would take a core from the programs that are being timed.
        time.sleep(0.0001)


@contextmanager
def running(command: list[str], env: dict[str, str]) -> Iterator[int]:
    """Run a program for the length of a block, and give its process id."""
    with subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL) as process:
        try:
            yield process.pid
        finally:
            process.kill()


class Desktop:
    def __init__(self, name: str, screen_file: Path) -> None:
        self.env = {**os.environ, "DISPLAY": name}
        self._x, self._xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._x.XOpenDisplay.restype = c_void_p
        self._x.XKeysymToKeycode.restype = ctypes.c_ubyte
        self._display = c_void_p(self._x.XOpenDisplay(name.encode()))
        with screen_file.open("rb") as file:
            screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        # An XWD file: a header, a colour table with 12 bytes an entry, then the live pixels.
        header = struct.unpack_from(">25I", screen)
        self.pixels = memoryview(screen)[header[0] + 12 * header[19] :].cast("I")

    def close(self) -> None:
        self._x.XCloseDisplay(self._display)

    def glance(self) -> bytes:
        return self.pixels[::GLANCE_STEP].tobytes()

    def is_blank(self) -> bool:
        seen = self.glance()
        return seen == seen[:4] * (len(seen) // 4)

    def wait_until_still(self, seconds: float) -> None:
        def still() -> bool:
            before = self.glance()
            time.sleep(seconds)
            return self.glance() == before

        wait_until(still, "the picture to come to rest")

    def press(self, key: str) -> None:
        code = self._x.XKeysymToKeycode(self._display, self._x.XStringToKeysym(key.encode()))
        for down in (True, False):
            self._xtest.XTestFakeKeyEvent(self._display, code, down, c_ulong(0))
        self._x.XFlush(self._display)

    def focused(self) -> int:
        window = c_ulong()
        self._x.XGetInputFocus(self._display, ctypes.byref(window), ctypes.byref(c_int()))
        return window.value

    def focus(self, window: int) -> None:
        self._x.XSetInputFocus(self._display, c_ulong(window), 0, c_ulong(0))
        wait_until(lambda: self.focused() == window, "the focus to move")

    def minimise(self, window: int) -> None:
        self._x.XIconifyWindow(self._display, c_ulong(window), 0)
        wait_until(lambda: self.focused() != window, "the window to be minimised")

    def open_blank_window(self) -> int:
        """Open another window, which can take the focus."""
        root, black = c_ulong(self._x.XDefaultRootWindow(self._display)), c_ulong(0)
        window: int = self._x.XCreateSimpleWindow(self._display, root, 0, 0, 8, 8, 0, black, black)
        self._x.XMapWindow(self._display, c_ulong(window))
        self._x.XFlush(self._display)
        return window


@contextmanager
def new_desktop(with_openbox: bool = False) -> Iterator[Desktop]:
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-nocursor", "-br", "-fbdir", folder]
        command += ["-screen", "0", "1400x900x24"]
        # Xvfb complains of each taken display number that it passes over.
        server = stack.enter_context(
            subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        )
        stack.callback(server.terminate)
        if not (server.stdout and (number := server.stdout.readline().strip())):
            raise CannotMeasure("Xvfb did not start.")
        desktop = Desktop(f":{number}", Path(folder, "Xvfb_screen0"))
        stack.callback(desktop.close)
        if with_openbox:
            ready = Path(folder, "ready")
            env = desktop.env | {"XDG_CONFIG_HOME": folder, "XDG_CACHE_HOME": folder}
            stack.enter_context(running(["openbox", "--startup", f"touch '{ready}'"], env))
            wait_until(ready.exists, "openbox")
        yield desktop
