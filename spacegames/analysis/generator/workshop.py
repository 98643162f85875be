"""What making a galaxy and making a trench share: the dice, the count of steps, and the checks."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple, TypeVar

from spacegames.analysis.jobs import Job
from spacegames.analysis.judging import greedy_wins, idle_piece, solve_map
from spacegames.analysis.solver import Solution
from spacegames.engine.dice import Dice
from spacegames.engine.grid import Grid, Square
from spacegames.engine.maps import GameMap
from spacegames.games import engine_for

T = TypeVar("T")

# A board that needs more states than this is too slow to work with, and is thrown away.
MAX_STATES = 1200
# A step is one state looked at, and these cost about as much as this many.
STEPS_PER_BOARD, STEPS_PER_GREEDY_RUN = 5, 20


class Recipe(NamedTuple):
    mix: str
    pars: range


class Draft(NamedTuple):
    """A board that can be won."""

    grid: Grid
    solution: Solution


class Maker(NamedTuple):
    propose: Callable[[Workshop], Job[Draft | None]]
    brief: str
    # The pieces for each day of the week, from Monday.
    mixes: tuple[str, ...]
    pars: tuple[range, range, range]
    daily_pars: range
    # After this many steps the nearest sound board is taken. After twice as many, the reserve.
    patience: int
    reserve: tuple[str, ...]


class Workshop:
    def __init__(self, maker: Maker, recipe: Recipe, label: GameMap) -> None:
        """`label` is the mission but for its rows. Its name seeds the dice."""
        self.maker, self.recipe, self.label = maker, recipe, label
        self.choose = Dice(f"{label.game} {label.name}", 0).choose
        self.steps = 0
        # The sound board that has come nearest to the recipe, and by how much it missed.
        self._nearest: tuple[int, Grid] | None = None

    @property
    def progress(self) -> float:
        return min(1, self.steps / (1.2 * self.maker.patience))

    @property
    def _out_of_steps(self) -> bool:
        return self.steps >= self.maker.patience * (1 if self._nearest else 2)

    def make(self) -> Job[GameMap]:
        """A mission that can be won, defeats the greedy bot, and has only pieces that matter."""
        while not self._out_of_steps:
            self.steps += STEPS_PER_BOARD
            yield
            draft = yield from self.maker.propose(self)
            if draft and (draft := (yield from self._made_sound(draft))):
                miss = self.miss(draft.grid, draft.solution.cost)
                if self._nearest is None or miss < self._nearest[0]:
                    self._nearest = miss, draft.grid
                if miss == 0:
                    break
        reserve = tuple(row.replace("-", " ") for row in self.maker.reserve)
        rows = self._nearest[1].rows if self._nearest else reserve
        return replace(self.label, rows=rows, brief=(self.maker.brief,))

    def solved(self, grid: Grid) -> Job[Draft | None]:
        self.steps += STEPS_PER_BOARD
        if self._out_of_steps:
            return None
        answer = yield from self._counted(solve_map(self._map(grid), MAX_STATES))
        return Draft(grid, answer) if isinstance(answer, Solution) else None

    def harder(self, draft: Draft, grid: Grid) -> Job[Draft | None]:
        """The changed board, if its par is higher than the draft's and not too high."""
        changed = yield from self.solved(grid)
        fits = changed and draft.solution.cost < changed.solution.cost < self.recipe.pars.stop
        return changed if fits else None

    def route(self, draft: Draft) -> list[Square]:
        """The squares that the solution passes through."""
        engine = engine_for(self._map(draft.grid), 0)
        for move in draft.solution.moves:
            engine.step(move)
        return [moment.state.player for moment in engine.history[1:]]

    def _map(self, grid: Grid) -> GameMap:
        return replace(self.label, rows=grid.rows)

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
        return not greedy_wins(game_map)

    def _made_sound(self, draft: Draft) -> Job[Draft | None]:
        """Take away the pieces that do not matter. None if what is left is no mission."""
        game_map, par = self._map(draft.grid), draft.solution.cost
        while not self._out_of_steps and self._defeats_greed(game_map):
            without = yield from self._counted(idle_piece(game_map, par, 2 * MAX_STATES))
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
        present = "".join(grid.rows).translate(str.maketrans("^Y<", ">>>"))
        missing = sum(letter not in present for letter in set(self.recipe.mix))
        return 3 * missing + min(abs(par - wanted) for wanted in self.recipe.pars)
