"""The player's own maps and kept packs."""

import os
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from spacegames.engine.grid import Square
from spacegames.engine.kit import EQUIPMENT, Kit
from spacegames.engine.mapkeys import KEYS, Field, plain
from spacegames.engine.maps import GameMap, MapError, Pack
from spacegames.engine.maptext import write_map, write_maps
from spacegames.engine.packs import MOST_MAPS, digest
from spacegames.engine.validity import is_draft
from spacegames.storage import documents, folder
from spacegames.storage.documents import Fields, Unreadable, field, optional, strings
from spacegames.storage.folder import Folder
from spacegames.storage.saves import map_in

T = TypeVar("T")


def _reload(folder: Folder, name: str, known: dict[str, T], decode: Callable[[bytes], T]) -> None:
    """Bring `known` up to date with the files of a subfolder, which another copy may change."""
    stored = (Path(file).stem for file in folder.files_in(name))
    for key in dict.fromkeys([*known, *stored]):
        if folder.is_stale(f"{name}/{key}.json"):
            if value := folder.load(f"{name}/{key}.json", decode):
                known[key] = value
            else:
                known.pop(key, None)


class MyMaps:
    """The editor's maps. A file is named by a random key, never by what the player typed."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._maps: dict[str, GameMap] = {}
        # Each step reads one file, so a screen can spread the reading over several frames.
        self.reading = self._read()

    def _read(self) -> Iterator[None]:
        # Not `refresh`, which skips the files that may not be written.
        for key in (Path(name).stem for name in self._folder.files_in("maps")):
            if draft := self._folder.load(_map_file(key), decode_map):
                self._maps[key] = draft
            yield

    @property
    def maps(self) -> dict[str, GameMap]:
        """The maps by key, the latest last. Any that are still unread are read now."""
        for _ in self.reading:
            pass
        return self._maps

    def refresh(self) -> None:
        """Take in what another copy of the game has added, changed or deleted."""
        _reload(self._folder, "maps", self.maps, decode_map)

    @property
    def all_saved(self) -> bool:
        return self._folder.saving and all(self._folder.holds(_map_file(key)) for key in self.maps)

    def add(self, draft: GameMap) -> str:
        key = os.urandom(6).hex()
        self.keep(key, draft)
        return key

    def keep(self, key: str, draft: GameMap) -> None:
        self.maps[key] = draft
        self._folder.write(_map_file(key), lambda: self._text_to_write(key, draft))

    def delete(self, key: str) -> GameMap:
        """Remove a map and return it. Its spare copy stays on disk, so it can be recovered."""
        draft = self.maps.pop(key)
        self._folder.delete(_map_file(key), lambda: self._text_to_write(key, draft))
        return draft

    def _text_to_write(self, key: str, draft: GameMap) -> str:
        """Encode a map. If another copy of the game has changed it, keep that as a second map."""
        theirs = self._folder.unseen(_map_file(key), decode_map)
        if theirs and theirs != draft:
            text = encode_map(theirs)
            # Named by its content, so that a write that is tried again makes no third map.
            second = _map_file(f"{key[:12]}-{zlib.crc32(text.encode()):08x}")
            folder.write_atomically(self._folder.root / second, text)
            self._folder.notices.append(
                "Another copy of the game changed this map. Its version is kept in My maps."
            )
        return encode_map(draft)


def _map_file(key: str) -> str:
    return f"maps/{key}.json"


def encode_map(draft: GameMap) -> str:
    mouths = [number for mouth in draft.wormhole or () for number in mouth]
    fields = {"game": draft.game, "name": draft.name, "brief": draft.brief, "rows": draft.rows}
    given = {key: _stored(key, getattr(draft, key)) for key in draft.equipment}
    author = {"author": draft.author} if draft.author else {}
    return documents.encode("map", fields | {"wormhole": mouths} | given | author)


def decode_map(data: bytes) -> GameMap:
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
        author=plain(optional(fields, "author", "")),
        **{key: _read_equipment(fields, key) for key in EQUIPMENT if key in fields},
    )
    if not is_draft(draft):
        raise Unreadable("has no valid 'rows'")
    return draft


def _stored(key: str, value: Any) -> int | list[str]:
    """Return a key of equipment as a file holds it: a number, or else its words in map text."""
    return value if type(value) is int else " ".join(KEYS[key].write(value)).split()


def _read_equipment(fields: Fields, key: str) -> Any:
    is_number = type(getattr(Kit(), key)) is int
    words = [str(field(fields, key, int))] if is_number else strings(fields, key)
    with suppress(MapError):
        value = KEYS[key].read([Field(1, 1, " ".join(words))])
        # Map text forgives a person's spelling, but this file was written by the game.
        if sorted(words) == sorted(" ".join(KEYS[key].write(value)).split()):
            return value
    raise Unreadable(f"has no valid {key!r}")


class MyPacks:
    """The packs that the player has kept. A file is named by a digest of its maps."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._packs: dict[str, Pack] = {}
        # Each step reads one map, so a screen can spread the reading over several frames.
        self.reading = self._read()

    def _read(self) -> Iterator[None]:
        for key in (Path(name).stem for name in self._folder.files_in("packs")):
            maps = []
            try:
                for fields in self._folder.load(_pack_file(key), _unread_maps) or ():
                    maps.append(map_in(fields))
                    yield
                pack = Pack(tuple(maps)) if maps else None
            except Unreadable:
                # This falls back as for any damaged file.
                pack = self._folder.load(_pack_file(key), decode_pack)
            if pack:
                self._packs[key] = pack

    @property
    def packs(self) -> dict[str, Pack]:
        """The packs by key, the latest last. Any that are still unread are read now."""
        for _ in self.reading:
            pass
        return self._packs

    def refresh(self) -> None:
        """Take in what another copy of the game has added or deleted."""
        _reload(self._folder, "packs", self.packs, decode_pack)

    def find(self, pack: Pack) -> str | None:
        return next((key for key, kept in self.packs.items() if kept.maps == pack.maps), None)

    def keep(self, pack: Pack) -> str:
        key = self.find(pack) or digest(write_maps(pack.maps))
        self.packs[key] = Pack(pack.maps)
        self._folder.write(_pack_file(key), partial(encode_pack, pack))
        return key

    def delete(self, key: str) -> Pack:
        """Remove a pack and return it. Its spare copy stays on disk."""
        pack = self.packs.pop(key)
        self._folder.delete(_pack_file(key), partial(encode_pack, pack))
        return pack


def _pack_file(key: str) -> str:
    return f"packs/{key}.json"


def encode_pack(pack: Pack) -> str:
    maps = [{"map": write_map(one).splitlines()} for one in pack.maps]
    return documents.encode("pack", {"maps": maps})


def decode_pack(data: bytes) -> Pack:
    return Pack(tuple(map(map_in, _unread_maps(data))))


def _unread_maps(data: bytes) -> list[object]:
    maps = field(documents.decode("pack", data), "maps", list)
    if not 0 < len(maps) <= MOST_MAPS:
        raise Unreadable("has no valid 'maps'")
    return maps
