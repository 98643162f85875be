"""A position in the trench run."""

from typing import NamedTuple

from spacegames.engine.events import Piece
from spacegames.engine.grid import EMPTY, Grid, Square
from spacegames.engine.maps import GameMap
from spacegames.engine.turn import Status

WALL, DEBRIS, VENT, GUN, SHIELD = "*", ".", "v", "G", "S"
SOLID = {WALL: Piece.WALL, DEBRIS: Piece.DEBRIS, GUN: Piece.GUN}
TERRAIN = {**SOLID, VENT: Piece.VENT, SHIELD: Piece.SHIELD}


class TrenchState(NamedTuple):
    terrain: Grid
    luke: Square
    # In the order that they move. A destroyed TIE leaves None, so the rest keep their places.
    ties: tuple[Square | None, ...]
    # Sorted, so that equal positions are equal states.
    hunters: tuple[Square, ...]
    shielded: bool = False
    status: Status = Status.PLAYING

    @property
    def player(self) -> Square:
        return self.luke


def start(game_map: GameMap) -> TrenchState:
    grid = game_map.grid
    return TrenchState(
        terrain=grid.without("XHT"),
        luke=grid.find("X")[0],
        ties=grid.find("H"),
        hunters=grid.find("T"),
    )


def letters(state: TrenchState) -> Grid:
    """The board in the rules' letters. Luke's square shows X whatever it holds (R4, R5)."""
    ties = [(tie, "H") for tie in state.ties if tie]
    hunters = [(hunter, "T") for hunter in state.hunters]
    return state.terrain.put_all([*ties, *hunters, (state.luke, "X")])


def obstacle(state: TrenchState, square: Square) -> Piece | None:
    """What Luke would crash into on this square."""
    if square in state.ties:
        return Piece.TIE
    if square in state.hunters:
        return Piece.HUNTER
    return SOLID.get(state.terrain.at(square))


def hit(terrain: Grid, square: Square) -> Grid:
    """R8, R9: a hit turns a wall to debris, and debris or a gun to open space."""
    return terrain.put(square, DEBRIS if terrain.at(square) == WALL else EMPTY)
