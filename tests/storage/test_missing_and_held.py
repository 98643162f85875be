"""No replay, logbook line or good spare is lost, whatever is wrong with the files beside it."""

import shutil
from pathlib import Path

import pytest

from spacegames import System
from spacegames.session.voyage import Voyage, VoyagePlan
from spacegames.storage.records import Result
from spacegames.storage.store import LOGBOOK, RECORDS, SETTINGS, Store

RELEASED = Path(__file__).parents[1] / "fixtures/release-0d81ae3"
FILES = [SETTINGS, RECORDS, LOGBOOK, "saves/trek-classic.json", "saves/voyage.json"]
WIN = Result("trek", "classic", "classic", True, 6, 0, ())


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setattr("spacegames.storage.folder.PAUSES", ())
    return shutil.copytree(RELEASED, tmp_path / "home")


def contents(store):
    return store.settings, store.records, store.saves, store.voyage, store.logbook.entries


def leave_only_the_spare(path):
    return path.rename(f"{path}.bak")


def make_newer(path):
    path.write_bytes(path.read_bytes().replace(b'"version": ', b'"version": 9', 1))


def hold(patch, name, method="open"):
    """As another program does on Windows."""
    real = getattr(Path, method)

    def held(path, *arguments, **named):
        if (arguments[0] if method == "replace" else path).name == name:
            raise PermissionError(13, "Permission denied")
        return real(path, *arguments, **named)

    patch.setattr(Path, method, held)


def end_two_voyages(store):
    """Abandon the voyage under way and then a practice one, and return their entries."""
    first = Voyage.resumed(store)
    first.abandon()
    second = Voyage.begin(store, VoyagePlan(own_seed=7), System.JUMP)
    second.abandon()
    store.folder.flush()
    return [first.entry(), second.entry()]


@pytest.mark.parametrize("fault", ["newer", "missing", "damaged line", "open", "replace"])
def test_ending_voyages_loses_no_replay_and_no_line(home, monkeypatch, fault):
    path, good = home / LOGBOOK, (home / LOGBOOK).read_bytes()
    old = list(Store(home).logbook.entries.values())
    with monkeypatch.context() as patch:
        if fault == "newer":
            make_newer(path)
        elif fault == "missing":
            leave_only_the_spare(path)
        elif fault == "damaged line":
            path.write_bytes(good.replace(b'"pulse"', b'"pulsar"', 1))
        else:
            hold(patch, LOGBOOK, fault)
        new = end_two_voyages(Store(home))
    if fault in ("newer", "open", "replace"):
        assert path.read_bytes().replace(b'"version": 91', b'"version": 1') == good
    path.write_bytes(path.read_bytes().replace(b": 91}", b": 1}").replace(b"pulsar", b"pulse"))
    store = Store(home)
    assert list(store.logbook.entries.values()) == old + new
    assert all(map(store.logbook.whole, [*old, new[0]]))
    Voyage.begin(store, VoyagePlan(), System.JUMP).abandon()
    store.folder.flush()
    assert len(path.read_bytes().splitlines()) == 1 + 10


@pytest.mark.parametrize("name", FILES)
def test_a_missing_file_is_named_and_comes_back_from_its_spare(home, name):
    good = contents(Store(home))
    leave_only_the_spare(home / name)
    store = Store(home)
    assert contents(store) == good
    assert list(store.folder.notices) == [f"{name} is missing. The last good copy is in use."]
    assert (home / name).read_bytes() == (RELEASED / name).read_bytes()


def test_records_that_go_missing_during_play_are_all_kept(home):
    store = Store(home)
    leave_only_the_spare(home / RECORDS)
    store.keep_result("new", WIN)
    store.folder.flush()
    assert Store(home).records == store.records


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("fault", ["newer", "held"])
def test_a_missing_files_spare_that_cannot_be_read_is_left_untouched(
    home, monkeypatch, name, fault
):
    spare = leave_only_the_spare(home / name)
    if fault == "newer":
        make_newer(spare)
    before = spare.read_bytes()
    with monkeypatch.context() as patch:
        if fault == "held":
            hold(patch, spare.name)
        store = Store(home)
        contents(store)
        store.folder.write(name, lambda: "{}")
        store.folder.flush()
    assert spare.read_bytes() == before and f"{name}.bak" in store.folder.notices[0]


@pytest.mark.parametrize("kind", ["maps", "packs"])
def test_a_deleted_map_or_pack_stays_deleted_until_its_spare_is_renamed(home, kind):
    def kept(store):
        shelf = getattr(store, f"my_{kind}")
        shelf.refresh()
        return dict(getattr(shelf, kind))

    one, other = Store(home), Store(home)
    before = kept(other)
    key = next(iter(before))
    getattr(one, f"my_{kind}").delete(key)
    one.folder.flush()
    assert not any(key in kept(store) for store in (other, one, Store(home)))
    (home / kind / f"{key}.json.bak").rename(home / kind / f"{key}.json")
    assert kept(Store(home)) == before
