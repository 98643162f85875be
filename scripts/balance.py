"""Make, prove and fly whole voyages, and print how hard they are.

`python -m scripts.balance [seeds]` takes seeds 1 to 100 unless told how many. Ctrl-C stops early,
and still prints what has been measured.
"""

import argparse
import sys
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import combinations, product
from multiprocessing import Pool
from signal import SIG_IGN, SIGINT, signal
from statistics import mean
from typing import Any, NamedTuple

from spacegames.analysis.jobs import finish
from spacegames.analysis.trek import galaxies
from spacegames.analysis.voyage.boards import ProvedBoard, make_board
from spacegames.analysis.voyage.legs import plan_for, planned_as
from spacegames.analysis.voyage.pilots import Pilot, fly
from spacegames.engine import rulebooks, voyage
from spacegames.engine.dice import Dice
from spacegames.engine.engine import Engine
from spacegames.engine.equipment.kit import Fitted, System
from spacegames.engine.events import Damaged, Refused
from spacegames.engine.maps import GameMap
from spacegames.engine.rulebooks import LEGS_WITH_CRATES, Points
from spacegames.engine.turn import Status
from spacegames.engine.voyage import CALM, COURSES, DARING, LEGS, RANKS, Holds, Leg, Rank, Ship
from spacegames.games import TREK, VOYAGE_GAMES, engine_for, game_of
from spacegames.maptext.one_map import read_map, write_map

PROCESSES = 2
# The board maker never uses this pilot: it has other weights, and tries its systems on every turn.
JUDGE = Pilot(2, hull=18, crate=7, energy=1.6, wreck=1, eager=True)


class Entrant(NamedTuple):
    """A row of the table."""

    name: str
    rank: Rank = Rank.CAPTAIN
    turns_ahead: int = 2
    # With no course it flies the calm one when it is hurt, and otherwise the daring one.
    course: int | None = None
    # With no pair the first system goes round with the seed, and the second is what is offered.
    pair: tuple[System, ...] = ()
    modules: bool = True
    last_seed: int = sys.maxsize


USUAL = Entrant("Two turns ahead")
ENTRANTS = (
    Entrant("One turn ahead", turns_ahead=1),
    USUAL,
    Entrant("No modules", modules=False),
    Entrant("Always calm", course=CALM),
    Entrant("Always daring", course=DARING),
    *(Entrant(f"{a.value}, {b.value}", pair=(a, b)) for a, b in combinations(System, 2)),
    *(Entrant(RANKS[rank].title, rank) for rank in list(Rank)[1:]),
    # It takes as long as all the others together.
    Entrant("Top rank, three turns ahead", list(Rank)[-1], 3, last_seed=30),
)


class Flown(NamedTuple):
    """One voyage. Its status is PLAYING if the pilot stalled."""

    status: Status
    score: int
    hull_lost: list[int]


class GalaxyTurn(NamedTuple):
    stroll: bool
    chasers: int


class Trial(NamedTuple):
    """One seed."""

    voyages: dict[Entrant, Flown]
    turns: list[GalaxyTurn]
    accidents: list[float]
    # The processor seconds of each board, by rank, leg and course.
    seconds: dict[tuple[Rank, int, int], float]


Boards = dict[tuple[Rank, int, int], ProvedBoard]


def replays_cleanly(board: ProvedBoard, ship: Ship, has_crate: bool) -> bool:
    """V15, by the way that a player goes: from the map's text, through the engine's own steps."""
    engine = engine_for(read_map(write_map(voyage.equipped(board.map, ship)), board.map.game))
    events = [event for move in board.clean_line for event in engine.step(move)]
    clean = not any(isinstance(event, Damaged | Refused) for event in events)
    won = engine.status is Status.WON and engine.turn == len(board.clean_line)
    return clean and won and engine.state.kit.has_crate == has_crate


def make_boards(
    seed: int, ranks: Iterable[Rank] = Rank
) -> tuple[Boards, dict[tuple[Rank, int, int], float]]:
    """Return every rank's boards, and the time of each that differs from a lower rank's."""
    boards, seconds, made = Boards(), {}, {}
    for key in product(ranks, range(LEGS), range(COURSES)):
        rank, leg, course = key
        if (recipe := (planned_as(rank), leg, course, plan_for(*key))) not in made:
            start = time.process_time()
            made[recipe] = finish(make_board(VOYAGE_GAMES[leg].legs, seed, *key))
            seconds[key], ship = time.process_time() - start, voyage.first_ship(rank, System.JUMP)
            if not replays_cleanly(made[recipe], ship, leg < LEGS_WITH_CRATES):
                raise ValueError(f"Seed {seed}, {rank.value}, leg {leg + 1}: no clean line.")
        boards[key] = made[recipe]
    return boards, seconds


# Cached, because entrants often fly the same ship on the same board.
@lru_cache(maxsize=256)
def fly_leg(board: GameMap, turns_ahead: int) -> Engine[Any]:
    engine, pilot = engine_for(board, 0), JUDGE._replace(turns_ahead=turns_ahead)
    for move in finish(fly(game_of(board).legs, engine.state, pilot)).moves:
        engine.step(move)
    return engine


