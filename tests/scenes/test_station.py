"""The picture of the station's end."""

from itertools import pairwise

import pygame
import pytest
from pygame import FRect

from spacegames.resources import ASSETS
from spacegames.scenes.endings import station, station_escape, station_hull, station_lights
from spacegames.scenes.endings.timing import STILL
from spacegames.ui import art
from spacegames.ui.canvas import Canvas, Style

pytestmark = pytest.mark.usefixtures("player")


def picture(seconds, size=(800, 450), left=0.42):
    """The window, and the pixels of the area in it."""
    canvas = Canvas(art.opaque(size), Style())
    area = FRect(canvas.rect.w * left, 0, canvas.rect.w * (1 - left), canvas.rect.h)
    station.draw(canvas, area, seconds)
    return canvas.surface, canvas.pixels(area)


def pixels(seconds):
    return pygame.image.tobytes(picture(seconds)[0], "RGB")


def test_a_moment_looks_the_same_whatever_was_drawn_before():
    moments = [0, 1, 1.3, 1.5, 2, 3, STILL]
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


def test_there_is_one_flash_and_no_flicker():
    levels = [sum(pygame.transform.average_color(*picture(n / 30))[:3]) for n in range(121)]
    peak = levels.index(max(levels))
    assert peak / 30 == pytest.approx(station.BLAST, abs=0.1)
    assert levels[peak] > 1.2 * levels[-1]
    assert all(after > before - 3 for before, after in pairwise(levels[: peak + 1]))
    assert all(after < before + 3 for before, after in pairwise(levels[peak:]))


def test_the_wedges_make_up_the_whole_hull():
    hull = station_hull.at_scale(1)
    missing = pygame.mask.from_surface(hull.whole.image)
    for wedge in hull.wedges:
        offset = wedge.layer.corner - hull.whole.corner
        missing.erase(pygame.mask.from_surface(wedge.layer.image), offset)
    assert missing.count() < 20


def test_resizing_keeps_the_pictures_of_one_size_only():
    for width in (800, 840, 880):
        picture(STILL, (width, width // 2), left=0)
    caches = (station_hull.at_scale, station_lights.at_scale, station_escape._ship_at_scale)
    assert [cache.cache_info().currsize for cache in caches] == [1, 1, 1]


def test_the_sound_exists():
    assert (ASSETS / "sounds" / f"{station.SOUND}.wav").is_file()
