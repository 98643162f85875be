"""Trek, as analysis sees it.

A galaxy has too many positions to hold the anomaly's as well. But it lands anywhere, so where there
is room it is left out and counted as two risks a turn: that it forms on the ship, and that it sits
in the way of a move. This is a shortcut that restates T8 and T9.
"""

from collections import deque
from collections.abc import Hashable, Iterator
from functools import lru_cache
from itertools import product

from spacegames.analysis import value_iteration
from spacegames.analysis.jobs import Job
from spacegames.analysis.model import NEVER, WORK_OF_MODULES, Model, Table
from spacegames.analysis.positions import Graph, Move
from spacegames.engine.actions import Action
from spacegames.engine.enemies import CHASERS, Enemy
from spacegames.engine.equipment.kit import System
from spacegames.engine.grid import COMPASS, EMPTY, OUTSIDE, Grid, Square, distance, neighbours
from spacegames.engine.pieces import Piece
from spacegames.engine.trek.classic import anomaly_choices
from spacegames.engine.trek.mission_rules import enemy_work, most_marauders
from spacegames.engine.trek.pieces import GALAXY
from spacegames.engine.trek.rules import RULES, blocker
from spacegames.engine.trek.state import (
    BERTH,
    DILITHIUM,
    EARTH,
    RIFT,
    RIFT_EVERY,
    STAR,
    TrekState,
    Wormhole,
)

_ENTERED = EMPTY + "".join(letter for letter in GALAXY.terrain if letter not in (STAR, EARTH))


def at_least(state: TrekState) -> int:
    """The fewest turns that a win could take, or NEVER."""
    carried = state.ship_has_dilithium or state.ferengi_has_dilithium
    jumps = _most_jumps(state) if state.kit.systems else 0
    terrain = state.terrain
    if berths := terrain.find(BERTH):
        # V24: the flagship may take the dilithium to any of them.
        terrain = terrain.put_all((berth, DILITHIUM) for berth in berths)
    bounds = _bounds(terrain, state.wormholes, carried, jumps)
    turns = bounds.get(state.ship, NEVER)
    # The escorts' bound holds only for a flagship that stays put, on the only crystal.
    spared = state.kit.systems or carried or len(terrain.find(DILITHIUM)) > 1
    if not spared and (flagship := state.flagship):
        # It must be broken, and the dilithium then taken and brought home.
        home = _bounds(state.terrain, state.wormholes, True, 0).get(flagship.square, NEVER)
        return max(turns, _turns_to_break(flagship, state) + 1 + home)
    return turns


def _turns_to_break(flagship: Enemy, state: TrekState) -> int:
    """The fewest turns in which its escorts alone could break the flagship, or NEVER.

    This is a shortcut that restates a chaser's speed, V9's count, and that each takes one hull.
    """
    escorts = (one for one in state.enemies if one.piece in CHASERS - {Piece.STALKER})
    waits = [(one.square, 0) for one in escorts] + [(lurker, 1) for lurker in state.lurkers]
    for rift, opening in product(state.terrain.find(RIFT), range(1, flagship.hull + 1)):
        waits.append((rift, opening * RIFT_EVERY - state.rift_turns))
    turns = sorted(wait + distance(start, flagship.square) for start, wait in waits)
    return turns[flagship.hull - 1] if len(turns) >= flagship.hull else NEVER


def _most_jumps(state: TrekState) -> int | None:
    """V2: count the jumps that could be paid for if every present and future enemy were wrecked.

    None is no limit: a module may give energy or waive a price, and a flagship's rifts never close.
    """
    kit, jump = state.kit, state.kit.fitted(System.JUMP)
    if not jump:
        return 0
    if kit.modules or (state.flagship and state.terrain.find(RIFT)):
        return None
    return (kit.energy + (0 if kit.jammed else most_marauders(state))) // jump.price


def greedy_distance(start: TrekState, state: TrekState, move: Action, after: TrekState) -> int:
    """Turns to the dilithium, to the raider that has it, or home once it is aboard."""
    if state.ship_has_dilithium:
        goals = home_of(state.terrain)
    elif state.ferengi and state.ferengi_has_dilithium:
        goals = (state.ferengi,)
    else:
        goals = state.terrain.find(DILITHIUM)
    return turns_to(goals, state.terrain, state.wormholes).get(after.ship, NEVER)


