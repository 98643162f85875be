"""What a move would bring, and what a piece will do, in a sentence or two."""

from spacegames.engine import events
from spacegames.engine.actions import Action, system_of
from spacegames.engine.equipment.kit import Module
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
    Fate.BLOW: Message("Lose hull", Tone.FATAL),
    Fate.FATAL: Message("Fatal", Tone.FATAL),
}
MOST_SENTENCES = 2
BLOWS = (events.Shielded, events.Deflected, events.Damaged, events.Lost)


def verdict(forecast: Forecast) -> Message:
    """Return a word or two on a move's fate. A shield or a deflector may save the hull."""
    if forecast.fate is Fate.BLOW and events.Damaged not in map(type, forecast.events):
        return Message("You are hit", Tone.FATAL)
    return VERDICTS[forecast.fate]


def heading(words: Words[S], state: S, move: Action) -> str:
    """Return a move's name, short enough to share a line with its verdict."""
    system = system_of(move)
    return system.value if system else words.name_move(state, move)


def foretell(forecast: Forecast) -> str:
    """Return a sentence or two on the most important things that a move would bring."""
    if forecast.fate is Fate.ROBBED and events.Recovered in map(type, forecast.events):
        return "You would take the dilithium back, but the raider would steal it again at once."
    told = {text: event for event in forecast.events if (text := _would(event, forecast))}
    # A blow, a theft and what the player's own shot hits are not left out for what came after.
    ordered = sorted(told, key=lambda text: _weight(told[text]))
    most = 1 if forecast.fate is Fate.FATAL else MOST_SENTENCES
    return " ".join(ordered[-most:]) or "Nothing would be hit."


def _by_the_player(event: Event) -> bool:
    return isinstance(event, events.Destroyed) and event.by in (Piece.SHIP, Piece.XWING)


def _weight(event: Event) -> int:
    """Return how important an event is, from 0 to 2."""
    if isinstance(event, BLOWS):
        return 2
    notable = isinstance(event, events.Won | events.Stolen | events.Weakened)
    return 1 if notable or _by_the_player(event) else 0


def _is_one_of_many(event: events.Destroyed, forecast: Forecast) -> bool:
    """Return whether a wreck is told only in the count of all the turn's wrecks."""
    if forecast.wrecks < 2 or not DECLARED[event.piece].enemy:
        return False
    destroyed = [one for one in forecast.events if isinstance(one, events.Destroyed)]
    kills = [one for one in destroyed if DECLARED[one.piece].enemy]
    if len(kills) == 1:
        return not _is_collision(event)
    return list(filter(_by_the_player, kills)) != [event]


def _is_collision(event: events.Destroyed) -> bool:
    piece, by = DECLARED[event.piece], DECLARED[event.by]
    return (piece is by and not by.in_terrain) or (piece.chases and by.chases)


