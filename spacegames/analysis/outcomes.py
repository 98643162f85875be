"""Everything that the dice can do to a position, counted by running the rules' own steps."""

from collections.abc import Iterable, Iterator, Sequence

from spacegames.engine.events import Event
from spacegames.engine.turn import Chance, S, Step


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
