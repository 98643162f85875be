"""Records go by a mission's id or a daily's date, so a released board must never change."""

from datetime import date, timedelta
from hashlib import sha256
from pathlib import Path

import pytest

from spacegames.cli import main as cli
from spacegames.storage.resources import missions

MISSIONS = {
    "trek": {
        "side-door": "bf38788f",
        "one-track-mind": "f6583f07",
        "right-of-way": "6ca72f11",
        "introductions": "7a74afe2",
        "daylight-robbery": "f2d0c43f",
        "the-far-side": "ea89bd37",
        "by-appointment": "b977540e",
        "there-and-back": "0424efe2",
        "sticky-fingers": "cf24d742",
        "threes-a-crowd": "ded575f7",
        "engaged-tone": "c32d80eb",
        "thieves-fall-out": "0df897ea",
        "bumper": "4b870be0",
        "change-here": "2bd1ef73",
        "cork-and-bottle": "6ff091f3",
        "crossing-guards": "fcf17dcf",
        "doorstop": "ea6fa9c6",
        "double-bill": "77974795",
        "off-the-leash": "eabe772b",
        "special-delivery": "54cc7234",
        "planet-shade": "63a6d585",
        "homecoming": "369f7208",
    },
    "trench": {
        "mind-the-gap": "9374fc07",
        "after-you": "f602548c",
        "knock-twice": "edeb9b7f",
        "duck": "0cd73c3c",
        "locksmith": "fe4f5448",
        "hard-hat": "2b07c51b",
        "crossed-paths": "fc3518b8",
        "double-act": "b88c1c1f",
        "bodyguard": "b8239381",
        "the-doorman": "63ba1b12",
        "chain-of-command": "9799e7af",
        "dogleg": "2af45055",
        "goalkeeper": "25986772",
        "threes-a-crowd": "aeba94ef",
        "off-the-rails": "f55839cf",
        "back-seat-gunner": "ed0c69bf",
        "point-blank": "fab92fca",
        "spend-to-save": "eba89246",
        "wrecking-crew": "fcceb4f4",
        "rainy-day": "70154171",
        "three-lives": "66b502d8",
        "gun-gallery": "05445e4a",
        "one-in-a-million": "54a15642",
    },
}

# Each line is a game, a day and the digest of its map text. scripts/check_dailies.py tries all.
DAILIES = Path(__file__).parent / "fixtures/dailies-1.0.0.txt"
# Each weekday has its own recipe, so the sample is two whole weeks.
DAYS = [
    str(monday + timedelta(number))
    for monday in (date(2027, 1, 4), date(2028, 2, 28))
    for number in range(7)
]


def digest(text):
    return sha256(text.encode()).hexdigest()[:8]


@pytest.mark.parametrize("game", MISSIONS)
def test_every_released_mission_keeps_its_id_and_its_rows(game):
    shipped = [(mission.id, digest("\n".join(mission.rows))) for mission in missions(game)]
    released = MISSIONS[game]
    assert sorted(pair for pair in shipped if pair[0] in released) == sorted(released.items())


@pytest.mark.parametrize("day", DAYS)
@pytest.mark.parametrize("game", ["trek", "trench"])
def test_a_daily_prints_as_it_did_when_released(game, day, capsys):
    released = dict(line.rsplit(" ", 1) for line in DAILIES.read_text("utf-8").splitlines())
    assert cli.main(["daily", game, "--date", day, "--print"]) == 0
    assert digest(capsys.readouterr().out) == released[f"{game} {day}"]
