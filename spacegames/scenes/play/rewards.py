"""The ending that a win earns, beyond what the board itself shows."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from spacegames.engine.turn import Status
from spacegames.scenes.app import App
from spacegames.scenes.endings.interlude import Interlude
from spacegames.scenes.play.view import GameView
from spacegames.scenes.routes import Route
from spacegames.session import campaign
from spacegames.session.session import Session


class Reward(NamedTuple):
    show: Callable[[], None]
    # A brief one is left out for a player who is already pressing on.
    brief: bool = False


def earned(app: App, session: Session, view: GameView[Any]) -> Reward | None:
    if session.engine.status is not Status.WON:
        return None
    if session.mode.introduces_game:
        return Reward(partial(app.scenes.open, Interlude(app, view)), brief=True)
    chapter = campaign.chapter_closed_by(session)
    return None if chapter is None else Reward(partial(app.go, Route.CLOSING, session, chapter))
