"""The trench's mission pieces: guns, hunters, the ace and shields. They roll no dice."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from spacegames.engine.enemies import (
    Enemy,
    enemy_at,
    in_reading_order,
    kills,
    stepped,
    without_enemy,
)
from spacegames.engine.equipment.modules import suffer
from spacegames.engine.equipment.ship import charge
from spacegames.engine.events import (
    Blow,
    Collected,
    Destroyed,
    Event,
    Fired,
    FiredBy,
    Moved,
    Shielded,
)
from spacegames.engine.grid import COMPASS, EMPTY, Heading, Square, ray, step_toward
from spacegames.engine.pieces import Piece
from spacegames.engine.trench import classic
from spacegames.engine.trench.state import (
    GUN,
    RANGE,
    SHIELD,
    SOLID,
    VENT,
    TrenchState,
)
from spacegames.engine.turn import Beat, Lane, Rule, Status, Stuck


def enemy_moves(state: TrenchState) -> Sequence[Rule[TrenchState]]:
    """M8, V10: return the steps that follow Luke's move. They aim by `state`, from before it."""
    shots = [partial(fire, gun) for gun in aimed_guns(state)]
    if state.ace is None:
        return (*shots, move_hunters)
    ace = (
        (fire_ace, partial(move_ace, False)) if ace_is_aimed(state) else (partial(move_ace, True),)
    )
    return (*shots, *ace, move_hunters)


def enemy_work(state: TrenchState) -> int:
    """Return the work that the enemies add to a turn, for a search's budget.

    Of the terrain only the aimed guns count: a turn looks at nothing else that stands still.
    """
    return 6 * len(aimed_guns(state)) + 15 * bool(state.ace) + 2 * len(state.enemies)


def endure(state: TrenchState, blow: Blow, by: Piece) -> Beat[TrenchState]:
    """M12: spend Luke's shield on a blow. V1: with no shield, the ship takes it."""
    if state.shielded:
        return state._replace(shielded=False), [Shielded(state.luke, blow, by)]
    return suffer(state, blow, by)


def obstacle(state: TrenchState, square: Square) -> Piece | None:
    """M9: return the enemy, the gun or Classic's obstacle that is on a square, or None."""
    if enemy := enemy_at(state.enemies, square):
        return enemy.piece
    return Piece.GUN if state.terrain.at(square) == GUN else classic.obstacle(state, square)


def crash(state: TrenchState) -> Beat[TrenchState] | None:
    """M9, M12, V1: flying into an obstacle is a blow. If Luke survives, it is destroyed."""
    piece = obstacle(state, state.luke)
    if piece is None:
        return None
    state, outcome = endure(state, Blow.FLEW_INTO, piece)
    if state.status is Status.LOST:
        return state, outcome
    wreck = Destroyed(state.luke, piece, Piece.XWING, on_hull=True)
    return demolish(state, state.luke), [*outcome, wreck]


def take_shield(state: TrenchState) -> Beat[TrenchState] | None:
    """M12: pick up the shield on Luke's square, unless he already has one."""
    if state.shielded or state.terrain.at(state.luke) != SHIELD:
        return None
    state = state._replace(terrain=state.terrain.put(state.luke, EMPTY), shielded=True)
    return state, [Collected(state.luke, Piece.SHIELD)]


def demolish(state: TrenchState, square: Square) -> TrenchState:
    """Remove the enemy on a square, or else the solid thing there."""
    if enemy_at(state.enemies, square):
        return state._replace(enemies=without_enemy(state.enemies, square))
    return state._replace(terrain=state.terrain.put(square, EMPTY))


def aimed_guns(state: TrenchState) -> list[Square]:
    """M10: return the guns that are ahead of Luke, in range and in his row, leftmost first."""
    row, col = state.luke
    ahead = state.terrain.rows[row][col + 1 : col + 1 + RANGE]
    if GUN not in ahead:
        return []
    return [Square(row, at) for at, letter in enumerate(ahead, col + 1) if letter == GUN]


def line_of_fire(state: TrenchState, gun: Square, heading: Heading = COMPASS["W"]) -> Square:
    """M10: return the square where a shot meets something, or else the last on the board."""
    end, ships = gun, {state.luke, *[enemy.square for enemy in state.enemies]}
    for end in ray(gun, heading, state.terrain):
        if end in ships or state.terrain.at(end) in SOLID:
            break
    return end


def lanes(state: TrenchState) -> list[Lane]:
    """Return where each aimed shot will go if Luke gets out of its way."""
    clear = state._replace(luke=Square(-1, -1))
    found = [Lane(gun, line_of_fire(clear, gun)) for gun in aimed_guns(state)]
    if state.ace and ace_is_aimed(state):
        found.append(Lane(state.ace, line_of_fire(clear, state.ace, COMPASS["E"])))
    return found


def fire(gun: Square, state: TrenchState) -> Beat[TrenchState] | None:
    """M10: fire a gun that was aimed, unless it has been destroyed since."""
    if state.terrain.at(gun) != GUN:
        return None
    return _strike(state, Fired(line_of_fire(state, gun), gun), Piece.GUN)


