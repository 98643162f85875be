"""A saved voyage: what happened on each leg. Watching it needs only the rules of the board.

What only a replay can show to be wrong is judged in session/replaying.py.
"""

from datetime import date
from typing import NamedTuple

from spacegames.engine.equipment.kit import ENERGIES, HULLS, Fitted, Module, System
from spacegames.engine.maps import GameMap
from spacegames.engine.voyage.crates import OFFERS, Offer
from spacegames.engine.voyage.ranks import Rank
from spacegames.engine.voyage.route import COURSES, LEGS, RULES
from spacegames.engine.voyage.score import Score, added
from spacegames.engine.voyage.ship import Ship
from spacegames.maptext.keys import plain
from spacegames.maptext.one_map import write_map
from spacegames.storage import documents
from spacegames.storage.documents import (
    Fields,
    TooNew,
    Unreadable,
    field,
    member,
    optional,
    strings,
)
from spacegames.storage.saves import map_in

SLOT = "saves/voyage.json"
MOST_POINTS, MOST_PARTS = 1_000_000, 8


class Course(NamedTuple):
    """A board that is yet to be offered, without the ship's equipment."""

    map: GameMap
    # As a save spells actions. A board that has a theme has no clean line.
    clean_line: str
    theme: str = ""


class Leg(NamedTuple):
    """A leg whose course has been set, and what has happened on it."""

    # CALM or DARING.
    course: int
    # With the ship's equipment.
    map: GameMap
    clean_line: str
    offers: tuple[Offer, ...]
    actions: str = ""
    take_backs: int = 0
    score: Score = Score()
    # The player has gone on from its result, so it can't be taken back.
    closed: bool = False
    # The words of the offer that was kept, and of the module that it replaced.
    kept: str = ""
    replaced: str = ""


class VoyageSave(NamedTuple):
    id: str
    seed: int
    rank: Rank
    first_system: System
    # As it entered the leg in flight, or else as it is now.
    ship: Ship
    # The date, if it is the voyage of that day.
    day: str = ""
    # V17: whether it sets records.
    counts: bool = True
    legs: tuple[Leg, ...] = ()
    # The last leg's crate waits for the player's choice.
    crate_open: bool = False
    finished: bool = False
    # The boards that have been made for the legs to come, two for each.
    ahead: tuple[Course, ...] = ()
    # The number of the rules that it was begun under.
    rules: int = RULES

    @property
    def slot(self) -> str:
        return SLOT

    @property
    def leg(self) -> int:
        """The leg that is being flown or chosen, counted from 0."""
        return sum(leg.closed for leg in self.legs)

    @property
    def score(self) -> Score:
        return added(leg.score for leg in self.legs)

    @property
    def won(self) -> bool:
        return self.score.legs == LEGS

    @property
    def progress(self) -> "VoyageSave":
        """The save without the boards ahead, which any copy of the game can make from the seed."""
        return self._replace(ahead=())


def system_on(day: date) -> System:
    """V17: return the first system of a day's voyage. The four go round by date."""
    return list(System)[day.toordinal() % len(System)]


def encode(save: VoyageSave, stamp: int = 0) -> str:
    ship = save.ship._asdict() | {
        "systems": [fitted.word for fitted in save.ship.systems],
        "modules": [module.value for module in save.ship.modules],
    }
    legs = [
        leg._asdict()
        | {
            "map": write_map(leg.map).splitlines(),
            "offers": [offer.value for offer in leg.offers],
            "score": score_fields(leg.score),
        }
        for leg in save.legs
    ]
    ahead = [one._asdict() | {"map": write_map(one.map).splitlines()} for one in save.ahead]
    words = {"rank": save.rank.value, "first_system": save.first_system.value}
    parts = {"ship": ship, "legs": legs, "ahead": ahead, "stamp": stamp}
    return documents.encode("voyage", save._asdict() | words | parts)


def score_fields(score: Score) -> Fields:
    return {"legs": score.legs, "points": score.points}


