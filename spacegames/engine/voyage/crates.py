"""What a crate offers, and what keeping an offer does to the ship (V14)."""

from collections.abc import Iterable, Sequence
from enum import Enum

from spacegames.engine.dice import Dice
from spacegames.engine.equipment.kit import Fitted, Module, System
from spacegames.engine.voyage.ranks import RANKS, Rank
from spacegames.engine.voyage.route import CALM, LEGS, LEGS_WITH_CRATES
from spacegames.engine.voyage.ship import BAYS, SLOTS, Ship

# The hull that repairs mend.
REPAIRED = 2
# These act only by gaining energy, or on a full store of it.
USELESS_IN_A_JAM = (Module.SIPHON, Module.SALVAGE, Module.SURGE, Module.MENDERS)
# Salvage acts only on what one of these destroys.
WEAPONS = (System.TORPEDO, System.PULSE, Module.RAM, Module.AMBUSH)


class Supply(Enum):
    """An offer that takes no bay and no slot. The value is its word in a save."""

    REPAIRS = "repairs"
    PLATING = "plating"


Offer = System | Module | Supply
OFFERS: dict[str, Offer] = {offer.value: offer for offer in (*System, *Module, *Supply)}


def offers(seed: int, rank: Rank, leg: int, course: int, ship: Ship) -> tuple[Offer, ...]:
    """Return what a course's crate offers to the ship that sets out on it."""
    if leg >= LEGS_WITH_CRATES:
        return ()
    dice, found = Dice(f"voyage {seed} offers {course}", leg), list[Offer]()

    def fill_to(count: int, *kinds: Sequence[Offer]) -> None:
        """Draw offers until there are so many, each from the first kind that has any left."""
        for kind in kinds:
            while len(found) < count and (left := [one for one in kind if one not in found]):
                found.append(dice.choose(left))

    modules = [one for one in Module if one not in ship.modules and can_act(one, ship, rank, leg)]
    for_systems = [one for one in modules if one.system]
    for_ship = [one for one in modules if not one.system]
    repairs = [Supply.REPAIRS] * (ship.hull < ship.most_hull)
    plating = [Supply.PLATING] * (not ship.plated)
    if len(ship.systems) < BAYS:
        fill_to(2 if course == CALM else 3, [one for one in System if not ship.kit.fitted(one)])
    elif course == CALM:
        fill_to(2, repairs, [*plating, *for_ship], modules)
    else:
        fill_to(2, for_systems)
        fill_to(3, for_ship, modules, repairs, plating)
    return tuple(found)


def can_act(module: Module, ship: Ship, rank: Rank, leg: int) -> bool:
    """Return whether a module that is fitted after this leg could act on a later one."""
    aboard = [*(fitted.system for fitted in ship.systems), *ship.modules]
    only_jams = all(later in RANKS[rank].jammed for later in range(leg + 1, LEGS))
    if module in USELESS_IN_A_JAM and only_jams:
        return False
    if module is Module.SALVAGE:
        return any(weapon in aboard for weapon in WEAPONS)
    if module is Module.SURGE:
        # It acts on a blow that is survived, which takes two hull or a crate to mend from.
        return ship.hull > 1 or leg < LEGS_WITH_CRATES - 1
    return module.system is None or module.system in aboard


def needs_a_swap(ship: Ship, offer: Offer) -> bool:
    """Return whether an offer is a module, and every slot is full."""
    return isinstance(offer, Module) and len(ship.modules) >= SLOTS


def with_offer(ship: Ship, offer: Offer, replaced: Module | None = None) -> Ship:
    """Return the ship once it keeps an offer. A module may take the slot of a `replaced` one."""
    if offer is Supply.REPAIRS:
        return ship._replace(hull=min(ship.most_hull, ship.hull + REPAIRED))
    if offer is Supply.PLATING:
        return ship._replace(hull=ship.hull + 1, most_hull=ship.most_hull + 1, plated=True)
    if isinstance(offer, System):
        return ship._replace(systems=_in_order([*ship.systems, Fitted(offer)]))
    modules = tuple(one for one in Module if one in (*ship.modules, offer) and one is not replaced)
    # A system costs one energy less while a module for it is aboard.
    changed = {offer.system, replaced.system if replaced else None}
    systems = (
        Fitted(fitted.system, any(module.system is fitted.system for module in modules))
        if fitted.system in changed
        else fitted
        for fitted in ship.systems
    )
    return ship._replace(modules=modules, systems=tuple(systems))


def _in_order(systems: Iterable[Fitted]) -> tuple[Fitted, ...]:
    return tuple(sorted(systems, key=lambda fitted: list(System).index(fitted.system)))
