"""The exact chance of being destroyed or robbed before the player's next input."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from spacegames.analysis.jobs import Job
from spacegames.analysis.outcomes import as_seen, branches, certain_part, chance_part
from spacegames.engine.actions import Action
from spacegames.engine.events import Stolen
from spacegames.engine.grid import Square, neighbours
from spacegames.engine.trench.state import TrenchState
from spacegames.engine.turn import Rules, Status


@dataclass(frozen=True)
class Odds:
    loss: float
    theft: float


def all_odds(rules: Rules[Any], state: Any) -> Job[dict[Action, Odds]]:
    state, found = as_seen(state), {}
    for move in rules.legal_moves(state):
        found[move] = yield from odds_of(rules, state, move)
    return found


def odds_of(rules: Rules[Any], state: Any, move: Action) -> Job[Odds]:
    beats = certain_part(rules, state, move)
    start = beats[-1][0]
    theft = float(any(isinstance(event, Stolen) for _, events in beats for event in events))
    if start.status is not Status.PLAYING:
        return Odds(float(start.status is Status.LOST), theft)
    loss, spread = 0.0, {_only_threats(start, start, 0): 1.0}
    for taken, step in enumerate(chance_part(rules.steps(state, move)), 1):
        after: dict[Any, float] = defaultdict(float)
        for before, chance in spread.items():
            for outcome, events, share in branches(step, before):
                if outcome.status is Status.LOST:
                    loss += chance * share
                    continue
                theft += chance * share * any(isinstance(event, Stolen) for event in events)
                after[_only_threats(outcome, start, taken)] += chance * share
            yield
        spread = after
    # Shares such as 1/65 do not quite add up to 1.
    return Odds(round(loss, 14), round(theft, 14))


def _only_threats(state: Any, start: Any, moved: int) -> Any:
    """Forget what cannot hurt Luke this turn, so that a crowd of TIEs can still be counted.

    A TIE matters if it has yet to move, and is next to him or to a later TIE that matters.
    """
    if not isinstance(state, TrenchState):
        return state
    reach = set(neighbours(state.luke))
    kept: list[Square | None] = [None] * len(state.ties)
    for number in reversed(range(moved, len(state.ties))):
        if (tie := state.ties[number]) and tie in reach:
            kept[number] = tie
            reach.update(neighbours(tie))
    return state._replace(ties=tuple(kept), terrain=start.terrain)
