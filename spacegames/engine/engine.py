"""The engine object: every state a game has passed through. Undo and saves follow from that."""

from dataclasses import dataclass
from operator import index
from typing import Generic

from spacegames.engine.actions import Action, is_cheat
from spacegames.engine.dice import Dice
from spacegames.engine.events import Event
from spacegames.engine.grid import Square
from spacegames.engine.maps import GameMap
from spacegames.engine.turn import Beat, Rules, S, Status, play


@dataclass(frozen=True)
class Moment(Generic[S]):
    """One accepted action and all that followed from it. The opening has no action."""

    action: Action | None
    turn: int
    score: int
    before: S
    beats: list[Beat[S]]

    @property
    def state(self) -> S:
        return self.beats[-1][0] if self.beats else self.before

    @property
    def events(self) -> list[Event]:
        return [event for _, events in self.beats for event in events]


class Engine(Generic[S]):
    """A game in play: a map, a seed, and the list of all that has happened since."""

    rules: Rules[S]

    def __init__(self, game_map: GameMap, seed: int) -> None:
        self.map = game_map
        # A save writes True as 1, so it must roll the same dice.
        self.seed = index(seed) if hasattr(seed, "__index__") else seed
        start = self.rules.start(game_map)
        opening = play(start, self.rules.opening(start), Dice(self.seed, 0))
        self.history = [Moment(None, 0, 0, start, opening)]
        # Whichever of "undo" and "cheat" have been used. A cheat stays on record after an undo.
        self.help: frozenset[str] = frozenset()

    def __str__(self) -> str:
        return self.rules.letters(self.state).labelled()

    @property
    def state(self) -> S:
        return self.history[-1].state

    @property
    def turn(self) -> int:
        """Turns spent. Refusals and cheats spend none."""
        return self.history[-1].turn

    @property
    def score(self) -> int:
        """Turns in Trek, swerves in the trench."""
        return self.history[-1].score

    @property
    def status(self) -> Status:
        return self.state.status

    @property
    def hull(self) -> int:
        return self.state.kit.hull

    @property
    def energy(self) -> int:
        return self.state.kit.energy

    @property
    def player(self) -> Square:
        return self.state.player

    @property
    def assisted(self) -> bool:
        return bool(self.help)

    def legal_moves(self) -> list[Action]:
        """Return every move that would not be refused, fatal ones too."""
        return self.rules.legal_moves(self.state)

    def rows(self) -> list[str]:
        """Return the board as rows of letters."""
        return list(self.rules.letters(self.state).rows)

    def step(self, action: Action) -> list[Event]:
        """Take one action and return its events. A finished game ignores actions."""
        if self.status is not Status.PLAYING:
            return []
        if refused := self.rules.refusal(self.state, action):
            return [refused]
        if is_cheat(action):
            self.help |= {"cheat"}
        turn = self.turn if is_cheat(action) else self.turn + 1
        beats = play(self.state, self.rules.steps(self.state, action), Dice(self.seed, turn))
        score = self.score + self.rules.cost(action)
        self.history.append(Moment(action, turn, score, self.state, beats))
        return self.history[-1].events

    def undo(self) -> bool:
        """Take back the last accepted action. False if there is none."""
        if len(self.history) == 1:
            return False
        self.history.pop()
        self.help |= {"undo"}
        return True
