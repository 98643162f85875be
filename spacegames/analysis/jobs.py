"""Long work that can be done a slice at a time.

A job is a generator that yields often and returns its answer. The main loop runs one for a few
milliseconds between frames; a script runs it to the end with `finish`.
"""

import gc
from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Job = Generator[None, None, T]


def finish(job: Job[T]) -> T:
    # A search makes no cycles, and collecting its many states would nearly double its time.
    collecting = gc.isenabled()
    gc.disable()
    try:
        while True:
            next(job)
    except StopIteration as end:
        answer: T = end.value
        return answer
    finally:
        if collecting:
            gc.enable()
