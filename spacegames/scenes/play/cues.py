"""Chooses the motion and sound of each event. The motions themselves are in `cues/`."""

from collections.abc import Sequence

from spacegames.engine import events
from spacegames.engine.events import Blow, Event, Piece
from spacegames.engine.grid import neighbours
from spacegames.engine.kit import System
from spacegames.engine.maps import DECLARED
from spacegames.engine.pieces import Token
from spacegames.scenes.pieces import colour_of, draw_token
from spacegames.scenes.play import combat_cues, move_cues
from spacegames.scenes.play.animation import TRAVELS, Cue, Stage
from spacegames.scenes.play.move_cues import PLAYER_GLIDE as PLAYER_GLIDE
from spacegames.scenes.play.move_cues import PLAYERS as PLAYERS
from spacegames.ui import theme

# A turn's events, beat by beat.
Turn = Sequence[Sequence[Event]]


def sound_of(piece: Piece, deed: str = "") -> str:
    """A piece's sounds are named after it: `ace` for its move, and `ace_shot` for its shot."""
    return f"{piece.name}_{deed}".lower() if deed else piece.name.lower()


def cue_for(player: Token, event: Event, turn: Turn = ()) -> Cue | None:
    """None for an event with nothing to show. A win's cue is each game's own."""
    match event:
        case events.Pushed(end, piece, start):
            return combat_cues.shove(piece, start, end)
        case events.Moved(piece=piece) if piece in PLAYERS:
            return _player_move(event, turn)
        case events.Moved(end, Piece.ANOMALY, start):
            return move_cues.tear(start, end)
        case events.Moved(end, piece, start):
            return move_cues.glide(piece, start, end, sound_of(piece))
        case events.Transited(end, start) | events.Teleported(end, start):
            return move_cues.transit(player.piece, start, end)
        case events.Refused(square) | events.WormholeBlocked(square):
            return move_cues.nudge(player, square)
        case events.Spawned(square, piece, by):
            return move_cues.emerge(piece, square, colour_of(by), sound_of(by, "spawn"))
        case events.Vanished(square, piece):
            return move_cues.vanish(piece, square, sound_of(piece, "vanish"))

        case events.Used(square):
            return combat_cues.power_up(square)
        case events.Launched(end, start):
            return combat_cues.torpedo(start, end)
        case events.Pulsed(square):
            return combat_cues.pulse(square)

        case events.FiredBy(end, start, piece):
            return combat_cues.shot(start, end, sound_of(piece, "shot"))
        case events.Fired(end, gun):
            return combat_cues.shot(gun, end, "shot")
        case events.Shielded(square):
            return combat_cues.explode(square, theme.YOU, "shield_down")
        case events.Destroyed():
            return _wreck(event, _beat_of(event, turn))
        case events.Damaged(square):
            # Blows that land together are shown as one.
            blows = [one for one in _beat_of(event, turn) if isinstance(one, events.Damaged)]
            return combat_cues.blow(square, len(blows)) if event is blows[0] else None
        case events.Lost(square, Blow.OVERFLEW):
            return move_cues.ripple(square, theme.FATAL, "overflight", hold=0.3)
        case events.Lost(square):
            return combat_cues.crash(square)

        case events.Collected(square, Piece.SHIELD):
            return move_cues.ripple(square, theme.YOU, "shield_up", hold=0.1)
        case events.Collected(square, piece) if DECLARED[piece].prize:
            return move_cues.stow(piece, square, sound_of(piece))
        case events.Collected(square, piece):
            return move_cues.ripple(square, colour_of(piece), "crystal", hold=0.1)
        case events.ChangedHands(end, start):
            sound = "theft" if isinstance(event, events.Stolen) else "recover"
            return move_cues.hand_over(start, end, sound)
        case events.Charged(square, energy):
            return move_cues.charge(square, energy)
        case events.Edited(square):
            return move_cues.ripple(square, theme.TEXT, "edit")
        case events.Rolled() | events.MadeUnwinnable():
            return None
    raise TypeError(f"There is no animation for {event!r}.")


def _beat_of(event: Event, turn: Turn) -> Sequence[Event]:
    return next((beat for beat in turn if any(one is event for one in beat)), [event])


def _player_move(move: events.Moved, turn: Turn) -> Cue:
    piece, start, end = move.piece, move.start, move.square
    if any(events.Used(start, System.CLOAK) in beat for beat in turn):
        return combat_cues.cloak(piece, start, end)
    if end == start:
        return move_cues.ripple(end, theme.YOU, "pass", hold=0.12)
    if end not in neighbours(start):
        return combat_cues.jump(piece, start, end)
    # The X-wing's pulse climbs with the columns.
    sound = f"fly_{min(9, end.col // 2)}" if piece is Piece.XWING else "warp"
    return move_cues.glide(piece, start, end, sound)


def _wreck(wreck: events.Destroyed, beat: Sequence[Event]) -> Cue | None:
    """A wreck is as large as its cause. Those that share a square are shown as one."""
    square, colour = wreck.square, colour_of(wreck.piece)
    here = [event for event in beat if event.square == square]
    wrecks = [event for event in here if isinstance(event, events.Destroyed)]
    if any(isinstance(event, events.Launched) for event in here):
        return combat_cues.torpedo_hit(square, colour)
    if wreck.piece in (Piece.WALL, Piece.DEBRIS):
        return combat_cues.explode(square, theme.ENEMY, "crumble")
    if wreck is not wrecks[0]:
        return None
    shot_or_rammed = any(isinstance(event, events.Fired | events.Damaged) for event in here)
    # A drifter flies on unharmed. Any other enemy is wrecked with what it meets.
    mutual = DECLARED[wreck.by].enemy and wreck.by is not Piece.DRIFTER
    if (mutual or len(wrecks) > 1) and not shot_or_rammed:
        return combat_cues.collision(square, colour)
    return combat_cues.explode(square, colour, "explode")


def fade(event: Event, cue: Cue) -> Cue:
    """For reduced motion: a short fade in a cue's place, with the same sound."""
    length = 0.12
    colour = theme.FATAL if isinstance(event, events.Damaged) else theme.TEXT

    def paint(stage: Stage, age: float) -> None:
        canvas, board, t = stage.canvas, stage.board, age / length
        if cue.takes and travels:
            for square, opacity in ((cue.takes[1], 1 - t), (event.square, t)):
                token = stage.token(*cue.takes)
                draw_token(canvas, token, board.centre(square), board.cell, opacity=opacity)
        elif not isinstance(event, events.Refused):
            canvas.glow(board.centre(event.square), board.cell * 1.5, colour, 0.4 * (1 - t))

    travels = isinstance(event, TRAVELS)
    return Cue(length, length, paint, cue.takes if travels else None, cue.sound)
