"""The picture of the crystal's return to Earth."""

from itertools import pairwise

import pygame
import pytest
from pygame import FRect

from spacegames.scenes.endings import homecoming, homecoming_earth, homecoming_ship
from spacegames.scenes.endings.timing import STILL
from spacegames.ui import art
from spacegames.ui.canvas import Canvas, Style

pytestmark = pytest.mark.usefixtures("player")


def picture(seconds, size=(800, 450), left=0.42):
    """The window, and the pixels of the area in it."""
    canvas = Canvas(art.opaque(size), Style())
    area = FRect(canvas.rect.w * left, 0, canvas.rect.w * (1 - left), canvas.rect.h)
    homecoming.draw(canvas, area, seconds)
    return canvas.surface, canvas.pixels(area)


def pixels(seconds):
    return pygame.image.tobytes(picture(seconds)[0], "RGB")


def test_a_moment_looks_the_same_whatever_was_drawn_before():
    moments = [0, 0.7, 1.2, 1.5, 2, 3, STILL]
    forward = [pixels(moment) for moment in moments]
    assert [pixels(moment) for moment in reversed(moments)] == forward[::-1]
    assert len(set(forward)) == len(moments)


def test_the_last_picture_holds():
    assert pixels(STILL) == pixels(600)


@pytest.mark.parametrize("size", [(800, 450), (1280, 720), (900, 1000)])
def test_only_faint_light_falls_left_of_the_area(size):
    for step in range(17):
        surface, area = picture(step / 4, size)
        beside = surface.subsurface(0, 0, area.left, area.height)
        faint = pygame.mask.from_threshold(beside, "black", (64, 64, 64, 255))
        assert faint.count() == beside.width * beside.height


def test_the_light_grows_without_a_flash():
    levels = [sum(pygame.transform.average_color(*picture(n / 30))[:3]) for n in range(121)]
    assert levels[-1] > 2 * levels[0]
    assert all(-4 < after - before < 10 for before, after in pairwise(levels))


def test_resizing_keeps_the_pictures_of_one_size_only():
    for width in (800, 840):
        picture(STILL, (width, width // 2), left=0)
    ship = homecoming_ship
    caches = (homecoming_earth.at_scale, ship._ship_at_scale, ship._trails_at_scale)
    assert [cache.cache_info().currsize for cache in caches] == [1, 1, 1]
