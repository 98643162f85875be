"""The commands that print an answer and open no window. Each returns its exit code."""

import sys
from datetime import date
from pathlib import Path

from spacegames.analysis.jobs import Job, finish
from spacegames.analysis.judging import solve_map, spell
from spacegames.analysis.solver import Answer, NoSolution
from spacegames.engine.maps import GameMap
from spacegames.engine.maptext import plain, write_map
from spacegames.engine.voyage import COURSES, LEGS, Rank
from spacegames.games import GAMES
from spacegames.session.voyage import make_course
from spacegames.session.voyage_records import seed_of
from spacegames.storage.documents import CannotOpen
from spacegames.storage.opening import open_file
from spacegames.storage.voyages import VoyageSave

STEPS_PER_DOT = 1000


def check(path: Path) -> int:
    content = open_file(path)
    if isinstance(content, VoyageSave):
        raise CannotOpen(f"{plain(path.name)} holds a voyage, and check takes one map.")
    game_map = content if isinstance(content, GameMap) else content.map
    answer = finish(_with_progress(solve_map(game_map)))
    if answer is NoSolution.UNWINNABLE:
        print("unwinnable: this map can't be won")
        return 1
    if answer is NoSolution.UNKNOWN:
        why = "it has dice" if game_map.has_dice else "it has too many positions to search"
        print(f"par: unknown\nreason: {why}")
        return 3
    print(f"par: {answer.cost}\nsolution: {spell(game_map, answer)}")
    return 0


def _with_progress(search: Job[Answer]) -> Job[Answer]:
    """A long search draws a row of dots, if someone is there to see it."""
    steps, watched = 0, sys.stderr.isatty()
    try:
        while True:
            yield next(search)
            steps += 1
            if watched and steps % STEPS_PER_DOT == 0:
                text = "Searching." if steps == STEPS_PER_DOT else "."
                print(text, end="", file=sys.stderr, flush=True)
    except StopIteration as end:
        answer: Answer = end.value
        return answer
    finally:
        if watched and steps >= STEPS_PER_DOT:
            print(file=sys.stderr)


def daily(game: str, day: date) -> int:
    print(write_map(finish(GAMES[game].generator.daily(day).make())), end="")
    return 0


def voyage(seed: int | None, rank: Rank) -> int:
    """With no seed, today's."""
    seed = seed_of(date.today()) if seed is None else seed
    for number in range(LEGS * COURSES):
        print(write_map(finish(make_course(seed, rank, number)).map))
    return 0
