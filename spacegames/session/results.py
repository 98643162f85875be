"""What a finished game has to say for itself, and what comes after it."""

from datetime import date
from itertools import takewhile
from typing import NamedTuple

from spacegames.engine.events import Lost, Won
from spacegames.engine.turn import Status
from spacegames.games import GAMES
from spacegames.resources import mission_note
from spacegames.session import progress
from spacegames.session.leg import LegSession
from spacegames.session.session import Session
from spacegames.storage.records import Records, Result, classic_tally, medal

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


def outcome(session: Session) -> Outcome:
    engine, words = session.engine, session.game.words
    won = engine.status is Status.WON
    beat = engine.history[-1].beats[-1]
    ending = words.describe(next(event for event in beat[1] if isinstance(event, Won | Lost)), beat)
    assert ending
    earned = medal(session.result()) if session.mode.earns_medals else 0
    own_words = mission_note(engine.map, "won") if won and session.number else ""
    lines = [
        own_words or ending.text,
        *_small_print(session),
        *filter(None, [progress.MEDAL_NAMES.get(earned)]),
    ]
    return Outcome(session.heading, won, earned, lines, session.result().crate)


def _small_print(session: Session) -> list[str]:
    engine = session.engine
    if isinstance(session, LegSession):
        return session.small_print()
    facts = [session.game.words.count(engine.score)]
    if engine.map.has_dice:
        facts.append(f"seed {engine.seed}")
    elif session.par:
        facts.append(f"par {session.par}")
    if not session.mode.tallied:
        return [" · ".join(facts)]
    assisted = bool(session.help)
    tally = classic_tally(session.store.records, session.game.name, engine.map.id, assisted)
    record = f"{'Assisted: won' if assisted else 'Won'} {tally.won} of {tally.played}"
    return [" · ".join(facts), f"{record} · streak {tally.streak}"]


def daily_line(records: Records, result: Result) -> str:
    """How a daily mission went, with none of its moves. Tries after this one do not count."""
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
