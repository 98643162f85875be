"""The few tables of winning chances that were last used. None is made until it is asked for."""

from collections.abc import Hashable
from contextlib import suppress
from typing import Any

from spacegames.analysis import plain_trench, value_iteration
from spacegames.analysis.jobs import Job
from spacegames.analysis.positions import TooBig, averaged
from spacegames.analysis.value_iteration import Table
from spacegames.engine.trek.state import DILITHIUM, TrekState
from spacegames.engine.turn import Rules

KEPT = 4


class _SharedTable:
    """A table in the making. If one asker gives up, the next carries on where it stopped."""

    def __init__(self, rules: Rules[Any], root: Any) -> None:
        self.root, self.board = root, _board_of(root)
        self.values: Table = {}
        self._work = self._fill(rules)

    def _fill(self, rules: Rules[Any]) -> Job[None]:
        plain = plain_trench.is_plain(self.root)
        with suppress(TooBig):
            self.values = yield from (
                plain_trench.solve(self.root) if plain else value_iteration.solve(rules, self.root)
            )

    def complete(self) -> Job[None]:
        # Not `yield from`, which would close the work when the asker is dropped.
        for _ in self._work:
            yield


_tables: list[_SharedTable] = []


def look_up(rules: Rules[Any], state: Any) -> Job[float]:
    """The value of a position in which the dice are about to roll. Raises TooBig."""
    key = plain_trench.key(state) if plain_trench.is_plain(state) else averaged(state)
    board = _board_of(state)
    for table in [*(table for table in _tables if table.board == board), None]:
        table = table or _SharedTable(rules, state)
        _tables[:] = [*(other for other in _tables if other is not table), table][-KEPT:]
        yield from table.complete()
        if key in table.values:
            return table.values[key]
        # An empty table was too big, and another on the very same terrain would be too.
        if not table.values and table.root.terrain == state.terrain:
            break
    raise TooBig


def _board_of(state: Any) -> Hashable:
    """What all the positions in one table have in common."""
    if isinstance(state, TrekState):
        return (
            state.terrain.without(DILITHIUM),
            state.wormholes,
            not state.anomaly,
            not state.ferengi,
        )
    squadron = "plain" if plain_trench.is_plain(state) else state.ties.count(None)
    return plain_trench.mended(state.terrain), len(state.ties), squadron
