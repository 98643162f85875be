"""The voyage's save, and the command that prints its boards."""

import json

import pytest

from spacegames.analysis.jobs import finish
from spacegames.cli.main import main
from spacegames.engine.voyage.ranks import Rank
from spacegames.maptext.one_map import read_map
from spacegames.session.opening import open_file
from spacegames.session.voyage import Voyage, make_course
from spacegames.storage import voyages
from spacegames.storage.documents import CannotOpen
from spacegames.storage.store import Store
from tests.kills import kill_a_voyage, kill_in_the_logbook
from tests.voyages import FRESH, WON, WON_FILE, before_leg


def test_a_voyage_that_is_stored_opens_whole(tmp_path):
    store = Store(tmp_path)
    store.keep_voyage(WON)
    store.folder.flush()
    voyage = Voyage.resumed(Store(tmp_path))
    assert voyage.save == WON


def damaged(change):
    fields = json.loads(WON_FILE.read_bytes())
    change(fields)
    return json.dumps(fields)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda save: save.update(rank="ensign"), "'rank'"),
        (lambda save: save.update(version=4), "newer version"),
        (lambda save: save.update(finished=False), "'finished'"),
        (lambda save: save.update(legs=[]), "no leg flown"),
        (lambda save: save["ship"].update(hull=0), "'ship'"),
        (lambda save: save["legs"].append(save["legs"][0]), "more than 9 legs"),
        (lambda save: save["legs"][0].update(map=["?"]), "broken map"),
        (lambda save: save["legs"][0].update(course=2), "'course'"),
        (lambda save: save["legs"][0].update(offers=["gold"]), "'offers'"),
        (lambda save: save["legs"][0].update(actions="0,0"), "impossible move"),
        (lambda save: save["legs"][0].update(closed=False), "leg 1, which was not won"),
        (lambda save: save["legs"][2].update(actions="1,1=*"), "impossible move"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, change, cause):
    (tmp_path / "run.json").write_text(damaged(change))
    with pytest.raises(CannotOpen, match=f"run.json .*{cause}"):
        open_file(tmp_path / "run.json")


def test_a_save_with_an_impossible_move_gives_way_to_its_spare(tmp_path):
    store = Store(tmp_path)
    store.keep_voyage(before_leg(4))
    store.folder.flush()
    (tmp_path / voyages.SLOT).write_text(damaged(lambda save: save["legs"][0].update(actions="?")))
    store = Store(tmp_path)
    assert Voyage.resumed(store).save == store.voyage == before_leg(4)
    assert "impossible move" in store.folder.notices[0]


def test_a_board_that_is_dropped_half_made_is_taken_up_again(tmp_path):
    voyage = Voyage(Store(tmp_path), before_leg(0, ahead=()), [])
    for _ in range(5):
        next(voyage.chart(), None)
    finish(voyage.chart(1))
    voyage.store.folder.flush()
    assert voyage.save.ahead == tuple(finish(make_course(WON.seed, WON.rank, n)) for n in (0, 1))


def test_a_kill_gives_back_no_move_that_was_seen(tmp_path):
    assert all(kill_a_voyage(tmp_path, delay) <= 0 for delay in (0.003, 0.06))


def test_a_kill_loses_no_line_of_the_logbook_that_was_seen(tmp_path):
    assert all(kill_in_the_logbook(tmp_path, delay) <= 0 for delay in (0.01, 0.07))


def test_print_writes_eighteen_maps_that_each_begin_with_a_name(capsys, monkeypatch):
    asked = []

    def stored(seed, rank, number):
        asked.append((seed, rank))
        yield
        return FRESH.ahead[number]

    monkeypatch.setattr("spacegames.cli.reports.make_course", stored)
    assert main(["voyage", "--seed", "7", "--rank", "admiral", "--print"]) == 0
    first, *maps = capsys.readouterr().out.split("name:")
    printed = [read_map(f"name:{text}") for text in maps]
    assert [one.rows for one in printed] == [course.map.rows for course in FRESH.ahead]
    assert [bool(one.jammed) for one in printed] == [
        bool(one.map.jammed) for one in FRESH.ahead[:16]
    ] + [True] * 2
    assert (first, set(asked)) == ("", {(7, Rank.ADMIRAL)})
