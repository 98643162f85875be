"""What is picked up, handed over or gained."""

import math

from pygame import Vector2

from spacegames.engine.grid import Square
from spacegames.engine.pieces import Piece, Token
from spacegames.scenes.pieces import colour_of, draw_token
from spacegames.scenes.play.animation import Cue, Stage
from spacegames.ui import effects, theme
from spacegames.ui.effects import arch, part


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
