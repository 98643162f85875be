"""A position in Trek."""

from typing import NamedTuple

from spacegames.engine.events import Piece
from spacegames.engine.grid import Grid, Square
from spacegames.engine.maps import GameMap
from spacegames.engine.turn import Status

STAR, EARTH, DILITHIUM = "*", "E", "D"
TERRAIN = {STAR: Piece.STAR, EARTH: Piece.EARTH, DILITHIUM: Piece.DILITHIUM}


class TrekState(NamedTuple):
    terrain: Grid
    ship: Square
    ferengi: Square | None
    anomaly: Square | None
    wormholes: tuple[tuple[Square, Square], ...]
    wormhole_hidden: bool
    ship_has_dilithium: bool = False
    ferengi_has_dilithium: bool = False
    status: Status = Status.PLAYING

    @property
    def player(self) -> Square:
        return self.ship


def start(game_map: GameMap) -> TrekState:
    grid = game_map.grid
    return TrekState(
        terrain=grid.without("UF@"),
        ship=grid.find("U")[0],
        ferengi=next(iter(grid.find("F")), None),
        anomaly=next(iter(grid.find("@")), None),
        wormholes=(game_map.wormhole,) if game_map.wormhole else (),
        wormhole_hidden=game_map.wormhole is not None,
    )


def letters(state: TrekState) -> Grid:
    """The board in the rules' letters. The anomaly goes on last, to cover a lost ship (T9)."""
    pieces = [(state.ship, "U"), (state.ferengi, "F"), (state.anomaly, "@")]
    return state.terrain.put_all((square, letter) for square, letter in pieces if square)
