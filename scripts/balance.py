"""Make, prove and fly whole voyages, and print how hard they are.

`python -m scripts.balance [seeds]` takes seeds 1 to 200 unless told how many. Ctrl-C stops early,
and still prints what has been measured.
"""

import argparse
import sys
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import product
from multiprocessing import Pool
from signal import SIG_IGN, SIGINT, signal
from statistics import mean
from typing import NamedTuple

from spacegames.analysis.jobs import Job, finish
from spacegames.analysis.voyage.boards import ProvedBoard, make_board
from spacegames.analysis.voyage.pilots import Pilot, fly
from spacegames.engine import voyage
from spacegames.engine.events import Damaged, Refused
from spacegames.engine.kit import System
from spacegames.engine.maptext import read_map, write_map
from spacegames.engine.turn import Status
from spacegames.engine.voyage import COURSES, LEGS, LEGS_AN_ACT, Rank, Score, Ship
from spacegames.games import VOYAGE_GAMES, engine_for

PROCESSES = 2


class Entrant(NamedTuple):
    """A row of the table."""

    name: str
    turns_ahead: int
    # The systems that it will use.
    systems: tuple[System, ...] = tuple(System)
    ranks: tuple[Rank, ...] = (Rank.CAPTAIN,)
    last_seed: int = sys.maxsize


ENTRANTS = (
    Entrant("One turn ahead", 1, ranks=tuple(Rank)),
    Entrant("Two turns", 2, ranks=tuple(Rank)),
    # It takes longer than all the others together.
    Entrant("Three turns", 3, ranks=tuple(Rank), last_seed=20),
    Entrant("Two turns, no system", 2, ()),
    *(Entrant(f"Two turns, {system.value} only", 2, (system,)) for system in System),
)


class Ending(NamedTuple):
    """How the last leg flown stood, which is PLAYING if the pilot stalled."""

    leg: int
    status: Status
    hull: int


class Trial(NamedTuple):
    """One seed at one rank. Times are processor seconds."""

    rank: Rank
    endings: dict[Entrant, Ending]
    all_boards: float
    first_choice: float
    longest_step: float


def timed(job: Job[ProvedBoard], steps: list[float]) -> Job[ProvedBoard]:
    """The same job, with the time of each of its steps added to the list."""
    while True:
        start = time.process_time()
        try:
            next(job)
        except StopIteration as end:
            board: ProvedBoard = end.value
            return board
        finally:
            steps.append(time.process_time() - start)
        yield


def replays_cleanly(board: ProvedBoard, ship: Ship, has_crate: bool) -> bool:
    """V15, by the way that a player goes: from the map's text, through the engine's own steps."""
    engine = engine_for(read_map(write_map(voyage.equipped(board.map, ship)), board.map.game))
    events = [event for move in board.clean_line for event in engine.step(move)]
    clean = not any(isinstance(event, Damaged | Refused) for event in events)
    won = engine.status is Status.WON and engine.turn == len(board.clean_line)
    return clean and won and engine.state.kit.has_crate == has_crate


def usable(ship: Ship, entrant: Entrant) -> Ship:
    return ship._replace(
        systems=tuple(one for one in ship.systems if one.system in entrant.systems)
    )


def worth(ship: Ship) -> int:
    """What a pilot goes by when it chooses between two prizes."""
    return 3 * ship.hull + ship.most_hull + sum(3 + 2 * one.improved for one in ship.systems)


def fly_voyage(
    entrant: Entrant, seed: int, rank: Rank, legs: Sequence[Sequence[ProvedBoard]]
) -> Ending:
    """With no take-back. The first system goes round with the seed."""
    firsts = entrant.systems or tuple(System)
    ship, score = voyage.first_ship(rank, firsts[seed % len(firsts)]), Score()
    for leg, (game, boards) in enumerate(zip(VOYAGE_GAMES, legs, strict=True)):
        prizes = voyage.prizes(seed, leg, ship)
        outcomes = (voyage.with_prize(ship, prize) if prize else ship for prize in prizes)
        worths = [worth(usable(outcome, entrant)) for outcome in outcomes]
        course = worths.index(max(worths))
        start = game.rules.start(voyage.equipped(boards[course].map, usable(ship, entrant)))
        end = finish(fly(game.legs, start, Pilot(entrant.turns_ahead))).end
        if end.status is not Status.WON:
            break
        ship, score = voyage.after_leg(ship, score, end.kit, prizes[course])
    return Ending(leg, end.status, end.kit.hull)


