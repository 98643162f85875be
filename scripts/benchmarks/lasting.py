"""What a long sitting leaves in memory, and how soon the window goes when it ends."""

import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import pygame

from benchmarks.footprint import resident
from benchmarks.inside import FRAME
from benchmarks.opening import SCREENS, SIZES, in_new_process, long_save, won_voyage
from benchmarks.rows import LONGEST_FRAME, Row
from spacegames.scenes.manager import SceneManager
from spacegames.shell import to
from spacegames.shell.app import App
from spacegames.shell.loop import MainLoop
from spacegames.storage.store import Store

TOUR_TARGETS = {"1080p": 110, "4K": 250}
RESUMES = 8


def lasting() -> Iterator[Row]:
    for size, target in TOUR_TARGETS.items():
        (memory,) = in_new_process(__name__, "tour", size)
        yield Row(
            f"Memory after a tour of {len(SCREENS)} screens at {size}", "MiB", memory, None, target
        )
    (growth,) = in_new_process(__name__, "resumes", "1080p")
    yield Row("Memory gained by each further resume of 20,000 actions", "MiB", growth, None, 1)
    (wait,) = in_new_process(__name__, "quit", "4K")
    yield Row("Quitting while the dawn is painted at 4K", "ms", wait, None, LONGEST_FRAME)


def _watch(loop: MainLoop, seconds: int) -> None:
    for _ in range(seconds * 10):
        loop.frame(0.1)


def _tour(app: App, loop: MainLoop) -> float:
    for prepare in SCREENS.values():
        prepare(app)()
        _watch(loop, 5)
        app.scenes.to_title()
        _watch(loop, 1)
    return resident("self")


def _resumes(app: App, loop: MainLoop) -> float:
    save, sizes = long_save(app), []
    for _ in range(2 * RESUMES):
        app.go(to.Resume(save))
        while "load" in app.scenes.top.jobs:
            loop.frame(0)
        _watch(loop, 1)
        app.scenes.to_title()
        _watch(loop, 5)
        sizes.append(resident("self"))
    return (max(sizes[RESUMES:]) - max(sizes[:RESUMES])) / RESUMES


def _quit(app: App, loop: MainLoop) -> float:
    """Return the milliseconds from the request until the window is hidden."""
    loop.live = True
    app.go(to.Onward(won_voyage(app)))
    loop.frame(FRAME)
    pygame.event.post(pygame.Event(pygame.QUIT))
    start = time.perf_counter()
    loop.run()
    return 1000 * (time.perf_counter() - start)


if __name__ == "__main__":
    measure = {"tour": _tour, "resumes": _resumes, "quit": _quit}[sys.argv[1]]
    with tempfile.TemporaryDirectory() as home:
        program = SceneManager(Store(Path(home))).app
        program.window.native.size = SIZES[sys.argv[2]]
        pygame.event.pump()
        program.open_devices()
        print(measure(program, MainLoop(program)))
        program.store.folder.flush()
