"""The player's own maps. Each is stored as a draft, so even a half-made one is kept."""

import os
from pathlib import Path

from spacegames.engine.grid import Square
from spacegames.engine.maps import GameMap
from spacegames.engine.maptext import plain
from spacegames.engine.validity import is_draft
from spacegames.storage import documents
from spacegames.storage.documents import Unreadable, field, strings
from spacegames.storage.folder import Folder


class MyMaps:
    """A file is named by a random key, never by anything that the player typed."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        keys = [Path(name).stem for name in folder.files_in("maps")]
        found = ((key, folder.load(_file(key), decode)) for key in keys)
        # The latest last.
        self.maps = {key: draft for key, draft in found if draft}

    def add(self, draft: GameMap) -> str:
        key = os.urandom(6).hex()
        self.keep(key, draft)
        return key

    def keep(self, key: str, draft: GameMap) -> None:
        self.maps[key] = draft
        self._folder.write(_file(key), lambda: encode(draft))

    def delete(self, key: str) -> GameMap:
        """The spare copy stays on disk, so even after a restart nothing is beyond recovery."""
        self._folder.later(_file(key), lambda path: path.unlink(missing_ok=True))
        return self.maps.pop(key)


def _file(key: str) -> str:
    return f"maps/{key}.json"


def encode(draft: GameMap) -> str:
    mouths = [number for mouth in draft.wormhole or () for number in mouth]
    fields = {"game": draft.game, "name": draft.name, "brief": draft.brief, "rows": draft.rows}
    return documents.encode("map", fields | {"wormhole": mouths})


def decode(data: bytes) -> GameMap:
    fields = documents.decode("map", data)
    mouths = field(fields, "wormhole", list)
    if len(mouths) not in (0, 4) or any(type(n) is not int or not 1 <= n <= 9 for n in mouths):
        raise Unreadable("has no valid 'wormhole'")
    draft = GameMap(
        field(fields, "game", str),
        tuple(strings(fields, "rows")),
        plain(field(fields, "name", str)),
        tuple(map(plain, strings(fields, "brief"))),
        (Square(*mouths[:2]), Square(*mouths[2:])) if mouths else None,
    )
    if not is_draft(draft):
        raise Unreadable("has no valid 'rows'")
    return draft
