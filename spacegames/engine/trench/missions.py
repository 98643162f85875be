"""The trench's mission pieces: guns, hunters and shields. They roll no dice."""

from collections import Counter

from spacegames.engine.events import (
    Blow,
    Collected,
    Destroyed,
    Event,
    Fired,
    Lost,
    Moved,
    Piece,
    Shielded,
)
from spacegames.engine.grid import EMPTY, Square, step_toward
from spacegames.engine.trench.state import (
    GUN,
    RANGE,
    SHIELD,
    SOLID,
    VENT,
    TrenchState,
    hit,
    obstacle,
)
from spacegames.engine.turn import Beat, Lane, Status, Stuck


def take_blow(state: TrenchState, blow: Blow, by: Piece) -> tuple[TrenchState, Event]:
    """M12: a shield is spent in place of a loss."""
    if state.shielded:
        return state._replace(shielded=False), Shielded(state.luke, blow, by)
    return state._replace(status=Status.LOST), Lost(state.luke, blow, by)


def take_shield(state: TrenchState) -> Beat[TrenchState] | None:
    """M12: Luke carries one at most, and a second stays where it is."""
    if state.shielded or state.terrain.at(state.luke) != SHIELD:
        return None
    state = state._replace(terrain=state.terrain.put(state.luke, EMPTY), shielded=True)
    return state, [Collected(state.luke, Piece.SHIELD)]


def without_hunter(state: TrenchState, square: Square) -> TrenchState:
    return state._replace(hunters=tuple(hunter for hunter in state.hunters if hunter != square))


def aimed_guns(state: TrenchState) -> list[Square]:
    """M10: those ahead of Luke, in range and in his row, the leftmost first."""
    row, col = state.luke
    ahead = state.terrain.rows[row][col + 1 : col + 1 + RANGE]
    return [Square(row, at) for at, letter in enumerate(ahead, col + 1) if letter == GUN]


def line_of_fire(state: TrenchState, gun: Square) -> Square:
    """M10: a shot flies left until it meets something, or to the edge."""
    for col in reversed(range(gun.col)):
        square = Square(gun.row, col)
        if square == state.luke or obstacle(state, square):
            return square
    return Square(gun.row, 0)


def lanes(state: TrenchState) -> list[Lane]:
    """Where each aimed gun's shot will go if Luke gets out of its way."""
    clear = state._replace(luke=Square(-1, -1))
    return [Lane(gun, line_of_fire(clear, gun)) for gun in aimed_guns(state)]


def fire(gun: Square, state: TrenchState) -> Beat[TrenchState] | None:
    """M10: a gun that was aimed, and still stands, fires."""
    if state.terrain.at(gun) != GUN:
        return None
    end = line_of_fire(state, gun)
    shot = Fired(end, gun)
    if end == state.luke:
        state, outcome = take_blow(state, Blow.STRUCK_BY, Piece.GUN)
        return state, [shot, outcome]
    target = obstacle(state, end)
    if target is None:
        return state, [shot]
    if target is Piece.HUNTER:
        return without_hunter(state, end), [shot, Destroyed(end, target, Piece.GUN)]
    return state._replace(terrain=hit(state.terrain, end)), [
        shot,
        Destroyed(end, target, Piece.GUN),
    ]


def is_awake(state: TrenchState, hunter: Square) -> bool:
    """M11: in range, level with Luke, or behind him."""
    return state.in_range(hunter)


def move_hunters(state: TrenchState) -> Beat[TrenchState] | None:
    """M11: all that are awake step toward Luke at once. One whose step is the vent stays."""
    events: list[Event] = []
    landings = []
    for start in state.hunters:
        to = _step_of(state, start) if is_awake(state, start) else None
        landings.append(to or start)
        if to:
            events.append(Moved(to, Piece.HUNTER, start))
    if not events:
        return None
    crowds, wrecked = Counter(landings), set[Square]()
    # Luke's square first, for a loss ends the turn at once.
    for square in sorted(crowds, key=lambda square: (square != state.luke, square)):
        state, wreckage = _land(state, square, crowds[square])
        events += wreckage
        if state.status is Status.LOST:
            break
        if wreckage:
            wrecked.add(square)
    survivors = sorted(square for square in landings if square not in wrecked)
    return state._replace(hunters=tuple(survivors)), events


def _step_of(state: TrenchState, hunter: Square) -> Square | None:
    to = step_toward(hunter, state.luke)
    return None if state.terrain.at(to) == VENT else to


def stuck(state: TrenchState) -> list[Stuck]:
    """The hunters that are awake and have the vent in their way."""
    held = (at for at in state.hunters if is_awake(state, at) and not _step_of(state, at))
    return [Stuck(Piece.HUNTER, at, step_toward(at, state.luke)) for at in held]


def _land(state: TrenchState, square: Square, hunters: int) -> Beat[TrenchState]:
    """M11: what comes of so many hunters ending on one square."""
    events: list[Event] = []
    if square == state.luke:
        for _ in range(hunters):
            state, outcome = take_blow(state, Blow.STRUCK_BY, Piece.HUNTER)
            events.append(outcome)
            if state.status is Status.LOST:
                return state, events
        events.append(Destroyed(square, Piece.HUNTER, Piece.XWING))
    elif state.terrain.at(square) in SOLID:
        for _ in range(hunters):
            if solid := SOLID.get(state.terrain.at(square)):
                state = state._replace(terrain=hit(state.terrain, square))
                events.append(Destroyed(square, Piece.HUNTER, solid))
    elif hunters > 1:
        events.append(Destroyed(square, Piece.HUNTER, Piece.HUNTER))
    return state, events
