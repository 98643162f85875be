"""What the running program takes from the machine, seen from outside: memory and idle CPU."""

import ctypes
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.desktop import Desktop, new_desktop
from benchmarks.programs import BARE, TITLE, TREK, TRENCH, Program, ready
from benchmarks.rows import CannotMeasure, Row

MEMORY_ROUNDS, UNTOUCHED_SECONDS, CPU_SECONDS = 3, 10, 5


class Seat(NamedTuple):
    """A program on a desktop of its own, so that two can have the focus at once."""

    desktop: Desktop
    pid: int
    window: int
    other_window: int


def memory() -> Iterator[Row]:
    programs = (BARE, TITLE, TREK, TRENCH)
    with new_desktop() as desktop:
        rounds = [[_resident(desktop, p) for p in programs] for _ in range(MEMORY_ROUNDS)]
    bare, *sizes = map(median, zip(*rounds, strict=True))
    for program, size in zip(programs[1:], sizes, strict=True):
        yield Row(f"Resident memory, {program.name}", "MiB", size, bare, 2.5)


def cpu() -> Iterator[Row]:
    has_openbox = shutil.which("openbox") is not None
    with ExitStack() as stack:
        seats = [_seat(stack, program, has_openbox) for program in (TREK, BARE)]
        _wake(seats, TREK.key)
        time.sleep(UNTOUCHED_SECONDS)
        yield _cpu_row(f"focused, after {UNTOUCHED_SECONDS} s untouched", seats)

        _wake(seats, "z")
        for seat in seats:
            seat.desktop.focus(seat.other_window)
        time.sleep(1)
        yield _cpu_row("unfocused", seats)

        if not has_openbox:
            print("Minimising needs openbox, so that row is left out.", file=sys.stderr)
            return
        _wake(seats, TREK.key)
        for seat in seats:
            seat.desktop.minimise(seat.window)
        time.sleep(1)
        yield _cpu_row("minimised", seats)


def _resident(desktop: Desktop, program: Program) -> float:
    with ready(desktop, program) as started:
        desktop.press(program.key)
        time.sleep(0.7)
        return resident(started.pid)


def resident(process: int | str) -> float:
    """Return a process's resident memory in MiB."""
    status = Path(f"/proc/{process}/status").read_text(encoding="utf-8")
    return int(status.partition("VmRSS:")[2].split()[0]) / 1024


def _seat(stack: ExitStack, program: Program, with_openbox: bool) -> Seat:
    desktop = stack.enter_context(new_desktop(with_openbox))
    started = stack.enter_context(ready(desktop, program))
    return Seat(desktop, started.pid, desktop.focused(), desktop.open_blank_window())


def _wake(seats: list[Seat], key: str) -> None:
    """Press a key in each program, so that no case starts with it already at rest."""
    for seat in seats:
        # Leave the window manager time to finish with the focus.
        time.sleep(0.3)
        seat.desktop.focus(seat.window)
        time.sleep(0.3)
        seat.desktop.press(key)


def _cpu_seconds(pid: int) -> float:
    """Return the CPU time of all a process's threads, finer than the ticks in /proc."""
    if sys.platform != "linux":
        raise CannotMeasure("Only Linux gives the CPU clock of another process.")
    clock = ctypes.c_int()
    if ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock)):
        raise ProcessLookupError(pid)
    return time.clock_gettime(clock.value)


def _cpu_row(case: str, seats: list[Seat]) -> Row:
    before = {seat.pid: _cpu_seconds(seat.pid) for seat in seats}
    time.sleep(CPU_SECONDS)
    game, bare = (100 * (_cpu_seconds(pid) - used) / CPU_SECONDS for pid, used in before.items())
    return Row(f"CPU, {case}", "%", game, bare, 1.1)
