"""Whether a map is a puzzle: the greedy bot cannot win it, and every piece on it matters."""

from collections.abc import Iterator
from dataclasses import replace

from spacegames.analysis.jobs import Job
from spacegames.analysis.model import Model
from spacegames.analysis.solver import NoSolution, Solution, futures, solve_from_start
from spacegames.engine.grid import EMPTY, Square
from spacegames.engine.maps import GameMap
from spacegames.engine.pieces import Role
from spacegames.engine.turn import S, Status

GREEDY_TURNS = 100


def falls_to_greed(model: Model[S], start: S) -> bool:
    """The bot takes a win, avoids a loss this turn, and otherwise heads straight for its goal."""
    state, seen = start, set[S]()
    # It has no memory, so a position seen before means that it is going in circles.
    while state not in seen and len(seen) < GREEDY_TURNS:
        seen.add(state)
        safe = [pair for pair in futures(model.rules, state) if pair[1].status is not Status.LOST]
        if not safe or any(after.status is Status.WON for _, after in safe):
            return bool(safe)
        ranks = [model.greedy_distance(start, state, move, after) for move, after in safe]
        state = safe[ranks.index(min(ranks))][1]
    return False


def removals(game_map: GameMap) -> Iterator[tuple[Square, GameMap]]:
    """The map without each piece that has to matter. A pair goes together, and cargo stays."""
    grid, kind = game_map.grid, game_map.kind
    pieces = [piece for piece in kind.pieces if piece.role is Role.MISSION or piece.must_matter]
    for square in grid.find("".join(piece.letters for piece in pieces if not piece.prize)):
        letter = grid.at(square)
        if not kind.by_letter[letter].paired:
            yield square, replace(game_map, rows=grid.put(square, EMPTY).rows)
        elif square == grid.find(letter)[0]:
            yield square, replace(game_map, rows=grid.without(letter).rows)


def without_idle_piece(
    model: Model[S], game_map: GameMap, par: int, max_states: int
) -> Job[GameMap | None]:
    """The map without the first piece that cannot be shown to matter. None if all of them do."""
    for _, without in removals(game_map):
        answer = yield from solve_from_start(model, without, max_states)
        if answer is NoSolution.UNKNOWN or (isinstance(answer, Solution) and answer.cost == par):
            return without
    return None
