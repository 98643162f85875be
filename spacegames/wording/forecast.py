"""What a move would bring, in one short line."""

from spacegames.engine import events
from spacegames.engine.events import Event
from spacegames.engine.pieces import Piece, Tone
from spacegames.wording.words import Message, noun, subject


def foretell(coming: list[Event]) -> Message:
    """The last thing of note that these events hold."""
    for event in reversed(coming):
        match event:
            case events.Lost(by=Piece() as piece):
                return Message(f"{subject(piece)} would destroy you.", Tone.FATAL)
            case events.Won():
                return Message("This brings the dilithium home.", Tone.GOAL)
            case events.Stolen():
                return Message("The raider would have the crystal.", Tone.ENEMY)
            case events.Recovered():
                return Message("You would take the dilithium.", Tone.GOAL)
            case events.Collected(piece=piece):
                return Message(f"You would take {noun(piece)}.", Tone.GOAL)
            case events.Destroyed(piece=piece):
                return Message(f"{subject(piece)} would be destroyed.", Tone.RISK)
            case events.Transited((row, col)):
                return Message(f"You would come out at {row},{col}.", Tone.WORMHOLE)
            case events.WormholeBlocked():
                return Message("The far mouth is blocked.", Tone.WORMHOLE)
    return Message("Nothing would be hit.")
