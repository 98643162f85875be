"""The slow pictures at 1080p. This row needs no display, so it runs on Windows too."""

from collections.abc import Iterator
from functools import partial

from benchmarks.heavy import cost
from benchmarks.inside import running_app
from benchmarks.rows import Row
from spacegames.scenes.modes.voyage import pictures
from spacegames.ui import large_art

# The sizes that they have on the title, in pixels.
POSTERS = {"trek": (554, 474), "trench": (554, 474), "voyage": (1140, 220)}


def painting() -> Iterator[Row]:
    with running_app():
        posters = (
            partial(large_art.poster, f"poster_{x}", size, 30) for x, size in POSTERS.items()
        )
        yield Row("Painting the title's posters", "ms", sum(map(cost, posters)), None, 300)
        yield Row("Painting the voyage's dawn", "ms", cost(partial(pictures.dawn, 1.5)), None, 820)
