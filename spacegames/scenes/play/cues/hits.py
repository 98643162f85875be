"""Shots, wrecks and blows."""

from spacegames.engine.grid import Square
from spacegames.scenes.play.animation import FREEZE, Cue, Stage
from spacegames.ui import effects, theme
from spacegames.ui.effects import part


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
