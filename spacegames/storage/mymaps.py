"""The player's own maps. Each is stored as a draft, so even a half-made one is kept."""

import os
import zlib
from pathlib import Path

from spacegames.engine.grid import Square
from spacegames.engine.kit import ENERGIES, HULLS, Fitted, System
from spacegames.engine.maps import GameMap
from spacegames.engine.maptext import plain
from spacegames.engine.validity import is_draft
from spacegames.storage import disk, documents
from spacegames.storage.documents import Fields, Unreadable, field, optional, strings
from spacegames.storage.folder import Folder


class MyMaps:
    """A file is named by a random key, never by anything that the player typed."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        # The latest last.
        self.maps: dict[str, GameMap] = {}
        for key in self._stored_keys():
            self._load(key)

    def _stored_keys(self) -> list[str]:
        return [Path(name).stem for name in self._folder.files_in("maps")]

    def _load(self, key: str) -> None:
        if draft := self._folder.load(_file(key), decode):
            self.maps[key] = draft
        else:
            self.maps.pop(key, None)

    def refresh(self) -> None:
        """Take in what another copy of the game has added, changed or deleted."""
        for key in dict.fromkeys([*self.maps, *self._stored_keys()]):
            if self._folder.is_stale(_file(key)):
                self._load(key)

    @property
    def all_saved(self) -> bool:
        return self._folder.saving and all(self._folder.holds(_file(key)) for key in self.maps)

    def add(self, draft: GameMap) -> str:
        key = os.urandom(6).hex()
        self.keep(key, draft)
        return key

    def keep(self, key: str, draft: GameMap) -> None:
        self.maps[key] = draft
        self._folder.write(_file(key), lambda: self._text_to_write(key, draft))

    def delete(self, key: str) -> GameMap:
        """The spare copy stays on disk, so even after a restart nothing is beyond recovery."""
        draft = self.maps.pop(key)
        self._folder.delete(_file(key), lambda: self._text_to_write(key, draft))
        return draft

    def _text_to_write(self, key: str, draft: GameMap) -> str:
        """If another copy of the game has changed this map, its version becomes a second map."""
        theirs = self._folder.unseen(_file(key), decode)
        if theirs and theirs != draft:
            text = encode(theirs)
            # Named by its content, so that a write that is tried again makes no third map.
            second = _file(f"{key[:12]}-{zlib.crc32(text.encode()):08x}")
            disk.write_atomically(self._folder.root / second, text)
            self._folder.notices.append(
                "Another copy of the game changed this map. Its version is kept in My maps."
            )
        return encode(draft)


def _file(key: str) -> str:
    return f"maps/{key}.json"


def encode(draft: GameMap) -> str:
    mouths = [number for mouth in draft.wormhole or () for number in mouth]
    fields = {"game": draft.game, "name": draft.name, "brief": draft.brief, "rows": draft.rows}
    words = [fitted.word for fitted in draft.systems or ()]
    kit = {"hull": draft.hull, "energy": draft.energy, "systems": words}
    given = {key: kit[key] for key in draft.equipment}
    author = {"author": draft.author} if draft.author else {}
    return documents.encode("map", fields | {"wormhole": mouths} | given | author)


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
        hull=_number(fields, "hull", HULLS),
        energy=_number(fields, "energy", ENERGIES),
        systems=_systems(fields),
        author=plain(optional(fields, "author", "")),
    )
    if not is_draft(draft):
        raise Unreadable("has no valid 'rows'")
    return draft


def _number(fields: Fields, name: str, allowed: range) -> int | None:
    number = field(fields, name, int) if name in fields else None
    if number is not None and number not in allowed:
        raise Unreadable(f"has no valid {name!r}")
    return number


def _systems(fields: Fields) -> tuple[Fitted, ...] | None:
    words = strings(fields, "systems") if "systems" in fields else []
    known = (Fitted(system, improved) for system in System for improved in (False, True))
    aboard = {fitted.system: fitted for fitted in known if fitted.word in words}
    # An unknown word, or a system given twice, leaves a word over.
    if len(aboard) != len(words):
        raise Unreadable("has no valid 'systems'")
    return tuple(aboard.values()) or None
