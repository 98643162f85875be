"""The one place that handles Python's garbage collector.

Starting up and searching both make many objects and no cycles. Collecting meanwhile would slow the
launch, nearly double a search's time, and stall frames.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


def collect(on: bool) -> None:
    if on:
        gc.enable()
    else:
        gc.disable()


@contextmanager
def paused() -> Iterator[None]:
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        collect(was_on)


def keep_all_so_far() -> None:
    """What has been made so far will last, so no later collection needs to look at it."""
    gc.freeze()
