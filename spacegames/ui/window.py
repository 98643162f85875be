"""The one window: resizable, sharp on dense screens, and fullscreen on request."""

import math
import os
import sys
from pathlib import Path

import pygame
from pygame import Vector2
from pygame.typing import Point

from spacegames.ui import art
from spacegames.ui.canvas import Canvas, Style

TITLE = "Trek & Trench"
# The window is measured in points, which on a dense screen are larger than pixels.
SMALLEST = (800, 450)
# What a centred window leaves free of the desktop, for its title bar and the task bar.
MARGINS = (32, 96)


class Window:
    """The system's window, and a canvas that fits it."""

    def __init__(self, size: tuple[int, int], maximised: bool = False) -> None:
        pygame.display.init()
        pygame.display.set_allow_screensaver(True)
        # Only a window can tell how dense the screen is, so it stays hidden until it is fitted.
        self.native = pygame.Window(
            TITLE, SMALLEST, resizable=True, allow_high_dpi=True, hidden=True
        )
        self.native.minimum_size = SMALLEST
        self.native.size = self._fitted(size)
        self.native.position = pygame.WINDOWPOS_CENTERED
        # That was not the player's choice of size, and must not be remembered as one.
        pygame.event.clear(pygame.WINDOWSIZECHANGED)
        self._screen = self.native.get_surface()
        self.native.set_icon(art.rasterise("icon", 64))
        self._area = math.prod(self.native.size)
        self.native.show()
        if maximised:
            self.native.maximize()
        self.maximised, self.fullscreen = maximised, False
        self.style = Style()
        self._canvas: Canvas | None = None

    def _fitted(self, size: tuple[int, int]) -> tuple[int, int]:
        """Return the size, shrunk if need be until all of the window is on the desktop."""
        desktop = Vector2(pygame.display.get_desktop_sizes()[0])
        # Windows gives the desktop in pixels, and the others give it in points.
        room = (desktop / self.density if sys.platform == "win32" else desktop) - MARGINS
        scale = min(1, room.x / size[0], room.y / size[1])
        return max(round(size[0] * scale), SMALLEST[0]), max(round(size[1] * scale), SMALLEST[1])

    @property
    def density(self) -> float:
        """The number of pixels in a point."""
        return self.native.get_surface().width / self.native.size[0]

    def note_new_size(self) -> None:
        """Mark a window that has shrunk as not maximised. SDL does not report that reliably."""
        if not self.fullscreen:
            before, self._area = self._area, math.prod(self.native.size)
            self.maximised &= self._area >= before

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
        wanted = (screen.size, self.style, self.density)
        if old and screen is self._screen and (old.size, old.style, old.density) == wanted:
            return old
        if old:
            old.drop_pictures(old.pictures)
        art.forget()
        # On macOS the window has an alpha channel, which would spoil translucent drawing.
        surface = art.opaque(screen.size) if screen.get_masks()[3] else screen
        self._screen, self._canvas = screen, Canvas(surface, self.style, self.density)
        return self._canvas

    def hide(self) -> None:
        """Take the window away now, because Python's exit waits for any picture to be finished."""
        self.native.hide()
        if self._canvas:
            self._canvas.drop_pictures(self._canvas.pictures)

    def show(self) -> None:
        if self.canvas.surface is not self._screen:
            self._screen.blit(self.canvas.surface)
        self.native.flip()

    def to_units(self, pointer: Point) -> Vector2:
        """Convert the pointer's position from points to the canvas's units."""
        return Vector2(pointer) * (self.density / self.canvas.unit)


def from_sdl(name: str) -> Path:
    """Return the path that pygame named. pygame reads UTF-8, but the locale may use another."""
    return Path(os.fsdecode(name.encode("utf-8", "surrogateescape")))
