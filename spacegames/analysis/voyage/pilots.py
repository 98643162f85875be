"""Pilots that look a few turns ahead. They measure how hard a board, and a voyage, is."""

from collections import Counter, deque
from collections.abc import Callable
from dataclasses import dataclass
from operator import attrgetter
from typing import Generic, NamedTuple

from spacegames.analysis.jobs import Job
from spacegames.analysis.voyage.legs import Distances, LegMaker
from spacegames.engine.actions import Action, system_of
from spacegames.engine.grid import Square
from spacegames.engine.maps import DECLARED
from spacegames.engine.pieces import CRATE, Piece
from spacegames.engine.turn import Rules, S, Status


def is_calm(rules: Rules[S], state: S) -> bool:
    """Whether the board has no enemy but drifters, which are easy to avoid."""
    pieces = {token.piece for token in rules.tokens(state)} - {Piece.DRIFTER}
    return not any(DECLARED[piece].enemy for piece in pieces)


def shortest_way(rules: Rules[S], start: S) -> Job[tuple[Action, ...]]:
    """Return the shortest win with no blow and no system, by the crate if possible, or ()."""
    wants_crate = bool(start.terrain.find(CRATE.letters))
    frontier, seen = deque([(start, tuple[Action, ...]())]), {start}
    without_crate: tuple[Action, ...] = ()
    while frontier:
        state, line = frontier.popleft()
        for move in (move for move in rules.legal_moves(state) if not system_of(move)):
            after = rules.after(state, move)
            if after in seen or after.kit.hull < start.kit.hull:
                continue
            seen.add(after)
            if after.status is Status.PLAYING:
                frontier.append((after, (*line, move)))
            elif after.status is Status.WON and (after.kit.has_crate or not wants_crate):
                return (*line, move)
            elif after.status is Status.WON:
                without_crate = without_crate or (*line, move)
        yield
    return without_crate


# What things are worth, in steps toward the goal.
HULL, CRATE_WORTH, ENERGY, WIN, LOSS = 14, 9, 1.2, 4, -1e9
# After so many turns with no progress a pilot spends energy, and distance counts for more.
PATIENCE = 3
# A flight that is still going after so many turns is given up.
LONGEST_FLIGHT = 120


class Pilot(NamedTuple):
    turns_ahead: int


@dataclass(frozen=True)
class Flight(Generic[S]):
    moves: list[Action]
    end: S


def fly(
    maker: LegMaker[S], start: S, pilot: Pilot, most_turns: int = LONGEST_FLIGHT
) -> Job[Flight[S]]:
    rules, state, moves = maker.model.rules, start, list[Action]()
    navigator = _Navigator(rules, maker.measure(start), pilot)
    while state.status is Status.PLAYING and len(moves) < most_turns:
        moves.append(navigator.choose(state))
        state = rules.after(state, moves[-1])
        yield
    return Flight(moves, state)


class _Line(NamedTuple):
    value: float
    hull: int
    first: Action


_VALUE = attrgetter("value")


class _Navigator(Generic[S]):
    """Chooses a pilot's moves, and counts the turns in which it has made no progress."""

    def __init__(
        self, rules: Rules[S], measure: Callable[[S, Square], Distances], pilot: Pilot
    ) -> None:
        self._rules, self._measure, self._pilot = rules, measure, pilot
        self._nearest, self._idle_turns = float("inf"), 0
        self._visits = Counter[Square]()

    def choose(self, state: S) -> Action:
        self._visits[state.player] += 1
        distance = self._distance(state, CRATE_WORTH)
        self._idle_turns = 0 if distance < self._nearest else self._idle_turns + 1
        self._nearest = min(distance, self._nearest)
        return self._best(state, self._pilot.turns_ahead, eager=self._idle_turns >= PATIENCE).first

    def _best(self, state: S, turns: int, eager: bool = False) -> _Line:
        """Return the best line of so many turns. Systems are tried only if plain moves do badly."""
        rules, plain = self._rules, state._replace(kit=state.kit._replace(systems=()))
        best = max(
            (self._line(state, move, turns) for move in rules.legal_moves(plain)), key=_VALUE
        )
        if state.kit.affordable() and (eager or best.hull < state.kit.hull or best.value <= LOSS):
            uses = (move for move in rules.legal_moves(state) if system_of(move))
            best = max([best, *(self._line(state, move, turns) for move in uses)], key=_VALUE)
        return best

    def _line(self, state: S, move: Action, turns: int) -> _Line:
        after = self._rules.after(state, move)
        if after.status is Status.LOST:
            # A later loss is better than a sooner one.
            return _Line(LOSS - turns, 0, move)
        if after.status is Status.WON:
            return _Line(self._worth(after) + turns, after.kit.hull, move)
        # Every step of a line pays for going over old ground, or a pilot would put off moving on.
        stale = self._visits[after.player] * self._idle_turns / PATIENCE
        if turns == 1:
            return _Line(self._worth(after) - stale, after.kit.hull, move)
        onward = self._best(after, turns - 1)
        # Of two lines that end alike, the one that gets there first.
        return _Line(onward.value + self._worth(after) / 100 - stale, onward.hull, move)

    def _worth(self, state: S) -> float:
        kit, impatience = state.kit, 1 + self._idle_turns // PATIENCE
        worth = HULL * kit.hull + ENERGY * kit.energy
        if state.status is Status.WON:
            return worth + impatience * WIN + CRATE_WORTH * kit.has_crate
        return worth - impatience * self._distance(state, CRATE_WORTH / impatience)

    def _distance(self, state: S, crate: float) -> float:
        """Return the distance to the win, less the crate's worth if it is aboard or near."""
        direct, by_crate = self._measure(state, state.player)
        return direct - crate if state.kit.has_crate else min(direct, by_crate - crate)
