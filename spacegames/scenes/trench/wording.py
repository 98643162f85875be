"""Everything that the trench run says."""

import string

from spacegames.engine import events
from spacegames.engine.actions import Action, Fly
from spacegames.engine.events import Blow, Event, Piece
from spacegames.engine.trench.state import TrenchState
from spacegames.scenes.play.words import Message, Words
from spacegames.ui import theme
from spacegames.ui.commands import Command

_LABELS = string.digits + string.ascii_uppercase
_THINGS = {
    Piece.WALL: "the wall",
    Piece.DEBRIS: "debris",
    Piece.TIE: "a TIE",
    Piece.HUNTER: "a hunter",
    Piece.GUN: "a gun",
}


def label(number: int) -> str:
    """Rows and columns run 0-9, then A-Z, and then on in plain numbers."""
    return _LABELS[number] if 0 <= number < len(_LABELS) else str(number)


def number_of(text: str) -> int | None:
    """R14: a label serves for its number."""
    if len(text) == 1 and text in _LABELS:
        return _LABELS.index(text)
    return int(text) if text.removeprefix("-").isdecimal() else None


def describe(event: Event) -> Message | None:
    at = WORDS.name(event.square)
    match event:
        case events.Refused():
            return Message("You can't fly off the edge of the board.", theme.RISK)
        case events.Moved(square, Piece.XWING, start):
            verb = ("climb", "fly on", "dive")[square.row - start.row + 1]
            return Message(f"You {verb} to {at}.")
        case events.Moved(piece=Piece.TIE):
            return Message(f"A TIE moves to {at}.")
        case events.Teleported():
            return Message(f"You jump to {at}.", theme.WORMHOLE)
        case events.Destroyed(piece=Piece.TIE, by=Piece.TIE):
            return Message(f"Two TIEs collide at {at}.", theme.FERENGI)
        case events.Destroyed(piece=Piece.TIE, by=piece):
            return Message(f"A TIE hits {_THINGS[piece]} at {at}.", theme.FERENGI)
        case events.Destroyed(piece=Piece.HUNTER, by=Piece.HUNTER):
            return Message(f"Hunters collide at {at}.", theme.FERENGI)
        case events.Destroyed(piece=piece, by=Piece.GUN):
            return Message(f"The shot hits {_THINGS[piece]} at {at}.", theme.FERENGI)
        case events.Destroyed(piece=piece, by=Piece.XWING):
            return Message(f"You smash {_THINGS[piece]} at {at}.", theme.FERENGI)
        case events.Destroyed(by=piece):
            return Message(f"A hunter hits {_THINGS[piece]} at {at}.", theme.FERENGI)
        case events.Fired(start=gun):
            return Message(f"The gun at {WORDS.name(gun)} fires.", theme.RISK)
        case events.Collected():
            return Message("Shield up.", theme.YOU)
        case events.Shielded():
            return Message("Your shield takes the blow.", theme.YOU)
        case events.Won():
            return Message("Torpedo down the vent. The Death Star is finished!", theme.GOAL)
        case events.Lost():
            return Message(_loss(event, at), theme.FATAL)
    return None


def _loss(event: events.Lost, at: str) -> str:
    match event.blow, event.by:
        case Blow.FLEW_INTO, Piece.TIE | Piece.HUNTER as piece:
            return f"You collided with {_THINGS[piece]} at {at}."
        case Blow.STRUCK_BY, Piece.GUN:
            return f"A gun shot you down at {at}."
        case Blow.FLEW_INTO, Piece() as piece:
            return f"You crashed into {_THINGS[piece]} at {at}."
        case Blow.STRUCK_BY, Piece() as piece:
            return f"You were rammed by {_THINGS[piece]} at {at}."
        case _:
            return "You overflew the vent, and there is no second pass."


def name_move(state: TrenchState, move: Action) -> str:
    assert isinstance(move, Fly)
    return f"fly {move.name.lower()}"


WORDS = Words(
    title="Trench Run",
    unit="swerve",
    victory="Direct hit",
    introduction=(
        "You have one pass: fly onto the exhaust vent.",
        "Every move takes you one column forward. The TIE fighters move at random and avoid "
        "nothing: not the walls, not each other, not you.",
    ),
    tips=(
        "The TIEs move before each of your moves, so one that is next to you can ram you.",
        "Walls and debris are fatal, and so is the hatched last column.",
        "Missions have no dice: you move, aimed guns fire, then hunters move. Par counts your "
        "swerves up and down.",
    ),
    controls=(
        "Fly up, straight or down with the arrows, or click a square ahead.",
        "Hold Shift, or RB on a pad, to aim a move without making it.",
    ),
    keys=(Command.FLY_UP, Command.FLY_STRAIGHT, Command.FLY_DOWN),
    legend=(
        Piece.XWING,
        Piece.VENT,
        Piece.TIE,
        Piece.WALL,
        Piece.DEBRIS,
        Piece.HUNTER,
        Piece.GUN,
        Piece.SHIELD,
    ),
    label=label,
    describe=describe,
    name_move=name_move,
)
