"""Packs and the player's own maps as they are played, with a medal for each board."""

from functools import lru_cache
from typing import NamedTuple

from spacegames.engine.maps import KINDS, GameMap, Pack
from spacegames.maptext.packs import for_medals
from spacegames.session import progress
from spacegames.storage.modes import PACK
from spacegames.storage.records import Records

# A map of the player's own is saved and recorded as a pack's map is, so a board has one medal.
OWN_MAP = PACK._replace(in_pack=False, can_keep_map=True)


class Win(NamedTuple):
    """The player's best on one board."""

    medal: int
    best: int


@lru_cache(maxsize=4096)
def board_id(game_map: GameMap) -> str:
    return for_medals(game_map).id


def wins(records: Records) -> dict[str, Win]:
    """Return the player's best on each board that has a medal, by the board's id."""
    found = {}
    for game in KINDS:
        bests = progress.bests(records, game, PACK)
        for board, medal in progress.medals(records, game, PACK).items():
            found[board] = Win(medal, bests[board])
    return found


def medals(won: dict[str, Win], pack: Pack) -> list[int]:
    """Return the player's medal for each map of a pack, with 0 for none."""
    return [win.medal if won and (win := won.get(board_id(one))) else 0 for one in pack.maps]


def place_in(pack: Pack, played: GameMap) -> int | None:
    """Return the index in a pack of a map that is being played, or None."""
    return next((place for place, one in enumerate(pack.maps) if for_medals(one) == played), None)


def next_place(records: Records, pack: Pack, after: int = -1) -> int | None:
    """Return the index of the next map that is not yet won, going round to the start."""
    unwon = [place for place, medal in enumerate(medals(wins(records), pack)) if not medal]
    return min(unwon, key=lambda place: place <= after, default=None)
