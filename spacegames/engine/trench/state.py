"""A position in the trench run."""

from typing import NamedTuple

from spacegames.engine.enemies import Enemies, starting_enemies
from spacegames.engine.equipment.kit import Kit
from spacegames.engine.grid import Grid, Square, angle_of
from spacegames.engine.maps import DECLARED, GameMap, letter_of
from spacegames.engine.pieces import Piece, Token
from spacegames.engine.quick import quick_replace
from spacegames.engine.trench.pieces import TRENCH
from spacegames.engine.turn import Status

WALL = DECLARED[Piece.WALL].letters
DEBRIS = DECLARED[Piece.DEBRIS].letters
VENT = DECLARED[Piece.VENT].letters
GUN = DECLARED[Piece.GUN].letters
SHIELD = DECLARED[Piece.SHIELD].letters
SOLID = {letter: TRENCH.terrain[letter] for letter in (WALL, DEBRIS, GUN)}

# Hunters wake, and guns aim, this many columns ahead of Luke.
RANGE = 6
# A wrecked X-wing lies at this angle.
WRECKED = -20


@quick_replace
class TrenchState(NamedTuple):
    """Where everything is. What never moves is a letter of the terrain."""

    terrain: Grid
    luke: Square
    # In the order that they move. A destroyed TIE leaves None, so the rest keep their places.
    ties: tuple[Square | None, ...]
    enemies: Enemies
    shielded: bool = False
    status: Status = Status.PLAYING
    kit: Kit = Kit()
    # It is apart from the enemies, because nothing can hit or push it.
    ace: Square | None = None
    # Within a turn: the enemies that have been pushed, and so take no step.
    held: tuple[Square, ...] = ()

    @property
    def player(self) -> Square:
        return self.luke

    def in_range(self, square: Square) -> bool:
        """Whether a square is behind Luke, or at most RANGE columns ahead of him."""
        return square.col - self.luke.col <= RANGE


def start(game_map: GameMap) -> TrenchState:
    return TrenchState(
        terrain=game_map.grid.without(TRENCH.not_terrain),
        luke=game_map.find(Piece.XWING)[0],
        ties=game_map.find(Piece.TIE),
        enemies=starting_enemies(game_map),
        ace=next(iter(game_map.find(Piece.ACE)), None),
        kit=game_map.kit,
    )


def tokens(state: TrenchState) -> list[Token]:
    """Return the pieces but for the walls, bottom first. R5: Luke hides what he flew into."""
    luke, found = state.luke, []
    for letter, piece in (SOLID | TRENCH.terrain).items():
        if letter not in TRENCH.ground:
            found += [Token(piece, square) for square in state.terrain.find(letter)]
    found += [Token(Piece.TIE, tie) for tie in state.ties if tie]
    for square, piece, _ in state.enemies:
        asleep = not state.in_range(square)
        found.append(Token(piece, square, 180 if asleep else angle_of(square, luke), asleep=asleep))
    if state.ace:
        found.append(Token(Piece.ACE, state.ace))
    found = [token for token in found if token.square != luke or token.piece is Piece.VENT]
    angle = WRECKED if state.status is Status.LOST else 0
    return [*found, Token(Piece.XWING, luke, angle, laden=state.shielded)]


def letters(state: TrenchState) -> Grid:
    """Return the board as letters."""
    return state.terrain.put_all((token.square, letter_of(token)) for token in tokens(state))
