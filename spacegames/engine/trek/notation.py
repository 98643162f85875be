"""Trek's actions as text: in a save, and in a printed solution."""

import re
from collections.abc import Iterable

from spacegames.engine.actions import Action, Edit, Use, Warp
from spacegames.engine.equipment.ship import read_use, write_use
from spacegames.engine.grid import COMPASS, EMPTY, shifted
from spacegames.engine.trek.state import TrekState


def write_action(action: Action) -> str:
    match action:
        case Warp(row, col):
            return f"{row},{col}"
        case Edit(row, col, letter):
            return f"{row},{col}={letter.replace(EMPTY, '-')}"
        case Use(move=Warp() as move):
            return write_use(action, write_action(move))
    raise TypeError(f"Trek has no way to write {action!r}.")


def read_action(word: str) -> Action | None:
    if found := re.fullmatch(r"(\d\d?),(\d\d?)", word):
        return Warp(int(found[1]), int(found[2]))
    if found := re.fullmatch(r"(\d\d?),(\d\d?)=([*D-])", word):
        return Edit(int(found[1]), int(found[2]), found[3].replace("-", EMPTY))
    return read_use(word, read_action)


def write_solution(moves: Iterable[tuple[TrekState, Action]]) -> str:
    """Return the moves as compass points, with "pass" for a pass."""
    return " ".join(_compass_point(state, move) for state, move in moves)


def _compass_point(state: TrekState, move: Action) -> str:
    if isinstance(move, Use):
        return write_use(move, _compass_point(state, move.move))
    points: dict[Action, str] = {Warp(*shifted(state.ship, to)): way for way, to in COMPASS.items()}
    return (points | {Warp(*state.ship): "pass"})[move]
