"""Medals, open missions and the daily streak, all counted from the records.

They go by a map's id, so missions can be added or reordered.
"""

from collections.abc import Sequence
from datetime import date
from itertools import chain, takewhile

from spacegames.engine.maps import KINDS, GameMap
from spacegames.storage.modes import DAILY, Mode
from spacegames.storage.records import Records, Result, medal, results_of

MEDAL_NAMES = {1: "Won", 2: "Won at par", 3: "At par with no hint"}
OPEN_AT_ONCE = 4


def medals(records: Records, game: str, mode: Mode) -> dict[str, int]:
    """Return the best medal on each map that has one, by the map's id."""
    best: dict[str, int] = {}
    for result in results_of(records, game, mode):
        if medal(result) > best.get(result.map_id, 0):
            best[result.map_id] = medal(result)
    return best


def bests(records: Records, game: str, mode: Mode) -> dict[str, int]:
    """Return the lowest score that earned a medal on each map, by the map's id."""
    wins = sorted(filter(medal, results_of(records, game, mode)), key=lambda one: -one.score)
    return {result.map_id: result.score for result in wins}


def crates(records: Records, game: str, mode: Mode) -> set[str]:
    """Return the ids of the maps that have been won with their crate aboard."""
    return {result.map_id for result in results_of(records, game, mode) if result.crate}


def open_missions(missions: Sequence[GameMap], won: dict[str, int]) -> list[GameMap]:
    """Return the missions that are won, and the next few with and without equipment."""
    unwon = [mission for mission in missions if mission.id not in won]
    waiting = [mission for mission in unwon if not mission.equipment][:OPEN_AT_ONCE]
    waiting += [mission for mission in unwon if mission.equipment][:OPEN_AT_ONCE]
    return [mission for mission in missions if mission.id in won or mission in waiting]


def game_id(key: str) -> str:
    """Return the game's id from a result's key, which may end in a plus and a word."""
    return key.partition("+")[0]


def tries(records: Records, game: str, map_id: str) -> list[list[Result]]:
    """Return the results of each try at a daily mission, the earliest first."""
    found: dict[str, list[Result]] = {}
    for key, result in records.items():
        if (result.game, result.mode, result.map_id) == (game, DAILY.name, map_id):
            found.setdefault(game_id(key), []).append(result)
    return list(found.values())


def best_daily(records: Records, game: str, day: date) -> Result | None:
    """Return the best win of a day's mission, or None. A daily's id is its date."""
    wins = filter(medal, chain(*tries(records, game, day.isoformat())))
    return max(wins, key=lambda result: (medal(result), -result.score), default=None)


def game_of_latest_daily(records: Records) -> str:
    """Return the game with the latest daily win, or the first game if there is none."""
    return max(KINDS, key=lambda game: max(medals(records, game, DAILY), default=""))


def streak_days(records: Records, game: str) -> set[str]:
    """Return the dates whose mission was won in a game begun on that same day."""
    return {one.map_id for one in results_of(records, game, DAILY) if medal(one) and one.on_its_day}


def streak(records: Records, game: str, today: date) -> int:
    return len(days_running(records, game, today))


def days_running(records: Records, game: str, today: date) -> list[str]:
    """Return the days won in a row up to today or yesterday, the latest first."""
    won = streak_days(records, game)
    return _run_back(won, today.toordinal() - (today.isoformat() not in won))


def longest_streak(records: Records, game: str) -> int:
    won, longest = streak_days(records, game), 0
    while won:
        latest = max(won)
        run = _run_back(won, day.toordinal()) if (day := day_of(latest)) else []
        won, longest = won - {latest, *run}, max(longest, len(run))
    return longest


def _run_back(won: set[str], latest: int) -> list[str]:
    """Return the days won in a row, counting back from the day with this ordinal."""
    days = (date.fromordinal(number).isoformat() for number in range(latest, 0, -1))
    return list(takewhile(won.__contains__, days))


def day_of(text: str) -> date | None:
    """Return the date, or None: a result from someone else's save can hold any text."""
    try:
        return date.fromisoformat(text)
    except ValueError:
        return None
