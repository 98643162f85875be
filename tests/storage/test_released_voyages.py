"""The voyages that commits 15ca2a1 and 0d81ae3 wrote. Every later release must open them whole.

The files, and the figures here, came from those commits' own code. Never change either to suit a
new rule.
"""

import json
import shutil
from pathlib import Path

import pytest

from spacegames import Status
from spacegames.analysis.jobs import finish
from spacegames.analysis.voyage.search import search
from spacegames.session import voyage_records
from spacegames.session.leg import LegSession
from spacegames.session.opening import open_file
from spacegames.session.replaying import played
from spacegames.session.voyage import Voyage
from spacegames.storage import voyages
from spacegames.storage.store import Store
from tests.storage.released import contents, outcome, walled
from tests.voyages import FRESH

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
        # That release added this leg's 125 points only as the player went on from its result.
        "won 12: 3/3 3 torpedo = 113",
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

LOGS |= json.loads((FIXTURES / "voyage-logs-0d81ae3.json").read_bytes())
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


def log_of(name):
    """The ship after each leg is that of the file when it is cut short there."""
    fields, lines = json.loads((FIXTURES / name).read_bytes()), []
    for number in range(1, len(fields["legs"]) + 1):
        so_far = fields | {"legs": fields["legs"][:number], "finished": True}
        save = voyages.decode(json.dumps(so_far).encode())[0]
        engine, ship = played(save.legs[-1].map, save.legs[-1].actions), save.ship
        aboard = " ".join(
            [*(one.word for one in ship.systems), *(one.value for one in ship.modules)]
        )
        lines.append(
            f"{engine.status.value} {engine.turn}: {ship.hull}/{ship.most_hull} {ship.energy} "
            f"{aboard} = {save.score.total}"
        )
    return lines


@pytest.fixture
def store(tmp_path):
    store = Store(shutil.copytree(RELEASED, tmp_path / "home"))
    yield store
    store.folder.flush()


def test_the_folder_opens_whole_with_no_notice_and_no_file_changed(store):
    voyage = Voyage.resumed(store)
    assert (voyage.save.leg, voyage.in_flight, voyage.save.score.total) == (4, True, 480)
    assert {slot: outcome(save) for slot, save in store.saves.items()} == SAVES
    store.folder.flush()
    assert list(store.folder.notices) == []
    assert contents(store.folder.root) == contents(RELEASED)


def test_its_records_and_settings_are_all_there(store):
    assert {key: result[:10] for key, result in store.records.items()} == RECORDS
    assert {name: getattr(store.settings, name) for name in SETTINGS} == SETTINGS


@pytest.mark.parametrize("name", LOGS)
def test_a_voyage_replays_to_the_same_ship_and_score_leg_by_leg(name):
    save = open_file(FIXTURES / name)
    assert log_of(name) == LOGS[name]
    assert voyages.decode(voyages.encode(save).encode())[0] == save


@pytest.mark.parametrize("release", ["release-15ca2a1", "release-0d81ae3"])
def test_an_unfinished_voyage_flies_on_to_its_end_with_all_that_its_ship_has(tmp_path, release):
    store = Store(shutil.copytree(FIXTURES / release, tmp_path / "home"))
    voyage = Voyage.resumed(store)
    first, best = voyage.save, voyage_records.best(store.records, voyage.save.rank)
    while not voyage.save.finished:
        if not voyage.in_flight:
            voyage.save = voyage.save._replace(ahead=FRESH.ahead[2 * voyage.save.leg :])
            voyage.set_course(0)
        session = LegSession(voyage)
        for move in finish(search(session.game.legs, session.engine.state, 20_000, False)).line:
            session.step(move)
        voyage.close_leg()
        if voyage.save.crate_open:
            voyage.close_crate(None)
    save = Voyage.resumed(Store(store.folder.path)).save
    assert save.won and save.legs[: first.leg] == first.legs[: first.leg]
    assert (save.ship.systems, save.ship.modules) == (first.ship.systems, first.ship.modules)
    assert voyage.entry().of_earlier_rules and voyage_records.best(store.records, save.rank) == best
    assert save.rank in voyage_records.won_ranks(store.records) or not save.counts
