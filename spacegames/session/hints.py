"""Hints that teach: first a mission's idea, then where its key event happens, and then the move."""

from collections.abc import Iterator
from typing import NamedTuple

from spacegames.analysis.solver import DeadEnd, Solution
from spacegames.engine import events
from spacegames.engine.actions import Action
from spacegames.engine.forecast import forecast
from spacegames.engine.grid import Square
from spacegames.session.session import Session
from spacegames.storage.resources import mission_note
from spacegames.wording.forecast import stuck_behind
from spacegames.wording.words import subject

# The events that a hint may point at, the most useful first. None is an enemy getting stuck.
KEY_EVENTS = (
    events.Used,
    events.Destroyed,
    events.WormholeBlocked,
    events.Shielded,
    events.Transited,
    None,
    events.Stolen,
    events.Collected,
    events.Moved,
    events.Won,
)


class Hint(NamedTuple):
    text: str
    place: Square | None = None
    move: Action | None = None


class _Candidate(NamedTuple):
    rank: int
    turns: int
    square: Square
    text: str


def hint(session: Session, solution: Solution, given: int) -> Hint:
    """Return the next hint, after `given` earlier ones. From the third on, each is a move."""
    idea = mission_note(session.engine.map, "idea") if session.mode.in_campaign else ""
    if idea and given == 0:
        return Hint(f"Hint: {idea} Ask again for more.")
    if given <= bool(idea):
        key = min(_candidates(session, solution))
        when = "next turn" if key.turns == 1 else f"in {key.turns} turns"
        return Hint(f"Aim for this at the circled square, {when}: {key.text}", place=key.square)
    return move_hint(session, solution.moves[0])


def move_hint(session: Session, move: Action) -> Hint:
    return Hint(f"Hint: {session.game.words.name_move(session.engine.state, move)}.", move=move)


def _candidates(session: Session, solution: Solution) -> Iterator[_Candidate]:
    rules, words = session.game.rules, session.game.words
    already = {one[:2] for one in rules.stuck(session.engine.state)}
    for turns, (state, move) in enumerate(rules.along(session.engine.state, solution.moves), 1):
        coming = forecast(rules, state, move)
        for beat in coming.beats:
            for event in (event for event in beat[1] if type(event) in KEY_EVENTS):
                # Of plain moves, only one of the player's that adds to the score is worth telling.
                worth = type(event) is not events.Moved or (
                    beat is coming.beats[0] and rules.cost(move)
                )
                if worth and (told := words.describe(event, beat)):
                    yield _Candidate(KEY_EVENTS.index(type(event)), turns, event.square, told.text)
        for one in (one for one in coming.stuck if one[:2] not in already):
            text = (
                f"{subject(one.piece)} is {stuck_behind(one, rules.tokens(coming.beats[-1][0]))}."
            )
            yield _Candidate(KEY_EVENTS.index(None), turns, one.square, text)


def missed_par(session: Session, solution: Solution) -> str:
    """Return a sentence that says par can no longer be made, or "" if it can."""
    best = session.engine.score + solution.cost
    if not 0 < session.par < best:
        return ""
    return f"You can still win in {session.game.words.count(best)}, but par is {session.par}."


def lost_cause(session: Session, dead_end: DeadEnd, never_winnable: bool) -> str:
    """Return words that say the game can't be won from here, and why."""
    why = session.game.words.why_lost(session.engine.state, dead_end)
    if dead_end.turns_left == 1:
        why = "Every move loses."
    elif dead_end.turns_left and not dead_end.out_of_reach:
        why = f"Whatever you do, you lose within {dead_end.turns_left} turns."
    what = "This map can't be won." if never_winnable else "You can't win from here."
    return f"{what} {why}".strip()
