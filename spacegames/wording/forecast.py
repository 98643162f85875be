"""What a move would bring, and what a piece will do, in a sentence or two."""

from spacegames.engine import events
from spacegames.engine.actions import Action, system_of
from spacegames.engine.events import Blow, Event
from spacegames.engine.forecast import Fate, Forecast
from spacegames.engine.maps import DECLARED
from spacegames.engine.pieces import Piece, Token, Tone
from spacegames.engine.turn import S, Stuck
from spacegames.wording.words import Message, Words, noun, subject

VERDICTS = {
    Fate.SAFE: Message("Safe", Tone.YOU),
    Fate.WINS: Message("Wins", Tone.GOAL),
    Fate.ROBBED: Message("Robbed", Tone.ENEMY),
    Fate.BLOW: Message("Costs a blow", Tone.FATAL),
    Fate.FATAL: Message("Fatal", Tone.FATAL),
}
MOST_SENTENCES = 2
BLOWS = (events.Shielded, events.Damaged, events.Lost)


def heading(words: Words[S], state: S, move: Action) -> str:
    """Short enough to share a line with its verdict."""
    system = system_of(move)
    return system.value if system else words.name_move(state, move)


def foretell(forecast: Forecast) -> str:
    """The last things of note. A loss needs no more said."""
    if forecast.fate is Fate.ROBBED and events.Recovered in map(type, forecast.events):
        return "You would take the dilithium back, but the raider would steal it again at once."
    wrecks = [event for event in forecast.events if _is_wreck(event)]
    told = {
        "Several enemies would be destroyed."
        if len(wrecks) > 1 and event in wrecks
        else text: event
        for event in forecast.events
        if (text := _would(event))
    }
    # A blow, and what the player's own shot hits, are never left out for what came after them.
    ordered = sorted(told, key=lambda text: _weight(told[text]))
    most = 1 if forecast.fate is Fate.FATAL else MOST_SENTENCES
    return " ".join(ordered[-most:]) or "Nothing would be hit."


def _by_the_player(event: Event) -> bool:
    return isinstance(event, events.Destroyed) and event.by in (Piece.SHIP, Piece.XWING)


def _is_wreck(event: Event) -> bool:
    is_enemy = isinstance(event, events.Destroyed) and DECLARED[event.piece].enemy
    return is_enemy and not _by_the_player(event)


def _weight(event: Event) -> int:
    if isinstance(event, BLOWS):
        return 2
    return 1 if _by_the_player(event) or isinstance(event, events.Won) else 0


def _would(event: Event) -> str:
    match event:
        case events.Lost(blow=Blow.OVERFLEW):
            return "You would overfly the vent."
        case events.Lost(blow=Blow.FLEW_INTO, by=Piece() as piece):
            return f"You would fly into {noun(piece)}."
        case events.Lost(by=Piece() as piece):
            return f"{subject(piece)} would destroy you."
        case events.Shielded():
            return "Your shield would be spent."
        case events.Damaged(by=piece, hull=hull):
            return f"{subject(piece)} would leave you with hull {hull}."
        case events.Charged(energy=energy):
            return f"You would gain {energy} energy."
        case events.Won():
            return "This move wins."
        case events.Stolen():
            return "The raider would steal the dilithium."
        case events.Recovered():
            return "You would take the dilithium back."
        case events.Collected(piece=piece):
            return f"You would take {noun(piece)}."
        case events.Destroyed(piece=Piece.WALL):
            return "The wall would break."
        case events.Destroyed(piece=piece, by=by) if piece is by and not DECLARED[by].in_terrain:
            return f"{DECLARED[piece].name}s would collide."
        case events.Destroyed(piece=piece, by=by) if DECLARED[piece].chases and DECLARED[by].chases:
            return "Enemy ships would collide."
        case events.Destroyed(piece=piece) if _by_the_player(event):
            return f"You would destroy {noun(piece)}."
        case events.Destroyed(piece=piece):
            return f"{subject(piece)} would be destroyed."
        case events.Transited():
            return "You would come out of the far mouth."
        case events.WormholeBlocked():
            return "The far mouth is blocked."
    return ""


def stuck_behind(stuck: Stuck, tokens: list[Token]) -> str:
    """As in "stuck behind a star"."""
    there = [token.piece for token in tokens if token.square == stuck.behind]
    return f"stuck behind {noun(there[-1])}" if there else "stuck at the edge"


def intent(words: Words[S], state: S, token: Token, forecast: Forecast, after: list[Token]) -> str:
    """What an enemy will do if this move is made. `after` is the board that the move leaves."""
    if not DECLARED[token.piece].enemy:
        return ""
    deeds, square = [], token.square
    for event in forecast.events:
        match event:
            case events.Fired(start=start) if start == square:
                deeds.append("fires")
            case events.Moved(end, token.piece, token.square):
                deeds.append(f"moves to {words.place(state, end)}")
                square = end
            case events.Destroyed(at, token.piece) if at == square and "is destroyed" not in deeds:
                deeds.append("is destroyed")
            case events.Spawned(at, piece) if at == square:
                deeds.append(f"lets out {noun(piece)}")
            case events.Damaged(at, Blow.STRUCK_BY, token.piece) if at == square:
                deeds.append("hits you")
            case events.Stolen(at) if at == square:
                deeds.append("steals")
            case events.Lost(at, Blow.STRUCK_BY, token.piece) if at == square:
                deeds.append("destroys you")
    deeds += [f"is {stuck_behind(one, after)}" for one in forecast.stuck if one[:2] == token[:2]]
    if not deeds and forecast.fate in (Fate.FATAL, Fate.WINS):
        return ""
    idle = "lies in wait" if token.asleep else "counts down" if token.countdown else "does nothing"
    return f"If you {words.name_move(state, forecast.move)}, it {' and '.join(deeds) or idle}."
