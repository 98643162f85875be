"""Makes missions from a seed.

The search counts steps and never looks at a clock, so a seed gives the same mission everywhere.
"""

from datetime import date

from spacegames.analysis.generator import galaxies, trenches
from spacegames.analysis.generator.workshop import Recipe, Workshop
from spacegames.engine.maps import GameMap

DIFFICULTIES = ("easy", "medium", "hard")
_MAKERS = {"trek": galaxies.MAKER, "trench": trenches.MAKER}


def daily(game: str, day: date) -> Workshop:
    """Each day of the week has its own mix of pieces."""
    maker = _MAKERS[game]
    recipe = Recipe(maker.mixes[day.weekday()], maker.daily_pars)
    return Workshop(maker, recipe, GameMap(game, (), f"Daily {day}", id=day.isoformat()))


def from_seed(game: str, seed: int, difficulty: str) -> Workshop:
    maker, level = _MAKERS[game], DIFFICULTIES.index(difficulty)
    # The week begins with its simplest mixes.
    mixes = maker.mixes[2 * level : 2 * level + 3]
    recipe = Recipe(mixes[seed % len(mixes)], maker.pars[level])
    return Workshop(maker, recipe, GameMap(game, (), f"Seed {seed}, {difficulty}"))
