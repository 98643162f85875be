"""Everything that the trench run says."""

from functools import partial

from spacegames.analysis.solver import DeadEnd
from spacegames.engine import events
from spacegames.engine.actions import Action, Fly, Use
from spacegames.engine.events import Blow, Event, Refusal
from spacegames.engine.grid import Square, toward
from spacegames.engine.pieces import Piece, Tone
from spacegames.engine.trench.state import VENT, TrenchState
from spacegames.engine.turn import Beat
from spacegames.wording import words
from spacegames.wording.words import Label, Message, Words, noun, subject

_AFTER_A_HIT = {Piece.WALL: ", leaving debris", Piece.DEBRIS: ", clearing it"}


def place(label: Label, state: TrenchState, square: Square) -> str:
    """Return a square's name. With no TIEs the board labels only its columns."""
    return ",".join(map(label, square)) if state.ties else f"column {square.col}"


def describe(label: Label, event: Event, beat: Beat[TrenchState]) -> Message | None:
    """Return the trench's message for an event, or None if it needs none."""
    at = place(label, beat[0], event.square)
    match event:
        case events.Refused(reason=Refusal.OUTSIDE):
            return Message("You can't fly off the edge of the board.", Tone.RISK)
        case events.Moved(square, Piece.XWING, start):
            verb = ("climb", "fly on", "dive")[toward(start, square)[0] + 1]
            return Message(f"You {verb} to {at}.", routine=True)
        case events.Teleported():
            return Message(f"You jump to {at}.", Tone.WORMHOLE)
        case events.Destroyed(piece=Piece.TIE, by=Piece.TIE):
            return Message(f"Two TIEs collide at {at}.", Tone.ENEMY)
        case events.Destroyed(piece=Piece.HUNTER, by=Piece.HUNTER):
            return Message(f"Hunters collide at {at}.", Tone.ENEMY)
        case events.Destroyed(piece=piece) if words.is_shot(beat[1]):
            return Message(
                f"The shot hits {noun(piece)} at {at}{_AFTER_A_HIT.get(piece, '')}.", Tone.ENEMY
            )
        case events.Destroyed(piece=piece, by=Piece.XWING) if weapon := words.weapon(beat[1]):
            return Message(f"{weapon} destroys {noun(piece)} at {at}.", Tone.ENEMY)
        case events.Destroyed(piece=piece, by=Piece.XWING):
            return Message(f"You smash {noun(piece)} at {at}.", Tone.ENEMY)
        case events.Destroyed(piece=piece, by=by):
            return Message(
                f"{subject(piece)} hits {noun(by)} at {at}{_AFTER_A_HIT.get(by, '')}.", Tone.ENEMY
            )
        case events.Fired(start=gun) if not isinstance(event, events.FiredBy):
            return Message(f"The gun at {place(label, beat[0], gun)} fires.", Tone.RISK)
        case events.Collected(piece=Piece.SHIELD):
            return Message("Shield up.", Tone.YOU)
        case events.Shielded():
            return Message("Your shield takes the hit, and is gone.", Tone.YOU)
        case events.Won():
            # Only Classic has TIEs, and only Classic is flown against the Death Star itself.
            outcome = "The Death Star is finished!" if beat[0].ties else "The target is gone!"
            return Message(f"Torpedo down the vent. {outcome}", Tone.GOAL)
        case events.Lost() if not words.is_shot(beat[1]):
            return Message(_loss(event, at), Tone.FATAL)
    return words.describe(event, at, beat[1])


def _loss(event: events.Lost, at: str) -> str:
    match event.blow, event.by:
        case Blow.FLEW_INTO, Piece.TIE | Piece.HUNTER as piece:
            return f"You collided with {noun(piece)} at {at}."
        case Blow.FLEW_INTO, Piece() as piece:
            return f"You crashed into {noun(piece)} at {at}."
        case Blow.STRUCK_BY, Piece() as piece:
            return f"You were rammed by {noun(piece)} at {at}."
        case Blow.OVERFLEW, _:
            return "You flew past the vent, and you can't turn back."
    raise TypeError(f"There are no words for {event!r}.")


def name_move(state: TrenchState, move: Action) -> str:
    if isinstance(move, Use):
        return words.name_use(move, name_move(state, move.move))
    assert isinstance(move, Fly)
    return f"fly {move.name.lower()}"


def why_lost(state: TrenchState, dead_end: DeadEnd) -> str:
    if dead_end.out_of_reach:
        return "The vent is out of reach."
    if not dead_end.states:
        return ""
    furthest = max(one.luke.col for one in dead_end.states)
    if all(furthest < vent.col - 1 for vent in state.terrain.find(VENT)):
        return f"You can't get past column {furthest}."
    return "Every way to the vent is cut off."


def secrets(label: Label, state: TrenchState) -> str:
    luke, *ties = (",".join(map(label, one)) for one in (state.luke, *state.ties) if one)
    destroyed = f"; {lost} destroyed" if (lost := state.ties.count(None)) else ""
    return f"Luke {luke}; TIEs {' '.join(ties) or 'none'}{destroyed}"


def labelled_with(label: Label) -> Words[TrenchState]:
    """Return the trench's words, with its rows and columns labelled in this way."""
    return Words(
        unit="swerve",
        victory="Direct hit",
        finale=("The sky", "is clear"),
        chart_ends=("Base", "Station"),
        introduction=(
            "You have one pass: fly onto the exhaust vent.",
            "Every move takes you one column forward. The TIE fighters move at random and avoid "
            "nothing: not the walls, not each other, not you.",
        ),
        first_lesson="Each move flies one column on: up, straight or down. End on the green vent.",
        controls=(
            "Press {fly_up} to climb, {fly_straight} to fly straight and {fly_down} to dive, or "
            "click a square ahead.",
            "Hold {aim} to aim a move without making it.",
            "Outside Classic, hold {fly_straight} to fly on. You stop when anything new happens, "
            "or the next step is unsafe.",
        ),
        label=label,
        place=partial(place, label),
        describe=partial(describe, label),
        name_move=name_move,
        why_lost=why_lost,
        secrets=partial(secrets, label),
    )


# The window names a square by numbers, because on screen a letter such as I can pass for a digit.
WORDS = labelled_with(str)
