"""Make, prove and fly whole voyages, and print how hard they are.

`python -m scripts.balance` flies seeds 1001 to 1100, which the boards were not tuned on. Ctrl-C
stops early, and still prints what has been measured.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import combinations
from multiprocessing import Pool
from signal import SIG_IGN, SIGINT, signal
from statistics import mean, quantiles
from typing import Any, NamedTuple, TypeVar

from spacegames.analysis.jobs import Job, finish
from spacegames.analysis.trek import galaxies
from spacegames.analysis.voyage import search
from spacegames.analysis.voyage.boards import ProvedBoard, make_board
from spacegames.analysis.voyage.legs import planned_as
from spacegames.analysis.voyage.pilots import Pilot, fly
from spacegames.engine.actions import Action, Fly
from spacegames.engine.dice import Dice
from spacegames.engine.engine import Engine
from spacegames.engine.equipment.kit import Module, System
from spacegames.engine.maps import GameMap
from spacegames.engine.trench.state import TrenchState
from spacegames.engine.turn import Status
from spacegames.engine.voyage.crates import Offer, Supply, needs_a_swap, offers, with_offer
from spacegames.engine.voyage.ranks import RANKS, Rank
from spacegames.engine.voyage.route import CALM, COURSES, DARING, LEGS, LEGS_WITH_CRATES
from spacegames.engine.voyage.ship import Ship, equipped, first_ship, landed, ready_for
from spacegames.games import TREK, TRENCH_RUN, VOYAGE_GAMES, engine_for, game_of

T = TypeVar("T")
# The board maker never uses this pilot: it has other weights, and tries its systems on every turn.
JUDGE = Pilot(2, hull=18, crate=7, energy=1.6, wreck=1, eager=True)
# The turns for which a player who hides from the flagship goes on passing. The maker tries half.
PATIENCE = 50


class Entrant(NamedTuple):
    """A way to fly a voyage."""

    name: str
    rank: Rank = Rank.CAPTAIN
    turns_ahead: int = 2
    # With no course it chooses by its hull and the forecast.
    course: int | None = None
    # With no pair the first system goes round with the seed, and the second comes from a crate.
    pair: tuple[System, ...] = ()
    # How often in a leg it answers a blow by taking two moves back, and trying another.
    retries: int = 0


CHOOSER = Entrant("choosing")
GROUPS = {
    "courses": [
        CHOOSER,
        Entrant("always calm", course=CALM),
        Entrant("always daring", course=DARING),
    ],
    "novices": [
        Entrant("one turn ahead", turns_ahead=1),
        Entrant("one turn ahead, Cadet", Rank.CADET, 1),
        Entrant("one turn ahead, Cadet who takes back", Rank.CADET, 1, retries=3),
    ],
    "pairs": [Entrant(f"{a.value}, {b.value}", pair=(a, b)) for a, b in combinations(System, 2)],
    "ranks": [Entrant(RANKS[rank].title, rank) for rank in list(Rank)[2:]],
}


class Trial:
    """One seed's boards and flights. `found` lists the values of each measure."""

    def __init__(self, seed: int) -> None:
        self.seed, self.found = seed, defaultdict[str, list[float]](list)
        self._boards: dict[tuple[Rank, int, int], ProvedBoard] = {}
        self._flights: dict[tuple[GameMap, Pilot], Engine[Any]] = {}
        self._forecasts: dict[GameMap, bool] = {}

    def timed(self, name: str, job: Job[T]) -> T:
        start, answer = time.process_time(), finish(job)
        self.found[f"Seconds: {name}"].append(time.process_time() - start)
        return answer

    def board(self, rank: Rank, leg: int, course: int) -> ProvedBoard:
        key = planned_as(rank), leg, course
        if key not in self._boards:
            job = make_board(VOYAGE_GAMES[leg].legs, self.seed, *key)
            made = self._boards[key] = self.timed(f"board {leg + 1}, {key[0].value}", job)
            engine = engine_for(made.map.with_kit(made.kit))
            for move in made.line:
                engine.step(move)
            clean = engine.status is Status.WON and engine.state.kit.has_crate == (
                leg < LEGS_WITH_CRATES
            )
            self.found["Proofs that replay"].append(clean)
        return self._boards[key]

    def has_forecast(self, board: ProvedBoard, ship: Ship) -> bool:
        game_map = equipped(board.map, ship)
        if board.theme and game_map not in self._forecasts:
            game = game_of(game_map)
            job = search.forecast(game.legs, game.rules.start(game_map))
            self._forecasts[game_map] = bool(self.timed("forecast", job))
        return self._forecasts.get(game_map, True)

    def flight(self, game_map: GameMap, pilot: Pilot) -> Engine[Any]:
        if (game_map, pilot) not in self._flights:
            engine = self._flights[game_map, pilot] = engine_for(game_map, 0)
            for move in finish(fly(game_of(game_map).legs, engine.state, pilot)).moves:
                engine.step(move)
        return self._flights[game_map, pilot]

    def course_for(self, entrant: Entrant, leg: int, ship: Ship) -> int:
        """Dare for a wanted module when unhurt, not counting plating, if the forecast is good."""
        if entrant.course is not None:
            return entrant.course
        offered = offers(self.seed, entrant.rank, leg, DARING, ship)
        wants_more = any(map(_is_for_a_system, offered)) and (
            sum(map(_is_for_a_system, ship.modules)) < 2
        )
        if not wants_more or ship.hull < (ship.most_hull - ship.plated):
            return CALM
        return DARING if self.has_forecast(self.board(entrant.rank, leg, DARING), ship) else CALM

    def fly_voyage(self, entrant: Entrant) -> None:
        """Fly a voyage. A leg that is not won in 120 turns is a loss."""
        rank, firsts = entrant.rank, entrant.pair or tuple(System)
        ship = first_ship(rank, firsts[self.seed % len(firsts)])
        for leg in range(LEGS):
            course = self.course_for(entrant, leg, ship)
            board = self.board(rank, leg, course)
            pilot = JUDGE._replace(turns_ahead=entrant.turns_ahead)
            engine = self.flight(equipped(board.map, ship), pilot)
            for attempt in range(entrant.retries):
                engine = _tried_again(engine, pilot, attempt)
            if entrant in GROUPS["courses"]:
                self.note_leg(entrant, leg, course, board, ship, engine)
            if engine.status is not Status.WON:
                break
            offered = offers(self.seed, rank, leg, course, ship)
            ship = ready_for(landed(ship, engine.state.kit), rank, leg + 1)
            if engine.state.kit.has_crate and offered:
                ship = self.after_crate(entrant, leg, ship, offered)
        self.found[f"Wins: {entrant.name}"].append(engine.status is Status.WON)

    def after_crate(
        self, entrant: Entrant, leg: int, ship: Ship, offered: tuple[Offer, ...]
    ) -> Ship:
        """Keep repairs when hurt, or else a module for a system or plating, or else any offer."""
        choose = Dice(f"judge {self.seed}", leg).choose
        if entrant.pair and isinstance(offered[0], System):
            offered = tuple(one for one in entrant.pair if not ship.kit.fitted(one))
        hurt = ship.most_hull - ship.hull
        liked: list[list[Offer]] = [
            [Supply.REPAIRS] * (hurt > 1),
            [one for one in Module if one.system],
            [Supply.PLATING],
            [Supply.REPAIRS] * hurt,
        ]
        offer = choose(
            next(filter(None, ([x for x in offered if x in kind] for kind in liked)), offered)
        )
        if not needs_a_swap(ship, offer):
            return with_offer(ship, offer)
        spare = [one for one in ship.modules if not one.system]
        return with_offer(ship, offer, choose(spare)) if spare else ship

    def note_leg(
        self,
        entrant: Entrant,
        leg: int,
        course: int,
        board: ProvedBoard,
        ship: Ship,
        engine: Engine[Any],
    ) -> None:
        found, name, lost = (
            self.found,
            "daring" if course == DARING else "calm",
            ship.hull - engine.hull,
        )
        found[f"Hull lost: {name} leg {leg + 1}"].append(lost)
        if 3 <= leg <= 6:
            found[f"Hull lost: {name} legs 4 to 7"].append(lost)
        if board.theme:
            found["Good forecasts"].append(self.has_forecast(board, ship))
            found[f"Good forecasts: leg {leg + 1}"].append(self.has_forecast(board, ship))
        if board.theme and leg < LEGS_WITH_CRATES:
            found[f"Hull lost: {board.theme}, {board.map.game}"].append(lost)
            if board.map.game == TREK.name:
                distances = galaxies.measure(engine.history[0].state)
                strolls = (galaxies.is_stroll(one.before, distances) for one in engine.history[1:])
                found["Strolls"] += strolls
        if engine.status is Status.LOST:
            flown = [moment.action for moment in engine.history if moment.action]
            start, maker = engine.history[0].state, game_of(board.map).legs
            chance = self.timed(
                "last chance", search.last_chance(maker, start, flown, board.clean_line)
            )
            found["Losses with a chance found"].append(bool(chance))
            found["Losses with a last chance proved"].append(bool(chance and chance.is_last))

    def try_idle_play(self) -> None:
        """Try hiding from the flagship, zigzagging down the trenches, and the strongest ship."""
        for course in range(COURSES):
            start = TREK.rules.start(self.board(Rank.CAPTAIN, 7, course).map)
            self.found["Flagships broken by hiding"].append(
                finish(galaxies.falls_to_hiding(start, PATIENCE))
            )
            for leg in (5, 8):
                trench = TRENCH_RUN.rules.start(self.board(Rank.CAPTAIN, leg, course).map)
                self.found["Trenches won by zigzagging"].append(_zigzags_through(trench))
        ship = with_offer(first_ship(Rank.CAPTAIN, System.PULSE), System.JUMP)
        for module in (Module.NOVA, Module.SIPHON, Module.SALVAGE):
            ship = with_offer(ship, module)
        board = self.board(Rank.CAPTAIN, 6, DARING)
        unhurt = self.flight(equipped(board.map, ship), JUDGE).hull == ship.hull
        self.found[f"Nova, Siphon and Salvage unhurt: {board.theme}"].append(unhurt)


