"""Makes missions from a seed. Each game proposes boards, and a `Builder` keeps a sound one.

A board is sound if the greedy bot cannot win it and every piece on it matters.
The search counts steps and never looks at a clock, so a seed gives the same mission everywhere.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, NamedTuple, TypeVar

from spacegames.analysis.jobs import Job
from spacegames.analysis.model import Model
from spacegames.analysis.solver import NoSolution, Solution, futures, solve_from_start
from spacegames.engine.dice import Dice
from spacegames.engine.grid import EMPTY, Grid, Square
from spacegames.engine.maps import GameMap
from spacegames.engine.pieces import Role
from spacegames.engine.turn import S, Status

T = TypeVar("T")

DIFFICULTIES = ("easy", "medium", "hard")
# A board that needs more states than this is too slow to work with, and is thrown away.
MAX_STATES = 1200
GREEDY_TURNS = 100
# A step is one state looked at, and these cost about as much as this many.
STEPS_PER_BOARD, STEPS_PER_GREEDY_RUN = 5, 20


class Recipe(NamedTuple):
    """What is asked for: the letters of the pieces, and the par."""

    mix: str
    pars: range


class Draft(NamedTuple):
    """A board that can be won."""

    grid: Grid
    solution: Solution


@dataclass(frozen=True)
class Generator:
    """How one game's missions are made."""

    game: str
    model: Model[Any]
    propose: Callable[[Builder], Job[Draft | None]]
    brief: str
    # The pieces for each day of the week, from Monday.
    mixes: tuple[str, ...]
    pars: tuple[range, range, range]
    daily_pars: range
    # After this many steps the nearest sound board is taken. After twice as many, the reserve.
    step_limit: int
    reserve: tuple[str, ...]

    def daily(self, day: date) -> Builder:
        """Return the builder of a date's puzzle. Each day of the week has its own mix of pieces."""
        recipe = Recipe(self.mixes[day.weekday()], self.daily_pars)
        return Builder(self, recipe, GameMap(self.game, (), f"Daily {day}", id=day.isoformat()))

    def from_seed(self, seed: int, difficulty: str) -> Builder:
        level = DIFFICULTIES.index(difficulty)
        # The week begins with its simplest mixes.
        mixes = self.mixes[2 * level : 2 * level + 3]
        recipe = Recipe(mixes[seed % len(mixes)], self.pars[level])
        return Builder(self, recipe, GameMap(self.game, (), f"Seed {seed}, {difficulty}"))


