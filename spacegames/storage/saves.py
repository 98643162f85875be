"""A saved game: the map, the seed and the actions. Replaying them gives back the whole history."""

from typing import NamedTuple

from spacegames.engine.maps import KINDS, GameMap, MapError
from spacegames.maptext.one_map import read_map, write_map
from spacegames.storage import documents
from spacegames.storage.documents import Fields, Unreadable, field, optional, strings
from spacegames.storage.modes import MODES_OF_FILES, SAVED_MODES, Mode

# So that no save comes near the largest file that is read.
MAX_ACTIONS = 20_000


class Save(NamedTuple):
    """A game as it is stored. `actions` is a string of words."""

    id: str
    mode: Mode
    map: GameMap
    seed: int
    actions: str
    help: frozenset[str]
    # These follow from the actions. They are stored so that the title need replay nothing.
    turn: int
    finished: bool
    # The local date on which it was begun. An old file may have none.
    begun: str = ""

    @property
    def slot(self) -> str:
        return slot_name(self.map.game, self.mode)

    @property
    def resumable(self) -> bool:
        return bool(self.actions) and not self.finished


def slot_name(game: str, mode: Mode) -> str:
    return f"saves/{game}-{mode.name}.json"


SLOTS = {slot_name(game, mode) for game in KINDS for mode in SAVED_MODES.values()}


def encode(save: Save, stamp: int = 0) -> str:
    """Return a save as JSON. The slot with the highest `stamp` was played last."""
    map_lines = write_map(save.map).splitlines()
    as_text = {"mode": save.mode.name, "map": map_lines, "help": sorted(save.help)}
    return documents.encode("save", save._asdict() | as_text | {"stamp": stamp})


def decode(data: bytes) -> Save:
    return _from_fields(documents.decode("save", data))


def decode_slot(slot: str, data: bytes) -> tuple[Save, int]:
    """Return the game in a slot's file, and its stamp."""
    fields = documents.decode("save", data)
    save = _from_fields(fields)
    if save.slot != slot:
        raise Unreadable("holds a game that belongs in another slot")
    return save, optional(fields, "stamp", 0)


def map_in(fields: object) -> GameMap:
    try:
        return read_map("\n".join(strings(fields, "map")))
    except MapError as fault:
        raise Unreadable(f"holds a broken map ({fault.cause})") from None


def _from_fields(fields: Fields) -> Save:
    game_map = map_in(fields)
    mode = MODES_OF_FILES.get(field(fields, "mode", str))
    if mode is None:
        raise Unreadable("has no valid 'mode'")
    return Save(
        id=field(fields, "id", str)[:32],
        mode=mode,
        map=game_map,
        seed=field(fields, "seed", int),
        actions=field(fields, "actions", str),
        help=frozenset(strings(fields, "help")),
        turn=field(fields, "turn", int),
        finished=field(fields, "finished", bool),
        begun=optional(fields, "begun", ""),
    )
