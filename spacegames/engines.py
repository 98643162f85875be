"""`TrekEngine` and `TrenchEngine`: each game's rules, joined to the `Engine` that steps them."""

from __future__ import annotations

import operator
import os
import random
from pathlib import Path

from spacegames.engine.engine import Engine
from spacegames.engine.trek import rules as trek_rules
from spacegames.engine.trek.pieces import GALAXY
from spacegames.engine.trek.state import TrekState
from spacegames.engine.trench import rules as trench_rules
from spacegames.engine.trench.pieces import TRENCH
from spacegames.engine.trench.state import TrenchState
from spacegames.engine.turn import S, Status
from spacegames.maptext.one_map import read_map
from spacegames.storage.modes import SCRIPT
from spacegames.storage.resources import classic_map
from spacegames.storage.saves import MAX_ACTIONS, Save, encode


class SavingEngine(Engine[S]):
    """An engine that can also write a save file, for scripts."""

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a file that `spacegames FILE` plays as a replay, and `spacegames check` marks."""
        actions = [self.rules.write_action(one.action) for one in self.history if one.action]
        if len(actions) > MAX_ACTIONS:
            raise ValueError(
                f"A save holds {MAX_ACTIONS:,} actions, and this has {len(actions):,}."
            )
        seed, finished = operator.index(self.seed), self.status is not Status.PLAYING
        save = Save("", SCRIPT, self.map, seed, " ".join(actions), self.help, self.turn, finished)
        Path(path).write_text(encode(save), encoding="utf-8")


class TrekEngine(SavingEngine[TrekState]):
    """A game of Trek. Step it with `Warp` and `Edit`."""

    rules = trek_rules.RULES

    @classmethod
    def classic(cls, seed: int | None = None) -> TrekEngine:
        return cls(classic_map(GALAXY.game), or_fresh(seed))

    @classmethod
    def from_map(cls, text: str | bytes, seed: int | None = None) -> TrekEngine:
        return cls(read_map(text, GALAXY.game), or_fresh(seed))

    @property
    def ship_has_dilithium(self) -> bool:
        return self.state.ship_has_dilithium

    @property
    def ferengi_has_dilithium(self) -> bool:
        return self.state.ferengi_has_dilithium


class TrenchEngine(SavingEngine[TrenchState]):
    """A trench run. Step it with `Fly` and `Teleport`."""

    rules = trench_rules.RULES

    @classmethod
    def classic(cls, seed: int | None = None, ties: int = 2) -> TrenchEngine:
        return cls(classic_map(TRENCH.game, ties), or_fresh(seed))

    @classmethod
    def from_map(cls, text: str | bytes, seed: int | None = None) -> TrenchEngine:
        return cls(read_map(text, TRENCH.game), or_fresh(seed))


def or_fresh(seed: int | None) -> int:
    """Return the seed, or else a new one that is short enough to read out."""
    return random.randrange(1_000_000) if seed is None else seed