def _is_for_a_system(offer: Offer) -> bool:
    return isinstance(offer, Module) and offer.system is not None


def _tried_again(flown: Engine[Any], pilot: Pilot, attempt: int) -> Engine[Any]:
    """Return the flight with another move made just before its first blow, if that loses less."""
    history, rules = flown.history, flown.rules
    blows = (n for n, one in enumerate(history) if one.state.kit.hull < one.before.kit.hull)
    if (first := next(blows, 0)) < 2:
        return flown
    engine = engine_for(flown.map, 0)
    for moment in history[1 : first - 1]:
        assert moment.action
        engine.step(moment.action)
    state = engine.state
    safe = [m for m in rules.legal_moves(state) if rules.after(state, m).kit.hull == state.kit.hull]
    if others := [move for move in safe if move != history[first - 1].action]:
        engine.step(Dice("retry", attempt).choose(others))
    for move in finish(fly(game_of(flown.map).legs, engine.state, pilot)).moves:
        engine.step(move)
    return max(flown, engine, key=lambda one: (one.status is Status.WON, one.hull))


def _zigzags_through(state: TrenchState) -> bool:
    """Return whether always taking the safe swerve that is nearest the vent wins with no blow."""
    rules, distances = TRENCH_RUN.rules, TRENCH_RUN.legs.measure(state)

    def dislike(move: Action) -> tuple[bool, float, bool]:
        after = rules.after(state, move)
        return (
            after.status is Status.LOST,
            distances(after, after.luke).direct,
            move is Fly.STRAIGHT,
        )

    while state.status is Status.PLAYING:
        state = rules.after(state, min(rules.legal_moves(state), key=dislike))
    return state.status is Status.WON


