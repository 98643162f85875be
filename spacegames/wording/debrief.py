"""The debrief's one honest sentence."""

from typing import Any

from spacegames.analysis.debrief import NOTICEABLE, Debrief
from spacegames.engine.events import Blow, Lost, Piece
from spacegames.engine.history import Engine
from spacegames.engine.turn import Status
from spacegames.wording.words import percent


def points(change: float) -> str:
    """A change of chance, with no sign."""
    return f"{abs(change) * 100:.{0 if abs(change) >= 0.1 else 1}f} points"


def summary(engine: Engine[Any], story: Debrief) -> str:
    total = story.total
    if total.cheat:
        return f"Cheats moved your chances by {points(total.cheat)}, so this was no fair test."
    skill = "Your moves were perfect"
    if story.costliest is not None:
        skill = f"Your choices cost {points(total.choice)}"
    elif total.choice < -2 * NOTICEABLE:
        skill = "Your moves were close to perfect"
    if engine.status is Status.WON:
        wormhole = (
            f", and the wormhole gave {points(total.wormhole)}" if total.wormhole > 0.005 else ""
        )
        luck = f"{'gave' if total.dice >= 0 else 'took'} {points(total.dice)}"
        return f"{skill}; the dice {luck}{wormhole}."

    loss = next(event for event in engine.history[-1].events if isinstance(event, Lost))
    if loss.blow is Blow.STRUCK_BY and story.final_risk:
        culprit = "the anomaly" if loss.by is Piece.ANOMALY else "the ramming"
        shot = (
            f"1 in {1 / story.final_risk:.0f}"
            if story.final_risk < 0.2
            else percent(story.final_risk)
        )
        return f"{skill}; {culprit} was a {shot} shot."
    if story.changes[-1].wormhole:
        return f"{skill}; you could not have known where the wormhole led."
    if story.chances[-2] > 0.01:
        return f"No bad luck: your last move threw away a {percent(story.chances[-2])} chance."
    return f"{skill}; by the last move, nothing could save you."
