"""The trench run, as analysis sees it."""

from collections.abc import Hashable

from spacegames.analysis import plain_trench, value_iteration
from spacegames.analysis.jobs import Job
from spacegames.analysis.model import WORK_OF_MODULES, Model, Table
from spacegames.analysis.positions import Graph
from spacegames.analysis.trench import distances
from spacegames.engine.grid import Square, neighbours
from spacegames.engine.trench.mission_rules import enemy_work
from spacegames.engine.trench.rules import RULES
from spacegames.engine.trench.state import TrenchState


def weight(state: TrenchState) -> int:
    modules = WORK_OF_MODULES * bool(state.kit.modules)
    return 24 + enemy_work(state) + 10 * bool(state.kit.systems) + len(state.ties) // 4 + modules


def only_threats(state: TrenchState, start: TrenchState, moved: int) -> TrenchState:
    """Forget what cannot hurt Luke this turn, so that a crowd of TIEs can still be counted.

    This is a shortcut that restates a TIE's reach (R7). A TIE matters if it has yet to move, and
    is next to Luke or to a later TIE that matters.
    """
    reach = set(neighbours(state.luke))
    kept: list[Square | None] = [None] * len(state.ties)
    for number in reversed(range(moved, len(state.ties))):
        if (tie := state.ties[number]) and tie in reach:
            kept[number] = tie
            reach.update(neighbours(tie))
    return state._replace(ties=tuple(kept), terrain=start.terrain)


def make_table(root: TrenchState) -> Job[Table]:
    if plain_trench.is_plain(root):
        return plain_trench.solve(root)
    return value_iteration.solve(Graph(RULES, root, weight(root)), lambda state: -state.luke.col)


def table_key(state: TrenchState) -> Hashable:
    return plain_trench.key(state) if plain_trench.is_plain(state) else state


def table_family(state: TrenchState) -> Hashable:
    destroyed = None if plain_trench.is_plain(state) else state.ties.count(None)
    return plain_trench.without_damage(state.terrain), len(state.ties), destroyed


MODEL = Model(
    rules=RULES,
    weight=weight,
    at_least=distances.at_least,
    without_player=None,
    greedy_distance=distances.greedy_distance,
    only_threats=only_threats,
    make_table=make_table,
    table_key=table_key,
    table_family=table_family,
    one_table_serves=plain_trench.is_plain,
)
