"""What the records say of voyages (V17). A voyage is a result of the game "voyage"."""

from datetime import date

from spacegames.engine.voyage import LEGS, Rank, Score
from spacegames.storage.records import Records, Result
from spacegames.storage.voyages import VoyageSave

GAME = "voyage"
# The mode of the result that marks a day's first try as taken. Other results have their rank.
SET_OUT = "set out"


def seed_of(day: date) -> int:
    return int(f"{day:%Y%m%d}")


def result_of(save: VoyageSave, score: Score) -> Result:
    """Return a voyage's result, dated today."""
    won, today = score.legs == LEGS, date.today().isoformat()
    return Result(GAME, save.rank.value, save.day, won, score.total, 0, (), today, parts=(*score,))


def setting_out(save: VoyageSave) -> Result:
    """Return the result that marks a day's first try as taken."""
    return result_of(save, Score())._replace(mode=SET_OUT)


def flown(records: Records, rank: Rank) -> list[Result]:
    return [one for one in records.values() if (one.game, one.mode) == (GAME, rank.value)]


def best(records: Records, rank: Rank) -> int | None:
    return max((result.score for result in flown(records, rank)), default=None)


def is_open(records: Records, rank: Rank) -> bool:
    return rank is Rank.CAPTAIN or any(result.won for result in flown(records, Rank.CAPTAIN))


def has_tried(records: Records, day: date) -> bool:
    return any((one.game, one.map_id) == (GAME, day.isoformat()) for one in records.values())


def score_on(records: Records, day: date) -> int | None:
    """Return the score of a day's first try, or None if that is not over."""
    results = flown(records, Rank.CAPTAIN)
    return next((result.score for result in results if result.map_id == day.isoformat()), None)
