"""The ways from one screen to another.

Each imports what it needs when it is first taken. So the title waits for no other screen, nor for
the rules, and screens can lead to each other in circles.
"""

from __future__ import annotations

from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from spacegames.engine.maps import GameMap
from spacegames.resources import classic_map
from spacegames.storage.documents import CannotOpen
from spacegames.storage.saves import Save

if TYPE_CHECKING:
    from spacegames.engine.history import Engine
    from spacegames.scenes.app import App
    from spacegames.scenes.play.scene import AnyPlayScene
    from spacegames.scenes.play.session import Session
    from spacegames.scenes.play.view import AnyView


def view_for(app: App, engine: Engine[Any]) -> AnyView:
    from spacegames.scenes.trek.view import TrekView
    from spacegames.scenes.trench.view import TrenchView

    return (TrekView if engine.map.game == "trek" else TrenchView)(app, engine)


def play(app: App, session: Session) -> AnyPlayScene:
    from spacegames.scenes.trek.scene import TrekScene
    from spacegames.scenes.trench.scene import TrenchScene

    scene = (TrekScene if session.game == "trek" else TrenchScene)(app, session)
    app.scenes.open(scene)
    return scene


def new_game(
    app: App, game_map: GameMap, mode: str, seed: int | None = None, favour_resume: bool = False
) -> None:
    from spacegames.scenes.play.session import Session

    play(app, Session.new(app.store, game_map, mode, seed)).introduce(favour_resume)


def classic(app: App, game: str, seed: int | None = None, ties: int = 2) -> None:
    """From the title, a hasty Enter resumes an unfinished game and does not replace it."""
    new_game(app, classic_map(game, ties), "classic", seed, favour_resume=seed is None)


def resume(app: App, save: Save) -> None:
    from spacegames.scenes.play.session import Session

    if session := Session.resumed(app.store, save):
        session.keep()
        play(app, session)


def replay(app: App, played: Engine[Any]) -> None:
    from spacegames.scenes.replay import ReplayScene

    app.scenes.open(ReplayScene(app, played))


def debrief(app: App, played: Engine[Any]) -> None:
    from spacegames.scenes.debrief.scene import DebriefScene

    app.scenes.open(DebriefScene(app, played))


def opened(app: App, content: GameMap | Save) -> None:
    """Play a map, replay a finished game, or take up an unfinished one."""
    from spacegames.scenes.dialog import Choice, Dialog
    from spacegames.storage import replaying

    if isinstance(content, GameMap):
        new_game(app, content, "custom")
    elif content.finished:
        replay(app, replaying.replay(content))
    elif (ours := app.store.saves.get(content.slot)) and ours.resumable and ours != content:
        text = [f"This file would take the place of your unfinished game, at turn {ours.turn}."]
        choices = [Choice("Keep my game"), Choice("Open the file", partial(resume, app, content))]
        app.scenes.open(Dialog(app, "Replace your game?", text, choices))
    else:
        resume(app, content)


def dropped(app: App, path: Path) -> None:
    from spacegames.storage.opening import open_file

    try:
        content = open_file(path)
    except CannotOpen as fault:
        app.notices.add(str(fault))
    else:
        app.scenes.to_title()
        opened(app, content)


def help_on(app: App, game: str) -> None:
    from spacegames.scenes.help import HelpScene

    app.scenes.open(HelpScene(app, game))


def records(app: App) -> None:
    from spacegames.scenes.records import RecordsScene

    app.scenes.open(RecordsScene(app))


def settings(app: App) -> None:
    from spacegames.scenes.settings import SettingsScene

    app.scenes.open(SettingsScene(app))


def missions(app: App, game: str) -> None:
    from spacegames.scenes.maps.missions import MissionsScene

    app.scenes.to_title()
    app.scenes.open(MissionsScene(app, game))


def daily(app: App, game: str, day: date | None = None, at_once: bool = False) -> None:
    from spacegames.scenes.maps.daily import DailyScene

    app.scenes.open(DailyScene(app, game, day or date.today(), at_once))


def my_maps(app: App, game: str) -> None:
    from spacegames.scenes.maps.mymaps import MyMapsScene

    app.scenes.open(MyMapsScene(app, game))


def editor(app: App, original: GameMap, key: str | None = None) -> None:
    """With no key, the first change makes a new map in My maps."""
    from spacegames.scenes.editor.drafts import copy_of
    from spacegames.scenes.editor.scene import EditorScene

    app.scenes.open(EditorScene(app, copy_of(original), key))


def pasted(app: App) -> None:
    from spacegames.scenes.maps import sharing

    if game_map := sharing.pasted(app):
        opened(app, game_map)
