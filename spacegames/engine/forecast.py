"""What a move will bring on a map with no dice. It is found by playing the turn itself."""

from enum import Enum, auto
from typing import Any, NamedTuple

from spacegames.engine.actions import Action
from spacegames.engine.events import Damaged, Deflected, Destroyed, Event, Moved, Shielded, Stolen
from spacegames.engine.grid import Square
from spacegames.engine.maps import DECLARED
from spacegames.engine.turn import Beat, Rules, S, Status, Stuck


class Fate(Enum):
    """What a move does to the player. Each has its own mark."""

    SAFE = auto()
    # With dice: an enemy may reach the player.
    RISKY = auto()
    WINS = auto()
    ROBBED = auto()
    # A blow that is survived.
    BLOW = auto()
    FATAL = auto()


class Forecast(NamedTuple):
    move: Action
    # The square that stands for the move.
    square: Square
    fate: Fate
    blows: int
    # How many enemies are destroyed. One event may stand for several.
    wrecks: int
    beats: list[Beat[Any]]
    events: list[Event]
    stuck: list[Stuck]


def forecast(rules: Rules[S], state: S, move: Action) -> Forecast:
    """Play a legal move ahead, and return what comes of it."""
    beats = rules.before_dice(rules.as_seen(state), move)
    events = [event for _, told in beats for event in told]
    blows = sum(isinstance(event, Shielded | Deflected | Damaged) for event in events)
    fate = _fate(beats[-1][0].status, blows, events)
    wrecks = sum(e.count for e in events if isinstance(e, Destroyed) and DECLARED[e.piece].enemy)
    square = rules.target(state, move)
    return Forecast(move, square, fate, blows, wrecks, beats, events, _stuck(rules, beats))


def _fate(status: Status, blows: int, events: list[Event]) -> Fate:
    if status is not Status.PLAYING:
        return Fate.WINS if status is Status.WON else Fate.FATAL
    if blows:
        return Fate.BLOW
    return Fate.ROBBED if any(isinstance(event, Stolen) for event in events) else Fate.SAFE


def _stuck(rules: Rules[S], beats: list[Beat[S]]) -> list[Stuck]:
    """Return the enemies that could not step in this turn."""
    if beats[-1][0].status is not Status.PLAYING:
        return []
    # A theft turns the raider about, but only after its step.
    settled = next(state for state, told in reversed(beats) if Stolen not in map(type, told))
    moved = {(e.piece, e.square) for _, told in beats for e in told if isinstance(e, Moved)}
    return [one for one in rules.stuck(settled) if (one.piece, one.square) not in moved]
