"""The ship between legs (V12)."""

from dataclasses import replace
from typing import NamedTuple

from spacegames.engine.equipment.kit import ENERGIES, Fitted, Kit, Module, System, equipment_of
from spacegames.engine.maps import GameMap
from spacegames.engine.voyage.ranks import RANKS, Rank
from spacegames.engine.voyage.route import LEGS

# The systems and the modules that it has room for.
BAYS, SLOTS = 2, 3


class Ship(NamedTuple):
    """It has a field for each key of `kit.EQUIPMENT`."""

    hull: int
    most_hull: int
    energy: int
    systems: tuple[Fitted, ...]
    # V14: plating is offered until it has been fitted once.
    plated: bool = False
    modules: tuple[Module, ...] = ()
    jammed: bool = False

    @property
    def kit(self) -> Kit:
        return Kit(**equipment_of(self))


def first_ship(rank: Rank, system: System) -> Ship:
    rules = RANKS[rank]
    return Ship(rules.hull, rules.most_hull, rules.energy, (Fitted(system),))


def equipped(board: GameMap, ship: Ship) -> GameMap:
    """Return a leg's map with the ship's equipment. A board that is jammed stays so."""
    keys = equipment_of(ship)
    keys.update(modules=ship.modules or None, jammed=board.jammed or ship.jammed or None)
    return replace(board, **keys)


def menders(ship: Ship) -> Ship:
    """V19: return a ship that has just won a leg, with a hull mended if its menders can."""
    if Module.MENDERS not in ship.modules or ship.energy < ENERGIES[-1]:
        return ship
    return ship._replace(hull=min(ship.most_hull, ship.hull + 1))


def landed(ship: Ship, kit: Kit) -> Ship:
    """Return the ship after a leg is won with this kit."""
    return menders(ship._replace(hull=kit.hull, energy=kit.energy))


def ready_for(ship: Ship, rank: Rank, leg: int) -> Ship:
    """Return the ship as it enters a leg: perhaps jammed, and recharged for the last."""
    energy = RANKS[rank].last_energy if leg == LEGS - 1 else ship.energy
    return ship._replace(energy=energy, jammed=leg in RANKS[rank].jammed)
