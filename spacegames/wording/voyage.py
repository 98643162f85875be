"""What the voyage says: of prizes, of its end, and to a player who is new to it."""

from typing import NamedTuple

from spacegames.engine.kit import SYSTEMS, Fitted
from spacegames.engine.voyage import (
    ACTS,
    LEGS,
    LEGS_AN_ACT,
    POINTS_A_CRATE,
    POINTS_A_HULL,
    POINTS_A_LEG,
    POINTS_FOR_NOTHING,
    REPAIRED,
    Holds,
    Prize,
    Rank,
    Ship,
    with_prize,
)

MOTTO = "One run through both games, with one ship to lose."
FAIR = "Either board can be won, crate and all, without a scratch."
LAST_LEG = "No crate lies here. Reach the vent, and the voyage is won."
WON = "They built a moon of iron and left one vent open. Nine legs, and you found it. Come home."
LOST = "That board had a way through without a scratch. Watch it, or set out again."
ABANDONED = "You turned for home. The station is still out there."

RUN = (
    f"{LEGS} legs in three acts. Each act is two galaxies and a trench.",
    "Hull, energy and systems carry from leg to leg. Lose one leg, and the voyage is over.",
    "Trick enemies into wrecking each other for energy. Your own hits give none.",
)
COURSES = (
    "Before each leg you pick one of two boards, and with it the prize in its crate.",
    "Take the crate and win the leg, and the prize is yours.",
    FAIR,
)
STAKES = (
    "There are no hints or restarts. Once in each leg you may take back your last move.",
    f"A leg scores {POINTS_A_LEG}, a crate {POINTS_A_CRATE}, and each hull left at the end "
    f"{POINTS_A_HULL}. Each turn costs 1.",
    "Win as Captain to fly as Admiral. Only the first try of today's voyage counts.",
)


class PrizeWords(NamedTuple):
    name: str
    kind: str
    rule: str
    sprite: str


def about_prize(prize: Prize, ship: Ship) -> PrizeWords:
    """`ship` is the ship that would open the crate."""
    after = with_prize(ship, prize)
    if prize.system:
        fitted = Fitted(prize.system, prize.holds is Holds.IMPROVEMENT)
        kind, rule = "New system", SYSTEMS[prize.system].rule
        if fitted.improved:
            kind, rule = "Improved", f"It takes {fitted.price} energy, which is one less."
        return PrizeWords(fitted.word.title(), kind, rule, f"system_{prize.system.value}")
    hull = f"Hull {after.hull} of {after.most_hull}"
    if prize.holds is Holds.REPAIRS:
        rule = f"Mends {REPAIRED} hull, or with none to mend, {POINTS_FOR_NOTHING} points."
        return PrizeWords("Repairs", hull, rule, "repair")
    rule = "One more hull, and the room to keep it."
    if ship.plated:
        rule = f"Mends 1 hull, or with none to mend, {POINTS_FOR_NOTHING} points."
    return PrizeWords("Plating", hull, rule, "plating")


def place_of(leg: int) -> str:
    """`leg` is counted from 0."""
    return f"{ACTS[leg // LEGS_AN_ACT]} · Leg {leg + 1} of {LEGS}"


def which(rank: Rank, seed: int, day: str) -> str:
    return f"{rank.value.title()} · {day or f'seed {seed}'}"
