"""Plays a save's actions back."""

from contextlib import suppress
from typing import Any

from spacegames.analysis import garbage
from spacegames.analysis.jobs import Job, finish
from spacegames.engine.engine import Engine
from spacegames.engine.maps import GameMap
from spacegames.engine.pieces import CRATE
from spacegames.engine.rulebooks import AnyScore
from spacegames.engine.turn import Status
from spacegames.engine.voyage import COURSES, LEGS, RANKS, Ship, equipped
from spacegames.games import VOYAGE_GAMES, engine_for
from spacegames.storage import saves, voyages
from spacegames.storage.documents import Unreadable
from spacegames.storage.saves import MAX_ACTIONS, Save
from spacegames.storage.store import Store
from spacegames.storage.voyages import Course, VoyageSave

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


def replay_voyage(save: VoyageSave) -> list[Engine[Any]]:
    """Return an engine for each leg flown. Raises Unreadable if the voyage is impossible."""
    for number, course in enumerate(save.courses):
        _check_course(course, number // COURSES)
    engines: list[Engine[Any]] = []
    for number, leg in enumerate(save.legs):
        ship, score = standing(save, engines)
        if score.legs < number:
            raise Unreadable(f"goes on after leg {number}, which was not won")
        if leg.prize != save.rulebook.prizes(save.seed, number, ship)[leg.course]:
            raise Unreadable(f"holds a prize that its seed does not offer on leg {number + 1}")
        engines.append(played(equipped(save.course_of(number).map, ship), leg.actions))
        if engines[-1].assisted or (leg.took_back and not RANKS[save.rank].take_back):
            raise Unreadable(f"holds a cheat on leg {number + 1}")
    won = standing(save, engines)[1].legs
    if not save.finished and (won < save.leg or won == LEGS):
        raise Unreadable("has no valid 'finished'")
    # The last leg of a finished voyage is open only if it was abandoned in flight.
    if save.finished and engines and save.legs[-1].closed == (engines[-1].status is Status.PLAYING):
        raise Unreadable("has no valid 'closed'")
    return engines


def _check_course(course: Course, leg: int) -> None:
    """Check a board's game, and that its clean line wins it with no equipment (V12, V15)."""
    if course.map.game != VOYAGE_GAMES[leg].name:
        raise Unreadable(f"holds a board of the wrong game for leg {leg + 1}")
    with suppress(Unreadable):
        end = played(course.map, course.clean_line)
        crate_left = end.state.terrain.find(CRATE.letters)
        if end.status is Status.WON and not (end.assisted or crate_left):
            return
    raise Unreadable(f"has no valid 'clean_line' for leg {leg + 1}")


def standing(save: VoyageSave, engines: list[Engine[Any]]) -> tuple[Ship, AnyScore]:
    """Return the ship and the score after the legs that these engines have flown."""
    ship, score = save.first_ship, save.rulebook.no_score
    for leg, engine in zip(save.legs, engines, strict=False):
        ship, score = save.rulebook.after_flight(ship, score, save.rank, leg, engine)
    return ship, score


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
