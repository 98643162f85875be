"""Reads the data folders that releases wrote."""

from pathlib import Path

from spacegames.session.replaying import replay

RELEASED = Path(__file__).parents[1] / "fixtures/release-1.0.0"


def walled(depth, *rows):
    """These rows, with that many rows of wall above and below."""
    wall = ["*" * len(rows[0])] * depth
    return [*wall, *rows, *wall]


def outcome(save):
    engine = replay(save)
    return engine.turn, engine.score, engine.status, engine.rows()


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != ".lock")
    return {path.relative_to(folder): path.read_bytes() for path in files}
