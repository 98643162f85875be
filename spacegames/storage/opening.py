"""A file that the player names or drops on the window: a map, or a saved game."""

import re
from pathlib import Path

from spacegames.engine import maptext
from spacegames.engine.maps import GameMap, MapError
from spacegames.storage import saves
from spacegames.storage.documents import CannotOpen, Unreadable, read_bytes
from spacegames.storage.replaying import replay
from spacegames.storage.saves import Save


def open_file(path: Path) -> GameMap | Save:
    name = maptext.plain(path.name)
    try:
        data = read_bytes(path)
        # Rich text begins with a brace too, but a backslash follows it.
        if not re.match(r"\s*\{(?!\\)", maptext.decode(data)):
            return maptext.read_map(data)
        save = saves.decode(data)
        replay(save)
        return save
    except OSError as fault:
        raise CannotOpen(f"{name} can't be opened: {fault.strerror}.") from None
    except MapError as fault:
        raise CannotOpen(f"{name}: {fault}") from None
    except Unreadable as fault:
        raise CannotOpen(f"{name} {fault}.") from None
