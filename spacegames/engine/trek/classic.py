"""Classic Trek, from top to bottom: fetch the dilithium, and bring it next to Earth.

`turn` lists a turn's steps, which are taken in order until the game is won or lost. Most are
*rules*: functions that take the state, and return None if they do not apply. Otherwise they return
a *beat*, which is the next state and the events that tell what happened. A `Chance` is a step for
the dice: they pick one of the sectors that its first function lists, and its second acts on that.

A state is never changed: `_replace` makes a new one. Its `terrain` is a grid of letters for the
stars, Earth and loose dilithium, and `ship`, `ferengi` and `anomaly` are sectors. The starting
board is assets/maps/trek.txt. T2, T3 and so on are the rules' numbers in docs/rules.md.
"""

from collections.abc import Callable, Sequence
from functools import cache, partial

from spacegames.engine.actions import Edit
from spacegames.engine.events import (
    Blow,
    Collected,
    Edited,
    Event,
    MadeUnwinnable,
    Moved,
    Recovered,
    Refusal,
    Refused,
    Stolen,
    Transited,
    Won,
    WormholeBlocked,
)
from spacegames.engine.grid import EMPTY, OUTSIDE, Square, neighbours
from spacegames.engine.pieces import Piece
from spacegames.engine.trek.state import DILITHIUM, EARTH, STAR, TrekState
from spacegames.engine.turn import Beat, Chance, Rule, Status, Step, lose

# Returns the piece that keeps the ship out of a sector. Classic's is `blocker`, below.
Blocker = Callable[[TrekState, Square], Piece | None]


@cache
def turn(to: Square) -> Sequence[Step[TrekState]]:
    """T2: return the steps of a warp to a sector: the ship's, the anomaly's and the Ferengi's."""
    return (
        *ship_move(to, (meet_anomaly, take_dilithium), blocker),
        Chance(Piece.ANOMALY, anomaly_choices, jump_anomaly),
        Chance(Piece.FERENGI, ferengi_choices, move_ferengi),
        steal,
    )


def ship_move(
    to: Square, enter: Sequence[Rule[TrekState]], blocks: Blocker
) -> Sequence[Rule[TrekState]]:
    """T13: return the ship's steps. The `enter` rules act at both mouths of a wormhole."""
    return (partial(warp, to), *enter, partial(ride_wormhole, blocks), *enter, recover, win)


# Before the turn: a refused warp spends no turn.


def refusal(state: TrekState, to: Square, blocks: Blocker) -> Refused | None:
    """T4: return why the ship may not warp to a sector, or None if it may."""
    if state.terrain.at(to) == OUTSIDE:
        return Refused(to, Refusal.OUTSIDE)
    if to == state.ship:
        return None
    if to not in neighbours(state.ship):
        return Refused(to, Refusal.TOO_FAR)
    if piece := blocks(state, to):
        return Refused(to, Refusal.BLOCKED, piece)
    return None


def blocker(state: TrekState, sector: Square) -> Piece | None:
    """T4, T7: return the star, Earth or Ferengi that is in a sector, or None."""
    letter = state.terrain.at(sector)
    if letter == STAR:
        return Piece.STAR
    if letter == EARTH:
        return Piece.EARTH
    return state.thief if sector == state.ferengi else None


# The ship's move


def warp(to: Square, state: TrekState) -> Beat[TrekState]:
    """T3: move the ship to a sector. A pass enters the ship's own."""
    return state._replace(ship=to), [Moved(to, Piece.SHIP, state.ship)]


def meet_anomaly(state: TrekState) -> Beat[TrekState] | None:
    """T9: entering the anomaly loses."""
    if state.ship != state.anomaly:
        return None
    return lose(state, Blow.FLEW_INTO, Piece.ANOMALY)


def take_dilithium(state: TrekState) -> Beat[TrekState] | None:
    """T5: take the dilithium in the ship's sector, unless the hold is full (T15)."""
    if state.ship_has_dilithium or state.terrain.at(state.ship) != DILITHIUM:
        return None
    state = state._replace(terrain=state.terrain.put(state.ship, EMPTY), ship_has_dilithium=True)
    return state, [Collected(state.ship, Piece.DILITHIUM)]