class Builder:
    """The making of one mission: its dice, its count of steps, and the checks on each board."""

    def __init__(self, generator: Generator, recipe: Recipe, template: GameMap) -> None:
        """`template` is the mission but for its rows. Its name seeds the dice."""
        self.generator, self.recipe, self.template = generator, recipe, template
        self.model = generator.model
        self.choose = Dice(f"{template.game} {template.name}", 0).choose
        self.steps = 0
        # The sound board that has come nearest to the recipe, and by how much it missed.
        self._nearest: tuple[int, Grid] | None = None

    @property
    def progress(self) -> float:
        return min(1, self.steps / (1.2 * self.generator.step_limit))

    @property
    def _out_of_steps(self) -> bool:
        return self.steps >= self.generator.step_limit * (1 if self._nearest else 2)

    def make(self) -> Job[GameMap]:
        """Return a mission that can be won, defeats the greedy bot, and has no idle piece."""
        while not self._out_of_steps:
            self.steps += STEPS_PER_BOARD
            yield
            draft = yield from self.generator.propose(self)
            if draft and (draft := (yield from self._made_sound(draft))):
                miss = self.miss(draft.grid, draft.solution.cost)
                if self._nearest is None or miss < self._nearest[0]:
                    self._nearest = miss, draft.grid
                if miss == 0:
                    break
        reserve = tuple(row.replace("-", " ") for row in self.generator.reserve)
        rows = self._nearest[1].rows if self._nearest else reserve
        return replace(self.template, rows=rows, brief=(self.generator.brief,))

    def solved(self, grid: Grid) -> Job[Draft | None]:
        self.steps += STEPS_PER_BOARD
        if self._out_of_steps:
            return None
        answer = yield from self._counted(solve_from_start(self.model, self._map(grid), MAX_STATES))
        return Draft(grid, answer) if isinstance(answer, Solution) else None

    def harder(self, draft: Draft, grid: Grid) -> Job[Draft | None]:
        """Solve a changed board, and return it if its par has risen but is not too high."""
        changed = yield from self.solved(grid)
        fits = changed and draft.solution.cost < changed.solution.cost < self.recipe.pars.stop
        return changed if fits else None

    def route(self, draft: Draft) -> list[Square]:
        """The squares that the solution passes through."""
        rules = self.model.rules
        return rules.route(rules.start(self._map(draft.grid)), draft.solution.moves)[1:]

    def _map(self, grid: Grid) -> GameMap:
        return replace(self.template, rows=grid.rows)

    def _counted(self, job: Job[T]) -> Job[T]:
        try:
            while True:
                next(job)
                self.steps += 1
                yield
        except StopIteration as end:
            answer: T = end.value
            return answer

    def _defeats_greed(self, game_map: GameMap) -> bool:
        self.steps += STEPS_PER_GREEDY_RUN
        return not falls_to_greed(self.model, self.model.rules.start(game_map))

    def _made_sound(self, draft: Draft) -> Job[Draft | None]:
        """Take away the pieces that do not matter. None if what is left is no mission."""
        game_map, par = self._map(draft.grid), draft.solution.cost
        while not self._out_of_steps and self._defeats_greed(game_map):
            without = yield from self._counted(
                without_idle_piece(self.model, game_map, par, 2 * MAX_STATES)
            )
            if without is None:
                has_pieces = game_map.grid.find(game_map.kind.mission_pieces)
                return draft._replace(grid=game_map.grid) if has_pieces else None
            lighter = yield from self.solved(without.grid)
            if lighter is None:
                return None
            game_map, draft = without, lighter
        return None

    def miss(self, grid: Grid, par: int) -> int:
        """How far the board is from its recipe: a missing kind of piece counts as three of par."""
        wanted_pieces = {self.template.kind.by_letter[letter] for letter in self.recipe.mix}
        missing = sum(not grid.find(piece.letters) for piece in wanted_pieces)
        return 3 * missing + min(abs(par - wanted) for wanted in self.recipe.pars)


def falls_to_greed(model: Model[S], start: S) -> bool:
    """Whether a bot wins that looks only one turn ahead, and heads straight for its goal."""
    state, seen = start, set[S]()
    # It has no memory, so a position seen before means that it is going in circles.
    while state not in seen and len(seen) < GREEDY_TURNS:
        seen.add(state)
        safe = [pair for pair in futures(model.rules, state) if pair[1].status is not Status.LOST]
        if not safe or any(after.status is Status.WON for _, after in safe):
            return bool(safe)
        ranks = [model.greedy_distance(start, state, move, after) for move, after in safe]
        state = safe[ranks.index(min(ranks))][1]
    return False


def removals(game_map: GameMap) -> Iterator[tuple[Square, GameMap]]:
    """Yield the map without each piece that has to matter. A pair goes together."""
    grid, kind = game_map.grid, game_map.kind
    pieces = [piece for piece in kind.pieces if piece.role is Role.MISSION or piece.must_matter]
    for square in grid.find("".join(piece.letters for piece in pieces if not piece.prize)):
        letter = grid.at(square)
        if not kind.by_letter[letter].paired:
            yield square, replace(game_map, rows=grid.put(square, EMPTY).rows)
        elif square == grid.find(letter)[0]:
            yield square, replace(game_map, rows=grid.without(letter).rows)


def without_idle_piece(
    model: Model[S], game_map: GameMap, par: int, max_states: int
) -> Job[GameMap | None]:
    """The map without the first piece that cannot be shown to matter. None if all of them do."""
    for _, without in removals(game_map):
        answer = yield from solve_from_start(model, without, max_states)
        if answer is NoSolution.UNKNOWN or (isinstance(answer, Solution) and answer.cost == par):
            return without
    return None
