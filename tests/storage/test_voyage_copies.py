"""Two copies of the game with one voyage. One moves just after the other has looked at the file."""

from datetime import date

import pytest

from spacegames import System
from spacegames.analysis.jobs import finish
from spacegames.engine.voyage.score import Score
from spacegames.session.leg import LegSession
from spacegames.session.voyage import Voyage, VoyagePlan
from spacegames.storage.store import Store
from tests.voyages import FRESH, WON, before_leg


@pytest.fixture
def copies(tmp_path, monkeypatch):
    """Both are on the first leg, and neither has made the second leg's boards."""

    def stored(seed, rank, number):
        yield
        return FRESH.ahead[number]

    monkeypatch.setattr("spacegames.session.voyage.make_course", stored)
    store = Store(tmp_path)
    first_leg = WON.legs[0]._replace(actions="", closed=False, kept="", score=Score())
    store.keep_voyage(before_leg(0, ahead=(), legs=(first_leg,)))
    store.folder.flush()
    return Voyage.resumed(Store(tmp_path)), Voyage.resumed(Store(tmp_path))


def just_before_it_writes(voyage, interruption):
    store = voyage.store

    def keep_voyage(save):
        del store.keep_voyage
        interruption()
        store.keep_voyage(save)

    store.keep_voyage = keep_voyage


def move(voyage, word):
    session = LegSession(voyage)
    session.step(session.engine.rules.read_action(word))


def on_disk(*voyages):
    for voyage in voyages:
        voyage.store.folder.flush()
    return Store(voyages[0].store.folder.path)


FIRST, SECOND = WON.legs[0].actions.split()[:2]


@pytest.mark.parametrize(
    "late",
    [
        lambda voyage: finish(voyage.chart()),
        lambda voyage: move(voyage, "{},{}".format(*voyage.engines[0].player)),
        Voyage.abandon,
    ],
    ids=["a board", "a move", "abandoning"],
)
def test_nothing_is_written_over_the_other_copys_move(copies, late):
    ahead, behind = copies
    just_before_it_writes(behind, lambda: move(ahead, FIRST))
    late(behind)
    store = on_disk(ahead, behind)
    assert (store.voyage, store.records) == (ahead.save, {})
    assert (ahead.overtaken, behind.overtaken) == (False, True)


def test_the_other_copys_boards_hold_up_no_move(copies):
    flying, charting = copies
    just_before_it_writes(flying, lambda: (finish(charting.chart()), on_disk(charting)))
    move(flying, FIRST)
    move(flying, SECOND)
    assert on_disk(flying).voyage.legs[0].actions == f"{FIRST} {SECOND}"


def test_setting_out_abandons_a_voyage_where_the_other_copy_left_it(copies):
    ahead, behind = copies
    just_before_it_writes(behind, lambda: move(ahead, FIRST))
    new = Voyage.begin(behind.store, VoyagePlan(), System.JUMP)
    store = on_disk(new)
    assert (store.voyage, store.records[WON.id].score) == (new.save, 0)


def test_a_day_is_not_spent_by_a_voyage_that_another_copy_got_ahead_of(copies):
    ahead, behind = copies
    ahead.abandon()
    just_before_it_writes(
        behind, lambda: Voyage.begin(ahead.store, VoyagePlan(own_seed=5), System.JUMP)
    )
    late = Voyage.begin(behind.store, VoyagePlan(day=date(2027, 1, 3)), System.JUMP)
    store = on_disk(ahead, behind)
    assert (store.voyage.seed, list(store.records), late.overtaken) == (5, [WON.id], True)
