"""Everything that Trek says."""

from spacegames.engine import events
from spacegames.engine.actions import Action, Warp
from spacegames.engine.events import Blow, Event, Piece, Refusal
from spacegames.engine.trek.state import TrekState
from spacegames.scenes.play.words import Message, Words
from spacegames.ui import theme
from spacegames.ui.commands import Command

_THINGS = {
    Piece.STAR: "a star",
    Piece.EARTH: "Earth",
    Piece.FERENGI: "the Ferengi",
    Piece.RAIDER: "the raider",
    Piece.MARAUDER: "a marauder",
    Piece.DRIFTER: "a drifter",
}
_EDITS = {"*": "a star", "D": "dilithium", " ": "empty"}


def describe(event: Event) -> Message | None:
    at = WORDS.name(event.square)
    match event:
        case events.Refused():
            return Message(_refusal(event, at), theme.RISK)
        case events.Moved(square, Piece.SHIP, start):
            return Message("You hold position." if square == start else f"You warp to {at}.")
        case events.Moved(piece=Piece.ANOMALY):
            return Message(f"The anomaly jumps to {at}.")
        case events.Moved(piece=Piece.FERENGI):
            return Message(f"The Ferengi moves to {at}.")
        case events.Moved(piece=Piece.RAIDER):
            return Message(f"The raider moves to {at}.")
        case events.Destroyed(by=Piece.DRIFTER):
            return Message(f"A drifter takes a marauder at {at}.", theme.FERENGI)
        case events.Destroyed():
            return Message(f"Marauders collide at {at}.", theme.FERENGI)
        case events.Collected():
            return Message("Dilithium aboard. Return to Earth!", theme.GOAL)
        case events.Transited():
            return Message(f"A wormhole! You emerge at {at}.", theme.WORMHOLE)
        case events.WormholeBlocked(by=piece):
            return Message(
                f"A wormhole, but {_THINGS[piece]} blocks its far mouth.", theme.WORMHOLE
            )
        case events.Stolen():
            return Message("The Ferengi steals the dilithium!", theme.FERENGI)
        case events.Recovered():
            return Message("You take the dilithium back!", theme.GOAL)
        case events.Edited(letter=letter):
            return Message(f"Sector {at} is now {_EDITS[letter]}.")
        case events.MadeUnwinnable(piece=piece):
            gone = "Earth" if piece is Piece.EARTH else "the last dilithium"
            return Message(f"Without {gone}, the game can't be won.", theme.RISK)
        case events.Won():
            return Message("The dilithium is home. Earth has power again!", theme.GOAL)
        case events.Lost():
            return Message(_loss(event, at), theme.FATAL)
    return None


def _refusal(event: events.Refused, at: str) -> str:
    match event.reason, event.by:
        case Refusal.OUTSIDE, _:
            return "That is outside the galaxy."
        case Refusal.TOO_FAR, _:
            return f"{at} is more than one sector away."
        case _, Piece.STAR:
            return "You can't warp into a star."
        case _, Piece.EARTH:
            return "You can't land on Earth. Stop next to it."
        case _, piece:
            thing = _THINGS[piece or Piece.FERENGI]
            return f"{thing[0].upper()}{thing[1:]} is in that sector."


def _loss(event: events.Lost, at: str) -> str:
    if event.blow is Blow.FLEW_INTO:
        thing = "a drifter" if event.by is Piece.DRIFTER else "the anomaly"
        return f"You flew into {thing} at {at}, and it tore the ship apart."
    if event.by is Piece.MARAUDER:
        return f"A marauder caught you at {at}."
    if event.by is Piece.DRIFTER:
        return f"A drifter ran you down at {at}."
    return f"The anomaly opened on top of you at {at}. The ship is gone."


def name_move(state: TrekState, move: Action) -> str:
    assert isinstance(move, Warp)
    return "pass" if move.square == state.ship else f"warp to {WORDS.name(move.square)}"


WORDS = Words(
    title="Trek",
    unit="turn",
    victory="Home safe",
    introduction=(
        "Fetch the dilithium and bring it next to Earth.",
        "An anomaly tears open somewhere new each turn, and it is fatal. A Ferengi trader robs "
        "any ship that it ends up beside. Old charts also speak of a wormhole.",
    ),
    tips=(
        "Each turn you move first, then the anomaly, then the Ferengi.",
        "Robbed? End a move next to the Ferengi to take the crystal back, but it may steal again.",
        "The odds show each move's danger: the chance of being destroyed or robbed.",
        "In Classic, a wormhole's mouths look like empty sectors until you enter one.",
        "Missions have no dice: drifters move, then marauders, then the raider. Aim at a move to "
        "see what it brings.",
    ),
    controls=(
        "Click a marked sector to warp there, or your ship to pass.",
        "Or aim with the arrows and confirm, use the numpad's eight directions, or type a row "
        "and a column, such as 8 then 7.",
    ),
    keys=(Command.CONFIRM, Command.PASS),
    legend=(
        Piece.SHIP,
        Piece.DILITHIUM,
        Piece.EARTH,
        Piece.FERENGI,
        Piece.ANOMALY,
        Piece.MARAUDER,
        Piece.RAIDER,
        Piece.DRIFTER,
        Piece.WORMHOLE,
        Piece.SECOND_WORMHOLE,
        Piece.STAR,
    ),
    label=str,
    describe=describe,
    name_move=name_move,
)
