"""How a turn runs in either game: a list of small steps, taken in order until the game ends."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import accumulate
from typing import Generic, NamedTuple, Protocol, TypeVar

from spacegames.engine.actions import Action, Use, system_of
from spacegames.engine.dice import Dice
from spacegames.engine.enemies import Enemies
from spacegames.engine.equipment.kit import Kit, System
from spacegames.engine.events import Blow, Event, Lost, Refused, Rolled
from spacegames.engine.grid import Grid, Square
from spacegames.engine.maps import GameMap
from spacegames.engine.pieces import Piece, Token


class Status(Enum):
    """Whether a game is in play, won or lost."""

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

    @property
    def kit(self) -> Kit: ...

    @property
    def enemies(self) -> Enemies: ...

    def _replace(
        self: "S", *, terrain: Grid = ..., kit: Kit = ..., status: Status = ...
    ) -> "S": ...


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
    beats, playing = [], Status.PLAYING
    for step in steps:
        if callable(step):
            beat = step(state)
        elif dice:
            beat = step.roll(state, dice)
        else:
            break
        if beat:
            beats.append(beat)
            state = beat[0]
            if state.status is not playing:
                break
    return beats


def lose(state: S, blow: Blow, by: Piece | None = None) -> Beat[S]:
    """End the game as a loss, on the player's square."""
    return state._replace(status=Status.LOST), [Lost(state.player, blow, by)]


class Stuck(NamedTuple):
    """A piece whose step is blocked, and the square that it is stuck behind."""

    piece: Piece
    square: Square
    behind: Square


class Lane(NamedTuple):
    """A lane of fire, from the piece that shoots to the last square that its shot can reach."""

    start: Square
    end: Square

    def covers(self, square: Square) -> bool:
        first, last = sorted(self)
        return first.row <= square.row <= last.row and first.col <= square.col <= last.col


@dataclass(frozen=True)
class Rules(Generic[S]):
    """One game's rules, as the functions that shared code may call."""

    start: Callable[[GameMap], S]
    # What happens before the first input.
    opening: Callable[[S], Sequence[Step[S]]]
    # Every move that might be legal, and the square that stands for one.
    moves: Callable[[S], Sequence[Action]]
    target: Callable[[S, Action], Square]
    # The move that changes least: a pass, or flying straight.
    steady: Callable[[S], Action]
    refusal: Callable[[S, Action], Refused | None]
    steps: Callable[[S, Action], Sequence[Step[S]]]
    # What an action adds to the score, of which less is better.
    cost: Callable[[Action], int]
    # The state without what the player has yet to discover.
    as_seen: Callable[[S], S]
    # The pieces, bottom first, and the same board in the rules' letters.
    tokens: Callable[[S], list[Token]]
    letters: Callable[[S], Grid]
    # The enemies that could not step toward the player as things stand, and the lanes of fire.
    stuck: Callable[[S], list[Stuck]]
    lanes: Callable[[S], list[Lane]]
    # An action as a word of a save, and back. A word that is no action reads as None.
    write_action: Callable[[Action], str]
    read_action: Callable[[str], Action | None]
    # Moves as `spacegames check` prints them, each with the state that it is made in.
    write_solution: Callable[[Iterable[tuple[S, Action]]], str]
    # Whether a module waives the price of this move's system.
    is_free: Callable[[S, Use], bool]

    def price(self, state: S, move: Action) -> int:
        """Return the energy that a move takes: 0 with no fitted system, or if it is free."""
        if not isinstance(move, Use) or self.is_free(state, move):
            return 0
        fitted = state.kit.fitted(move.system)
        return fitted.price if fitted else 0

    def usable(self, state: S) -> list[System]:
        """Return the systems whose price is aboard, or that are free with some legal move."""
        kit = state.kit
        ready: set[System | None] = set(kit.affordable())
        if kit.modules and len(ready) < len(kit.systems):
            others = (move for move in self.moves(state) if system_of(move) not in (None, *ready))
            ready |= {system_of(move) for move in others if not self.refusal(state, move)}
        return [one.system for one in kit.systems if one.system in ready]

    def write_actions(self, actions: Iterable[Action]) -> str:
        """Return actions as a save holds them."""
        return " ".join(map(self.write_action, actions))

    def legal_moves(self, state: S) -> list[Action]:
        if state.status is not Status.PLAYING:
            return []
        return [move for move in self.moves(state) if not self.refusal(state, move)]

    def before_dice(self, state: S, move: Action) -> list[Beat[S]]:
        """Play a legal move as far as the first roll, and return the beats."""
        return play(state, self.steps(state, move), dice=None)

    def after(self, state: S, move: Action) -> S:
        """Return the state in which `before_dice` ends."""
        return self.before_dice(state, move)[-1][0]

    def along(self, state: S, moves: Iterable[Action]) -> Iterator[tuple[S, Action]]:
        """Yield each move of a line, with the state that it is made in."""
        for move in moves:
            yield state, move
            state = self.after(state, move)

    def route(self, start: S, moves: Iterable[Action]) -> list[Square]:
        """Return the player's square at the start, and after each move."""
        return [state.player for state in accumulate(moves, self.after, initial=start)]

    def foresee(self, state: S, move: Action) -> list[Event]:
        """Return the events that a legal move is certain to bring, as far as the player knows."""
        beats = self.before_dice(self.as_seen(state), move)
        return [event for _, events in beats for event in events]

    def crashes(self, state: S, move: Action) -> bool:
        """Whether a legal move flies the player into something fatal."""
        events = self.foresee(state, move)
        return any(isinstance(event, Lost) and event.blow is Blow.FLEW_INTO for event in events)
