"""The text that tells friends how a voyage went, and the reading of a seed from such text."""

import re
from typing import NamedTuple

from spacegames.engine.equipment.kit import System
from spacegames.engine.voyage.ranks import RANKS, Rank
from spacegames.engine.voyage.route import LEGS, RULES
from spacegames.storage.logbook import Entry

NO_SEED = "Give just the seed's number, or paste the whole of a friend's result."
TWO_RESULTS = "That holds more than one result. Copy just one."
EARLIER_RULES = "That result was made under earlier rules, so your boards will differ."
LONGEST_SEED = 20
SQUARES = {"clean": "🟦", "won": "🟦", "hurt": "🟨", "lost": "🟥", "not flown": "⬛"}

_RANKS = {rules.title.lower(): rank for rank, rules in RANKS.items()}
_SYSTEMS = {system.value: system for system in System}
# Digits, which may be grouped in threes.
_NUMBER = r"-?\d{1,3}(?:[, ]\d{3})+|-?\d+"
_BARE_NUMBER = re.compile(rf"(?:seed(?: ?: ?| |(?!-)))?#?({_NUMBER})\.?")
_LAST_LINE = re.compile(
    rf"({'|'.join(_RANKS)}) ?· ?(?:({'|'.join(_SYSTEMS)}) ?· ?)?"
    r"seed (-?\d+(?:,\d{3})*)(?: ?· ?rules (\d+))?"
)
_DAY = re.compile(r"trench voyage (\d{4})-(\d\d)-(\d\d):")


def shared(entry: Entry) -> str:
    """Return a voyage's result as text. `read_seed` reads it back."""
    legs = "won" if entry.won else f"{entry.score.legs} of {LEGS} legs"
    practice = "" if entry.counts else ", not a first try" if entry.day else ", in practice"
    facts = [RANKS[entry.rank].title, *(system.value for system in entry.systems[:1])]
    facts += [f"seed {entry.seed}"] * (entry.seed is not None)
    facts.append("earlier rules" if entry.of_earlier_rules else f"rules {RULES}")
    name = f"Trek & Trench voyage {entry.day}".strip()
    squares = "".join(SQUARES[fate] for fate in entry.fates)
    return f"{name}: {legs}, {entry.score.total} points{practice}\n{squares}\n{' · '.join(facts)}"


class Seed(NamedTuple):
    """A seed, and what else its result says."""

    seed: int
    rank: Rank | None = None
    system: System | None = None
    earlier_rules: bool = False


def read_seed(text: str) -> Seed:
    """Return the seed in a bare number or a copied result. Raises ValueError with a message."""
    # Each line's > marks go, since mail may have quoted and wrapped the result.
    text = " ".join(text[:100_000].lower().replace(">", " ").split())
    if bare := _BARE_NUMBER.fullmatch(text):
        return Seed(_whole_number(bare[1]))
    found = {
        Seed(_whole_number(seed), _RANKS[rank], _SYSTEMS.get(system), rules != str(RULES))
        for rank, system, seed, rules in _LAST_LINE.findall(text)
    }
    # A day's result may have a date, and no line with a rank and a seed.
    days = {int("".join(day)) for day in _DAY.findall(text)} - {one.seed for one in found}
    found |= {Seed(day, Rank.CAPTAIN, None, f"rules {RULES}" not in text) for day in days}
    if len(found) != 1:
        raise ValueError(TWO_RESULTS if found else NO_SEED)
    return found.pop()


def _whole_number(digits: str) -> int:
    digits = re.sub("[, ]", "", digits)
    if len(digits.lstrip("-")) > LONGEST_SEED:
        raise ValueError(f"A seed has {LONGEST_SEED} digits at most.")
    return int(digits)
