"""The player's own maps and kept packs."""

import os
import zlib
from functools import partial
from pathlib import Path

from spacegames.engine.grid import Square
from spacegames.engine.kit import ENERGIES, HULLS, Fitted, System
from spacegames.engine.maps import GameMap, Pack
from spacegames.engine.maptext import plain, write_map, write_maps
from spacegames.engine.packs import MOST_MAPS, digest
from spacegames.engine.validity import is_draft
from spacegames.storage import documents, folder
from spacegames.storage.documents import Fields, Unreadable, field, optional, strings
from spacegames.storage.folder import Folder
from spacegames.storage.saves import map_in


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
        if draft := self._folder.load(_file_mymaps(key), decode_mymaps):
            self.maps[key] = draft
        else:
            self.maps.pop(key, None)

    def refresh(self) -> None:
        """Take in what another copy of the game has added, changed or deleted."""
        for key in dict.fromkeys([*self.maps, *self._stored_keys()]):
            if self._folder.is_stale(_file_mymaps(key)):
                self._load(key)

    @property
    def all_saved(self) -> bool:
        return self._folder.saving and all(
            self._folder.holds(_file_mymaps(key)) for key in self.maps
        )

    def add(self, draft: GameMap) -> str:
        key = os.urandom(6).hex()
        self.keep(key, draft)
        return key

    def keep(self, key: str, draft: GameMap) -> None:
        self.maps[key] = draft
        self._folder.write(_file_mymaps(key), lambda: self._text_to_write(key, draft))

    def delete(self, key: str) -> GameMap:
        """The spare copy stays on disk, so even after a restart nothing is beyond recovery."""
        draft = self.maps.pop(key)
        self._folder.delete(_file_mymaps(key), lambda: self._text_to_write(key, draft))
        return draft

    def _text_to_write(self, key: str, draft: GameMap) -> str:
        """If another copy of the game has changed this map, its version becomes a second map."""
        theirs = self._folder.unseen(_file_mymaps(key), decode_mymaps)
        if theirs and theirs != draft:
            text = encode_mymaps(theirs)
            # Named by its content, so that a write that is tried again makes no third map.
            second = _file_mymaps(f"{key[:12]}-{zlib.crc32(text.encode()):08x}")
            folder.write_atomically(self._folder.root / second, text)
            self._folder.notices.append(
                "Another copy of the game changed this map. Its version is kept in My maps."
            )
        return encode_mymaps(draft)


def _file_mymaps(key: str) -> str:
    return f"maps/{key}.json"


def encode_mymaps(draft: GameMap) -> str:
    mouths = [number for mouth in draft.wormhole or () for number in mouth]
    fields = {"game": draft.game, "name": draft.name, "brief": draft.brief, "rows": draft.rows}
    words = [fitted.word for fitted in draft.systems or ()]
    kit = {"hull": draft.hull, "energy": draft.energy, "systems": words}
    given = {key: kit[key] for key in draft.equipment}
    author = {"author": draft.author} if draft.author else {}
    return documents.encode("map", fields | {"wormhole": mouths} | given | author)


def decode_mymaps(data: bytes) -> GameMap:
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
