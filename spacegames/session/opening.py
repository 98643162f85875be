"""A file that the player names or drops on the window: a map, a pack or a saved game."""

import re
from pathlib import Path

from spacegames.engine import maptext
from spacegames.engine.maps import GameMap, MapError, Pack
from spacegames.engine.packs import read_maps
from spacegames.session.replaying import replay, replay_voyage
from spacegames.storage import documents, saves, voyages
from spacegames.storage.documents import CannotOpen, Unreadable, read_bytes
from spacegames.storage.saves import Save
from spacegames.storage.voyages import VoyageSave

Opened = GameMap | Pack | Save | VoyageSave


def open_file(path: Path) -> Opened:
    name = maptext.plain(path.name)
    try:
        data = read_bytes(path)
        # Rich text begins with a brace too, but a backslash follows it.
        if not re.match(r"\s*\{(?!\\)", maptext.decode(data)):
            return read_maps(data)
        if documents.is_of_kind("voyage", data):
            voyage = voyages.decode(data)[0]
            if not replay_voyage(voyage):
                raise Unreadable("holds a voyage with no leg flown yet")
            return voyage
        save = saves.decode(data)
        replay(save)
        return save
    except OSError as fault:
        raise CannotOpen(f"{name} can't be opened: {fault.strerror}.") from None
    except MapError as fault:
        raise CannotOpen(f"{name}: {fault}") from None
    except Unreadable as fault:
        raise CannotOpen(f"{name} {fault}.") from None
