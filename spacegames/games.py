"""One `Game` record for each game. Shared code asks the record, and never which game it has."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Generic

from spacegames.analysis.generator import Generator
from spacegames.analysis.model import Model
from spacegames.analysis.trek import boards as trek_boards
from spacegames.analysis.trek import galaxies
from spacegames.analysis.trek import model as trek_model
from spacegames.analysis.trench import boards as trench_boards
from spacegames.analysis.trench import model as trench_model
from spacegames.analysis.trench import trenches
from spacegames.analysis.voyage.legs import LegMaker
from spacegames.engine.engine import Engine
from spacegames.engine.maps import GameMap
from spacegames.engine.pieces import MapKind
from spacegames.engine.trek.pieces import GALAXY
from spacegames.engine.trench.pieces import TRENCH
from spacegames.engine.turn import Rules, S
from spacegames.engines import TrekEngine, TrenchEngine, or_fresh
from spacegames.wording import trek as trek_wording
from spacegames.wording import trench as trench_wording
from spacegames.wording.words import Words


@dataclass(frozen=True)
class Game(Generic[S]):
    """One game's rules, analysis and words."""

    # Its maps and pieces.
    kind: MapKind
    engine: type[Engine[S]]
    # Its bounds and shortcuts.
    model: Model[S]
    generator: Generator
    legs: LegMaker[S]
    words: Words[S]

    @property
    def name(self) -> str:
        return self.kind.game

    @property
    def rules(self) -> Rules[S]:
        return self.engine.rules


TREK = Game(
    GALAXY,
    TrekEngine,
    trek_model.MODEL,
    trek_boards.GENERATOR,
    galaxies.MAKER,
    trek_wording.WORDS,
)
TRENCH_RUN = Game(
    TRENCH,
    TrenchEngine,
    trench_model.MODEL,
    trench_boards.GENERATOR,
    trenches.MAKER,
    trench_wording.WORDS,
)
GAMES: dict[str, Game[Any]] = {TREK.name: TREK, TRENCH_RUN.name: TRENCH_RUN}
# V12: the game of each leg of a voyage.
VOYAGE_GAMES: tuple[Game[Any], ...] = (TREK, TREK, TRENCH_RUN) * 3


def game_of(game_map: GameMap) -> Game[Any]:
    return GAMES[game_map.game]


def engine_for(game_map: GameMap, seed: int | None = None) -> Engine[Any]:
    """A new game on a map of either kind."""
    return game_of(game_map).engine(game_map, or_fresh(seed))
