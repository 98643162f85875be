"""The packs that the player has kept. One is never changed, so its text names its file."""

from functools import partial
from pathlib import Path

from spacegames.engine.maps import Pack
from spacegames.engine.maptext import write_map, write_maps
from spacegames.engine.packs import MOST_MAPS, digest
from spacegames.storage import documents
from spacegames.storage.documents import Unreadable, field
from spacegames.storage.folder import Folder
from spacegames.storage.saves import map_in


class MyPacks:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        # The latest last.
        self.packs: dict[str, Pack] = {}
        self.refresh()

    def refresh(self) -> None:
        """Take in what another copy of the game has added or deleted."""
        stored = (Path(name).stem for name in self._folder.files_in("packs"))
        for key in dict.fromkeys([*self.packs, *stored]):
            if self._folder.is_stale(_file(key)):
                self.packs.pop(key, None)
                if pack := self._folder.load(_file(key), decode):
                    self.packs[key] = pack

    def find(self, pack: Pack) -> str | None:
        return next((key for key, kept in self.packs.items() if kept.maps == pack.maps), None)

    def keep(self, pack: Pack) -> str:
        key = self.find(pack) or digest(write_maps(pack.maps))
        self.packs[key] = Pack(pack.maps)
        self._folder.write(_file(key), partial(encode, pack))
        return key

    def delete(self, key: str) -> Pack:
        """As with a map, the spare copy stays on disk."""
        pack = self.packs.pop(key)
        self._folder.delete(_file(key), partial(encode, pack))
        return pack


def _file(key: str) -> str:
    return f"packs/{key}.json"


def encode(pack: Pack) -> str:
    maps = [{"map": write_map(one).splitlines()} for one in pack.maps]
    return documents.encode("pack", {"maps": maps})


def decode(data: bytes) -> Pack:
    maps = field(documents.decode("pack", data), "maps", list)
    if not 0 < len(maps) <= MOST_MAPS:
        raise Unreadable("has no valid 'maps'")
    return Pack(tuple(map(map_in, maps)))
