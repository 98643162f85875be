"""The colours of the backdrop behind a map, which depend on its chapter."""

from typing import NamedTuple

from spacegames.engine.maps import GameMap
from spacegames.engine.voyage.route import ACTS
from spacegames.storage.resources import chapter_names
from spacegames.ui import theme
from spacegames.ui.art import Cloud


class Light(NamedTuple):
    # The colours of a galaxy's three clouds.
    gas: tuple[str, str, str]
    # What lies ahead in a trench: a wide haze, and the glare within it.
    haze: str
    glare: str
    # The colour of a chapter's name, and of its ring on the chart.
    tint: str = theme.YOU

    @property
    def clouds(self) -> tuple[Cloud, ...]:
        places = (0.3, 0.2, 0.75), (0.62, 0.8, 0.7), (0.05, 0.95, 0.5)
        return tuple((*place, colour) for place, colour in zip(places, self.gas, strict=True))


PLAIN = Light(("#1e3c7c", "#3c2068", "#0e4450"), "#a04a58", "#ff8a4a")
SHALLOWS = Light(("#14507c", "#0e5658", "#1e3c82"), "#2f7fa0", "#5fd3e3")
BURN = Light(("#6e2a1c", "#661a3c", "#5a3c10"), "#b0402c", "#ffa040")
IRON_MOON = Light(("#3a3f58", "#46206e", "#5a1830"), "#7a44a8", "#ff5a8a")
ACT_LIGHTS = (SHALLOWS, BURN, IRON_MOON)
# A campaign's chapters take these in turn.
CHAPTER_LIGHTS = (
    Light(("#1e4a96", "#16306e", "#0e4468"), "#2f62b0", "#6ab4ff", "#5aa9ff"),
    Light(("#7a2248", "#4a1e5e", "#5e1a30"), "#a83a66", "#ff7fa8", "#ff7fa8"),
    Light(("#6e4214", "#5e2618", "#4a3c16"), "#b0642c", "#ffb45e", "#ffb45e"),
    Light(("#46289a", "#2c2478", "#5a2070"), "#6a48c0", "#b197ff", "#b197ff"),
    Light(("#0c6058", "#124868", "#14503c"), "#1f8f88", "#5fe3d6", "#5fe3d6"),
    Light(("#2c5a1e", "#16483a", "#464e14"), "#5a9434", "#b4e66a", "#b4e66a"),
)


def chapter_light(chapter: int) -> Light:
    return CHAPTER_LIGHTS[chapter % len(CHAPTER_LIGHTS)]


def light_of(game_map: GameMap) -> Light:
    if game_map.chapter in ACTS:
        return ACT_LIGHTS[ACTS.index(game_map.chapter)]
    if game_map.chapter and game_map.chapter in (names := chapter_names(game_map.game)):
        return chapter_light(names.index(game_map.chapter))
    return PLAIN