def _would(event: Event, forecast: Forecast) -> str:
    """Return an event as a sentence with "would", or "". Its figures are for the whole turn."""
    match event:
        case events.Lost(blow=Blow.OVERFLEW):
            return "You would fly past the vent."
        case events.Lost(blow=Blow.FLEW_INTO, by=Piece() as piece):
            return f"You would fly into {noun(piece)}."
        case events.Lost(by=Piece() as piece):
            return f"{subject(piece)} would destroy you."
        case events.Shielded():
            return "Your shield would be spent."
        case events.Damaged(by=piece):
            cause = subject(piece) if forecast.blows == 1 else f"{forecast.blows} hits"
            return f"{cause} would leave you with hull {forecast.beats[-1][0].kit.hull}."
        case events.Deflected():
            spent = sum(one.energy for one in forecast.events if isinstance(one, events.Deflected))
            return f"The deflector would take {spent} energy in place of hull."
        case events.Weakened(piece=piece):
            left = min(one.hull for one in forecast.events if isinstance(one, events.Weakened))
            does = f"be down to {left} hull" if left else "break up"
            for row, col in (one.square for one in forecast.events if type(one) is events.Warped):
                does += f", and warp to {row},{col}"
            return f"{subject(piece)} would {does}."
        case events.Destroyed(piece=Piece.FLAGSHIP):
            return ""
        case events.Woke():
            return "You would wake a lurker."
        case events.ModuleActed(module=Module.SLINGSHOT):
            return "The jump would be free."
        case events.ModuleActed(module=Module.DECOY):
            return "You would leave a decoy."
        case events.Charged():
            energy = sum(one.energy for one in forecast.events if isinstance(one, events.Charged))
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
        case events.Destroyed(piece=Piece.DEBRIS):
            return "The debris would be cleared."
        case events.Destroyed() if _is_one_of_many(event, forecast):
            return f"{forecast.wrecks} enemies would be destroyed."
        case events.Destroyed(piece=piece, by=by) if _is_collision(event):
            return f"{DECLARED[piece].name if piece is by else 'Enemy ship'}s would collide."
        case events.Destroyed(piece=piece) if _by_the_player(event):
            return f"You would destroy {noun(piece)}."
        case events.Destroyed(piece=piece):
            return f"{subject(piece)} would be destroyed."
        case events.Transited():
            return "You would come out at the wormhole's other end."
        case events.WormholeBlocked():
            return "The wormhole's other end is blocked."
    return ""


def stuck_behind(stuck: Stuck, tokens: list[Token]) -> str:
    """Return what blocks an enemy, as in "stuck behind a star"."""
    there = [token.piece for token in tokens if token.square == stuck.behind]
    return f"stuck behind {noun(there[-1])}" if there else "stuck at the edge"


def intent(words: Words[S], state: S, token: Token, forecast: Forecast, after: list[Token]) -> str:
    """Return what an enemy will do if a move is made. `after` is the board that it leaves."""
    if not DECLARED[token.piece].enemy:
        return ""
    deeds, square, left = [], token.square, {one[:2] for one in after}
    for event in forecast.events:
        match event:
            case events.Fired(start=start) if start == square:
                deeds.append("fires")
            case events.Warped(end, token.piece, token.square):
                deeds.append(f"warps to {words.place(state, end)}")
            case events.Moved(end, token.piece, token.square):
                deeds.append(f"moves to {words.place(state, end)}")
                square = end
            case events.Destroyed(at, token.piece) if at == square:
                deeds.append("is destroyed")
            case events.Destroyed(at, by=token.piece) if at == square:
                deeds += ["is destroyed"] * ((token.piece, at) not in left)
            case events.Woke(at, by=token.piece) if at == square:
                deeds.append("wakes")
            case events.Weakened(at, token.piece) if at == square:
                deeds.append("loses hull")
            case events.Deflected(at, Blow.STRUCK_BY, token.piece) if at == square:
                deeds.append("hits you")
            case events.Spawned(at, piece, token.piece) if at == square:
                deeds.append(f"lets out {noun(piece)}")
            case events.Damaged(at, Blow.STRUCK_BY, token.piece) if at == square:
                deeds.append("hits you")
            case events.Shielded(at, Blow.STRUCK_BY, token.piece) if at == square:
                deeds.append("hits you")
            case events.Stolen(at) if at == square:
                deeds.append("steals")
            case events.Lost(at, Blow.STRUCK_BY, token.piece) if at == square:
                deeds.append("destroys you")
    deeds += [f"is {stuck_behind(one, after)}" for one in forecast.stuck if one[:2] == token[:2]]
    if not deeds and forecast.fate in (Fate.FATAL, Fate.WINS):
        return ""
    waits = token.asleep or token.piece is Piece.LURKER
    idle = "lies in wait" if waits else "counts down" if token.countdown else "does nothing"
    does = " and ".join(dict.fromkeys(deeds)) or idle
    return f"If you {words.name_move(state, forecast.move)}, it {does}."
