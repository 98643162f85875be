"""Tiny boards and scripted dice, so that a test can set up exactly the case that it is about."""

from types import SimpleNamespace
from unittest.mock import patch

from spacegames import TrekEngine, TrenchEngine
from spacegames.engine.events import Rolled


def galaxy_text(*rows):
    """A 9 by 9 map with these rows in its top left corner."""
    return "\n".join(row.ljust(9, "-") for row in rows + ("",) * (9 - len(rows)))


def galaxy(*rows, wormhole=None):
    heading = f"wormhole: {wormhole}\n" if wormhole else ""
    return TrekEngine.from_map(heading + galaxy_text(*rows), seed=0)


def trench(*rows, opening=None):
    """A trench of these rows. `opening` says where each TIE goes before the first input."""
    text = "\n".join(rows)
    if opening is None:
        return TrenchEngine.from_map(text, seed=0)
    return _scripted(lambda: TrenchEngine.from_map(text, seed=0), opening)


def step(game, action, rolls):
    """Step the game with dice that pick these squares, in order, and are asked for no more."""
    return _scripted(lambda: game.step(action), rolls)


def _scripted(call, rolls):
    left = list(rolls)

    def choose(choices):
        assert left, f"the dice were rolled once too often, among {choices}"
        assert left[0] in choices, f"the dice cannot pick {left[0]}"
        return choices[choices.index(left.pop(0))]

    with patch("spacegames.engine.engine.Dice", return_value=SimpleNamespace(choose=choose)):
        result = call()
    assert not left, f"the dice were never asked for {left}"
    return result


def board(game):
    """The rows as a map writes them, with - for an empty square."""
    return [row.replace(" ", "-") for row in game.rows()]


def shows(game, *rows):
    """Whether the galaxy has these rows in its top left corner, and nothing else."""
    return board(game) == galaxy_text(*rows).splitlines()


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


def kinds(events):
    """What happened, in order, leaving out the rolls of the dice."""
    return [type(event) for event in events if not isinstance(event, Rolled)]


def choices(events, piece):
    """The squares that the dice had to pick from, for each roll made for this kind of piece."""
    return [sorted(roll.choices) for roll in only(Rolled, events) if roll.piece is piece]


def squares_of(state, piece=None):
    """The squares of the enemies, or of one kind of them."""
    return tuple(enemy.square for enemy in state.enemies if piece in (None, enemy.piece))
