"""`spacegames check`: a report on each map, pack, saved game or voyage, as lines or as CSV."""

import csv
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from spacegames.analysis.jobs import Job, finish
from spacegames.analysis.solver import Answer, NoSolution
from spacegames.analysis.voyage.legs import planned_as
from spacegames.engine.engine import Engine
from spacegames.engine.maps import GameMap, Pack
from spacegames.engine.turn import Status
from spacegames.engine.voyage.ranks import RANKS, Rank
from spacegames.engine.voyage.route import COURSES, RULES
from spacegames.maptext.keys import plain
from spacegames.maptext.packs import for_medals
from spacegames.session.audit import audit
from spacegames.session.judging import solve_map, spell
from spacegames.session.opening import document_in
from spacegames.session.voyage import make_course
from spacegames.storage.documents import CannotOpen, Unreadable
from spacegames.storage.resources import classic_map, missions
from spacegames.storage.saves import Save
from spacegames.storage.voyages import VoyageSave

STEPS_PER_DOT = 1000
# The exit codes.
GOOD, UNWINNABLE, BAD_FILE, PAR_UNKNOWN = range(4)
COLUMNS = (
    *("file", "result", "score", "help", "game", "mode", "map", "board", "seed"),
    *("rank", "practice", "boards", "par", "solution", "unwinnable", "reason", "error"),
)

Facts = dict[str, str | int]


class Report(NamedTuple):
    """What was found out about one map, game or voyage, and the exit code for it."""

    facts: Facts
    code: int = GOOD


def as_lines(paths: Sequence[Path]) -> int:
    """Print each file's facts as `name: value` lines, and return the worst exit code."""
    codes: list[int] = []
    for place, path in enumerate(paths, 1):
        if len(paths) > 1:
            # Each print is flushed, so that an error on stderr comes beneath it.
            print("\n" * bool(codes) + f"file: {plain(str(path))}", flush=True)
        with _counting("File", place, len(paths)):
            reports = list(_reports_on(path))
        for number, (facts, code) in enumerate(reports):
            codes.append(code)
            if "error" in facts:
                print(facts["error"], file=sys.stderr)
            else:
                lines = "\n".join(f"{name}: {value}" for name, value in facts.items())
                print("\n" * bool(number) + lines, flush=True)
    return _worst(codes)


def as_csv(paths: Sequence[Path]) -> int:
    """Print a header and one row for each file, and return the worst exit code."""
    codes: list[int] = []
    table = csv.DictWriter(sys.stdout, COLUMNS, lineterminator="\n")
    table.writeheader()
    for place, path in enumerate(paths, 1):
        with _counting("File", place, len(paths)):
            reports = list(_reports_on(path))
        codes += (report.code for report in reports)
        row = {"file": plain(str(path))} | _in_one_row([report.facts for report in reports])
        table.writerow({name: _as_cell(value) for name, value in row.items()})
    return _worst(codes)


def _in_one_row(parts: list[Facts]) -> Facts:
    """Return the facts of a file. A pack lists its maps' values in order, with `; ` between."""
    if len(parts) == 1:
        return parts[0]
    maps = [facts for facts in parts if "error" not in facts]
    names = {name for facts in maps for name in facts}
    row: Facts = {name: "; ".join(str(facts.get(name, "")) for facts in maps) for name in names}
    return row | {"error": " ".join(str(facts["error"]) for facts in parts if "error" in facts)}


def _as_cell(value: str | int) -> str | int:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    return f"'{value}" if isinstance(value, str) and value.startswith(tuple("=+-@")) else value


def _worst(codes: Iterable[int]) -> int:
    return max(codes, key=(GOOD, PAR_UNKNOWN, UNWINNABLE, BAD_FILE).index)


@contextmanager
def _counting(what: str, place: int, total: int) -> Iterator[None]:
    """Show a terminal how far the work has come, for the length of a block."""
    text = f"{what} {place} of {total}. " if total > 1 and sys.stderr.isatty() else ""
    print(text, end="", file=sys.stderr, flush=True)
    yield
    if text:
        print("\b \b" * len(text), end="", file=sys.stderr, flush=True)


def _reports_on(path: Path) -> Iterator[Report]:
    """Yield a file's report, or one for each map of a pack."""
    try:
        content, engines = document_in(path)
    except CannotOpen as fault:
        yield Report({"error": str(fault)}, BAD_FILE)
        return
    match content:
        case GameMap():
            yield _on_map(content)
        case Pack(maps, faults):
            for place, game_map in enumerate(maps, 1):
                with _counting("Map", place, len(maps)):
                    facts, code = _on_map(game_map)
                yield Report({"map": game_map.title + game_map.byline, **facts}, code)
            yield from (Report({"error": fault}, BAD_FILE) for fault in faults)
        case Save():
            yield _on_save(content, engines[0])
        case VoyageSave():
            try:
                yield _on_voyage(content, list(engines))
            except Unreadable as fault:
                yield Report({"error": f"{plain(path.name)} {fault}."}, BAD_FILE)


