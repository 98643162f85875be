"""A voyage in progress: its boards, its legs, and its place in the store."""

from __future__ import annotations

import os
import random
from datetime import date
from typing import Any, NamedTuple

from spacegames.analysis.jobs import Job
from spacegames.analysis.voyage.boards import make_board
from spacegames.engine.engine import Engine
from spacegames.engine.equipment.kit import System
from spacegames.engine.rulebooks import LEGS_WITH_CRATES, AnyScore
from spacegames.engine.turn import Status
from spacegames.engine.voyage import (
    COURSES,
    FIRST_RULES,
    LEGS,
    RANKS,
    Leg,
    Prize,
    Rank,
    Ship,
    equipped,
    first_ship,
)
from spacegames.games import VOYAGE_GAMES
from spacegames.session import voyage_records
from spacegames.session.replaying import played, resume_voyage, standing
from spacegames.session.results import ending_of
from spacegames.storage.logbook import Entry
from spacegames.storage.records import Records
from spacegames.storage.store import Store
from spacegames.storage.voyages import Course, VoyageSave, system_on

# Short enough to read out to a friend.
SEEDS = 1_000_000


class VoyagePlan(NamedTuple):
    """Which voyage to fly. With neither a day nor a seed, it is a fresh one."""

    rank: Rank = Rank.CAPTAIN
    day: date | None = None
    own_seed: int | None = None

    def previews_today(self, records: Records) -> bool:
        """Return whether it is practice on today's boards, with the scored try still to come."""
        today = date.today()
        same_boards = self.own_seed == voyage_records.seed_of(today) and self.rank is Rank.CAPTAIN
        return same_boards and not voyage_records.has_tried(records, today)


def make_course(seed: int, rank: Rank, number: int) -> Job[Course]:
    """Generate one of a voyage's boards, counted from 0 in the order that they are offered."""
    leg, course = divmod(number, COURSES)
    game = VOYAGE_GAMES[leg]
    board = yield from make_board(game.legs, seed, rank, leg, course)
    return Course(board.map, " ".join(map(game.model.rules.write_action, board.clean_line)))


