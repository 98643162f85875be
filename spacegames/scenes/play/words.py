"""The shape of a game's wording."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from spacegames.engine.actions import Action
from spacegames.engine.events import Event, Piece
from spacegames.engine.grid import Square
from spacegames.ui import theme
from spacegames.ui.commands import Command


class Message(NamedTuple):
    text: str
    colour: str = theme.DIM


@dataclass(frozen=True)
class Words:
    title: str
    victory: str
    # What the score counts.
    unit: str
    introduction: tuple[str, ...]
    tips: tuple[str, ...]
    controls: tuple[str, ...]
    keys: tuple[Command, ...]
    legend: tuple[Piece, ...]
    label: Callable[[int], str]
    describe: Callable[[Event], Message | None]
    name_move: Callable[[Any, Action], str]

    def count(self, score: int) -> str:
        return f"{score} {self.unit}{'' if score == 1 else 's'}"

    def name(self, square: Square) -> str:
        return f"{self.label(square.row)},{self.label(square.col)}"


def percent(chance: float) -> str:
    """To the nearest whole, but never 0% for what can happen, nor 100% for what can fail."""
    whole = int(chance * 100 + 0.5)
    return f"{min(99, max(1, whole)) if 1e-9 < chance < 1 - 1e-9 else whole}%"
