"""Random boards and random play."""

from dataclasses import fields, replace
from enum import Enum
from itertools import product
from typing import get_args

from spacegames.engine.actions import Action, Fly, Warp, is_cheat
from spacegames.engine.equipment.kit import ENERGIES, Fitted, Module, System
from spacegames.engine.grid import EMPTY
from spacegames.engine.maps import KINDS, GameMap
from spacegames.engine.pieces import Piece, Role
from spacegames.engine.turn import Status
from spacegames.engine.validity import why_unplayable
from spacegames.storage.resources import classic_map, missions

ACTION_CLASSES = get_args(Action)
# A fixed list, so that declaring a new piece changes no board that another test draws.
USUAL_PIECES = [piece for piece in Piece if piece.value <= Piece.BERTH.value]


def shipped_maps(game):
    classics = [classic_map(game, board.ties) for board in KINDS[game].classics]
    return [*classics, *missions(game)]


def examples(action_class, rows, cols):
    """Every action of a class on these rows and columns. A new field needs its values here."""
    if issubclass(action_class, Enum):
        return list(action_class)
    moves = [*(Warp(row, col) for row, col in product(rows, cols)), *Fly]
    values = {"row": rows, "col": cols, "letter": "*D ", "system": System, "move": moves}
    wanted = (values[field.name] for field in fields(action_class))
    return [action_class(*arguments) for arguments in product(*wanted)]


def takes(engine, action):
    """Whether it is an action of this game, refused or not."""
    try:
        engine.rules.refusal(engine.state, action)
    except TypeError:
        return False
    return True


def actions_of(engine, margin=0):
    """By class, all that this game takes, on its board and within a margin around it."""
    grid, found = engine.map.grid, {}
    rows, cols = (
        range(grid.first - margin, grid.first + size + margin) for size in (grid.height, grid.width)
    )
    for action_class in ACTION_CLASSES:
        if actions := [one for one in examples(action_class, rows, cols) if takes(engine, one)]:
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


def equipped(game_map, rng):
    """The same board with a random hull, energy and systems."""
    systems = tuple(Fitted(system, rng.random() < 0.5) for system in System if rng.random() < 0.6)
    hull, energy = rng.randint(1, 4), rng.choice(ENERGIES)
    return replace(game_map, hull=hull, energy=energy, systems=systems or None)


def with_modules(game_map, rng):
    """The same board with random equipment, about half of the modules that fit, and maybe a jam."""
    game_map = equipped(game_map, rng)
    fitted = {None, *(one.system for one in game_map.kit.systems)}
    modules = tuple(one for one in Module if one.system in fitted and rng.random() < 0.5)
    return replace(game_map, modules=modules or None, jammed=rng.random() < 0.1 or None)


def rich_map(kind, rng, **size):
    """A small mission with modules. One galaxy in three has the flagship on its dilithium."""
    game_map = with_modules(small_map(kind, rng, **size), rng)
    if rng.random() < 1 / 3:
        held = replace(game_map, rows=tuple(row.replace("D", "B") for row in game_map.rows))
        return game_map if why_unplayable(held) else held
    return game_map


def small_map(
    kind, rng, role=Role.MISSION, height=4, width=5, most=5, equip=1 / 3, pieces=USUAL_PIECES
):
    """A playable map with room of this size. The first piece of the palette fills any more.

    It has at `most` so many extra pieces. `equip` is a mission's chance of keys.
    """
    extras = [piece for piece in kind.pieces if piece.role in (role, Role.ANY_MAP)]
    extras = [piece for piece in extras if piece.piece in pieces]
    while True:
        squares = list(product(range(height), range(width)))
        placed = dict.fromkeys(squares, EMPTY)
        rng.shuffle(squares)
        needed = [piece for piece in kind.pieces if piece.needed]
        for piece in needed + rng.choices(extras, k=rng.randint(1, most)):
            for _ in range(1 + piece.paired):
                placed[squares.pop()] = rng.choice(piece.all_letters)
        game_map = map_of(kind, height, width, placed, ground=kind.pieces[0].letters)
        if not why_unplayable(game_map):
            lucky = role is Role.MISSION and rng.random() < equip
            return equipped(game_map, rng) if lucky else game_map
