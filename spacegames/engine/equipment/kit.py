"""The ship's hull, energy, systems and modules. The numbers are those of docs/rules.md."""

from enum import Enum
from typing import Any, NamedTuple

from spacegames.engine.quick import quick_replace

HULLS, ENERGIES = range(1, 10), range(7)


class System(Enum):
    """A ship's system. The value is its word in a map and in a save."""

    TORPEDO = "torpedo"
    JUMP = "jump"
    CLOAK = "cloak"
    PULSE = "pulse"

    # A search hashes these by the hundred thousand, and Enum's own hash is slow.
    __hash__ = object.__hash__


class AboutSystem(NamedTuple):
    """A system's numbers and words. What it does is in `ship.EFFECTS`."""

    price: int
    rule: str
    # False if it can also go with a pass.
    needs_heading: bool
    # How many squares the ship moves along its heading.
    reach: int = 1


SYSTEMS = {
    System.TORPEDO: AboutSystem(3, "Fire the way you move, then move.", True),
    System.JUMP: AboutSystem(3, "Move two squares in a straight line.", True, reach=2),
    System.CLOAK: AboutSystem(3, "Move, and nothing else moves or fires.", False),
    System.PULSE: AboutSystem(4, "Move, then push adjacent enemies away.", False),
}


class Module(Enum):
    """A module of a system, or of the ship. The value is its word in a map and in a save.

    A row gives that word, the system, and the player's sentence. What it does is in `modules.py`.
    """

    WARHEAD = "warhead", System.TORPEDO, "Your torpedo also hits all round where it stops."
    LANCE = "lance", System.TORPEDO, "Your torpedo flies on through every enemy in its way."
    RAM = "ram", System.JUMP, "Your jump hits the enemy that you jump over."
    SLINGSHOT = "slingshot", System.JUMP, "A jump over a star, wall or other obstacle is free."
    AMBUSH = "ambush", System.CLOAK, "Cloak and move onto an enemy to hit it."
    DECOY = "decoy", System.CLOAK, "When you cloak, your chasers step toward where you were."
    NOVA = "nova", System.PULSE, "Your pulse hits every enemy next to you."
    SIPHON = "siphon", System.PULSE, "Your pulse gives 1 energy for each chaser within two squares."
    SALVAGE = "salvage", None, "Enemies that your systems destroy give energy too."
    DEFLECTOR = "deflector", None, "If you have 4 energy, you lose that in place of 1 hull."
    SURGE = "surge", None, "Losing hull fills your energy."
    MENDERS = "menders", None, "Win a leg of a voyage with full energy to mend 1 hull."

    system: System | None
    rule: str

    def __new__(cls, word: str, system: System | None = None, rule: str = "") -> "Module":
        module = object.__new__(cls)
        module._value_, module.system, module.rule = word, system, rule
        return module

    __hash__ = object.__hash__

    @property
    def sprite(self) -> str:
        return f"module_{self.name.lower()}"


class Fitted(NamedTuple):
    """A system aboard the ship."""

    system: System
    improved: bool = False

    @property
    def price(self) -> int:
        """V3: an improved system takes one energy less."""
        return SYSTEMS[self.system].price - self.improved

    @property
    def word(self) -> str:
        return self.system.value + "+" * self.improved


@quick_replace
class Kit(NamedTuple):
    """The ship's equipment and crate, as either game's state holds them."""

    hull: int = 1
    energy: int = 0
    systems: tuple[Fitted, ...] = ()
    has_crate: bool = False
    # In the order of `Module`, so that equal ships are equal kits.
    modules: tuple[Module, ...] = ()
    # Nothing gives energy.
    jammed: bool = False

    def fitted(self, system: System) -> Fitted | None:
        for one in self.systems:
            if one.system is system:
                return one
        return None

    def affordable(self) -> list[System]:
        """The systems whose full price is aboard. `Rules.usable` also knows of free moves."""
        return [one.system for one in self.systems if one.price <= self.energy]


# Each is a key of map text, and a field of a map and of a voyage's ship.
EQUIPMENT = tuple(name for name in Kit._fields if name != "has_crate")


def equipment_of(holder: object) -> dict[str, Any]:
    """Return all the equipment of a kit, map or ship. A missing field is an error."""
    return {key: getattr(holder, key) for key in EQUIPMENT}
