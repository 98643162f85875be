"""Makes one board of a voyage from its seed, by counted steps, and proves it fair (V15)."""

from dataclasses import replace
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import NamedTuple

from spacegames.analysis.jobs import Job
from spacegames.analysis.voyage.legs import SEARCH, LegMaker, Review, plan_for, planned_as
from spacegames.engine.actions import Action
from spacegames.engine.dice import Dice
from spacegames.engine.grid import EMPTY, Grid, distance
from spacegames.engine.maps import GameMap
from spacegames.engine.pieces import CRATE
from spacegames.engine.turn import S, Status
from spacegames.engine.voyage import ACTS, COURSES, LEGS, Rank

# The moves that a search may try, to mend a clean line after a change.
MOVES_TO_MEND = 120
# The places that are tried for one enemy, before the board is begun again.
PLACES_TRIED = 8
# The enemy that is moved is the one, of so many, that is farthest from the test pilot's path.
PICKS = 3
# What a turn already flown counts for in that search, against one still to fly.
TURN_COST = 0.15


Line = tuple[Action, ...]


class ProvedBoard(NamedTuple):
    """A leg's map, with no equipment yet, and its clean line."""

    map: GameMap
    clean_line: Line


def make_board(
    maker: LegMaker[S], seed: int, rank: Rank, leg: int, course: int
) -> Job[ProvedBoard]:
    """Compose a board with a clean line, then move its enemies to lessen its flaws."""
    plan = plan_for(rank, leg, course)
    choose = Dice(f"voyage {seed} {planned_as(rank).value} {course}", leg).choose
    # The lists differ in length, so going round both repeats no name within a voyage.
    number = (seed * LEGS + leg) * COURSES + course
    name = " ".join(words[number % len(words)] for words in map(str.split, maker.names))
    label = GameMap(maker.game, (), name, chapter=ACTS[plan.act])

    def board(grid: Grid) -> GameMap:
        return replace(label, rows=grid.rows)

    def reviewed(grid: Grid, limit: float) -> Job[Review]:
        return maker.review(maker.model.rules.start(board(grid)), plan, limit)

    def crewed(grid: Grid) -> Job[tuple[Grid, Line]]:
        """Add the enemies, and return a clean line, or () if none was found."""
        line = Line()
        for number, letter in enumerate(plan.enemies, 1):
            for _ in range(PLACES_TRIED if maker.proves_each_enemy else 1):
                more = maker.place(choose, plan, grid, letter, ())
                if number < len(plan.enemies) and not maker.proves_each_enemy:
                    break
                if mended := (yield from clean_line(maker, board(more), line, plan.search)):
                    line = mended
                    break
            else:
                return grid, ()
            grid = more
        return grid, line

    grid, line = None, Line()
    while not (grid and line):
        yield
        if grid := maker.compose(choose, plan):
            grid, line = yield from crewed(grid)
    review = yield from reviewed(grid, inf)
    enemies = "".join(
        piece.letters for piece in label.kind.pieces if piece.enemy and not piece.holds_cargo
    )
    for _ in range(plan.changes):
        if not review.flaws:
            break
        moved = max(
            (choose(grid.find(enemies)) for _ in range(PICKS)),
            key=lambda at: min((distance(at, square) for square in review.path), default=0),
        )
        changed = maker.place(choose, plan, grid.put(moved, EMPTY), grid.at(moved), review.path)
        new = yield from reviewed(changed, review.flaws)
        if new.flaws <= review.flaws and (
            mended := (yield from clean_line(maker, board(changed), line))
        ):
            grid, review, line = changed, new, mended
    return ProvedBoard(board(grid), line)


def clean_line(
    maker: LegMaker[S], board: GameMap, known: Line = (), moves: int = SEARCH
) -> Job[Line]:
    """Search for a clean line, trying the known one first. Return () if none is found.

    A move waits in the frontier by how near its square is to the win, and is played only when its
    turn comes, because playing it is the slow part.
    """
    rules, start = maker.model.rules, maker.model.rules.start(board)
    measure, order, seen = maker.measure(start), count(), {start}
    longest = maker.longest_line(start)
    frontier: list[tuple[float, int, S, Line]] = []

    def offer_moves(state: S, line: Line) -> None:
        lacks_crate = _lacks_crate(state)
        for move in rules.moves(state):
            distances, longer = measure(state, rules.target(state, move)), (*line, move)
            rest = distances.by_crate if lacks_crate else distances.direct
            if len(longer) + rest <= longest:
                cost = 0 if longer == known[: len(longer)] else rest + len(longer) * TURN_COST
                heappush(frontier, (cost, next(order), state, longer))

    offer_moves(start, ())
    for _ in range(MOVES_TO_MEND if known else moves):
        yield
        if not frontier:
            break
        *_, before, line = heappop(frontier)
        if rules.refusal(before, line[-1]):
            continue
        state = rules.after(before, line[-1])
        if state.status is Status.WON and not _lacks_crate(state):
            return line
        if state.status is Status.PLAYING and state not in seen:
            seen.add(state)
            offer_moves(state, line)
    return ()


def _lacks_crate(state: S) -> bool:
    return bool(state.terrain.find(CRATE.letters))
