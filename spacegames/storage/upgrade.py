"""Converts what earlier releases stored: voyages of versions 1 and 2, and their scores.

Those saves hold only bare boards, moves and prizes, so each leg is played again to find its ship
and its points. No other file knows the prizes or the points of those rules.
"""

from typing import Any

from spacegames.engine.enemies import kills
from spacegames.engine.engine import Engine
from spacegames.engine.equipment.kit import Fitted, Module, System
from spacegames.engine.maps import GameMap
from spacegames.engine.trek import rules as trek
from spacegames.engine.trench import rules as trench
from spacegames.engine.turn import Status
from spacegames.engine.voyage.crates import OFFERS, Offer, Supply, with_offer
from spacegames.engine.voyage.ranks import Rank
from spacegames.engine.voyage.route import COURSES, DARING, LEGS
from spacegames.engine.voyage.score import Score
from spacegames.engine.voyage.ship import Ship, equipped, first_ship, landed, ready_for
from spacegames.maptext.one_map import write_map
from spacegames.storage.documents import Fields, TooNew, Unreadable, field, member
from spacegames.storage.records import Result
from spacegames.storage.saves import MAX_ACTIONS, map_in

# The rules of a result, by its `game`.
RULES_OF_RESULTS = {"voyage": 1, "voyage 2": 2}


def points(rules: int, figures: list[int]) -> dict[str, int]:
    """Return the points for the five figures that an old score was stored as."""
    if rules not in (1, 2) or list(map(type, figures)) != [int] * 5:
        raise Unreadable("has no valid 'score'")
    if rules == 1:
        legs, crates, spare_crates, hull, turns = figures
        middle = {"Crates": 25 * crates + 50 * spare_crates, "Turns": -turns}
    else:
        legs, daring, wreck_points, turns_saved, hull = figures
        middle = {"Daring": 50 * daring, "Wrecks": wreck_points, "Speed": 2 * turns_saved}
    return {"Legs": 100 * legs, **middle, "Hull": 50 * hull}


def score_of(result: Result) -> Score:
    """Return the score of a result under earlier rules. Some have no figure but their legs."""
    legs, *others = result.parts
    parts = {"Points": result.score}
    if others:
        parts = points(RULES_OF_RESULTS.get(result.game, 0), list(result.parts))
    return Score(legs, tuple(parts.items()))


def logbook_line(fields: Fields) -> Fields:
    """Return a line of the logbook with its score in the present form."""
    if isinstance(figures := fields["score"], list):
        score = {"points": points(field(fields, "rules", int), figures), "legs": figures[0]}
        return fields | {"score": score}
    return fields


def voyage(old: Fields) -> Fields:
    """Return the fields of a voyage of version 1 or 2, as version 3 has them."""
    rules = 1 if old["version"] == 1 else field(old, "rules", int)
    if rules > 2:
        raise TooNew("comes from a newer version of the game")
    rank, finished = member(Rank, old.get("rank"), "rank"), field(old, "finished", bool)
    system = member(System, field(old, "first_ship", dict).get("system"), "system")
    courses, flown = field(old, "courses", list), field(old, "legs", list)
    if not len(flown) * COURSES <= len(courses) <= LEGS * COURSES:
        raise Unreadable("has no valid 'courses'")
    ship, legs = first_ship(rank, system), []
    for number, leg in enumerate(flown):
        if (course := field(leg, "course", int)) not in range(COURSES):
            raise Unreadable("has no valid 'course'")
        board, prize = courses[number * COURSES + course], field(leg, "prize", str)
        engine = _played(equipped(map_in(board), ship), field(leg, "actions", str), number)
        won, closed = engine.status is Status.WON, field(leg, "closed", bool)
        if won and number == LEGS - 1:
            # It was recorded at once, with the points of its own rules.
            closed = finished = True
        opened = bool(won and prize and engine.state.kit.has_crate)
        before = landed(ship, engine.state.kit) if won else ship
        after = _with_prize(before, prize) if opened else before
        hull = after.hull * (won and number == LEGS - 1)
        if rules == 1:
            figures = [won, opened, opened and after == before, hull, engine.turn]
        else:
            wrecks = sum(10 * kills(one.events) ** 2 for one in engine.history if one.turn <= 30)
            figures = [won, won and course == DARING, wrecks, won * max(0, 30 - engine.turn), hull]
        legs.append(
            {
                "course": course,
                "map": write_map(engine.map).splitlines(),
                "clean_line": field(board, "clean_line", str),
                "offers": [offer.value for offer in _as_offers(ship, prize)],
                "actions": leg["actions"],
                "take_backs": int(field(leg, "took_back", bool)),
                "score": {"legs": int(won), "points": points(rules, list(map(int, figures)))},
                "closed": closed,
                "kept": prize if opened and closed else "",
                "replaced": "",
            }
        )
        if won and closed:
            # The first rules had no jam, but a leg that is yet to be flown has the present ones.
            as_now = rules == 2 or (number + 1 == len(flown) and not finished)
            ship = ready_for(after, rank, number + 1) if as_now else after
    words = {
        "systems": [fitted.word for fitted in ship.systems],
        "modules": [module.value for module in ship.modules],
    }
    new = {"first_system": system.value, "ship": ship._asdict() | words, "legs": legs}
    return old | new | {"rules": rules, "finished": finished, "crate_open": False, "ahead": []}


def _played(board: GameMap, actions: str, leg: int) -> Engine[Any]:
    class LegEngine(Engine[Any]):
        rules = trek.RULES if board.game == "trek" else trench.RULES

    engine = LegEngine(board, 0)
    for number, word in enumerate(actions.split(), 1):
        if number <= MAX_ACTIONS and (action := engine.rules.read_action(word)):
            engine.step(action)
        if len(engine.history) <= number:
            raise Unreadable(f"holds an impossible move on leg {leg + 1} (number {number})")
    return engine


def _read_prize(prize: str) -> Offer:
    """Return what a prize such as "module lance", "improvement jump" or "repairs" names."""
    if (offer := OFFERS.get(prize.rpartition(" ")[2])) is None:
        raise Unreadable("has no valid 'prize'")
    return offer


def _with_prize(ship: Ship, prize: str) -> Ship:
    offer = _read_prize(prize)
    if isinstance(offer, System) and ship.kit.fitted(offer):
        systems = (Fitted(offer, True) if one.system is offer else one for one in ship.systems)
        return ship._replace(systems=tuple(systems))
    if offer is Supply.PLATING and ship.plated:
        return ship._replace(hull=min(ship.most_hull, ship.hull + 1))
    return with_offer(ship, offer)


def _as_offers(ship: Ship, prize: str) -> list[Offer]:
    """Return the offers that come nearest to a prize, for a crate that is yet to be opened."""
    offer = _read_prize(prize) if prize else None
    if isinstance(offer, System) and ship.kit.fitted(offer):
        return [module for module in Module if module.system is offer]
    if offer is Supply.PLATING and ship.plated:
        return [Supply.REPAIRS]
    return [offer] if offer else []
