"""The chance of winning with best play, found by improving a guess until it stops changing.

Two kinds of position alternate: at a *choice* the player takes the best move, and at a *roll* the
dice take the average. A table holds the value of every roll that can be reached.

A galaxy has too many positions to hold the anomaly's as well. But it lands anywhere, so where there
is room it can be left out and counted as two risks a turn: that it forms on the ship, and that it
sits on the best move and leaves the second best.
"""

from collections import defaultdict
from collections.abc import Callable
from operator import itemgetter, mul
from typing import Any

from spacegames.analysis.distances import at_least
from spacegames.analysis.jobs import Job
from spacegames.analysis.outcomes import branches, certain_part, chance_part
from spacegames.engine.actions import Fly, Warp
from spacegames.engine.grid import EMPTY, Square
from spacegames.engine.trek.enemies import anomaly_choices
from spacegames.engine.trek.state import TrekState
from spacegames.engine.turn import Rules, Status

Table = dict[Any, float]

MAX_BRANCHES = 300_000
MAX_SWEEPS = 150
SETTLED = 5e-5
ROOM_TO_AVERAGE = 50
_LOST, _WON = 0, 1


class TooBig(ValueError):
    """The board has too many positions to work out the chance of winning."""


def averaged(state: Any) -> Any:
    """The state as a table holds it."""
    roomy = isinstance(state, TrekState) and len(state.terrain.find(EMPTY + "D")) >= ROOM_TO_AVERAGE
    return state._replace(anomaly=None) if roomy else state


class _Graph:
    """Every roll and choice that can be reached, numbered, with the links between them."""

    def __init__(self, rules: Rules[Any], root: Any) -> None:
        self.rules = rules
        self.anomaly_left_out = averaged(root) != root
        any_move = Warp(*root.player) if isinstance(root, TrekState) else Fly.STRAIGHT
        self.dice_steps = chance_part(rules.steps(root, any_move))
        # The first two rolls stand for a finished game.
        self.rolls: dict[Any, int] = {Status.LOST: _LOST, Status.WON: _WON}
        self.choices: dict[Any, int] = {}
        self.waiting: list[Any] = []
        self.after_roll: dict[int, tuple[list[int], list[float]]] = {}
        self.after_choice: list[tuple[list[int], list[float]]] = []
        self._entered: dict[Any, dict[Square, tuple[int, float] | None]] = {}
        self._risks: dict[Any, float] = {}
        self.roll(averaged(root))

    def roll(self, state: Any) -> int:
        if state.status is not Status.PLAYING:
            return self.rolls[state.status]
        if state not in self.rolls:
            self.rolls[state] = len(self.rolls)
            self.waiting.append(state)
        return self.rolls[state]

    def risk(self, state: Any) -> float:
        """The chance that the anomaly which was left out is on any one sector."""
        if not self.anomaly_left_out:
            return 0
        if state.terrain not in self._risks:
            # One of the sectors counted is the one that it is leaving.
            sectors = len(anomaly_choices(state._replace(anomaly=Square(0, 0)))) - 1
            self._risks[state.terrain] = 1 / sectors
        return self._risks[state.terrain]

    def expand(self, state: Any) -> int:
        """Link a roll to the choices that can follow it. Returns how many branches that took."""
        spread, work = {state: 1 - self.risk(state)}, 0
        for step in self.dice_steps:
            after: dict[Any, float] = defaultdict(float)
            for before, chance in spread.items():
                for outcome, _, share in branches(step, before):
                    work += 1
                    if outcome.status is Status.PLAYING:
                        after[outcome] += chance * share
                if work > MAX_BRANCHES // 100:
                    raise TooBig
            spread = after
        self.after_roll[self.rolls[state]] = [*map(self.choice, spread)], [*spread.values()]
        return work

    def choice(self, state: Any) -> int:
        number = self.choices.get(state)
        if number is None:
            number = self.choices[state] = len(self.choices)
            # A choice is always given a loss or two to fall back on, so there is a second best.
            links = [*self._moves(state), (_LOST, 0.0), (_LOST, 0.0)]
            self.after_choice.append(([roll for roll, _ in links], [risk for _, risk in links]))
        return number

    def _moves(self, state: Any) -> list[tuple[int, float]]:
        """For each move: the roll that follows, and the chance that the anomaly is in the way."""
        if not isinstance(state, TrekState):
            moves = self.rules.legal_moves(state)
            return [(self.roll(certain_part(self.rules, state, m)[-1][0]), 0) for m in moves]
        # What comes of entering a sector does not depend on where the ship came from.
        known = self._entered.setdefault(state._replace(ship=Square(0, 0)), {})
        links = []
        for move in self.rules.moves(state):
            assert isinstance(move, Warp)
            sector = move.square
            if sector == state.ship:
                # A pass is never refused, and the anomaly is never on the ship's own sector.
                link = known.get(sector) or self._enter(state, move)
                assert link
                links.append((link[0], max(0, link[1] - self.risk(state))))
                continue
            if sector not in known:
                known[sector] = self._enter(state, move)
            if link := known[sector]:
                links.append(link)
        return links

    def _enter(self, state: TrekState, move: Warp) -> tuple[int, float] | None:
        if self.rules.refusal(state, move):
            return None
        beats = certain_part(self.rules, state, move)
        exposed = sum(
            state.terrain.at(sector) == EMPTY for sector in {after.ship for after, _ in beats}
        )
        return self.roll(beats[-1][0]), exposed * self.risk(state)


