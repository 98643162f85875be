"""Trek's hidden cheat menu (T14) and sector editing (T15)."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from spacegames.engine.actions import Edit
from spacegames.engine.grid import OUTSIDE, Square
from spacegames.scenes.dialog import Choice, Dialog
from spacegames.scenes.play import dialogs

if TYPE_CHECKING:
    from spacegames.scenes.trek.scene import TrekScene

DOOR = Square(0, 0)


def open_menu(scene: TrekScene) -> None:
    def start_editing() -> None:
        scene.editing = True
        scene.view.say("Click or type the sector to edit.")

    scene.app.scenes.open(dialogs.cheat_menu(scene, Choice("Edit a sector", start_editing, "e")))


def edit(scene: TrekScene, sector: Square) -> None:
    """Ask what the sector should become. One outside the galaxy is refused, and asked again."""
    if scene.engine.state.terrain.at(sector) == OUTSIDE:
        scene.act(Edit(*sector, " "))
        return
    scene.editing, scene.aim = False, sector
    choices = [
        Choice(label, partial(scene.act, Edit(*sector, letter)), key)
        for label, letter, key in (("Star", "*", "s"), ("Dilithium", "D", "d"), ("Empty", " ", "e"))
    ]
    text = [f"What should sector {scene.view.words.name(sector)} become?"]
    dialog = Dialog(scene.app, "Edit", text, [*choices, Choice("Go back", key="b")], docked=True)
    scene.app.scenes.open(dialog)