# Maps


def _on_map(game_map: GameMap) -> Report:
    facts, code = _par_of(game_map)
    return Report(facts | {"board": _board_name(game_map)}, code)


# A class's games are likely to share one map.
@cache
def _par_of(game_map: GameMap) -> Report:
    answer = finish(_with_progress(solve_map(game_map)))
    if answer is NoSolution.UNWINNABLE:
        return Report({"unwinnable": "this map can't be won"}, UNWINNABLE)
    if answer is NoSolution.UNKNOWN:
        why = "it has dice" if game_map.has_dice else "it has too many positions to search"
        return Report({"par": "unknown", "reason": why}, PAR_UNKNOWN)
    return Report({"par": answer.cost, "solution": spell(game_map, answer)})


def _with_progress(search: Job[Answer]) -> Job[Answer]:
    """Run a search, and print a row of dots if it is long and stderr is a terminal."""
    steps, watched = 0, sys.stderr.isatty()
    try:
        while True:
            yield next(search)
            steps += 1
            if watched and steps % STEPS_PER_DOT == 0:
                text = "Searching." if steps == STEPS_PER_DOT else "."
                print(text, end="", file=sys.stderr, flush=True)
    except StopIteration as end:
        answer: Answer = end.value
        return answer
    finally:
        if watched and steps >= STEPS_PER_DOT:
            print(file=sys.stderr)


def _board_name(game_map: GameMap) -> str:
    """Return which of the game's own boards a map is, or else its digest."""
    digest = _digest(game_map)
    for number, classic in enumerate(game_map.kind.classics):
        if digest == _digest(classic_map(game_map.game, classic.ties)):
            return f"Classic ({classic.label})" if number else "Classic"
    return _mission_names(game_map.game).get(digest, digest)


@cache
def _mission_names(game: str) -> dict[str, str]:
    return {_digest(mission): f"mission {mission.id}" for mission in missions(game)}


def _digest(game_map: GameMap) -> str:
    """Return a digest of a map's squares, hidden wormhole and equipment."""
    # `with_kit` makes `hull: 1` the same as no hull key.
    digest = for_medals(game_map.with_kit(game_map.kit)).id
    # The hyphens keep a spreadsheet from reading it as a number.
    return f"{digest[:4]}-{digest[4:8]}-{digest[8:12]}"


# Saved games and voyages


def _marks(status: Status, score: int, used: Iterable[str]) -> Facts:
    result = "unfinished" if status is Status.PLAYING else status.value
    return {"result": result, "score": score, "help": plain(", ".join(sorted(used))) or "none"}


def _on_save(save: Save, engine: Engine[Any]) -> Report:
    game_map = save.map
    # A cheat shows in the moves, whatever the file says of itself.
    facts = _marks(engine.status, engine.score, save.help | engine.help)
    facts["map"] = game_map.title
    if game_map.has_dice:
        facts["seed"] = save.seed
    facts |= _par_of(game_map).facts
    facts |= {"game": game_map.game, "mode": save.mode.name, "board": _board_name(game_map)}
    return Report(facts)


def _on_voyage(save: VoyageSave, engines: list[Engine[Any]]) -> Report:
    if save.rules == RULES:
        audit(save, engines)
    not_won = Status.LOST if save.finished else Status.PLAYING
    took_back = {"take-back" for leg in save.legs if leg.take_backs}
    facts = _marks(Status.WON if save.won else not_won, save.score.total, took_back)
    facts |= {"seed": save.seed, "rank": save.rank.value}
    facts |= {"practice": "no" if save.counts else "yes", "boards": _origin_of_boards(save)}
    return Report(facts)


def _origin_of_boards(save: VoyageSave) -> str:
    """Return whether the boards that were flown are those that the voyage's seed makes."""
    if save.rules != RULES:
        return "from an earlier release"
    for number, leg in enumerate(save.legs):
        seeded = _seeded(save.seed, planned_as(save.rank), number * COURSES + leg.course)
        jammed = seeded.jammed or number in RANKS[save.rank].jammed
        if (leg.map.rows, leg.map.kit.jammed) != (seeded.rows, jammed):
            return "changed"
    return "as seeded"


@cache
def _seeded(seed: int, rank: Rank, number: int) -> GameMap:
    return finish(make_course(seed, rank, number)).map
