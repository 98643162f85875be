"""The commands that print an answer and open no window. Each returns its exit code."""

from datetime import date
from pathlib import Path

from spacegames.analysis.jobs import finish
from spacegames.analysis.judging import solve_map, spell
from spacegames.analysis.solver import MAX_STATES, NoSolution
from spacegames.engine.maps import GameMap
from spacegames.engine.maptext import write_map
from spacegames.games import GAMES
from spacegames.storage.opening import open_file


def check(path: Path) -> int:
    content = open_file(path)
    game_map = content if isinstance(content, GameMap) else content.map
    answer = finish(solve_map(game_map))
    if answer is NoSolution.UNWINNABLE:
        print("unwinnable: this map can't be won")
        return 1
    if answer is NoSolution.UNKNOWN:
        why = "it has dice" if game_map.has_dice else f"it has over {MAX_STATES:,} positions"
        print(f"par: unknown\nreason: {why}")
        return 3
    print(f"par: {answer.cost}\nsolution: {spell(game_map, answer)}")
    return 0


def daily(game: str, day: date) -> int:
    print(write_map(finish(GAMES[game].generator.daily(day).make())), end="")
    return 0
