"""Opens a file or pasted text, which may hold a map, a pack, a saved game or a voyage."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from spacegames.analysis.jobs import Job, finish
from spacegames.engine.engine import Engine
from spacegames.engine.maps import GameMap, MapError, Pack
from spacegames.maptext.keys import KEYS, plain
from spacegames.maptext.one_map import decode
from spacegames.maptext.packs import reading_maps
from spacegames.session.replaying import playing, replaying_voyage
from spacegames.storage import documents, saves, voyages
from spacegames.storage.documents import MAX_BYTES, MEGABYTE, CannotOpen, Unreadable, read_bytes
from spacegames.storage.saves import Save
from spacegames.storage.voyages import VoyageSave

Opened = GameMap | Pack | Save | VoyageSave

# How often reading a pack yields for each of its maps.
STEPS_A_MAP = 3
# A brace and then a quote, on a line that is not a map's key or comment.
_JSON_START = re.compile(
    rf'^(?![^\w\n]*(?:#|(?:{"|".join(KEYS)})\s*:))[^\n{{]*(\{{)[\s>]*["“]',
    re.IGNORECASE | re.MULTILINE,
)
# Indentation, and the > marks of a quoted mail.
_MARGIN = re.compile(r"^[\s>]+", re.MULTILINE)


class Document(NamedTuple):
    """What a text holds, with an engine for its saved game or for each leg of its voyage."""

    content: Opened
    engines: Sequence[Engine[Any]] = ()


class Progress:
    """How many steps a job expects to take in all. It may learn more as it goes."""

    steps = 0


def open_file(path: Path) -> Opened:
    """Return what is in a file. Raises CannotOpen."""
    return document_in(path).content


def document_in(path: Path) -> Document:
    return finish(opening_file(path, Progress()))


def opening_file(path: Path, progress: Progress) -> Job[Document]:
    """Do the work of `document_in`, a step at a time."""
    name = plain(path.name)
    with _refusing(name):
        text = decode(read_bytes(path))
    yield
    return (yield from opening_text(text, name, progress))


def opening_text(text: str, name: str, progress: Progress) -> Job[Document]:
    """Return what is in a text. Raises CannotOpen, with a message that begins with `name`."""
    with _refusing(name):
        if len(text) > MAX_BYTES:
            raise Unreadable(f"is larger than {MAX_BYTES // MEGABYTE} MB")
        if not (start := _JSON_START.search(text) if "{" in text else None):
            progress.steps = STEPS_A_MAP * text.count("name:")
            return Document((yield from reading_maps(text)))
        data = _json_in(text[start.start(1) :])
        yield
        is_voyage = documents.is_of_kind("voyage", data)
        save = voyages.decode(data)[0] if is_voyage else saves.decode(data)
        document = yield from replayed(save, progress)
        if not document.engines:
            raise Unreadable("holds a voyage with no leg flown yet")
        return document


def replayed(save: Save | VoyageSave, progress: Progress) -> Job[Document]:
    """Replay a save or a voyage. Raises Unreadable."""
    games = save.legs if isinstance(save, VoyageSave) else [save]
    progress.steps = sum(game.actions.count(" ") + 1 for game in games)
    if isinstance(save, VoyageSave):
        return Document(save, (yield from replaying_voyage(save)))
    return Document(save, [(yield from playing(save.map, save.actions, save.seed))])


@contextmanager
def _refusing(name: str) -> Iterator[None]:
    """Turn any fault in a block into CannotOpen, with a message that begins with `name`."""
    try:
        yield
    except OSError as fault:
        raise CannotOpen(f"{name} can't be opened: {fault.strerror}.") from None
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
