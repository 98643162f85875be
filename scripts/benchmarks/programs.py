"""The programs that are compared, and how each is started and played."""

import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from benchmarks.desktop import Desktop, running, wait_until


class Program(NamedTuple):
    name: str
    arguments: tuple[str, ...]
    # A key that the program answers. In a game it is a move, which Z takes back.
    key: str
    is_game: bool = False

    def stilled(self) -> "Program":
        """With no ambient motion, which could be taken for an answer. The bare window has none."""
        return self._replace(arguments=(*self.arguments, "--reduced-motion"))


class Started(NamedTuple):
    pid: int
    home: Path
    at: float


BARE = Program("bare", (str(Path(__file__).with_name("bare.py")),), "Down")
TITLE = Program("title", ("-m", "spacegames"), "Down")
TREK = Program("Trek", ("-m", "spacegames", "trek", "--seed", "7"), "KP_1", True)
TRENCH = Program("Trench Run", ("-m", "spacegames", "trench", "--seed", "2"), "Right", True)

ENVIRONMENT = {
    "SDL_VIDEODRIVER": "x11",
    # Xvfb's OpenGL is software, and its cost would drown everything else.
    "SDL_FRAMEBUFFER_ACCELERATION": "0",
    # The mixer runs, and so is paid for, with no sound card.
    "SDL_AUDIODRIVER": "dummy",
    "PYTHONDONTWRITEBYTECODE": "",
}


@contextmanager
def shown(desktop: Desktop, program: Program) -> Iterator[Started]:
    """Start a program with nothing saved, and wait for its first picture."""
    wait_until(desktop.is_blank, "the last window to go")
    with tempfile.TemporaryDirectory() as home:
        env = desktop.env | ENVIRONMENT | {"SPACEGAMES_HOME": home}
        at = time.perf_counter()
        with running([sys.executable, *program.arguments], env) as pid:
            wait_until(lambda: not desktop.is_blank(), f"the {program.name} window")
            yield Started(pid, Path(home), at)


@contextmanager
def ready(desktop: Desktop, program: Program) -> Iterator[Started]:
    """Start a program, and get past a game's introduction."""
    with shown(desktop, program) as started:
        time.sleep(0.3)
        if program.is_game:
            desktop.press("Return")
            time.sleep(0.5)
        yield started
