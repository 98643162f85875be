"""Makes one board of a voyage from its seed, by counted steps, and proves it fair (V15)."""

from dataclasses import replace
from itertools import combinations
from math import inf
from typing import Generic, NamedTuple

from spacegames.analysis.jobs import Job
from spacegames.analysis.voyage.legs import (
    Choose,
    LegMaker,
    LegRecipe,
    plan_for,
    planned_as,
)
from spacegames.analysis.voyage.search import Line, search
from spacegames.engine.dice import Dice
from spacegames.engine.equipment.kit import Fitted, Kit, System
from spacegames.engine.grid import EMPTY, Grid, Square, distance
from spacegames.engine.maps import KINDS, GameMap
from spacegames.engine.turn import S
from spacegames.engine.voyage.ranks import Rank
from spacegames.engine.voyage.route import ACTS, COURSES, LEGS

# The moves that a search may try, to mend a line after a change.
MOVES_TO_MEND = 120
# The places that are tried for one enemy, before the board is begun again.
PLACES_TRIED = 8
# The enemy that is moved is the one, of so many, that is farthest from the test pilot's path.
PICKS = 3
# V15: a board with a theme is proved for one of these ships.
PLAIN_KITS = [Kit(1, 3, (Fitted(a), Fitted(b))) for a, b in combinations(System, 2)]


class ProvedBoard(NamedTuple):
    """A leg's map, and a line that wins it with the crate and no blow."""

    # It has no equipment yet, but may be jammed.
    map: GameMap
    line: Line
    # The ship that flies the line.
    kit: Kit
    theme: str

    @property
    def clean_line(self) -> Line:
        """The line, if it is one that any ship can fly, or else ()."""
        return () if self.kit.systems else self.line


def make_board(
    maker: LegMaker[S], seed: int, rank: Rank, leg: int, course: int
) -> Job[ProvedBoard]:
    """Compose a board that is proved, then move its enemies to lessen its flaws."""
    choose = Dice(f"voyage {seed} {planned_as(rank).value} {course}", leg).choose
    plan = plan_for(maker, seed, rank, leg, course)
    # The lists differ in length, so going round both repeats no name within a voyage.
    number = (seed * LEGS + leg) * COURSES + course
    name = " ".join(words[number % len(words)] for words in map(str.split, maker.names))
    label = GameMap(maker.game, (), name, chapter=ACTS[plan.act], jammed=plan.jammed or None)
    board = None
    while board is None:
        yield
        if grid := maker.compose(choose, plan):
            board = yield from _Draft(maker, plan, choose, grid).made(label)
    return board


class _Draft(Generic[S]):
    """One try at a board: its ground, the ship that it is proved for, and the theme's squares."""

    def __init__(self, maker: LegMaker[S], plan: LegRecipe, choose: Choose, ground: Grid) -> None:
        self.maker, self.plan, self.choose, self.ground = maker, plan, choose, ground
        self.kit, self.themed, self.spots = Kit(), "", list[Square]()
        if plan.theme and plan.level is not None:
            kits = [kit for kit in PLAIN_KITS if not plan.system or kit.fitted(plan.system)]
            self.kit = choose(kits)._replace(jammed=plan.jammed or plan.may_be_jammed)
            self.themed, self.spots = (
                plan.theme.enemies[plan.level],
                list(plan.theme.spots(choose, ground)),
            )

    def made(self, label: GameMap) -> Job[ProvedBoard | None]:
        grid, line = yield from self._with_enemies()
        if line and self.plan.changes:
            grid, line = yield from self._improved(grid, line)
        if not line or (yield from self.maker.is_dull(self._start(grid), self.plan)):
            return None
        theme = self.plan.theme.name if self.plan.theme else ""
        return ProvedBoard(replace(label, rows=grid.rows), line, self.kit, theme)

    def _start(self, grid: Grid) -> S:
        return self.maker.model.rules.start(GameMap(self.maker.game, grid.rows))

    def _proof(self, grid: Grid, known: Line) -> Job[Line]:
        start = self._start(grid)._replace(kit=self.kit)
        tries = MOVES_TO_MEND if known else self.plan.search
        longest = self.maker.longest_line(start)
        return (yield from search(self.maker, start, tries, known=known, longest=longest)).line

    def _with_enemies(self) -> Job[tuple[Grid, Line]]:
        """Add the theme's enemies and then the others. Return () for a line if none was found."""
        maker, grid, line = self.maker, self.ground, Line()
        letters = self.themed + self.plan.enemies
        for number, letter in enumerate(letters, 1):
            spots = self.spots if number <= len(self.themed) else ()
            for _ in range(PLACES_TRIED if maker.proves_each_enemy else 1):
                more = maker.place(self.choose, self.plan, grid, letter, spots)
                if number < len(letters) and not maker.proves_each_enemy:
                    break
                if mended := (yield from self._proof(more, line)):
                    line = mended
                    break
            else:
                return grid, ()
            grid = more
        return grid, line

    def _improved(self, grid: Grid, line: Line) -> Job[tuple[Grid, Line]]:
        """Move one enemy at a time, and keep each change that is no worse and can be proved."""
        maker, plan, choose = self.maker, self.plan, self.choose
        review = yield from maker.review(self._start(grid), plan, inf)
        pieces = KINDS[maker.game].pieces
        enemies = "".join(one.letters for one in pieces if one.enemy and not one.holds_cargo)
        for _ in range(plan.changes):
            if not review.flaws:
                break
            moved = max(
                (choose(grid.find(enemies)) for _ in range(PICKS)),
                key=lambda at: min((distance(at, square) for square in review.path), default=0),
            )
            # An enemy that stands on the theme's squares stays on them.
            spots = review.path
            if moved in self.spots:
                spots = [at for at in self.spots if at in spots] or self.spots
            changed = maker.place(choose, plan, grid.put(moved, EMPTY), grid.at(moved), spots)
            new = yield from maker.review(self._start(changed), plan, review.flaws)
            if new.flaws <= review.flaws and (mended := (yield from self._proof(changed, line))):
                grid, review, line = changed, new, mended
        return grid, line
