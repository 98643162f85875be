"""Every position that can follow another, linked into a graph for `value_iteration`.

Two kinds alternate: at a *roll* the dice decide, and at a *choice* the player does.

A galaxy has too many positions to hold the anomaly's as well. But it lands anywhere, so where there
is room it is left out and counted as two risks a turn: that it forms on the ship, and that it sits
in the way of a move.
"""

from typing import Any, NamedTuple

from spacegames.analysis.jobs import Job
from spacegames.analysis.outcomes import after_move, certain_part, chance_part, spread_over
from spacegames.engine.actions import Action, Warp
from spacegames.engine.grid import EMPTY, Grid, Square
from spacegames.engine.trek.enemies import anomaly_choices
from spacegames.engine.trek.rules import blocker
from spacegames.engine.trek.state import DILITHIUM, TrekState
from spacegames.engine.turn import Rules, Status

MAX_OUTCOMES = 150_000
MAX_OUTCOMES_OF_A_ROLL = 1500
ROOM_TO_AVERAGE = 50
# The numbers of the two rolls that stand for a finished game.
LOST, WON = 0, 1
_NOWHERE = Square(0, 0)


class TooBig(ValueError):
    def __init__(self) -> None:
        super().__init__("This board is too big to work out the chance of winning.")


class Roll(NamedTuple):
    """The choices that can follow, by number, and the chance of each. The rest is a loss."""

    choices: list[int]
    chances: list[float]


class Move(NamedTuple):
    """The roll that follows, by number, and the chance that the anomaly is in the way."""

    roll: int
    risk: float = 0


def averaged(state: Any) -> Any:
    """The state as the graph holds it."""
    if (
        isinstance(state, TrekState)
        and len(state.terrain.find(EMPTY + DILITHIUM)) >= ROOM_TO_AVERAGE
    ):
        return state._replace(anomaly=None)
    return state


class Graph:
    def __init__(self, rules: Rules[Any], root: Any) -> None:
        self.roll_numbers: dict[Any, int] = {Status.LOST: LOST, Status.WON: WON}
        self.choice_numbers: dict[Any, int] = {}
        self.rolls: dict[int, Roll] = {}
        self.choices: list[list[Move]] = []
        self._rules = rules
        self._anomaly_left_out = averaged(root) != root
        self._dice_steps = chance_part(rules.steps(root, rules.moves(root)[0]))
        self._unexplored: list[Any] = []
        self._entered: dict[Any, dict[Square, Move | None]] = {}
        self._risks: dict[Grid, float] = {}
        self._number_roll(averaged(root))

    def explore(self) -> Job[None]:
        """Raises TooBig."""
        outcomes = 0
        while self._unexplored:
            state = self._unexplored.pop()
            spread = {state: 1 - self._risk(state)}
            for step in self._dice_steps:
                spread = spread_over(step, spread)
                if len(spread) > MAX_OUTCOMES_OF_A_ROLL:
                    raise TooBig
            outcomes += len(spread)
            if outcomes > MAX_OUTCOMES:
                raise TooBig
            choices = [self._number_choice(outcome) for outcome in spread]
            self.rolls[self.roll_numbers[state]] = Roll(choices, list(spread.values()))
            yield

    def _number_roll(self, state: Any) -> int:
        if state.status is not Status.PLAYING:
            return self.roll_numbers[state.status]
        if state not in self.roll_numbers:
            self.roll_numbers[state] = len(self.roll_numbers)
            self._unexplored.append(state)
        return self.roll_numbers[state]

    def _number_choice(self, state: Any) -> int:
        number = self.choice_numbers.setdefault(state, len(self.choices))
        if number == len(self.choices):
            self.choices.append(
                self._warps(state) if isinstance(state, TrekState) else self._flights(state)
            )
        return number

    def _flights(self, state: Any) -> list[Move]:
        moves = self._rules.legal_moves(state)
        return [Move(self._number_roll(after_move(self._rules, state, move))) for move in moves]

    def _warps(self, state: TrekState) -> list[Move]:
        # What comes of entering a sector does not depend on where the ship came from.
        entered = self._entered.setdefault(state._replace(ship=_NOWHERE), {})
        moves = []
        for warp in self._rules.moves(state):
            assert isinstance(warp, Warp)
            passing = warp.square == state.ship
            # Only a ship that an edit has left on a star may enter that sector, by passing.
            if passing and blocker(state, state.ship):
                move = self._enter(state, warp)
            elif warp.square in entered:
                move = entered[warp.square]
            else:
                move = entered[warp.square] = self._enter(state, warp)
            if move and passing:
                # The anomaly is never on the ship's own sector.
                move = Move(move.roll, max(0, move.risk - self._risk(state)))
            if move:
                moves.append(move)
        return moves

    def _enter(self, state: TrekState, warp: Action) -> Move | None:
        if self._rules.refusal(state, warp):
            return None
        beats = certain_part(self._rules, state, warp)
        visited = {after.ship for after, _ in beats}
        exposed = sum(state.terrain.at(sector) == EMPTY for sector in visited)
        return Move(self._number_roll(beats[-1][0]), exposed * self._risk(state))

    def _risk(self, state: Any) -> float:
        """The chance that the anomaly which was left out is on any one sector."""
        if not self._anomaly_left_out:
            return 0
        if state.terrain not in self._risks:
            # One of the sectors counted here is the one that it would be leaving.
            sectors = len(anomaly_choices(state._replace(anomaly=_NOWHERE))) - 1
            self._risks[state.terrain] = 1 / sectors
        return self._risks[state.terrain]
