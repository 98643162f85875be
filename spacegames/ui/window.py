"""The one window: resizable, sharp on dense screens, and fullscreen on request."""

import pygame
from pygame import Vector2
from pygame.typing import Point

from spacegames.ui import art, lettering
from spacegames.ui.canvas import DESIGN_SIZE, Canvas

TITLE = "Trek & Trench"
SMALLEST = (800, 450)


class Window:
    def __init__(self, size: tuple[int, int] = DESIGN_SIZE) -> None:
        pygame.display.init()
        pygame.display.set_allow_screensaver(True)
        self.native = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True)
        self.native.minimum_size = SMALLEST
        self.fullscreen = False
        self._canvas: Canvas | None = None
        self.native.get_surface()
        self.native.set_icon(art.rasterise("ship", 64))

    def set_fullscreen(self, on: bool) -> None:
        if on:
            self.native.set_fullscreen(desktop=True)
        elif self.fullscreen:
            self.native.set_windowed()
        self.fullscreen = on

    @property
    def canvas(self) -> Canvas:
        """A canvas of the window's present size."""
        screen = self.native.get_surface()
        if self._canvas is None or self._canvas.surface.size != screen.size:
            art.forget()
            lettering.forget()
            self._canvas = Canvas(art.opaque(screen.size))
        return self._canvas

    def show(self) -> None:
        self.native.get_surface().blit(self.canvas.surface)
        self.native.flip()

    def to_units(self, pointer: Point) -> Vector2:
        """The pointer comes in points, which on a dense screen are larger than pixels."""
        canvas = self.canvas
        return Vector2(pointer) * (canvas.surface.width / self.native.size[0] / canvas.unit)
