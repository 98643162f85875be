"""The ways into a game: a new one, a saved one, a file or pasted text."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from spacegames.analysis.jobs import Job
from spacegames.engine.engine import Engine
from spacegames.engine.maps import GameMap, Pack
from spacegames.games import TREK, TRENCH_RUN
from spacegames.maptext.packs import for_medals
from spacegames.session.leg import LegSession
from spacegames.session.opening import Document, Progress, opening_file, replayed
from spacegames.session.session import Session
from spacegames.shell import sharing, to
from spacegames.shell.app import App
from spacegames.shell.dialog import Dialog
from spacegames.shell.loading import load
from spacegames.shell.to import Start
from spacegames.storage.documents import Unreadable
from spacegames.storage.modes import CLASSIC, CUSTOM, PACK, Mode
from spacegames.storage.resources import classic_map
from spacegames.storage.saves import Save
from spacegames.storage.voyages import VoyageSave
from spacegames.ui.buttons import Button

GAME_SCENES: dict[str, type[to.Trek | to.Trench]] = {TREK.name: to.Trek, TRENCH_RUN.name: to.Trench}
# A save with more actions than this is replayed between frames.
REPLAYED_AT_ONCE = 200


def play(app: App, session: Session, start: Start = Start.CONTINUE) -> None:
    """Open the scene of the session's game."""
    if not isinstance(session, LegSession):
        app.go(GAME_SCENES[session.game.name](session, start))
    else:
        app.go(to.TrekLeg(session) if session.game is TREK else to.TrenchLeg(session))


def new_game(
    app: App, game_map: GameMap, mode: Mode, seed: int | None = None, start: Start = Start.INTRODUCE
) -> None:
    play(app, Session.new(app.store, game_map, mode, seed), start)


def at_once(app: App, game_map: GameMap, mode: Mode) -> None:
    """Start a game with no introduction, unless it would replace an unfinished one."""
    session = Session.new(app.store, game_map, mode)
    play(app, session, Start.OFFER_RESUME if session.replaced else Start.BEGIN)


def in_pack(app: App, pack: Pack, place: int) -> None:
    session = Session.new(app.store, for_medals(pack.maps[place]), PACK, pack=pack)
    play(app, session, Start.OFFER_RESUME)


def classic(app: App, game: str, seed: int | None = None, ties: int | None = None) -> None:
    """Start Classic. With no seed, Enter resumes an unfinished game rather than replace it."""
    start = Start.OFFER_RESUME if seed is None else Start.INTRODUCE
    new_game(app, classic_map(game, ties), CLASSIC, seed, start)


def resume(app: App, save: Save | VoyageSave) -> None:
    if isinstance(save, VoyageSave):
        app.go(to.SavedVoyage())
    else:
        with_session(app, save, partial(play, app))


def with_session(app: App, save: Save, then: Callable[[Session], object]) -> None:
    """Replay a stored game and pass on its session. A long one is replayed between frames."""

    def replay(progress: Progress) -> Job[Sequence[Engine[Any]]]:
        try:
            return (yield from replayed(save, progress)).engines
        except Unreadable:
            # With no engine, `Session.resumed` finds the fault again and uses the spare copy.
            return ()

    if save.actions.count(" ") < REPLAYED_AT_ONCE:
        _take_up(app, save, then)
    else:
        load(app, replay, partial(_take_up, app, save, then))


def _take_up(
    app: App, save: Save, then: Callable[[Session], object], engines: Sequence[Engine[Any]] = ()
) -> None:
    if session := Session.resumed(app.store, save, *engines):
        session.keep()
        then(session)


def opened(app: App, document: Document, file_name: str = "") -> None:
    """Play a map, show a pack, replay a voyage or a finished game, or take up an unfinished one."""
    content, engines = document
    if isinstance(content, GameMap):
        new_game(app, content, CUSTOM)
    elif isinstance(content, Pack):
        app.go(to.PackPage(content))
    elif isinstance(content, VoyageSave):
        app.go(to.VoyageReplay(engines, file_name))
    elif content.finished or content.mode.only_watched:
        app.go(to.Replay(engines[0], file_name=file_name))
    else:
        _offer(app, content, partial(_take_up, app, content, partial(play, app), engines))


def _offer(app: App, save: Save, take_up: Callable[[], None]) -> None:
    """Take up a game from a file, but ask first if it would replace an unfinished one."""
    if (ours := app.store.save_in(save.slot)) and ours.resumable and ours != save:
        text = [f"This file would take the place of your unfinished game, at turn {ours.turn}."]
        choices = [
            Button("keep_my_game", "Keep my game"),
            Button("open_the_file", "Open the file", take_up, final=True),
        ]
        app.scenes.open(Dialog(app, "Replace your game?", text, choices))
    else:
        take_up()


def dropped(app: App, path: Path) -> None:
    def show(document: Document) -> None:
        app.go_from_title(to.Contents(document, path.name))

    load(app, partial(opening_file, path), show)


def pasted(app: App) -> None:
    sharing.paste(app, partial(opened, app))
