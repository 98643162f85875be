"""A whole data folder, as release 1.0.0 wrote it. Every later release must open all of it."""

import shutil

import pytest

from spacegames import Status
from spacegames.session.opening import open_file
from spacegames.storage.store import Store
from tests.storage.released import RELEASED, contents, outcome, walled

# The turn, the score, the status and the board.
SAVES = {
    "saves/trench-classic.json": (
        2,
        1,
        Status.PLAYING,
        walled(
            5,
            "                    ",
            "        H           ",
            "  X  H            v ",
            "                    ",
            "                    ",
        ),
    ),
    "saves/trench-custom.json": (
        18,
        10,
        Status.WON,
        walled(
            5,
            "      *     *    *X ",
            "       .       G    ",
            "      *     *       ",
            "      *     *       ",
            "      *     *       ",
        ),
    ),
    "saves/trench-daily.json": (
        18,
        7,
        Status.WON,
        walled(
            5,
            "      *     *       ",
            "      *     *       ",
            "         G  *       ",
            "      *   G *       ",
            "      *           X ",
        ),
    ),
    "saves/trench-mission.json": (
        0,
        0,
        Status.PLAYING,
        walled(
            3,
            "        *T       *        *        *    ",
            "     G  *T       *        .     S  *    ",
            "X       *      T GG  S    *        *    ",
            "        *        *        * G      *    ",
            "        *        *        *      T *  v ",
        ),
    ),
}
EXPORTED_GAME = (
    38,
    14,
    Status.WON,
    walled(
        3,
        "         *         *         *          ",
        "                   *         *          ",
        "         *         *    *    *    *     ",
        "         *              *         *   X ",
        "         *         *    *    *    *     ",
    ),
)

# The map's id, whether it was won, the score, par and the help taken.
RECORDS = {
    "76e9ed281cc5": ("classic", True, 5, 0, ()),
    "4f6012fd237d": ("classic", False, 1, 0, ()),
    "7341c1fd8358": ("classic", False, 2, 0, ()),
    "14c181140296": ("mind-the-gap", True, 2, 2, ()),
    "7f3892abf4db": ("after-you", True, 2, 2, ()),
    "3cfc35e6dfd6": ("knock-twice", True, 3, 3, ()),
    "3bee1e6c7108+help": ("duck", True, 4, 4, ("undo",)),
    "98fc6f573db5": ("locksmith", True, 3, 3, ()),
    "9cb0d050c150": ("hard-hat", True, 4, 4, ()),
    "042aae569412": ("crossed-paths", True, 5, 5, ()),
    "a7b98b92709a": ("double-act", True, 6, 6, ()),
    "36bae4e77869": ("bodyguard", True, 6, 6, ()),
    "acbf7e031aed": ("the-doorman", True, 6, 6, ()),
    "9ad68303d893": ("chain-of-command", True, 7, 7, ()),
    "4c71fa4e7dc0": ("dogleg", True, 8, 8, ()),
    "31c2f820791d": ("off-the-rails", True, 7, 7, ()),
    "9a8b4b2403b3+help": ("goalkeeper", True, 7, 7, ("hint", "undo")),
    "6b9bfc4625cf": ("threes-a-crowd", True, 7, 7, ()),
    "af06bdda4e60": ("wrecking-crew", True, 14, 14, ()),
    "9d73440bcec6": ("2026-12-25", True, 7, 7, ()),
    "9c16456810f3": ("back-seat-gunner", True, 8, 8, ()),
    "1366da96d97a": ("point-blank", True, 9, 9, ()),
    "1172717cd8af": ("spend-to-save", True, 10, 10, ()),
    "b9063bf1cba9": ("rainy-day", True, 15, 15, ()),
    "723d6307bc17": ("three-lives", True, 15, 15, ()),
    "e4b71fb76a79": ("gun-gallery", True, 16, 16, ()),
    "82fb9c3b98ac": ("one-in-a-million", True, 18, 18, ()),
}

