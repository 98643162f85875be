"""The player's own maps and kept packs."""

import os
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar

from spacegames.engine.equipment.kit import EQUIPMENT, Kit
from spacegames.engine.grid import Square
from spacegames.engine.maps import GameMap, MapError, Pack
from spacegames.engine.validity import is_draft
from spacegames.maptext.keys import KEYS, Field, plain
from spacegames.maptext.one_map import write_map, write_maps
from spacegames.maptext.packs import MOST_MAPS, digest
from spacegames.storage import documents, folder
from spacegames.storage.documents import Fields, Unreadable, field, optional, strings
from spacegames.storage.folder import Folder
from spacegames.storage.saves import map_in

T = TypeVar("T")


class _Subfolder(Generic[T]):
    """The contents of a subfolder's files, by key. Another copy of the game may change them."""

    def __init__(self, folder: Folder, name: str, decode: Callable[[bytes], T]) -> None:
        self._folder, self._name, self._decode = folder, name, decode
        self._known: dict[str, T] = {}
        self._seen: dict[str, int] = {}
        # Each step reads one map, so a screen can spread the reading over several frames.
        self.reading = self._read()

    def _file(self, key: str) -> str:
        return f"{self._name}/{key}.json"

    def _stamps(self) -> dict[str, int]:
        """Return when each file was written, by its key, the oldest first."""
        return {Path(name).stem: at for name, at in self._folder.files_in(self._name).items()}

    def _keys(self) -> list[str]:
        self._seen = self._stamps()
        return list(self._seen)

    def _read(self) -> Iterator[None]:
        for key in self._keys():
            self._load(key)
            yield

    def _load(self, key: str) -> None:
        if value := self._folder.load(self._file(key), self._decode, deletable=True):
            self._known[key] = value
        else:
            self._known.pop(key, None)

    def _all(self) -> dict[str, T]:
        """Return the contents by key, the latest last. Any that are still unread are read now."""
        for _ in self.reading:
            pass
        return self._known

    def refresh(self) -> None:
        """Take in what another copy of the game has added, changed or deleted."""
        known, before, self._seen = self._all(), self._seen, self._stamps()
        for key in dict.fromkeys([*known, *self._seen]):
            # Only a file whose time has changed is read, as there may be hundreds.
            unchanged = key in known and self._seen.get(key, 0) == before.get(key)
            if not unchanged and self._folder.is_stale(self._file(key)):
                self._load(key)


class MyMaps(_Subfolder[GameMap]):
    """The editor's maps. A file is named by a random key, never by what the player typed."""

    def __init__(self, folder: Folder) -> None:
        super().__init__(folder, "maps", decode_map)

    @property
    def maps(self) -> dict[str, GameMap]:
        return self._all()

    @property
    def all_saved(self) -> bool:
        return self._folder.saving and all(self._folder.holds(self._file(key)) for key in self.maps)

    def add(self, draft: GameMap) -> str:
        key = os.urandom(6).hex()
        self.keep(key, draft)
        return key

    def keep(self, key: str, draft: GameMap) -> None:
        self.maps[key] = draft
        self._folder.write(self._file(key), lambda: self._text_to_write(key, draft))

    def delete(self, key: str) -> GameMap:
        """Remove a map and return it. Its spare copy stays on disk, so it can be recovered."""
        draft = self.maps.pop(key)
        self._folder.delete(self._file(key), lambda: self._text_to_write(key, draft))
        return draft

    def _text_to_write(self, key: str, draft: GameMap) -> str:
        """Encode a map. If another copy of the game has changed it, keep that as a second map."""
        theirs = self._folder.unseen(self._file(key), decode_map)
        if theirs and theirs != draft:
            text = encode_map(theirs)
            # Named by its content, so that a write that is tried again makes no third map.
            second = self._file(f"{key[:12]}-{zlib.crc32(text.encode()):08x}")
            folder.write_atomically(self._folder.root / second, text)
            self._folder.notices.append(
                "Another copy of the game changed this map. Its version is kept in My maps."
            )
        return encode_map(draft)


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


class MyPacks(_Subfolder[Pack]):
    """The packs that the player has kept. A file is named by a digest of its maps."""

    def __init__(self, folder: Folder) -> None:
        super().__init__(folder, "packs", decode_pack)

    def _read(self) -> Iterator[None]:
        for key in self._keys():
            maps = []
            try:
                for fields in (
                    self._folder.load(self._file(key), _unread_maps, deletable=True) or ()
                ):
                    maps.append(map_in(fields))
                    yield
                if maps:
                    self._known[key] = Pack(tuple(maps))
            except Unreadable:
                # This falls back as for any damaged file.
                self._load(key)

    @property
    def packs(self) -> dict[str, Pack]:
        return self._all()

    def find(self, pack: Pack) -> str | None:
        return next((key for key, kept in self.packs.items() if kept.maps == pack.maps), None)

    def keep(self, pack: Pack) -> str:
        key = self.find(pack) or digest(write_maps(pack.maps))
        self.packs[key] = Pack(pack.maps)
        self._folder.write(self._file(key), partial(encode_pack, pack))
        return key

    def delete(self, key: str) -> Pack:
        """Remove a pack and return it. Its spare copy stays on disk."""
        pack = self.packs.pop(key)
        self._folder.delete(self._file(key), partial(encode_pack, pack))
        return pack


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
