"""A finished game's outcome, its text to share, and how a replay's map may be played."""

from datetime import date
from itertools import takewhile
from typing import Any, NamedTuple

from spacegames.analysis.solver import Solution
from spacegames.engine.engine import Engine
from spacegames.engine.events import Lost, Won
from spacegames.engine.maps import GameMap
from spacegames.engine.turn import Status
from spacegames.games import GAMES, engine_for, game_of
from spacegames.session import progress
from spacegames.session.session import Session
from spacegames.storage.modes import CLASSIC, CUSTOM, MISSION, Mode
from spacegames.storage.records import Records, Result, medal
from spacegames.storage.resources import classic_map, missions


class Offer(NamedTuple):
    """How the map of a replay may be played."""

    map: GameMap
    mode: Mode
    # Its place in the campaign, or 0.
    number: int = 0
    locked: bool = False


def offer_for(records: Records, game_map: GameMap) -> Offer:
    """Return how a replay's map may be played. A locked mission earns nothing."""
    game, start = game_map.game, game_of(game_map).model.rules.start
    campaign = missions(game)
    for number, mission in enumerate(campaign, 1):
        # A file can claim any id, so the board must match too.
        if mission.id == game_map.id and start(mission) == start(game_map):
            won = progress.medals(records, game, MISSION)
            locked = mission not in progress.open_missions(campaign, won)
            return Offer(mission, CUSTOM if locked else MISSION, number, locked)
    classics = [classic_map(game, board.ties) for board in game_map.kind.classics]
    return Offer(game_map, CLASSIC if game_map in [classic_map(game, None), *classics] else CUSTOM)


def reveal_par(session: Session, solution: Solution) -> Engine[Any]:
    """Return the solver's moves as a finished game. A daily's shared text counts it as a hint."""
    if session.mode.shares_result:
        seen = session.result()._replace(won=False, help=("hint",))
        session.store.keep_result(f"{session.id}+hint", seen)
    engine = engine_for(session.engine.map, session.engine.seed)
    for move in solution.moves:
        engine.step(move)
    return engine


# The shared text has a square for each try, and then the medal.
TRY, HINTED_TRY, WINNING_TRY, MOST_SQUARES = "🟥", "🟨", "🟩", 10
MEDAL_SYMBOLS = {1: "🥉", 2: "🥈", 3: "🥇"}


class Outcome(NamedTuple):
    heading: str
    won: bool
    medal: int
    # The ending's message, and then the small print.
    lines: list[str]
    crate: bool


def ending_of(engine: Engine[Any]) -> str:
    """Return the sentence that tells how a finished game ended."""
    beat = engine.history[-1].beats[-1]
    last = next(event for event in beat[1] if isinstance(event, Won | Lost))
    message = game_of(engine.map).words.describe(last, beat)
    assert message
    return message.text


def outcome(session: Session) -> Outcome:
    won = session.engine.status is Status.WON
    earned = medal(session.result()) if session.mode.earns_medals else 0
    lines = [
        (won and session.winning_words) or ending_of(session.engine),
        *session.small_print(),
        *filter(None, [progress.MEDAL_NAMES.get(earned)]),
    ]
    return Outcome(session.heading, won, earned, lines, session.result().crate)


def daily_line(records: Records, result: Result) -> str:
    """Return the text to share for a daily mission. It shows no move, and no later try."""
    tries = progress.tries(records, result.game, result.map_id)
    earlier = list(takewhile(lambda results: result not in results, tries))[: len(tries) - 1]
    hinted = [any("hint" in one.help for one in results) for results in (*earlier, [result])]
    game, streak = GAMES[result.game], progress.streak(records, result.game, date.today())
    facts = [
        f"{game.words.count(result.score)} (par {result.par})",
        f"try {len(hinted)}",
        "with hints" if any(hinted) else "no hints",
        *["with undo"] * ("undo" in result.help),
    ]
    row = [*(HINTED_TRY if hint else TRY for hint in hinted[:-1]), WINNING_TRY][-MOST_SQUARES:]
    standing = f"Streak {streak}" if result.on_its_day else "Played on another day"
    return (
        f"Trek & Trench daily {result.map_id}, {game.kind.title}: {', '.join(facts)}\n"
        f"{''.join(row)} {MEDAL_SYMBOLS[medal(result)]} {standing}"
    )
