"""A map that is being edited: the changes to it, its undo history and the verdict on it."""

import textwrap
from dataclasses import replace
from itertools import islice

from spacegames.analysis.jobs import Job
from spacegames.analysis.judging import removals, route_of, solve_map
from spacegames.analysis.solver import NoSolution, Solution
from spacegames.engine.grid import EMPTY, Square, neighbours, step_toward
from spacegames.engine.maps import DECLARED, GameMap
from spacegames.engine.maptext import LONGEST_VALUE
from spacegames.engine.pieces import MapKind, Piece, Tone
from spacegames.engine.validity import why_unplayable
from spacegames.scenes.app import App
from spacegames.wording.words import Message

# The brush for Classic's hidden wormhole, which has no letter.
HIDDEN_WORMHOLE = "?"


def brushes(kind: MapKind) -> str:
    """Return the palette's letters, with the eraser and Classic's wormhole among them."""
    letters = kind.letters.replace(kind.player.letters, EMPTY + kind.player.letters)
    hidden = HIDDEN_WORMHOLE * kind.has_hidden_wormhole
    return letters.replace(kind.classic_pieces, kind.classic_pieces + hidden)


def copy_of(original: GameMap) -> GameMap:
    """Return a map without the id and chapter that tie it to a campaign and the records."""
    return replace(original, id="", chapter="")


def painted(draft: GameMap, square: Square, brush: str) -> GameMap:
    """Return the draft with a square painted. A piece that is at its limit is moved there."""
    grid, mouths = draft.grid, draft.wormhole
    if brush == HIDDEN_WORMHOLE:
        placed = mouths and square in mouths
        return (
            draft if placed else replace(draft, wormhole=(mouths[1] if mouths else square, square))
        )
    if grid.at(square) == brush != EMPTY:
        return draft
    if brush == EMPTY and mouths and square in mouths:
        mouths = None
    piece = draft.kind.by_letter.get(brush)
    if piece and piece.only_one:
        grid = grid.without(piece.all_letters)
    if piece and piece.paired and len(pair := grid.find(brush)) == 2:
        nearer = min(pair, key=lambda at: abs(at.row - square.row) + abs(at.col - square.col))
        grid = grid.put(nearer, EMPTY)
    return replace(draft, rows=grid.put(square, brush).rows, wormhole=mouths)


def can_move(draft: GameMap, square: Square) -> bool:
    """Whether a square holds something that can be dragged. Walls cannot be."""
    return draft.grid.at(square) not in EMPTY + draft.kind.ground or square in (
        draft.wormhole or ()
    )


def moved(draft: GameMap, start: Square, end: Square) -> GameMap:
    """Return the draft with a piece moved. It swaps places with any piece in its way."""
    grid, mouths = draft.grid, draft.wormhole
    if mouths and start in mouths and grid.at(start) == EMPTY:
        other = mouths[start == mouths[0]]
        return draft if end in mouths else replace(draft, wormhole=(other, end))
    left = grid.at(end) if grid.at(end) not in draft.kind.ground else EMPTY
    return replace(draft, rows=grid.put(start, left).put(end, grid.at(start)).rows)


def line(start: Square, end: Square) -> list[Square]:
    """The squares after `start` on the straight way to `end`. It always holds `end`."""
    rows, cols = end.row - start.row, end.col - start.col
    steps = max(1, abs(rows), abs(cols))
    shares = (step / steps for step in range(1, steps + 1))
    return [Square(start.row + round(rows * t), start.col + round(cols * t)) for t in shares]


def resized(draft: GameMap, rows: int, cols: int) -> GameMap:
    """Return the draft with a row or column added or cut. The last two columns stay at the end.

    It will not cut away a piece.
    """
    lines, kind = list(draft.rows), draft.kind
    if len(lines) + rows not in kind.heights or len(lines[0]) + cols not in kind.widths:
        return draft

    def filler(line: str) -> str:
        return kind.ground if set(line) == {kind.ground} else EMPTY

    if rows:
        lines = [*lines, filler(lines[-1]) * len(lines[0])] if rows > 0 else lines[:-1]
    if cols:
        lines = [
            (line[:-2] + filler(line) if cols > 0 else line[:-3]) + line[-2:] for line in lines
        ]
    new, pieces = replace(draft, rows=tuple(lines)), kind.letters.replace(kind.ground, "")
    return new if len(new.grid.find(pieces)) == len(draft.grid.find(pieces)) else draft


