"""The background jobs: how long each takes, and the longest that one holds up the main loop."""

import gc
import time
from collections.abc import Iterator
from itertools import pairwise

from benchmarks.rows import Row
from spacegames import TrekEngine, TrenchEngine
from spacegames.analysis.best_play import chance_of_winning
from spacegames.analysis.jobs import Job
from spacegames.analysis.judging import solve_map
from spacegames.resources import missions


def thinking() -> Iterator[Row]:
    stalls = []
    for name, engine in (("trek", TrekEngine.classic(1)), ("trench", TrenchEngine.classic(1))):
        slices = _slices(chance_of_winning(engine, engine.state))
        stalls.append(max(slices))
        yield Row(f"Chance of winning, Classic {name}, from cold", "ms", sum(slices), None, 2000)
    solves = [
        _slices(solve_map(mission)) for game in ("trek", "trench") for mission in missions(game)
    ]
    yield Row(
        f"Slowest of the {len(solves)} missions to solve", "ms", max(map(sum, solves)), None, 1000
    )
    longest = max(*stalls, *map(max, solves))
    yield Row("Longest step of any of those between two yields", "ms", longest, None, 1000 / 60)


def _slices(job: Job[object]) -> list[float]:
    """With collection off, as the main loop has it while it works."""
    gc.disable()
    moments = [time.perf_counter(), *(time.perf_counter() for _ in job), time.perf_counter()]
    gc.enable()
    return [1000 * (end - start) for start, end in pairwise(moments)]
