"""Questions about a map of either game. Each looks up the map's game and asks its analysis."""

from spacegames.analysis.generator import falls_to_greed, without_idle_piece
from spacegames.analysis.jobs import Job
from spacegames.analysis.solver import MAX_STATES, Answer, Solution, solve_from_start
from spacegames.engine.grid import Square
from spacegames.engine.maps import GameMap
from spacegames.games import engine_for, game_of


def solve_map(game_map: GameMap, max_states: int = MAX_STATES) -> Job[Answer]:
    """M1: return a map's par and a solution."""
    return solve_from_start(game_of(game_map).model, game_map, max_states)


def spell(game_map: GameMap, solution: Solution) -> str:
    """Return a solution as `spacegames check` prints it."""
    rules = game_of(game_map).rules
    return rules.write_solution(rules.along(rules.start(game_map), solution.moves))


def route_of(game_map: GameMap, solution: Solution) -> list[Square]:
    rules = game_of(game_map).rules
    return rules.route(rules.start(game_map), solution.moves)


def greedy_wins(game_map: GameMap) -> bool:
    """Whether a bot with no foresight wins."""
    return falls_to_greed(game_of(game_map).model, engine_for(game_map, 0).state)


def idle_piece(game_map: GameMap, par: int, max_states: int = MAX_STATES) -> Job[GameMap | None]:
    """The map without the first piece that does not matter. None if all of them do."""
    return without_idle_piece(game_of(game_map).model, game_map, par, max_states)