def flagship_trouble(draft: GameMap) -> str:
    """Return why its escorts can't break a map's flagship, or "" if they may or there is none."""
    solid = draft.find(Piece.STAR, Piece.EARTH, Piece.FLAGSHIP)
    free = [at for at in draft.grid.find(EMPTY + draft.kind.letters) if at not in solid]
    escorts = len(draft.find(Piece.MARAUDER, Piece.GUNSHIP, Piece.LURKER))
    for flagship in draft.find(Piece.FLAGSHIP):
        beside = (at for at in neighbours(flagship) if at in free)
        if not any(step_toward(escort, ship) == flagship for escort in beside for ship in free):
            return "no escort can fly into it there"
        if escorts < (hull := DECLARED[Piece.FLAGSHIP].hull) and not draft.find(Piece.RIFT):
            return f"it needs {hull} escorts, or a rift"
    return ""


MOST_UNDONE = 500
MOST_JUDGED, STATES_A_PIECE = 60, 5000


class Document:
    """The map being edited. Every change is stored at once, so there is no unsaved work to lose."""

    def __init__(
        self, app: App, jobs: dict[str, Job[None]], draft: GameMap, key: str | None
    ) -> None:
        self._app, self._jobs, self.draft, self._key = app, jobs, draft, key
        self.past: list[GameMap] = []
        self.future: list[GameMap] = []
        self._judge()

    def change(self, draft: GameMap, same_stroke: bool = False) -> bool:
        """Make a new draft the current one, and return whether it differs. A drag is one undo."""
        if draft == self.draft:
            return False
        if not same_stroke:
            self.past = [*self.past[-MOST_UNDONE:], self.draft]
        self.future.clear()
        self._show(draft)
        return True

    def rename(self, name: str) -> None:
        self.change(replace(self.draft, name=name))

    def set_brief(self, text: str) -> None:
        if text != " ".join(self.draft.brief):
            self.change(replace(self.draft, brief=tuple(textwrap.wrap(text, LONGEST_VALUE))))

    def undo(self) -> None:
        if self.past:
            self.future.append(self.draft)
            self._show(self.past.pop())

    def redo(self) -> None:
        if self.future:
            self.past.append(self.draft)
            self._show(self.future.pop())

    def _show(self, draft: GameMap) -> None:
        self.draft, my_maps = draft, self._app.store.my_maps
        if self._key:
            my_maps.keep(self._key, draft)
        else:
            self._key = my_maps.add(draft)
        self._app.audio.play("edit")
        self._judge()

    def _judge(self) -> None:
        fault = why_unplayable(self.draft)
        self.playable = not fault
        self._jobs.clear()
        # The squares of the solver's way, and those of the pieces that do not matter.
        self.route: list[Square] = []
        self.idle: list[Square] = []
        if fault:
            self.verdict = Message(fault, Tone.RISK)
        elif self.draft.has_dice:
            self.verdict = Message("Ready to play. It involves chance, so it has no par.", Tone.YOU)
        elif (trouble := flagship_trouble(self.draft)) and not self.draft.systems:
            self.verdict = Message(f"The flagship can't be broken: {trouble}.", Tone.FATAL)
        else:
            warning = " Escorts alone can't break the flagship." if trouble else ""
            self.verdict = Message(f"Solving...{warning}")
            self._jobs["verdict"] = self._solve(warning)

    def _solve(self, warning: str) -> Job[None]:
        answer = yield from solve_map(self.draft)
        if answer is NoSolution.UNWINNABLE:
            self.verdict = Message(f"Can't be won.{warning}", Tone.FATAL)
        elif answer is NoSolution.UNKNOWN:
            self.verdict = Message(f"Too big to solve, so par is unknown.{warning}", Tone.RISK)
        else:
            self.verdict = Message(f"Winnable, par {answer.cost}.", Tone.GOAL)
            self.route = route_of(self.draft, answer)
            self._jobs["idle"] = self._find_idle_pieces(answer.cost)

    def _find_idle_pieces(self, par: int) -> Job[None]:
        """Mark the pieces that do not change the par, skipping any that are too slow to judge."""
        for square, without in islice(removals(self.draft), MOST_JUDGED):
            answer = yield from solve_map(without, STATES_A_PIECE)
            if isinstance(answer, Solution) and answer.cost == par:
                self.idle.append(square)
        if self.idle:
            text = f"{self.verdict.text} Removing any one marked piece leaves par the same."
            self.verdict = self.verdict._replace(text=text)