def solve(rules: Rules[Any], root: Any) -> Job[Table]:
    """The table for all that can follow a roll. Raises TooBig."""
    graph, work = _Graph(rules, root), 0
    while graph.waiting:
        work += graph.expand(graph.waiting.pop())
        if work > MAX_BRANCHES:
            raise TooBig
        yield

    rolls, choices = [0.0, 1.0] + [0.0] * len(graph.after_roll), [0.0] * len(graph.choices)
    plan = yield from _sweep_order(graph)
    for _ in range(MAX_SWEEPS):
        change = 0.0
        for first in range(0, len(plan), 200):
            for roll, outcomes, shares, updates in plan[first : first + 200]:
                for choice, moves, risks in updates:
                    values = moves(rolls)
                    ranked = sorted(values)
                    best = ranked[-1]
                    choices[choice] = best - risks[values.index(best)] * (best - ranked[-2])
                value = sum(map(mul, outcomes(choices), shares))
                if value - rolls[roll] > change:
                    change = value - rolls[roll]
                rolls[roll] = value
            yield
        if change < SETTLED:
            return {state: rolls[number] for state, number in graph.rolls.items()}
    raise TooBig


_Getter = Callable[[list[float]], Any]
_Update = tuple[int, _Getter, list[float], list[tuple[int, _Getter, list[float]]]]


def _sweep_order(graph: _Graph) -> Job[list[_Update]]:
    """Nearest the goal first, so that one sweep carries good news a long way.

    Each choice is updated just before the first roll that needs it.
    """
    nearness = {}
    for state in list(graph.rolls)[2:]:
        thief = isinstance(state, TrekState) and state.ferengi_has_dilithium
        nearness[graph.rolls[state]] = (
            at_least(state) if isinstance(state, TrekState) else -state.luke.col,
            thief,
        )
        yield
    plan: list[_Update] = []
    placed = set()
    for roll in sorted(nearness, key=nearness.__getitem__):
        outcomes, shares = graph.after_roll[roll]
        updates: list[tuple[int, _Getter, list[float]]] = []
        for choice in outcomes:
            if choice not in placed:
                placed.add(choice)
                moves, risks = graph.after_choice[choice]
                updates.append((choice, itemgetter(*moves), risks))
        if outcomes:
            # The spare index makes itemgetter return a tuple even for one outcome.
            plan.append((roll, itemgetter(*outcomes, 0), shares, updates))
        yield
    return plan
