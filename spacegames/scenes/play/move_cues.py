"""Motion and sound for pieces that move, arrive, leave or are picked up."""

import math
from collections.abc import Callable
from typing import NamedTuple

from pygame import Vector2

from spacegames.engine.grid import Square, angle_of
from spacegames.engine.maps import DECLARED, KINDS
from spacegames.engine.pieces import Gait, Piece, Token
from spacegames.scenes.pieces import colour_of, draw_token
from spacegames.scenes.play.animation import Cue, Stage
from spacegames.ui import effects, theme
from spacegames.ui.effects import arch, ease_in_out, ease_out, part

PLAYERS = {kind.player.piece for kind in KINDS.values()}
PLAYER_GLIDE, ENEMY_GLIDE = 0.16, 0.12


class Motion(NamedTuple):
    """How a gait looks."""

    ease: Callable[[float], float] = ease_out
    # The width of its trail, in cells.
    wake: float = 0.5
    # Half way there: how much larger it looks, and how far it has turned toward its heading.
    lift: float = 0
    bank: float = 0


MOTIONS = {
    Gait.PLAIN: Motion(),
    Gait.HEAVY: Motion(ease_in_out, wake=0.9),
    Gait.BANKING: Motion(lift=0.2, bank=0.7),
}


def glide(piece: Piece, start: Square, end: Square, sound: str) -> Cue:
    hold = PLAYER_GLIDE if piece in PLAYERS else ENEMY_GLIDE
    length, motion, heading = hold + 0.25, MOTIONS[DECLARED[piece].gait], angle_of(start, end)

    def paint(stage: Stage, age: float) -> None:
        tail, cell, t = stage.board.centre(start), stage.board.cell, part(age, 0, hold)
        at = tail.lerp(stage.board.centre(end), motion.ease(t))
        behind, width = tail.lerp(at, 0.7), cell * motion.wake
        effects.streak(stage.canvas, tail, behind, width, colour_of(piece), age / length)
        if age < hold:
            token, midway = stage.token(piece, start), round(arch(t), 1)
            turn = math.remainder(heading - token.angle, 360) * motion.bank * midway
            token = token._replace(angle=heading if piece is Piece.DRIFTER else token.angle + turn)
            draw_token(stage.canvas, token, at, cell, scale=1 + motion.lift * midway)

    return Cue(hold, length, paint, (piece, start), sound)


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


def emerge(piece: Piece, square: Square, colour: str, sound: str) -> Cue:
    """What lets the piece out flares, and the piece unwinds from it."""
    hold, length = 0.36, 0.6

    def paint(stage: Stage, age: float) -> None:
        canvas, centre, cell = stage.canvas, stage.board.centre(square), stage.board.cell
        canvas.glow(centre, cell * 2.4, colour, arch(age / length))
        effects.ring(canvas, centre, cell * 0.9, colour, part(age, hold / 2, length))
        if age < hold:
            token, size = stage.token(piece, square), round(ease_in_out(age / hold), 1)
            token = token._replace(angle=token.angle + 180 * (1 - size))
            draw_token(canvas, token, centre, cell, scale=size)

    return Cue(hold, length, paint, (piece, square), sound)


def vanish(piece: Piece, square: Square, sound: str) -> Cue:
    """The piece shrinks to nothing, and a ring closes on it."""
    length = 0.36

    def paint(stage: Stage, age: float) -> None:
        centre, cell, left = stage.board.centre(square), stage.board.cell, 1 - age / length
        draw_token(stage.canvas, Token(piece, square), centre, cell, opacity=left, scale=left)
        effects.ring(stage.canvas, centre, cell * 0.9, colour_of(piece), left)

    return Cue(length, length, paint, sound=sound)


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


def stow(piece: Piece, square: Square, sound: str) -> Cue:
    """A prize swells over the ship, and is drawn in."""
    hold, length = 0.25, 0.6

    def paint(stage: Stage, age: float) -> None:
        canvas, cell, t = stage.canvas, stage.board.cell, age / length
        centre = stage.board.centre(square)
        effects.firework(canvas, centre, cell * 1.1, colour_of(piece), t)
        size = 1 + 0.4 * arch(t) - part(t, 0.5, 1)
        draw_token(canvas, Token(piece, square), centre, cell, scale=size)

    return Cue(hold, length, paint, sound=sound)


def charge(square: Square, energy: int) -> Cue:
    """The energy that a wreck gave rises from it."""
    length = 0.9

    def paint(stage: Stage, age: float) -> None:
        t = age / length
        effects.tally(stage.canvas, stage.board, square, f"+{energy}", "energy_pip", theme.RISK, t)

    return Cue(0, length, paint, sound="charge")
