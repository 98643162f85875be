"""Plays a turn's beats in order. The picture may lag the engine, but the engine never waits."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import dist, inf
from typing import Generic

from spacegames.engine import events as ev
from spacegames.engine.events import Event, Piece
from spacegames.engine.grid import Square
from spacegames.engine.pieces import Token
from spacegames.engine.turn import Beat, S
from spacegames.scenes.pieces import draw_token
from spacegames.ui.board import Board
from spacegames.ui.canvas import Canvas
from spacegames.ui.effects import ease_out, part, shake

# These are shown on the board as it was before their beat.
TRAVELS = (ev.Moved, ev.Transited, ev.Teleported, ev.Fired, ev.Launched, ev.Pulsed)
# When more events than this happen at once, only those nearest the player are animated.
MOST_AT_ONCE = 32
# The seconds for which the board stands still before a heavy hit shakes it.
FREEZE = 0.08
SPEEDS = {
    1: ("Slow", 0.6),
    2: ("Normal", 1),
    3: ("Fast", 1.6),
    4: ("Faster", 2.5),
    5: ("Instant", 1e6),
}


@dataclass(frozen=True)
class Stage:
    """The canvas, board and standing pieces that a cue paints with."""

    canvas: Canvas
    board: Board
    tokens: Sequence[Token]
    clock: float

    def token(self, piece: Piece, square: Square) -> Token:
        """Return the piece as it stands on this square, or a plain one if it is not there."""
        return self._standing.get((piece, square), Token(piece, square))

    @cached_property
    def _standing(self) -> dict[tuple[Piece, Square], Token]:
        return {token[:2]: token for token in reversed(self.tokens)}


@dataclass(frozen=True)
class Cue:
    """An event's motion. The next beat waits for `hold` seconds; light may linger for `length`.

    During the hold the cue draws the piece in `takes` itself, and the board leaves it out.
    """

    hold: float
    length: float
    paint: Callable[[Stage, float], None]
    takes: tuple[Piece, Square] | None = None
    sound: str = ""
    # How far it jolts the board during the hold, in units.
    shake: float = 0


def _nearest(events: Sequence[Event], player: Square) -> Sequence[Event]:
    if len(events) <= MOST_AT_ONCE:
        return events
    return sorted(events, key=lambda event: dist(event.square, player))[:MOST_AT_ONCE]


class Animation(Generic[S]):
    """The cues of one turn, laid out in time."""

    def __init__(
        self, before: S, beats: Sequence[Beat[S]], cue_for: Callable[[Event], Cue | None]
    ) -> None:
        self.before = before
        self.time = self.settled_at = 0.0
        self._states = [(0.0, before)]
        self._cues: list[tuple[float, Cue]] = []
        # When the player's ship sets out, and when it arrives.
        self._flight = (0.0, 0.0)
        for state, events in beats:
            # Within a beat, everything moves at once, and then what came of it is shown.
            moves = [e for e in events if isinstance(e, TRAVELS)]
            results = [e for e in events if not isinstance(e, (*TRAVELS, ev.Charged))]
            gains = [e for e in events if isinstance(e, ev.Charged)]
            began, last = self.settled_at, self._states[-1][1]
            self._schedule([cue_for(event) for event in _nearest(moves, state.player)])
            if last.player == before.player != state.player:
                self._flight = began, self.settled_at
            self._states.append((self.settled_at, state))
            for group in (results, gains):
                self._schedule([cue_for(event) for event in _nearest(group, state.player)])
        self._unheard = [(start, cue.sound) for start, cue in self._cues if cue.sound]
        self._end = max((start + cue.length for start, cue in self._cues), default=0)

    def _schedule(self, cues: list[Cue | None]) -> None:
        # The longest comes last, so that it is drawn on top and is sure to be heard.
        in_order = sorted((cue for cue in cues if cue), key=lambda cue: cue.hold)
        self._cues += [(self.settled_at, cue) for cue in in_order]
        self.settled_at += in_order[-1].hold if in_order else 0

    @property
    def state(self) -> S:
        """The state that is on screen."""
        return next(state for start, state in reversed(self._states) if start <= self.time)

    @property
    def settled(self) -> bool:
        """Whether every piece has arrived."""
        return self.time >= self.settled_at

    @property
    def since_last_beat(self) -> float:
        """The seconds for which the last state has been seen. With no beats, it always was."""
        return self.time - self._states[-1][0] if len(self._states) > 1 else inf

    @property
    def flown(self) -> float:
        """The share of its move that the player's ship has made, for a view that follows it."""
        start, end = self._flight
        return ease_out(part(self.time, start, end)) if start < end else 1

    def advance(self, seconds: float) -> bool:
        """Let time pass. Return True if that changed the picture."""
        running = self.time < self._end
        self.time += seconds
        return running

    def sounds_due(self) -> list[str]:
        """Return the sounds of the cues that have just begun: the last two, if there are many."""
        due = [sound for start, sound in self._unheard if start <= self.time]
        self._unheard = self._unheard[len(due) :]
        return list(dict.fromkeys(due))[-2:]

    def finish(self) -> None:
        self._unheard = []
        self.time = max(self.time, self._end, self.settled_at)

    def draw(self, stage: Stage, left_out: Collection[tuple[Piece, Square]] = ()) -> None:
        """Draw the pieces: those at rest, then those in motion."""
        held = [(age, cue) for age, cue in self._playing() if age < cue.hold]
        taken = {*left_out, *(cue.takes for _, cue in held)}
        for token in stage.tokens:
            if token[:2] not in taken and stage.board.shows(token.square):
                centre = stage.board.centre(token.square)
                draw_token(stage.canvas, token, centre, stage.board.cell, stage.clock)
        for age, cue in self._playing():
            cue.paint(stage, age)
        # However many hits land at once, only the hardest shakes the board.
        if jolts := [(cue.shake, part(age, FREEZE, cue.hold)) for age, cue in held if cue.shake]:
            shake(stage.canvas, stage.board.rect, *max(jolts))

    def _playing(self) -> Iterator[tuple[float, Cue]]:
        for start, cue in self._cues:
            if start <= self.time < start + cue.length:
                yield self.time - start, cue
