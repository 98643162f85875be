"""The chance of winning with best play, and the best move. It knows only what the player knows."""

from typing import Any

from spacegames.analysis import plain_trench, tables
from spacegames.analysis.distances import at_least
from spacegames.analysis.jobs import Job
from spacegames.analysis.outcomes import after_move, as_seen
from spacegames.analysis.positions import TooBig
from spacegames.analysis.solver import NoSolution, Solver
from spacegames.engine.actions import Action
from spacegames.engine.history import Engine
from spacegames.engine.turn import Rules, Status


def before_dice(rules: Rules[Any], state: Any) -> Job[float]:
    """The chance of winning once the player has moved and before the dice roll. Raises TooBig."""
    if state.status is not Status.PLAYING:
        return float(state.status is Status.WON)
    return (yield from tables.look_up(rules, as_seen(state)))


def move_chances(engine: Engine[Any], state: Any) -> Job[dict[Action, float]]:
    """For a position of this game: the chance of winning after each legal move, the best first."""
    rules, start = engine.rules, engine.history[0].before
    if plain_trench.is_plain(start):
        # The table from before the opening move serves every game on this board.
        yield from before_dice(rules, start)
    state, ranked = as_seen(state), []
    for move in rules.legal_moves(state):
        after = after_move(rules, state, move)
        ranked.append(((yield from before_dice(rules, after)), at_least(after), move))
    # Of equally good moves, the one that ends nearest the goal.
    ranked.sort(key=lambda entry: (-round(entry[0], 9), entry[1]))
    return {move: chance for chance, _, move in ranked}


def chance_of_winning(engine: Engine[Any], state: Any) -> Job[float]:
    if state.status is not Status.PLAYING:
        return float(state.status is Status.WON)
    if engine.map.has_dice:
        return max((yield from move_chances(engine, state)).values(), default=0.0)
    answer = yield from Solver(engine.rules).solve(as_seen(state))
    if answer is NoSolution.UNKNOWN:
        raise TooBig
    return float(answer is not NoSolution.UNWINNABLE)
