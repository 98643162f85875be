"""Long work that can be done a slice at a time.

A job is a generator that yields often and returns its answer. The main loop runs one for a few
milliseconds between frames; a script runs it to the end with `finish`.
"""

from collections.abc import Generator
from typing import Any, TypeVar

from spacegames.analysis import garbage

T = TypeVar("T")
Job = Generator[None, None, T]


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
