"""A voyage in progress: its boards, its legs, and its place in the store."""

from __future__ import annotations

import os
import random
from datetime import date
from typing import Any, NamedTuple

from spacegames.analysis.jobs import Job
from spacegames.analysis.voyage.boards import make_board
from spacegames.analysis.voyage.legs import planned_as
from spacegames.engine.engine import Engine
from spacegames.engine.equipment.kit import Module, System
from spacegames.engine.turn import Status
from spacegames.engine.voyage.crates import Offer, offers, with_offer
from spacegames.engine.voyage.earning import leg_score
from spacegames.engine.voyage.ranks import RANKS, Rank
from spacegames.engine.voyage.route import COURSES, LEGS
from spacegames.engine.voyage.ship import equipped, first_ship, landed, ready_for
from spacegames.games import VOYAGE_GAMES
from spacegames.session import voyage_records
from spacegames.session.replaying import played, resume_voyage
from spacegames.session.results import ending_of
from spacegames.storage.logbook import Entry
from spacegames.storage.records import Records
from spacegames.storage.store import Store
from spacegames.storage.voyages import Course, Leg, VoyageSave, system_on

# Short enough to read out to a friend.
SEEDS = 1_000_000
# Boards are made for so many legs to come, so that a quick player never waits for one.
LEGS_AHEAD = 2


class VoyagePlan(NamedTuple):
    """Which voyage to fly. With neither a day nor a seed, it is a fresh one."""

    rank: Rank = Rank.CAPTAIN
    day: date | None = None
    own_seed: int | None = None

    def previews_today(self, records: Records) -> bool:
        """Return whether it is practice on today's boards, with the scored try still to come."""
        today = date.today()
        same_boards = (
            self.own_seed == voyage_records.seed_of(today) and planned_as(self.rank) is Rank.CAPTAIN
        )
        return same_boards and not voyage_records.has_tried(records, today)


def make_course(seed: int, rank: Rank, number: int) -> Job[Course]:
    """Generate one of a voyage's boards, counted from 0 in the order that they are offered."""
    leg, course = divmod(number, COURSES)
    game = VOYAGE_GAMES[leg]
    board = yield from make_board(game.legs, seed, rank, leg, course)
    return Course(board.map, game.rules.write_actions(board.clean_line), board.theme)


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
        system = system_on(plan.day) if plan.day else system
        ship = first_ship(plan.rank, system)
        save = VoyageSave(os.urandom(6).hex(), random.randrange(SEEDS), plan.rank, system, ship)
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
    def in_flight(self) -> bool:
        return len(self.save.legs) > self.save.leg

    @property
    def has_take_back(self) -> bool:
        """V16: return whether the present leg has a take-back left."""
        return self.save.legs[-1].take_backs < RANKS[self.save.rank].take_backs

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

    def chart(self, legs: int = LEGS_AHEAD) -> Job[None]:
        """Make the boards of the next legs. One screen can go on where another stopped."""
        while len(self.save.ahead) < min(legs, LEGS - len(self.save.legs)) * COURSES:
            self._board_being_made = self._board_being_made or self._add_course()
            # With `yield from`, a job that is dropped would take the half-made board with it.
            for _ in self._board_being_made:
                yield
            self._board_being_made = None

    def _add_course(self) -> Job[None]:
        number = len(self.save.legs) * COURSES + len(self.save.ahead)
        course = yield from make_course(self.save.seed, self.save.rank, number)
        self.save = self.save._replace(ahead=(*self.save.ahead, course))
        if not self.overtaken:
            self.store.keep_voyage(self.save)

    def offers_on(self, course: int) -> tuple[Offer, ...]:
        """Return what the crate offers on one of the next leg's courses."""
        save = self.save
        return offers(save.seed, save.rank, save.leg, course, save.ship)

    def set_course(self, number: int) -> None:
        save, course = self.save, self.save.ahead[number]
        board = equipped(course.map, save.ship)
        self.engines.append(played(board, ""))
        leg = Leg(number, board, course.clean_line, self.offers_on(number))
        self._keep(save._replace(legs=(*save.legs, leg), ahead=save.ahead[COURSES:]))

    # Legs

    def keep_leg(self, actions: str, take_backs: int) -> None:
        save = self.save
        score = leg_score(save.ship, save.leg, save.legs[-1].course, self.engines[-1])
        self._keep(self._with_last_leg(actions=actions, take_backs=take_backs, score=score))

    def close_leg(self) -> None:
        """Accept a leg's result."""
        self._keep(self._closed)

    @property
    def _closed(self) -> VoyageSave:
        """The save after the last leg's result. A loss, or the last win, ends the voyage."""
        save, state = self._with_last_leg(closed=True), self.engines[-1].state
        if state.status is Status.LOST:
            return save._replace(finished=True)
        return save._replace(
            ship=ready_for(landed(save.ship, state.kit), save.rank, save.leg),
            crate_open=state.kit.has_crate and bool(save.legs[-1].offers),
            finished=save.won,
        )

    def close_crate(self, kept: Offer | None, replaced: Module | None = None) -> None:
        """V14: keep one of the open crate's offers, or none."""
        save = self.save
        if kept:
            save = self._with_last_leg(kept=kept.value, replaced=replaced.value if replaced else "")
            save = save._replace(ship=with_offer(save.ship, kept, replaced))
        self._keep(save._replace(crate_open=False))

    def abandon(self) -> None:
        """End the voyage as a loss, but count a leg that has just been won (V16)."""
        if self.in_flight and self.engines[-1].status is not Status.PLAYING:
            self.close_leg()
        self._keep(self.save._replace(finished=True, crate_open=False))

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
            self.store.keep_result(entry.id, voyage_records.result_of(self.save))
        self.store.logbook.add(entry, self._ended.progress if self.engines else None)
        self.store.folder.flush()

    # Looking back, once the voyage is settled

    @property
    def _ended(self) -> VoyageSave:
        """The save as it will be once the player has gone on from the last result."""
        return self.save if self.save.finished else self._closed

    def entry(self) -> Entry:
        save, recorded = self.save, self.store.records.get(self.save.id)
        ship, score = self._ended.ship, save.score
        won, first = self.engines[: score.legs], save.first_system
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
