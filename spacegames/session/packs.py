"""A pack as it is played: in order, with a medal for each board."""

from spacegames.engine.maps import GameMap, Pack
from spacegames.engine.packs import for_medals
from spacegames.modes import PACK
from spacegames.session import progress
from spacegames.storage.records import Records


def medals(records: Records, pack: Pack) -> list[int]:
    """Return the player's medal for each map of a pack, with 0 for none."""
    won = {game: progress.medals(records, game, PACK) for game in {one.game for one in pack.maps}}
    return [won[one.game].get(for_medals(one).id, 0) for one in pack.maps]


def place_in(pack: Pack, played: GameMap) -> int | None:
    """Return the index in a pack of a map that is being played, or None."""
    return next((place for place, one in enumerate(pack.maps) if for_medals(one) == played), None)


def next_place(records: Records, pack: Pack, after: int = -1) -> int | None:
    """Return the index of the next map that is not yet won, going round to the start."""
    unwon = [place for place, medal in enumerate(medals(records, pack)) if not medal]
    return min(unwon, key=lambda place: place <= after, default=None)
