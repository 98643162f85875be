"""The trench run's actions as text: in a save, and in a printed solution."""

import re
from collections.abc import Iterable

from spacegames.engine.actions import Action, Fly, Teleport, Use
from spacegames.engine.equipment.ship import read_use, write_use
from spacegames.engine.trench.state import TrenchState

# R3: the original keys.
FLY_KEYS = {Fly.UP: "r", Fly.STRAIGHT: "f", Fly.DOWN: "v"}


def write_action(action: Action) -> str:
    match action:
        case Fly():
            return FLY_KEYS[action]
        case Teleport(row, col):
            return f"{row},{col}"
        case Use(move=Fly() as move):
            return write_use(action, write_action(move))
    raise TypeError(f"The trench run has no way to write {action!r}.")


def read_action(word: str) -> Action | None:
    if found := re.fullmatch(r"(\d\d?),(\d\d?)", word):
        return Teleport(int(found[1]), int(found[2]))
    return next((move for move, key in FLY_KEYS.items() if key == word), None) or read_use(
        word, read_action
    )


def write_solution(moves: Iterable[tuple[TrenchState, Action]]) -> str:
    """Return the moves as a run of keys, with spaces between them if any uses a system."""
    words = [write_action(move) for _, move in moves]
    return (" " if any(len(word) > 1 for word in words) else "").join(words)
