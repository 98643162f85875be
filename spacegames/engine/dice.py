"""Dice that depend on the seed and the turn alone, so undo never rerolls and saves replay.

Saves store the seed, not the rolls: any change here is a change of the save format.
"""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice:
    def __init__(self, seed: int | str, turn: int) -> None:
        self._random = Random(f"{seed}/{turn}")

    def choose(self, choices: Sequence[T]) -> T:
        """One of the choices, each with equal chance."""
        # Of Random's methods, only random() is promised to stay the same in every Python.
        return choices[int(self._random.random() * len(choices))]
