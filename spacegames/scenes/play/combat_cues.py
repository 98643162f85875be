"""Motion and sound for shots, wrecks, blows and the ship's systems."""

import math

from pygame import Vector2

from spacegames.engine.grid import Square
from spacegames.engine.kit import System
from spacegames.engine.pieces import Piece
from spacegames.scenes.pieces import draw_token
from spacegames.scenes.play.animation import FREEZE, Cue, Stage
from spacegames.ui import effects, theme
from spacegames.ui.effects import arch, ease_out, part


def shot(gun: Square, end: Square, sound: str) -> Cue:
    hold, length = 0.14, 0.4

    def paint(stage: Stage, age: float) -> None:
        canvas, cell = stage.canvas, stage.board.cell
        muzzle = stage.board.centre(gun).move_towards(stage.board.centre(end), cell / 2)
        head = muzzle.lerp(stage.board.centre(end), part(age, 0, hold))
        canvas.glow(muzzle, cell * 1.4, theme.RISK, 1 - age / length)
        effects.streak(canvas, muzzle, head, cell * 0.7, theme.FATAL, age / length)
        if age < hold:
            canvas.line(head.move_towards(muzzle, cell), head, theme.WHITE, 3)

    return Cue(hold, length, paint, sound=sound)


def explode(square: Square, colour: str, sound: str) -> Cue:
    length = 0.55

    def paint(stage: Stage, age: float) -> None:
        effects.burst(
            stage.canvas, stage.board.centre(square), stage.board.cell, colour, age / length
        )

    return Cue(0.08, length, paint, sound=sound)


def torpedo_hit(square: Square, colour: str) -> Cue:
    """A wreck inside the torpedo's own blast, and a jolt."""
    hold, length = 0.2, 0.7

    def paint(stage: Stage, age: float) -> None:
        canvas, centre, cell = stage.canvas, stage.board.centre(square), stage.board.cell
        effects.burst(canvas, centre, cell * 1.4, colour, age / length)
        effects.ring(canvas, centre, cell * 1.9, theme.YOU, part(age, 0, length * 0.7))

    return Cue(hold, length, paint, sound="torpedo_hit", shake=3)


def collision(square: Square, colour: str) -> Cue:
    """Two enemies wreck each other: a wider blast, a shower of sparks, and a jolt."""
    hold, length = 0.22, 0.8

    def paint(stage: Stage, age: float) -> None:
        canvas, centre, cell = stage.canvas, stage.board.centre(square), stage.board.cell
        effects.burst(canvas, centre, cell * 1.6, colour, age / length)
        effects.shards(canvas, centre, cell * 1.1, theme.RISK, age / length)
        effects.ring(canvas, centre, cell * 2.3, theme.RISK, part(age, 0, length * 0.7))

    return Cue(hold, length, paint, sound="collision", shake=3)


def blow(square: Square, hull_lost: int) -> Cue:
    """Freeze in a red flash, then shake the board. It is lighter than the crash."""
    # The hold is over a third of a second, so that blow after blow cannot flicker.
    hold, length = 0.34, 0.9

    def paint(stage: Stage, age: float) -> None:
        canvas, board, centre = stage.canvas, stage.board, stage.board.centre(square)
        canvas.glow(centre, board.cell * 3.4, theme.FATAL, 1 - part(age, FREEZE, length * 0.7))
        effects.ring(canvas, centre, board.cell * 1.1, theme.FATAL, part(age, FREEZE, length * 0.7))
        effects.tally(canvas, board, square, f"-{hull_lost}", "hull_pip", theme.FATAL, age / length)

    return Cue(hold, length, paint, sound="blow", shake=4)


def crash(square: Square) -> Cue:
    """Freeze, then shake the board and throw shards."""
    hold, length = FREEZE + 0.25, 1.0

    def paint(stage: Stage, age: float) -> None:
        canvas, centre, cell = stage.canvas, stage.board.centre(square), stage.board.cell
        effects.burst(canvas, centre, cell * 1.8, theme.ENEMY, part(age, FREEZE, length))

    return Cue(hold, length, paint, sound="crash", shake=6)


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
