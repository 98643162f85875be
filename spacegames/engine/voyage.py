"""What every voyage is made of: its ranks, the ship between legs, and prizes (V12-V14).

The end of the file has the first rules, which voyages begun under them keep. The present rules
are in `rulebooks.py`.
"""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum
from typing import NamedTuple

from spacegames.engine.dice import Dice
from spacegames.engine.equipment.kit import ENERGIES, Fitted, Kit, Module, System, equipment_of
from spacegames.engine.maps import GameMap

LEGS, LEGS_AN_ACT, COURSES = 9, 3, 2
# The numbers of the sets of rules that a voyage may have been begun under.
FIRST_RULES, LATEST_RULES = 1, 2
# The courses of a leg, in the order that they are offered.
CALM, DARING = range(COURSES)
ACTS = ("The Shallows", "The Burn", "The Iron Moon")
POINTS_A_LEG, POINTS_A_HULL = 100, 50
# The hull that repairs mend.
REPAIRED = 2


class Rank(Enum):
    """The ranks, lowest first. The value is its word in a save and on the command line."""

    CAPTAIN = "captain"
    ADMIRAL = "admiral"
    ONE_STAR = "admiral-1"
    TWO_STARS = "admiral-2"
    THREE_STARS = "admiral-3"
    FOUR_STARS = "admiral-4"
    FIVE_STARS = "admiral-5"


class RankRules(NamedTuple):
    """V13: what a rank changes. Legs are counted from 0."""

    title: str
    # What it adds to the rank before, as the player reads it.
    adds: str
    hull: int = 3
    most_hull: int = 3
    energy: int = 3
    jammed: tuple[int, ...] = (LEGS - 1,)
    # The energy with which the last leg is entered.
    last_energy: int = ENERGIES[-1]
    take_back: bool = True


# Each rank keeps the rules of the one before.
_CAPTAIN = RankRules("Captain", "Start with 3 hull and 3 energy.")
_ADMIRAL = RankRules(
    "Admiral", "2 hull, 2 energy, more enemies and longer trenches.", hull=2, most_hull=2, energy=2
)
_ONE = _ADMIRAL._replace(
    title="Admiral, one star", adds="As before, and leg 9 begins with 4 energy.", last_energy=4
)
_TWO = _ONE._replace(
    title="Admiral, two stars", adds="As before, and leg 6 is jammed too.", jammed=(5, 8)
)
_THREE = _TWO._replace(
    title="Admiral, three stars", adds="As before, and leg 8 is jammed too.", jammed=(5, 7, 8)
)
_FOUR = _THREE._replace(
    title="Admiral, four stars", adds="As before, with no take-back.", take_back=False
)
_FIVE = _FOUR._replace(
    title="Admiral, five stars", adds="As before, and you start with only 1 hull.", hull=1
)
RANKS = dict(zip(Rank, (_CAPTAIN, _ADMIRAL, _ONE, _TWO, _THREE, _FOUR, _FIVE), strict=True))


class Ship(NamedTuple):
    """V12: the ship between legs. It has a field for each key of `kit.EQUIPMENT`."""

    hull: int
    most_hull: int
    energy: int
    systems: tuple[Fitted, ...]
    # V14: only the first plating makes room for more hull.
    plated: bool = False
    modules: tuple[Module, ...] = ()
    jammed: bool = False

    @property
    def kit(self) -> Kit:
        return Kit(**equipment_of(self))


class Holds(Enum):
    """What a crate can hold. The value is its word in a save."""

    SYSTEM = "system"
    IMPROVEMENT = "improvement"
    REPAIRS = "repairs"
    PLATING = "plating"
    MODULE = "module"


class Prize(NamedTuple):
    holds: Holds
    system: System | None = None
    module: Module | None = None


class Leg(NamedTuple):
    """A leg whose course has been set, and the moves made in it."""

    # CALM or DARING.
    course: int
    prize: Prize | None
    actions: str = ""
    took_back: bool = False
    # The player has gone on from its result, so it can't be taken back.
    closed: bool = False


def first_ship(rank: Rank, system: System) -> Ship:
    rules = RANKS[rank]
    return Ship(rules.hull, rules.most_hull, rules.energy, (Fitted(system),))


def equipped(board: GameMap, ship: Ship) -> GameMap:
    """V12: return a leg's map with the ship's equipment. A board that is jammed stays so."""
    keys = equipment_of(ship)
    keys.update(modules=ship.modules or None, jammed=board.jammed or ship.jammed or None)
    return replace(board, **keys)


def _fit(ship: Ship, prize: Prize) -> Ship:
    """Fit the prize's system, or improve it. Systems stay in their usual order."""
    assert prize.system
    fitted = {one.system: one for one in ship.systems}
    fitted[prize.system] = Fitted(prize.system, prize.holds is Holds.IMPROVEMENT)
    return ship._replace(systems=tuple(fitted[one] for one in System if one in fitted))


