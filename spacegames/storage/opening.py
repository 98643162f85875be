"""A file that the player names or drops on the window: a map, a saved game or a voyage."""

import re
from pathlib import Path

from spacegames.engine import maptext
from spacegames.engine.maps import GameMap, MapError
from spacegames.storage import documents, saves, voyages
from spacegames.storage.documents import CannotOpen, Unreadable, read_bytes
from spacegames.storage.replaying import replay, replay_voyage
from spacegames.storage.saves import Save
from spacegames.storage.voyages import VoyageSave


def open_file(path: Path) -> GameMap | Save | VoyageSave:
    name = maptext.plain(path.name)
    try:
        data = read_bytes(path)
        # Rich text begins with a brace too, but a backslash follows it.
        if not re.match(r"\s*\{(?!\\)", maptext.decode(data)):
            return maptext.read_map(data)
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
