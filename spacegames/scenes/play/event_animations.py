"""The motion and sound of each event. A cue's `paint` is given the seconds since it began."""

import math

from pygame import Vector2

from spacegames.engine import events
from spacegames.engine.events import Blow, Event, Piece
from spacegames.engine.grid import Square, angle_of
from spacegames.engine.maps import KINDS
from spacegames.engine.pieces import Token
from spacegames.scenes.pieces import colour_of, draw_token
from spacegames.scenes.play.animation import TRAVELS, Cue, Stage
from spacegames.ui import effects, theme
from spacegames.ui.effects import ease_out, part

PLAYERS = {kind.player.piece for kind in KINDS.values()}
PLAYER_GLIDE, ENEMY_GLIDE = 0.16, 0.12


def cue_for(player: Token, event: Event) -> Cue | None:
    """None for an event with nothing to show. A win's cue is each game's own."""
    match event:
        case events.Moved(end, Piece.ANOMALY, start):
            return tear(start, end)
        case events.Moved(end, piece, start) if start != end:
            return glide(piece, start, end)
        case events.Moved(square, Piece.SHIP):
            return ripple(square, theme.YOU, "pass", hold=0.12)
        case events.Transited(end, start) | events.Teleported(end, start):
            return transit(player.piece, start, end)
        case events.Refused(square) | events.WormholeBlocked(square):
            return nudge(player, square)
        case events.Fired(end, gun):
            return shot(gun, end)
        case events.Shielded(square):
            return explode(square, theme.YOU, "shield_down")
        case events.Collected(square, Piece.SHIELD):
            return ripple(square, theme.YOU, "shield_up", hold=0.1)
        case events.Destroyed(square, Piece.WALL | Piece.DEBRIS):
            return explode(square, theme.ENEMY, "crumble")
        case events.Collected(square, piece):
            return ripple(square, colour_of(piece), "crystal", hold=0.1)
        case events.ChangedHands(end, start):
            return hand_over(start, end, "theft" if isinstance(event, events.Stolen) else "recover")
        case events.Destroyed(square, piece):
            return explode(square, colour_of(piece), "explode")
        case events.Edited(square):
            return ripple(square, theme.TEXT, "edit")
        case events.Lost(square, Blow.OVERFLEW):
            return ripple(square, theme.FATAL, "overflight", hold=0.3)
        case events.Lost(square):
            return crash(square)
        case events.Rolled() | events.MadeUnwinnable():
            return None
    raise TypeError(f"There is no animation for {event!r}.")


def fade(event: Event, cue: Cue) -> Cue:
    """For reduced motion: a short fade in a cue's place, with the same sound."""
    length = 0.12

    def paint(stage: Stage, age: float) -> None:
        canvas, board, t = stage.canvas, stage.board, age / length
        if cue.takes and travels:
            for square, opacity in ((cue.takes[1], 1 - t), (event.square, t)):
                token = stage.token(*cue.takes)
                draw_token(canvas, token, board.centre(square), board.cell, opacity=opacity)
        elif not isinstance(event, events.Refused):
            canvas.glow(board.centre(event.square), board.cell * 1.5, theme.TEXT, 0.4 * (1 - t))

    travels = isinstance(event, TRAVELS)
    return Cue(length, length, paint, cue.takes if travels else None, cue.sound)


def glide(piece: Piece, start: Square, end: Square) -> Cue:
    hold = PLAYER_GLIDE if piece in PLAYERS else ENEMY_GLIDE
    length = hold + 0.25

    def paint(stage: Stage, age: float) -> None:
        tail, cell = stage.board.centre(start), stage.board.cell
        at = tail.lerp(stage.board.centre(end), ease_out(part(age, 0, hold)))
        behind = tail.lerp(at, 0.7)
        effects.streak(stage.canvas, tail, behind, cell * 0.5, colour_of(piece), age / length)
        if age < hold:
            token = stage.token(piece, start)
            if piece is Piece.DRIFTER:
                token = token._replace(angle=angle_of(start, end))
            draw_token(stage.canvas, token, at, cell)

    # The X-wing's pulse climbs with the columns.
    sounds = {Piece.SHIP: "warp", Piece.XWING: f"fly_{min(9, end.col // 2)}"}
    return Cue(hold, length, paint, (piece, start), sounds.get(piece, piece.name.lower()))


def tear(start: Square, end: Square) -> Cue:
    """The anomaly snaps shut in one place and tears open in another."""
    hold = 0.2

    def paint(stage: Stage, age: float) -> None:
        board, t = stage.board, age / hold
        square, size = (start, 1 - part(t, 0, 0.4)) if t < 0.4 else (end, part(t, 0.4, 0.9))
        if t < 1:
            token = Token(Piece.ANOMALY, square)
            draw_token(stage.canvas, token, board.centre(square), board.cell, scale=size)
        effects.ring(
            stage.canvas, board.centre(end), board.cell * 0.7, theme.FATAL, part(t, 0.4, 2)
        )

    return Cue(hold, hold * 2, paint, (Piece.ANOMALY, start), "anomaly")


