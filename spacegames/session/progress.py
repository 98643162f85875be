"""Medals, open missions and the daily streak, all counted from the records.

They go by a map's id, so missions can be added or reordered.
"""

from collections.abc import Sequence
from datetime import date
from itertools import takewhile

from spacegames.engine.maps import GameMap
from spacegames.modes import DAILY, Mode
from spacegames.storage.records import Records, Result, medal, results_of

MEDAL_NAMES = {1: "Won", 2: "Won at par", 3: "At par with no hint"}
OPEN_AT_ONCE = 4


def medals(records: Records, game: str, mode: Mode) -> dict[str, int]:
    """The best medal on each map that has one, by the map's id."""
    best: dict[str, int] = {}
    for result in results_of(records, game, mode):
        if medal(result) > best.get(result.map_id, 0):
            best[result.map_id] = medal(result)
    return best


def crates(records: Records, game: str, mode: Mode) -> set[str]:
    """The ids of the maps that have been won with their crate aboard."""
    return {result.map_id for result in results_of(records, game, mode) if result.crate}


def open_missions(missions: Sequence[GameMap], won: dict[str, int]) -> list[GameMap]:
    """All that are won and the first few that are not. Those that teach systems count apart."""
    unwon = [mission for mission in missions if mission.id not in won]
    waiting = [mission for mission in unwon if not mission.equipment][:OPEN_AT_ONCE]
    waiting += [mission for mission in unwon if mission.equipment][:OPEN_AT_ONCE]
    return [mission for mission in missions if mission.id in won or mission in waiting]


def _daily_results(records: Records, game: str, map_id: str) -> list[Result]:
    return [one for one in results_of(records, game, DAILY) if one.map_id == map_id]


def best_daily(records: Records, game: str, day: date) -> Result | None:
    """A daily mission's id is its date."""
    wins = filter(medal, _daily_results(records, game, day.isoformat()))
    return max(wins, key=lambda result: (medal(result), -result.score), default=None)


def hint_taken(records: Records, game: str, map_id: str, before: Result | None = None) -> bool:
    """Whether any try of this daily took a hint, finished or not. `before` stops at that result."""
    tries = takewhile(lambda result: result != before, _daily_results(records, game, map_id))
    return any("hint" in result.help for result in tries)


def streak_days(records: Records, game: str) -> set[str]:
    """The dates whose mission was won in a game begun on that same day."""
    return {one.map_id for one in results_of(records, game, DAILY) if medal(one) and one.on_its_day}


def streak(records: Records, game: str, today: date) -> int:
    """Days won in a row. Today's not being won yet does not break it."""
    won = streak_days(records, game)
    latest = today.toordinal() - (today.isoformat() not in won)
    days = (date.fromordinal(number).isoformat() for number in range(latest, 0, -1))
    return sum(1 for _ in takewhile(won.__contains__, days))
