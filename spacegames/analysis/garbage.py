"""The one place that handles Python's garbage collector.

Starting up and searching both make many objects and no cycles. Collecting meanwhile would slow the
launch, nearly double a search's time, and stall frames.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


def collect(on: bool) -> None:
    """Turn the collector on or off."""
    if on:
        gc.enable()
    else:
        gc.disable()


@contextmanager
def paused() -> Iterator[None]:
    """Keep the collector off for the length of a block."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        collect(was_on)


def collect_now() -> None:
    gc.collect()


def keep_all_so_far() -> None:
    """Exclude every existing object from later collections, which makes them quicker.

    Any that are later left in a cycle are never freed, so large ones must be let go explicitly.
    """
    gc.freeze()
