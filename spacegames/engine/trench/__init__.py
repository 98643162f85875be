"""The trench run's rules. Start reading at `rules.turn`."""

from spacegames.engine.trench import rules, state, ties
from spacegames.engine.turn import Rules

RULES = Rules(
    start=state.start,
    opening=ties.tie_moves,
    moves=rules.moves,
    refusal=rules.refusal,
    steps=rules.steps,
    letters=state.letters,
    cost=rules.cost,
)
