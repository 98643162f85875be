"""Trek, as analysis sees it.

A galaxy has too many positions to hold the anomaly's as well. But it lands anywhere, so where there
is room it is left out and counted as two risks a turn: that it forms on the ship, and that it sits
in the way of a move. This is a shortcut that restates T8 and T9.
"""

from collections.abc import Hashable

from spacegames.analysis import value_iteration
from spacegames.analysis.jobs import Job
from spacegames.analysis.model import Model, Table
from spacegames.analysis.positions import Graph, Move
from spacegames.analysis.trek.distances import at_least, greedy_distance
from spacegames.engine.actions import Action
from spacegames.engine.grid import EMPTY, Grid, Square
from spacegames.engine.trek.enemies import anomaly_choices
from spacegames.engine.trek.missions import enemy_work
from spacegames.engine.trek.rules import RULES, blocker
from spacegames.engine.trek.state import DILITHIUM, TrekState

ROOM_TO_AVERAGE = 50
_NOWHERE = Square(0, 0)


def weight(state: TrekState) -> int:
    return 16 + enemy_work(state) + 5 * bool(state.ferengi) + 10 * bool(state.kit.systems)


def averaged(state: TrekState) -> TrekState:
    """The state as the graph holds it."""
    roomy = len(state.terrain.find(EMPTY + DILITHIUM)) >= ROOM_TO_AVERAGE
    return state._replace(anomaly=None) if roomy else state


class GalaxyGraph(Graph[TrekState]):
    """A graph that leaves the anomaly out, where there is room."""

    def __init__(self, root: TrekState) -> None:
        super().__init__(RULES, averaged(root), weight(root))
        self._anomaly_left_out = averaged(root) != root
        self._entered: dict[TrekState, dict[Square, Move | None]] = {}
        self._risks: dict[Grid, float] = {}

    def moves_from(self, state: TrekState) -> list[Move]:
        # What comes of entering a sector does not depend on where the ship came from.
        entered = self._entered.setdefault(state._replace(ship=_NOWHERE), {})
        moves = []
        for warp in RULES.moves(state):
            to = RULES.target(state, warp)
            passing = to == state.ship
            # Only a ship that an edit has left on a star may enter that sector, by passing.
            if passing and blocker(state, state.ship):
                move = self._enter(state, warp)
            elif to in entered:
                move = entered[to]
            else:
                move = entered[to] = self._enter(state, warp)
            if move and passing:
                # The anomaly is never on the ship's own sector.
                move = Move(move.roll, max(0, move.risk - self.risk(state)))
            if move:
                moves.append(move)
        return moves

    def _enter(self, state: TrekState, warp: Action) -> Move | None:
        if RULES.refusal(state, warp):
            return None
        beats = RULES.before_dice(state, warp)
        visited = {after.ship for after, _ in beats}
        exposed = sum(state.terrain.at(sector) == EMPTY for sector in visited)
        return Move(self.number_roll(beats[-1][0]), exposed * self.risk(state))

    def risk(self, state: TrekState) -> float:
        """The chance that the anomaly which was left out is on any one sector."""
        if not self._anomaly_left_out:
            return 0
        if state.terrain not in self._risks:
            # One of the sectors counted here is the one that it would be leaving.
            sectors = len(anomaly_choices(state._replace(anomaly=_NOWHERE))) - 1
            self._risks[state.terrain] = 1 / sectors
        return self._risks[state.terrain]


def make_table(root: TrekState) -> Job[Table]:
    # Of two positions that are equally far from home, a robbed one is the worse.
    return value_iteration.solve(
        GalaxyGraph(root), lambda state: at_least(state) + state.ferengi_has_dilithium / 2
    )


def table_family(state: TrekState) -> Hashable:
    return state.terrain.without(DILITHIUM), state.wormholes, not state.anomaly, not state.ferengi


MODEL = Model(
    rules=RULES,
    weight=weight,
    at_least=at_least,
    greedy_distance=greedy_distance,
    only_threats=lambda state, start, moved: state,
    make_table=make_table,
    table_key=averaged,
    table_family=table_family,
    one_table_serves=lambda start: False,
)
