"""A save's actions as words, and playing them back."""

import re
from typing import Any

from spacegames.engine.actions import FLY_KEYS, Action, Edit, Fly, Teleport, Warp
from spacegames.engine.history import Engine
from spacegames.games import engine_for
from spacegames.storage.documents import Unreadable
from spacegames.storage.saves import Save, decode
from spacegames.storage.store import Store

MAX_ACTIONS = 20_000


def word_for(action: Action) -> str:
    match action:
        case Fly():
            return FLY_KEYS[action]
        case Edit(row, col, letter):
            return f"{row},{col}={letter.replace(' ', '-')}"
        case _:
            return f"{action.row},{action.col}"


def _action_for(word: str, game: str) -> Action | None:
    match = re.fullmatch(r"(\d\d?),(\d\d?)(?:=([*D-]))?", word)
    if not match:
        flights = (move for move, letter in FLY_KEYS.items() if letter == word)
        return next(flights, None) if game == "trench" else None
    row, col, letter = int(match[1]), int(match[2]), match[3]
    if game == "trench":
        return None if letter else Teleport(row, col)
    return Edit(row, col, letter.replace("-", " ")) if letter else Warp(row, col)


def replay(save: Save) -> Engine[Any]:
    """The game as it was left. Raises Unreadable if the actions could not have been played."""
    words = save.actions.split()
    if len(words) > MAX_ACTIONS:
        raise Unreadable(f"holds more than {MAX_ACTIONS:,} actions")
    engine = engine_for(save.map, save.seed)
    for number, word in enumerate(words, 1):
        if action := _action_for(word, save.map.game):
            engine.step(action)
        if len(engine.history) <= number:
            raise Unreadable(f"holds an impossible move (number {number}, {word[:12]!r})")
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
