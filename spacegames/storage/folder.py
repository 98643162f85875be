"""The player's data folder. Whatever is wrong with it, the player is told and plays on."""

import errno
import os
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import TypeVar

from spacegames.storage.documents import MAX_BYTES, TooNew, Unreadable, read_bytes

T = TypeVar("T")

# Seconds between tries at a file that is in use. They come to about one.
PAUSES = (0.01, 0.02, 0.04, 0.08, 0.15, 0.3, 0.4)
# Seconds for which the writer waits for more work. Starting a thread would delay each move.
WRITER_STAYS = 60

if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int) -> None:
        """Lock a file, trying for ten seconds. LK_LOCK would try only once a second."""
        for _ in range(2000):
            with suppress(PermissionError):
                return msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
            time.sleep(0.005)
        return msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

    def _unlock(descriptor: int) -> None:
        """Unlock a file now. Closing it does too, but Windows may be slow about that."""
        msvcrt.locking(descriptor, msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    NO_LOCKS = (errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP)

    def _flock(descriptor: int, operation: int) -> None:
        try:
            fcntl.flock(descriptor, operation)
        except OSError as fault:
            # Some network folders have no locks, and can be written all the same.
            if fault.errno not in NO_LOCKS:
                raise

    def _lock(descriptor: int) -> None:
        _flock(descriptor, fcntl.LOCK_EX)

    def _unlock(descriptor: int) -> None:
        _flock(descriptor, fcntl.LOCK_UN)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Hold the folder's lock, so that only one copy of the game writes. It ends with its holder."""
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / ".lock").open("ab") as file:
        _lock(file.fileno())
        try:
            yield
        finally:
            _unlock(file.fileno())


def patiently(work: Callable[[], T]) -> T:
    """Do some work, retrying for a second: on Windows a virus scanner may be holding the file."""
    for pause in PAUSES:
        with suppress(PermissionError):
            return work()
        time.sleep(pause)
    return work()


def write_atomically(path: Path, text: str) -> None:
    """Write a file so that a reader finds the old text or the new, never a part."""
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
    """Return a path that no file has yet, adding a number to the stem if need be."""
    names = (stem + (f"-{number}" if number > 1 else "") + suffix for number in count(1))
    return next(folder / name for name in names if not os.path.lexists(folder / name))


