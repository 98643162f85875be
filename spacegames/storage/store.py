"""Everything that is kept between runs: in memory for the scenes, and on disk behind them."""

import time
import zlib
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from spacegames.storage import folder, records, saves, settings, voyages
from spacegames.storage.documents import Fields
from spacegames.storage.folder import Folder
from spacegames.storage.records import Records, Result
from spacegames.storage.saves import Save
from spacegames.storage.settings import Settings
from spacegames.storage.voyages import VoyageSave

if TYPE_CHECKING:
    from spacegames.storage.logbook import Logbook
    from spacegames.storage.my_maps import MyMaps, MyPacks

RECORDS, SETTINGS, LOGBOOK = "records.json", "settings.json", "logbook.jsonl"


class Store:
    """The settings, saves, records and maps of one data folder."""

    def __init__(self, path: Path | None) -> None:
        self.folder = Folder(path, dict.fromkeys((RECORDS, LOGBOOK), records.MAX_BYTES))
        self.settings = self.folder.load(SETTINGS, settings.decode) or Settings()
        self._new_settings: Fields = {}
        # In the order that they were played, the latest last.
        self.saves: dict[str, Save] = {}
        self._stamps: dict[str, int] = {}
        # Saves of release 1.0.0 have no stamp, and go by the age of their files.
        by_age = [name for name in self.folder.files_in("saves") if name in saves.SLOTS]
        for slot in [*sorted(saves.SLOTS - set(by_age)), *by_age]:
            self._load_slot(slot)
        self.voyage: VoyageSave | None = None
        # A hash of each point of a voyage that this copy has known, and so may write over.
        self._known_progress: set[int] = set()
        self.load_voyage()
        self.records = self._stored_records()
        self._new_results: Records = {}

    @cached_property
    def my_maps(self) -> "MyMaps":
        # Imported here because the title shows no map or pack, and must open quickly.
        from spacegames.storage.my_maps import MyMaps

        return MyMaps(self.folder)

    @cached_property
    def my_packs(self) -> "MyPacks":
        from spacegames.storage.my_maps import MyPacks

        return MyPacks(self.folder)

    @cached_property
    def logbook(self) -> "Logbook":
        from spacegames.storage.logbook import Logbook

        return Logbook(self.folder, LOGBOOK)

    def refresh(self) -> None:
        """Load any saves and results that another copy of the game has written."""
        for slot in saves.SLOTS:
            self.save_in(slot)
        self.stored_voyage()
        if self.folder.is_stale(RECORDS):
            self.records = records.merged(self._stored_records(), self.records)

    def export(self, name: str, text: str) -> Path:
        """Write a file to share, under this name or one like it. Raises OSError."""
        path = folder.unused(self.folder.root / "exports", Path(name).stem, Path(name).suffix)
        folder.write_atomically(path, text)
        # The Microsoft Store's Python keeps files elsewhere than it says.
        return path.resolve()

    # Settings

    def keep_settings(self, changed: Settings) -> None:
        """Save the settings that have changed, leaving the rest as the file has them."""
        if changed == self.settings:
            return
        self._new_settings |= changed._asdict().items() - self.settings._asdict().items()
        self.settings, ours = changed, dict(self._new_settings)

        def compose() -> str:
            stored = self.folder.load(SETTINGS, settings.decode) or changed
            return settings.encode(stored._replace(**ours))

        self.folder.write(SETTINGS, compose)

    # Saves

    def save_in(self, slot: str) -> Save | None:
        """Return the game in a slot, reloading it if another copy of the game changed it."""
        if slot in saves.SLOTS and self.folder.is_stale(slot):
            self._load_slot(slot)
        return self.saves.get(slot)

    def _load_slot(self, slot: str) -> None:
        if found := self.folder.load(slot, partial(saves.decode_slot, slot)):
            self._place(*found)

    def _place(self, save: Save, stamp: int) -> None:
        self.saves[save.slot], self._stamps[save.slot] = save, stamp
        self.saves = dict(sorted(self.saves.items(), key=lambda pair: self._stamps[pair[0]]))

    def by_last_played(self) -> list[Save | VoyageSave]:
        """Return every saved game and the voyage, the latest first."""
        found: list[Save | VoyageSave] = [*self.saves.values(), *filter(None, [self.voyage])]
        return sorted(found, key=lambda save: self._stamps[save.slot])[::-1]

    def _new_stamp(self) -> int:
        """Return the time in milliseconds, but above every stamp, as the clock can go back."""
        return max(int(time.time() * 1000), max(self._stamps.values(), default=0) + 1)

    def keep_save(self, save: Save) -> None:
        stamp = self._new_stamp()
        self._place(save, stamp)

        def compose() -> str:
            self._export_unseen_game(save)
            return saves.encode(save, stamp)

        self.folder.write(save.slot, compose)

    def _export_unseen_game(self, ours: Save) -> None:
        """Export another copy's unfinished game in this slot, before it is written over."""
        theirs = self.folder.unseen(ours.slot, saves.decode)
        if theirs and theirs.resumable and (theirs.id, theirs.actions) != (ours.id, ours.actions):
            # One file for each game, however often two copies take turns.
            name = f"{Path(ours.slot).stem}-{zlib.crc32(ascii(theirs.id).encode()):08x}.json"
            path = self.folder.root / "exports" / name
            folder.write_atomically(path, saves.encode(theirs))
            self.folder.notices.append(
                f"Another window had saved a game of this mode. It is kept as exports/{name}."
            )

    # The voyage

    def stored_voyage(self) -> VoyageSave | None:
        """Return the voyage, reloading it if another copy of the game changed it."""
        return self.load_voyage() if self.folder.is_stale(voyages.SLOT) else self.voyage

    def load_voyage(
        self, decode: Callable[[bytes], tuple[VoyageSave, int]] = voyages.decode
    ) -> VoyageSave | None:
        if found := self.folder.load(voyages.SLOT, decode):
            self._place_voyage(*found)
        return self.voyage

    def _place_voyage(self, save: VoyageSave, stamp: int) -> None:
        self.voyage, self._stamps[voyages.SLOT] = save, stamp
        self._known_progress.add(hash(save.progress))

    def keep_voyage(self, save: VoyageSave) -> None:
        """Save the voyage, unless another copy of the game has played further in it."""
        stamp = self._new_stamp()
        self._place_voyage(save, stamp)

        def compose() -> str | None:
            theirs = self.folder.unseen(voyages.SLOT, voyages.decode)
            overtaken = theirs and hash(theirs[0].progress) not in self._known_progress
            return None if overtaken else voyages.encode(save, stamp)

        self.folder.write(voyages.SLOT, compose)

    # Records

    def _stored_records(self) -> Records:
        return self.folder.load(RECORDS, records.decode) or {}

    def keep_result(self, key: str, result: Result) -> None:
        """Save a result, unless the one already under its key is as good."""
        before, self.records = self.records, records.merged(self.records, {key: result})
        if self.records[key] != before.get(key):
            self._new_results[key] = self.records[key]
            ours = dict(self._new_results)
            # Read again under the lock, for another copy of the game may have written since.
            self.folder.write(
                RECORDS, lambda: records.encode(records.merged(self._stored_records(), ours))
            )
