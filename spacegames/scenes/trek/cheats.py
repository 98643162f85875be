"""Trek's cheat: editing a sector (T15)."""

from collections.abc import Callable
from functools import partial

from spacegames.engine.actions import Edit
from spacegames.engine.grid import EMPTY, Square
from spacegames.engine.trek.state import DILITHIUM, STAR
from spacegames.scenes.app import App
from spacegames.scenes.dialog import Dialog
from spacegames.ui.menu import Button
from spacegames.wording.trek import WORDS


def ask_edit(app: App, sector: Square, act: Callable[[Edit], None]) -> None:
    choices = [
        Button("star", "Star", partial(act, Edit(*sector, STAR)), "*s"),
        Button("dilithium", "Dilithium", partial(act, Edit(*sector, DILITHIUM)), "d"),
        Button("empty", "Empty", partial(act, Edit(*sector, EMPTY)), " e"),
        Button("go_back", "Go back", keys="qb"),
    ]
    text = [f"What should sector {WORDS.name(sector)} become?"]
    app.scenes.open(Dialog(app, "Edit", text, choices, docked=True))
