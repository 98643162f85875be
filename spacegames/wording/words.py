"""The shape of a game's wording, and what both games say in the same words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Generic, NamedTuple

from spacegames.analysis.solver import DeadEnd
from spacegames.engine import events
from spacegames.engine.actions import Action, Use
from spacegames.engine.enemies import kills
from spacegames.engine.engine import Engine
from spacegames.engine.equipment.kit import Module, System
from spacegames.engine.equipment.modules import DEFLECTOR_PRICE
from spacegames.engine.events import Blow, Event, Refusal
from spacegames.engine.grid import Square
from spacegames.engine.maps import DECLARED
from spacegames.engine.pieces import Piece, Tone
from spacegames.engine.turn import Beat, S

Label = Callable[[int], str]


class Message(NamedTuple):
    text: str
    tone: Tone = Tone.PLAIN
    # It tells of a plain move, which the board shows well enough.
    routine: bool = False
    # The speaker says it, and it is not a report of an event.
    on_radio: bool = False
    speaker: str = "Base"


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
    # A name in braces stands for a key: see `Controls.name_keys`.
    controls: tuple[str, ...]
    # A row's or a column's number, as the board shows it.
    label: Label
    # A square as a sentence names it.
    place: Callable[[S, Square], str]
    # An event of a beat. None if it goes without saying, and an error if the game does not know it.
    describe: Callable[[Event, Beat[S]], Message | None]
    name_move: Callable[[S, Action], str]
    # Why this state can no longer be won, or "" if there is no short reason.
    why_lost: Callable[[S, DeadEnd], str]
    # T16, R15: what the debug messages say of a state.
    secrets: Callable[[S], str]

    def tell(self, beats: Sequence[Beat[S]]) -> list[Message]:
        told: list[Message | None] = []
        gains = [e for _, happened in beats for e in happened if isinstance(e, events.Charged)]
        for state, happened in beats:
            for event in happened:
                # A turn's gains of energy are told as one, in the place of the last.
                if not isinstance(event, events.Charged):
                    told.append(self.describe(event, (state, happened)))
                elif event is gains[-1]:
                    total = replace(event, energy=sum(gain.energy for gain in gains))
                    told.append(self.describe(total, (state, happened)))
            if state.kit.jammed and state.kit.systems:
                if kills(happened) and _JAMMED_WRECK not in told:
                    told.append(_JAMMED_WRECK)
                elif told[-1:] == [Message(_REFUSALS[Refusal.ENERGY_SHORT], Tone.RISK)]:
                    told[-1] = Message(f"There is not enough energy. {JAM}", Tone.RISK)
        return [message for message in told if message]

    def unit_for(self, score: int) -> str:
        return self.unit if score == 1 else f"{self.unit}s"

    def count(self, score: int) -> str:
        return f"{score} {self.unit_for(score)}"

    def tally(self, engine: Engine[S]) -> str:
        """Return a game's score. A game with dice has no par to meet, so it counts turns."""
        if engine.map.has_dice:
            return replace(self, unit="turn").count(engine.turn)
        return self.count(engine.score)

    def name(self, square: Square) -> str:
        return f"{self.label(square.row)},{self.label(square.col)}"


def noun(piece: Piece) -> str:
    """Return a piece's name for the middle of a sentence: "a marauder"."""
    return DECLARED[piece].noun


def subject(piece: Piece) -> str:
    """Return a piece's name for the start of a sentence: "A marauder"."""
    return noun(piece)[0].upper() + noun(piece)[1:]


def percent(chance: float) -> str:
    """Return a chance as a whole percentage. Only what is certain is 0% or 100%."""
    whole = int(chance * 100 + 0.5)
    return f"{min(99, max(1, whole)) if 1e-9 < chance < 1 - 1e-9 else whole}%"


