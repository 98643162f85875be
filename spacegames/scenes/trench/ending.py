"""The trench's reward. Any key skips it, and it leaves the final board as it was."""

import math
import random

from pygame import Vector2

from spacegames.engine.grid import Square
from spacegames.scenes.endings.timing import SEEN_FROM
from spacegames.scenes.play.animation import Cue, Stage
from spacegames.ui import effects, theme
from spacegames.ui.effects import part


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
                    at, cell * 1.2, theme.ENEMY, math.sin(math.pi * part(age, start, 3)) * 0.7
                )
                colour = theme.ENEMY if number % 3 else theme.RISK
                # Wreckage is slow to draw, so only some of the blasts throw any.
                blast = effects.fireball if number % 4 else effects.burst
                blast(canvas, at, cell * 1.6, colour, part(age, start, start + 0.7))

    return Cue(SEEN_FROM, 3.0, paint, sound="win_trench")


def _torpedo(t: float, side: int) -> Vector2:
    """From a wing tip, out ahead and back round to the vent, in cells from the vent."""
    return Vector2(
        1.3 * math.sin(math.pi * t), side * (0.4 * (1 - t) + 0.9 * math.sin(math.pi * t**2))
    )
