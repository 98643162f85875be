"""What the voyage says: of prizes, of its end, and to a player who is new to it."""

from typing import NamedTuple

from spacegames.engine.equipment.kit import SYSTEMS, Fitted, Module, System
from spacegames.engine.voyage import (
    ACTS,
    LEGS,
    LEGS_AN_ACT,
    RANKS,
    REPAIRED,
    Holds,
    Prize,
    Rank,
    Ship,
    with_prize,
)
from spacegames.storage.logbook import Entry

FAIR = "Either board can be won with its crate, and without losing hull."
TWO_BAYS = "Your ship has room for two systems, and keeps them to the end."
COULD_BE_WON = "This board could be won without losing hull."
# What the ace says on the last leg, by the turn after which he says it.
ACE = {
    0: "You have come a long way. This trench is mine, and no one has reached its end.",
    9: "You fly well. I have all night, and you have a very small ship.",
    18: "All guns, stop that fighter! Do not let it near the vent!",
}
ACE_BEATEN = 'The ace, on the radio: "Well flown, pilot. Go home. I would have liked to race you."'
ACE_WINS = 'The ace: "Close."'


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
            kind, rule = f"For {host.value if host else 'the ship'}", module.rule
            if host and after.systems != ship.systems:
                rule += f" {host.value.title()} takes 1 less energy."
            return PrizeWords(word.title(), kind, rule, module.sprite)
        case Prize(Holds.REPAIRS):
            return PrizeWords("Repairs", hull, mends.format(REPAIRED), "repair")
        case Prize(Holds.PLATING):
            rule = mends.format(1) if ship.plated else "Gain 1 hull, and raise your maximum by 1."
            return PrizeWords("Plating", hull, rule, "plating")
    raise ValueError(f"There are no words for {prize!r}.")


def place_of(leg: int) -> str:
    """Return a leg's act and number. `leg` is counted from 0."""
    return f"{ACTS[leg // LEGS_AN_ACT]} · Leg {leg + 1} of {LEGS}"


def without_crate(leg: int) -> str:
    """Return the goal of one of the last two legs."""
    if leg == LEGS - 1:
        return "Reach the vent to win the voyage."
    return "The flagship holds the dilithium. Circle it, so that its escorts fly into it."


def call(wrecks: int) -> str:
    """Return the word for several wrecks in one turn, or "" for one."""
    return {1: "", 2: "Double", 3: "Triple"}.get(wrecks, f"{wrecks} at once")


def which(rank: Rank, seed: int, day: str) -> str:
    return f"{RANKS[rank].title} · {day or f'seed {seed}'}"


def locked(rank: Rank) -> str:
    return f"Win as {RANKS[list(Rank)[list(Rank).index(rank) - 1]].title} first."


def verdict(entry: Entry) -> tuple[str, str]:
    """Return the heading and the sentence for a voyage that has ended."""
    leg = entry.score.legs + 1
    if entry.won:
        return "Home by dawn", "Two ships set out, and two come home. The iron moon is an ember."
    if entry.ending:
        return f"Lost on leg {leg}", entry.ending
    if entry.seed is None:
        return f"Ended on leg {leg}", "Only its rank and its score were recorded."
    return "Turned back", f"You gave up on leg {leg}. The station is still out there."
