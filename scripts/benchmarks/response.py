"""How soon the picture answers, seen from outside: at launch, and after a key."""

import random
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.desktop import Desktop, new_desktop, wait_until
from benchmarks.programs import BARE, TITLE, TREK, TRENCH, Program, ready, shown
from benchmarks.rows import Row
from spacegames.storage.store import Store

LAUNCHES, KEY_ROUNDS, KEYS_A_ROUND = 9, 3, 7


def launch() -> Iterator[Row]:
    with new_desktop() as desktop:
        signs = {program: _sign_of_answer(desktop, program) for program in (TITLE, BARE)}
        rounds = [[_launch(desktop, p, *signs[p]) for p in signs] for _ in range(LAUNCHES)]
    game, bare = map(median, zip(*rounds, strict=True))
    yield Row("Launch to a title that has answered a key", "ms", game, bare, 1.4)


def key() -> Iterator[Row]:
    times: dict[Program, list[float]] = {TREK: [], BARE: [], TRENCH: []}
    with new_desktop() as desktop:
        for _ in range(KEY_ROUNDS):
            for program in times:
                times[program] += _keys(desktop, program)
    bare = median(times.pop(BARE))
    for program, taken in times.items():
        yield Row(f"Key to changed pixel, {program.name}", "ms", median(taken), bare, 4)


def _green(pixel: int) -> int:
    return pixel >> 8 & 0xFF


def _sign_of_answer(desktop: Desktop, program: Program) -> tuple[int, int]:
    """The pixel that the key brightens most, and the level that shows it lit.

    Knowing it, the timed launches can have ambient motion on. This run also warms the caches.
    """
    with ready(desktop, program.stilled()):
        desktop.wait_until_still(0.3)
        before = desktop.pixels.tolist()
        _answer(desktop, program.key)
        desktop.wait_until_still(0.3)
        after = desktop.pixels.tolist()
    place = max(range(len(after)), key=lambda i: _green(after[i]) - _green(before[i]))
    return place, (_green(before[place]) + _green(after[place])) // 2


def _launch(desktop: Desktop, program: Program, place: int, level: int) -> float:
    with shown(desktop, program) as started:
        desktop.press(program.key)
        wait_until(lambda: _green(desktop.pixels[place]) > level, "the first key's answer")
        return 1000 * (time.perf_counter() - started.at)


def _answer(desktop: Desktop, key: str) -> float:
    before, start = desktop.glance(), time.perf_counter()
    desktop.press(key)
    wait_until(lambda: desktop.glance() != before, f"an answer to {key}")
    return 1000 * (time.perf_counter() - start)


def _saved_turns(home: Path) -> int:
    return sum(save.turn for save in Store(home).saves.values())


def _keys(desktop: Desktop, program: Program) -> Iterator[float]:
    with ready(desktop, program.stilled()) as started:
        for _ in range(KEYS_A_ROUND):
            # An uneven pause, so that the keys do not fall in step with the program's loop.
            desktop.wait_until_still(random.uniform(0.1, 0.13))
            yield _answer(desktop, program.key)
            if program.is_game:
                time.sleep(0.1)
                wait_until(lambda: _saved_turns(started.home) == 1, "the move to be saved")
                desktop.press("z")
                time.sleep(0.1)
