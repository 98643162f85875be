"""One best-first search for a win. It finds clean lines, forecasts and last chances.

It counts the moves that it tries, so every machine gives the same answer.
"""

from collections.abc import Sequence
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from spacegames.analysis.jobs import Job
from spacegames.analysis.voyage.legs import LegMaker
from spacegames.engine.actions import Action, Use
from spacegames.engine.pieces import CRATE
from spacegames.engine.turn import S, Status

# What these count for, against one turn that is still to be flown.
A_TURN_FLOWN, A_SYSTEM_USED, A_HULL_LOST = 0.15, 0.6, 3
# The moves that may be tried for a forecast.
FORECAST_TRIES = 2500
# For the last chance: the moves tried from one position, and from all before they get fewer.
TRIES_A_POSITION, TRIES_IN_ALL, FEW_TRIES = 1000, 7000, 150

Line = tuple[Action, ...]


class Found(NamedTuple):
    """The end of a search."""

    # A win, or () if none was found.
    line: Line = ()
    # Every line was tried, so there is no such win.
    exhausted: bool = False
    tries: int = 0


def search(
    maker: LegMaker[S],
    start: S,
    tries: int,
    flawless: bool = True,
    known: Line = (),
    longest: int = 1000,
) -> Job[Found]:
    """Search for a win of at most `longest` turns, trying a `known` line first.

    A `flawless` win takes the crate and loses no hull. A move waits in the frontier by how near
    its square is to the win, and is played only when its turn comes, as that is the slow part.
    """
    rules, measure, order, seen = maker.model.rules, maker.measure(start), count(), {start}
    least_hull = start.kit.hull if flawless else 1
    frontier: list[tuple[float, int, S, Line, Action, float]] = []

    def wants_crate(state: S) -> bool:
        return flawless and bool(state.terrain.find(CRATE.letters))

    def offer_moves(state: S, line: Line, spent: float) -> None:
        by_crate, turns = wants_crate(state), len(line)
        next_known = known[turns] if turns < len(known) and line == known[:turns] else None
        lost = A_HULL_LOST * (start.kit.hull - state.kit.hull)
        for move in rules.moves(state):
            rest = measure(state, rules.target(state, move))[by_crate]
            if not flawless or turns + 1 + rest <= longest:
                cost = spent + A_TURN_FLOWN + A_SYSTEM_USED * isinstance(move, Use)
                rank = 0 if move == next_known else rest + cost + lost
                heappush(frontier, (rank, next(order), state, line, move, cost))

    offer_moves(start, (), 0)
    for tried in range(tries):
        if not frontier:
            return Found(exhausted=True, tries=tried)
        _, _, before, line, move, spent = heappop(frontier)
        yield
        if rules.refusal(before, move):
            continue
        state = rules.after(before, move)
        if state.kit.hull < least_hull:
            continue
        if state.status is Status.WON and not wants_crate(state):
            return Found((*line, move), tries=tried)
        if state.status is Status.PLAYING and state not in seen:
            seen.add(state)
            offer_moves(state, (*line, move), spent)
    return Found(tries=tries)


def forecast(maker: LegMaker[S], start: S) -> Job[Line]:
    """Return a way for this ship to win with the crate and lose no hull, or ()."""
    return (yield from search(maker, start, FORECAST_TRIES)).line


class LastChance(NamedTuple):
    """The latest known position of a lost game from which it could have been won."""

    # How many of the game's moves came before it.
    place: int
    line: Line
    # Every later position is proved lost.
    is_last: bool


def last_chance(
    maker: LegMaker[S], start: S, flown: Sequence[Action], clean_line: Line = ()
) -> Job[LastChance | None]:
    """Search back from the end of a lost game. Return None if no win is found at all."""
    positions = [state for state, _ in maker.model.rules.along(start, flown)]
    left, proved_from = TRIES_IN_ALL, len(positions)
    for place in reversed(range(len(positions))):
        known = () if place else clean_line
        tries = TRIES_A_POSITION if left > 0 or not place else FEW_TRIES
        found = yield from search(maker, positions[place], tries, flawless=False, known=known)
        left -= found.tries
        if found.exhausted and proved_from == place + 1:
            proved_from = place
        if line := found.line:
            # The game may have followed this line for a while.
            while line[0] == flown[place]:
                place, line = place + 1, line[1:]
            return LastChance(place, line, proved_from == place + 1)
    return None
