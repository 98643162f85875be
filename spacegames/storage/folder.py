"""The player's data folder. Whatever is wrong with it, the player is told and plays on."""

import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from spacegames.storage import disk
from spacegames.storage.documents import TooNew, Unreadable, read_bytes

T = TypeVar("T")


class Folder:
    """Reads at once, and writes on a thread, so that a slow disk never delays a frame.

    Every file is written twice. The spare, NAME.bak, is the last good copy.
    """

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.notices: deque[str] = deque()
        self.saving = True
        self._hands_off: set[str] = set()
        self._pending: dict[str, Callable[[Path], object]] = {}
        self._failed: dict[str, Callable[[Path], object]] = {}
        self._guard = threading.Lock()
        self._writer: threading.Thread | None = None
        # Learn now, and not at the end of a game, whether anything can be saved.
        self._probe()

    def _probe(self) -> None:
        self.later("", lambda _: None)

    @property
    def root(self) -> Path:
        """Raises OSError if there is no folder."""
        if self.path is None:
            raise OSError(0, "there is no folder for it")
        return self.path

    def holds(self, name: str) -> bool:
        """Whether what was last written to this file is on the disk."""
        return self.saving and name not in self._hands_off

    def load(self, name: str, parse: Callable[[bytes], T]) -> T | None:
        """A file's content, or its spare's, or None."""
        if self.path is None or name in self._hands_off:
            return None
        try:
            return parse(read_bytes(self.path / name))
        except (FileNotFoundError, NotADirectoryError):
            # A recovery may have been cut short after the damaged file was moved aside.
            if (self.path / f"{name}.damaged").exists():
                with suppress(OSError, Unreadable):
                    return parse(read_bytes(_spare(self.path / name)))
        except TooNew as fault:
            self._leave_alone(name, str(fault))
        except OSError as fault:
            self._leave_alone(name, f"can't be read ({fault.strerror})")
        except Unreadable as fault:
            return self._recover(self.path / name, name, str(fault), parse)
        return None

    def files_in(self, subfolder: str) -> list[str]:
        """The stored files there, by name from the data folder, the latest written last."""
        if self.path is None:
            return []
        try:
            paths = sorted(
                (self.path / subfolder).glob("*.json"), key=lambda p: p.stat().st_mtime_ns
            )
        except OSError:
            return []
        return [f"{subfolder}/{path.name}" for path in paths]

    def write(self, name: str, compose: Callable[[], str]) -> None:
        """Write soon. `compose` runs under the folder's lock, so it may read and merge."""

        def write_both(path: Path) -> None:
            text = compose()
            if name not in self._hands_off:
                disk.write_atomically(path, text)
                disk.write_atomically(_spare(path), text)

        self.later(name, write_both)

    def later(self, name: str, work: Callable[[Path], object]) -> None:
        """Do some work on a file, in place of any that is waiting for it. Retry what failed."""
        with self._guard:
            self._pending, self._failed = self._failed | self._pending | {name: work}, {}
            if self._writer is None:
                self._writer = threading.Thread(target=self._drain, daemon=True)
                self._writer.start()

    def flush(self, patience: float = 10) -> None:
        """Wait until all is written, giving what failed one more try."""
        if self._failed:
            self._probe()
        if writer := self._writer:
            writer.join(patience)

    def _drain(self) -> None:
        # The frame that answers the input goes first.
        time.sleep(0.006)
        while True:
            with self._guard:
                if not self._pending:
                    self._writer = None
                    return
                name = next(iter(self._pending))
                work = self._pending.pop(name)
            try:
                with disk.locked(self.root):
                    work(self.root / name)
                with self._guard:
                    # An older version that failed must not be retried over this one.
                    self._failed.pop(name, None)
                self.saving |= bool(name) and not self._failed
            except OSError as fault:
                with self._guard:
                    self._failed[name] = work
                if self.saving:
                    self.notices.append(
                        f"Nothing is being saved: {fault.strerror}. You can play on."
                    )
                self.saving = False

    def _leave_alone(self, name: str, fault: str) -> None:
        self._hands_off.add(name)
        self.notices.append(f"{name} {fault}. It is left untouched, and nothing is saved to it.")

    def _recover(self, path: Path, name: str, fault: str, parse: Callable[[bytes], T]) -> T | None:
        aside = disk.unused(path.parent, path.name, ".damaged")
        try:
            path.rename(aside)
        except OSError:
            self._hands_off.add(name)
            aside = path
        content = None
        with suppress(OSError, Unreadable):
            spare = read_bytes(_spare(path))
            content = parse(spare)
            if name not in self._hands_off:
                disk.write_atomically(path, spare.decode("utf-8", "replace"))
        outcome = "There is no good copy" if content is None else "The last good copy is in use"
        self.notices.append(f"{name} {fault}. It is kept as {aside.name}. {outcome}.")
        return content


def _spare(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")