def transit(piece: Piece, start: Square, end: Square) -> Cue:
    """The ship spirals down one mouth, a spark crosses the board, and it unwinds from the other."""
    hold = 0.5

    def paint(stage: Stage, age: float) -> None:
        canvas, cell, t = stage.canvas, stage.board.cell, age / hold
        near, far = stage.board.centre(start), stage.board.centre(end)
        if t > 0.3:
            spark = near.lerp(far, part(t, 0.3, 0.6))
            effects.streak(canvas, near, spark, cell * 0.6, theme.WORMHOLE, part(t, 0.6, 1.4))
        for mouth, swell in ((near, part(t, 0, 0.8)), (far, part(t, 0.6, 1.5))):
            canvas.glow(mouth, cell * 2.4, theme.WORMHOLE, math.sin(math.pi * swell))
            effects.ring(canvas, mouth, cell * 0.9, theme.WORMHOLE, swell)
        if t < 1:
            size = round(1 - part(t, 0, 0.35) + part(t, 0.6, 1), 1)
            token = stage.token(piece, start)
            token = token._replace(angle=token.angle + 270 * (1 - size), laden=False)
            draw_token(canvas, token, near if t < 0.5 else far, cell, scale=size)

    return Cue(hold, hold * 1.5, paint, (piece, start), "wormhole")


def nudge(player: Token, toward: Square) -> Cue:
    """The ship leans 4 units toward where it may not go, and comes back."""
    length = 0.16

    def paint(stage: Stage, age: float) -> None:
        token = stage.token(player.piece, player.square)
        at = stage.board.centre(player.square)
        lean = 4 * math.sin(math.pi * age / length)
        draw_token(
            stage.canvas, token, at.move_towards(stage.board.centre(toward), lean), stage.board.cell
        )

    return Cue(length, length, paint, (player.piece, player.square), "refuse")


def ripple(square: Square, colour: str, sound: str, hold: float = 0) -> Cue:
    length = 0.45

    def paint(stage: Stage, age: float) -> None:
        centre, cell = stage.board.centre(square), stage.board.cell
        stage.canvas.glow(centre, cell * 2.4, colour, 0.8 * (1 - age / length))
        effects.ring(stage.canvas, centre, cell * 0.8, colour, age / length)

    return Cue(hold, length, paint, sound=sound)


def hand_over(start: Square, end: Square, sound: str) -> Cue:
    """The crystal flies in an arc from one ship to the other."""
    length = 0.32

    def paint(stage: Stage, age: float) -> None:
        board, t = stage.board, age / length
        ends = board.centre(start), board.centre(end)
        at = ends[0].lerp(ends[1], t) - Vector2(0, board.cell * 0.5 * math.sin(math.pi * t))
        effects.streak(stage.canvas, *ends, board.cell * 0.5, theme.GOAL, t)
        draw_token(stage.canvas, Token(Piece.DILITHIUM, end), at, board.cell * 0.6)

    return Cue(length, length, paint, sound=sound)


def shot(gun: Square, end: Square) -> Cue:
    hold, length = 0.14, 0.4

    def paint(stage: Stage, age: float) -> None:
        canvas, cell = stage.canvas, stage.board.cell
        muzzle = stage.board.centre(gun) - (cell / 2, 0)
        head = muzzle.lerp(stage.board.centre(end), part(age, 0, hold))
        canvas.glow(muzzle, cell * 1.4, theme.RISK, 1 - age / length)
        effects.streak(canvas, muzzle, head, cell * 0.7, theme.FATAL, age / length)
        if age < hold:
            canvas.line(head.move_towards(muzzle, cell), head, theme.WHITE, 3)

    return Cue(hold, length, paint, sound="shot")


def explode(square: Square, colour: str, sound: str) -> Cue:
    length = 0.55

    def paint(stage: Stage, age: float) -> None:
        effects.burst(
            stage.canvas, stage.board.centre(square), stage.board.cell, colour, age / length
        )

    return Cue(0.08, length, paint, sound=sound)


def crash(square: Square) -> Cue:
    """Freeze, then shake the board and throw shards."""
    freeze, shake, length = 0.08, 0.25, 1.0

    def paint(stage: Stage, age: float) -> None:
        canvas, centre = stage.canvas, stage.board.centre(square)
        effects.burst(
            canvas, centre, stage.board.cell * 1.8, theme.ENEMY, part(age, freeze, length)
        )
        if freeze < age < freeze + shake:
            jolt = Vector2(6 * (1 - part(age, freeze, freeze + shake)), 0).rotate(age * 4000)
            with canvas.clipped(stage.board.rect):
                canvas.surface.scroll(*(round(axis * canvas.unit) for axis in jolt))

    return Cue(freeze + shake, length, paint, sound="crash")
