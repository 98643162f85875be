"""What commit 15ca2a1, the first release with a voyage, wrote. Every later one must open it whole.

The files, and the figures here, came from that commit's own code. Never change either to suit a
new rule: prices, prizes and points are part of a voyage's format.
"""

import shutil
from itertools import product
from pathlib import Path

import pytest

from spacegames import Status, System, Use
from spacegames.engine.voyage import Holds, Prize
from spacegames.session.opening import open_file
from spacegames.session.replaying import replay_voyage, standing
from spacegames.session.voyage import Voyage
from spacegames.storage.store import Store
from tests.storage.released import contents, outcome, walled

FIXTURES = Path(__file__).parents[1] / "fixtures"
RELEASED = FIXTURES / "release-15ca2a1"

# For each leg: its result and turns, and then the ship's hull, room for hull, energy and systems,
# and the score. The ship changes only once the player has gone on from a leg that was won.
LOGS = {
    "voyages-15ca2a1/admiral.json": [
        "won 14: 3/3 6 pulse = 111",
        "won 22: 3/3 6 cloak pulse = 214",
        "won 16: 3/3 6 cloak+ pulse = 323",
        "won 26: 3/3 4 torpedo cloak+ pulse = 422",
        "won 17: 3/3 6 torpedo jump cloak+ pulse = 530",
        "won 20: 2/3 3 torpedo jump+ cloak+ pulse = 635",
        "won 20: 3/3 0 torpedo jump+ cloak+ pulse = 740",
        "won 19: 3/3 6 torpedo jump+ cloak+ pulse = 896",
        "won 25: 3/3 6 torpedo jump+ cloak+ pulse = 1121",
    ],
    "voyages-15ca2a1/captain.json": [
        "won 12: 3/3 5 jump cloak = 113",
        "won 18: 3/4 6 jump cloak = 220",
        "won 16: 3/4 6 jump cloak = 329",
        "won 15: 4/4 6 jump cloak = 439",
        "won 13: 4/4 6 jump cloak pulse = 551",
        "won 20: 4/4 6 jump cloak pulse+ = 656",
        "won 17: 4/4 6 torpedo jump cloak pulse+ = 764",
        "won 14: 4/4 6 torpedo jump cloak+ pulse+ = 875",
        "won 26: 4/4 6 torpedo jump cloak+ pulse+ = 1149",
    ],
    "voyages-15ca2a1/leg-lost.json": [
        "won 9: 3/3 5 cloak+ = 116",
        "lost 3: 3/3 5 cloak+ = 113",
    ],
    "voyages-15ca2a1/leg-won.json": [
        "won 12: 3/3 3 torpedo = -12",
    ],
    "voyages-15ca2a1/own-seed.json": [
        "won 9: 3/3 5 cloak pulse = 116",
        "won 12: 3/3 6 torpedo cloak pulse = 229",
        "won 16: 3/3 6 torpedo+ cloak pulse = 338",
        "won 20: 3/3 6 torpedo+ cloak pulse+ = 443",
        "won 16: 3/3 6 torpedo+ cloak+ pulse+ = 552",
        "won 20: 3/3 6 torpedo+ jump cloak+ pulse+ = 657",
        "won 19: 4/4 6 torpedo+ jump cloak+ pulse+ = 763",
        "won 19: 4/4 6 torpedo+ jump cloak+ pulse+ = 919",
        "won 26: 4/4 6 torpedo+ jump cloak+ pulse+ = 1193",
    ],
    "voyages-15ca2a1/today.json": [
        "won 12: 3/3 2 torpedo+ = 113",
        "won 12: 3/3 4 torpedo+ pulse = 226",
        "won 16: 4/4 4 torpedo+ pulse = 335",
        "won 21: 4/4 2 torpedo+ jump pulse = 439",
        "won 19: 3/4 3 torpedo+ jump pulse+ = 545",
        "won 19: 3/4 0 torpedo+ jump pulse+ = 651",
        "won 21: 3/4 6 torpedo+ jump cloak pulse+ = 755",
        "won 19: 4/4 5 torpedo+ jump cloak pulse+ = 861",
        "won 25: 1/4 6 torpedo+ jump cloak pulse+ = 986",
    ],
    "release-15ca2a1/exports/voyage-lost-362.json": [
        "won 13: 4/4 5 cloak = 112",
        "won 38: 2/4 0 cloak+ = 199",
        "won 16: 4/4 1 cloak+ = 308",
        "won 19: 4/4 6 cloak+ pulse = 414",
        "lost 52: 4/4 6 cloak+ pulse = 362",
    ],
    "release-15ca2a1/exports/voyage-lost-613.json": [
        "won 13: 3/3 5 torpedo jump = 112",
        "won 21: 1/3 0 torpedo+ jump = 216",
        "won 16: 3/3 3 torpedo+ jump = 325",
        "won 19: 4/4 6 torpedo+ jump = 431",
        "won 24: 4/4 1 torpedo+ jump+ = 532",
        "won 20: 3/4 3 torpedo+ jump+ pulse = 637",
        "lost 24: 3/4 3 torpedo+ jump+ pulse = 613",
    ],
    "release-15ca2a1/exports/voyage-won-1140.json": [
        "won 23: 1/3 3 torpedo pulse = 102",
        "won 16: 3/3 6 torpedo pulse = 211",
        "won 16: 3/3 5 torpedo pulse+ = 320",
        "won 14: 3/3 6 torpedo jump pulse+ = 431",
        "won 19: 3/3 5 torpedo jump+ pulse+ = 537",
        "won 15: 4/4 4 torpedo jump+ pulse+ = 647",
        "won 20: 4/4 2 torpedo+ jump+ pulse+ = 752",
        "won 16: 4/4 5 torpedo+ jump+ pulse+ = 861",
        "won 21: 4/4 6 torpedo+ jump+ pulse+ = 1140",
    ],
    "release-15ca2a1/saves/voyage.json": [
        "won 9: 4/4 3 jump = 116",
        "won 20: 4/4 6 jump+ = 221",
        "won 16: 4/4 6 jump+ = 380",
        "won 19: 4/4 6 jump+ cloak = 486",
        "playing 6: 4/4 6 jump+ cloak = 480",
    ],
}

