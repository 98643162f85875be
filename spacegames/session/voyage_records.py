"""What the records and the logbook say of voyages (V17)."""

from contextlib import suppress
from datetime import date
from itertools import pairwise

from spacegames.engine.rulebooks import AnyScore
from spacegames.engine.voyage import FIRST_RULES, LATEST_RULES, LEGS, Rank
from spacegames.maptext.keys import plain
from spacegames.storage.documents import Unreadable
from spacegames.storage.logbook import Entry, score_from
from spacegames.storage.records import Records, Result
from spacegames.storage.store import Store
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
    game, mode = GAMES[rules], rank.value
    return [one for one in records.values() if one.mode == mode and one.game == game]


def best(records: Records, rank: Rank) -> int | None:
    return max((result.score for result in flown(records, rank)), default=None)


def best_of_all(records: Records) -> int:
    game = GAMES[LATEST_RULES]
    return max((one.score for one in records.values() if one.game == game), default=0)


def won_ranks(records: Records) -> list[Rank]:
    """Return the ranks that have been won, under any rules."""
    games = GAMES.values()
    won = {one.mode for one in records.values() if one.won and one.game in games}
    return [rank for rank in Rank if rank.value in won]


def open_ranks(records: Records) -> list[Rank]:
    won = won_ranks(records)
    return [Rank.CAPTAIN, *(rank for below, rank in pairwise(Rank) if below in won)]


def is_open(records: Records, rank: Rank) -> bool:
    return rank in open_ranks(records)


def rank_opened_by(records: Records, entry: Entry) -> Rank | None:
    """Return the next rank, if this voyage is the only win of its own."""
    above = list(Rank)[list(Rank).index(entry.rank) + 1 :]
    others = {key: result for key, result in records.items() if key != entry.id}
    first_win = entry.won and entry.counts and entry.rank not in won_ranks(others)
    return above[0] if first_win and above else None


def standing_of(records: Records, entry: Entry) -> str:
    """Return a word or two on how a voyage's score compares with the others of its rank."""
    if not entry.counts:
        return "Practice"
    if entry.rules == FIRST_RULES:
        return "First rules"
    top = best(records, entry.rank) or 0
    return "Your best" if entry.score.total >= top else f"Best: {top:,}"


def entries(store: Store) -> list[Entry]:
    """Return every voyage, newest first. One that the logbook lacks is made from its result."""
    store.logbook.refresh()
    logged, rules_of = store.logbook.entries, {game: rules for rules, game in GAMES.items()}
    found = []
    for key, result in store.records.items():
        if (rules := rules_of.get(result.game)) and key not in logged:
            # A result that only marks a day's first try has no rank.
            with suppress(ValueError, Unreadable):
                score = score_from(rules, list(result.parts))
                found.append(
                    Entry(key, result.begun, rules, Rank(result.mode), score, plain(result.map_id))
                )
    return sorted([*found, *logged.values()], key=lambda entry: entry.ended)[::-1]


def entry_on(store: Store, day: date) -> Entry | None:
    """Return the entry of a day's first try, or None if that is not over."""
    wanted = (day.isoformat(), LATEST_RULES, True)
    newest_first = reversed(store.logbook.entries.values())
    return next((one for one in newest_first if (one.day, one.rules, one.counts) == wanted), None)


def has_tried(records: Records, day: date) -> bool:
    game = GAMES[LATEST_RULES]
    return any((one.game, one.map_id) == (game, day.isoformat()) for one in records.values())


def score_on(records: Records, day: date) -> int | None:
    """Return the score of a day's first try, or None if that is not over."""
    results = flown(records, Rank.CAPTAIN)
    return next((result.score for result in results if result.map_id == day.isoformat()), None)
