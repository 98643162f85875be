"""Playing a save's actions back."""

from typing import Any

from spacegames import garbage
from spacegames.engine.history import Engine
from spacegames.games import engine_for
from spacegames.storage.documents import Unreadable
from spacegames.storage.saves import Save, decode
from spacegames.storage.store import Store

MAX_ACTIONS = 20_000
# The collector would stall a frame on the history of a longer game than this.
LONG_GAME = 2000


def replay(save: Save) -> Engine[Any]:
    """The game as it was left. Raises Unreadable if the actions could not have been played."""
    words = save.actions.split()
    if len(words) > MAX_ACTIONS:
        raise Unreadable(f"holds more than {MAX_ACTIONS:,} actions")
    engine = engine_for(save.map, save.seed)
    for number, word in enumerate(words, 1):
        if action := engine.rules.read_action(word):
            engine.step(action)
        if len(engine.history) <= number:
            raise Unreadable(f"holds an impossible move (number {number}, {word[:12]!r})")
    if len(words) > LONG_GAME:
        garbage.keep_all_so_far()
    return engine


def resume(store: Store, save: Save) -> tuple[Save, Engine[Any]] | None:
    """Replay an autosave. If its moves are impossible, fall back as for any damaged file."""

    def checked(data: bytes) -> tuple[Save, Engine[Any]]:
        stored = decode(data)
        return stored, replay(stored)

    try:
        return save, replay(save)
    except Unreadable:
        store.saves.pop(save.slot, None)
        store.folder.flush()
        return store.folder.load(save.slot, checked)
