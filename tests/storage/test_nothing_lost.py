"""What the player made outlives a second copy of the game, a bad link and a wrong clock."""

import json
import os
import time
from pathlib import Path

import pytest

from spacegames.engine.actions import Warp
from spacegames.engine.maps import blank
from spacegames.session.opening import open_file
from spacegames.session.progress import medals
from spacegames.storage import records
from spacegames.storage.modes import CLASSIC, CUSTOM, MISSION
from spacegames.storage.records import Result, classic_tally
from spacegames.storage.store import Store
from tests.storage.disks import played

GOLD = Result("trek", "mission", "first", True, 5, 5, ("undo",))
WIN = Result("trek", "classic", "classic", True, 6, 0, ("undo",))


def keep(store, key, result):
    store.keep_result(key, result)
    store.folder.flush()


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        (GOLD, GOLD._replace(score=1, help=("cheat", "undo"))),
        (GOLD, GOLD._replace(help=("hint", "undo"))),
        (GOLD, GOLD._replace(score=6)),
        (WIN, WIN._replace(won=False, score=1)),
        (WIN._replace(score=2, help=("cheat",)), WIN),
    ],
)
@pytest.mark.parametrize("order", [1, -1])
def test_two_copies_keep_the_better_result_of_one_game(tmp_path, better, worse, order):
    for store, result in zip(
        [Store(tmp_path), Store(tmp_path)], [better, worse][::order], strict=True
    ):
        keep(store, "game+help", result)
    assert Store(tmp_path).records == {"game+help": better}


def test_two_copies_keep_each_others_settings(tmp_path):
    one, other = Store(tmp_path), Store(tmp_path)
    for store, change in ((one, {"music": 1}), (other, {"effects": 2})):
        store.keep_settings(store.settings._replace(**change))
        store.folder.flush()
    assert Store(tmp_path).settings[:2] == (1, 2)


def test_a_game_that_another_copy_writes_over_is_exported(tmp_path):
    one, other = Store(tmp_path), Store(tmp_path)
    first, second = played(one), played(other)
    assert not (tmp_path / "exports").exists()
    first.step(Warp(2, 4))
    one.folder.flush()
    (kept,) = (tmp_path / "exports").iterdir()
    assert open_file(kept) == second.as_save() and kept.name in one.folder.notices[0]


def test_a_restart_does_not_quietly_take_the_slot_of_another_copy(tmp_path):
    one, other = Store(tmp_path), Store(tmp_path)
    first, second = played(one), played(other)
    first.restarted().keep()
    one.folder.flush()
    assert [open_file(path).id for path in tmp_path.glob("exports/*")] == [second.id]


@pytest.mark.parametrize("written", [True, False])
def test_a_deleted_map_always_leaves_a_spare(tmp_path, written):
    store = Store(tmp_path)
    key = store.my_maps.add(blank("trek"))
    spare = tmp_path / f"maps/{key}.json.bak"
    if written:
        store.folder.flush()
        spare.unlink()
    store.my_maps.delete(key)
    store.folder.flush()
    assert Store(tmp_path).my_maps.maps == {}
    spare.rename(spare.with_suffix(""))
    assert Store(tmp_path).my_maps.maps == {key: blank("trek")}


def test_a_dangling_link_hides_nothing_and_is_named(tmp_path):
    store = Store(tmp_path)
    key = store.my_maps.add(blank("trek"))
    played(store, CUSTOM)
    played(store, CLASSIC)
    (tmp_path / "saves/trek-custom.json").unlink()
    for name in ("maps/gone.json", "saves/gone.json", "saves/trek-custom.json"):
        (tmp_path / name).symlink_to(tmp_path / "nowhere")
    again = Store(tmp_path)
    assert list(again.my_maps.maps) == [key]
    assert list(again.saves.items()) == list(store.saves.items())
    assert ["link to nothing" in notice for notice in again.folder.notices] == [True, True]


def test_the_game_played_last_is_last_after_the_clock_goes_back(tmp_path, monkeypatch):
    played(Store(tmp_path), CUSTOM)
    yesterday = time.time() - 86_400
    monkeypatch.setattr(time, "time", lambda: yesterday)
    slot = played(Store(tmp_path), CLASSIC).as_save().slot
    os.utime(tmp_path / slot, (yesterday, yesterday))
    assert list(Store(tmp_path).saves)[-1] == slot


def test_records_of_over_5_mb_are_read_back(tmp_path):
    # Long keys reach the size with few results, which keeps this test quick.
    many = {f"{number:01000}": WIN for number in range(5000)}
    (tmp_path / "records.json").write_text(records.encode({"gold": GOLD} | many))
    assert (tmp_path / "records.json").stat().st_size > 5 * 2**20
    keep(Store(tmp_path), "last", WIN._replace(score=4))
    found = Store(tmp_path).records
    assert classic_tally(found, "trek", "classic", True) == (5001, 5001, 4, 5001)
    assert medals(found, "trek", MISSION) == {"first": 3}


def test_no_file_is_written_that_would_be_refused(tmp_path):
    store = Store(tmp_path)
    save = played(store).as_save()
    store.keep_save(save._replace(actions="9,7 " * 2**21))
    store.folder.flush()
    assert "too large" in store.folder.notices[0]
    assert json.loads((tmp_path / save.slot).read_text())["actions"] == "9,7"


def hold_records(monkeypatch, method, times):
    """As a virus scanner does on Windows."""
    real, refusals = getattr(Path, method), iter(range(times))

    def held(path, *arguments, **named):
        if "records.json" in path.name and next(refusals, None) is not None:
            raise PermissionError(13, "Permission denied")
        return real(path, *arguments, **named)

    monkeypatch.setattr(Path, method, held)


@pytest.mark.parametrize("method", ["open", "replace"])
def test_a_file_that_is_held_for_a_moment_is_waited_for(tmp_path, monkeypatch, method):
    keep(Store(tmp_path), "first", WIN)
    hold_records(monkeypatch, method, 3)
    store = Store(tmp_path)
    keep(store, "second", WIN)
    assert not store.folder.notices and list(Store(tmp_path).records) == ["first", "second"]


def test_records_that_are_held_for_long_are_written_with_the_next_result(tmp_path, monkeypatch):
    store = Store(tmp_path)
    keep(store, "first", WIN)
    monkeypatch.setattr("spacegames.storage.folder.PAUSES", ())
    hold_records(monkeypatch, "open", 1)
    keep(store, "second", WIN)
    keep(store, "third", WIN)
    assert list(Store(tmp_path).records) == ["first", "second", "third"]


def test_an_export_is_named_by_where_it_really_is(tmp_path):
    (tmp_path / "real").mkdir()
    (tmp_path / "said").symlink_to(tmp_path / "real")
    path = Store(tmp_path / "said").export("map.txt", "")
    assert path == tmp_path.resolve() / "real/exports/map.txt"
