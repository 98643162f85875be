"""A voyage that plays by itself, one leg after another."""

from typing import Any

from spacegames.engine.history import Engine
from spacegames.scenes.app import App
from spacegames.scenes.play.hud import Hud
from spacegames.scenes.replay import ReplayScene
from spacegames.session.replaying import replay_voyage
from spacegames.storage.voyages import VoyageSave
from spacegames.ui.commands import Command
from spacegames.ui.menu import Button


def watch(app: App, save: VoyageSave, file_name: str = "") -> "LegReplayScene":
    return LegReplayScene(app, replay_voyage(save), 0, file_name)


class LegReplayScene(ReplayScene):
    """It offers no try, since the voyage may be one that is still being flown."""

    def __init__(self, app: App, legs: list[Engine[Any]], leg: int, file_name: str) -> None:
        super().__init__(app, legs[leg], f"Leg {leg + 1}", file_name=file_name)
        self.legs, self.leg = legs, leg
        self._played_out = False

    def controls(self) -> dict[Command, Button]:
        label = "Next leg" if self.leg + 1 < len(self.legs) else "First leg"
        return super().controls() | {Command.TRY: Button("next_leg", label, self.next_leg)}

    def next_leg(self) -> None:
        leg = (self.leg + 1) % len(self.legs)
        following = LegReplayScene(self.app, self.legs, leg, self.file_name)
        following.speed = self.speed
        self.close()
        self.app.scenes.open(following)

    def update(self, seconds: float) -> bool:
        was_playing, moving = self.playing, super().update(seconds)
        self._played_out = self.position == self.last and (was_playing or self._played_out)
        if self._played_out and not moving and self.leg + 1 < len(self.legs):
            self.next_leg()
            return True
        return moving

    def hud(self) -> Hud:
        return super().hud()._replace(leg=self.leg + 1)
