"""Make two years of daily missions, check each and time it: `python -m scripts.check_dailies`."""

import time
from datetime import date, timedelta
from hashlib import sha256
from pathlib import Path
from statistics import median

from spacegames.analysis.jobs import finish
from spacegames.analysis.solver import Solution
from spacegames.games import GAMES
from spacegames.maptext.one_map import write_map
from spacegames.session.judging import greedy_wins, idle_piece, solve_map

FIRST_DAY, DAYS = date(2026, 12, 25), 731
# Each line is a game, a day and the start of the SHA-256 of that day's map text.
RELEASED = Path(__file__).parents[1] / "tests/fixtures/dailies-1.0.0.txt"


def check(game: str) -> None:
    released = set(RELEASED.read_text("utf-8").splitlines())
    times, pars, boards, exact = [], [], set(), 0
    for day in (FIRST_DAY + timedelta(number) for number in range(DAYS)):
        builder, start = GAMES[game].generator.daily(day), time.perf_counter()
        mission = finish(builder.make())
        times.append(time.perf_counter() - start)
        digest = sha256(write_map(mission).encode()).hexdigest()[:8]
        if f"{game} {day} {digest}" not in released:
            raise SystemExit(f"The {game} daily of {day} is not the one that release 1.0.0 made.")
        answer = finish(solve_map(mission))
        if not isinstance(answer, Solution) or greedy_wins(mission):
            raise SystemExit(f"The {game} daily of {day} is unwinnable, or falls to greed.")
        if finish(idle_piece(mission, answer.cost)):
            raise SystemExit(f"The {game} daily of {day} has a piece that does not matter.")
        pars.append(answer.cost)
        boards.add(mission.rows)
        exact += builder.miss(mission.grid, answer.cost) == 0
    print(f"{game}: {DAYS} sound, {len(boards)} different, {exact} exactly to their recipe")
    print(f"  par {min(pars)} to {max(pars)}, median {median(pars)}")
    print(f"  seconds: median {median(times):.2f}, worst {max(times):.2f}", end="")
    print(f", {sum(taken < 1 for taken in times) / DAYS:.0%} under 1")


if __name__ == "__main__":
    for name in GAMES:
        check(name)
