"""Everything that is kept between runs: in memory for the scenes, and on disk behind them."""

from pathlib import Path

from spacegames.engine.maps import KINDS
from spacegames.storage import disk, records, saves, settings
from spacegames.storage.folder import Folder
from spacegames.storage.records import Records, Result
from spacegames.storage.saves import Save
from spacegames.storage.settings import Settings

RECORDS, SETTINGS = "records.json", "settings.json"


class Store:
    def __init__(self, path: Path | None) -> None:
        self.folder = Folder(path)
        self.settings = self.folder.load(SETTINGS, settings.decode) or Settings()
        slots = [saves.slot_name(game, mode) for game in KINDS for mode in saves.MODES]
        found = (
            (slot, self.folder.load(slot, saves.decode)) for slot in sorted(slots, key=self._age)
        )
        # In the order that they were played, the latest last.
        self.saves = {slot: save for slot, save in found if save and save.slot == slot}
        self.records = self._stored_records()
        self._new_results: Records = {}

    def _age(self, name: str) -> int:
        try:
            return (self.folder.path / name).stat().st_mtime_ns if self.folder.path else 0
        except OSError:
            return 0

    def keep_settings(self, changed: Settings) -> None:
        if changed != self.settings:
            self.settings = changed
            self.folder.write(SETTINGS, lambda: settings.encode(changed))

    def keep_save(self, save: Save) -> None:
        self.saves.pop(save.slot, None)
        self.saves[save.slot] = save
        self.folder.write(save.slot, lambda: saves.encode(save))

    def export(self, save: Save) -> Path:
        """Write a copy to share, and say where it is. Raises OSError."""
        if self.folder.path is None:
            raise OSError(0, "there is no folder for it")
        path = disk.unused(self.folder.path / "exports", f"{save.map.game}-{save.mode}", ".json")
        disk.write_atomically(path, saves.encode(save))
        return path

    def _stored_records(self) -> Records:
        return self.folder.load(RECORDS, records.decode) or {}

    def keep_result(self, key: str, result: Result) -> None:
        self.records[key] = self._new_results[key] = result
        ours = dict(self._new_results)
        # Read again under the lock, for another copy of the game may have written since.
        self.folder.write(RECORDS, lambda: records.encode(self._stored_records() | ours))
