"""Plays a save's actions back."""

from typing import Any

from spacegames.analysis import garbage
from spacegames.analysis.jobs import Job, finish, unfreed
from spacegames.engine.engine import Engine, Moment
from spacegames.engine.maps import GameMap
from spacegames.engine.turn import Status
from spacegames.engine.voyage.route import COURSES
from spacegames.games import VOYAGE_GAMES, engine_for
from spacegames.storage import saves, voyages
from spacegames.storage.documents import Unreadable
from spacegames.storage.saves import MAX_ACTIONS, Save
from spacegames.storage.store import Store
from spacegames.storage.voyages import VoyageSave

# The collector would stall a frame on the history of a longer game than this.
LONG_GAME = 2000


def replay(save: Save) -> Engine[Any]:
    """Return the engine after a save's actions. Raises Unreadable if one is impossible."""
    return played(save.map, save.actions, save.seed)


def played(game_map: GameMap, actions: str, seed: int = 0) -> Engine[Any]:
    """Return a new engine on a map, after these actions. Raises Unreadable."""
    return finish(playing(game_map, actions, seed))


def playing(game_map: GameMap, actions: str, seed: int) -> Job[Engine[Any]]:
    """Do the work of `played`, an action at a time."""
    words = actions.split()
    if len(words) > MAX_ACTIONS:
        raise Unreadable(f"holds more than {MAX_ACTIONS:,} actions")
    if len(words) > LONG_GAME:
        garbage.collect_now()
    engine = engine_for(game_map, seed)
    for number, word in enumerate(words, 1):
        if action := engine.rules.read_action(word):
            engine.step(action)
        if len(engine.history) <= number:
            raise Unreadable(f"holds an impossible move (number {number}, {word[:12]!r})")
        yield
    if len(words) > LONG_GAME:
        garbage.keep_all_so_far()
    return engine


def release(history: list[Moment[Any]]) -> None:
    """Give up a long history that is done with. The collector has been told not to look at it."""
    if len(history) > LONG_GAME:
        unfreed.append(history[:-1])
        del history[:-1]


def replay_voyage(save: VoyageSave) -> list[Engine[Any]]:
    """Return an engine for each leg flown. Raises Unreadable if the voyage is impossible."""
    return finish(replaying_voyage(save))


def replaying_voyage(save: VoyageSave) -> Job[list[Engine[Any]]]:
    """Do the work of `replay_voyage`, an action at a time."""
    boards = [(number, leg.map) for number, leg in enumerate(save.legs)]
    boards += [(len(save.legs) + n // COURSES, one.map) for n, one in enumerate(save.ahead)]
    for number, board in boards:
        if board.game != VOYAGE_GAMES[number].name:
            raise Unreadable(f"holds a board of the wrong game for leg {number + 1}")
    engines: list[Engine[Any]] = []
    for number, leg in enumerate(save.legs, 1):
        engine = yield from playing(leg.map, leg.actions, 0)
        won = engine.status is Status.WON
        if engine.assisted:
            raise Unreadable(f"holds a cheat on leg {number}")
        if leg.score.legs != won:
            raise Unreadable(f"has no valid 'score' for leg {number}")
        if number < len(save.legs) and not (won and leg.closed):
            raise Unreadable(f"goes on after leg {number}, which was not won")
        engines.append(engine)
    if engines:
        _check_last_leg(save, engines[-1])
    elif save.crate_open:
        raise Unreadable("has no valid 'crate_open'")
    return engines


def _check_last_leg(save: VoyageSave, engine: Engine[Any]) -> None:
    leg, over = save.legs[-1], engine.status is not Status.PLAYING
    # The last leg of a finished voyage is open only if it was abandoned in flight.
    if leg.closed != over and (leg.closed or save.finished):
        raise Unreadable("has no valid 'closed'")
    if leg.closed and not save.finished and (save.won or engine.status is Status.LOST):
        raise Unreadable("has no valid 'finished'")
    if save.crate_open and not (leg.closed and leg.offers and engine.state.kit.has_crate):
        raise Unreadable("has no valid 'crate_open'")


def resume(store: Store, save: Save) -> tuple[Save, Engine[Any]] | None:
    """Replay an autosave. If its moves are impossible, fall back as for any damaged file."""

    def checked(data: bytes) -> tuple[Save, Engine[Any]]:
        stored = saves.decode(data)
        return stored, replay(stored)

    try:
        return save, replay(save)
    except Unreadable:
        store.saves.pop(save.slot, None)
        store.folder.flush()
        return store.folder.load(save.slot, checked)


def resume_voyage(store: Store) -> tuple[VoyageSave, list[Engine[Any]]] | None:
    """Replay the stored voyage. If it is impossible, fall back as for any damaged file."""

    def checked(data: bytes) -> tuple[VoyageSave, int]:
        stored, stamp = voyages.decode(data)
        replay_voyage(stored)
        return stored, stamp

    try:
        return (save, replay_voyage(save)) if (save := store.stored_voyage()) else None
    except Unreadable:
        store.voyage = None
        store.folder.flush()
        return (save, replay_voyage(save)) if (save := store.load_voyage(checked)) else None
