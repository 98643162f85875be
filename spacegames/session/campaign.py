"""A game's missions as the player stands with them."""

from itertools import groupby
from typing import NamedTuple

from spacegames.engine.maps import GameMap
from spacegames.session import progress
from spacegames.session.session import Session
from spacegames.storage.modes import MISSION
from spacegames.storage.records import Records
from spacegames.storage.resources import chapter_names, mission_note, missions
from spacegames.storage.saves import slot_name
from spacegames.storage.store import Store

# The chapter that ends in the finale. The finale does not wait for the chapters after it.
FINALE = 4


class Entry(NamedTuple):
    """One mission. Its number is counted from 1, and its chapter from 0."""

    map: GameMap
    number: int
    chapter: int
    is_open: bool
    medal: int
    best: int | None
    crate: bool

    @property
    def par(self) -> int:
        """Return the par that the mission's file states, or 0. A test checks it with the solver."""
        return int(mission_note(self.map, "par") or 0)


def entries(records: Records, game: str) -> list[Entry]:
    """Return a game's missions, each with the player's progress on it."""
    medals, bests = progress.medals(records, game, MISSION), progress.bests(records, game, MISSION)
    crates = progress.crates(records, game, MISSION)
    unlocked = progress.open_missions(missions(game), medals)
    return [
        Entry(
            mission,
            number,
            chapter_names(game).index(mission.chapter),
            mission in unlocked,
            medals.get(mission.id, 0),
            bests.get(mission.id),
            mission.id in crates,
        )
        for number, mission in enumerate(missions(game), 1)
    ]


def by_chapter(campaign: list[Entry]) -> list[list[Entry]]:
    return [list(chapter) for _, chapter in groupby(campaign, lambda entry: entry.chapter)]


def story(campaign: list[Entry]) -> list[Entry]:
    """Return the missions up to the one that brings the finale."""
    return [entry for entry in campaign if entry.chapter <= FINALE]


def won(campaign: list[Entry]) -> int:
    return sum(entry.medal > 0 for entry in campaign)


def next_after(campaign: list[Entry], number: int) -> Entry | None:
    """Return the next open mission that is not yet won, going round to the start."""
    in_turn = [*campaign[number:], *campaign[:number]]
    return next((entry for entry in in_turn if entry.is_open and not entry.medal), None)


def left_off(store: Store, game: str) -> Entry:
    """Return the mission last played or, if that has been won, the next."""
    campaign, save = entries(store.records, game), store.save_in(slot_name(game, MISSION))
    played = [entry for entry in campaign if save and entry.map.id == save.map.id]
    last = played[0] if played else campaign[-1]
    if save and played and last.is_open and (save.resumable or not last.medal):
        return last
    return next_after(campaign, last.number) or last


def chapter_closed_by(session: Session) -> int | None:
    """Return the chapter whose ending this win earns, or None."""
    records, game = session.store.records, session.game.name
    campaign = entries(records, game)
    if not session.number or "cheat" in session.help:
        return None
    entry, main = campaign[session.number - 1], story(campaign)
    earlier = {key: one for key, one in records.items() if progress.game_id(key) != session.id}
    first_win = entry.map.id not in progress.medals(earlier, game, MISSION)
    if entry is main[-1] or (first_win and entry in main and won(main) == len(main)):
        return FINALE
    all_won = all(one.medal for one in campaign if one.chapter == entry.chapter)
    return entry.chapter if first_win and all_won and entry.chapter != FINALE else None