def ride_wormhole(blocks: Blocker, state: TrekState) -> Beat[TrekState] | None:
    """T7: reveal the wormhole that the ship is on, and go to its far mouth unless blocked."""
    for one, other, _ in state.wormholes:
        if state.ship in (one, other):
            far = other if state.ship == one else one
            if piece := blocks(state, far):
                return state._replace(wormhole_hidden=False), [WormholeBlocked(far, piece)]
            return state._replace(ship=far, wormhole_hidden=False), [Transited(far, state.ship)]
    return None


def recover(state: TrekState) -> Beat[TrekState] | None:
    """T12: ending a move next to the Ferengi takes the dilithium back."""
    if state.ship_has_dilithium or not state.ferengi_has_dilithium:
        return None
    if state.ferengi is None or state.ferengi not in neighbours(state.ship):
        return None
    recovered = state._replace(ship_has_dilithium=True, ferengi_has_dilithium=False)
    return recovered, [Recovered(state.ship, state.ferengi)]


def win(state: TrekState) -> Beat[TrekState] | None:
    """T6: win if the ship is next to Earth with the dilithium aboard."""
    if state.ship_has_dilithium:
        for earth in state.terrain.find(EARTH):
            if earth in neighbours(state.ship):
                return state._replace(status=Status.WON), [Won(earth)]
    return None


# The anomaly's move


def anomaly_choices(state: TrekState) -> tuple[Square, ...]:
    """T8: return the sectors that the anomaly may jump to: the empty ones, and the ship's."""
    if state.anomaly is None:
        return ()
    empty = set(state.terrain.find(EMPTY)) - {state.anomaly, state.ferengi}
    return tuple(sorted(empty | {state.ship}))


def jump_anomaly(state: TrekState, to: Square) -> Beat[TrekState]:
    """T8: move the anomaly. T9: the game is lost if it forms on the ship."""
    assert state.anomaly
    moved, state = Moved(to, Piece.ANOMALY, state.anomaly), state._replace(anomaly=to)
    if to == state.ship:
        state, lost = lose(state, Blow.STRUCK_BY, Piece.ANOMALY)
        return state, [moved, *lost]
    return state, [moved]


# The Ferengi's move


def ferengi_choices(state: TrekState) -> tuple[Square, ...]:
    """T10: return the empty sectors next to the Ferengi. With none, it stays."""
    if state.ferengi is None:
        return ()
    return tuple(
        sector
        for sector in neighbours(state.ferengi)
        if state.terrain.at(sector) == EMPTY and sector not in (state.ship, state.anomaly)
    )


def move_ferengi(state: TrekState, to: Square) -> Beat[TrekState]:
    """T10: move the Ferengi."""
    assert state.ferengi
    return state._replace(ferengi=to), [Moved(to, Piece.FERENGI, state.ferengi)]


def steal(state: TrekState) -> Beat[TrekState] | None:
    """T11: a Ferengi next to the ship takes its dilithium, unless its own hold is full (T15)."""
    if state.ferengi_has_dilithium or not state.ship_has_dilithium:
        return None
    if state.ferengi is None or state.ferengi not in neighbours(state.ship):
        return None
    robbed = state._replace(ship_has_dilithium=False, ferengi_has_dilithium=True)
    return robbed, [Stolen(state.ferengi, state.ship)]


# The cheat, which spends no turn


def edit(action: Edit, state: TrekState) -> Beat[TrekState]:
    """T15: change a sector's terrain. No other rule follows it."""
    was = state.terrain.at(action.square)
    state = state._replace(terrain=state.terrain.put(action.square, action.letter))
    events: list[Event] = [Edited(action.square, action.letter)]
    carried = state.ship_has_dilithium or state.ferengi_has_dilithium
    needed = was == EARTH or (was == DILITHIUM and not carried)
    if needed and not state.terrain.find(was):
        gone = Piece.EARTH if was == EARTH else Piece.DILITHIUM
        events.append(MadeUnwinnable(action.square, gone))
    return state, events
