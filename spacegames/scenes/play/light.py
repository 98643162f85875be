"""The light that a map is seen in. It goes by the map's chapter."""

from typing import NamedTuple

from spacegames.engine.maps import GameMap
from spacegames.engine.voyage import ACTS
from spacegames.ui.art import Cloud


class Light(NamedTuple):
    # The colours of a galaxy's three clouds.
    gas: tuple[str, str, str]
    # What lies ahead in a trench: a wide haze, and the glare within it.
    haze: str
    glare: str

    @property
    def clouds(self) -> tuple[Cloud, ...]:
        places = (0.3, 0.2, 0.75), (0.62, 0.8, 0.7), (0.05, 0.95, 0.5)
        return tuple((*place, colour) for place, colour in zip(places, self.gas, strict=True))


PLAIN = Light(("#1e3c7c", "#3c2068", "#0e4450"), "#a04a58", "#ff8a4a")
SHALLOWS = Light(("#14507c", "#0e5658", "#1e3c82"), "#2f7fa0", "#5fd3e3")
BURN = Light(("#6e2a1c", "#661a3c", "#5a3c10"), "#b0402c", "#ffa040")
IRON_MOON = Light(("#3a3f58", "#46206e", "#5a1830"), "#7a44a8", "#ff5a8a")
ACT_LIGHTS = (SHALLOWS, BURN, IRON_MOON)
_BY_CHAPTER = dict(zip(ACTS, ACT_LIGHTS, strict=True))


def light_of(game_map: GameMap) -> Light:
    return _BY_CHAPTER.get(game_map.chapter, PLAIN)
