"""Games that are watched: the solver's line, and the way from a replay into its map."""

from typing import Any, NamedTuple

from spacegames.analysis.solver import Solution
from spacegames.engine.history import Engine
from spacegames.engine.maps import GameMap
from spacegames.games import engine_for, game_of
from spacegames.modes import CLASSIC, CUSTOM, MISSION, Mode
from spacegames.resources import classic_map, missions
from spacegames.session import progress
from spacegames.session.session import Session
from spacegames.storage.records import Records


class Offer(NamedTuple):
    """How the map of a replay may be played."""

    map: GameMap
    mode: Mode
    # Its place in the campaign, or 0.
    number: int = 0
    locked: bool = False


def offer_for(records: Records, game_map: GameMap) -> Offer:
    """A file can claim any id, so the board must match too. A locked mission earns nothing."""
    game, start = game_map.game, game_of(game_map).model.rules.start
    campaign = missions(game)
    for number, mission in enumerate(campaign, 1):
        if mission.id == game_map.id and start(mission) == start(game_map):
            won = progress.medals(records, game, MISSION)
            locked = mission not in progress.open_missions(campaign, won)
            return Offer(mission, CUSTOM if locked else MISSION, number, locked)
    classics = [classic_map(game, board.ties) for board in game_map.kind.classics]
    return Offer(game_map, CLASSIC if game_map in [classic_map(game, None), *classics] else CUSTOM)


def reveal_par(session: Session, solution: Solution) -> Engine[Any]:
    """The solver's line as a finished game. It costs no medal, but a shared line owns up to it."""
    if session.mode.shares_result:
        seen = session.result()._replace(won=False, help=("hint",))
        session.store.keep_result(f"{session.id}+hint", seen)
    engine = engine_for(session.engine.map, session.engine.seed)
    for move in solution.moves:
        engine.step(move)
    return engine
