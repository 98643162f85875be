"""Small galaxies, and moves on them."""

from spacegames import System, Use, Warp
from spacegames.engine.grid import COMPASS, shifted
from tests.engine.boards import board, galaxy_text


def with_dilithium(rows):
    """A mission needs its dilithium. If these rows have none, it lies out of the way at (9,9)."""
    if set("D$") & set("".join(rows)):
        return rows
    return (*rows, *[""] * (8 - len(rows)), "--------D")


def shows(game, *rows):
    """Whether the board has these rows, and otherwise at most the dilithium at (9,9)."""
    pictures = (rows, with_dilithium(rows))
    return board(game) in [galaxy_text(*picture).splitlines() for picture in pictures]


def fly(game, words):
    """Play moves as `check` writes them, and give the last turn's events."""
    for word in words.split():
        system, _, way = word.rpartition(":")
        move = Warp(*shifted(game.state.ship, (0, 0) if way == "pass" else COMPASS[way]))
        events = game.step(Use(System(system), move) if system else move)
    return events
