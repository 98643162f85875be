"""Every position that can follow another, linked into a graph for `value_iteration`.

Two kinds alternate: at a *roll* the dice decide, and at a *choice* the player does.
"""

from typing import Any, Generic, NamedTuple

from spacegames.analysis.budget import Budget, TooBig
from spacegames.analysis.jobs import Job
from spacegames.analysis.model import branches, chance_part
from spacegames.engine.turn import Rules, S, Status

MAX_OUTCOMES = 150_000
MAX_OUTCOMES_OF_A_ROLL = 1500
# The numbers of the two rolls that stand for a finished game.
LOST, WON = 0, 1


class Roll(NamedTuple):
    """The choices that can follow, by number, and the chance of each. The rest is a loss."""

    choices: list[int]
    chances: list[float]


class Move(NamedTuple):
    """The roll that follows, by number, and the chance that this move is not to be had."""

    roll: int
    risk: float = 0


class Graph(Generic[S]):
    """The rolls and choices that can follow `root`. A game may refine `moves_from` and `risk`."""

    def __init__(self, rules: Rules[S], root: S, weight: int) -> None:
        """`weight` is the work of one move from the root. No later position is heavier."""
        self.rules, self.weight, self.budget = rules, weight, Budget()
        self.roll_numbers: dict[S, int] = {}
        self.choice_numbers: dict[S, int] = {}
        self.rolls: dict[int, Roll] = {}
        self.choices: list[list[Move]] = []
        self._dice_steps = chance_part(rules.steps(root, rules.moves(root)[0]))
        self._unexplored: list[S] = []
        self.number_roll(root)

    def moves_from(self, state: S) -> list[Move]:
        moves = self.rules.legal_moves(state)
        return [Move(self.number_roll(self.rules.after(state, move))) for move in moves]

    def risk(self, state: S) -> float:
        """The chance of losing this roll to something that the graph leaves out."""
        return 0

    def heaps(self) -> list[list[Any] | dict[Any, Any]]:
        """Return the graph's large containers, so that they can be freed gradually."""
        return [self.choices, self.rolls, self.choice_numbers, self._unexplored, self.roll_numbers]

    def explore(self) -> Job[None]:
        """Raises TooBig."""
        outcomes = 0
        while self._unexplored:
            state = self._unexplored.pop()
            spread = yield from self._roll(state)
            outcomes += len(spread)
            if outcomes > MAX_OUTCOMES:
                raise TooBig
            choices = []
            for outcome in spread:
                choices.append(self.choice_numbers.setdefault(outcome, len(self.choices)))
                if choices[-1] == len(self.choices):
                    self.choices.append(self.moves_from(outcome))
                    if self.budget.spend(2 * self.weight):
                        yield
            self.rolls[self.roll_numbers[state]] = Roll(choices, list(spread.values()))

    def _roll(self, state: S) -> Job[dict[S, float]]:
        """The chance of each state that the dice can lead to, but for those that are lost."""
        spread = {state: 1 - self.risk(state)}
        for step in self._dice_steps:
            after: dict[S, float] = {}
            for before, chance in spread.items():
                ways = list(branches(step, before))
                for outcome, _, share in ways:
                    if outcome.status is Status.PLAYING:
                        after[outcome] = after.get(outcome, 0) + chance * share
                if len(after) > MAX_OUTCOMES_OF_A_ROLL:
                    raise TooBig
                # One step of the dice is about a quarter of a move's work.
                if self.budget.spend(len(ways) * self.weight // 4):
                    yield
            spread = after
        return spread

    def number_roll(self, state: S) -> int:
        if state.status is not Status.PLAYING:
            return WON if state.status is Status.WON else LOST
        if state not in self.roll_numbers:
            self.roll_numbers[state] = WON + 1 + len(self.roll_numbers)
            self._unexplored.append(state)
        return self.roll_numbers[state]
