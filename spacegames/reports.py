"""The commands that print an answer and open no window. Each returns its exit code."""

import sys
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from functools import lru_cache
from pathlib import Path

from spacegames.analysis.jobs import Job, finish
from spacegames.analysis.judging import solve_map, spell
from spacegames.analysis.solver import Answer, NoSolution
from spacegames.engine.maps import GameMap, Pack
from spacegames.engine.maptext import plain, write_map
from spacegames.engine.turn import Status
from spacegames.engine.voyage import COURSES, LEGS, RANKS, Rank
from spacegames.games import GAMES
from spacegames.session.replaying import Opened, open_file, replay, replay_voyage, standing
from spacegames.session.voyage import make_course
from spacegames.session.voyage_records import seed_of
from spacegames.storage.documents import CannotOpen
from spacegames.storage.saves import Save
from spacegames.storage.voyages import VoyageSave

STEPS_PER_DOT = 1000
# The exit codes of `check`.
UNWINNABLE, BAD_FILE, PAR_UNKNOWN = 1, 2, 3


def check(*paths: Path) -> int:
    """Print a report on each file, and return the worst of their exit codes."""
    codes: list[int] = []
    for path in paths:
        if len(paths) > 1:
            _print_heading(f"file: {plain(str(path))}", first=not codes)
        try:
            codes.append(_check_one(open_file(path)))
        except CannotOpen as fault:
            print(fault, file=sys.stderr)
            codes.append(BAD_FILE)
    return _worst(codes)


def _print_heading(text: str, first: bool) -> None:
    """Print a heading and flush it, so that an error on stderr comes beneath it."""
    print(text if first else f"\n{text}", flush=True)


def _worst(codes: Iterable[int]) -> int:
    return max(codes, key=(0, PAR_UNKNOWN, UNWINNABLE, BAD_FILE).index)


def _check_one(content: Opened) -> int:
    match content:
        case Pack(maps, faults):
            codes = [BAD_FILE] * len(faults)
            for number, game_map in enumerate(maps):
                _print_heading(f"map: {game_map.title}{game_map.byline}", first=not number)
                codes.append(_check_map(game_map))
            sys.stdout.flush()
            for fault in faults:
                print(fault, file=sys.stderr)
            return _worst(codes)
        case Save():
            engine = replay(content)
            # A cheat shows in the moves, whatever the file says of itself.
            _print_marks(engine.status, engine.score, content.help | engine.help)
            print(f"map: {content.map.title}" + f"\nseed: {content.seed}" * content.map.has_dice)
            return _check_map(content.map)
        case VoyageSave():
            # A win of the last leg can't be taken back, so it counts before its result is left.
            legs = content.legs[: LEGS - 1]
            legs += tuple(leg._replace(closed=True) for leg in content.legs[LEGS - 1 :])
            score = standing(content._replace(legs=legs), replay_voyage(content))[1]
            not_won = Status.LOST if content.finished else Status.PLAYING
            took_back = {"take-back" for leg in content.legs if leg.took_back}
            _print_marks(Status.WON if score.legs == LEGS else not_won, score.total, took_back)
            return 0
    return _check_map(content)


def _print_marks(status: Status, score: int, used: Iterable[str]) -> None:
    print(f"result: {'unfinished' if status is Status.PLAYING else status.value}")
    print(f"score: {score}\nhelp: {plain(', '.join(sorted(used))) or 'none'}")


def _check_map(game_map: GameMap) -> int:
    answer = _solved(game_map)
    if answer is NoSolution.UNWINNABLE:
        print("unwinnable: this map can't be won")
        return UNWINNABLE
    if answer is NoSolution.UNKNOWN:
        why = "it has dice" if game_map.has_dice else "it has too many positions to search"
        print(f"par: unknown\nreason: {why}")
        return PAR_UNKNOWN
    print(f"par: {answer.cost}\nsolution: {spell(game_map, answer)}")
    return 0


# A class's games are likely to share one map.
@lru_cache(maxsize=1)
def _solved(game_map: GameMap) -> Answer:
    return finish(_with_progress(solve_map(game_map)))


def _with_progress(search: Job[Answer]) -> Job[Answer]:
    """Run a search, and print a row of dots if it is long and stderr is a terminal."""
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
    """Print a day's mission as map text."""
    print(write_map(finish(GAMES[game].generator.daily(day).make())), end="")
    return 0


def voyage(seed: int | None, rank: Rank) -> int:
    """Print every board of a voyage as map text, calm before daring. No seed means today's."""
    seed = seed_of(date.today()) if seed is None else seed
    for number in range(LEGS * COURSES):
        board = finish(make_course(seed, rank, number)).map
        print(write_map(replace(board, jammed=number // COURSES in RANKS[rank].jammed or None)))
    return 0
