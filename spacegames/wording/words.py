"""The shape of a game's wording, and what both games say in the same words."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, NamedTuple

from spacegames.analysis.solver import DeadEnd
from spacegames.engine import events
from spacegames.engine.actions import Action, Use
from spacegames.engine.events import Blow, Event, Refusal
from spacegames.engine.grid import Square
from spacegames.engine.kit import System
from spacegames.engine.maps import DECLARED
from spacegames.engine.pieces import Piece, Tone
from spacegames.engine.turn import Beat, S


class Message(NamedTuple):
    text: str
    tone: Tone = Tone.PLAIN
    # It tells of a plain move, which the board shows well enough.
    routine: bool = False
    # Base says it, and it is not a report of an event.
    on_radio: bool = False


@dataclass(frozen=True)
class Words(Generic[S]):
    """All that one game says."""

    victory: str
    # The heading of the campaign's finale, a line at a time, and the two ends of its chart.
    finale: tuple[str, ...]
    chart_ends: tuple[str, str]
    # What the score counts.
    unit: str
    introduction: tuple[str, ...]
    # For a player who meets the game first on a voyage.
    first_lesson: str
    tips: tuple[str, ...]
    controls: tuple[str, ...]
    # A row's or a column's number, as the board shows it.
    label: Callable[[int], str]
    # A square as a sentence names it.
    place: Callable[[S, Square], str]
    # An event of a beat. None if it goes without saying, and an error if the game does not know it.
    describe: Callable[[Event, Beat[S]], Message | None]
    name_move: Callable[[S, Action], str]
    # Why this state can no longer be won, or "" if there is no short reason.
    why_lost: Callable[[S, DeadEnd], str]
    # T16, R15: what the debug messages say of a state.
    secrets: Callable[[S], str]

    def tell(self, beats: Iterable[Beat[S]]) -> list[Message]:
        told = (self.describe(event, beat) for beat in beats for event in beat[1])
        return [message for message in told if message]

    def count(self, score: int) -> str:
        return f"{score} {self.unit}{'' if score == 1 else 's'}"

    def name(self, square: Square) -> str:
        return f"{self.label(square.row)},{self.label(square.col)}"


def noun(piece: Piece) -> str:
    """As in the middle of a sentence: "a marauder"."""
    return DECLARED[piece].noun


def subject(piece: Piece) -> str:
    """As at the start of a sentence: "A marauder"."""
    return noun(piece)[0].upper() + noun(piece)[1:]


def percent(chance: float) -> str:
    """To the nearest whole, but never 0% for what can happen, nor 100% for what can fail."""
    whole = int(chance * 100 + 0.5)
    return f"{min(99, max(1, whole)) if 1e-9 < chance < 1 - 1e-9 else whole}%"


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
