"""Every position that can follow another, linked into a graph for `value_iteration`.

Two kinds alternate: at a *roll* the dice decide, and at a *choice* the player does.
"""

from typing import Generic, NamedTuple

from spacegames.analysis.jobs import Job
from spacegames.analysis.outcomes import chance_part, spread_over
from spacegames.engine.turn import Rules, S, Status

MAX_OUTCOMES = 150_000
MAX_OUTCOMES_OF_A_ROLL = 1500
# The numbers of the two rolls that stand for a finished game.
LOST, WON = 0, 1


class TooBig(ValueError):
    def __init__(self) -> None:
        super().__init__("This board is too big to work out the chance of winning.")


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

    def __init__(self, rules: Rules[S], root: S) -> None:
        self.rules = rules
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

    def explore(self) -> Job[None]:
        """Raises TooBig."""
        outcomes = 0
        while self._unexplored:
            state = self._unexplored.pop()
            spread = {state: 1 - self.risk(state)}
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

    def number_roll(self, state: S) -> int:
        if state.status is not Status.PLAYING:
            return WON if state.status is Status.WON else LOST
        if state not in self.roll_numbers:
            self.roll_numbers[state] = WON + 1 + len(self.roll_numbers)
            self._unexplored.append(state)
        return self.roll_numbers[state]

    def _number_choice(self, state: S) -> int:
        number = self.choice_numbers.setdefault(state, len(self.choices))
        if number == len(self.choices):
            self.choices.append(self.moves_from(state))
        return number
