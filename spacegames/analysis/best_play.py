"""The chance of winning with best play, and the best move. It knows only what the player knows."""

from contextlib import suppress

from spacegames.analysis.budget import TooBig
from spacegames.analysis.jobs import Job
from spacegames.analysis.model import Model, Table
from spacegames.analysis.solver import NoSolution, Solver
from spacegames.engine.actions import Action
from spacegames.engine.engine import Engine
from spacegames.engine.turn import S, Status

KEPT = 4


class _SharedTable:
    """A table that is filled on demand. If one caller gives up, the next carries on."""

    def __init__(self, model: Model[S], root: S) -> None:
        self.terrain, self.family = root.terrain, model.table_family(root)
        self.values: Table = {}
        self._work = self._fill(model.make_table(root))

    def _fill(self, making: Job[Table]) -> Job[None]:
        with suppress(TooBig):
            self.values = yield from making

    def complete(self) -> Job[None]:
        # Not `yield from`, which would close the work when the asker is dropped.
        for _ in self._work:
            yield


_tables: list[_SharedTable] = []


def look_up(model: Model[S], state: S) -> Job[float]:
    """Return the chance of winning when the dice are about to roll. Raises TooBig."""
    key, family = model.table_key(state), model.table_family(state)
    for table in [*(table for table in _tables if table.family == family), None]:
        table = table or _SharedTable(model, state)
        _tables[:] = [*(other for other in _tables if other is not table), table][-KEPT:]
        yield from table.complete()
        if key in table.values:
            return table.values[key]
        # An empty table was too big, and another on the very same terrain would be too.
        if not table.values and table.terrain == state.terrain:
            break
    raise TooBig


def chance_before_dice(model: Model[S], state: S) -> Job[float]:
    """The chance of winning once the player has moved and before the dice roll. Raises TooBig."""
    if state.status is not Status.PLAYING:
        return float(state.status is Status.WON)
    return (yield from look_up(model, model.rules.as_seen(state)))


def move_chances(model: Model[S], engine: Engine[S], state: S) -> Job[dict[Action, float]]:
    """Return the chance of winning after each legal move from a state, the best first."""
    rules, start = model.rules, engine.history[0].before
    if model.one_table_serves(start):
        yield from chance_before_dice(model, start)
    state, ranked = rules.as_seen(state), []
    for move in rules.legal_moves(state):
        after = rules.after(state, move)
        ranked.append(((yield from chance_before_dice(model, after)), model.at_least(after), move))
    # Of equally good moves, the one that ends nearest the goal.
    ranked.sort(key=lambda entry: (-round(entry[0], 9), entry[1]))
    return {move: chance for chance, _, move in ranked}


def chance_of_winning(model: Model[S], engine: Engine[S]) -> Job[float]:
    if engine.status is not Status.PLAYING:
        return float(engine.status is Status.WON)
    if engine.map.has_dice:
        return max((yield from move_chances(model, engine, engine.state)).values(), default=0.0)
    answer = yield from Solver(model).solve(model.rules.as_seen(engine.state))
    if answer is NoSolution.UNKNOWN:
        raise TooBig
    return float(answer is not NoSolution.UNWINNABLE)
