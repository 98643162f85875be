"""Whether a map is valid. The limits come from the pieces' declarations."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from spacegames.engine.grid import EMPTY, OUTSIDE, Square
from spacegames.engine.maps import DECLARED, KINDS, GameMap


class Fault(NamedTuple):
    # A square, or the name of a key.
    place: Square | str
    cause: str


def is_draft(game_map: GameMap) -> bool:
    """Whether the editor can hold it: it has a board's shape and letters, but may be unfinished."""
    kind, rows = KINDS.get(game_map.game), game_map.rows
    if not (kind and len(rows) in kind.heights and len(rows[0]) in kind.widths):
        return False
    return all(len(row) == len(rows[0]) and set(row) <= {EMPTY, *kind.letters} for row in rows)


def why_unplayable(draft: GameMap) -> str:
    """Return a sentence on what a draft lacks or has wrong, or "" if it can be played."""
    grid, kind = draft.grid, draft.kind
    needed = (piece for piece in kind.pieces if piece.needed)
    missing = [piece.needed for piece in needed if not grid.find(kind.letters_holding(piece))]
    if draft.wormhole and draft.wormhole[0] == draft.wormhole[1]:
        missing.append("the hidden wormhole's other mouth")
    if missing:
        return f"Missing: {', '.join(missing)}."
    if any(_classic_in_a_mission(draft)):
        return f"{kind.classic_pieces_are} cannot share a map with mission pieces."
    return next((f"{cause[0].upper()}{cause[1:]}." for _, cause in faults(draft)), "")


def faults(game_map: GameMap) -> Iterator[Fault]:
    """Yield everything that keeps a map from loading."""
    yield from _too_many(game_map)
    yield from _unknown_letters(game_map)
    yield from _classic_in_a_mission(game_map)
    yield from _classic_with_equipment(game_map)
    yield from _modules_without_systems(game_map)
    yield from _not_behind(game_map)
    yield from _unpaired(game_map)
    yield from _serving_nothing(game_map)
    yield from _wrong_cargo(game_map)
    yield from _bad_hidden_wormhole(game_map)


def _too_many(game_map: GameMap) -> Iterator[Fault]:
    kind = game_map.kind
    # The other game's ship is a second ship too.
    ships = "".join(other.player.letters for other in KINDS.values())
    for piece in (piece for piece in kind.pieces if piece.only_one):
        for square in game_map.grid.find(ships if piece is kind.player else piece.all_letters)[1:]:
            yield Fault(square, f"this is a second {piece.only_one}, and a map holds only one")
    for piece in (piece for piece in kind.pieces if piece.most):
        for square in game_map.find(piece.piece)[piece.most :]:
            yield Fault(square, f"a map holds {piece.most} {piece.name.lower()}s at most")


def _unknown_letters(game_map: GameMap) -> Iterator[Fault]:
    grid, kind = game_map.grid, game_map.kind
    for letter in sorted(set("".join(grid.rows)) - {EMPTY, *kind.letters}):
        allowed = " ".join(kind.letters)
        cause = f"{letter!r} is not a piece in a {kind.noun}, which takes - {allowed}"
        yield Fault(grid.find(letter)[0], cause)


def _classic_in_a_mission(game_map: GameMap) -> Iterator[Fault]:
    grid, kind = game_map.grid, game_map.kind
    for first in grid.find(kind.mission_pieces)[:1]:
        mixed = f"cannot share a map with a mission piece such as {grid.at(first)}"
        for square in grid.find(kind.classic_pieces):
            yield Fault(square, f"Classic's {grid.at(square)} {mixed}")
        if game_map.wormhole:
            yield Fault("wormhole", f"Classic's hidden wormhole {mixed}")


def _classic_with_equipment(game_map: GameMap) -> Iterator[Fault]:
    if game_map.has_dice or game_map.wormhole:
        for key in game_map.equipment:
            yield Fault(key, f"a map with Classic's pieces cannot have the key {key!r}")


def _modules_without_systems(game_map: GameMap) -> Iterator[Fault]:
    for module in game_map.modules or ():
        if module.system and not game_map.kit.fitted(module.system):
            needs = f"needs the {module.system.value}, so add that to 'systems:'"
            yield Fault("modules", f"the {module.name.lower()} module {needs}")


def _not_behind(game_map: GameMap) -> Iterator[Fault]:
    kind = game_map.kind
    for piece in (piece for piece in kind.pieces if piece.behind_player):
        for square, player in product(game_map.find(piece.piece), game_map.find(kind.player.piece)):
            if player.col - square.col < piece.behind_player:
                where = f"at least {piece.behind_player} columns behind {kind.player.noun}"
                yield Fault(square, f"{piece.noun} must start {where}")


def _unpaired(game_map: GameMap) -> Iterator[Fault]:
    for letter in (piece.letters for piece in game_map.kind.pieces if piece.paired):
        mouths = game_map.grid.find(letter)
        if len(mouths) == 1:
            yield Fault(mouths[0], f"this wormhole mouth is alone, and needs a second {letter}")
        for square in mouths[2:]:
            yield Fault(square, f"this is a third {letter}, and a wormhole has two mouths")


def _serving_nothing(game_map: GameMap) -> Iterator[Fault]:
    for piece in game_map.kind.pieces:
        if piece.serves and not game_map.find(piece.serves):
            served = DECLARED[piece.serves]
            for square in game_map.find(piece.piece):
                yield Fault(square, f"{piece.noun} needs {served.noun}, a {served.letters}")


def _wrong_cargo(game_map: GameMap) -> Iterator[Fault]:
    grid, kind = game_map.grid, game_map.kind
    mission_pieces = grid.find(kind.mission_pieces)
    for piece in (piece for piece in kind.pieces if piece.cargo and mission_pieces):
        name, letters = piece.name.lower(), kind.letters_holding(piece)
        listed = f"{', '.join(letters[:-1])} and {letters[-1]}"
        if not grid.find(letters):
            cause = f"a mission needs its {name}, a {' or a '.join(letters)}"
            yield Fault(mission_pieces[0], cause)
        holders = [one for one in kind.pieces if one.holds_cargo and game_map.find(one.piece)]
        for square in grid.find(letters)[1:]:
            cause = f"this is a second {name}, and a mission holds only one {' or '.join(letters)}"
            if holders:
                cause = f"{holders[0].noun} holds the {name}, so a map has just one of {listed}"
            yield Fault(square, cause)


def _bad_hidden_wormhole(game_map: GameMap) -> Iterator[Fault]:
    if not game_map.wormhole:
        return
    if not game_map.kind.has_hidden_wormhole:
        yield Fault("wormhole", f"a {game_map.kind.noun} cannot have a wormhole")
    if OUTSIDE in map(game_map.grid.at, game_map.wormhole):
        yield Fault(
            "wormhole", "a wormhole mouth is outside the galaxy, which runs from 1,1 to 9,9"
        )
    if len(set(game_map.wormhole)) == 1:
        yield Fault("wormhole", "the wormhole's two mouths are the same sector")
