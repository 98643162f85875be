"""The results of finished games. Tallies are counted from them, never stored.

Each result has its game's id as its key. So merging two copies' records loses none and counts none
twice.
"""

from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from spacegames.modes import CLASSIC, Mode
from spacegames.storage import documents
from spacegames.storage.documents import field, strings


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


Records = dict[str, Result]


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
    return [
        result for result in records.values() if (result.game, result.mode) == (game, mode.name)
    ]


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
        )
        for key, fields in results.items()
    }
