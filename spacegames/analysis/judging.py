"""Whether a map is a good mission: its par, the greedy bot, and which pieces matter."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from spacegames.analysis import distances
from spacegames.analysis.distances import NEVER
from spacegames.analysis.jobs import Job
from spacegames.analysis.solver import MAX_STATES, Answer, NoSolution, Solution, Solver, futures
from spacegames.engine.actions import FLY_KEYS, Action, Fly, Warp
from spacegames.engine.grid import COMPASS, EMPTY, Square, shifted
from spacegames.engine.maps import GameMap
from spacegames.engine.trek.state import DILITHIUM, TrekState
from spacegames.engine.turn import Status
from spacegames.games import engine_for

GREEDY_TURNS = 100


def solve_map(game_map: GameMap, max_states: int = MAX_STATES) -> Job[Answer]:
    if game_map.has_dice:
        return NoSolution.UNKNOWN
    engine = engine_for(game_map, 0)
    return (yield from Solver(engine.rules, max_states).solve(engine.state))


def spell(game_map: GameMap, solution: Solution) -> str:
    """Compass points in Trek, and the original keys r, f and v in the trench."""
    engine, words = engine_for(game_map, 0), []
    for move in solution.moves:
        if isinstance(move, Warp):
            ways = (
                way for way, to in COMPASS.items() if shifted(engine.state.ship, to) == move.square
            )
            words.append(next(ways, "pass"))
        elif isinstance(move, Fly):
            words.append(FLY_KEYS[move])
        engine.step(move)
    return (" " if game_map.game == "trek" else "").join(words)


def greedy_wins(game_map: GameMap) -> bool:
    """The bot takes a win, avoids a loss this turn, and otherwise heads straight for its goal."""
    engine = engine_for(game_map, 0)
    start = state = engine.state
    seen: set[Any] = set()
    # It has no memory, so a position seen before means that it is going in circles.
    while state not in seen and len(seen) < GREEDY_TURNS:
        seen.add(state)
        safe = [pair for pair in futures(engine.rules, state) if pair[1].status is not Status.LOST]
        if not safe or any(after.status is Status.WON for _, after in safe):
            return bool(safe)
        ranks = [_way_to_go(start, state, move, after) for move, after in safe]
        state = safe[ranks.index(min(ranks))][1]
    return False


def _way_to_go(start: Any, state: Any, move: Action, after: Any) -> int:
    if not isinstance(state, TrekState):
        return distances.swerves_to_vent(start.terrain)[after.luke] + (move is not Fly.STRAIGHT)
    if state.ship_has_dilithium:
        goals = distances.home_of(state.terrain)
    elif state.ferengi and state.ferengi_has_dilithium:
        goals = (state.ferengi,)
    else:
        goals = state.terrain.find(DILITHIUM)
    return distances.turns_to(goals, state.terrain, state.wormholes).get(after.ship, NEVER)


def removals(game_map: GameMap) -> Iterator[tuple[Square, GameMap]]:
    """The map without each piece that has to earn its place. A wormhole goes as a pair."""
    grid = game_map.grid
    for square in grid.find(game_map.kind.mission_pieces.replace("$", "") + "."):
        letter = grid.at(square)
        if letter not in "WO":
            yield square, replace(game_map, rows=grid.put(square, EMPTY).rows)
        elif square == grid.find(letter)[0]:
            yield square, replace(game_map, rows=grid.without(letter).rows)


def idle_piece(game_map: GameMap, par: int, max_states: int = MAX_STATES) -> Job[GameMap | None]:
    """The map without the first piece that cannot be shown to matter. None if all of them do."""
    for _, without in removals(game_map):
        answer = yield from solve_map(without, max_states)
        if answer is NoSolution.UNKNOWN or (isinstance(answer, Solution) and answer.cost == par):
            return without
    return None
