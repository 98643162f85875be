"""The exact chance of being destroyed or robbed before the player's next input."""

from collections import defaultdict
from dataclasses import dataclass

from spacegames.analysis.budget import MAX_WORK, Budget
from spacegames.analysis.jobs import Job
from spacegames.analysis.model import Model, branches, chance_part
from spacegames.engine.actions import Action
from spacegames.engine.events import Stolen
from spacegames.engine.turn import S, Status

# For each move. A trench has three, and they share the time with the chance of winning.
WORK_OF_A_MOVE = MAX_WORK // 8


@dataclass(frozen=True)
class Odds:
    """The chances that one move leads to a loss, and to a theft."""

    loss: float
    theft: float


def all_odds(model: Model[S], state: S) -> Job[dict[Action, Odds]]:
    """Return the odds of each legal move. Raises TooBig."""
    state, found = model.rules.as_seen(state), {}
    for move in model.rules.legal_moves(state):
        found[move] = yield from odds_of(model, state, move)
    return found


def odds_of(model: Model[S], state: S, move: Action) -> Job[Odds]:
    """Return one move's chances of a loss and of a theft. Raises TooBig."""
    beats = model.rules.before_dice(state, move)
    start = beats[-1][0]
    theft = float(any(isinstance(event, Stolen) for _, events in beats for event in events))
    if start.status is not Status.PLAYING:
        return Odds(float(start.status is Status.LOST), theft)
    budget, weight = Budget(WORK_OF_A_MOVE), model.weight(start)
    loss, spread = 0.0, {model.only_threats(start, start, 0): 1.0}
    for taken, step in enumerate(chance_part(model.rules.steps(state, move)), 1):
        after: dict[S, float] = defaultdict(float)
        for before, chance in spread.items():
            for outcome, events, share in branches(step, before):
                if budget.spend(weight):
                    yield
                if outcome.status is Status.LOST:
                    loss += chance * share
                    continue
                theft += chance * share * any(isinstance(event, Stolen) for event in events)
                after[model.only_threats(outcome, start, taken)] += chance * share
        spread = after
    # Shares such as 1/65 do not quite add up to 1.
    return Odds(round(loss, 14), round(theft, 14))
