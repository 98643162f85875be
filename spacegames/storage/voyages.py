"""A saved voyage. It holds its boards and prizes, so that no later generator can change it."""

from enum import Enum
from typing import NamedTuple, TypeVar

from spacegames.engine.kit import ENERGIES, HULLS, Fitted, System
from spacegames.engine.maps import GameMap
from spacegames.engine.maptext import write_map
from spacegames.engine.voyage import COURSES, LEGS, Holds, Prize, Rank, Ship
from spacegames.storage import documents
from spacegames.storage.documents import Fields, Unreadable, field, optional
from spacegames.storage.saves import map_in

SLOT = "saves/voyage.json"
E = TypeVar("E", bound=Enum)


class Course(NamedTuple):
    """A board with no equipment, and its clean line as a save spells actions."""

    map: GameMap
    clean_line: str


class Leg(NamedTuple):
    # Which of the two courses was set.
    course: int
    prize: Prize | None
    actions: str = ""
    took_back: bool = False
    # The player has gone on from its result, so it can't be taken back.
    closed: bool = False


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

    @property
    def slot(self) -> str:
        return SLOT

    @property
    def leg(self) -> int:
        """The leg that is being flown or chosen, counted from 0."""
        return sum(leg.closed for leg in self.legs)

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
    """The voyage, and its stamp."""
    fields = documents.decode("voyage", data)
    save = VoyageSave(
        id=field(fields, "id", str)[:32],
        seed=field(fields, "seed", int),
        rank=_member(Rank, field(fields, "rank", str), "rank"),
        first_ship=_ship(field(fields, "first_ship", dict)),
        day=field(fields, "day", str)[:10],
        counts=field(fields, "counts", bool),
        courses=tuple(map(_course, field(fields, "courses", list))),
        legs=tuple(map(_leg, field(fields, "legs", list))),
        finished=field(fields, "finished", bool),
    )
    if not len(save.legs) * COURSES <= len(save.courses) <= LEGS * COURSES:
        raise Unreadable("has no valid 'courses'")
    return save, optional(fields, "stamp", 0)


def _member(kind: type[E], word: str, name: str) -> E:
    try:
        return kind(word)
    except ValueError:
        raise Unreadable(f"has no valid {name!r}") from None


def _ship(fields: Fields) -> Ship:
    hull, energy = field(fields, "hull", int), field(fields, "energy", int)
    if hull not in HULLS or energy not in ENERGIES:
        raise Unreadable("has no valid 'first_ship'")
    system = _member(System, field(fields, "system", str), "system")
    return Ship(hull, hull, energy, (Fitted(system),))


def _course(fields: object) -> Course:
    game_map = map_in(fields)
    if game_map.has_dice:
        raise Unreadable("holds a board with dice")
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
    has_system = holds in (Holds.SYSTEM, Holds.IMPROVEMENT)
    return Prize(holds, _member(System, second, "prize") if has_system else None)
