"""What the voyage says: of prizes, of its end, and to a player who is new to it."""

from typing import NamedTuple

from spacegames.engine.kit import SYSTEMS, Fitted, Module, System
from spacegames.engine.voyage import (
    ACTS,
    LEGS,
    LEGS_AN_ACT,
    RANKS,
    Holds,
    Prize,
    Rank,
    Ship,
    with_prize,
)

FAIR = "Either board can be won with its crate, and without losing hull."
FLAGSHIP_LEG = "The flagship holds the dilithium. Circle it, so that its escorts fly into it."
LAST_LEG = "This board has no crate. Reach the vent, and the voyage is won."
WON = "They built a moon of iron and left one vent open. Nine legs, and you found it. Come home."
LOST = "That board could be won unharmed. Watch a solution, or set out again."
ABANDONED = "You turned for home. The station is still out there."

RUN = (
    f"{LEGS} boards, called legs, in three acts. Each act is two galaxies and a trench.",
    "Hull, energy and systems carry from leg to leg. Lose one leg, and the voyage is over.",
    "You gain energy when enemies wreck each other, but not when you destroy them.",
)


class PrizeWords(NamedTuple):
    name: str
    kind: str
    rule: str
    sprite: str


def about_prize(prize: Prize, ship: Ship) -> PrizeWords:
    """Return the words and picture of a prize, for the ship that would open its crate."""
    after = with_prize(ship, prize)
    hull = f"Hull {after.hull} of {after.most_hull}"
    mends = "Mends up to {} hull when you win this leg."
    match prize:
        case Prize(Holds.SYSTEM, System(value=word) as system):
            return PrizeWords(word.title(), "New system", SYSTEMS[system].rule, f"system_{word}")
        case Prize(Holds.IMPROVEMENT, System(value=word) as system):
            fitted = Fitted(system, improved=True)
            rule = f"It costs 1 less energy: now {fitted.price}."
            return PrizeWords(fitted.word.title(), "Improved", rule, f"system_{word}")
        case Prize(Holds.MODULE, module=Module(value=word, system=host) as module):
            kind, rule = f"{host.value if host else 'ship'} module".capitalize(), module.rule
            if host and after.systems != ship.systems:
                rule += f" {host.value.title()} takes 1 less energy."
            return PrizeWords(word.title(), kind, rule, module.sprite)
        case Prize(Holds.REPAIRS):
            return PrizeWords("Repairs", hull, mends.format(ship.repaired), "repair")
        case Prize(Holds.PLATING):
            rule = mends.format(1) if ship.plated else "Gain 1 hull, and raise your maximum by 1."
            return PrizeWords("Plating", hull, rule, "plating")
    raise ValueError(f"There are no words for {prize!r}.")


def place_of(leg: int) -> str:
    """Return a leg's act and number. `leg` is counted from 0."""
    return f"{ACTS[leg // LEGS_AN_ACT]} · Leg {leg + 1} of {LEGS}"


def which(rank: Rank, seed: int, day: str) -> str:
    return f"{RANKS[rank].title} · {day or f'seed {seed}'}"
