"""The logbook: an entry for every voyage that has ended, and each voyage whole.

The file has one line of JSON for each entry, so a damaged line costs no other.
"""

import json
import os
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from spacegames.engine.equipment.kit import Module, System
from spacegames.engine.voyage.ranks import Rank
from spacegames.engine.voyage.route import LEGS, RULES
from spacegames.engine.voyage.score import Score
from spacegames.maptext.keys import plain
from spacegames.storage import documents, upgrade, voyages
from spacegames.storage.documents import Unreadable, field
from spacegames.storage.folder import Folder, write_atomically
from spacegames.storage.voyages import VoyageSave

FOLDER = "logbook"
# A second logbook, for the entries that were made while the first could not be written.
WAITING = f"{FOLDER}/waiting.jsonl"
READ_AT_ONCE = 100


class Entry(NamedTuple):
    """What is known of a voyage that has ended."""

    id: str
    # The local date on which it ended.
    ended: str
    rules: int
    rank: Rank
    score: Score
    # The date, if it was the voyage of that day.
    day: str = ""
    counts: bool = True
    # The records know no more than the above, so an entry that is made from them has no seed.
    seed: int | None = None
    # The legs that were won with hull lost, counted from 0.
    hurt: tuple[int, ...] = ()
    # The first is the one that it set out with.
    systems: tuple[System, ...] = ()
    modules: tuple[Module, ...] = ()
    # The sentence that tells how the ship was lost, if it was.
    ending: str = ""

    @property
    def won(self) -> bool:
        return self.score.legs == LEGS

    @property
    def of_earlier_rules(self) -> bool:
        return self.rules != RULES

    @property
    def fates(self) -> list[str]:
        """How each leg went: "clean", "hurt", "lost" or "not flown", or else just "won"."""
        unhurt = "won" if self.seed is None else "clean"
        won = ("hurt" if leg in self.hurt else unhurt for leg in range(self.score.legs))
        return [*won, "lost", *["not flown"] * LEGS][:LEGS]


def _entry(line: bytes) -> Entry:
    fields = upgrade.logbook_line(json.loads(line))
    return Entry(
        field(fields, "id", str),
        field(fields, "ended", str),
        field(fields, "rules", int),
        Rank(fields["rank"]),
        voyages.score_in(fields),
        plain(field(fields, "day", str)),
        field(fields, "counts", bool),
        field(fields, "seed", int),
        tuple(field(fields, "hurt", list)),
        tuple(map(System, fields["systems"])),
        tuple(map(Module, fields["modules"])),
        plain(field(fields, "ending", str)),
    )


def _lines(data: bytes) -> list[bytes]:
    """Return the lines after the first, which names the format. Raises Unreadable."""
    heading, *lines = data.splitlines() or [b""]
    documents.decode("logbook", heading)
    return [line for line in lines if line.strip()]


class Logbook:
    """The entries. They are read a few at a time by `reading`, or else when first asked for."""

    def __init__(self, folder: Folder, name: str) -> None:
        self._folder, self._name = folder, name
        self._entries: dict[str, Entry] = {}
        self._new: dict[str, Entry] = {}
        self.reading = self._read()

    @property
    def entries(self) -> dict[str, Entry]:
        """The entries by id, oldest first."""
        for _ in self.reading:
            pass
        return self._entries

    def refresh(self) -> None:
        """Read again if another copy of the game has written."""
        if self._folder.is_stale(self._name):
            self.reading = self._read()

    def _stored(self, *names: str) -> list[bytes]:
        """Return the lines of these files, each line once."""
        lines = (line for name in names for line in self._folder.load(name, _lines) or ())
        return list(dict.fromkeys(lines))

    def _read(self) -> Iterator[None]:
        entries, damaged = dict[str, Entry](), 0
        for number, line in enumerate(self._stored(self._name, WAITING), 1):
            try:
                entry = _entry(line)
                entries.setdefault(entry.id, entry)
            except (Unreadable, ValueError, KeyError, TypeError, RecursionError):
                damaged += 1
            if number % READ_AT_ONCE == 0:
                yield
        self._entries = entries | self._new
        if damaged:
            count = "1 entry is" if damaged == 1 else f"{damaged} entries are"
            self._folder.notices.append(f"{count} damaged in {self._name}. The others are shown.")

    def add(self, entry: Entry, whole: VoyageSave | None) -> None:
        """Enter a voyage unless it is there already."""
        self.refresh()
        if entry.id in self.entries:
            return
        self.entries[entry.id] = self._new[entry.id] = entry
        ours = list(self._new.values())

        def compose(*names: str) -> str:
            # Read again under the lock. Damaged lines stay, so that they can still be mended.
            stored = [line.decode(errors="replace") for line in self._stored(*names)]
            heading = json.dumps(documents.envelope("logbook"))
            return "\n".join(dict.fromkeys([heading, *stored, *map(_line, ours)])) + "\n"

        if whole:
            self._folder.later(
                _whole_name(entry.id), lambda path: write_atomically(path, voyages.encode(whole))
            )
        self._folder.write(self._name, lambda: compose(self._name, WAITING))
        self._folder.write(
            WAITING, lambda: None if self._folder.holds(self._name) else compose(WAITING)
        )

    def whole(self, entry: Entry) -> Path | None:
        """Return the file of an entry's voyage, if there is one."""
        path = self._folder.path and self._folder.path / _whole_name(entry.id)
        return path if path and os.access(path, os.R_OK) else None


def _line(entry: Entry) -> str:
    fields = entry._asdict() | {"score": voyages.score_fields(entry.score)}
    return json.dumps(fields, default=lambda member: member.value)


def _whole_name(voyage_id: str) -> str:
    # An id may hold any letters, so it is not used as a file's name.
    return f"{FOLDER}/voyage-{zlib.crc32(ascii(voyage_id).encode()):08x}.json"
