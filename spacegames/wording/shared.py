"""What both games say in the same words: of the hull, energy and systems, and of any piece."""

from spacegames.engine import events
from spacegames.engine.actions import Use
from spacegames.engine.events import Blow, Event, Refusal
from spacegames.engine.kit import System
from spacegames.engine.pieces import Tone
from spacegames.wording.words import Message, noun, subject

_REFUSALS = {
    Refusal.NOT_FITTED: "That system is not fitted.",
    Refusal.ENERGY_SHORT: "There is not enough energy. Lure enemies into wrecking each other.",
    Refusal.NO_HEADING: "That system needs a heading, so it can't go with a pass.",
}
_USED = {
    System.TORPEDO: "Torpedo away.",
    System.JUMP: "You jump.",
    System.CLOAK: "You cloak. Nothing else moves.",
    System.PULSE: "The pulse charges.",
}


def describe(event: Event, at: str, told: list[Event]) -> Message | None:
    """For the events that a game has no words of its own for. An unknown event is an error."""
    match event:
        case events.Refused(reason=reason) if reason in _REFUSALS:
            return Message(_REFUSALS[reason], Tone.RISK)
        case events.Used(system=system):
            return Message(_USED[system], Tone.YOU)
        case events.Pushed(piece=piece):
            return Message(f"The pulse shoves {noun(piece)} to {at}.", Tone.YOU)
        case events.Damaged(blow=Blow.FLEW_INTO, by=piece, hull=hull):
            return Message(f"You fly into {noun(piece)}. Hull {hull}.", Tone.FATAL)
        case events.Damaged(by=piece, hull=hull):
            verb = "shoots" if isinstance(told[0], events.Fired) else "rams"
            return Message(f"{subject(piece)} {verb} you. Hull {hull}.", Tone.FATAL)
        case events.Launched() if told == [event]:
            return Message(f"The torpedo hits no enemy, and stops at {at}.")
        case events.Charged(energy=energy):
            return Message(f"You gain {energy} energy.", Tone.RISK)
        case events.FiredBy(piece=piece):
            return Message(f"{subject(piece)} fires.", Tone.RISK)
        case events.Spawned(piece=piece, by=by):
            return Message(f"{subject(by)} lets out {noun(piece)} at {at}.", Tone.ENEMY)
        case events.Vanished(piece=piece):
            return Message(f"{subject(piece)} closes at {at}.")
        case events.Collected(piece=piece):
            return Message(f"You take {noun(piece)} aboard.", Tone.GOAL)
        case events.Moved() | events.Rolled() | events.Launched() | events.Pulsed():
            return None
    raise TypeError(f"There are no words for {event!r}.")


def weapon(told: list[Event]) -> str:
    """What the player destroyed something with in this beat, if not with the ship itself."""
    names: dict[type, str] = {events.Launched: "Your torpedo", events.Pulsed: "The pulse"}
    return names.get(type(told[0]), "")


def name_use(use: Use, move: str) -> str:
    """As in "warp to 4,5 with the torpedo". `move` is the name of its ordinary move."""
    return f"{move} with the {use.system.value}"
