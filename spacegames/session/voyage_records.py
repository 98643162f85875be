"""What the records say of voyages (V17)."""

from datetime import date

from spacegames.engine.rulebooks import FIRST_RULES, LATEST_RULES, AnyScore
from spacegames.engine.voyage import LEGS, Rank
from spacegames.storage.records import Records, Result
from spacegames.storage.voyages import VoyageSave

# The `game` of a voyage's result, by its rules. Scores under different rules are not compared.
GAMES = {FIRST_RULES: "voyage", LATEST_RULES: "voyage 2"}
# The mode of the result that marks a day's first try as taken. Other results have their rank.
SET_OUT = "set out"


def seed_of(day: date) -> int:
    return int(f"{day:%Y%m%d}")


def result_of(save: VoyageSave, score: AnyScore) -> Result:
    """Return a voyage's result, dated today."""
    game, won, today = GAMES[save.rules], score.legs == LEGS, date.today().isoformat()
    return Result(game, save.rank.value, save.day, won, score.total, 0, (), today, parts=(*score,))


def setting_out(save: VoyageSave) -> Result:
    """Return the result that marks a day's first try as taken."""
    return result_of(save, save.rulebook.no_score)._replace(mode=SET_OUT)


def flown(records: Records, rank: Rank, rules: int = LATEST_RULES) -> list[Result]:
    return [one for one in records.values() if (one.game, one.mode) == (GAMES[rules], rank.value)]


def best(records: Records, rank: Rank, rules: int = LATEST_RULES) -> int | None:
    return max((result.score for result in flown(records, rank, rules)), default=None)


def is_open(records: Records, rank: Rank) -> bool:
    """Return whether the rank below this one has been won, under any rules."""
    below = list(Rank)[: list(Rank).index(rank)]
    return not below or any(one.won for rules in GAMES for one in flown(records, below[-1], rules))


def has_tried(records: Records, day: date) -> bool:
    game = GAMES[LATEST_RULES]
    return any((one.game, one.map_id) == (game, day.isoformat()) for one in records.values())


def score_on(records: Records, day: date) -> int | None:
    """Return the score of a day's first try, or None if that is not over."""
    results = flown(records, Rank.CAPTAIN)
    return next((result.score for result in results if result.map_id == day.isoformat()), None)
