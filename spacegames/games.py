"""The two engines: each is a history joined to one game's rules."""

from __future__ import annotations

import random
from typing import Any

from spacegames.engine import trek, trench
from spacegames.engine.history import Engine
from spacegames.engine.maps import GameMap
from spacegames.engine.maptext import read_map
from spacegames.engine.trek.state import TrekState
from spacegames.engine.trench.state import TrenchState
from spacegames.resources import classic_map


class TrekEngine(Engine[TrekState]):
    """A game of Trek. Step it with `Warp` and `Edit`."""

    rules = trek.RULES

    @classmethod
    def classic(cls, seed: int | None = None) -> TrekEngine:
        return cls(classic_map("trek"), or_fresh(seed))

    @classmethod
    def from_map(cls, text: str | bytes, seed: int | None = None) -> TrekEngine:
        return cls(read_map(text, game="trek"), or_fresh(seed))

    @property
    def ship_has_dilithium(self) -> bool:
        return self.state.ship_has_dilithium

    @property
    def ferengi_has_dilithium(self) -> bool:
        return self.state.ferengi_has_dilithium


class TrenchEngine(Engine[TrenchState]):
    """A trench run. Step it with `Fly` and `Teleport`."""

    rules = trench.RULES

    @classmethod
    def classic(cls, seed: int | None = None, ties: int = 2) -> TrenchEngine:
        return cls(classic_map("trench", ties), or_fresh(seed))

    @classmethod
    def from_map(cls, text: str | bytes, seed: int | None = None) -> TrenchEngine:
        return cls(read_map(text, game="trench"), or_fresh(seed))


def engine_for(game_map: GameMap, seed: int | None = None) -> Engine[Any]:
    """A new game on a map of either kind."""
    engine = TrekEngine if game_map.game == "trek" else TrenchEngine
    return engine(game_map, or_fresh(seed))


def or_fresh(seed: int | None) -> int:
    """The seed, or else a new one that is short enough to read out to a friend."""
    return random.randrange(1_000_000) if seed is None else seed
