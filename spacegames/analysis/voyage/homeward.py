"""The rest of a leg on which nothing hunts the player, so that there is nothing more to decide."""

from collections import deque

from spacegames.analysis.jobs import Job
from spacegames.engine.actions import Action, system_of
from spacegames.engine.maps import DECLARED
from spacegames.engine.pieces import CRATE, Piece
from spacegames.engine.turn import Rules, S, Status


def is_calm(rules: Rules[S], state: S) -> bool:
    """A drifter keeps to its lane, so it takes no thought to avoid."""
    pieces = {token.piece for token in rules.tokens(state)} - {Piece.DRIFTER}
    return not any(DECLARED[piece].enemy for piece in pieces)


def shortest_way(rules: Rules[S], start: S) -> Job[tuple[Action, ...]]:
    """To a win with no blow and no system, by way of the crate if that can be had. () if none."""
    wants_crate = bool(start.terrain.find(CRATE.letters))
    frontier, seen = deque([(start, tuple[Action, ...]())]), {start}
    without_crate: tuple[Action, ...] = ()
    while frontier:
        state, line = frontier.popleft()
        for move in (move for move in rules.legal_moves(state) if not system_of(move)):
            after = rules.after(state, move)
            if after in seen or after.kit.hull < start.kit.hull:
                continue
            seen.add(after)
            if after.status is Status.PLAYING:
                frontier.append((after, (*line, move)))
            elif after.status is Status.WON and (after.kit.has_crate or not wants_crate):
                return (*line, move)
            elif after.status is Status.WON:
                without_crate = without_crate or (*line, move)
        yield
    return without_crate
