"""The one window: resizable, sharp on dense screens, and fullscreen on request."""

import pygame
from pygame import Vector2
from pygame.typing import Point

from spacegames.ui import art, lettering
from spacegames.ui.canvas import DESIGN_SIZE, Canvas, Style

TITLE = "Trek & Trench"
SMALLEST = (800, 450)


class Window:
    """The system's window, and a canvas that fits it."""

    def __init__(self, size: tuple[int, int]) -> None:
        pygame.display.init()
        pygame.display.set_allow_screensaver(True)
        # The size may have been remembered on a larger screen.
        desktop = pygame.display.get_desktop_sizes()[0]
        if size != DESIGN_SIZE:
            size = min(size[0], desktop[0]), min(size[1], desktop[1])
        size = max(size[0], SMALLEST[0]), max(size[1], SMALLEST[1])
        self.native = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True)
        self.native.minimum_size = SMALLEST
        self.fullscreen = False
        self.style = Style()
        self._screen = self.native.get_surface()
        self._canvas: Canvas | None = None
        self.native.set_icon(art.rasterise("icon", 64))

    def set_fullscreen(self, on: bool) -> None:
        if on and not self.fullscreen:
            self.native.set_fullscreen(desktop=True)
        elif self.fullscreen and not on:
            self.native.set_windowed()
        self.fullscreen = on

    @property
    def canvas(self) -> Canvas:
        """A canvas of the window's present size and style."""
        screen, old = self.native.get_surface(), self._canvas
        if old and screen is self._screen and (old.size, old.style) == (screen.size, self.style):
            return old
        art.forget()
        lettering.forget()
        # On macOS the window has an alpha channel, which would spoil translucent drawing.
        surface = art.opaque(screen.size) if screen.get_masks()[3] else screen
        self._screen, self._canvas = screen, Canvas(surface, self.style)
        return self._canvas

    def show(self) -> None:
        if self.canvas.surface is not self._screen:
            self._screen.blit(self.canvas.surface)
        self.native.flip()

    def to_units(self, pointer: Point) -> Vector2:
        """The pointer comes in points, which on a dense screen are larger than pixels."""
        canvas = self.canvas
        return Vector2(pointer) * (canvas.surface.width / self.native.size[0] / canvas.unit)