def trial(which: tuple[int, Rank]) -> Trial:
    seed, rank = which
    legs: list[list[ProvedBoard]] = [[] for _ in range(LEGS)]
    steps: list[list[float]] = [[] for _ in range(LEGS)]
    for (leg, game), course in product(enumerate(VOYAGE_GAMES), range(COURSES)):
        board = finish(timed(make_board(game.legs, seed, rank, leg, course), steps[leg]))
        if not replays_cleanly(board, voyage.first_ship(rank, System.JUMP), leg < LEGS - 1):
            raise ValueError(f"Seed {seed}, {rank.value}, leg {leg + 1}: the line is not clean.")
        legs[leg].append(board)
    entrants = (one for one in ENTRANTS if rank in one.ranks and seed <= one.last_seed)
    endings = {one: fly_voyage(one, seed, rank, legs) for one in entrants}
    return Trial(rank, endings, sum(map(sum, steps)), sum(steps[0]), max(map(max, steps)))


def losses(endings: Sequence[Ending], legs: range) -> str:
    """The share that were lost, of all the flights on these legs."""
    flown = sum(ending.leg >= leg for ending in endings for leg in legs)
    lost = sum(ending.leg in legs and ending.status is Status.LOST for ending in endings)
    return f"{lost / flown:.1%}" if flown else "-"


def print_row(cells: Iterable[object]) -> None:
    print("|", " | ".join(map(str, cells)), "|")


def print_pilots(rank: Rank, trials: Sequence[Trial]) -> None:
    acts = [range(first, first + LEGS_AN_ACT) for first in range(0, LEGS, LEGS_AN_ACT)]
    spans = {f"Act {number}": act for number, act in enumerate(acts, 1)}
    spans |= {f"Leg {leg + 1}": range(leg, leg + 1) for leg in range(LEGS)}
    headings = ["Voyages", "Won", "Stalled (on the last hull)", "Lost on leg 1", *spans]
    print_row([rank.value.title(), *headings])
    print_row(["---"] * (1 + len(headings)))
    for entrant in trials[0].endings:
        endings = [one.endings[entrant] for one in trials if entrant in one.endings]
        won = f"{mean(ending.status is Status.WON for ending in endings):.1%}"
        stalls = [ending.hull for ending in endings if ending.status is Status.PLAYING]
        counts = f"{len(stalls)} ({stalls.count(1)})", endings.count(Ending(0, Status.LOST, 0))
        chances = (losses(endings, span) for span in spans.values())
        print_row([entrant.name, len(endings), won, *counts, *chances])


def print_times(trials: Sequence[Trial]) -> None:
    print(f"{len(trials) * LEGS * COURSES} clean lines replayed. Processor time, mean and worst:")
    for name, times in (
        ("all 18 boards", [one.all_boards for one in trials]),
        ("first choice", [one.first_choice for one in trials]),
        ("longest step", [one.longest_step for one in trials]),
    ):
        print(f"  {name}: {mean(times):.3f} s, {max(times):.3f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seeds", type=int, nargs="?", default=200)
    seeds, trials = range(1, parser.parse_args().seeds + 1), []
    # Ctrl-C is for this process alone, which ends the others.
    with Pool(PROCESSES, signal, (SIGINT, SIG_IGN)) as pool, suppress(KeyboardInterrupt):
        for done in pool.imap(trial, product(seeds, Rank)):
            trials.append(done)
            print(f"{len(trials)} of {len(seeds) * len(Rank)}", end="\r", file=sys.stderr)
    for rank in Rank:
        if of_rank := [one for one in trials if one.rank is rank]:
            print_pilots(rank, of_rank)
            print_times(of_rank)


if __name__ == "__main__":
    main()