@lru_cache(maxsize=128)
def _bounds(
    terrain: Grid, wormholes: tuple[Wormhole, ...], carried: bool, jumps: int | None
) -> dict[Square, int]:
    def turns(goals: tuple[Square, ...], jumps: int | None) -> dict[Square, int]:
        return _turns_with_jumps(goals, terrain, wormholes, jumps)

    if carried:
        return turns(home_of(terrain), jumps)
    crystals = terrain.find(DILITHIUM)
    # An edit can put a crystal on a mouth, from which the way home may cost one turn less.
    on_mouth = any(mouth in crystals for hole in wormholes for mouth in hole[:2])
    bounds: dict[Square, int] = {}
    shares = [(None, None)] if jumps is None else [(n, jumps - n) for n in range(jumps + 1)]
    for outward, homeward in shares:
        home = turns(home_of(terrain), homeward)
        deliver = 0 if on_mouth else min((home.get(at, NEVER) for at in crystals), default=NEVER)
        for sector, fetch in turns(crystals, outward).items():
            bounds[sector] = min(fetch + deliver, bounds.get(sector, fetch + deliver))
    return bounds


@lru_cache(maxsize=256)
def _turns_with_jumps(
    goals: tuple[Square, ...], terrain: Grid, wormholes: tuple[Wormhole, ...], jumps: int | None
) -> dict[Square, int]:
    """As `turns_to`, for a ship that may jump so many times, or with None as often as it likes."""
    if jumps == 0:
        return turns_to(goals, terrain, wormholes, may_be_blocked=True)
    fewer = _turns_with_jumps(goals, terrain, wormholes, jumps - 1 if jumps else 0)
    free, far, turns = set(terrain.find(_ENTERED)), _far_mouths(wormholes), dict(fewer)

    def improve(end: Square, cost: int, reach: int) -> Iterator[Square]:
        """Lower the figure of each sector from which a move of this reach ends on `end`."""
        for (row, col), (rows, cols) in product(
            {end, far.get(end, end)}, [*COMPASS.values(), (0, 0)]
        ):
            start = Square(row - rows * reach, col - cols * reach)
            if terrain.at(start) != OUTSIDE and cost + 1 < turns.get(start, NEVER):
                turns[start] = cost + 1
                yield start

    changed = [start for end in free & fewer.keys() for start in improve(end, fewer[end], 2)]
    for end in changed:
        if end in free:
            for reach in (1,) if jumps else (1, 2):
                changed += list(improve(end, turns[end], reach))
    return turns


def _far_mouths(wormholes: tuple[Wormhole, ...]) -> dict[Square, Square]:
    return {a: b for one, other, _ in wormholes for a, b in ((one, other), (other, one))}


def home_of(terrain: Grid) -> tuple[Square, ...]:
    return tuple(sector for earth in terrain.find(EARTH) for sector in neighbours(earth))


@lru_cache(maxsize=64)
def turns_to(
    goals: tuple[Square, ...],
    terrain: Grid,
    wormholes: tuple[Wormhole, ...],
    may_be_blocked: bool = False,
) -> dict[Square, int]:
    """Turns from each sector to the nearest goal, found by working outward from the goals.

    If a far mouth `may_be_blocked`, the ship may also end its move on the near one.
    """
    free = set(terrain.find(_ENTERED))
    far = _far_mouths(wormholes)
    turns = {goal: 0 for goal in goals if goal in free or may_be_blocked}
    frontier = deque(goal for goal in turns if goal in free)
    while frontier:
        end = frontier.popleft()
        for entered in {far.get(end, end), *([end] if may_be_blocked else [])}:
            for start in (entered, *neighbours(entered)):
                if start not in turns:
                    turns[start] = turns[end] + 1
                    if start in free:
                        frontier.append(start)
    return turns


ROOM_TO_AVERAGE = 50
_NOWHERE = Square(0, 0)


def without_ship(state: TrekState) -> TrekState:
    """What comes of entering a sector does not depend on where the ship came from."""
    return state._replace(ship=_NOWHERE)


def weight(state: TrekState) -> int:
    modules = WORK_OF_MODULES * bool(state.kit.modules)
    return 16 + enemy_work(state) + 5 * bool(state.ferengi) + 10 * bool(state.kit.systems) + modules


def averaged(state: TrekState) -> TrekState:
    """Return the state without its anomaly, if there is room enough to average that out."""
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
        entered = self._entered.setdefault(without_ship(state), {})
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
    without_player=without_ship,
    greedy_distance=greedy_distance,
    only_threats=lambda state, start, moved: state,
    make_table=make_table,
    table_key=averaged,
    table_family=table_family,
    one_table_serves=lambda start: False,
)
