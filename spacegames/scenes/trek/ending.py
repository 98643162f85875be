"""Trek's reward. Any key skips it, and it leaves the final board as it was."""

import math

from pygame import Vector2

from spacegames.engine.events import Piece
from spacegames.engine.grid import Square
from spacegames.engine.pieces import Token
from spacegames.scenes.endings.timing import SEEN_FROM
from spacegames.scenes.pieces import draw_token
from spacegames.scenes.play.animation import Cue, Stage
from spacegames.ui import effects, theme
from spacegames.ui.effects import ease_out, part

_FIREWORKS = (theme.GOAL, theme.YOU, theme.RISK, theme.WORMHOLE)


def fireworks(ship: Square, earth: Square) -> Cue:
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

    return Cue(SEEN_FROM, 2.8, paint, sound="win_trek")
