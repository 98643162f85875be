"""The verbs that Trek offers to the ship's systems: where a shot ends, a hit and a push."""

from spacegames.engine.enemies import Enemy, enemy_at, in_reading_order
from spacegames.engine.equipment import ship
from spacegames.engine.events import Destroyed, Event, Pushed
from spacegames.engine.grid import OUTSIDE, Heading, Square, ray
from spacegames.engine.pieces import Piece
from spacegames.engine.trek.mission_rules import harm, move_marauders, not_solid, without_drifters
from spacegames.engine.trek.state import TrekState
from spacegames.engine.turn import Beat


def shot_end(state: TrekState, start: Square, heading: Heading) -> Square:
    """V4: return the first sector with an enemy, a drifter or a solid thing, or else the last."""
    free, end = not_solid(state.terrain, state.ferengi), start
    for end in ray(start, heading, state.terrain):
        if end not in free or state.is_taken(end):
            break
    return end


def is_solid(state: TrekState, sector: Square) -> bool:
    return sector not in not_solid(state.terrain, state.ferengi)


def hit(state: TrekState, sector: Square) -> Beat[TrekState] | None:
    """V18: take one hull from the enemy in a sector, or else destroy every drifter there."""
    if enemy_at(state.enemies, sector):
        return harm(state, sector, Piece.SHIP)
    if state.has_drifter(sector):
        count = sum(at == sector for at, _ in state.drifters)
        wreck = Destroyed(sector, Piece.DRIFTER, Piece.SHIP, count)
        return without_drifters(state, sector), [wreck]
    return None


def push(state: TrekState, pushes: dict[Enemy, Square]) -> Beat[TrekState]:
    """V7: move each enemy to its sector. One that meets anything there is destroyed."""
    free = not_solid(state.terrain, state.ferengi)
    placed = {enemy.square: enemy for enemy in state.enemies if enemy not in pushes}
    events: list[Event] = []
    for enemy, to in pushes.items():
        if state.terrain.at(to) == OUTSIDE:
            events.append(Destroyed(enemy.square, enemy.piece, Piece.SHIP))
            continue
        events.append(Pushed(to, enemy.piece, enemy.square))
        if to in placed and placed[to].piece is not Piece.FLAGSHIP:
            events += [Destroyed(to, one.piece, Piece.SHIP) for one in (enemy, placed.pop(to))]
        elif to not in free or state.has_drifter(to):
            events.append(Destroyed(to, enemy.piece, Piece.SHIP))
        else:
            placed[to] = enemy._replace(square=to)
    held = tuple(to for to in pushes.values() if to in placed and to in free)
    state = state._replace(enemies=in_reading_order(placed.values()), held=held)
    # V23: the flagship is solid, and is the only solid thing that a push can harm.
    for enemy, to in pushes.items():
        if to not in free:
            state, told = harm(state, to, enemy.piece)
            events += told
    return state, events


VERBS = ship.Verbs(shot_end, hit, push, lambda state, sector: None, is_solid, move_marauders)
