"""How a turn runs in either game: a list of small steps, taken in order until the game ends."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Generic, Protocol, TypeVar

from spacegames.engine.actions import Action
from spacegames.engine.dice import Dice
from spacegames.engine.events import Event, Piece, Refused, Rolled
from spacegames.engine.grid import Grid, Square
from spacegames.engine.maps import GameMap


class Status(Enum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"

    # Every state holds one, and Enum's own hash would be a third of the cost of hashing a state.
    __hash__ = object.__hash__


class State(Protocol):
    """A position: immutable, hashable, and equal to every other like it, whatever the turn."""

    @property
    def status(self) -> Status: ...

    @property
    def terrain(self) -> Grid: ...

    @property
    def player(self) -> Square: ...


S = TypeVar("S", bound=State)

# What one step did: the state that it left, and the events that tell of it.
Beat = tuple[S, list[Event]]

# A rule looks at a state and returns its beat, or None if it does not apply.
Rule = Callable[[S], Beat[S] | None]


@dataclass(frozen=True)
class Chance(Generic[S]):
    """A random step. Play rolls one of its choices; analysis counts them all."""

    piece: Piece
    choices: Callable[[S], tuple[Square, ...]]
    apply: Callable[[S, Square], Beat[S]]

    def roll(self, state: S, dice: Dice) -> Beat[S] | None:
        choices = self.choices(state)
        if not choices:
            return None
        choice = dice.choose(choices)
        state, events = self.apply(state, choice)
        return state, [Rolled(choice, self.piece, choices), *events]


Step = Rule[S] | Chance[S]


def play(state: S, steps: Iterable[Step[S]], dice: Dice | None) -> list[Beat[S]]:
    """Take the steps in order. The game ends the moment it is won or lost (T2, R2).

    With no dice, stop at the first step that needs them.
    """
    beats = []
    for step in steps:
        if not isinstance(step, Chance):
            beat = step(state)
        elif dice:
            beat = step.roll(state, dice)
        else:
            break
        if beat:
            beats.append(beat)
            state = beat[0]
            if state.status is not Status.PLAYING:
                break
    return beats


@dataclass(frozen=True)
class Rules(Generic[S]):
    """All that the history needs to know of one game."""

    start: Callable[[GameMap], S]
    opening: Callable[[S], Sequence[Step[S]]]
    moves: Callable[[S], Sequence[Action]]
    refusal: Callable[[S, Action], Refused | None]
    steps: Callable[[S, Action], Sequence[Step[S]]]
    letters: Callable[[S], Grid]
    # What an action adds to the score, of which less is better.
    cost: Callable[[Action], int]

    def legal_moves(self, state: S) -> list[Action]:
        if state.status is not Status.PLAYING:
            return []
        return [move for move in self.moves(state) if not self.refusal(state, move)]
