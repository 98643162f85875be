"""A position in Trek."""

from typing import NamedTuple

from spacegames.engine.enemies import Enemies, Enemy, enemy_at, starting_enemies
from spacegames.engine.equipment.kit import Kit
from spacegames.engine.grid import Grid, Heading, Square, angle_of, heading_of, shifted
from spacegames.engine.maps import DECLARED, GameMap, letter_of
from spacegames.engine.pieces import Piece, Token
from spacegames.engine.quick import quick_replace
from spacegames.engine.trek.pieces import GALAXY
from spacegames.engine.turn import Status

STAR = DECLARED[Piece.STAR].letters
EARTH = DECLARED[Piece.EARTH].letters
DILITHIUM = DECLARED[Piece.DILITHIUM].letters
RIFT = DECLARED[Piece.RIFT].letters
LURKER = DECLARED[Piece.LURKER].letters
BERTH = DECLARED[Piece.BERTH].letters
# V9: a rift lets out a marauder after every so many turns, and closes after the last.
RIFT_EVERY, RIFT_LAST = 5, 15
# T14: naming this sector opens the cheat menu.
CHEAT_SECTOR = Square(0, 0)

Drifter = tuple[Square, Heading]


class Wormhole(NamedTuple):
    one: Square
    other: Square
    piece: Piece = Piece.WORMHOLE


@quick_replace
class TrekState(NamedTuple):
    """Where everything is. What never moves is a letter of the terrain."""

    terrain: Grid
    ship: Square
    # In a mission, the Ferengi is the raider.
    ferengi: Square | None
    anomaly: Square | None
    wormholes: tuple[Wormhole, ...]
    wormhole_hidden: bool
    mission: bool
    enemies: Enemies
    # Sorted too. They are apart, because several may share a sector and none blocks it.
    drifters: tuple[Drifter, ...]
    ferengi_has_dilithium: bool
    ship_has_dilithium: bool = False
    status: Status = Status.PLAYING
    kit: Kit = Kit()
    # Within a turn: the enemies that have fired or been pushed, and so take no step.
    held: tuple[Square, ...] = ()
    # The turns that the rifts have counted. While the flagship lives, those since they last opened.
    rift_turns: int = 0

    @property
    def player(self) -> Square:
        return self.ship

    @property
    def thief(self) -> Piece:
        return Piece.RAIDER if self.mission else Piece.FERENGI

    @property
    def lurkers(self) -> tuple[Square, ...]:
        return self.terrain.find(LURKER)

    @property
    def flagship(self) -> Enemy | None:
        """It is one of the enemies. The dilithium lies in the terrain under it, so it is solid."""
        return next((enemy for enemy in self.enemies if enemy.piece is Piece.FLAGSHIP), None)

    def is_taken(self, sector: Square) -> bool:
        """Whether an enemy or a drifter is in a sector."""
        return bool(enemy_at(self.enemies, sector)) or self.has_drifter(sector)

    def has_drifter(self, sector: Square) -> bool:
        return bool(self.drifters) and sector in dict(self.drifters)


def start(game_map: GameMap) -> TrekState:
    grid, placed = game_map.grid, game_map.tokens()
    wormholes = [Wormhole(*game_map.wormhole)] if game_map.wormhole else []
    for piece in (Piece.WORMHOLE, Piece.SECOND_WORMHOLE):
        if mouths := game_map.find(piece):
            wormholes.append(Wormhole(mouths[0], mouths[1], piece))
    held = ((sector, DILITHIUM) for sector in game_map.find(Piece.FLAGSHIP))
    return TrekState(
        terrain=grid.without(GALAXY.not_terrain).put_all(held),
        ship=game_map.find(Piece.SHIP)[0],
        ferengi=next(iter(game_map.find(Piece.FERENGI, Piece.RAIDER)), None),
        anomaly=next(iter(game_map.find(Piece.ANOMALY)), None),
        wormholes=tuple(wormholes),
        wormhole_hidden=game_map.wormhole is not None,
        mission=bool(grid.find(GALAXY.mission_pieces)),
        enemies=starting_enemies(game_map),
        kit=game_map.kit,
        drifters=tuple((t.square, heading_of(t.angle)) for t in placed if t.piece is Piece.DRIFTER),
        ferengi_has_dilithium=any(token.laden for token in placed),
    )


def as_seen(state: TrekState) -> TrekState:
    """T7: return the state without a wormhole that is still hidden."""
    return state._replace(wormholes=(), wormhole_hidden=False) if state.wormhole_hidden else state


def tokens(state: TrekState) -> list[Token]:
    """Return the pieces, bottom first. T9: a lost ship is left out, to show what destroyed it."""
    ship = state.ship
    found = [Token(hole.piece, mouth) for hole in as_seen(state).wormholes for mouth in hole[:2]]
    for letter, piece in GALAXY.terrain.items():
        countdown = RIFT_EVERY - state.rift_turns % RIFT_EVERY if piece is Piece.RIFT else 0
        found += [
            Token(piece, sector, countdown=countdown) for sector in state.terrain.find(letter)
        ]
    if flagship := state.flagship:
        found = [token for token in found if token.square != flagship.square]
    if state.status is not Status.LOST:
        found.append(Token(Piece.SHIP, ship, laden=state.ship_has_dilithium))
    if state.ferengi:
        # A laden raider faces the way that it flees.
        laden = state.ferengi_has_dilithium
        facing = angle_of(state.ferengi, ship) + (180 if laden and state.mission else 0)
        found.append(Token(state.thief, state.ferengi, facing, laden))
    for at, piece, hull in state.enemies:
        angle = 0 if piece is Piece.FLAGSHIP else angle_of(at, ship)
        found.append(Token(piece, at, angle, hull=hull if DECLARED[piece].hull > 1 else 0))
    found += [Token(Piece.DRIFTER, at, angle_of(at, shifted(at, to))) for at, to in state.drifters]
    if state.anomaly:
        found.append(Token(Piece.ANOMALY, state.anomaly))
    return found


def letters(state: TrekState) -> Grid:
    """Return the board as letters. Classic's wormhole has none, even once it is found."""
    # A lost ship keeps its letter, unless another piece is on top of it.
    shown = state._replace(status=Status.PLAYING)
    lettered = tokens(shown if state.mission else shown._replace(wormholes=()))
    return state.terrain.put_all((token.square, letter_of(token)) for token in lettered)
