"""One game as the player has it: the engine, and what kind of game it is."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from spacegames.engine.actions import Action
from spacegames.engine.events import Event
from spacegames.engine.history import Engine
from spacegames.engine.maps import GameMap
from spacegames.games import engine_for


@dataclass
class Session:
    engine: Engine[Any]
    mode: str

    @classmethod
    def new(cls, game_map: GameMap, mode: str, seed: int | None = None) -> Session:
        return cls(engine_for(game_map, seed), mode)

    @property
    def game(self) -> str:
        return self.engine.map.game

    def step(self, action: Action) -> list[Event]:
        return self.engine.step(action)

    def undo(self) -> bool:
        return self.engine.undo()
