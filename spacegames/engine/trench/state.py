"""A position in the trench run."""

from typing import NamedTuple

from spacegames.engine.events import Piece
from spacegames.engine.grid import EMPTY, Grid, Square
from spacegames.engine.maps import GameMap
from spacegames.engine.turn import Status

WALL, DEBRIS, VENT = "*", ".", "v"
SOLID = {WALL: Piece.WALL, DEBRIS: Piece.DEBRIS}
TERRAIN = {**SOLID, VENT: Piece.VENT}


class TrenchState(NamedTuple):
    terrain: Grid
    luke: Square
    # In the order that they move. A destroyed TIE leaves None, so the rest keep their places.
    ties: tuple[Square | None, ...]
    status: Status = Status.PLAYING

    @property
    def player(self) -> Square:
        return self.luke


def start(game_map: GameMap) -> TrenchState:
    grid = game_map.grid
    return TrenchState(terrain=grid.without("XH"), luke=grid.find("X")[0], ties=grid.find("H"))


def letters(state: TrenchState) -> Grid:
    """The board in the rules' letters. Luke's square shows X whatever it holds (R4, R5)."""
    ties = [(tie, "H") for tie in state.ties if tie]
    return state.terrain.put_all([*ties, (state.luke, "X")])


def hit(terrain: Grid, square: Square) -> Grid:
    """R8, R9: a hit turns a wall to debris, and debris to open space."""
    return terrain.put(square, DEBRIS if terrain.at(square) == WALL else EMPTY)
