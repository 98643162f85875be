"""The TIE fighters: the pieces that the trench's dice move."""

from functools import lru_cache, partial

from spacegames.engine.events import Blow, Destroyed, Moved, Piece
from spacegames.engine.grid import OUTSIDE, Square, neighbours
from spacegames.engine.ship import damage
from spacegames.engine.trench.state import SOLID, VENT, TrenchState, hit
from spacegames.engine.turn import Beat, Chance


def tie_moves(state: TrenchState) -> tuple[Chance[TrenchState], ...]:
    """R7: return a random step for each TIE, in the reading order of their starting squares."""
    return _tie_moves(len(state.ties))


@lru_cache(maxsize=8)
def _tie_moves(ties: int) -> tuple[Chance[TrenchState], ...]:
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
        state, rammed = damage(state._replace(ties=tuple(ties)), Blow.STRUCK_BY, Piece.TIE)
        return state, [moved, rammed]
    if solid := SOLID.get(state.terrain.at(to)):
        ties[number] = None
        state = state._replace(ties=tuple(ties), terrain=hit(state.terrain, to))
        return state, [moved, Destroyed(to, Piece.TIE, solid)]
    if to in state.ties:
        ties[number] = ties[state.ties.index(to)] = None
        return state._replace(ties=tuple(ties)), [moved, Destroyed(to, Piece.TIE, Piece.TIE)]
    return state._replace(ties=tuple(ties)), [moved]
