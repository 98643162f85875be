"""The enemies that hold a square and can be hit or pushed. Both games keep them in one tuple.

A piece is one of them if its declaration gives it hull. The declaration also gives its step.
"""

from collections.abc import Iterable
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from spacegames.engine.events import Destroyed, Event, Moved
from spacegames.engine.grid import Square, step_toward
from spacegames.engine.maps import DECLARED, GameMap
from spacegames.engine.pieces import Piece

# The enemies that come after the player, and can be pushed or lured. Hunters are among them.
CHASERS = frozenset(one.piece for one in DECLARED.values() if one.hull and not one.holds_cargo)


class Enemy(NamedTuple):
    square: Square
    piece: Piece
    hull: int


# In reading order, so that equal positions are equal states.
Enemies = tuple[Enemy, ...]


def new_enemy(square: Square, piece: Piece) -> Enemy:
    return Enemy(square, piece, DECLARED[piece].hull)


def starting_enemies(game_map: GameMap) -> Enemies:
    placed = (new_enemy(token.square, token.piece) for token in game_map.tokens())
    return tuple(enemy for enemy in placed if enemy.hull)


def in_reading_order(enemies: Iterable[Enemy]) -> Enemies:
    return tuple(sorted(enemies, key=attrgetter("square")))


def enemy_at(enemies: Enemies, square: Square) -> Enemy | None:
    for enemy in enemies:
        if enemy.square == square:
            return enemy
    return None


def without_enemy(enemies: Enemies, square: Square) -> Enemies:
    return tuple(enemy for enemy in enemies if enemy.square != square)


def after_hit(enemies: Enemies, square: Square) -> Enemies:
    """Take one hull from the enemy on a square, and leave it out if that was its last."""
    hit = (one._replace(hull=one.hull - 1) if one.square == square else one for one in enemies)
    return tuple(enemy for enemy in hit if enemy.hull)


# Cached, because a search takes the same steps again and again.
@lru_cache(maxsize=8192)
def stepped(enemy: Enemy, goal: Square, lured: bool = False) -> tuple[Enemy, Moved]:
    """Return an enemy after its declared step toward a goal, and the event of that step.

    A chaser that is `lured` steps straight toward it.
    """
    step = step_toward if lured and enemy.piece in CHASERS else DECLARED[enemy.piece].step
    to = step(enemy.square, goal)
    return Enemy(to, enemy.piece, enemy.hull), Moved(to, enemy.piece, enemy.square)


def kills(events: Iterable[Event]) -> int:
    """Count the chasers, hunters and guns that were destroyed, other than on the player's hull."""
    wrecks = (event for event in events if isinstance(event, Destroyed) and not event.on_hull)
    return sum(one.count for one in wrecks if one.piece in CHASERS or one.piece is Piece.GUN)
