"""Pilots that look a few turns ahead. They measure how hard a board, and a voyage, is."""

from collections import Counter, deque
from dataclasses import dataclass
from math import inf
from operator import itemgetter
from typing import Generic, NamedTuple

from spacegames.analysis.jobs import Job
from spacegames.analysis.voyage.legs import LegMaker, Measure
from spacegames.engine.actions import Action, system_of
from spacegames.engine.equipment.kit import Kit
from spacegames.engine.grid import Square
from spacegames.engine.maps import DECLARED
from spacegames.engine.pieces import CRATE, Piece
from spacegames.engine.turn import Rules, S, Status


def is_calm(rules: Rules[S], state: S) -> bool:
    """Whether the board has no enemy but drifters, which are easy to avoid. Lurkers count."""
    pieces = {token.piece for token in rules.tokens(state)} - {Piece.DRIFTER}
    return not any(DECLARED[piece].enemy for piece in pieces)


def shortest_way(rules: Rules[S], start: S) -> Job[tuple[Action, ...]]:
    """Return the shortest win with no blow and no system, by the crate if possible, or ()."""
    wants_crate = bool(start.terrain.find(CRATE.letters))
    # With one hull and no module, any blow loses.
    start = start._replace(kit=Kit(has_crate=start.kit.has_crate))
    frontier, seen = deque([(start, tuple[Action, ...]())]), {start}
    without_crate: tuple[Action, ...] = ()
    while frontier:
        state, line = frontier.popleft()
        for move in rules.legal_moves(state):
            after = rules.after(state, move)
            if after in seen:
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


# What a win and a loss are worth, in steps toward the goal.
WIN, LOSS = 4, -1e9
# A line is followed only if gaining so many steps in each turn left would make it the best.
BEST_GAIN = 3
# After so many turns with no progress a pilot spends energy, and distance counts for more.
PATIENCE = 3
# A flight that is still going after so many turns is given up.
LONGEST_FLIGHT = 120
STRAIN_OF_A_HULL = 3


class Pilot(NamedTuple):
    turns_ahead: int
    # What things are worth to it, in steps toward the goal.
    hull: float = 14
    crate: float = 9
    energy: float = 1.2
    wreck: float = 0.5
    # Whether it considers its systems on every turn, and not only when it is in trouble.
    eager: bool = False


@dataclass(frozen=True)
class Flight(Generic[S]):
    moves: list[Action]
    end: S

    def strain(self, start: S) -> int:
        """Return what the flight cost: one for each use of a system, and three for each hull."""
        uses = sum(system_of(move) is not None for move in self.moves)
        return uses + STRAIN_OF_A_HULL * (start.kit.hull - self.end.kit.hull)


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


class _Navigator(Generic[S]):
    """Chooses a pilot's moves, and counts the turns in which it has made no progress."""

    def __init__(self, rules: Rules[S], measure: Measure[S], pilot: Pilot) -> None:
        self._rules, self._measure, self._pilot = rules, measure, pilot
        self._nearest, self._idle_turns = inf, 0
        self._visits = Counter[Square]()

    def choose(self, state: S) -> Action:
        self._visits[state.player] += 1
        distance = self._distance(state, self._pilot.crate)
        self._idle_turns = 0 if distance < self._nearest else self._idle_turns + 1
        self._nearest = min(distance, self._nearest)
        eager = self._pilot.eager or self._idle_turns >= PATIENCE
        return self._best(state, self._pilot.turns_ahead, eager).first

    def _best(self, state: S, turns: int, eager: bool = False) -> _Line:
        """Return the best line of so many turns. Systems are tried if plain moves do badly."""
        moves = self._rules.moves(state)
        best = _Line(-inf, 0, self._rules.steady(state))
        best = self._improve(best, state, [one for one in moves if not system_of(one)], turns)
        if eager or best.hull < state.kit.hull:
            best = self._improve(best, state, [one for one in moves if system_of(one)], turns)
        return best

    def _improve(self, best: _Line, state: S, moves: list[Action], turns: int) -> _Line:
        """Return the best of one line and those that begin with these moves."""
        rules = self._rules
        played = ((rules.after(state, one), one) for one in moves if not rules.refusal(state, one))
        options = [(self._worth(after), after, move) for after, move in played]
        for worth, after, move in sorted(options, key=itemgetter(0), reverse=True):
            if worth + BEST_GAIN * self._impatience * turns - BEST_GAIN <= best.value:
                break
            # Each step pays for going over old ground, or a pilot would put off moving on.
            stale = self._visits[after.player] * self._idle_turns / PATIENCE
            value, hull = worth - stale, after.kit.hull
            if after.status is not Status.PLAYING:
                # A sooner win is better, and so is a later loss.
                value = worth + (turns if after.status is Status.WON else -turns)
            elif turns > 1:
                onward = self._best(after, turns - 1)
                # Of two lines that end alike, the one that gets there first.
                value, hull = onward.value + (worth - onward.value) / 100 - stale, onward.hull
            if value > best.value:
                best = _Line(value, hull, move)
        return best

    @property
    def _impatience(self) -> int:
        return 1 + self._idle_turns // PATIENCE

    def _worth(self, state: S) -> float:
        if state.status is Status.LOST:
            return LOSS
        kit, pilot, impatience = state.kit, self._pilot, self._impatience
        worth = pilot.hull * kit.hull + pilot.energy * kit.energy
        if state.status is Status.WON:
            return worth + impatience * WIN + pilot.crate * kit.has_crate
        worth -= pilot.wreck * len(state.enemies)
        return worth - impatience * self._distance(state, pilot.crate / impatience)

    def _distance(self, state: S, crate: float) -> float:
        """Return the distance to the win, less the crate's worth if it is aboard or near."""
        direct, by_crate = self._measure(state, state.player)
        return direct - crate if state.kit.has_crate else min(direct, by_crate - crate)
