"""Light and wreckage. Each effect draws one instant, `t`, between 0 and 1."""

import math
import random
from functools import cache

from pygame import FRect, Vector2, draw
from pygame.transform import rotozoom

from spacegames.ui import art, theme
from spacegames.ui.canvas import Canvas

FIRE = "#ff7a2e"


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def ease_in_out(t: float) -> float:
    return t * t * (3 - 2 * t)


def arch(t: float) -> float:
    """Rise from 0 to 1 and fall back, as `t` goes from 0 to 1."""
    return math.sin(math.pi * t)


def fraction(t: float, start: float, end: float) -> float:
    """Return how far `t` is from `start` to `end`, as a share between 0 and 1."""
    return min(1, max(0, (t - start) / (end - start)))


def ring(canvas: Canvas, centre: Vector2, radius: float, colour: str, t: float) -> None:
    """Draw a shock wave that spreads, thins and dims."""
    if 0 < t < 1:
        shade = theme.mixed(colour, theme.RAISED, round(t * t, 1))
        canvas.circle(centre, radius * ease_out(t), shade, 1 + 4 * (1 - t))


def shock_wave(canvas: Canvas, centre: Vector2, radius: float, colour: str, t: float) -> None:
    """Draw a thick wave with a white front, which thins to nothing as it spreads."""
    if 0 < t < 1:
        front, depth = radius * ease_out(t), min(radius * 0.25, 44) * (1 - t) ** 2
        for share, shade in ((1, theme.RAISED), (0.6, colour), (0.2, theme.WHITE)):
            dimmed = theme.mixed(theme.mixed(shade, colour, 0.3), theme.RAISED, round(t * t, 1))
            canvas.circle(centre, front, dimmed, depth * share)


def sparks(canvas: Canvas, centre: Vector2, reach: float, colour: str, t: float) -> None:
    """Draw lines of light that shoot outward, and shorten as they slow."""
    for way, size in _scatter() if 0 < t < 1 else ():
        head = way.rotate(60) * reach * ease_out(t)
        canvas.line(centre + head * (0.6 + 0.4 * t), centre + head, colour, 3 * size * (1 - t))


def rays(canvas: Canvas, centre: Vector2, reach: float, colour: str, t: float) -> None:
    """Draw a slowly turning crown of rays, which grow and shrink."""
    for n in range(12):
        root = Vector2(reach * 0.4, 0).rotate(n * 30 + t * 40)
        tip, half = root * (1 + (1.5 - n % 2 * 0.8) * arch(t)), 4 * arch(t)
        canvas.polygon([centre + at for at in (root.rotate(half), tip, root.rotate(-half))], colour)


def quarters(canvas: Canvas, sprite: str, centre: Vector2, size: float, t: float) -> None:
    """Draw a sprite in four parts, which fly apart, tumble and fade."""
    if canvas.style.letter_tiles or not 0 < t < 1:
        return
    image = art.sprite(sprite, canvas.px(size)).copy()
    half = image.width // 2
    # Its middle has burnt out.
    draw.circle(image, (0, 0, 0, 0), (half, half), half * 0.35)
    image.set_alpha(255)
    for n, (x, y) in enumerate(((0, 0), (1, 0), (1, 1), (0, 1))):
        quarter = image.subsurface(x * half, y * half, half, half)
        way = Vector2(x - 0.5, y - 0.5).rotate(n * 11 - 20) * size * (0.5 + 3 * ease_out(t))
        canvas.blit(rotozoom(quarter, t * (n * 140 - 230), 1), centre + way, opacity=1 - t**3)


def shards(canvas: Canvas, centre: Vector2, reach: float, colour: str, t: float) -> None:
    """Draw splinters that fly outward, tumbling and shrinking."""
    for number, (way, size) in enumerate(_scatter()):
        at = centre + way * reach * ease_out(t)
        edge = Vector2(size * reach * 0.1 * (1 - t), 0).rotate(number * 47 + t * 500)
        corners = [at + edge, at + edge.rotate(140), at + edge.rotate(230) * 0.6]
        canvas.polygon(corners, colour if number % 3 else theme.TEXT)


def fireball(canvas: Canvas, centre: Vector2, reach: float, colour: str, t: float) -> None:
    """Draw a ball of fire. It swells only once, so that it never flickers."""
    if 0 < t < 1:
        canvas.glow(centre, reach * 1.9, colour, 1.2 - 1.5 * t)
        for heat, shade in ((1, colour), (0.7, theme.RISK), (0.4, theme.WHITE)):
            if (life := t / (0.25 + 0.35 * heat)) < 1:
                canvas.circle(centre, reach * 0.45 * heat * math.sin(math.pi * life**0.6), shade)
        ring(canvas, centre, reach, colour, t)


def burst(canvas: Canvas, centre: Vector2, reach: float, colour: str, t: float) -> None:
    """Draw a fireball with wreckage."""
    if 0 < t < 1:
        fireball(canvas, centre, reach, colour, t)
        shards(canvas, centre, reach * 1.2, colour, t)


def firework(canvas: Canvas, centre: Vector2, reach: float, colour: str, t: float) -> None:
    """Draw a ball of sparks that opens, droops and dies."""
    if 0 < t < 1:
        canvas.glow(centre, reach * 1.5, colour, 0.8 * (1 - t))
        for way, size in _scatter():
            at = centre + way * reach * ease_out(t) + Vector2(0, reach * 0.3 * t * t)
            canvas.circle(at, reach * 0.05 * (1 - t), colour if size > 0.7 else theme.TEXT)


def streak(
    canvas: Canvas, tail: Vector2, head: Vector2, width: float, colour: str, t: float
) -> None:
    """Draw a trail of light that is brightest at its head, and fades as `t` grows."""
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


@cache
def _scatter() -> list[tuple[Vector2, float]]:
    scatter = random.Random(7)
    return [
        (Vector2(scatter.uniform(0.4, 1), 0).rotate(n * 137.5), scatter.uniform(0.5, 1.2))
        for n in range(14)
    ]