def _add_module(ship: Ship, prize: Prize) -> Ship:
    """Fit the prize's module. A system's first module also improves it."""
    assert prize.module
    if prize.module.system:
        ship = _fit(ship, Prize(Holds.IMPROVEMENT, prize.module.system))
    aboard = (*ship.modules, prize.module)
    return ship._replace(modules=tuple(module for module in Module if module in aboard))


def _repair(ship: Ship, prize: Prize) -> Ship:
    return ship._replace(hull=min(ship.most_hull, ship.hull + REPAIRED))


def _plate(ship: Ship, prize: Prize) -> Ship:
    most = ship.most_hull if ship.plated else ship.most_hull + 1
    return ship._replace(hull=min(most, ship.hull + 1), most_hull=most, plated=True)


class PrizeRule(NamedTuple):
    """What one kind of prize does to the ship. Its words are in `wording/voyage.py`."""

    apply: Callable[[Ship, Prize], Ship]
    # Whether a prize of this kind also names a system, or a module.
    has_system: bool = False
    has_module: bool = False


PRIZES = {
    Holds.SYSTEM: PrizeRule(_fit, has_system=True),
    Holds.IMPROVEMENT: PrizeRule(_fit, has_system=True),
    Holds.REPAIRS: PrizeRule(_repair),
    Holds.PLATING: PrizeRule(_plate),
    Holds.MODULE: PrizeRule(_add_module, has_module=True),
}


def with_prize(ship: Ship, prize: Prize) -> Ship:
    """V14: return the ship once a crate is opened. A useless prize leaves it as it was."""
    rule = PRIZES.get(prize.holds)
    if not rule or (rule.has_system, rule.has_module) != (bool(prize.system), bool(prize.module)):
        raise ValueError(f"No crate holds {prize!r}.")
    return rule.apply(ship, prize)


def menders(ship: Ship) -> Ship:
    """V19: return a ship that has just won a leg, with a hull mended if its menders can."""
    if Module.MENDERS not in ship.modules or ship.energy < ENERGIES[-1]:
        return ship
    return ship._replace(hull=min(ship.most_hull, ship.hull + 1))


def landed(ship: Ship, kit: Kit, prize: Prize | None = None) -> Ship:
    """V12: return the ship after a leg is won with this kit, and its crate is opened."""
    ship = menders(ship._replace(hull=kit.hull, energy=kit.energy))
    return with_prize(ship, prize) if prize and kit.has_crate else ship


# The first rules. Saves replay them, so nothing below may change.


class Score(NamedTuple):
    """What a score is made of under the first rules."""

    legs: int = 0
    crates: int = 0
    # Crates whose prize was of no use.
    spare_crates: int = 0
    # Counted only once the voyage is won.
    hull: int = 0
    turns: int = 0

    @property
    def points(self) -> dict[str, int]:
        return {
            "Legs": POINTS_A_LEG * self.legs,
            "Crates": 25 * self.crates + 50 * self.spare_crates,
            "Hull": POINTS_A_HULL * self.hull,
            "Turns": -self.turns,
        }

    @property
    def total(self) -> int:
        return sum(self.points.values())


def prizes(seed: int, leg: int, ship: Ship) -> tuple[Prize | None, ...]:
    """Return what each course's crate holds under the first rules. The last leg has none."""
    if leg == LEGS - 1:
        return (None,) * COURSES
    systems = (System.TORPEDO, System.JUMP, System.CLOAK, System.PULSE)
    kinds = [
        [Prize(Holds.SYSTEM, system) for system in systems if not ship.kit.fitted(system)],
        [Prize(Holds.IMPROVEMENT, one.system) for one in ship.systems if not one.improved],
        [Prize(Holds.REPAIRS)],
        [Prize(Holds.PLATING)],
    ]
    useful = [kind for kind in kinds if kind and with_prize(ship, kind[0]) != ship]
    # A ship that lacks nothing is offered repairs, which it may need by the end, and plating.
    choose, found = Dice(f"voyage {seed} prizes", leg).choose, []
    for _ in range(COURSES):
        kind = choose(useful or [kind for kind in kinds[2:] if kind[0] not in found])
        useful = [other for other in useful if other is not kind]
        found.append(choose(kind))
    return tuple(found)


def after_leg(ship: Ship, score: Score, kit: Kit, prize: Prize | None) -> tuple[Ship, Score]:
    """Return the ship and the first rules' score after a leg is won. It counts no turns."""
    before, ship = landed(ship, kit), landed(ship, kit, prize)
    score = score._replace(legs=score.legs + 1)
    if kit.has_crate and prize:
        spare = score.spare_crates + (ship == before)
        score = score._replace(crates=score.crates + 1, spare_crates=spare)
    return ship, score._replace(hull=ship.hull) if score.legs == LEGS else score
