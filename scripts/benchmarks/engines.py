"""The rules at work: a turn, `check`, the text games, the API and a voyage's boards."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.crowds import ENDLESS
from benchmarks.heavy import cost
from benchmarks.inside import FRAME, running_app
from benchmarks.opening import WON_VOYAGE
from benchmarks.playing import play
from benchmarks.rows import CannotMeasure, Row
from spacegames.analysis.generator import DIFFICULTIES
from spacegames.analysis.jobs import finish
from spacegames.engine.equipment.kit import System
from spacegames.engine.voyage.route import CALM, LEGS
from spacegames.games import GAMES
from spacegames.maptext.one_map import write_map, write_maps
from spacegames.maptext.packs import MOST_MAPS
from spacegames.session.leg import LegSession
from spacegames.session.replaying import replay_voyage
from spacegames.session.voyage import Voyage, VoyagePlan
from spacegames.shell.loop import MainLoop
from spacegames.storage import voyages

# Making a puzzle is slow, so each is used under several names. `check` solves each anew.
CHECKED, PUZZLES = 300, 60
SECONDS_A_MOVE = 0.5
BOT = """
from spacegames import Status, TrenchEngine, best_move
for seed in range(100):
    game = TrenchEngine.classic(seed=seed)
    while game.status is Status.PLAYING:
        game.step(best_move(game))
"""


def turn() -> Iterator[Row]:
    """Time every legal move along a won voyage's legs, from the fourth on."""
    legs = replay_voyage(voyages.decode(WON_VOYAGE.read_bytes())[0])[3:]
    for name, game in GAMES.items():
        states = [one.before for leg in legs if leg.map.game == name for one in leg.history]
        moves = [(state, move) for state in states for move in game.rules.legal_moves(state)]
        best = min(cost(partial(_play_all, game.rules, moves)) for _ in range(9))
        yield Row(f"One turn with equipment, {name}", "µs", 1000 * best / len(moves), None, 40)


def _play_all(rules: Any, moves: Sequence[tuple[Any, Any]]) -> None:
    for state, move in moves:
        rules.after(state, move)


def commands() -> Iterator[Row]:
    makers = [game.generator for game in GAMES.values()]
    made = [finish(makers[n % 2].from_seed(n, DIFFICULTIES[n % 3]).make()) for n in range(PUZZLES)]
    maps = [replace(made[n % PUZZLES], name=f"Map {n}") for n in range(CHECKED)]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for number, game_map in enumerate(maps):
            (folder / f"{number}.map").write_text(write_map(game_map), "utf-8")
        (folder / "pack").write_text(write_maps(maps[:MOST_MAPS]), "utf-8")
        (folder / "endless").write_text(write_map(ENDLESS), "utf-8")
        run = partial(_seconds, "-m", "spacegames")
        yield Row("`check` of one puzzle", "s", run("check", f"{name}/0.map"), None, 0.5)
        yield Row(f"`check` of {CHECKED} puzzles", "s", run("check", f"{name}/*.map"), None, 7)
        yield Row(f"`check` of a pack of {MOST_MAPS}", "s", run("check", f"{name}/pack"), None, 4.2)
        yield Row("`check` of a won voyage", "s", run("check", str(WON_VOYAGE)), None, 10)
        typed = run(f"{name}/endless", "--text", typed="1 1\n" * 10_000)
        yield Row("A text game of 10,000 turns", "s", typed, None, 10)
    yield Row(
        "A script that follows `best_move` in 100 trenches", "s", _seconds("-c", BOT), None, 5
    )


def _seconds(*arguments: str, typed: str = "") -> float:
    start, command = time.perf_counter(), [sys.executable, *arguments]
    done = subprocess.run(command, input=typed, capture_output=True, text=True, check=False)
    if done.returncode:
        raise CannotMeasure(f"{' '.join(arguments)} failed:\n{done.stderr}")
    return time.perf_counter() - start


def courses() -> Iterator[Row]:
    """Fly each calm course at two moves a second, and time the wait for the next choice."""
    waits = []
    with running_app() as app:
        voyage, loop = (
            Voyage.begin(app.store, VoyagePlan(own_seed=2001), System.JUMP),
            MainLoop(app),
        )
        finish(voyage.chart(legs=1))
        for _ in range(LEGS - 1):
            voyage.set_course(CALM)
            scene = play(app, LegSession(voyage))
            for word in voyage.save.legs[-1].clean_line.split():
                _work_for(loop, SECONDS_A_MOVE)
                move = scene.engine.rules.read_action(word)
                assert move
                scene.act(move)
            voyage.close_leg()
            voyage.close_crate(None)
            app.scenes.to_title()
            waits.append(cost(partial(finish, voyage.chart(legs=1))))
    yield Row(
        "Longest wait for the next two boards, at two moves a second", "ms", max(waits), None, 1
    )


def _work_for(loop: MainLoop, seconds: float) -> None:
    """Run the loop for so long, or until it has no work left."""
    before = time.perf_counter()
    end = before + seconds
    loop.frame(FRAME)
    while loop.app.scenes.busy and (now := time.perf_counter()) < end:
        loop.frame(now - before)
        before = now
