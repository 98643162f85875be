"""Long work that can be done a slice at a time.

A job is a generator that yields often and returns its answer. The main loop runs one for a few
milliseconds between frames; a script runs it to the end with `finish`.
"""

from collections.abc import Generator
from typing import Any, TypeVar

from spacegames.analysis import garbage

T = TypeVar("T")
Job = Generator[None, None, T]
# Large containers that are done with, until there is time to free them: what a search has left,
# perhaps halfway because the player has moved, or the history of a long game.
unfreed: list[list[Any] | dict[Any, Any]] = []


def finish(job: Job[T]) -> T:
    """Run a job to its end, and return its answer."""
    with garbage.paused():
        try:
            while True:
                next(job)
        except StopIteration as end:
            answer: T = end.value
            return answer


def let_go(*heaps: list[Any] | dict[Any, Any]) -> Job[None]:
    """Empty large containers a little at a time: freeing them all at once would stall a frame."""
    for heap in heaps:
        take = heap.popitem if isinstance(heap, dict) else heap.pop
        while heap:
            take()
            if len(heap) % 500 == 0:
                yield


def tidy() -> Job[None]:
    """Free what is in `unfreed`, a little at a time."""
    yield from let_go(*unfreed)
    unfreed[:] = [heap for heap in unfreed if heap]
