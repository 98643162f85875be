"""A position in Trek."""

from typing import NamedTuple

from spacegames.engine.events import Piece
from spacegames.engine.grid import COMPASS, EMPTY, Grid, Heading, Square
from spacegames.engine.maps import GameMap
from spacegames.engine.turn import Status

STAR, EARTH, DILITHIUM = "*", "E", "D"
TERRAIN = {STAR: Piece.STAR, EARTH: Piece.EARTH, DILITHIUM: Piece.DILITHIUM}
DRIFTERS = {"^": COMPASS["N"], ">": COMPASS["E"], "Y": COMPASS["S"], "<": COMPASS["W"]}

Drifter = tuple[Square, Heading]


class Wormhole(NamedTuple):
    one: Square
    other: Square
    # Classic's wormhole has no letter.
    letter: str = EMPTY


class TrekState(NamedTuple):
    terrain: Grid
    ship: Square
    # In a mission, the Ferengi is the raider.
    ferengi: Square | None
    anomaly: Square | None
    wormholes: tuple[Wormhole, ...]
    wormhole_hidden: bool
    mission: bool
    # Sorted, so that equal positions are equal states.
    marauders: tuple[Square, ...]
    drifters: tuple[Drifter, ...]
    ferengi_has_dilithium: bool
    ship_has_dilithium: bool = False
    status: Status = Status.PLAYING

    @property
    def player(self) -> Square:
        return self.ship

    def has_drifter(self, sector: Square) -> bool:
        return bool(self.drifters) and sector in dict(self.drifters)


def start(game_map: GameMap) -> TrekState:
    grid = game_map.grid
    wormholes = [Wormhole(*game_map.wormhole)] if game_map.wormhole else []
    for letter in "WO":
        if mouths := grid.find(letter):
            wormholes.append(Wormhole(mouths[0], mouths[1], letter))
    return TrekState(
        terrain=grid.without("UF@" + game_map.kind.mission_pieces),
        ship=grid.find("U")[0],
        ferengi=next(iter(grid.find("FR$")), None),
        anomaly=next(iter(grid.find("@")), None),
        wormholes=tuple(wormholes),
        wormhole_hidden=game_map.wormhole is not None,
        mission=bool(grid.find(game_map.kind.mission_pieces)),
        marauders=grid.find("M"),
        drifters=tuple((sector, DRIFTERS[grid.at(sector)]) for sector in grid.find("^>Y<")),
        ferengi_has_dilithium=bool(grid.find("$")),
    )


def letters(state: TrekState) -> Grid:
    """The board in the rules' letters. What destroys the ship goes on last, to cover it (T9)."""
    arrows = {heading: letter for letter, heading in DRIFTERS.items()}
    ferengi = "F" if not state.mission else "$" if state.ferengi_has_dilithium else "R"
    mouths = [(mouth, hole.letter) for hole in state.wormholes for mouth in hole[:2]]
    pieces = [
        *((mouth, letter) for mouth, letter in mouths if state.terrain.at(mouth) == EMPTY),
        (state.ship, "U"),
        (state.ferengi, ferengi),
        (state.anomaly, "@"),
        *((marauder, "M") for marauder in state.marauders),
        *((sector, arrows[heading]) for sector, heading in state.drifters),
    ]
    return state.terrain.put_all((square, letter) for square, letter in pieces if square)
