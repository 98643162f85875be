"""A finished game's story: how much of each change in the chance of winning was whose doing."""

from dataclasses import dataclass
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple

from spacegames.analysis.best_play import chance_before_dice, move_chances
from spacegames.analysis.jobs import Job
from spacegames.analysis.model import Model
from spacegames.analysis.odds import odds_of
from spacegames.engine.actions import Action, is_cheat
from spacegames.engine.engine import Engine
from spacegames.engine.turn import S, Status

# A smaller loss than this is within the error of the tables, and is not held against the player.
NOTICEABLE = 0.002


class Change(NamedTuple):
    """One action. The four parts add up to the difference between two chances of winning."""

    choice: float = 0
    wormhole: float = 0
    dice: float = 0
    cheat: float = 0


@dataclass(frozen=True)
class Debrief:
    """A whole game: the chance of winning at each point, and what changed it."""

    # The chance of winning in each position of the history, and the best move there.
    chances: list[float]
    best_moves: list[Action | None]
    changes: list[Change]
    # The chance that the last move had of being the last.
    final_risk: float

    @cached_property
    def total(self) -> Change:
        return Change(*(sum(map(itemgetter(part), self.changes)) for part in range(len(Change()))))

    @cached_property
    def costliest(self) -> int | None:
        """The position in which the worst choice was made, if any was noticeably bad."""
        costs = [change.choice for change in self.changes]
        return costs.index(min(costs)) if costs and min(costs) < -NOTICEABLE else None


def debrief(model: Model[S], engine: Engine[S]) -> Job[Debrief]:
    """Split each change in a game's chance of winning into choice and luck. Raises TooBig."""
    rules, history = engine.rules, list(engine.history)
    chances, best_moves = [], []
    for moment in history:
        options = yield from move_chances(model, engine, moment.state)
        chances.append(max(options.values(), default=0.0))
        best_moves.append(next(iter(options), None))
        yield
    if engine.status is Status.WON:
        chances[-1] = 1.0

    changes, final_risk = [], 0.0
    for place, moment in enumerate(history[1:]):
        before, after = chances[place : place + 2]
        assert moment.action
        if is_cheat(moment.action):
            changes.append(Change(cheat=after - before))
            continue
        moved = rules.after(moment.before, moment.action)
        rolling = yield from chance_before_dice(model, moved)
        # A move into the unknown is judged by what it found, and never as a mistake.
        found = rules.as_seen(moment.before) != moment.before and rules.as_seen(moved) == moved
        part = "wormhole" if found else "choice"
        changes.append(Change(dice=after - rolling, **{part: rolling - before}))
        if moment is history[-1]:
            final_risk = (yield from odds_of(model, moment.before, moment.action)).loss
        yield
    return Debrief(chances, best_moves, changes, final_risk)