def run(groups: list[str], seed: int) -> dict[str, list[float]]:
    trial = Trial(seed)
    for group in groups:
        if group == "idle":
            trial.try_idle_play()
        for entrant in GROUPS.get(group, ()):
            trial.fly_voyage(entrant)
    return trial.found


def rows(found: dict[str, list[float]]) -> Iterator[str]:
    yield "| Measure | Mean | Nine in ten under | Count |\n|---|---|---|---|"
    for name, values in sorted(found.items()):
        timed = name.startswith("Seconds") and len(values) > 1
        most = f"{quantiles(values, n=10)[-1]:.2f}" if timed else ""
        yield f"| {name} | {mean(values):.3f} | {most} | {len(values)} |"


def main() -> None:
    parser, every = argparse.ArgumentParser(description=__doc__), [*GROUPS, "idle"]
    parser.add_argument("groups", nargs="*", help=f"any of {', '.join(every)} (default: all)")
    parser.add_argument("--first", type=int, default=1001, help="the first seed")
    parser.add_argument("--seeds", type=int, default=100, help="how many")
    args, found = parser.parse_args(), defaultdict[str, list[float]](list)
    if unknown := set(args.groups) - set(every):
        parser.error(f"no such group: {', '.join(unknown)}")
    seeds = range(args.first, args.first + args.seeds)
    # Ctrl-C is for this process alone, which ends the others.
    with Pool(None, signal, (SIGINT, SIG_IGN)) as pool, suppress(KeyboardInterrupt):
        for one in pool.imap_unordered(partial(run, args.groups or every), seeds):
            for name, values in one.items():
                found[name] += values
    print(*rows(found), sep="\n")


if __name__ == "__main__":
    main()
