"""Trek's rules. Start reading at `rules.turn`."""

from spacegames.engine.trek import rules, state
from spacegames.engine.turn import Rules

RULES = Rules(
    start=state.start,
    opening=lambda _: (),
    moves=rules.moves,
    refusal=rules.refusal,
    steps=rules.steps,
    letters=state.letters,
    cost=rules.cost,
)
