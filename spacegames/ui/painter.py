"""Paints slow pictures on a second thread, so that no frame waits for them.

A job would not do: one large SVG is one call of 0.1 s. pygame lets other threads run meanwhile.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import pygame

from spacegames.ui.canvas import Canvas

T = TypeVar("T")
_thread = ThreadPoolExecutor(1)


def when_ready(canvas: Canvas, paint: Callable[..., T], *arguments: object) -> T | None:
    """Return `paint(*arguments)`, or None if it is not ready and the canvas is live.

    The window is drawn again when it is ready. `paint` must draw only on surfaces of its own.
    """
    canvas.pictures_in_use.add(paint)
    asked, picture = canvas.pictures.get(paint, (None, None))
    if picture is None or asked != arguments:
        canvas.drop_pictures([paint])
        picture = _thread.submit(paint, *arguments)
        canvas.pictures[paint] = arguments, picture
        if canvas.live:
            picture.add_done_callback(_ask_for_redraw)
    made: T | None = picture.result() if picture.done() or not canvas.live else None
    return made


def _ask_for_redraw(_: object) -> None:
    # The program may have ended meanwhile.
    if pygame.display.get_init():
        pygame.event.post(pygame.Event(pygame.WINDOWEXPOSED))
