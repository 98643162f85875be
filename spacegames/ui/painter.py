"""Paints slow pictures on a second thread, so that no frame waits for them.

A job would not do: one large SVG is one call of 0.1 s. pygame lets other threads run meanwhile.
"""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

import pygame

from spacegames.ui.canvas import Canvas

T = TypeVar("T")

_thread = ThreadPoolExecutor(1)
# For each function, the arguments that it was last given and its picture for them.
_latest: dict[object, tuple[object, Future[Any]]] = {}


def when_ready(canvas: Canvas, paint: Callable[..., T], *arguments: object) -> T | None:
    """Return `paint(*arguments)`, or None if it is not ready and the canvas is live.

    The window is drawn again when it is ready. `paint` must draw only on surfaces of its own.
    """
    asked, picture = _latest.get(paint, (None, Future()))
    if asked != arguments:
        picture.cancel()
        picture = _thread.submit(paint, *arguments)
        _latest[paint] = arguments, picture
        if canvas.live:
            picture.add_done_callback(_ask_for_redraw)
    return picture.result() if picture.done() or not canvas.live else None


def _ask_for_redraw(_: object) -> None:
    # The program may have ended meanwhile.
    if pygame.display.get_init():
        pygame.event.post(pygame.Event(pygame.WINDOWEXPOSED))
