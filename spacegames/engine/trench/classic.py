"""The Classic trench run, from top to bottom: fly Luke past the TIEs and onto the vent.

`turn` lists a turn's steps, which are taken in order until the game is won or lost. Most are
*rules*: functions that take the state, and return None if they do not apply. Otherwise they return
a *beat*, which is the next state and the events that tell what happened. A `Chance` is a step for
the dice: they pick one of the squares that its first function lists, and its second acts on that.

A state is never changed: `_replace` makes a new one. Its `terrain` is a grid of letters for the
walls, debris and vent. `luke` is a square, and `ties` has each TIE's square, or None once it is
destroyed. The starting board is assets/maps/trench-2.txt. R2, R3 and so on are the rules' numbers
in docs/rules.md.
"""

from collections.abc import Sequence
from functools import cache, lru_cache, partial

from spacegames.engine.actions import Fly
from spacegames.engine.events import Blow, Destroyed, Moved, Refusal, Refused, Teleported, Won
from spacegames.engine.grid import EMPTY, OUTSIDE, Grid, Square, neighbours, shifted
from spacegames.engine.pieces import Piece
from spacegames.engine.trench.state import DEBRIS, VENT, WALL, TrenchState
from spacegames.engine.turn import Beat, Chance, Rule, Status, Step, lose

WALLS = {WALL: Piece.WALL, DEBRIS: Piece.DEBRIS}


def opening(state: TrenchState) -> Sequence[Step[TrenchState]]:
    """R2: return the steps before the first input: the TIEs move once."""
    return tie_moves(len(state.ties))


def turn(state: TrenchState, to: Square) -> Sequence[Step[TrenchState]]:
    """R2: return the steps of a flight to a square: Luke's, and then each TIE's."""
    return (partial(fly, to), *arrival(crash), *tie_moves(len(state.ties)))


def arrival(crashes: Rule[TrenchState]) -> Sequence[Rule[TrenchState]]:
    """R6: return the checks on Luke's square. A crash or a win comes before the last column."""
    return (crashes, win, overfly)


# Before the turn: a refused move spends no turn.


@cache
def destination(luke: Square, move: Fly) -> Square:
    """R3: return the square one column on. A move's value is its change of row: -1, 0 or 1."""
    return shifted(luke, (move.value, 1))


def refusal(state: TrenchState, to: Square) -> Refused | None:
    """R3: return a refusal if a square is off the board, or else None."""
    return Refused(to, Refusal.OUTSIDE) if state.terrain.at(to) == OUTSIDE else None


# Luke's move


def fly(to: Square, state: TrenchState) -> Beat[TrenchState]:
    """R3: move Luke to a square."""
    return state._replace(luke=to), [Moved(to, Piece.XWING, state.luke)]


def obstacle(state: TrenchState, square: Square) -> Piece | None:
    """Return the TIE, wall or debris that is on a square, or None."""
    return Piece.TIE if square in state.ties else WALLS.get(state.terrain.at(square))


def crash(state: TrenchState) -> Beat[TrenchState] | None:
    """R5: flying into an obstacle loses."""
    piece = obstacle(state, state.luke)
    return lose(state, Blow.FLEW_INTO, piece) if piece else None


def win(state: TrenchState) -> Beat[TrenchState] | None:
    """R4: flying onto the vent wins."""
    if state.terrain.at(state.luke) != VENT:
        return None
    return state._replace(status=Status.WON), [Won(state.luke)]


def overfly(state: TrenchState) -> Beat[TrenchState] | None:
    """R6: reaching the last column loses."""
    return lose(state, Blow.OVERFLEW) if state.luke.col == state.terrain.width - 1 else None


# The TIEs' moves


@lru_cache(maxsize=8)
def tie_moves(ties: int) -> Sequence[Chance[TrenchState]]:
    """R7: return a step for each TIE, in the reading order of their starting squares."""
    return tuple(
        Chance(Piece.TIE, partial(tie_choices, number), partial(move_tie, number))
        for number in range(ties)
    )


def tie_choices(number: int, state: TrenchState) -> tuple[Square, ...]:
    """R7: return the squares next to a TIE, but for the vent and those off the board."""
    tie = state.ties[number]
    if tie is None:
        return ()
    return tuple(to for to in neighbours(tie) if state.terrain.at(to) not in (VENT, OUTSIDE))


def move_tie(number: int, state: TrenchState, to: Square) -> Beat[TrenchState]:
    """Move a TIE, even into Luke (R5), a wall (R8), debris (R9) or another TIE (R10)."""
    start = state.ties[number]
    assert start
    moved = Moved(to, Piece.TIE, start)
    ties = list(state.ties)
    ties[number] = to
    if to == state.luke:
        state, rammed = lose(state._replace(ties=tuple(ties)), Blow.STRUCK_BY, Piece.TIE)
        return state, [moved, *rammed]
    if wall := WALLS.get(state.terrain.at(to)):
        ties[number] = None
        state = state._replace(ties=tuple(ties), terrain=worn_down(state.terrain, to))
        return state, [moved, Destroyed(to, Piece.TIE, wall)]
    if to in state.ties:
        ties[number] = ties[state.ties.index(to)] = None
        return state._replace(ties=tuple(ties)), [moved, Destroyed(to, Piece.TIE, Piece.TIE)]
    return state._replace(ties=tuple(ties)), [moved]


def worn_down(terrain: Grid, square: Square) -> Grid:
    """R8, R9: return the terrain after a hit: a wall becomes debris, and debris open space."""
    return terrain.put(square, DEBRIS if terrain.at(square) == WALL else EMPTY)


# The cheat, which spends no turn


def teleport(to: Square, state: TrenchState) -> Beat[TrenchState]:
    """R14: put Luke on any square. The checks of `arrival` follow, and the TIEs do not move."""
    return state._replace(luke=to), [Teleported(to, state.luke)]
