"""The canvas's short cuts draw what the plain way would."""

from itertools import product

import pygame
import pytest
from pygame import FRect

from spacegames.ui import art
from spacegames.ui.canvas import Canvas, Style


@pytest.mark.usefixtures("player")
@pytest.mark.parametrize("size", [(1, 400), (780, 70), (300, 300), (700, 433)])
def test_a_plate_drawn_in_bands_is_the_whole_plate(size):
    for fill, border, cut in product((None, "#33669980"), (None, "#ff000080"), (0, 16)):
        canvas, whole = Canvas(art.opaque((1280, 720)), Style()), art.opaque((1280, 720))
        canvas.plate(FRect((9, 5), size), fill, border, cut, weight=2)
        whole.blit(art.plate(size, cut, fill, border, 2), (9, 5))
        assert pygame.image.tobytes(canvas.surface, "RGB") == pygame.image.tobytes(whole, "RGB")
