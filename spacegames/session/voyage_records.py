"""What the records and the logbook say of voyages (V17)."""

from contextlib import suppress
from datetime import date
from itertools import pairwise

from spacegames.engine.voyage.ranks import OPEN_AT_FIRST, Rank
from spacegames.engine.voyage.route import RULES
from spacegames.engine.voyage.score import PARTS, Score
from spacegames.maptext.keys import plain
from spacegames.storage import upgrade
from spacegames.storage.documents import Unreadable
from spacegames.storage.logbook import Entry
from spacegames.storage.records import Records, Result
from spacegames.storage.store import Store
from spacegames.storage.voyages import VoyageSave, score_fields, score_in

# The `game` of a voyage's result. Scores under different rules are not compared.
GAME = f"voyage {RULES}"
# The mode of the result that marks a day's first try as taken. Other results have their rank.
SET_OUT = "set out"


def seed_of(day: date) -> int:
    return int(f"{day:%Y%m%d}")


def result_of(save: VoyageSave) -> Result:
    """Return a voyage's result, dated today. Under earlier rules its one part is its legs."""
    score, game, today = save.score, f"voyage {save.rules}", date.today().isoformat()
    parts = (score.legs, *(score.points.values() if save.rules == RULES else ()))
    return Result(game, save.rank.value, save.day, save.won, score.total, 0, (), today, parts=parts)


def is_voyage(result: Result) -> bool:
    """Return whether a result is a voyage's, under any rules."""
    return result.game.partition(" ")[0] == "voyage"


def setting_out(save: VoyageSave) -> Result:
    """Return the result that marks a day's first try as taken."""
    return result_of(save)._replace(mode=SET_OUT)


def flown(records: Records, rank: Rank) -> list[Result]:
    return [one for one in records.values() if one.mode == rank.value and one.game == GAME]


def best(records: Records, rank: Rank) -> int | None:
    return max((result.score for result in flown(records, rank)), default=None)


def best_of_all(records: Records) -> int:
    return max((one.score for one in records.values() if one.game == GAME), default=0)


def won_ranks(records: Records) -> list[Rank]:
    """Return the ranks that have been won, under any rules."""
    won = {one.mode for one in records.values() if one.won and is_voyage(one)}
    return [rank for rank in Rank if rank.value in won]


def open_ranks(records: Records) -> list[Rank]:
    won = won_ranks(records)
    return [*OPEN_AT_FIRST, *(rank for below, rank in pairwise(list(Rank)[1:]) if below in won)]


def is_open(records: Records, rank: Rank) -> bool:
    return rank in open_ranks(records)


def rank_opened_by(records: Records, entry: Entry) -> Rank | None:
    """Return the next rank, if this voyage is the only win of its own."""
    above = list(Rank)[list(Rank).index(entry.rank) + 1 :]
    others = {key: result for key, result in records.items() if key != entry.id}
    first_win = entry.won and entry.counts and entry.rank not in won_ranks(others)
    return above[0] if first_win and above and above[0] not in OPEN_AT_FIRST else None


def standing_of(records: Records, entry: Entry) -> str:
    """Return a word or two on how a voyage's score compares with the others of its rank."""
    if not entry.counts:
        return "Practice"
    if entry.of_earlier_rules:
        return "Earlier rules"
    top = best(records, entry.rank) or 0
    return "Your best" if entry.score.total >= top else f"Best: {top:,}"


def entries(store: Store) -> list[Entry]:
    """Return every voyage, newest first. One that the logbook lacks is made from its result."""
    store.logbook.refresh()
    logged, found = store.logbook.entries, []
    for key, result in store.records.items():
        if key not in logged and result.mode != SET_OUT and is_voyage(result):
            with suppress(ValueError, Unreadable):
                found.append(_entry_from(key, result))
    return sorted([*found, *logged.values()], key=lambda entry: entry.ended)[::-1]


def _entry_from(key: str, result: Result) -> Entry:
    """Return what a result tells of its voyage. Raises ValueError or Unreadable if it is wrong."""
    if result.game == GAME:
        legs, *points = result.parts
        rules, score = RULES, Score(legs, tuple(zip(PARTS, points, strict=True)))
    else:
        rules, score = 0, upgrade.score_of(result)
    score = score_in({"score": score_fields(score)})
    return Entry(key, result.begun, rules, Rank(result.mode), score, plain(result.map_id))


def entry_on(store: Store, day: date) -> Entry | None:
    """Return the entry of a day's first try, or None if that is not over."""
    wanted = (day.isoformat(), RULES, True)
    newest_first = reversed(store.logbook.entries.values())
    return next((one for one in newest_first if (one.day, one.rules, one.counts) == wanted), None)


def has_tried(records: Records, day: date) -> bool:
    return any((one.game, one.map_id) == (GAME, day.isoformat()) for one in records.values())


def score_on(records: Records, day: date) -> int | None:
    """Return the score of a day's first try, or None if that is not over."""
    results = flown(records, Rank.CAPTAIN)
    return next((result.score for result in results if result.map_id == day.isoformat()), None)
