"""The ways from one screen to another.

Each imports its screen when it is first taken, so that the title waits for none of them.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from spacegames.resources import classic_map

if TYPE_CHECKING:
    from spacegames.scenes.app import App
    from spacegames.scenes.play.scene import AnyPlayScene
    from spacegames.scenes.play.session import Session


def classic(app: App, game: str, seed: int | None = None, ties: int = 2) -> None:
    from spacegames.scenes.play.session import Session

    play(app, Session.new(classic_map(game, ties), "classic", seed)).introduce()


def play(app: App, session: Session) -> AnyPlayScene:
    from spacegames.scenes.trek.scene import TrekScene
    from spacegames.scenes.trench.scene import TrenchScene

    scene = (TrekScene if session.game == "trek" else TrenchScene)(app, session)
    app.scenes.open(scene)
    return scene


def help_on(app: App, game: str) -> None:
    from spacegames.scenes.help import HelpScene

    app.scenes.open(HelpScene(app, game))
