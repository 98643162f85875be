"""Light and wreckage. Each effect is a picture of one instant, `t`, between 0 and 1."""

import math
import random
from functools import cache

from pygame import FRect, Vector2

from spacegames.engine.grid import Square
from spacegames.ui import lettering, theme
from spacegames.ui.board import Board
from spacegames.ui.canvas import Canvas


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def ease_in_out(t: float) -> float:
    return t * t * (3 - 2 * t)


def arch(t: float) -> float:
    """From 0 up to 1, and back."""
    return math.sin(math.pi * t)


def part(t: float, start: float, end: float) -> float:
    """How far `t` is through the stretch from `start` to `end`."""
    return min(1, max(0, (t - start) / (end - start)))


def ring(canvas: Canvas, centre: Vector2, radius: float, colour: str, t: float) -> None:
    """A shock wave that spreads, thins and dims."""
    if 0 < t < 1:
        shade = theme.mixed(colour, theme.RAISED, round(t * t, 1))
        canvas.circle(centre, radius * ease_out(t), shade, 1 + 4 * (1 - t))


def shards(canvas: Canvas, centre: Vector2, reach: float, colour: str, t: float) -> None:
    """Splinters thrown outward, tumbling and shrinking."""
    for number, (way, size) in enumerate(_scatter()):
        at = centre + way * reach * ease_out(t)
        edge = Vector2(size * reach * 0.1 * (1 - t), 0).rotate(number * 47 + t * 500)
        corners = [at + edge, at + edge.rotate(140), at + edge.rotate(230) * 0.6]
        canvas.polygon(corners, colour if number % 3 else theme.TEXT)


def fireball(canvas: Canvas, centre: Vector2, reach: float, colour: str, t: float) -> None:
    """One swell of light that dies away, so it never flickers."""
    if 0 < t < 1:
        canvas.glow(centre, reach * 1.9, colour, 1.2 - 1.5 * t)
        for heat, shade in ((1, colour), (0.7, theme.RISK), (0.4, theme.WHITE)):
            if (life := t / (0.25 + 0.35 * heat)) < 1:
                canvas.circle(centre, reach * 0.45 * heat * math.sin(math.pi * life**0.6), shade)
        ring(canvas, centre, reach, colour, t)


def burst(canvas: Canvas, centre: Vector2, reach: float, colour: str, t: float) -> None:
    """A fireball with wreckage."""
    if 0 < t < 1:
        fireball(canvas, centre, reach, colour, t)
        shards(canvas, centre, reach * 1.2, colour, t)


def firework(canvas: Canvas, centre: Vector2, reach: float, colour: str, t: float) -> None:
    """A ball of sparks that opens, droops and dies."""
    if 0 < t < 1:
        canvas.glow(centre, reach * 1.5, colour, 0.8 * (1 - t))
        for way, size in _scatter():
            at = centre + way * reach * ease_out(t) + Vector2(0, reach * 0.3 * t * t)
            canvas.circle(at, reach * 0.05 * (1 - t), colour if size > 0.7 else theme.TEXT)


def streak(
    canvas: Canvas, tail: Vector2, head: Vector2, width: float, colour: str, t: float
) -> None:
    """A trail of light that is brightest at its head, and fades as `t` grows."""
    dots = min(24, round(tail.distance_to(head) / width * 4))
    for number in range(1, dots + 1):
        share = number / dots
        canvas.glow(tail.lerp(head, share), width, colour, share * (1 - t) * 0.8)


def shake(canvas: Canvas, area: FRect, reach: float, t: float) -> None:
    """Jolt all that has been drawn in an area, less and less."""
    if 0 < t < 1:
        jolt = Vector2(reach * (1 - t), 0).rotate(t * 1000)
        with canvas.clipped(area):
            canvas.surface.scroll(*(round(axis * canvas.unit) for axis in jolt))


def tally(
    canvas: Canvas, board: Board, square: Square, text: str, icon: str, colour: str, t: float
) -> None:
    """A number and its icon, which rise from a square and fade. They keep within the board."""
    height, opacity = max(16, board.cell * 0.36), 1 - part(t, 0.6, 1)
    centre = board.centre(square) - (0, board.cell * (0.3 + 0.5 * ease_out(t)))
    place = FRect(0, 0, height * 3, height * 1.4).move_to(center=centre)
    if board.shows(square):
        place.clamp_ip(board.in_view)
    seam = Vector2(place.centerx + height * 0.2, place.centery)
    # A shadow keeps the number clear of the fire behind it.
    for ink, offset in ((theme.VOID, (2, 2)), (theme.WHITE, (0, 0))):
        number = lettering.capitals(text, canvas.px(height), canvas.ink(ink))
        canvas.blit(number, seam + offset, "midright", opacity)
    canvas.sprite(icon, (seam.x + height * 0.7, seam.y), height * 1.2, 0, opacity, colour)


@cache
def _scatter() -> list[tuple[Vector2, float]]:
    scatter = random.Random(7)
    return [
        (Vector2(scatter.uniform(0.4, 1), 0).rotate(n * 137.5), scatter.uniform(0.5, 1.2))
        for n in range(14)
    ]