SETTINGS = {
    "music": 5,
    "effects": 7,
    "mute": False,
    "fullscreen": False,
    "speed": 2,
    "reduced_motion": False,
    "larger_text": False,
    "high_contrast": False,
    "letter_tiles": False,
    "odds": True,
    "width": 1920,
    "height": 1080,
    "keys": (),
}

# The game, the name, the brief and the rows.
MAPS = {
    "8f9ef72ea334": (
        "trench",
        "Two Doors",
        ("Let the gun open the first, then let the twins knock. Café? 100% fair.",),
        walled(
            5,
            "        *     *T    ",
            "        *     *   v ",
            "X       *     *     ",
            "        *  G  *     ",
            "        *     *  T  ",
        ),
    ),
    "c7cd6e9190c6": (
        "trek",
        "Star Fence",
        (),
        [
            "         ",
            "      M  ",
            "     *   ",
            "   *     ",
            "EU * D   ",
            "   *     ",
            "         ",
            "         ",
            "         ",
        ],
    ),
    "d327ed0f8de1": (
        "trench",
        "Rush Hour",
        (),
        walled(
            5,
            "                    ",
            "            H       ",
            "    H   H         v ",
            "X              H    ",
            "                    ",
        ),
    ),
}


@pytest.fixture
def home(tmp_path):
    return shutil.copytree(RELEASED, tmp_path / "home")


@pytest.fixture
def store(home):
    store = Store(home)
    yield store
    store.folder.flush()


def test_it_opens_whole_with_no_notice_and_no_file_changed(store, home):
    assert store.saves.keys() == SAVES.keys()
    assert store.my_maps.maps.keys() == MAPS.keys()
    store.folder.flush()
    assert list(store.folder.notices) == []
    assert contents(home) == contents(RELEASED)


@pytest.mark.parametrize("slot", SAVES)
def test_a_save_replays_to_where_it_was_left(store, slot):
    assert outcome(store.saves[slot]) == SAVES[slot]


def test_the_records_are_all_there_in_order(store):
    found = [
        (key, (result.map_id, result.won, result.score, result.par, tuple(sorted(result.help))))
        for key, result in store.records.items()
    ]
    assert found == list(RECORDS.items())
    assert {result.game for result in store.records.values()} == {"trench"}


def test_the_settings_are_as_they_were_chosen(store):
    assert {name: getattr(store.settings, name) for name in SETTINGS} == SETTINGS


@pytest.mark.parametrize("key", MAPS)
def test_a_map_of_the_players_own_is_as_it_was_drawn(store, key):
    found = store.my_maps.maps[key]
    assert (found.game, found.name, found.brief, list(found.rows)) == MAPS[key]
    assert found.wormhole is None


def test_the_exported_game_replays_to_its_win(home):
    save = open_file(home / "exports/trench-mission.json")
    assert (save.slot, save.map.id) == ("saves/trench-mission.json", "wrecking-crew")
    assert outcome(save) == EXPORTED_GAME


def test_the_exported_map_is_the_board_that_it_was_made_from(home):
    found = open_file(home / "exports/trench-map.txt")
    assert (found.game, found.name) == ("trench", "Classic 2Rush Hour")
    assert list(found.rows) == MAPS["d327ed0f8de1"][3]


def test_the_folder_of_0d81ae3_opens_whole(tmp_path):
    home = shutil.copytree(RELEASED.with_name("release-0d81ae3"), tmp_path / "home")
    store = Store(home)
    store.my_maps.refresh()
    store.my_packs.refresh()
    assert (len(store.my_maps.maps), len(store.my_packs.packs)) == (2, 1)
    assert [bool(store.logbook.whole(one)) for one in store.logbook.entries.values()] == [True] * 7
    assert (len(store.saves), len(store.voyage.legs)) == (6, 5)
    for path in (*home.glob("saves/*"), *home.glob("logbook/*"), *home.glob("exports/*")):
        assert open_file(path)
    assert not store.folder.notices