# The turn, the score, the status and the board.
SAVES = {
    "saves/trek-mission.json": (
        2,
        2,
        Status.PLAYING,
        [
            " **   ** ",
            "         ",
            "*       *",
            "*   DU  *",
            "         ",
            "         ",
            "         ",
            "  * E *  ",
            "   * *   ",
        ],
    ),
    "saves/trench-mission.json": (
        18,
        2,
        Status.WON,
        walled(
            5,
            "      *      *      ",
            "      *           X ",
            "             *      ",
            "      ********      ",
            "             *      ",
        ),
    ),
}
RECORDS = {
    "7cc12b4a96cd": (
        "voyage",
        "captain",
        "",
        True,
        1194,
        0,
        (),
        "2026-12-29",
        False,
        (9, 8, 1, 4, 156),
    ),
    "281b0fdabf4b": ("trek", "mission", "side-door", True, 6, 6, (), "2026-12-29", False, ()),
    "e04b7d7dce0e+help": (
        "trek",
        "mission",
        "one-track-mind",
        True,
        7,
        7,
        ("hint",),
        "2026-12-29",
        False,
        (),
    ),
    "d909f08ee498": ("trench", "mission", "mind-the-gap", True, 2, 2, (), "2026-12-29", False, ()),
}
SETTINGS = {
    "music": 3,
    "effects": 8,
    "mute": False,
    "fullscreen": False,
    "speed": 3,
    "reduced_motion": False,
    "larger_text": False,
    "high_contrast": True,
    "letter_tiles": False,
    "odds": False,
    "width": 1280,
    "height": 720,
    "keys": (("UNDO", 24), ("HINT", 13)),
    "maximised": False,
    "taught": "trek wreck MARAUDER blow GUNSHIP DRIFTER "
    "crate system trench GUN HUNTER pointing range RIFT pass ACE take-back",
}


def log_of(save):
    engines, lines = replay_voyage(save), []
    for number, engine in enumerate(engines, 1):
        ship, score = standing(save, engines[:number])
        systems = " ".join(one.word for one in ship.systems)
        lines.append(
            f"{engine.status.value} {engine.turn}: {ship.hull}/{ship.most_hull} {ship.energy} "
            f"{systems} = {score.total}"
        )
    return lines


@pytest.fixture
def store(tmp_path):
    store = Store(shutil.copytree(RELEASED, tmp_path / "home"))
    yield store
    store.folder.flush()


def test_the_folder_opens_whole_with_no_notice_and_no_file_changed(store):
    voyage = Voyage.resumed(store)
    assert (voyage.save.leg, voyage.in_flight, voyage.score.total) == (4, True, 480)
    assert {slot: outcome(save) for slot, save in store.saves.items()} == SAVES
    store.folder.flush()
    assert list(store.folder.notices) == []
    assert contents(store.folder.root) == contents(RELEASED)


def test_its_records_and_settings_are_all_there(store):
    assert {key: result[:10] for key, result in store.records.items()} == RECORDS
    assert {name: getattr(store.settings, name) for name in SETTINGS} == SETTINGS


@pytest.mark.parametrize("name", LOGS)
def test_a_voyage_replays_to_the_same_ship_and_score_leg_by_leg(name):
    assert log_of(open_file(FIXTURES / name)) == LOGS[name]


def test_these_voyages_use_every_system_and_open_every_prize():
    used, opened, mended = set(), set(), set()
    for name in LOGS:
        if not name.startswith("voyages-"):
            continue
        save = open_file(FIXTURES / name)
        engines = replay_voyage(save)
        for number, (leg, engine) in enumerate(zip(save.legs, engines, strict=True)):
            uses = (one.action for one in engine.history if isinstance(one.action, Use))
            used |= {(engine.map.game, *engine.map.kit.fitted(use.system)) for use in uses}
            if leg.closed and engine.state.kit.has_crate:
                opened.add(leg.prize)
                before, after = (standing(save, engines[:n])[0] for n in (number, number + 1))
                room = after.most_hull - before.most_hull
                mended.add((leg.prize.holds, after.hull - engine.hull, room))
    assert used == set(product(("trek", "trench"), System, (False, True)))
    fittings = (Holds.SYSTEM, Holds.IMPROVEMENT)
    plain = {Prize(Holds.REPAIRS), Prize(Holds.PLATING)}
    assert opened == plain | {Prize(*pair) for pair in product(fittings, System)}
    assert mended >= {(Holds.REPAIRS, hull, 0) for hull in (0, 1, 2)}
    assert mended >= {(Holds.PLATING, *gain) for gain in ((1, 1), (1, 0), (0, 0))}
