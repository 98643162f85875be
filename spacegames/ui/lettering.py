"""Text as pictures: our own capitals for headings and figures, pygame's font for sentences."""

import math
import re
from functools import cache, lru_cache
from pathlib import Path

import pygame
from pygame import Surface

from spacegames.storage.resources import ASSETS
from spacegames.ui import art, theme

# In the units of alphabet.svg.
_GLYPH_HEIGHT = 14.4
_GLYPH_GAP = 2.5
_SPACE_WIDTH = 4.5


@cache
def _glyphs() -> dict[str, tuple[float, str]]:
    """Return each character's width and outline."""
    svg = (ASSETS / "sprites" / "alphabet.svg").read_text(encoding="utf-8")
    found = re.findall(r'id="u(\w+)" data-width="([\d.]+)"[^>]*? d="([^"]*)"', svg)
    glyphs = {chr(int(code, 16)): (float(width), path) for code, width, path in found}
    return glyphs | {" ": (_SPACE_WIDTH, "")}


@lru_cache(maxsize=512)
def _glyph(char: str, height: int) -> Surface:
    width, path = _glyphs()[char]
    scale = height / _GLYPH_HEIGHT
    # The extra height is for the comma's tail.
    size = (math.ceil(width * scale), height + height // 4)
    return art.from_svg(size, f'<path transform="scale({scale})" fill="#fff" d="{path}"/>')


@art.cached(400)
def capitals(text: str, height: int, colour: str, spacing: float = 0) -> Surface:
    """Return a picture of capitals `height` pixels high, each starting on a whole pixel."""
    text = text.upper()
    if not set(text) <= _glyphs().keys():
        return sentence(text, round(height * 1.35), colour)
    gap = round((_GLYPH_GAP + spacing) * height / _GLYPH_HEIGHT)
    glyphs = [_glyph(char, height) for char in text]
    width = sum(glyph.width + gap for glyph in glyphs) - gap
    image, x = art.clear((max(1, width), height + height // 4 * 2)), 0
    for glyph in glyphs:
        image.blit(glyph, (x, height // 4), special_flags=pygame.BLEND_RGBA_MAX)
        x += glyph.width + gap
    image.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return image


def _oversampling(size: int) -> int:
    # Small text is spaced unevenly unless it is drawn large and shrunk.
    return 4 if size < 20 else 2 if size < 40 else 1


@lru_cache(maxsize=16)
def _font(size: int) -> pygame.Font:
    pygame.font.init()
    path = Path(pygame.__file__).with_name(pygame.font.get_default_font())
    return pygame.Font(path, size * _oversampling(size))


@art.cached(400)
def sentence(text: str, size: int, colour: str) -> Surface:
    if not _font(size).size(text)[0]:
        return art.clear((1, size))
    large = _font(size).render(text, True, colour)
    scale = _oversampling(size)
    return pygame.transform.smoothscale(
        large, (width_of(text, size), max(1, large.height // scale))
    )


@art.cached(100)
def tile(letter: str, size: int, colour: str) -> Surface:
    """Return a letter on a plate, which stands for a piece when letter tiles are on."""
    ground = theme.mixed(theme.VOID, colour, 0.14)
    image = art.plate((size, size), size // 6, ground, colour, max(1, size // 32)).copy()
    # A star or a full stop is mostly space, so it is drawn larger.
    glyph = sentence(letter, max(1, round(size * (1.2 if letter in "*." else 0.7))), colour)
    inked = glyph.get_bounding_rect()
    image.blit(glyph, inked.move_to(center=image.get_rect().center), inked)
    return image


@lru_cache(maxsize=2000)
def width_of(text: str, size: int) -> int:
    return math.ceil(_font(size).size(text)[0] / _oversampling(size))


@lru_cache(maxsize=200)
def shortened(text: str, size: int, width: int) -> str:
    """Return the text, or as much of it as fits with an ellipsis."""
    if len(text) < width and width_of(text, size) <= width:
        return text
    text = text[: width // 3]
    while text and width_of(text + "…", size) > width:
        text = text[:-1]
    return text + "…"


@lru_cache(maxsize=400)
def wrapped(text: str, size: int, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for word in text.split(" "):
        if lines and width_of(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
            continue
        # A word that is longer than a line, such as a path, is broken where it must be.
        while len(part := shortened(word, size, width)) > 1 and part != word:
            lines.append(part[:-1])
            word = word[len(part) - 1 :]
        lines.append(word)
    return tuple(lines)
