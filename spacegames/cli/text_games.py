"""`--text`: finds the game that was asked for, and plays it in the terminal. Nothing is saved."""

from datetime import date
from typing import Any

from spacegames.analysis.jobs import finish
from spacegames.cli.terminal import trek, trench
from spacegames.cli.terminal.game import Dialogue, LineTooLong, play
from spacegames.engine.engine import Engine
from spacegames.engine.maps import GameMap, Pack
from spacegames.engine.turn import Status
from spacegames.games import GAMES, TREK, TRENCH_RUN, engine_for, game_of
from spacegames.session.opening import Opened
from spacegames.session.replaying import replay
from spacegames.storage.documents import CannotOpen
from spacegames.storage.saves import Save

DIALOGUES: dict[str, Dialogue[Any]] = {TREK.name: trek.DIALOGUE, TRENCH_RUN.name: trench.DIALOGUE}


def classic(game_map: GameMap, seed: int | None, debug: bool) -> int:
    engine = engine_for(game_map, seed)
    print(game_map.kind.title, *game_of(game_map).words.introduction, sep="\n")
    _play(engine, debug)
    return 0


def daily(game: str, day: date, debug: bool) -> int:
    return opened(finish(GAMES[game].generator.daily(day).make()), None, debug)


def opened(content: Opened, seed: int | None, debug: bool) -> int:
    """Play a map, go on with a save, or play a pack's maps until one is not won."""
    match content:
        case GameMap():
            _brief_and_play(engine_for(content, seed), debug)
        case Save():
            _brief_and_play(replay(content), debug)
        case Pack(maps, faults):
            for fault in faults:
                print(fault)
            for game_map in maps:
                if _brief_and_play(engine_for(game_map, seed), debug) is not Status.WON:
                    break
        case _:
            raise CannotOpen("A voyage is flown in the window, and has no text game.")
    return 0


def _brief_and_play(engine: Engine[Any], debug: bool) -> Status:
    game_map = engine.map
    brief = game_map.brief or game_of(game_map).words.introduction[:1]
    print(f"{game_map.title}{game_map.byline}", *brief, sep="\n")
    return _play(engine, debug)


def _play(engine: Engine[Any], debug: bool) -> Status:
    if engine.map.has_dice:
        print(f"The seed is {engine.seed}.")
    try:
        return play(engine, DIALOGUES[engine.map.game], debug)
    except LineTooLong as fault:
        raise CannotOpen(str(fault)) from None
