"""The debrief's words. Every figure is a chance that the player had at some moment."""

from typing import Any

from spacegames.analysis.debrief import NOTICEABLE, Change, Debrief
from spacegames.engine.engine import Engine
from spacegames.engine.events import Blow, Lost
from spacegames.engine.pieces import Piece
from spacegames.engine.turn import Status
from spacegames.wording.words import percent

UNCHANGED = "no change"


def from_to(before: float, after: float) -> str:
    """Return "40% to 30%", with a decimal place if the two would look the same without."""
    if percent(before) != percent(after):
        return f"{percent(before)} to {percent(after)}"
    return f"{min(before, 0.999):.1%} to {min(after, 0.999):.1%}"


def cut(story: Debrief, place: int) -> str:
    """Return how far the move made in a position lowered the chance of winning."""
    before = story.chances[place]
    return f"cut your chance from {from_to(before, before + story.changes[place].choice)}"


def parts_of_move(story: Debrief, place: int) -> list[str]:
    """Return the chance before and after each part of one move's `Change`."""
    chance, told = story.chances[place], []
    for size in story.changes[place]:
        told.append(from_to(chance, chance + size) if abs(size) > NOTICEABLE else UNCHANGED)
        chance += size
    return told


def parts_of_game(story: Debrief) -> list[str]:
    """Return a few words for each part of the whole game's `Change`, with no percentages."""
    count = _mistakes(story)
    choice = f"{count or 'no'} mistake{'' if count == 1 else 's'}"
    return [choice, *map(_effect, story.total[1:])]


def _effect(size: float) -> str:
    return UNCHANGED if abs(size) <= NOTICEABLE else "helped" if size > 0 else "hurt"


def _mistakes(story: Debrief) -> int:
    return sum(change.choice < -NOTICEABLE for change in story.changes)


def _skill(story: Debrief) -> str:
    if story.costliest is not None:
        count = _mistakes(story)
        which = "Your one mistake" if count == 1 else f"The worst of your {count} mistakes"
        return f"{which} {cut(story, story.costliest)}"
    close = story.total.choice < -2 * NOTICEABLE
    return f"Your moves were {'close to ' if close else ''}perfect"


def _luck(total: Change) -> str:
    dice = "played no part" if abs(total.dice) <= NOTICEABLE else _effect(total.dice)
    return f"luck {dice}{', and the wormhole helped' if total.wormhole > NOTICEABLE else ''}"


def summary(engine: Engine[Any], story: Debrief) -> str:
    """Return one sentence on how much of the result was skill and how much was luck."""
    if story.total.cheat:
        return "Cheats changed your chances, so this was no fair test."
    skill = _skill(story)
    if engine.status is Status.WON:
        return f"{skill}; {_luck(story.total)}."

    loss = next(event for event in engine.history[-1].events if isinstance(event, Lost))
    if loss.blow is Blow.STRUCK_BY and story.final_risk:
        culprit = "the anomaly" if loss.by is Piece.ANOMALY else "the TIEs"
        risk = story.final_risk
        chance = f"1 in {1 / risk:.0f}" if risk < 0.2 else percent(risk)
        return f"{skill}; {culprit} had a {chance} chance of hitting you."
    if story.changes[-1].wormhole:
        return f"{skill}; you could not have known where the wormhole led."
    if story.chances[-2] > 0.01:
        return f"No bad luck: your last move threw away a chance of {percent(story.chances[-2])}."
    return f"{skill}; by the last move, nothing could save you."
