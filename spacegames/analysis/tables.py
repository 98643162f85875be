"""The few tables of winning chances that were last used. None is made until it is asked for."""

from contextlib import suppress

from spacegames.analysis.jobs import Job
from spacegames.analysis.model import Model, Table
from spacegames.analysis.positions import TooBig
from spacegames.engine.turn import S

KEPT = 4


class _SharedTable:
    """A table in the making. If one asker gives up, the next carries on where it stopped."""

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
    """The value of a position in which the dice are about to roll. Raises TooBig."""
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
