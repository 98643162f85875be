"""The results of finished games. Tallies are counted from them, never stored.

Each result has its game's id as its key. So merging two copies' records loses none and counts none
twice.
"""

from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from spacegames.storage import documents
from spacegames.storage.documents import MEGABYTE, Fields, Unreadable, field, optional, strings
from spacegames.storage.modes import CLASSIC, SAVED_MODES, Mode

# No result is ever dropped, so this file alone grows with play. It has room for half a million.
MAX_BYTES = 100 * MEGABYTE


class Result(NamedTuple):
    """How one game ended."""

    game: str
    mode: str
    map_id: str
    won: bool
    # Turns in Trek, swerves in the trench.
    score: int
    # 0 if there is none, or it was not known.
    par: int
    help: tuple[str, ...]
    # The local date on which the game was begun. An old file may have none.
    begun: str = ""
    # It was won with the crate aboard.
    crate: bool = False
    # For a voyage: the figures that its score is made of.
    parts: tuple[int, ...] = ()

    @property
    def on_its_day(self) -> bool:
        """Return whether a daily was begun on its own date. A result with no date counts."""
        return self.begun in ("", self.map_id)


Records = dict[str, Result]


def medal(result: Result) -> int:
    """Return a result's medal, from 0 to 3. Undo costs nothing, and a cheat earns none."""
    if not result.won or "cheat" in result.help:
        return 0
    if result.score > result.par:
        return 1
    return 2 if "hint" in result.help else 3


def merged(old: Records, new: Records) -> Records:
    """Return both sets of results. Of two with one key, the better is kept."""
    both = dict(old)
    for key, result in new.items():
        if key not in old:
            both[key] = result
        elif _worth(result) > _worth(old[key]):
            both[key] = result._replace(begun=old[key].begun)
        if key in old and (result.crate or old[key].crate):
            both[key] = both[key]._replace(crate=True)
    return both


def _worth(result: Result) -> tuple[int, ...]:
    """Return a sort key by which the better result is the greater."""
    if not result.won:
        return ()
    mode = SAVED_MODES.get(result.mode)
    return (medal(result) if mode and mode.earns_medals else 0, -result.score)


class Tally(NamedTuple):
    played: int
    won: int
    best: int | None
    streak: int


def tally(results: Iterable[Result]) -> Tally:
    results = list(results)
    scores = [result.score for result in results if result.won]
    streak = sum(1 for _ in takewhile(lambda result: result.won, reversed(results)))
    return Tally(len(results), len(scores), min(scores, default=None), streak)


def results_of(records: Records, game: str, mode: Mode) -> list[Result]:
    return [one for one in records.values() if (one.game, one.mode) == (game, mode.name)]


def classic_tally(records: Records, game: str, map_id: str, assisted: bool) -> Tally:
    results = results_of(records, game, CLASSIC)
    return tally(one for one in results if one.map_id == map_id and bool(one.help) == assisted)


def encode(records: Records) -> str:
    results = {key: result._asdict() for key, result in records.items()}
    return documents.encode("records", {"results": results})


def decode(data: bytes) -> Records:
    results = field(documents.decode("records", data), "results", dict)
    return {
        key: Result(
            game=field(fields, "game", str),
            mode=field(fields, "mode", str),
            map_id=field(fields, "map_id", str),
            won=field(fields, "won", bool),
            score=field(fields, "score", int),
            par=field(fields, "par", int),
            help=tuple(strings(fields, "help")),
            begun=optional(fields, "begun", ""),
            crate=optional(fields, "crate", False),
            parts=_parts(fields),
        )
        for key, fields in results.items()
    }


# The figures that a voyage's score may be stored as.
MOST_PARTS = 5


def _parts(fields: Fields) -> tuple[int, ...]:
    parts = optional(fields, "parts", list[int]())
    if any(type(part) is not int for part in parts) or len(parts) > MOST_PARTS:
        raise Unreadable("has no valid 'parts'")
    return tuple(parts)
