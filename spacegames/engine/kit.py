"""The ship's hull, energy and systems, as values. The numbers are those of docs/rules.md."""

from enum import Enum
from typing import Any, NamedTuple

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


class Kit(NamedTuple):
    """The ship's equipment and crate, as either game's state holds them."""

    hull: int = 1
    energy: int = 0
    systems: tuple[Fitted, ...] = ()
    has_crate: bool = False

    def fitted(self, system: System) -> Fitted | None:
        return next((one for one in self.systems if one.system is system), None)

    def affordable(self) -> list[System]:
        return [one.system for one in self.systems if one.price <= self.energy]


# Each is a key of map text, and a field of a map and of a voyage's ship.
EQUIPMENT = tuple(name for name in Kit._fields if name != "has_crate")


def equipment_of(holder: object) -> dict[str, Any]:
    """Return all the equipment of a kit, map or ship. A missing field is an error."""
    return {key: getattr(holder, key) for key in EQUIPMENT}
