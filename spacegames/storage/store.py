"""Everything that is kept between runs: in memory for the scenes, and on disk behind them."""

from functools import cached_property, partial
from pathlib import Path

from spacegames.storage import disk, records, saves, settings
from spacegames.storage.folder import Folder
from spacegames.storage.mymaps import MyMaps
from spacegames.storage.records import Records, Result
from spacegames.storage.saves import Save
from spacegames.storage.settings import Settings

RECORDS, SETTINGS = "records.json", "settings.json"


class Store:
    """The settings, saves, records and maps of one data folder."""

    def __init__(self, path: Path | None) -> None:
        self.folder = Folder(path)
        self.settings = self.folder.load(SETTINGS, settings.decode) or Settings()
        by_age = [name for name in self.folder.files_in("saves") if name in saves.SLOTS]
        slots = [*sorted(saves.SLOTS - set(by_age)), *by_age]
        found = ((slot, self.folder.load(slot, partial(saves.decode, slot=slot))) for slot in slots)
        # In the order that they were played, the latest last.
        self.saves = {slot: save for slot, save in found if save}
        self.records = self._stored_records()
        self._new_results: Records = {}

    @cached_property
    def my_maps(self) -> MyMaps:
        return MyMaps(self.folder)

    def keep_settings(self, changed: Settings) -> None:
        if changed != self.settings:
            self.settings = changed
            self.folder.write(SETTINGS, lambda: settings.encode(changed))

    def keep_save(self, save: Save) -> None:
        self.saves.pop(save.slot, None)
        self.saves[save.slot] = save
        self.folder.write(save.slot, lambda: saves.encode(save))

    def export(self, name: str, text: str) -> Path:
        """Write a file to share, under this name or one like it. Raises OSError."""
        path = disk.unused(self.folder.root / "exports", Path(name).stem, Path(name).suffix)
        disk.write_atomically(path, text)
        return path

    def _stored_records(self) -> Records:
        return self.folder.load(RECORDS, records.decode) or {}

    def keep_result(self, key: str, result: Result) -> None:
        self.records[key] = self._new_results[key] = result
        ours = dict(self._new_results)
        # Read again under the lock, for another copy of the game may have written since.
        self.folder.write(RECORDS, lambda: records.encode(self._stored_records() | ours))
