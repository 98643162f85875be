"""The dialog that sets a draft's hull, energy and systems."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from spacegames.engine.kit import ENERGIES, HULLS, Fitted, Kit, System
from spacegames.scenes.app import App
from spacegames.scenes.dialog import Dialog
from spacegames.scenes.editor import drafts
from spacegames.scenes.editor.document import Document
from spacegames.ui import theme, widgets
from spacegames.ui.canvas import Canvas
from spacegames.ui.menu import Button

ROW_HEIGHT, LABEL_WIDTH = 32, 104


class Setting(NamedTuple):
    name: str
    sprite: str
    # The kit that each choice gives, by its label.
    choices: dict[str, Kit]


class ShipDialog(Dialog):
    """Each choice changes the map at once, and is one step to undo."""

    def __init__(self, app: App, document: Document) -> None:
        super().__init__(app, "Ship", [], [Button("ok", "Done")])
        self.document = document
        self.menu.reset(f"hull {document.draft.kit.hull}")

    def equip(self, kit: Kit) -> None:
        self.document.change(drafts.equipped(self.document.draft, kit))

    def field_height(self) -> float:
        return ROW_HEIGHT * len(_settings(self.document.draft.kit))

    def draw_field(self, canvas: Canvas, rect: FRect) -> None:
        column = widgets.Column(canvas, rect)
        for setting in _settings(self.document.draft.kit):
            self._draw_setting(canvas, column.take(ROW_HEIGHT).inflate(0, -6), setting)

    def _draw_setting(self, canvas: Canvas, row: FRect, setting: Setting) -> None:
        """The choice in force is filled, and the one with the focus has a ring."""
        canvas.sprite(setting.sprite, (row.left + 10, row.centery), 20, tint=theme.YOU)
        canvas.caps(setting.name, (row.left + 26, row.centery), 10)
        strip = row.clip(row.move(LABEL_WIDTH, 0))
        places = widgets.side_by_side(strip, len(setting.choices), 5)
        for (label, kit), place in zip(setting.choices.items(), places, strict=True):
            if self.menu.add(f"{setting.name} {label}", place, partial(self.equip, kit)):
                canvas.plate(place.inflate(6, 6), None, theme.TEXT, cut=7, weight=2)
            chosen = kit == self.document.draft.kit
            canvas.plate(place, theme.YOU if chosen else theme.RAISED, cut=5)
            canvas.caps(label, place.center, 10, theme.VOID if chosen else theme.TEXT, "center")


def _settings(kit: Kit) -> list[Setting]:
    return [
        Setting("hull", "hull_pip", {str(n): kit._replace(hull=n) for n in HULLS}),
        Setting("energy", "energy_pip", {str(n): kit._replace(energy=n) for n in ENERGIES}),
        *(Setting(one.value, f"system_{one.value}", _fittings(kit, one)) for one in System),
    ]


def _fittings(kit: Kit, system: System) -> dict[str, Kit]:
    def refitted(new: Fitted | None) -> Kit:
        aboard = (new if one is system else kit.fitted(one) for one in System)
        return kit._replace(systems=tuple(filter(None, aboard)))

    return {
        "none": refitted(None),
        "fitted": refitted(Fitted(system)),
        "improved": refitted(Fitted(system, improved=True)),
    }
