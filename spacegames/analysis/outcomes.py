"""Everything that the dice can do to a position, counted by running the rules' own steps."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from spacegames.engine.actions import Action
from spacegames.engine.events import Event
from spacegames.engine.trek.state import TrekState
from spacegames.engine.turn import Beat, Chance, Rules, S, Status, Step, play


def as_seen(state: Any) -> Any:
    """The state as the player knows it: an undiscovered wormhole is not there."""
    if isinstance(state, TrekState) and state.wormhole_hidden:
        return state._replace(wormholes=(), wormhole_hidden=False)
    return state


def certain_part(rules: Rules[S], state: S, move: Action) -> list[Beat[S]]:
    """A legal move's turn, as far as the first roll. With no dice on the map, that is all of it."""
    return play(state, rules.steps(state, move), dice=None)


def after_move(rules: Rules[S], state: S, move: Action) -> S:
    """Where `certain_part` ends."""
    return certain_part(rules, state, move)[-1][0]


def chance_part(steps: Iterable[Step[S]]) -> Sequence[Step[S]]:
    """The rest of a turn, from the first roll on."""
    steps = list(steps)
    rolls = (number for number, step in enumerate(steps) if isinstance(step, Chance))
    return steps[next(rolls, len(steps)) :]


def branches(step: Step[S], state: S) -> Iterator[tuple[S, list[Event], float]]:
    """Each way that one step can go: the state, the events and the chance."""
    if not isinstance(step, Chance):
        yield (*(step(state) or (state, [])), 1.0)
    elif choices := step.choices(state):
        for choice in choices:
            yield (*step.apply(state, choice), 1 / len(choices))
    else:
        yield state, [], 1.0


def spread_over(step: Step[S], spread: dict[S, float]) -> dict[S, float]:
    """The chance of each state after one more step, leaving out those in which the game is lost."""
    after: dict[S, float] = {}
    for state, chance in spread.items():
        for outcome, _, share in branches(step, state):
            if outcome.status is Status.PLAYING:
                after[outcome] = after.get(outcome, 0) + chance * share
    return after
