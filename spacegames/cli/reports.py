"""The commands that print a daily's or a voyage's maps. Each returns its exit code."""

from dataclasses import replace
from datetime import date

from spacegames.analysis.jobs import finish
from spacegames.engine.voyage.ranks import RANKS, Rank
from spacegames.engine.voyage.route import COURSES, LEGS
from spacegames.games import GAMES
from spacegames.maptext.one_map import write_map
from spacegames.session.voyage import make_course
from spacegames.session.voyage_records import seed_of


def daily(game: str, day: date) -> int:
    """Print a day's mission as map text."""
    print(write_map(finish(GAMES[game].generator.daily(day).make())), end="")
    return 0


def voyage(seed: int | None, rank: Rank) -> int:
    """Print every board of a voyage as map text, calm before daring. No seed means today's."""
    seed = seed_of(date.today()) if seed is None else seed
    for number in range(LEGS * COURSES):
        board = finish(make_course(seed, rank, number)).map
        jammed = board.jammed or number // COURSES in RANKS[rank].jammed or None
        print(write_map(replace(board, jammed=jammed)))
    return 0
