"""The two rewards. Any key skips them, and they leave the final board as it was."""

import math
import random

from pygame import Vector2

from spacegames.engine.events import Piece
from spacegames.engine.grid import Square
from spacegames.scenes.pieces import Token, draw_token
from spacegames.scenes.play.animation import Cue, Stage
from spacegames.ui import effects, theme
from spacegames.ui.effects import ease_out, part

_FIREWORKS = (theme.GOAL, theme.YOU, theme.RISK, theme.WORMHOLE)


def homecoming(ship: Square, earth: Square) -> Cue:
    """The crystal is beamed down, Earth lights up, and the news spreads from star to star."""

    def paint(stage: Stage, age: float) -> None:
        canvas, board, cell = stage.canvas, stage.board, stage.board.cell
        start, home = board.centre(ship), board.centre(earth)
        effects.streak(canvas, start, home, cell * 0.7, theme.GOAL, part(age, 0.4, 0.9))
        if age < 0.55:
            t = ease_out(age / 0.55)
            crystal = Token(Piece.DILITHIUM, earth)
            draw_token(canvas, crystal, start.lerp(home, t), cell * 0.8, scale=1 - t * 0.6)
        canvas.glow(home, cell * 3, theme.GOAL, math.sin(math.pi * part(age, 0.4, 2.6)) * 0.8)
        for wave in range(3):
            effects.ring(canvas, home, cell * 3, theme.GOAL, part(age - wave * 0.35, 0.5, 1.6))
        for star in (token for token in stage.tokens if token.piece is Piece.STAR):
            reached = 0.6 + math.dist(star.square, earth) * 0.11
            swell = math.sin(math.pi * part(age, reached, reached + 0.8))
            canvas.glow(board.centre(star.square), cell * 1.15, theme.RISK, swell)
        inward = (Vector2(board.rect.center) - home) or Vector2(0, -1)
        for number in range(7):
            launch = 0.6 + number * 0.17
            way = inward.normalize().rotate((number * 47) % 70 - 35)
            peak, colour = home + way * cell * (2.6 + number * 1.9 % 4), _FIREWORKS[number % 4]
            if 0 < (climb := part(age, launch, launch + 0.3)) < 1:
                head = home.lerp(peak, ease_out(climb))
                effects.streak(canvas, head - way * cell, head, cell * 0.35, colour, 0)
            effects.firework(
                canvas, peak, cell * 1.2, colour, part(age, launch + 0.3, launch + 1.1)
            )

    return Cue(0.9, 2.8, paint, sound="win_trek")


def chain_reaction(vent: Square) -> Cue:
    """Two torpedoes curl into the vent, and fire runs outward through the hull."""
    scatter = random.Random(3)
    blasts = [
        Vector2(scatter.uniform(-0.5, 0.5) - step * 0.9, scatter.uniform(2.4, 6.5) * (-1) ** step)
        for step in range(-1, 21)
    ]

    def paint(stage: Stage, age: float) -> None:
        canvas, cell, hole = stage.canvas, stage.board.cell, stage.board.centre(vent)
        if age < 0.5:
            for side in (-1, 1):
                t = age / 0.5
                tail, head = (hole + _torpedo(share, side) * cell for share in (t * 0.7, t))
                effects.streak(canvas, tail, head, cell * 0.6, theme.FATAL, 0)
                canvas.glow(head, cell * 0.7, theme.WHITE)
        canvas.glow(hole, cell * 3.6, theme.RISK, math.sin(math.pi * part(age, 0.5, 2.2)) * 0.8)
        effects.burst(canvas, hole, cell * 2.2, theme.GOAL, part(age, 0.5, 1.4))
        for number, offset in enumerate(blasts):
            at, start = hole + offset * cell, 0.65 + abs(offset.x) * 0.075
            if stage.board.rect.collidepoint(at):
                canvas.glow(
                    at, cell * 1.2, theme.FERENGI, math.sin(math.pi * part(age, start, 3)) * 0.7
                )
                colour = theme.FERENGI if number % 3 else theme.RISK
                # Wreckage is slow to draw, so only some of the blasts throw any.
                blast = effects.fireball if number % 4 else effects.burst
                blast(canvas, at, cell * 1.6, colour, part(age, start, start + 0.7))

    return Cue(1.2, 3.0, paint, sound="win_trench")


def _torpedo(t: float, side: int) -> Vector2:
    """From a wing tip, out ahead and back round to the vent, in cells from the vent."""
    return Vector2(
        1.3 * math.sin(math.pi * t), side * (0.4 * (1 - t) + 0.9 * math.sin(math.pi * t**2))
    )
