"""Makes one board of a voyage from its seed, by counted steps, and proves it fair (V15)."""

from dataclasses import replace
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from spacegames.analysis.jobs import Job
from spacegames.analysis.model import NEVER
from spacegames.analysis.solver import futures
from spacegames.analysis.voyage.legs import PLANS, USUAL_KITS, LegMaker, Plan
from spacegames.analysis.voyage.pilots import Pilot, fly
from spacegames.engine.actions import Action
from spacegames.engine.dice import Dice
from spacegames.engine.grid import Grid, Square
from spacegames.engine.maps import GameMap
from spacegames.engine.pieces import CRATE
from spacegames.engine.turn import S, Status
from spacegames.engine.voyage import ACTS, LEGS_AN_ACT, Rank

# The states that one search for a clean line may look at, and the changes tried on one board.
MOST_STATES, MOST_CHANGES = 120, 24
# After every so many boards with no clean line, the next has one formation fewer.
TRIES_AT_FULL_STRENGTH = 6
TEST_TURNS = 30

Line = tuple[Action, ...]
Formations = list[list[tuple[Square, str]]]


class Board(NamedTuple):
    """A leg's map, with no equipment yet, and its clean line."""

    map: GameMap
    clean_line: Line


def make_board(maker: LegMaker[S], seed: int, rank: Rank, leg: int, course: int) -> Job[Board]:
    """Compose a board with a clean line, then move its formations until it is hard enough."""
    plan, act = PLANS[rank][leg], leg // LEGS_AN_ACT
    choose = Dice(f"voyage {seed} {rank.value} {course}", leg).choose
    # The two courses draw on different halves of the names, so that they never share one.
    name = " ".join(choose(words[course::2]) for words in maker.names)
    label = GameMap(maker.game, (), name, chapter=ACTS[act])

    def board(ground: Grid, formations: Formations) -> GameMap:
        return replace(label, rows=ground.put_all(one for all_ in formations for one in all_).rows)

    def placed(ground: Grid, others: Formations, word: str) -> Formations:
        return [*others, maker.form_up(choose, board(ground, others).grid, word)]

    for tries in count():
        while not (ground := maker.compose(choose, plan)):
            yield
        formations = Formations()
        for word in plan.enemies.split()[tries // TRIES_AT_FULL_STRENGTH :]:
            formations = placed(ground, formations, word)
            yield
        if line := (yield from clean_line(maker, board(ground, formations))):
            break
    miss = yield from _miss(maker, board(ground, formations), plan, act)
    for _ in range(MOST_CHANGES if formations else 0):
        if miss == 0:
            break
        moved = choose(formations)
        others = [formation for formation in formations if formation is not moved]
        changed = placed(ground, others, "".join(letter for _, letter in moved))
        new_miss = yield from _miss(maker, board(ground, changed), plan, act)
        if new_miss <= miss and (
            new_line := (yield from clean_line(maker, board(ground, changed), line))
        ):
            formations, miss, line = changed, new_miss, new_line
    return Board(board(ground, formations), line)


def _miss(maker: LegMaker[S], board: GameMap, plan: Plan, act: int) -> Job[int]:
    """How far the blows that the test pilot takes are from those of the plan."""
    start = maker.model.rules.start(board)._replace(kit=USUAL_KITS[act])
    flight = yield from fly(maker, start, Pilot(1), TEST_TURNS)
    return min(abs(flight.blows - wanted) for wanted in plan.blows)


def is_clean(maker: LegMaker[S], board: GameMap, line: Line) -> bool:
    """V15: the line wins, with the crate if there is one. With one hull, any blow would lose."""
    rules, state = maker.model.rules, maker.model.rules.start(board)
    for move in line:
        if state.status is not Status.PLAYING or rules.refusal(state, move):
            return False
        state = rules.after(state, move)
    won = state.status is Status.WON and not state.terrain.find(CRATE.letters)
    return won and len(line) <= maker.longest_line


def clean_line(maker: LegMaker[S], board: GameMap, known: Line = ()) -> Job[Line]:
    """The known line if it is still clean, or else one found by best-first search, or else ()."""
    if known and is_clean(maker, board, known):
        return known
    rules, start = maker.model.rules, maker.model.rules.start(board)
    measure, order = maker.measure(start), count()
    has_crate = bool(start.terrain.find(CRATE.letters))
    frontier: list[tuple[float, int, S, Line]] = [(0, next(order), start, ())]
    seen = {start}
    for _ in range(MOST_STATES):
        if not frontier:
            break
        *_, state, line = heappop(frontier)
        for move, after in futures(rules, state):
            lacks_crate = has_crate and not after.kit.has_crate
            if after.status is Status.WON and not lacks_crate:
                return (*line, move)
            if after.status is not Status.PLAYING or after in seen:
                continue
            seen.add(after)
            distances = measure(after)
            rest = distances.by_crate if lacks_crate else distances.direct
            if rest < NEVER and len(line) + 1 + rest <= maker.longest_line:
                heappush(frontier, (rest + len(line) / 4, next(order), after, (*line, move)))
        yield
    return ()
