"""Each game's view, for the screens that show a board without playing on it."""

from typing import Any

from spacegames.engine.engine import Engine
from spacegames.engine.turn import S
from spacegames.games import TREK, TRENCH_RUN
from spacegames.scenes.trek.view import TrekView
from spacegames.scenes.trench.view import WholeView
from spacegames.shell.app import App
from spacegames.view.game_view import GameView

VIEWS: dict[str, type[GameView[Any]]] = {TREK.name: TrekView, TRENCH_RUN.name: WholeView}


def view_for(app: App, engine: Engine[S]) -> GameView[S]:
    return VIEWS[engine.map.game].suited_to(engine.map)(app, engine)
