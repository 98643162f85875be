"""Everything that Trek says."""

from spacegames.analysis.solver import DeadEnd
from spacegames.engine import events
from spacegames.engine.actions import Action, Use, Warp
from spacegames.engine.equipment.kit import SYSTEMS
from spacegames.engine.events import Blow, Event, Refusal
from spacegames.engine.maps import DECLARED
from spacegames.engine.pieces import Piece, Tone
from spacegames.engine.trek.rules import destination
from spacegames.engine.trek.state import TrekState
from spacegames.engine.turn import Beat
from spacegames.wording import words
from spacegames.wording.words import Message, Words, noun, subject

OUTSIDE_THE_GALAXY = "That is outside the galaxy."
_EDITS = {"*": "a star", "D": "dilithium", " ": "empty"}


def describe(event: Event, beat: Beat[TrekState]) -> Message | None:
    """Return Trek's message for an event, or None if it needs none."""
    at, state = WORDS.name(event.square), beat[0]
    match event:
        case events.Refused(reason=Refusal.OUTSIDE | Refusal.TOO_FAR | Refusal.BLOCKED):
            return Message(_refusal(event, at), Tone.RISK)
        case events.Moved(square, Piece.SHIP, start):
            return Message(
                "You hold position." if square == start else f"You warp to {at}.", routine=True
            )
        case events.Moved(piece=Piece.ANOMALY):
            return Message(f"The anomaly jumps to {at}.", routine=True)
        case events.Warped():
            return Message(f"The flagship warps to the berth at {at}.", Tone.ENEMY)
        case events.Vanished(piece=Piece.BERTH):
            return Message(f"The berth at {at} is gone.", routine=True)
        case events.Destroyed(piece=Piece.FLAGSHIP):
            return Message(f"The flagship breaks up! Fetch its dilithium from {at}.", Tone.GOAL)
        case events.Destroyed(piece=piece, by=Piece.FLAGSHIP):
            return Message(f"{subject(piece)} crashes into the flagship.", Tone.ENEMY)
        case events.Destroyed(piece=piece, by=Piece.SHIP):
            weapon = words.weapon(beat[1])
            text = f"{weapon} wrecks {noun(piece)}." if weapon else f"{subject(piece)} breaks up."
            return Message(text, Tone.ENEMY, routine=not weapon)
        case events.Destroyed(piece=piece, by=Piece.DRIFTER):
            return Message(f"A drifter takes {noun(piece)} at {at}.", Tone.ENEMY)
        case events.Destroyed(piece=piece, by=by) if piece is by:
            return Message(f"{DECLARED[piece].name}s collide at {at}.", Tone.ENEMY)
        case events.Destroyed():
            return Message(f"Enemy ships collide at {at}.", Tone.ENEMY)
        case events.Collected(piece=Piece.DILITHIUM):
            return Message("Dilithium aboard. Return to Earth!", Tone.GOAL)
        case events.Transited():
            return Message(f"A wormhole! You emerge at {at}.", Tone.WORMHOLE)
        case events.WormholeBlocked(by=piece):
            return Message(f"A wormhole, but {noun(piece)} blocks its other end.", Tone.WORMHOLE)
        case events.Stolen():
            return Message(f"{subject(state.thief)} steals the dilithium!", Tone.ENEMY)
        case events.Recovered():
            return Message("You take the dilithium back!", Tone.GOAL)
        case events.Edited(letter=letter):
            return Message(f"Sector {at} is now {_EDITS[letter]}.")
        case events.MadeUnwinnable(piece=piece):
            gone = "Earth" if piece is Piece.EARTH else "the last dilithium"
            return Message(f"Without {gone}, the game can't be won.", Tone.RISK)
        case events.Won():
            # Only Classic's one crystal is what Earth is waiting for.
            outcome = "" if state.mission else " Earth has power again!"
            return Message(f"The dilithium is home.{outcome}", Tone.GOAL)
        case events.Lost() if not words.is_shot(beat[1]):
            return Message(_loss(event, at), Tone.FATAL)
    return words.describe(event, at, beat[1])


def _refusal(event: events.Refused, at: str) -> str:
    match event.reason, event.by:
        case Refusal.OUTSIDE, _:
            return OUTSIDE_THE_GALAXY
        case Refusal.TOO_FAR, _:
            return f"{at} is more than one sector away."
        case _, Piece.STAR:
            return "You can't warp into a star."
        case _, Piece.EARTH:
            return "You can't land on Earth. Stop next to it."
        case Refusal.BLOCKED, Piece() as piece:
            return f"{subject(piece)} is in that sector."
    raise TypeError(f"There are no words for {event!r}.")


def _loss(event: events.Lost, at: str) -> str:
    match event.blow, event.by:
        case Blow.FLEW_INTO, Piece() as piece:
            return f"You flew into {noun(piece)} at {at}, and it tore the ship apart."
        case Blow.STRUCK_BY, Piece.ANOMALY:
            return f"The anomaly opened on top of you at {at}. The ship is gone."
        case Blow.STRUCK_BY, Piece.DRIFTER:
            return f"A drifter ran you down at {at}."
        case Blow.STRUCK_BY, Piece() as piece:
            return f"{subject(piece)} caught you at {at}."
    raise TypeError(f"There are no words for {event!r}.")


def name_move(state: TrekState, move: Action) -> str:
    if isinstance(move, Use):
        if SYSTEMS[move.system].reach > 1:
            return f"jump to {WORDS.name(destination(state, move))}"
        return words.name_use(move, name_move(state, move.move))
    assert isinstance(move, Warp)
    return "pass" if move.square == state.ship else f"warp to {WORDS.name(move.square)}"


def why_lost(state: TrekState, dead_end: DeadEnd) -> str:
    if not dead_end.states:
        return ""
    if state.ferengi_has_dilithium:
        return "The raider can't be chased to Earth from here."
    if not any(one.ship_has_dilithium or one.ferengi_has_dilithium for one in dead_end.states):
        return "Every way to the dilithium is cut off."
    return "Every way home with the dilithium is cut off."


def secrets(state: TrekState) -> str:
    thief = noun(state.thief).removeprefix("the ")
    holders = ["ship"] * state.ship_has_dilithium + [thief] * state.ferengi_has_dilithium
    mouths = " ".join(WORDS.name(mouth) for hole in state.wormholes for mouth in hole[:2])
    return f"dilithium held by {' and '.join(holders) or 'nobody'}; wormhole {mouths or 'none'}"


WORDS: Words[TrekState] = Words(
    unit="turn",
    victory="Home safe",
    finale=("The lights", "are on"),
    chart_ends=("Dock", "Home"),
    introduction=(
        "Fetch the dilithium and bring it next to Earth.",
        "An anomaly tears open somewhere new each turn, and it is fatal. A Ferengi trader robs "
        "any ship that it ends up beside. A wormhole is hidden somewhere.",
    ),
    first_lesson="Fetch the green dilithium, then end a move next to Earth. Blue moves are safe.",
    controls=(
        "Click a marked sector to warp there, or your ship to pass.",
        "Or aim with {arrows} and press {confirm}, or type a row and a column, such as 8 then 7.",
        "Each of the eight directions has a key too: {compass}.",
    ),
    label=str,
    place=lambda state, square: WORDS.name(square),
    describe=describe,
    name_move=name_move,
    why_lost=why_lost,
    secrets=secrets,
)
