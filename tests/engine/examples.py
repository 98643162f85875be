"""Worked examples as tables. A line says what holds, and those under it show it.

    hull, energy and modules | board | moves | board after | hull, energy and the flagship's hull

A / ends a row, and the rest of the board is empty. The ship has all four systems unless it is
`bare`.
"""

import re

import pytest

from spacegames import Module, TrekEngine
from tests.engine import galaxies, trenches
from tests.engine.boards import board, galaxy_text, trench


def examples(table):
    found = []
    for line in table.strip().splitlines():
        if "|" not in line:
            says = re.sub(r"\W+", "_", line.lower())
        else:
            found.append(pytest.param([part.strip() for part in line.split("|")], id=says))
    return pytest.mark.parametrize("example", found)


def keys(ship):
    hull, energy, *words = ship.split()
    modules = [Module(word).value for word in words if word not in ("bare", "jammed")]
    found = [f"hull: {hull}", f"energy: {energy}", f"modules: {' '.join(modules)}"]
    found += ["systems: torpedo jump cloak pulse"] * ("bare" not in words)
    return "\n".join([*found, *["jammed: yes"] * ("jammed" in words), ""])


def _rows(diagram, height, width):
    return [row.ljust(width, "-") for row in (diagram + "/" * height).split("/")[:height]]


def in_galaxy(ship, diagram):
    """The last row holds Earth and the dilithium, if the diagram does not."""
    last = ("" if set(diagram) & set("DB$") else "D") + ("" if "E" in diagram else "E")
    return TrekEngine.from_map(keys(ship) + galaxy_text(*_rows(diagram, 8, 9), last), seed=0)


def in_trench(ship, diagram):
    return trench(keys(ship), *_rows(diagram, 4, 14))


def check(example):
    ship, before, moves, after, left = example
    moves = re.sub(r"(\w+)\*(\d+)", lambda found: f"{found[1]} " * int(found[2]), moves)
    if "U" in before:
        game = in_galaxy(ship, before)
        galaxies.fly(game, moves)
        rows, hulls = board(game)[:8], [game.state.flagship.hull] if game.state.flagship else []
    else:
        game = in_trench(ship, before)
        trenches.fly(game, moves)
        rows, hulls = board(game), []
    assert rows == _rows(after, len(rows), len(rows[0])), rows
    numbers = [game.hull, game.energy, *hulls]
    assert numbers == [int(number) for number in left.split()], numbers
