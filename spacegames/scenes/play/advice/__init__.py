"""What the game tells the player of the future: foresight without dice, and odds with them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from spacegames.scenes.play.advice.advisor import Advisor
from spacegames.scenes.play.advice.chances import Chances
from spacegames.scenes.play.advice.foresight import Foresight

if TYPE_CHECKING:
    from spacegames.scenes.play.scene import AnyPlayScene


def advisor_for(scene: AnyPlayScene) -> Advisor:
    """A hidden wormhole goes with the dice, because a preview would give it away."""
    game_map = scene.engine.map
    return Chances(scene) if game_map.has_dice or game_map.wormhole else Foresight(scene)
