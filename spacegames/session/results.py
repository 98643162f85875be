"""What a finished game has to say for itself, and what comes after it."""

from datetime import date
from typing import NamedTuple

from spacegames.engine.events import Lost, Won
from spacegames.engine.maps import GameMap
from spacegames.engine.turn import Status
from spacegames.games import GAMES
from spacegames.resources import missions
from spacegames.session import progress
from spacegames.session.leg import LegSession
from spacegames.session.session import Session
from spacegames.storage.records import Records, Result, classic_tally, medal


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
    lines = [ending.text, *_small_print(session), *filter(None, [progress.MEDAL_NAMES.get(earned)])]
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


def next_mission(session: Session) -> GameMap | None:
    """The next that is open and not yet won, going round to any that were skipped."""
    campaign = missions(session.game.name)
    won = progress.medals(session.store.records, session.game.name, session.mode)
    waiting = [one for one in progress.open_missions(campaign, won) if one.id not in won]
    later = [one for one in waiting if campaign.index(one) >= session.number]
    return next(iter(later or waiting), None)


def daily_line(records: Records, result: Result) -> str:
    """How a daily mission went, with none of its moves."""
    earlier = progress.hint_taken(records, result.game, result.map_id, before=result)
    game = GAMES[result.game]
    hints = "with hints" if earlier or "hint" in result.help else "no hints"
    streak = progress.streak(records, result.game, date.today())
    score = f"{game.words.count(result.score)} (par {result.par}), {hints}"
    return f"Trek & Trench daily {result.map_id}, {game.kind.title}: {score}. Streak {streak}."
