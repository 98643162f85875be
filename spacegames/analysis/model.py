"""What analysis asks of a game: its rules, and the shortcuts that make searching them quick."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic

from spacegames.analysis.jobs import Job
from spacegames.engine.actions import Action
from spacegames.engine.events import Event
from spacegames.engine.turn import Chance, Rules, S, Step

# The cost of a win that cannot be had.
NEVER = 10**6
# What modules add to the work of a move.
WORK_OF_MODULES = 25

# The chance of winning from each position in which the dice are about to roll, by `table_key`.
Table = dict[Hashable, float]


@dataclass(frozen=True)
class Model(Generic[S]):
    """One game, as analysis sees it.

    A shortcut restates part of a rule, and tests/analysis/test_shortcuts.py holds it to that rule.
    """

    rules: Rules[S]
    # For the budget: the work of making one move from this state, and keeping the result.
    weight: Callable[[S], int]
    # For the solver: a cost that no win from this state can beat, or NEVER.
    at_least: Callable[[S], int]
    # For the solver: a key that two states share if a plain move leads both to the same state.
    without_player: Callable[[S], Hashable] | None
    # For the greedy bot: how far a move leaves it from its goal. It is given the starting state,
    # the present one, the move, and the state after it.
    greedy_distance: Callable[[S, S, Action, S], int]
    # For the odds: a state without what can no longer hurt the player this turn. It is given that
    # state, the one before the first roll, and the number of steps taken since.
    only_threats: Callable[[S, S, int], S]
    # For the chance of winning: the table of all that can follow a state, a state's key in it,
    # and what all the states of one table have in common.
    make_table: Callable[[S], Job[Table]]
    table_key: Callable[[S], Hashable]
    table_family: Callable[[S], Hashable]
    # Whether the table of this starting state serves every game on its board.
    one_table_serves: Callable[[S], bool]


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