def fly_voyage(entrant: Entrant, seed: int, boards: Boards) -> tuple[Flown, list[Engine[Any]]]:
    """Fly a voyage with no take-back."""
    rank, firsts, engines = entrant.rank, entrant.pair or tuple(System), list[Engine[Any]]()
    ship, score = voyage.first_ship(rank, firsts[seed % len(firsts)]), Points()
    while score.legs == len(engines) < LEGS:
        course = entrant.course
        if course is None:
            course = CALM if ship.hull < ship.most_hull else DARING
        prize = rulebooks.prizes(seed, score.legs, ship)[course]
        if prize and prize.holds is Holds.SYSTEM and entrant.pair:
            prize = prize._replace(system=firsts[(seed + 1) % 2])
        board = voyage.equipped(boards[rank, score.legs, course].map, ship)
        engines.append(fly_leg(board, entrant.turns_ahead))
        leg = Leg(course, prize, closed=True)
        ship, score = rulebooks.after_flight(ship, score, rank, leg, engines[-1])
        if not entrant.modules:
            plain = tuple(Fitted(one.system) for one in ship.systems)
            ship = ship._replace(modules=(), systems=plain)
    hull_lost = [engine.map.kit.hull - engine.hull for engine in engines]
    return Flown(engines[-1].status, score.total, hull_lost), engines


def galaxy_turns(engines: Iterable[Engine[Any]]) -> list[GalaxyTurn]:
    return [
        GalaxyTurn(galaxies.is_stroll(turn.before, distances), galaxies.chasers(turn.before))
        for engine in engines
        if engine.map.game == TREK.name
        for distances in [galaxies.measure(engine.history[0].state)]
        for turn in engine.history[1:]
    ]


def trial(seed: int) -> Trial:
    boards, seconds = make_boards(seed)
    flown = {one: fly_voyage(one, seed, boards) for one in ENTRANTS if seed <= one.last_seed}
    choose = Dice("judging", seed).choose
    captains = (board.map for (rank, *_), board in boards.items() if rank is Rank.CAPTAIN)
    starts = [TREK.rules.start(board) for board in captains if board.game == TREK.name]
    accidents = [galaxies.accidents(start, choose) for start in starts * 10]
    voyages = {entrant: one for entrant, (one, _) in flown.items()}
    return Trial(voyages, galaxy_turns(flown[USUAL][1]), accidents, seconds)


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|")


def average(values: Sequence[float], form: str) -> str:
    return format(mean(values), form) if values else "-"


def print_pilots(trials: Sequence[Trial]) -> None:
    print_row("Pilot", "Flown", "Won", "Stalled", "A win's score", "Hull lost a leg", "By leg")
    for entrant in trials[0].voyages:
        flown = [one.voyages[entrant] for one in trials if entrant in one.voyages]
        wins = [one.score for one in flown if one.status is Status.WON]
        legs = [[lost for one in flown for lost in one.hull_lost[n : n + 1]] for n in range(LEGS)]
        print_row(
            entrant.name,
            len(flown),
            f"{len(wins) / len(flown):.0%}",
            sum(one.status is Status.PLAYING for one in flown),
            average(wins, ".0f"),
            average([lost for leg in legs for lost in leg], ".2f"),
            " ".join(average(leg, ".2f") for leg in legs),
        )


def print_boards(trials: Sequence[Trial]) -> None:
    turns = [turn for one in trials for turn in one.turns]
    print(f"Destroyed by random moves: {mean(x for one in trials for x in one.accidents):.1%}")
    print(f"Strolls: {mean(turn.stroll for turn in turns):.1%}")
    print(f"Turns with no chaser: {mean(not turn.chasers for turn in turns):.1%}")
    print(f"Most chasers at once: {max(turn.chasers for turn in turns)}")
    print(f"Clean lines replayed: {sum(len(one.seconds) for one in trials)}")
    for rank, legs in product((Rank.CAPTAIN, Rank.ADMIRAL), (1, LEGS)):
        keys = list(product([rank], range(legs), range(COURSES)))
        times = [sum(one.seconds[key] for key in keys) for one in trials]
        print(f"{len(keys)} boards, {rank.value}: {mean(times):.2f} s, at worst {max(times):.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seeds", type=int, nargs="?", default=100)
    seeds, trials = range(1, parser.parse_args().seeds + 1), []
    # Ctrl-C is for this process alone, which ends the others.
    with Pool(PROCESSES, signal, (SIGINT, SIG_IGN)) as pool, suppress(KeyboardInterrupt):
        for done in pool.imap(trial, seeds):
            trials.append(done)
            print(f"{len(trials)} of {len(seeds)}", end="\r", file=sys.stderr)
    if trials:
        print_pilots(trials)
        print_boards(trials)


if __name__ == "__main__":
    main()
