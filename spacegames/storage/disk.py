"""Writing that survives a power cut, and a second copy of the game."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

# Seconds between tries at a file that is in use. They come to about one.
PAUSES = (0.01, 0.02, 0.04, 0.08, 0.15, 0.3, 0.4)

if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int) -> None:
        """Try for ten seconds. LK_LOCK would too, but only once a second."""
        for _ in range(2000):
            with suppress(PermissionError):
                return msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
            time.sleep(0.005)
        return msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

    def _unlock(descriptor: int) -> None:
        """Closing the file unlocks it too, but Windows may take its time over that."""
        msvcrt.locking(descriptor, msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX)

    def _unlock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_UN)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """One writer at a time. The system drops the lock if its holder is killed."""
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / ".lock").open("ab") as file:
        _lock(file.fileno())
        try:
            yield
        finally:
            _unlock(file.fileno())


def patiently(work: Callable[[], T]) -> T:
    """On Windows, a virus scanner or the indexer can hold any file for a moment."""
    for pause in PAUSES:
        with suppress(PermissionError):
            return work()
        time.sleep(pause)
    return work()


def write_atomically(path: Path, text: str) -> None:
    """A reader finds the old file or the new one, never a part of either."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.tmp")
    with draft.open("w", encoding="utf-8", newline="\n") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    patiently(lambda: draft.replace(path))
    # The new name is on the disk once its folder is. Windows and some drives can't sync a folder.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def unused(folder: Path, stem: str, suffix: str) -> Path:
    """A path that no file has yet."""
    names = (
        f"{stem}{suffix}" if number == 1 else f"{stem}-{number}{suffix}" for number in count(1)
    )
    return next(folder / name for name in names if not os.path.lexists(folder / name))
