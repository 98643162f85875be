"""The verbs that the trench offers to the ship's systems: a hit, a breach and a push."""

from spacegames.engine.enemies import Enemy, after_hit, enemy_at
from spacegames.engine.equipment import ship
from spacegames.engine.events import Destroyed, Event, Pushed
from spacegames.engine.grid import OUTSIDE, Square
from spacegames.engine.pieces import Piece
from spacegames.engine.trench.mission_rules import demolish, land, line_of_fire, move_hunters
from spacegames.engine.trench.state import DEBRIS, GUN, SOLID, VENT, WALL, TrenchState
from spacegames.engine.turn import Beat


def hit(state: TrenchState, square: Square) -> Beat[TrenchState] | None:
    """V18: take one hull from the enemy on a square, or else destroy the gun there."""
    if enemy := enemy_at(state.enemies, square):
        state = state._replace(enemies=after_hit(state.enemies, square))
        return state, [Destroyed(square, enemy.piece, Piece.XWING)] if enemy.hull == 1 else []
    return breach(state, square) if state.terrain.at(square) == GUN else None


def breach(state: TrenchState, square: Square) -> Beat[TrenchState] | None:
    """V4: destroy the solid thing on a square, leaving no debris."""
    solid = SOLID.get(state.terrain.at(square))
    return (demolish(state, square), [Destroyed(square, solid, Piece.XWING)]) if solid else None


def push(state: TrenchState, pushes: dict[Enemy, Square]) -> Beat[TrenchState]:
    """V7: move each enemy to its square, unless that is the vent, and let it land there."""
    events: list[Event] = []
    pushed = []
    for enemy, to in pushes.items():
        if state.terrain.at(to) == OUTSIDE:
            events.append(Destroyed(enemy.square, enemy.piece, Piece.XWING))
        elif state.terrain.at(to) == VENT:
            pushed.append(enemy)
        else:
            pushed.append(enemy._replace(square=to))
            events.append(Pushed(to, enemy.piece, enemy.square))
    others = [enemy for enemy in state.enemies if enemy not in pushes]
    state, wreckage = land(state, others + pushed, gives_energy=False)
    return state._replace(held=tuple(enemy.square for enemy in pushed)), events + wreckage


def is_solid(state: TrenchState, square: Square) -> bool:
    return state.terrain.at(square) in (WALL, DEBRIS)


VERBS = ship.Verbs(line_of_fire, hit, push, breach, is_solid, move_hunters)
