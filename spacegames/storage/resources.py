"""Where the shipped data lives."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path

from spacegames.engine.maps import KINDS, GameMap
from spacegames.maptext.one_map import read_map

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel or an app carries the assets inside the package; a checkout has them beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


def classic_map(game: str, ties: int | None = None) -> GameMap:
    """Return a game's usual Classic board, or the one with this many TIEs."""
    boards = [board for board in KINDS[game].classics if ties in (None, board.ties)]
    if not boards:
        raise ValueError(f"Classic has 1 or 2 TIEs, not {ties!r}.")
    return _read_classic(boards[0].file)


@cache
def _read_classic(name: str) -> GameMap:
    return read_map((ASSETS / "maps" / name).read_text("utf-8"))


@cache
def mission_files(game: str) -> list[Path]:
    """Return a game's mission files, sorted by name, which is the order of play."""
    return sorted(path for path in (ASSETS / "missions" / game).iterdir() if path.suffix == ".txt")


@cache
def missions(game: str) -> tuple[GameMap, ...]:
    return tuple(read_mission(game, path) for path in mission_files(game))


@cache
def read_mission(game: str, path: Path) -> GameMap:
    """Return the mission in a file. One with no id is given the name of its file."""
    mission = read_map(path.read_text("utf-8"), game)
    return replace(mission, id=mission.id or path.stem)


@cache
def chapter_names(game: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(mission.chapter for mission in missions(game)))


@cache
def mission_note(mission: GameMap, key: str) -> str:
    """Return the text of a comment such as "# idea: ..." in a mission's file, or ""."""
    paths = zip(missions(mission.game), mission_files(mission.game), strict=True)
    text = "".join(path.read_text("utf-8") for one, path in paths if one.id == mission.id)
    return " ".join(re.findall(rf"^# {key}: (.*)", text, re.MULTILINE))