def decode(data: bytes) -> tuple[VoyageSave, int]:
    """Return the voyage in a file, and its stamp. Raises Unreadable."""
    fields = documents.decode("voyage", data)
    if fields["version"] < documents.VERSIONS["voyage"]:
        # Imported here because it plays turns, and the title must open quickly.
        from spacegames.storage import upgrade

        fields = upgrade.voyage(fields)
    save = VoyageSave(
        id=field(fields, "id", str)[:32],
        seed=field(fields, "seed", int),
        rank=member(Rank, fields.get("rank"), "rank"),
        first_system=member(System, fields.get("first_system"), "first_system"),
        ship=_ship(field(fields, "ship", dict)),
        day=field(fields, "day", str),
        counts=field(fields, "counts", bool),
        legs=tuple(map(_leg, field(fields, "legs", list))),
        crate_open=field(fields, "crate_open", bool),
        finished=field(fields, "finished", bool),
        ahead=tuple(map(_course, field(fields, "ahead", list))),
        rules=field(fields, "rules", int),
    )
    if save.rules > RULES:
        raise TooNew("comes from a newer version of the game")
    if len(save.legs) * COURSES + len(save.ahead) > LEGS * COURSES:
        raise Unreadable(f"has more than {LEGS} legs")
    if save.day and not _is_the_days_voyage(save):
        raise Unreadable("has a 'day' that does not go with its seed and rank")
    return save, optional(fields, "stamp", 0)


def _is_the_days_voyage(save: VoyageSave) -> bool:
    """V17: return whether it is flown as Captain, with its date for a seed."""
    try:
        day = date.fromisoformat(save.day)
    except ValueError:
        raise Unreadable("has no valid 'day'") from None
    return (save.day, str(save.seed), save.rank) == (str(day), f"{day:%Y%m%d}", Rank.CAPTAIN)


def score_in(fields: object) -> Score:
    """Return the `score` among some fields. Raises Unreadable."""
    score = field(fields, "score", dict)
    legs, points = field(score, "legs", int), field(score, "points", dict)
    parts = tuple((plain(name)[:8], field(points, name, int)) for name in points)
    if (
        not 0 <= legs <= LEGS
        or len(parts) > MOST_PARTS
        or any(abs(n) > MOST_POINTS for _, n in parts)
    ):
        raise Unreadable("has no valid 'score'")
    return Score(legs, parts)


def _ship(fields: Fields) -> Ship:
    systems, modules = strings(fields, "systems"), strings(fields, "modules")
    every_fitting = [Fitted(system, improved) for system in System for improved in (False, True)]
    ship = Ship(
        field(fields, "hull", int),
        field(fields, "most_hull", int),
        field(fields, "energy", int),
        tuple(fitted for fitted in every_fitting if fitted.word in systems),
        field(fields, "plated", bool),
        tuple(module for module in Module if module.value in modules),
        field(fields, "jammed", bool),
    )
    fitted = {one.system for one in ship.systems}
    # Plating must still have room.
    in_range = 0 < ship.hull <= ship.most_hull <= HULLS[-1] - (not ship.plated)
    all_known = len(fitted) == len(systems) > 0 and len(ship.modules) == len(modules)
    all_hosted = all(module.system in (None, *fitted) for module in ship.modules)
    if not (in_range and ship.energy in ENERGIES and all_known and all_hosted):
        raise Unreadable("has no valid 'ship'")
    return ship


def _board(fields: object) -> GameMap:
    game_map = map_in(fields)
    if game_map.has_dice or game_map.wormhole:
        raise Unreadable("holds a board with dice or a hidden wormhole")
    return game_map


def _course(fields: object) -> Course:
    theme = plain(field(fields, "theme", str))[:16]
    return Course(_board(fields), field(fields, "clean_line", str), theme)


def _leg(fields: object) -> Leg:
    course, offers = field(fields, "course", int), strings(fields, "offers")
    if course not in range(COURSES):
        raise Unreadable("has no valid 'course'")
    if len(offers) > 3 or len(set(offers) & set(OFFERS)) < len(offers):
        raise Unreadable("has no valid 'offers'")
    return Leg(
        course,
        _board(fields),
        field(fields, "clean_line", str),
        tuple(OFFERS[word] for word in offers),
        field(fields, "actions", str),
        field(fields, "take_backs", int),
        score_in(fields),
        field(fields, "closed", bool),
        field(fields, "kept", str),
        field(fields, "replaced", str),
    )
