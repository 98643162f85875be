"""Opens a file or pasted text, which may hold a map, a pack, a saved game or a voyage."""

import json
import re
from pathlib import Path

from spacegames.engine.maps import GameMap, MapError, Pack
from spacegames.maptext.keys import KEYS, plain
from spacegames.maptext.one_map import decode
from spacegames.maptext.packs import read_maps
from spacegames.session.replaying import replay, replay_voyage
from spacegames.storage import documents, saves, voyages
from spacegames.storage.documents import MAX_BYTES, MEGABYTE, CannotOpen, Unreadable, read_bytes
from spacegames.storage.saves import Save
from spacegames.storage.voyages import VoyageSave

Opened = GameMap | Pack | Save | VoyageSave

# A brace and then a quote, on a line that is not a map's key or comment.
_JSON_START = re.compile(
    rf'^(?![^\w\n]*(?:#|(?:{"|".join(KEYS)})\s*:))[^\n{{]*(\{{)[\s>]*["“]',
    re.IGNORECASE | re.MULTILINE,
)
# Indentation, and the > marks of a quoted mail.
_MARGIN = re.compile(r"^[\s>]+", re.MULTILINE)


def open_file(path: Path) -> Opened:
    """Return what is in a file. Raises CannotOpen."""
    name = plain(path.name)
    try:
        return open_text(decode(read_bytes(path)), name)
    except OSError as fault:
        raise CannotOpen(f"{name} can't be opened: {fault.strerror}.") from None
    except MapError as fault:
        raise CannotOpen(f"{name}: {fault}") from None
    except Unreadable as fault:
        raise CannotOpen(f"{name} {fault}.") from None


def open_text(text: str, name: str) -> Opened:
    """Return what is in a text. Raises CannotOpen, with a message that begins with `name`."""
    try:
        if len(text) > MAX_BYTES:
            raise Unreadable(f"is larger than {MAX_BYTES // MEGABYTE} MB")
        start = _JSON_START.search(text) if "{" in text else None
        return _saved_game(_json_in(text[start.start(1) :])) if start else read_maps(text)
    except MapError as fault:
        raise CannotOpen(f"{name}: {fault}") from None
    except Unreadable as fault:
        raise CannotOpen(f"{name} {fault}.") from None


def _json_in(text: str) -> bytes:
    """Return the JSON that a text begins with, without a mail's quote marks or any talk after."""
    text = _MARGIN.sub("", text)
    try:
        # Mail may have broken the long line of actions, which strict JSON forbids.
        fields, end = json.JSONDecoder(strict=False).raw_decode(text)
    except (ValueError, RecursionError):
        raise Unreadable("is cut short or garbled") from None
    if _JSON_START.search(text[end:]):
        raise Unreadable("holds more than one saved game; open one at a time")
    return json.dumps(fields).encode()


def _saved_game(data: bytes) -> Save | VoyageSave:
    """Return a save or a voyage, once its moves have been replayed. Raises Unreadable."""
    if not documents.is_of_kind("voyage", data):
        save = saves.decode(data)
        replay(save)
        return save
    voyage = voyages.decode(data)[0]
    if not replay_voyage(voyage):
        raise Unreadable("holds a voyage with no leg flown yet")
    return voyage
