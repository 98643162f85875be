"""The background jobs: how long each takes, and the longest that one holds up the main loop."""

import time
from collections.abc import Iterator
from itertools import pairwise

from benchmarks.rows import Row
from spacegames.analysis import garbage
from spacegames.analysis.best_play import chance_of_winning
from spacegames.analysis.jobs import Job
from spacegames.games import GAMES, engine_for
from spacegames.session.judging import solve_map
from spacegames.storage.resources import classic_map, missions


def thinking() -> Iterator[Row]:
    stalls = []
    for name, game in GAMES.items():
        slices = _slices(chance_of_winning(game.model, engine_for(classic_map(name), 1)))
        stalls.append(max(slices))
        yield Row(f"Chance of winning, Classic {name}, from cold", "ms", sum(slices), None, 2000)
    solves = [_slices(solve_map(mission)) for game in GAMES for mission in missions(game)]
    yield Row(
        f"Slowest of the {len(solves)} missions to solve", "ms", max(map(sum, solves)), None, 1000
    )
    longest = max(*stalls, *map(max, solves))
    yield Row("Longest step of any of those between two yields", "ms", longest, None, 1000 / 60)


def _slices(job: Job[object]) -> list[float]:
    """Time a job with garbage collection off, as the main loop has it while it works."""
    with garbage.paused():
        moments = [time.perf_counter(), *(time.perf_counter() for _ in job), time.perf_counter()]
    return [1000 * (end - start) for start, end in pairwise(moments)]
