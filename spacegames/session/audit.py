"""Holds a saved voyage to the present rules: its ship, crates, take-backs and points."""

from datetime import date
from typing import Any

from spacegames.engine.engine import Engine
from spacegames.engine.equipment.kit import Module
from spacegames.engine.turn import Status
from spacegames.engine.voyage.crates import OFFERS, needs_a_swap, offers, with_offer
from spacegames.engine.voyage.earning import leg_score
from spacegames.engine.voyage.ranks import RANKS
from spacegames.engine.voyage.ship import Ship, equipped, first_ship, landed, ready_for
from spacegames.storage.documents import Unreadable
from spacegames.storage.voyages import Leg, VoyageSave, system_on


def audit(save: VoyageSave, engines: list[Engine[Any]]) -> None:
    """Raise Unreadable at the first thing that the rules would not have given."""
    if save.day and save.first_system is not system_on(date.fromisoformat(save.day)):
        raise Unreadable("has a first system that does not go with its 'day'")
    ship = first_ship(save.rank, save.first_system)
    for number, (leg, engine) in enumerate(zip(save.legs, engines, strict=True)):
        where = f"on leg {number + 1}"
        if leg.map != equipped(leg.map, ship):
            raise Unreadable(f"has a ship that the rules do not give {where}")
        if leg.offers != offers(save.seed, save.rank, number, leg.course, ship):
            raise Unreadable(f"holds offers that its seed does not make {where}")
        if not 0 <= leg.take_backs <= RANKS[save.rank].take_backs:
            raise Unreadable(f"has more take-backs than its rank allows {where}")
        if leg.score != leg_score(ship, number, leg.course, engine):
            raise Unreadable(f"has points that its moves did not earn {where}")
        won = leg.closed and engine.status is Status.WON
        if won:
            ship = ready_for(landed(ship, engine.state.kit), save.rank, number + 1)
        if leg.kept or leg.replaced:
            if not (won and engine.state.kit.has_crate and (kept := _after_crate(ship, leg))):
                raise Unreadable(f"keeps what its crate could not give {where}")
            ship = kept
    if ship != save.ship:
        raise Unreadable("has a 'ship' that its legs do not lead to")


def _after_crate(ship: Ship, leg: Leg) -> Ship | None:
    """Return the ship with a leg's choice, or None if that choice was not open to it."""
    offer = OFFERS.get(leg.kept)
    if offer is None or offer not in leg.offers:
        return None
    swaps = [module.value for module in ship.modules] if needs_a_swap(ship, offer) else [""]
    if leg.replaced not in swaps:
        return None
    return with_offer(ship, offer, Module(leg.replaced) if leg.replaced else None)
