"""What is left to a player who can no longer win."""

from typing import Any, NamedTuple

from spacegames.analysis.jobs import Job
from spacegames.analysis.model import NEVER, Model
from spacegames.analysis.solver import futures
from spacegames.engine.turn import S, Status

MAX_STATES = 4000
LONGEST_COUNTDOWN = 4


class DeadEnd(NamedTuple):
    # The goal could not be reached even with no enemies.
    out_of_reach: bool
    # The game is lost within this many turns whatever is done, or 0 if it can last longer.
    turns_left: int
    # Every position that can still be reached. Empty if they are too many.
    states: list[Any]


def explore(model: Model[S], start: S) -> Job[DeadEnd]:
    seen, layer, turns, turns_left = {start}, {start}, 0, 0
    while layer and len(seen) <= MAX_STATES:
        following = set[S]()
        for state in layer:
            afters = (after for _, after in futures(model.rules, state))
            following.update(after for after in afters if after.status is Status.PLAYING)
            yield
        turns += 1
        # At first a position that comes round again counts, for it keeps the game going.
        counting = turns <= LONGEST_COUNTDOWN
        turns_left = turns if counting and not following else 0
        layer = following if counting else following - seen
        seen |= following
    return DeadEnd(model.at_least(start) >= NEVER, turns_left, [] if layer else list(seen))
