"""What scripts import. Its three functions use only what the player can see."""

from typing import Any

from spacegames.analysis.best_play import chance_of_winning, move_chances
from spacegames.analysis.jobs import finish
from spacegames.analysis.odds import Odds, all_odds
from spacegames.analysis.solver import Solution, Solver
from spacegames.engine.actions import Action, Edit, Fly, Teleport, Use, Warp
from spacegames.engine.engine import Engine
from spacegames.engine.equipment.kit import Module, System
from spacegames.engine.maps import MapError
from spacegames.engine.turn import Status
from spacegames.engines import TrekEngine, TrenchEngine
from spacegames.games import game_of

__all__ = [
    "Edit",
    "Fly",
    "MapError",
    "Module",
    "Status",
    "System",
    "Teleport",
    "TrekEngine",
    "TrenchEngine",
    "Use",
    "Warp",
    "best_move",
    "odds",
    "win_chance",
]


def odds(engine: Engine[Any]) -> dict[Action, Odds]:
    """For each legal move: the exact chance of `.loss` and of `.theft` before the next input.

    Raises ValueError if there are too many TIEs around Luke to count.
    """
    return finish(all_odds(game_of(engine.map).model, engine.state))


def win_chance(engine: Engine[Any]) -> float:
    """The chance of winning with best play. Raises ValueError on a board too big to work out."""
    return finish(chance_of_winning(game_of(engine.map).model, engine))


def best_move(engine: Engine[Any]) -> Action | None:
    """The move that the hint names, or None if there is no move."""
    model = game_of(engine.map).model
    if engine.map.has_dice:
        return next(iter(finish(move_chances(model, engine, engine.state))), None)
    answer = finish(Solver(model).solve(engine.rules.as_seen(engine.state)))
    return next(iter(answer.moves), None) if isinstance(answer, Solution) else None
