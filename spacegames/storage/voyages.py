"""A saved voyage. It holds its boards, so that no later generator can change it.

What only a replay can show to be wrong is judged in session/replaying.py.
"""

from datetime import date
from enum import Enum
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from spacegames.engine import voyage
from spacegames.engine.equipment.kit import Module, System
from spacegames.engine.maps import GameMap
from spacegames.engine.voyage import (
    COURSES,
    FIRST_RULES,
    LATEST_RULES,
    LEGS,
    PRIZES,
    Holds,
    Leg,
    Prize,
    Rank,
    Ship,
)
from spacegames.maptext.one_map import write_map
from spacegames.storage import documents
from spacegames.storage.documents import Fields, TooNew, Unreadable, field, optional
from spacegames.storage.saves import map_in

if TYPE_CHECKING:
    from spacegames.engine.rulebooks import Rulebook

SLOT = "saves/voyage.json"
E = TypeVar("E", bound=Enum)


class Course(NamedTuple):
    """A board with no equipment, and its clean line as a save spells actions."""

    map: GameMap
    clean_line: str


class VoyageSave(NamedTuple):
    id: str
    seed: int
    rank: Rank
    first_ship: Ship
    # The date, if it is the voyage of that day.
    day: str = ""
    # V17: whether it sets records.
    counts: bool = True
    # Those made so far, two for each leg.
    courses: tuple[Course, ...] = ()
    legs: tuple[Leg, ...] = ()
    finished: bool = False
    # The number of the rules that it was begun under.
    rules: int = LATEST_RULES

    @property
    def rulebook(self) -> "Rulebook":
        # Imported here because the title plays no turn, and must open quickly.
        from spacegames.engine.rulebooks import RULEBOOKS

        return RULEBOOKS[self.rules]

    @property
    def slot(self) -> str:
        return SLOT

    @property
    def leg(self) -> int:
        """The leg that is being flown or chosen, counted from 0."""
        return sum(leg.closed for leg in self.legs)

    @property
    def progress(self) -> "VoyageSave":
        """The save without its boards, which any copy of the game can make from the seed."""
        return self._replace(courses=())

    def course_of(self, leg: int) -> Course:
        return self.courses[leg * COURSES + self.legs[leg].course]


def encode(save: VoyageSave, stamp: int = 0) -> str:
    ship = save.first_ship
    as_text = {
        "rank": save.rank.value,
        "first_ship": {
            "hull": ship.hull,
            "energy": ship.energy,
            "system": ship.systems[0].system.value,
        },
        "courses": [
            {"map": write_map(course.map).splitlines(), "clean_line": course.clean_line}
            for course in save.courses
        ],
        "legs": [leg._asdict() | {"prize": _prize_words(leg.prize)} for leg in save.legs],
    }
    return documents.encode("voyage", save._asdict() | as_text | {"stamp": stamp})


def _prize_words(prize: Prize | None) -> str:
    return " ".join(part.value for part in prize or () if part)


def decode(data: bytes) -> tuple[VoyageSave, int]:
    """Return the voyage in a file, and its stamp."""
    fields = documents.decode("voyage", data)
    rules = FIRST_RULES if fields["version"] == 1 else field(fields, "rules", int)
    if rules > LATEST_RULES:
        raise TooNew("comes from a newer version of the game")
    if rules < FIRST_RULES:
        raise Unreadable("has no valid 'rules'")
    rank = _member(Rank, field(fields, "rank", str), "rank")
    if rules == FIRST_RULES and rank not in (Rank.CAPTAIN, Rank.ADMIRAL):
        raise Unreadable("has no valid 'rank'")
    save = VoyageSave(
        id=field(fields, "id", str)[:32],
        seed=field(fields, "seed", int),
        rank=rank,
        first_ship=_ship(field(fields, "first_ship", dict), rank),
        day=field(fields, "day", str),
        counts=field(fields, "counts", bool),
        courses=tuple(map(_course, field(fields, "courses", list))),
        legs=tuple(map(_leg, field(fields, "legs", list))),
        finished=field(fields, "finished", bool),
        rules=rules,
    )
    if not len(save.legs) * COURSES <= len(save.courses) <= LEGS * COURSES:
        raise Unreadable("has no valid 'courses'")
    if save.day and not _is_the_days_voyage(save):
        raise Unreadable("has a 'day' that does not go with its seed and rank, or its system")
    return save, optional(fields, "stamp", 0)


def system_on(day: date) -> System:
    """V17: return the first system of a day's voyage. The four go round by date."""
    return list(System)[day.toordinal() % len(System)]


def _is_the_days_voyage(save: VoyageSave) -> bool:
    """V17: whether it is flown as Captain, with its date for a seed and that day's system."""
    try:
        day = date.fromisoformat(save.day)
    except ValueError:
        raise Unreadable("has no valid 'day'") from None
    if save.rules != FIRST_RULES and not save.first_ship.kit.fitted(system_on(day)):
        return False
    return (save.day, str(save.seed), save.rank) == (str(day), f"{day:%Y%m%d}", Rank.CAPTAIN)


def _member(kind: type[E], word: str, name: str) -> E:
    try:
        return kind(word)
    except ValueError:
        raise Unreadable(f"has no valid {name!r}") from None


def _ship(fields: Fields, rank: Rank) -> Ship:
    ship = voyage.first_ship(rank, _member(System, field(fields, "system", str), "system"))
    if (field(fields, "hull", int), field(fields, "energy", int)) != (ship.hull, ship.energy):
        raise Unreadable(f"has a 'first_ship' that no {voyage.RANKS[rank].title} sets out with")
    return ship


def _course(fields: object) -> Course:
    game_map = map_in(fields)
    if game_map.has_dice:
        raise Unreadable("holds a board with dice")
    if game_map.wormhole or game_map.equipment:
        raise Unreadable("holds a board with a wormhole or with equipment of its own")
    return Course(game_map, field(fields, "clean_line", str))


def _leg(fields: object) -> Leg:
    course = field(fields, "course", int)
    if course not in range(COURSES):
        raise Unreadable("has no valid 'course'")
    return Leg(
        course,
        _prize(field(fields, "prize", str)),
        field(fields, "actions", str),
        field(fields, "took_back", bool),
        field(fields, "closed", bool),
    )


def _prize(words: str) -> Prize | None:
    if not words:
        return None
    first, _, second = words.partition(" ")
    holds = _member(Holds, first, "prize")
    system = _member(System, second, "prize") if PRIZES[holds].has_system else None
    module = _member(Module, second, "prize") if PRIZES[holds].has_module else None
    return Prize(holds, system, module)
