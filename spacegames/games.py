"""One `Game` record for each game. Shared code asks the record, and never which game it has."""

from __future__ import annotations

import operator
import os
import random
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic

from spacegames.analysis.generator import Generator
from spacegames.analysis.model import Model
from spacegames.analysis.trek import boards as trek_boards
from spacegames.analysis.trek import galaxies
from spacegames.analysis.trek import model as trek_model
from spacegames.analysis.trench import boards as trench_boards
from spacegames.analysis.trench import model as trench_model
from spacegames.analysis.voyage.legs import LegMaker
from spacegames.engine.engine import Engine
from spacegames.engine.maps import GameMap
from spacegames.engine.maptext import read_map
from spacegames.engine.pieces import MapKind
from spacegames.engine.trek import rules as trek_rules
from spacegames.engine.trek.pieces import GALAXY
from spacegames.engine.trek.state import TrekState
from spacegames.engine.trench import rules as trench_rules
from spacegames.engine.trench.pieces import TRENCH
from spacegames.engine.trench.state import TrenchState
from spacegames.engine.turn import Rules, S, Status
from spacegames.modes import SCRIPT
from spacegames.resources import classic_map
from spacegames.storage.saves import MAX_ACTIONS, Save, encode
from spacegames.terminal import trek as trek_terminal
from spacegames.terminal import trench as trench_terminal
from spacegames.terminal.game import Dialogue
from spacegames.wording import trek as trek_wording
from spacegames.wording import trench as trench_wording
from spacegames.wording.words import Words


@dataclass(frozen=True)
class Game(Generic[S]):
    """One game's rules, analysis and words. Its screens are found by its name."""

    # Its maps and pieces.
    kind: MapKind
    engine: type[Engine[S]]
    # Its bounds and shortcuts.
    model: Model[S]
    generator: Generator
    legs: LegMaker[S]
    words: Words[S]
    # How it is played in a terminal.
    dialogue: Dialogue[S]

    @property
    def name(self) -> str:
        return self.kind.game

    @property
    def rules(self) -> Rules[S]:
        return self.engine.rules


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


TREK = Game(
    GALAXY,
    TrekEngine,
    trek_model.MODEL,
    trek_boards.GENERATOR,
    galaxies.MAKER,
    trek_wording.WORDS,
    trek_terminal.DIALOGUE,
)
TRENCH_RUN = Game(
    TRENCH,
    TrenchEngine,
    trench_model.MODEL,
    trench_boards.GENERATOR,
    trench_boards.MAKER,
    trench_wording.WORDS,
    trench_terminal.DIALOGUE,
)
GAMES: dict[str, Game[Any]] = {TREK.name: TREK, TRENCH_RUN.name: TRENCH_RUN}
# V12: the game of each leg of a voyage.
VOYAGE_GAMES: tuple[Game[Any], ...] = (TREK, TREK, TRENCH_RUN) * 3


def game_of(game_map: GameMap) -> Game[Any]:
    return GAMES[game_map.game]


def engine_for(game_map: GameMap, seed: int | None = None) -> Engine[Any]:
    """A new game on a map of either kind."""
    return game_of(game_map).engine(game_map, or_fresh(seed))


def or_fresh(seed: int | None) -> int:
    """Return the seed, or else a new one that is short enough to read out."""
    return random.randrange(1_000_000) if seed is None else seed
