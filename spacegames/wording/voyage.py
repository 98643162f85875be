"""What the voyage says: of crates, courses and its end, and to a player who is new to it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from spacegames.engine.equipment.kit import SYSTEMS, Module, System
from spacegames.engine.pieces import Piece
from spacegames.engine.turn import State
from spacegames.engine.voyage.crates import REPAIRED, Offer, Supply, with_offer
from spacegames.engine.voyage.ranks import RANKS, Rank
from spacegames.engine.voyage.route import ACTS, LEGS, LEGS_AN_ACT
from spacegames.engine.voyage.ship import Ship
from spacegames.storage.logbook import Entry

ANY_SHIP = "Any ship can fly this without losing hull."
YOUR_SHIP = "Your ship can fly this without losing hull."
NO_SAFE_WAY = "No safe way was found for your ship."
NO_CHANCE_FOUND = "No way to win this leg was found, from any of your turns."
BREAK_THE_FLAGSHIP = "The flagship holds the dilithium. Hit it, or lure its escorts into it."
REACH_THE_VENT = "Reach the vent to win the voyage."
# What the ace says on the last leg, by the turn after which he says it.
ACE = {
    0: "You have come a long way. This trench is mine, and no one has reached its end.",
    9: "You fly well. I have all night, and you have a very small ship.",
    18: "All guns, stop that fighter! Do not let it near the vent!",
}
ACE_BEATEN = 'The ace, on the radio: "Well flown, pilot. Go home. I would have liked to race you."'
ACE_WINS = 'The ace: "Close."'


class OfferWords(NamedTuple):
    name: str
    kind: str
    rule: str
    sprite: str


def about(offer: Offer) -> OfferWords:
    """Return the words and the picture of an offer."""
    name = offer.value.title()
    if isinstance(offer, System):
        kind = f"System · {SYSTEMS[offer].price} energy"
        return OfferWords(name, kind, SYSTEMS[offer].rule, f"system_{offer.value}")
    if isinstance(offer, Module):
        host = offer.system.value.title() if offer.system else "the ship"
        return OfferWords(name, f"For {host}", offer.rule, offer.sprite)
    if offer is Supply.REPAIRS:
        return OfferWords(name, "Takes no slot", f"Mends up to {REPAIRED} hull.", "repair")
    return OfferWords(name, "Takes no slot", "Gain 1 hull, and room for 1 more.", "plating")


def consequence(ship: Ship, offer: Offer, replaced: Module | None) -> str:
    """Return what keeping an offer would lose, and what it would do to the hull or a price."""
    after = with_offer(ship, offer, replaced)
    if isinstance(offer, System):
        return f"{offer.value.title()} fills a bay, and stays to the end."
    if isinstance(offer, Supply):
        if after == ship:
            return "Your hull is full, so this would mend nothing."
        return f"Your hull will be {after.hull} of {after.most_hull}."
    told = [f"Lose {replaced.value.title()}." if replaced else "It takes an empty slot."]
    for old, new in zip(ship.systems, after.systems, strict=True):
        if new.price != old.price:
            again = " again" if new.price > old.price else ""
            told.append(f"{new.system.value.title()} will cost {new.price}{again}.")
    return " ".join(told)


def brief(leg: int, offers: Sequence[Offer], state: State) -> str:
    """Return what there is to do on a leg, besides winning it."""
    if offers:
        *others, last = (offer.value.title() for offer in offers)
        names = f"{', '.join(others)} or {last}" if others else last
        if state.kit.has_crate:
            return f"The crate is aboard. Win the leg to keep {names}."
        return f"The crate offers {names}."
    if any(enemy.piece is Piece.FLAGSHIP for enemy in state.enemies):
        return BREAK_THE_FLAGSHIP
    return REACH_THE_VENT if leg == LEGS - 1 else "Take the dilithium, and bring it next to Earth."


def systems_used(systems: Sequence[System], briefly: bool = False) -> str:
    """Return a sentence on the systems that a line uses, as in "It takes Torpedo twice."."""
    times = {1: "once", 2: "twice"}
    counts = Counter(systems).most_common()
    uses = [f"{one.value.title()} {times.get(count, f'{count} times')}" for one, count in counts]
    if len(uses) > (1 if briefly else 2):
        return f"It uses systems {len(systems)} times."
    return f"It takes {' and '.join(uses) or 'no system'}."


def chance_missed(turn: int, is_last: bool, move: str) -> str:
    """Return the move that would have saved a leg. It is the last chance only if proved so."""
    if is_last:
        return f"Turn {turn} was your last chance: {move}."
    return f"You could still have won on turn {turn}: {move}."


def place_of(leg: int) -> str:
    """Return a leg's act and number. `leg` is counted from 0."""
    return f"{ACTS[leg // LEGS_AN_ACT]} · Leg {leg + 1} of {LEGS}"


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
        return "Home by dawn", "Two ships set out, and two come home."
    if entry.ending:
        return f"Lost on leg {leg}", entry.ending
    if entry.seed is None:
        return f"Ended on leg {leg}", "Only its rank and its score were recorded."
    return "Turned back", f"You gave up on leg {leg}. The station is still out there."
