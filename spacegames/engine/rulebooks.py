"""The voyage's present prizes and score (V14, V17), and the table of every set of rules.

Saves replay these choices, so a change to any of them needs a new row in `RULEBOOKS`.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from spacegames.engine import voyage
from spacegames.engine.dice import Dice
from spacegames.engine.enemies import kills
from spacegames.engine.engine import Engine, Moment
from spacegames.engine.equipment.kit import Module, System
from spacegames.engine.turn import Status
from spacegames.engine.voyage import (
    COURSES,
    DARING,
    FIRST_RULES,
    LATEST_RULES,
    LEGS,
    POINTS_A_HULL,
    POINTS_A_LEG,
    RANKS,
    Holds,
    Leg,
    Prize,
    Rank,
    Score,
    Ship,
    landed,
)

BAYS = 2
# The legs after these have no crate.
LEGS_WITH_CRATES = 7
POINTS_FOR_DARING, POINTS_A_WRECK, POINTS_A_TURN_SAVED = 50, 10, 2
# Wrecks score only in so many turns of a leg, and a leg that is won in fewer scores for speed.
SCORING_TURNS = 30


class Points(NamedTuple):
    """V17: what a score is made of."""

    legs: int = 0
    # The legs won on the daring course.
    daring: int = 0
    wreck_points: int = 0
    turns_saved: int = 0
    # Counted only once the voyage is won.
    hull: int = 0

    @property
    def points(self) -> dict[str, int]:
        return {
            "Legs": POINTS_A_LEG * self.legs,
            "Daring": POINTS_FOR_DARING * self.daring,
            "Wrecks": self.wreck_points,
            "Speed": POINTS_A_TURN_SAVED * self.turns_saved,
            "Hull": POINTS_A_HULL * self.hull,
        }

    @property
    def total(self) -> int:
        return sum(self.points.values())


def wreck_points(moment: Moment[Any]) -> int:
    """V17: return the points for what was destroyed in one turn."""
    return POINTS_A_WRECK * kills(moment.events) ** 2 if moment.turn <= SCORING_TURNS else 0


def prizes(seed: int, leg: int, ship: Ship) -> tuple[Prize | None, ...]:
    """V14: return what the calm and the daring crate hold. They differ, and each is of use."""
    if leg >= LEGS_WITH_CRATES:
        return (None,) * COURSES
    systems = [Prize(Holds.SYSTEM, one) for one in System if not ship.kit.fitted(one)]
    systems = systems if len(ship.systems) < BAYS else []
    repairs = [Prize(Holds.REPAIRS)] if ship.hull < ship.most_hull else []
    plating = [] if ship.plated else [Prize(Holds.PLATING)]
    modules = [one for one in Module if _is_of_use(one, ship)]
    for_system = [Prize(Holds.MODULE, module=one) for one in modules if one.system]
    for_ship = [Prize(Holds.MODULE, module=one) for one in modules if not one.system]
    # A crate holds the first kind that is left. The last is for a ship that has all the others.
    calm = (systems, repairs, plating, for_ship, for_system)
    daring = (systems, for_system, for_ship, plating)
    choose, found = Dice(f"voyage {seed} crates", leg).choose, list[Prize]()
    for kinds in (calm, daring):
        left = ([prize for prize in kind if prize not in found] for kind in kinds)
        found.append(choose(next(filter(None, left))))
    return tuple(found)


def _is_of_use(module: Module, ship: Ship) -> bool:
    """Return whether a module is not yet aboard, and could ever act on this ship."""
    if module in ship.modules:
        return False
    if module is Module.SALVAGE:
        hitters = (System.TORPEDO, System.PULSE, Module.RAM, Module.AMBUSH)
        return any(one in hitters for one in (*ship.modules, *(f.system for f in ship.systems)))
    return not module.system or bool(ship.kit.fitted(module.system))


def after_flight(
    ship: Ship, score: Points, rank: Rank, leg: Leg, engine: Engine[Any]
) -> tuple[Ship, Points]:
    """Return the ship and the score after a leg. Until it is won and closed, only wrecks count."""
    score = score._replace(wreck_points=score.wreck_points + sum(map(wreck_points, engine.history)))
    if not (leg.closed and engine.status is Status.WON):
        return ship, score
    ship = landed(ship, engine.state.kit, leg.prize)
    score = score._replace(
        legs=score.legs + 1,
        daring=score.daring + (leg.course == DARING),
        turns_saved=score.turns_saved + max(0, SCORING_TURNS - engine.turn),
    )
    if score.legs == LEGS:
        return ship, score._replace(hull=ship.hull)
    energy = RANKS[rank].last_energy if score.legs == LEGS - 1 else ship.energy
    return ship._replace(energy=energy, jammed=score.legs in RANKS[rank].jammed), score


def _after_flight_by_first_rules(
    ship: Ship, score: Score, rank: Rank, leg: Leg, engine: Engine[Any]
) -> tuple[Ship, Score]:
    score = score._replace(turns=score.turns + engine.turn)
    won = leg.closed and engine.status is Status.WON
    return voyage.after_leg(ship, score, engine.state.kit, leg.prize) if won else (ship, score)


AnyScore = Score | Points


class Rulebook(NamedTuple):
    """One set of a voyage's rules. A voyage keeps the set that it was begun under."""

    prizes: Callable[[int, int, Ship], tuple[Prize | None, ...]]
    after_flight: Callable[[Ship, Any, Rank, Leg, Engine[Any]], tuple[Ship, AnyScore]]
    no_score: AnyScore
    bays: int
    has_modules: bool


RULEBOOKS = {
    FIRST_RULES: Rulebook(voyage.prizes, _after_flight_by_first_rules, Score(), 4, False),
    LATEST_RULES: Rulebook(prizes, after_flight, Points(), BAYS, True),
}
