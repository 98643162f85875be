"""A saved game: the map, the seed and the actions. Replaying them gives back the whole history."""

import re
from dataclasses import dataclass
from typing import Any

from spacegames.engine.actions import Action, Edit, Fly, Teleport, Warp
from spacegames.engine.history import Engine
from spacegames.engine.maps import GameMap, MapError
from spacegames.engine.maptext import read_map, write_map
from spacegames.games import engine_for
from spacegames.storage import documents
from spacegames.storage.documents import Unreadable, field, strings

MAX_ACTIONS = 20_000
MODES = ("classic", "mission", "daily", "custom")
FLY_WORDS = {Fly.UP: "r", Fly.STRAIGHT: "f", Fly.DOWN: "v"}


@dataclass(frozen=True)
class Save:
    id: str
    mode: str
    map: GameMap
    seed: int
    actions: str
    help: frozenset[str]
    # These follow from the actions. They are stored so that the title need replay nothing.
    turn: int
    finished: bool

    @property
    def slot(self) -> str:
        return slot_name(self.map.game, self.mode)

    @property
    def resumable(self) -> bool:
        return bool(self.actions) and not self.finished


def slot_name(game: str, mode: str) -> str:
    return f"saves/{game}-{mode}.json"


def word_for(action: Action) -> str:
    match action:
        case Fly():
            return FLY_WORDS[action]
        case Edit(row, col, letter):
            return f"{row},{col}={letter.replace(' ', '-')}"
        case _:
            return f"{action.row},{action.col}"


def _action_for(word: str, game: str) -> Action | None:
    match = re.fullmatch(r"(\d\d?),(\d\d?)(?:=([*D-]))?", word)
    if not match:
        flights = (move for move, letter in FLY_WORDS.items() if letter == word)
        return next(flights, None) if game == "trench" else None
    row, col, letter = int(match[1]), int(match[2]), match[3]
    if game == "trench":
        return None if letter else Teleport(row, col)
    return Edit(row, col, letter.replace("-", " ")) if letter else Warp(row, col)


def encode(save: Save) -> str:
    map_lines = write_map(save.map).splitlines()
    return documents.encode("save", vars(save) | {"map": map_lines, "help": sorted(save.help)})


def decode(data: bytes) -> Save:
    fields = documents.decode("save", data)
    try:
        game_map = read_map("\n".join(strings(fields, "map")))
    except MapError as fault:
        raise Unreadable(f"holds a broken map ({fault.cause})") from None
    if field(fields, "mode", str) not in MODES:
        raise Unreadable("has no valid 'mode'")
    return Save(
        id=field(fields, "id", str)[:32],
        mode=fields["mode"],
        map=game_map,
        seed=field(fields, "seed", int),
        actions=field(fields, "actions", str),
        help=frozenset(strings(fields, "help")),
        turn=field(fields, "turn", int),
        finished=field(fields, "finished", bool),
    )


def replay(save: Save) -> Engine[Any]:
    """The game as it was left. Raises Unreadable if the actions could not have been played."""
    words = save.actions.split()
    if len(words) > MAX_ACTIONS:
        raise Unreadable(f"holds more than {MAX_ACTIONS:,} actions")
    engine = engine_for(save.map, save.seed)
    for number, word in enumerate(words, 1):
        if action := _action_for(word, save.map.game):
            engine.step(action)
        if len(engine.history) <= number:
            raise Unreadable(f"holds an impossible move (number {number}, {word[:12]!r})")
    return engine
