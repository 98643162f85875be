"""The large pictures: posters, the globe and the station.

On Windows, SDL fills a radial gradient twelve times as slowly as any other paint. So here a large
one is drawn small and stretched, and only its outline is drawn at full size.
"""

import re

import pygame
from pygame import Rect, Surface

from spacegames.storage.resources import ASSETS
from spacegames.ui import art, theme

# The side of each of these sprites, in its own units.
SIDE = 512
# In pixels: the radius from which a gradient is stretched, and by how many times.
LARGE, STRETCH = 40, 3
_SHAPE = re.compile(r"(<(?:circle|ellipse|line|path|polygon|polyline|rect)\b[^>]*>)")


def part_of(name: str, side: int, part: Rect | None = None, onto: Surface | None = None) -> Surface:
    """Return a part of a sprite that is `side` pixels square, on a new surface or a given one."""
    svg = (ASSETS / "sprites" / f"{name}.svg").read_text(encoding="utf-8")
    # The shapes are at the odd places, between the groups and the gradients.
    pieces = _SHAPE.split(svg[svg.index(">") + 1 : svg.rindex("</svg>")])
    radial = {f"url(#{one})" for one in re.findall(r'<radialGradient id="(\w+)"', svg)}
    part, scale = part or Rect(0, 0, side, side), side / SIDE

    def drawn(shapes: dict[int, str], box: Rect, shrink: int = 1) -> Surface:
        body = "".join(shapes.get(n, "") if n % 2 else text for n, text in enumerate(pieces))
        size = -(-box.width // shrink), -(-box.height // shrink)
        placing = f"scale({1 / shrink}) translate({-box.x} {-box.y}) scale({scale})"
        return art.from_svg(size, f'<g transform="{placing}">{body}</g>')

    image, plain = onto or art.clear(part.size), dict[int, str]()
    for number, shape in list(enumerate(pieces))[1::2]:
        found = re.search(r' r="([\d.]+)" fill="(.*?)"/>', shape)
        if not (found and found[2] in radial and float(found[1]) * scale > LARGE):
            plain[number] = shape
            continue
        if plain:
            image.blit(drawn(plain, part))
            plain = {}
        outline = {number: shape.replace(found[2], theme.WHITE)}
        if rough := drawn(outline, part, STRETCH).get_bounding_rect():
            box = Rect([length * STRETCH for length in rough.inflate(2, 2)]).move(part.topleft)
            # The light is drawn past its outline, so that stretching does not blur the edge.
            wider = shape.replace(f' r="{found[1]}"', f' r="{float(found[1]) + SIDE}"')
            # Stretching uses up the last row and column, so there is one more of each.
            small = drawn({number: wider}, box.union(box.move(STRETCH, STRETCH)), STRETCH)
            light = pygame.transform.smoothscale(small, box.size)
            light.blit(drawn(outline, box), special_flags=pygame.BLEND_RGBA_MULT)
            image.blit(light, box.move(-part.x, -part.y))
    image.blit(drawn(plain, part))
    return image


def _middle_of(name: str, size: art.Size) -> Surface:
    side = max(size)
    return part_of(name, side, Rect((0, 0), size).move_to(center=(side // 2, side // 2)))


def poster(name: str, size: art.Size, cut: int) -> Surface:
    """Return the middle of a square poster, shaded at the foot so that a caption can be read."""
    image, (width, height) = _middle_of(name, size), size
    shade = art.clear((1, 10))
    for y in range(10):
        shade.set_at((0, y), theme.faded(theme.VOID, min(0.9, y / 7)))
    shade = pygame.transform.smoothscale(shade, (1, height // 3))
    image.blit(pygame.transform.scale(shade, (width, shade.height)), (0, height - shade.height))
    for corner in (
        [(0, 0), (cut - 1, 0), (0, cut - 1)],
        [(width, height), (width - cut - 1, height), (width, height - cut - 1)],
    ):
        pygame.draw.polygon(image, (0, 0, 0, 0), corner)
    return image


def vignette(name: str, size: art.Size) -> Surface:
    """Return the middle of a square poster, fading away to the left and at the foot."""
    image, fade = _middle_of(name, size), art.clear((6, 8))
    fade.fill((255, 255, 255, 0))
    fade.fill(theme.WHITE, (1, 0, 5, 7))
    image.blit(pygame.transform.smoothscale(fade, size), special_flags=pygame.BLEND_RGBA_MULT)
    return image
