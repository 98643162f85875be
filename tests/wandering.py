"""Random boards and random play, made from the declarations so that new pieces join in."""

from dataclasses import fields
from enum import Enum
from itertools import product
from typing import get_args

from spacegames.engine.actions import Action, is_cheat
from spacegames.engine.grid import EMPTY
from spacegames.engine.maps import KINDS, GameMap
from spacegames.engine.pieces import Role
from spacegames.engine.turn import Status
from spacegames.engine.validity import why_unplayable
from spacegames.resources import classic_map, missions

ACTION_CLASSES = get_args(Action)


def shipped_maps(game):
    classics = [classic_map(game, board.ties) for board in KINDS[game].classics]
    return [*classics, *missions(game)]


def examples(action_class, rows, cols):
    """Every action of a class on these rows and columns. A new field needs its values here."""
    if issubclass(action_class, Enum):
        return list(action_class)
    values = {"row": rows, "col": cols, "letter": "*D "}
    wanted = (values[field.name] for field in fields(action_class))
    return [action_class(*arguments) for arguments in product(*wanted)]


def actions_of(engine, margin=0):
    """By class, all that this game takes, on its board and within a margin around it."""
    grid, found = engine.map.grid, {}
    rows, cols = (
        range(grid.first - margin, grid.first + size + margin) for size in (grid.height, grid.width)
    )
    for action_class in ACTION_CLASSES:
        actions = examples(action_class, rows, cols)
        try:
            engine.rules.refusal(engine.state, actions[0])
        except TypeError:
            continue
        found[action_class] = actions
    return found


def wander(engine, rng, steps):
    """The beats of random moves, refusals and cheats. A game that ends is taken back a little."""
    anything = list(actions_of(engine, margin=1).values())
    for _ in range(steps):
        if rng.random() < 0.15:
            action = rng.choice(rng.choice(anything))
        else:
            action = rng.choice(engine.rules.moves(engine.state))
        moments, events = len(engine.history), engine.step(action)
        refused = len(engine.history) == moments
        yield from [(engine.state, events)] if refused else engine.history[-1].beats
        if engine.status is not Status.PLAYING:
            for _ in range(rng.randint(1, 6)):
                engine.undo()
        elif is_cheat(engine.history[-1].action) and rng.random() < 0.5:
            engine.undo()


def map_of(kind, height, width, placed, ground=EMPTY):
    """A map with these letters, each by its row and column counted from 0."""
    height, width = max(height, kind.heights[0]), max(width, kind.widths[0])
    rows = ("".join(placed.get((r, c), ground) for c in range(width)) for r in range(height))
    return GameMap(kind.game, tuple(rows))


def small_map(kind, rng, role=Role.MISSION, height=4, width=5):
    """A playable map with room of this size. The first piece of the palette fills any more."""
    extras = [piece for piece in kind.pieces if piece.role in (role, Role.ANY_MAP)]
    while True:
        squares = list(product(range(height), range(width)))
        placed = dict.fromkeys(squares, EMPTY)
        rng.shuffle(squares)
        needed = [piece for piece in kind.pieces if piece.needed]
        for piece in needed + rng.choices(extras, k=rng.randint(1, 5)):
            for _ in range(1 + piece.paired):
                placed[squares.pop()] = rng.choice(piece.all_letters)
        game_map = map_of(kind, height, width, placed, ground=kind.pieces[0].letters)
        if not why_unplayable(game_map):
            return game_map
