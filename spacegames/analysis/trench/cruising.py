"""A held key flies straight on while nothing new happens and the next step is safe."""

from spacegames.analysis.model import NEVER
from spacegames.analysis.trench.distances import at_least
from spacegames.engine.actions import Fly
from spacegames.engine.events import Moved
from spacegames.engine.forecast import Fate, forecast
from spacegames.engine.history import Moment
from spacegames.engine.trench.rules import RULES
from spacegames.engine.trench.state import TrenchState
from spacegames.engine.turn import Status


def can_cruise(last: Moment[TrenchState]) -> bool:
    state = last.state
    if state.status is not Status.PLAYING or RULES.lanes(state):
        return False
    # A hunter that has been left behind, and only follows, is nothing new.
    ahead = any(state.in_range(hunter) and hunter.col >= state.luke.col for hunter in state.hunters)
    if ahead or not all(isinstance(event, Moved) for event in last.events):
        return False
    coming = forecast(RULES, state, Fly.STRAIGHT)
    return coming.fate in (Fate.SAFE, Fate.WINS) and at_least(coming.beats[-1][0]) < NEVER