class Folder:
    """Reads at once, and writes on a thread, so that a slow disk never delays a frame.

    Every file is written twice. The spare, NAME.bak, is the last good copy.
    """

    def __init__(self, path: Path | None, limits: dict[str, int]) -> None:
        """`limits` names the files that may be larger than MAX_BYTES."""
        self.path, self._limits = path, limits
        # Messages for the player, which the main loop shows.
        self.notices: deque[str] = deque()
        self.saving = True
        # These are never written: a newer game made them, or they could not be moved aside.
        self._left_alone: set[str] = set()
        # These could not be read, so they are not written until they can be.
        self._unread: set[str] = set()
        # A hash of each file as this copy of the game last read or wrote it.
        self._hashes: dict[str, int] = {}
        self._writing: str | None = None
        self._pending: dict[str, Callable[[Path], object]] = {}
        self._failed: dict[str, Callable[[Path], object]] = {}
        self._queue_lock = threading.Condition()
        self._has_writer = False
        # Learn now, and not at the end of a game, whether anything can be saved.
        self._probe()

    def _probe(self) -> None:
        """Queue an empty write, to find out whether the folder can be written."""
        self.later("", lambda _: None)

    @property
    def root(self) -> Path:
        """Return the folder's path. Raises OSError if there is none."""
        if self.path is None:
            raise OSError(0, "there is no folder for it")
        return self.path

    def holds(self, name: str) -> bool:
        """Return whether what was last written to this file is on the disk."""
        return self.saving and self._may_write(name)

    def _may_write(self, name: str) -> bool:
        return name not in self._left_alone and name not in self._unread

    def _read(self, name: str, spare: bool = False) -> bytes:
        path = _spare(self.root / name) if spare else self.root / name
        read = partial(read_bytes, path, self._limits.get(name, MAX_BYTES))
        # A folder that is truly forbidden costs one wait, and not one for each file.
        return read() if self._unread - {name} else patiently(read)

    def load(self, name: str, parse: Callable[[bytes], T], deletable: bool = False) -> T | None:
        """Return a file's parsed content, or its spare's if it is damaged or missing, or else None.

        A `deletable` file that is missing was deleted by the player, so it is not brought back.
        """
        if self.path is None or name in self._left_alone:
            return None
        try:
            data = self._read(name)
            self._unread.discard(name)
            self._hashes[name] = hash(data)
            return parse(data)
        except (FileNotFoundError, NotADirectoryError):
            self._unread.discard(name)
            self._hashes.pop(name, None)
            if (self.path / name).is_symlink():
                return self._recover(name, "is a link to nothing", parse)
            content = None if deletable else self._restore(name, parse)
            # A spare that could not be put back is read at every load, so it gets no notice.
            if name in self._hashes:
                self.notices.append(f"{name} is missing. The last good copy is in use.")
            return content
        except (TooNew, OSError) as fault:
            self._leave_untouched(name, name, fault)
        except Unreadable as fault:
            return self._recover(name, str(fault), parse)
        return None

    def is_stale(self, name: str) -> bool:
        """Return whether another copy of the game changed a file, and no write of ours waits."""
        with self._queue_lock:
            waiting = name in self._pending or name in self._failed or name == self._writing
        if waiting or self.path is None or not self._may_write(name):
            return False
        try:
            return hash(self._read(name)) != self._hashes.get(name)
        except (FileNotFoundError, NotADirectoryError):
            return name in self._hashes
        except (OSError, Unreadable):
            return True

    def unseen(self, name: str, parse: Callable[[bytes], T]) -> T | None:
        """Return a file's content if another copy of the game changed it. Raises OSError."""
        if not self._may_write(name):
            return None
        with suppress(FileNotFoundError, Unreadable):
            data = self._read(name, spare=not os.path.lexists(self.root / name))
            try:
                return None if hash(data) == self._hashes.get(name) else parse(data)
            except TooNew as fault:
                self._leave_untouched(name, name, fault)
        return None

    def files_in(self, subfolder: str) -> dict[str, int]:
        """Return when each file, such as "saves/x.json", was written, the oldest first."""
        written: dict[str, int] = {}
        with suppress(OSError), os.scandir(self.root / subfolder) as entries:
            for entry in (one for one in entries if one.name.endswith(".json")):
                # One bad file must not hide the rest.
                with suppress(OSError):
                    written[f"{subfolder}/{entry.name}"] = entry.stat(
                        follow_symlinks=False
                    ).st_mtime_ns
        return dict(sorted(written.items(), key=lambda file: file[1]))

    def write(self, name: str, compose: Callable[[], str | None]) -> None:
        """Write soon. `compose` runs under the folder's lock, so it may read and merge.

        If it gives None, the file is left as it is.
        """

        def write_both(path: Path) -> None:
            if (text := compose()) is None:
                return
            data = text.encode()
            if len(data) > self._limits.get(name, MAX_BYTES):
                raise OSError(errno.EFBIG, f"{name} would be too large to read back")
            if self._may_write(name):
                write_atomically(path, text)
                self._hashes[name] = hash(data)
                write_atomically(_spare(path), text)

        self.later(name, write_both)

    def delete(self, name: str, compose: Callable[[], str]) -> None:
        """Delete soon, leaving what `compose` gives as the spare."""

        def leave_the_spare(path: Path) -> None:
            text = compose()
            if self._may_write(name):
                write_atomically(_spare(path), text)
                patiently(partial(path.unlink, missing_ok=True))
                self._hashes.pop(name, None)

        self.later(name, leave_the_spare)

    def later(self, name: str, work: Callable[[Path], object]) -> None:
        """Queue work on a file in place of any that waits for it, and retry what failed."""
        with self._queue_lock:
            self._pending, self._failed = self._failed | self._pending | {name: work}, {}
            self._queue_lock.notify_all()
            if not self._has_writer:
                self._has_writer = True
                threading.Thread(target=self._write_when_asked, daemon=True).start()

    def flush(self, patience: float = 10) -> None:
        """Wait until all is written, giving what failed one more try."""
        if self._failed:
            self._probe()
        with self._queue_lock:
            self._queue_lock.wait_for(lambda: not self._pending and self._writing is None, patience)

    def _write_when_asked(self) -> None:
        """Wait for work and do it, until none has come for a while. This is the writer's thread."""
        while True:
            with self._queue_lock:
                if not self._queue_lock.wait_for(lambda: self._pending, WRITER_STAYS):
                    self._has_writer = False
                    return
            # Wait, so that the frame which answers the input is drawn first.
            time.sleep(0.006)
            self._write_pending()

    def _write_pending(self) -> None:
        """Do the queued work, one file at a time."""
        while True:
            with self._queue_lock:
                if not self._pending:
                    self._writing = None
                    self._queue_lock.notify_all()
                    return
                name = self._writing = next(iter(self._pending))
                work = self._pending.pop(name)
            try:
                with locked(self.root):
                    work(self.root / name)
                with self._queue_lock:
                    # An older version that failed must not be retried over this one.
                    self._failed.pop(name, None)
                self.saving |= bool(name) and not self._failed
            except OSError as fault:
                with self._queue_lock:
                    self._failed[name] = work
                was_saving, self.saving = self.saving, False
                if was_saving:
                    self.notices.append(
                        f"Nothing is being saved: {fault.strerror}. You can play on."
                    )

    def _leave_untouched(self, name: str, culprit: str, fault: TooNew | OSError) -> None:
        """Stop writing a file, and tell the player once. The culprit is the file or its spare."""
        if self._may_write(name):
            cause = f"can't be read ({fault.strerror})" if isinstance(fault, OSError) else fault
            self.notices.append(
                f"{culprit} {cause}. It is left untouched, and nothing is saved to it."
            )
        (self._unread if isinstance(fault, OSError) else self._left_alone).add(name)

    def _restore(self, name: str, parse: Callable[[bytes], T]) -> T | None:
        """Return the content of a file's spare if that is good, and copy it to the file."""
        self._hashes.pop(name, None)
        try:
            spare = self._read(name, spare=True)
            content = parse(spare)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except (TooNew, OSError) as fault:
            self._leave_untouched(name, f"{name}.bak", fault)
            return None
        except Unreadable:
            return None
        if name not in self._left_alone:
            with suppress(OSError):
                write_atomically(self.root / name, spare.decode("utf-8", "replace"))
                self._hashes[name] = hash(spare)
        return content

    def _recover(self, name: str, fault: str, parse: Callable[[bytes], T]) -> T | None:
        """Move a damaged file aside, restore its spare if that is good, and tell the player."""
        path = self.root / name
        aside = unused(path.parent, path.name, ".damaged")
        try:
            patiently(partial(path.rename, aside))
        except OSError:
            self._left_alone.add(name)
            aside = path
        content = self._restore(name, parse)
        outcome = "There is no good copy" if content is None else "The last good copy is in use"
        self.notices.append(f"{name} {fault}. It is kept as {aside.name}. {outcome}.")
        return content


def _spare(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")
