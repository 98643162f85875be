"""Opens a game's scene, for a script that then drives it."""

from typing import Any

from spacegames.scenes.play import starting
from spacegames.scenes.play.scene import PlayScene
from spacegames.session.session import Session
from spacegames.shell.app import App


def play(app: App, session: Session) -> PlayScene[Any]:
    starting.play(app, session)
    assert isinstance(app.scenes.top, PlayScene)
    return app.scenes.top