_REFUSALS = {
    Refusal.NOT_FITTED: "Your ship does not have that system.",
    Refusal.ENERGY_SHORT: "There is not enough energy. Lure enemies into wrecking each other.",
    Refusal.NO_HEADING: "That system needs a direction, so you can't use it and stay put.",
}
# A system that is not listed here is "used".
_USED = {
    System.TORPEDO: "You fire a torpedo.",
    System.JUMP: "You jump.",
    System.CLOAK: "You cloak, and the enemies miss their turn.",
    System.PULSE: "The pulse charges.",
}
_ACTED = {
    Module.WARHEAD: "The warhead bursts around {at}.",
    Module.LANCE: "The lance carries your torpedo through any enemy in its way.",
    Module.RAM: "You ram {at} as you jump over it.",
    Module.SLINGSHOT: "The slingshot makes this jump free.",
    Module.AMBUSH: "You ambush {at} while cloaked.",
    Module.DECOY: "You leave a decoy at {at}. Your chasers head for it.",
    Module.NOVA: "The nova hits every square next to you.",
    Module.SIPHON: "The siphon draws energy from the enemies near you.",
    Module.SALVAGE: "You salvage energy from what you destroyed.",
    Module.DEFLECTOR: f"The deflector saves your hull, for {DEFLECTOR_PRICE} energy.",
    Module.SURGE: "The damage sets off a surge, which fills your energy.",
}
MENDED = "You won with full energy, so your menders repair 1 hull."
JAM = "In a jam, no wreck or module gives you energy."
_JAMMED_WRECK = Message("You are jammed, so wrecks give no energy.", Tone.RISK)
# Other enemies move without a line in the log.
_LOGGED_MOVERS = (Piece.FERENGI, Piece.RAIDER, Piece.TIE)


def describe(event: Event, at: str, told: list[Event]) -> Message | None:
    """Return the message for an event that both games word alike. An unknown one is an error."""
    verb = "shoots" if is_shot(told) else "rams"
    match event:
        case events.Refused(reason=reason) if reason in _REFUSALS:
            return Message(_REFUSALS[reason], Tone.RISK)
        case events.Used(system=system):
            return Message(_USED.get(system, f"You use the {system.value}."), Tone.YOU)
        case events.Moved(piece=piece) if piece in _LOGGED_MOVERS:
            return Message(f"{subject(piece)} moves to {at}.", routine=True)
        case events.Pushed(piece=piece):
            return Message(f"{weapon(told) or 'Your ship'} shoves {noun(piece)} to {at}.", Tone.YOU)
        case events.Lost(blow=Blow.STRUCK_BY, by=Piece() as piece) if is_shot(told):
            return Message(f"{subject(piece)} shot you down at {at}.", Tone.FATAL)
        case events.Damaged(blow=Blow.FLEW_INTO, by=piece, hull=hull):
            return Message(f"You fly into {noun(piece)}. {hull} hull left.", Tone.FATAL)
        case events.Damaged(by=piece, hull=hull):
            return Message(f"{subject(piece)} {verb} you. {hull} hull left.", Tone.FATAL)
        case events.Deflected(blow=Blow.FLEW_INTO, by=piece):
            return Message(f"You fly into {noun(piece)}.", Tone.RISK)
        case events.Deflected(by=piece):
            return Message(f"{subject(piece)} {verb} you.", Tone.RISK)
        case events.ModuleActed(module=module):
            return Message(_ACTED.get(module, f"The {module.value} acts.").format(at=at), Tone.YOU)
        case events.Weakened(piece=piece, hull=hull):
            return Message(f"{subject(piece)} is hit. It has {hull or 'no'} hull left.", Tone.RISK)
        case events.Woke(piece=piece, by=by):
            return Message(f"{subject(by)} wakes at {at}, and is now {noun(piece)}.", Tone.ENEMY)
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


def is_shot(told: list[Event]) -> bool:
    """Return whether this beat's events are an enemy's shot and what it hit."""
    return isinstance(told[0], events.Fired)


def weapon(told: list[Event]) -> str:
    """Return the system that struck in this beat, as in "Your torpedo", or "" if none did."""
    names: dict[type, str] = {events.Launched: "Your torpedo", events.Pulsed: "The pulse"}
    if isinstance(told[0], events.ModuleActed):
        return f"Your {told[0].module.value}"
    return names.get(type(told[0]), "")


def name_use(use: Use, move: str) -> str:
    """Return a move's name with its system, as in "warp to 4,5 with the torpedo"."""
    return f"{move} with the {use.system.value}"
