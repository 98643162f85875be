import errno
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from spacegames import Status
from spacegames.session.opening import open_file
from spacegames.session.replaying import replay, resume
from spacegames.storage import records
from spacegames.storage.documents import CannotOpen
from spacegames.storage.store import Store
from tests.kills import kill_once
from tests.storage.disks import fill_the_disk

FIXTURES = Path(__file__).parent.parent / "fixtures"
SAVE = "saves/trek-classic.json"
FILES = {
    SAVE: "save-1-trek.json",
    "records.json": "records-1.json",
    "settings.json": "settings-1.json",
}


def changed(data, **fields):
    return json.dumps(json.loads(data) | fields).encode()


DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "zero-filled": lambda data: bytes(len(data)),
    "a list": lambda data: b"[1, 2]",
    "nested for ever": lambda data: b"[" * 100_000,
    "wrong fields": lambda data: changed(data, seed="7", results={"a": 1}, music=99),
    "too large": lambda data: data + b" " * 5 * 2**20,
}


@pytest.fixture
def home(tmp_path):
    (tmp_path / "home/saves").mkdir(parents=True)
    for name, fixture in FILES.items():
        for copy in (name, f"{name}.bak"):
            shutil.copy(FIXTURES / fixture, tmp_path / "home" / copy)
    return tmp_path / "home"


def contents(store):
    return store.saves, store.records, store.settings


def test_the_stored_formats_of_version_1_open_whole(home):
    store = Store(home)
    _, engine = resume(store, store.saves[SAVE])
    assert (engine.state.ship, engine.state.anomaly, engine.state.ferengi) == (
        (1, 4),
        (1, 3),
        (1, 2),
    )
    assert engine.rows()[8][0] == "*" and store.saves[SAVE].help == {"cheat"}
    assert [(r.game, r.won, r.score) for r in store.records.values()] == [("trench", True, 1)]
    assert (store.settings.music, store.settings.keys) == (3, (("UNDO", 24),))
    assert replay(open_file(FIXTURES / "save-1-trench.json")).status is Status.WON


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_named_kept_aside_and_replaced_by_the_last_good_copy(
    home, name, damage, monkeypatch
):
    monkeypatch.setattr(records, "MAX_BYTES", 5 * 2**20)
    good = contents(Store(home))
    broken = DAMAGE[damage]((home / name).read_bytes())
    (home / name).write_bytes(broken)
    store = Store(home)
    assert contents(store) == good
    assert name in store.folder.notices[0]
    assert (home / f"{name}.damaged").read_bytes() == broken
    assert contents(Store(home)) == good


@pytest.mark.parametrize("actions", ["9,7 9,9", "9,7 r", "1,1=X", "8,8 " * 20_001])
def test_a_save_with_impossible_moves_falls_back(home, launch, actions):
    (home / SAVE).write_bytes(changed((home / SAVE).read_bytes(), actions=actions))
    player = launch(home)
    player.choose("continue")
    assert player.scene.engine.turn == 3 and "last good copy" in player.notices


def test_with_no_good_copy_the_player_is_told_and_plays_on(home, launch):
    for name in (SAVE, f"{SAVE}.bak"):
        (home / name).write_text("{")
    player = launch(home)
    assert "no good copy" in player.notices
    player.press("return return space")
    assert player.scene.engine.turn == 1


@pytest.mark.parametrize("name", FILES)
def test_a_file_from_a_newer_version_is_left_untouched(home, launch, name):
    newer = changed((home / name).read_bytes(), version=99)
    (home / name).write_bytes(newer)
    player = launch(home)
    player.press("f11 f11 return return space q right return return down down")
    assert "newer version" in player.notices
    assert (home / name).read_bytes() == newer


def test_a_huge_file_is_refused_without_being_read(tmp_path):
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(2**33)
    with pytest.raises(CannotOpen, match="5 MB"):
        open_file(tmp_path / "huge.json")


@pytest.mark.parametrize("home_kind", ["missing", "impossible", "read-only", "full"])
def test_with_nowhere_to_write_the_player_is_told_and_plays_on(
    launch, tmp_path, monkeypatch, home_kind
):
    def refuse(_):
        code = errno.ENOSPC if home_kind == "full" else errno.EROFS
        raise OSError(code, os.strerror(code))

    (tmp_path / "file").touch()
    monkeypatch.setattr(os, "fsync", refuse)
    player = launch(
        {"missing": None, "impossible": tmp_path / "file/home"}.get(home_kind, tmp_path)
    )
    player.press("return return space escape")
    player.choose("export_or_edit", "export")
    assert player.scene.engine.turn == 1
    assert "Nothing is being saved" in player.notices and "not be exported" in player.notices


def test_two_copies_running_at_once_lose_no_record(tmp_path):
    script = """
import sys, pathlib
from spacegames.storage.store import Store, Result
store = Store(pathlib.Path(sys.argv[1]))
for number in range(40):
    store.keep_result(f"{sys.argv[2]}{number}", Result("trek", "classic", "", True, 6, 0, ()))
    store.folder.flush()
"""
    root = FIXTURES.parent.parent
    copies = [subprocess.Popen([sys.executable, "-c", script, tmp_path, n], cwd=root) for n in "ab"]
    assert [copy.wait() for copy in copies] == [0, 0]
    assert len(Store(tmp_path).records) == 80


def test_a_killed_game_leaves_a_save_that_opens(tmp_path):
    # How much a kill loses depends on the disk's speed, so `python -m tests.kills` measures that.
    assert all(kill_once(tmp_path, delay) >= 0 for delay in (0.002, 0.05, 0.13))


def test_what_could_not_be_written_is_written_once_there_is_room(tmp_path, monkeypatch):
    store = Store(tmp_path)
    fill_the_disk(monkeypatch)
    store.keep_settings(store.settings._replace(music=1))
    store.folder.flush()
    assert not store.folder.saving
    monkeypatch.undo()
    store.folder.flush()
    assert store.folder.saving and Store(tmp_path).settings.music == 1


@pytest.mark.parametrize("name", FILES)
def test_a_recovery_cut_short_by_a_full_disk_loses_nothing(home, monkeypatch, name):
    good = contents(Store(home))
    (home / name).write_text("{")
    fill_the_disk(monkeypatch)
    assert contents(Store(home)) == contents(Store(home)) == good


def test_a_failed_write_is_not_retried_over_a_newer_one(tmp_path):
    store = Store(tmp_path)

    def fail_after_a_newer_write(path):
        store.folder.write("note", lambda: "new")
        raise OSError(errno.EIO, "it failed")

    store.folder.later("note", fail_after_a_newer_write)
    store.folder.flush()
    assert (tmp_path / "note").read_text() == "new" and store.folder.saving