def _strike(state: TrenchState, shot: Fired, by: Piece) -> Beat[TrenchState]:
    """M10: damage whatever is on the square where a shot ends."""
    end = shot.square
    if end == state.luke:
        state, outcome = endure(state, Blow.STRUCK_BY, by)
        return state, [shot, *outcome]
    target = obstacle(state, end)
    if target is None or end == shot.start:
        return state, [shot]
    if enemy := enemy_at(state.enemies, end):
        state = demolish(state, end)
    else:
        state = state._replace(terrain=classic.worn_down(state.terrain, end))
    state, gained = charge(state, end, 1 if enemy or target is Piece.GUN else 0)
    return state, [shot, Destroyed(end, target, by), *gained]


def ace_is_aimed(state: TrenchState) -> bool:
    return state.ace is not None and state.ace.row == state.luke.row


def fire_ace(state: TrenchState) -> Beat[TrenchState]:
    """V10: fire the ace's shot to the right."""
    assert state.ace
    end = line_of_fire(state, state.ace, COMPASS["E"])
    return _strike(state, FiredBy(end, state.ace, Piece.ACE), Piece.ACE)


def move_ace(steers: bool, state: TrenchState) -> Beat[TrenchState]:
    """V10: move the ace one column on and, if it `steers`, one row toward Luke's."""
    assert state.ace
    row = step_toward(state.ace, state.luke).row if steers else state.ace.row
    # Only a cheat can leave it ahead of Luke, with no room to go on.
    to = Square(row, min(state.ace.col + 1, state.terrain.width - 1))
    return state._replace(ace=to), [Moved(to, Piece.ACE, state.ace)]


def move_hunters(state: TrenchState, decoy: Square | None = None) -> Beat[TrenchState] | None:
    """M11: all that are awake step at once toward Luke or a decoy, but not onto the vent."""
    events: list[Event] = []
    landings = []
    for enemy in state.enemies:
        if state.in_range(enemy.square) and enemy.square not in state.held:
            moved, event = stepped(enemy, decoy or state.luke, bool(decoy))
            stays = moved == enemy or (decoy and moved.square == state.luke)
            if not stays and state.terrain.at(moved.square) != VENT:
                enemy = moved
                events.append(event)
        landings.append(enemy)
    if not (events or state.held):
        return None
    state, wreckage = land(state._replace(held=()), landings, gives_energy=True)
    return state, events + wreckage


def land(state: TrenchState, landings: list[Enemy], gives_energy: bool) -> Beat[TrenchState]:
    """M11: put the enemies on their squares, and destroy those that meet anything there."""
    events: list[Event] = []
    crowds: dict[Square, list[Piece]] = {}
    for square, piece, _ in landings:
        crowds.setdefault(square, []).append(piece)
    # Luke's square first, for a loss ends the turn at once.
    crashes = [
        at
        for at, crowd in crowds.items()
        if len(crowd) > 1 or at == state.luke or state.terrain.at(at) in SOLID
    ]
    for square in sorted(crashes, key=lambda square: (square != state.luke, square)):
        state, wreckage = _land_on(state, square, crowds[square])
        events += wreckage
        if state.status is Status.LOST:
            break
        landings = [enemy for enemy in landings if enemy.square != square]
        if gives_energy and square != state.luke:
            state, gained = charge(state, square, kills(wreckage))
            events += gained
    return state._replace(enemies=in_reading_order(landings)), events


def _land_on(state: TrenchState, square: Square, pieces: list[Piece]) -> Beat[TrenchState]:
    """M11: crash these pieces into Luke, a solid thing or each other, whichever is there."""
    events: list[Event] = []
    if square == state.luke:
        for piece in pieces:
            state, outcome = endure(state, Blow.STRUCK_BY, piece)
            events += outcome
            if state.status is Status.LOST:
                return state, events
        events.append(Destroyed(square, pieces[0], Piece.XWING, len(pieces), on_hull=True))
    elif state.terrain.at(square) in SOLID:
        count, wrecks = len(pieces) + (state.terrain.at(square) == GUN), []
        for piece in pieces:
            if solid := SOLID.get(state.terrain.at(square)):
                state = state._replace(terrain=classic.worn_down(state.terrain, square))
                wrecks.append(Destroyed(square, piece, solid))
        # The last also stands for a gun, and for any that came when nothing was left to hit.
        events += [*wrecks[:-1], replace(wrecks[-1], count=count - len(wrecks) + 1)]
    else:
        events.append(Destroyed(square, pieces[0], pieces[-1], len(pieces)))
    return state, events


def stuck(state: TrenchState) -> list[Stuck]:
    """Return the enemies that are awake and have the vent in their way."""
    steps = (stepped(one, state.luke)[1] for one in state.enemies if state.in_range(one.square))
    return [Stuck(s.piece, s.start, s.square) for s in steps if state.terrain.at(s.square) == VENT]
