"""The ship's four systems at work."""

import math

from pygame import Vector2

from spacegames.engine.grid import Square
from spacegames.engine.kit import System
from spacegames.engine.pieces import Piece
from spacegames.scenes.pieces import draw_token
from spacegames.scenes.play.animation import Cue, Stage
from spacegames.ui import effects, theme
from spacegames.ui.effects import arch, ease_out, part

# The pulse's ring reaches the ship's neighbours, and then it has carried them to their squares.
PULSE_REACHES, PULSE_HOLD = 0.07, 0.28


def power_up(square: Square) -> Cue:
    """Light gathers on the ship as a system is paid for."""
    hold, length = 0.1, 0.2

    def paint(stage: Stage, age: float) -> None:
        centre, cell, t = stage.board.centre(square), stage.board.cell, age / length
        stage.canvas.glow(centre, cell * 1.9, theme.RISK, 0.5 * arch(t))
        effects.ring(stage.canvas, centre, cell * 0.7, theme.RISK, 1 - t)

    return Cue(hold, length, paint, sound="power")


def torpedo(start: Square, end: Square) -> Cue:
    """A ball of light gathers speed, and leaves a trail."""
    hold = min(0.4, 0.14 + 0.03 * math.dist(start, end))
    length = hold + 0.3

    def paint(stage: Stage, age: float) -> None:
        canvas, cell, target = stage.canvas, stage.board.cell, stage.board.centre(end)
        tube = stage.board.centre(start).move_towards(target, cell * 0.4)
        head, spent = tube.lerp(target, part(age, 0, hold) ** 1.5), part(age, hold, length)
        effects.streak(
            canvas, head.move_towards(tube, cell * 4), head, cell * 0.7, theme.YOU, spent
        )
        effects.ring(canvas, target, cell * 0.5, theme.YOU, spent)
        if age < hold:
            canvas.line(head.move_towards(tube, cell), head, theme.YOU, 4)
            canvas.glow(head, cell * 1.9, theme.YOU)
            canvas.circle(head, cell * 0.13, theme.WHITE)

    return Cue(hold, length, paint, sound=System.TORPEDO.value)


def jump(piece: Piece, start: Square, end: Square) -> Cue:
    """The ship swells as it arcs over the square between, and lands in a ring."""
    hold, length, dots = 0.4, 0.7, 14

    def paint(stage: Stage, age: float) -> None:
        canvas, cell = stage.canvas, stage.board.cell
        near, far = stage.board.centre(start), stage.board.centre(end)
        # The arc bows upward, unless that would take it off the board.
        side = (far - near).rotate(90 if far.x < near.x else -90) * 0.3
        if not stage.board.rect.collidepoint(near.lerp(far, 0.5) + side):
            side = -side

        def along(share: float) -> Vector2:
            return near.lerp(far, share) + side * arch(share)

        flown = ease_out(part(age, 0, hold))
        for dot in range(math.ceil(flown * dots)):
            canvas.glow(along(dot / dots), cell * 0.5, theme.YOU, 1 - age / length)
        effects.ring(canvas, far, cell * 0.8, theme.YOU, part(age, hold * 0.7, length))
        if age < hold:
            token = stage.token(piece, start)
            draw_token(canvas, token, along(flown), cell, scale=1 + 0.4 * arch(flown))

    return Cue(hold, length, paint, (piece, start), System.JUMP.value)


def cloak(piece: Piece, start: Square, end: Square) -> Cue:
    """The ship splits into two wavering ghosts, which slip across and join again."""
    hold = 0.55

    def paint(stage: Stage, age: float) -> None:
        canvas, board, t = stage.canvas, stage.board, age / hold
        at = board.centre(start).lerp(board.centre(end), ease_out(t))
        hidden = part(t, 0, 0.15) - part(t, 0.65, 1)
        waver = Vector2(board.cell * 0.1 * hidden, 0).rotate(t * 540)
        token = stage.token(piece, start)
        canvas.glow(at, board.cell * 1.9, theme.WORMHOLE, 0.5 * hidden)
        for ghost in (at + waver, at - waver):
            draw_token(canvas, token._replace(laden=False), ghost, board.cell, opacity=hidden / 5)
        if hidden < 0.5:
            draw_token(canvas, token, at, board.cell, opacity=1 - 2 * hidden)

    return Cue(hold, hold, paint, (piece, start), System.CLOAK.value)


def pulse(square: Square) -> Cue:
    """A ring spreads from the ship as far as it shoves, and a lesser one follows."""
    length = 0.55

    def paint(stage: Stage, age: float) -> None:
        canvas, centre, cell = stage.canvas, stage.board.centre(square), stage.board.cell
        canvas.glow(centre, cell * 3.4, theme.YOU, 1 - age / length)
        effects.ring(canvas, centre, cell * 2.1, theme.TEXT, age / length)
        effects.ring(canvas, centre, cell * 1.7, theme.YOU, part(age, PULSE_REACHES, length))

    return Cue(PULSE_HOLD, length, paint, sound=System.PULSE.value)


def shove(piece: Piece, start: Square, end: Square) -> Cue:
    """An enemy stands until the pulse reaches it, and then reels away."""

    def paint(stage: Stage, age: float) -> None:
        board, t = stage.board, part(age, PULSE_REACHES, PULSE_HOLD)
        at = board.centre(start).lerp(board.centre(end), ease_out(t))
        token = stage.token(piece, start)
        token = token._replace(angle=token.angle + 40 * round(arch(t), 1))
        effects.streak(stage.canvas, board.centre(start), at, board.cell * 0.7, theme.YOU, t)
        draw_token(stage.canvas, token, at, board.cell)

    return Cue(PULSE_HOLD, PULSE_HOLD, paint, (piece, start), "shove")
