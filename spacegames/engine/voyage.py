"""The voyage's own rules: the ship between legs, what crates hold, and the score (V12-V17)."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum
from typing import NamedTuple

from spacegames.engine.dice import Dice
from spacegames.engine.kit import ENERGIES, Fitted, Kit, Module, System, equipment_of
from spacegames.engine.maps import GameMap

LEGS, LEGS_AN_ACT, COURSES = 9, 3, 2
ACTS = ("The Shallows", "The Burn", "The Iron Moon")
# A voyage keeps the rules that it began under. One that names none has the first.
FIRST_RULES = LATEST_RULES = 1
REPAIRED = 2
POINTS_A_LEG, POINTS_A_CRATE, POINTS_A_HULL, POINTS_FOR_NOTHING = 100, 25, 50, 50


class Rank(Enum):
    CAPTAIN = "captain"
    ADMIRAL = "admiral"


# V13: the hull and the energy that each rank sets out with.
STARTS = {Rank.CAPTAIN: (3, 3), Rank.ADMIRAL: (2, 2)}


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


class Prize(NamedTuple):
    holds: Holds
    system: System | None = None


class Score(NamedTuple):
    """V17: what a score is made of."""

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
            "Crates": POINTS_A_CRATE * self.crates + POINTS_FOR_NOTHING * self.spare_crates,
            "Hull": POINTS_A_HULL * self.hull,
            "Turns": -self.turns,
        }

    @property
    def total(self) -> int:
        return sum(self.points.values())


def first_ship(rank: Rank, system: System) -> Ship:
    hull, energy = STARTS[rank]
    return Ship(hull, hull, energy, (Fitted(system),))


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


def _repair(ship: Ship, prize: Prize) -> Ship:
    return ship._replace(hull=min(ship.most_hull, ship.hull + REPAIRED))


def _plate(ship: Ship, prize: Prize) -> Ship:
    most = ship.most_hull if ship.plated else ship.most_hull + 1
    return ship._replace(hull=min(most, ship.hull + 1), most_hull=most, plated=True)


class PrizeRule(NamedTuple):
    """What one kind of prize does to the ship. Its words are in `wording/voyage.py`."""

    apply: Callable[[Ship, Prize], Ship]
    # Whether a prize of this kind also names a system.
    has_system: bool = False


PRIZES = {
    Holds.SYSTEM: PrizeRule(_fit, has_system=True),
    Holds.IMPROVEMENT: PrizeRule(_fit, has_system=True),
    Holds.REPAIRS: PrizeRule(_repair),
    Holds.PLATING: PrizeRule(_plate),
}


def with_prize(ship: Ship, prize: Prize) -> Ship:
    """V14: return the ship once a crate is opened. A useless prize leaves it as it was."""
    if prize.holds not in PRIZES or PRIZES[prize.holds].has_system != bool(prize.system):
        raise ValueError(f"No crate holds {prize!r}.")
    return PRIZES[prize.holds].apply(ship, prize)


def prizes(seed: int, leg: int, ship: Ship) -> tuple[Prize | None, ...]:
    """V14: return what each course's crate holds. The two differ, and the last leg has none.

    Saves replay this choice, so it names each prize and system, and takes in no later one.
    """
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


def menders(ship: Ship) -> Ship:
    """V19: return a ship that has just won a leg, with a hull mended if its menders can."""
    if Module.MENDERS not in ship.modules or ship.energy < ENERGIES[-1]:
        return ship
    return ship._replace(hull=min(ship.most_hull, ship.hull + 1))


def after_leg(ship: Ship, score: Score, kit: Kit, prize: Prize | None) -> tuple[Ship, Score]:
    """Return the ship and the score after a leg is won with this kit. It counts no turns."""
    ship = menders(ship._replace(hull=kit.hull, energy=kit.energy))
    score = score._replace(legs=score.legs + 1)
    if kit.has_crate and prize:
        before, ship = ship, with_prize(ship, prize)
        score = score._replace(
            crates=score.crates + 1, spare_crates=score.spare_crates + (ship == before)
        )
    return ship, score._replace(hull=ship.hull) if score.legs == LEGS else score
