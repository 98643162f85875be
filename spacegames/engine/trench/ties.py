"""The TIE fighters: the pieces that the trench's dice move."""

from functools import partial

from spacegames.engine.events import Blow, Destroyed, Lost, Moved, Piece
from spacegames.engine.grid import OUTSIDE, Square, neighbours
from spacegames.engine.trench.state import SOLID, VENT, TrenchState, hit
from spacegames.engine.turn import Beat, Chance, Status


def tie_moves(state: TrenchState) -> list[Chance[TrenchState]]:
    """R7: one at a time, in the reading order of their starting squares."""
    return [
        Chance(Piece.TIE, partial(tie_choices, number), partial(move_tie, number))
        for number in range(len(state.ties))
    ]


def tie_choices(number: int, state: TrenchState) -> tuple[Square, ...]:
    """R7: any square next to it, but never the vent and never off the board."""
    tie = state.ties[number]
    if tie is None:
        return ()
    return tuple(to for to in neighbours(tie) if state.terrain.at(to) not in (VENT, OUTSIDE))


def move_tie(number: int, state: TrenchState, to: Square) -> Beat[TrenchState]:
    """A TIE avoids nothing: Luke (R5), a wall (R8), debris (R9) or another TIE (R10)."""
    start = state.ties[number]
    assert start
    moved = Moved(to, Piece.TIE, start)
    ties = (*state.ties[:number], to, *state.ties[number + 1 :])
    if to == state.luke:
        rammed = Lost(to, Blow.STRUCK_BY, Piece.TIE)
        return state._replace(ties=ties, status=Status.LOST), [moved, rammed]

    survivors = tuple(None if tie == to else tie for tie in ties)
    if solid := SOLID.get(state.terrain.at(to)):
        state = state._replace(ties=survivors, terrain=hit(state.terrain, to))
        return state, [moved, Destroyed(to, Piece.TIE, solid)]
    if to in state.ties:
        return state._replace(ties=survivors), [moved, Destroyed(to, Piece.TIE, Piece.TIE)]
    return state._replace(ties=ties), [moved]