class Voyage:
    """A voyage in progress. Every choice and move is saved at once, by `_keep`."""

    def __init__(self, store: Store, save: VoyageSave, engines: list[Engine[Any]]) -> None:
        self.store, self.save, self.engines = store, save, engines
        self._board_being_made: Job[None] | None = None

    @classmethod
    def begin(cls, store: Store, plan: VoyagePlan, system: System) -> Voyage:
        """Start a new voyage, abandoning any that is unfinished. A day has its own system."""
        store.refresh()
        # Another copy may move just as it is abandoned. It is then abandoned where it stands.
        while (old := cls.resumed(store)) and not old.save.finished:
            old.abandon()
        ship = first_ship(plan.rank, system_on(plan.day) if plan.day else system)
        save = VoyageSave(os.urandom(6).hex(), random.randrange(SEEDS), plan.rank, ship)
        if plan.own_seed is not None:
            save = save._replace(seed=plan.own_seed, counts=False)
        elif plan.day:
            first_try = not voyage_records.has_tried(store.records, plan.day)
            seed = voyage_records.seed_of(plan.day)
            save = save._replace(seed=seed, day=plan.day.isoformat(), counts=first_try)
        voyage = cls(store, save, [])
        if voyage._write() and save.day and save.counts:
            store.keep_result(f"{save.id}+set out", voyage_records.setting_out(save))
            store.folder.flush()
        return voyage

    @classmethod
    def resumed(cls, store: Store) -> Voyage | None:
        """Return the stored voyage, or None if there is none or its save is beyond repair."""
        if not (found := resume_voyage(store)):
            return None
        voyage = cls(store, *found)
        # The game may have been killed between the last move and its record.
        voyage._record()
        return voyage

    @property
    def ship(self) -> Ship:
        """Return the ship as it was at the start of the present leg."""
        return standing(self.save, self.engines)[0]

    @property
    def score(self) -> AnyScore:
        return standing(self.save, self.engines)[1]

    @property
    def won(self) -> bool:
        return self.score.legs == LEGS

    @property
    def in_flight(self) -> bool:
        return len(self.save.legs) > self.save.leg

    @property
    def has_take_back(self) -> bool:
        """V16: return whether the present leg's take-back is unspent, at a rank that has one."""
        return RANKS[self.save.rank].take_back and not self.save.legs[-1].took_back

    @property
    def settled(self) -> bool:
        """Return whether no move or take-back can change how the voyage ends (V16)."""
        if self.save.finished or not self.in_flight:
            return self.save.finished
        if self.engines[-1].status is Status.LOST:
            return not self.has_take_back
        return self.engines[-1].status is Status.WON and len(self.engines) == LEGS

    @property
    def overtaken(self) -> bool:
        """Return whether another copy of the game has played on, or has begun a new voyage."""
        return (self.store.stored_voyage() or self.save).progress != self.save.progress

    # Courses

    def chart(self) -> Job[None]:
        """Generate the next leg's boards. One screen can go on where another stopped."""
        while len(self.save.courses) < min(LEGS, len(self.save.legs) + 1) * COURSES:
            self._board_being_made = self._board_being_made or self._add_course()
            # With `yield from`, a job that is dropped would take the half-made board with it.
            for _ in self._board_being_made:
                yield
            self._board_being_made = None

    def _add_course(self) -> Job[None]:
        seed, number = self.save.seed, len(self.save.courses)
        if self.save.rules == FIRST_RULES and number // COURSES == LEGS_WITH_CRATES:
            # The first rules have a crate on this leg, so it gets a board like the leg before.
            seed, number = seed + 1, number - COURSES
        course = yield from make_course(seed, self.save.rank, number)
        self.save = self.save._replace(courses=(*self.save.courses, course))
        if not self.overtaken:
            self.store.keep_voyage(self.save)

    def on_offer(self) -> list[tuple[Course, Prize | None]]:
        """Return the next leg's courses that have been generated, each with its prize."""
        leg = self.save.leg
        made = self.save.courses[leg * COURSES : (leg + 1) * COURSES]
        prizes = self.save.rulebook.prizes(self.save.seed, leg, self.ship)
        return list(zip(made, prizes, strict=False))

    def set_course(self, number: int) -> None:
        course, prize = self.on_offer()[number]
        self.engines.append(played(equipped(course.map, self.ship), ""))
        self._keep(self.save._replace(legs=(*self.save.legs, Leg(number, prize))))

    # Legs

    def keep_leg(self, actions: str, took_back: bool) -> None:
        self._keep(self._with_last_leg(actions=actions, took_back=took_back))

    def close_leg(self) -> None:
        """Accept a leg's result. A loss, or a win of the last leg, ends the voyage."""
        over = len(self.engines) == LEGS or self.engines[-1].status is Status.LOST
        self._keep(self._with_last_leg(closed=True)._replace(finished=over))

    def abandon(self) -> None:
        """End the voyage as a loss, but count a leg that has just been won (V16)."""
        if self.in_flight and self.engines[-1].status is not Status.PLAYING:
            self.close_leg()
        self._keep(self.save._replace(finished=True))

    def _with_last_leg(self, **changes: Any) -> VoyageSave:
        *earlier, last = self.save.legs
        return self.save._replace(legs=(*earlier, last._replace(**changes)))

    def _keep(self, save: VoyageSave) -> None:
        if self.overtaken:
            # V16: writing over the other copy's voyage would take its moves back.
            return
        self.save = save
        if self._write():
            self._record()

    def _write(self) -> bool:
        """Save the voyage. Return False if another copy of the game changed it first."""
        self.store.keep_voyage(self.save)
        # V16: it is on the disk before the player sees what it brought.
        self.store.folder.flush()
        return not self.overtaken

    def _record(self) -> None:
        """Add the voyage to the records and the logbook, once its end is settled."""
        if not self.settled:
            return
        entry = self.entry()
        if entry.counts:
            self.store.keep_result(entry.id, voyage_records.result_of(self.save, entry.score))
        self.store.logbook.add(entry, self._ended if self.engines else None)
        self.store.folder.flush()

    # Looking back, once the voyage is settled

    @property
    def _ended(self) -> VoyageSave:
        """The save as it will be once the player has gone on from the last result."""
        if self.save.finished:
            return self.save
        return self._with_last_leg(closed=True)._replace(finished=True)

    def entry(self) -> Entry:
        save, recorded = self.save, self.store.records.get(self.save.id)
        ship, score = standing(self._ended, self.engines)
        won, first = self.engines[: score.legs], save.first_ship.systems[0].system
        lost = self.engines and self.engines[-1].status is Status.LOST
        return Entry(
            save.id,
            recorded.begun if recorded else date.today().isoformat(),
            save.rules,
            save.rank,
            score,
            save.day,
            save.counts,
            save.seed,
            hurt=tuple(number for number, leg in enumerate(won) if leg.hull < leg.map.kit.hull),
            systems=(first, *(one.system for one in ship.systems if one.system is not first)),
            modules=ship.modules,
            ending=ending_of(self.engines[-1]) if lost else "",
        )

    def clean_line(self) -> Engine[Any]:
        """Return the last leg flown, played through by its clean line with the same ship (V15)."""
        course = self.save.course_of(len(self.engines) - 1)
        return played(self.engines[-1].map, course.clean_line)
