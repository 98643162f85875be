"""A player who has kept everything: thousands of voyages, and hundreds of maps."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, islice

from benchmarks.crowds import CROWDS
from spacegames.engine.equipment.kit import Module, System
from spacegames.engine.maps import KINDS, GameMap
from spacegames.engine.voyage.ranks import Rank
from spacegames.engine.voyage.score import PARTS, Score
from spacegames.engine.voyage.ship import first_ship
from spacegames.session import voyage_records
from spacegames.shell.app import App
from spacegames.storage.logbook import Entry
from spacegames.storage.resources import missions
from spacegames.storage.store import Store
from spacegames.storage.voyages import VoyageSave

VOYAGES, MAPS = 3000, 500


def maps(count: int) -> Iterator[GameMap]:
    """Yield the missions again and again, each under a new name."""
    every = cycle(mission for game in KINDS for mission in missions(game))
    for number, mission in enumerate(islice(every, count)):
        yield replace(mission, name=f"Map {number}", id="", chapter="")


def fill(app: App) -> None:
    """Write it all to the app's folder, and read that again as a launch does."""
    store = app.store
    save = VoyageSave("", 1, Rank.CAPTAIN, System.JUMP, first_ship(Rank.CAPTAIN, System.JUMP))
    score = Score(9, tuple(zip(PARTS, (900, 250, 800, 100), strict=True)))
    entry = Entry("", "2027-01-03", save.rules, save.rank, score, seed=1, systems=tuple(System)[:2])
    for number in range(VOYAGES):
        store.logbook.add(entry._replace(id=str(number), modules=tuple(Module)[:3]), None)
        store.keep_result(str(number), voyage_records.result_of(save)._replace(won=True))
    for game_map in (*maps(MAPS // 2), *islice(cycle(CROWDS.values()), MAPS // 2)):
        store.my_maps.add(game_map)
    store.folder.flush(60)
    app.store = Store(store.folder.path)
    list(app.scenes.load_ahead())
