"""`check` tells a true game from a false one, and pasted saves open as their files do."""

import csv
import json
import sys
import textwrap
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from spacegames import Fly, TrekEngine, TrenchEngine
from spacegames.cli import check
from spacegames.cli.main import main
from spacegames.engine.voyage.crates import offers
from spacegames.maptext.one_map import read_map, write_map, write_maps
from spacegames.session.opening import open_file
from spacegames.storage import voyages
from spacegames.storage.documents import CannotOpen
from spacegames.storage.resources import classic_map, missions
from spacegames.ui import clipboard
from tests.texts import open_text
from tests.voyages import FRESH, WON, WON_FILE, before_leg

FIXTURES = Path(__file__).parent / "fixtures"
MARKING = FIXTURES / "marking"
LANE = "---\nXv-\n---\n"


@pytest.fixture
def facts(tmp_path, capsys):
    """Check a file, or a map's text, and give the lines that are printed."""

    def run(source):
        if isinstance(source, str):
            (tmp_path / "map.txt").write_text(source, "utf-8")
        main(["check", str(tmp_path / "map.txt" if isinstance(source, str) else source)])
        return dict(line.split(": ", 1) for line in capsys.readouterr().out.splitlines())

    return run


def test_a_board_is_known_by_its_squares_and_equipment_and_never_by_its_name(facts):
    classic, mission = write_map(classic_map("trek")), missions("trench")[0]
    assert facts(classic.replace("Classic", "Mine"))["board"] == "Classic"
    assert facts(write_map(classic_map("trench", 1)))["board"] == "Classic (One TIE)"
    renamed = write_map(replace(mission, name="Mine", id="mine"))
    assert facts(renamed)["board"] == f"mission {mission.id}"
    assert facts("hull: 1\nname: Other\n" + LANE)["board"] == facts(LANE)["board"]
    assert facts(LANE)["board"] == "5098-b578-8bfa"
    changed = [
        classic.replace("F--D", "F-D-"),
        classic.replace("9,7", "9,8"),
        "hull: 9\n" + write_map(mission),
        "hull: 9\n" + LANE,
    ]
    boards = {facts(text)["board"] for text in changed}
    assert len(boards) == 4 and all(len(one) == 14 and one != "5098-b578-8bfa" for one in boards)


def test_a_small_board_named_classic_is_told_from_classic(facts):
    found = facts(MARKING / "save-not-classic.json")
    assert (found["result"], found["map"]) == ("won", "Classic")
    assert (found["game"], found["mode"]) == ("trench", "script")
    assert found["board"] == facts("-*H\nXv*\n---")["board"] != "Classic"


def test_a_whole_voyage_is_as_seeded(facts):
    found = facts(WON_FILE)
    assert (found["result"], found["boards"]) == ("won", "as seeded")


def test_a_voyages_boards_are_held_to_its_seed_and_made_once(facts, monkeypatch, tmp_path):
    made, make_course = [], check.make_course
    monkeypatch.setattr(check, "make_course", lambda *at: made.append(at[2]) or make_course(*at))
    check._seeded.cache_clear()
    save, path = before_leg(3), tmp_path / "run.json"
    path.write_text(voyages.encode(save))
    for _ in range(2):
        assert facts(path) == {
            **{"result": "unfinished", "score": str(save.score.total), "help": "none", "seed": "7"},
            **{"rank": "captain", "practice": "no", "boards": "as seeded"},
        }
    assert made == [0, 3, 5]
    # The same moves on boards that another seed does not make.
    other = before_leg(1, seed=8)
    leg = other.legs[0]._replace(
        offers=offers(8, WON.rank, 0, 0, FRESH.ship), closed=False, kept=""
    )
    path.write_text(voyages.encode(other._replace(legs=(leg,), ship=FRESH.ship)))
    assert facts(path)["boards"] == "changed"


def test_a_voyage_of_earlier_rules_keeps_its_marks(facts):
    assert facts(MARKING / "voyage-pasted.txt") == {
        **{"result": "lost", "score": "890", "help": "none", "seed": "831877"},
        **{"rank": "admiral-1", "practice": "no", "boards": "from an earlier release"},
    }
    assert facts(FIXTURES / "voyage-1.json")["boards"] == "from an earlier release"


def test_csv_has_one_row_for_each_file_and_no_formula(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    game = TrenchEngine.from_map("name: =1+1, or so\n--H\nXv-\n---", seed=-5)
    game.step(Fly.STRAIGHT)
    game.save("@ann.json")
    Path("+bad.txt").write_text("hello")
    maps = [read_map(f"name: {name}\n{LANE}") for name in ("-A", "B")]
    Path("pack.txt").write_text(write_maps(maps) + "name: C\nXQ-\n---\n---\n")
    assert main(["check", "--csv", "@ann.json", "+bad.txt", "pack.txt"]) == 2
    printed = capsys.readouterr()
    ann, bad, pack = csv.DictReader(printed.out.splitlines())
    assert (ann["file"], ann["map"], ann["seed"]) == ("'@ann.json", "'=1+1, or so", "-5")
    assert (bad["file"], bad["result"], bad["error"][:9]) == ("'+bad.txt", "", "'+bad.txt")
    assert (pack["map"], pack["par"]) == ("'-A; B", "0; 0")
    assert pack["error"].startswith('Map 3 ("C") is left out') and not printed.err


def test_a_save_that_replays_exits_with_0_whatever_its_map(tmp_path):
    TrekEngine.classic(7).save(tmp_path / "dice.json")
    TrenchEngine.from_map("-*-\nX*v\n-*-").save(tmp_path / "walled.json")
    assert main(["check", str(tmp_path / "*.json")]) == 0


JOURNEYS = {
    "as it is": str,
    "fenced": lambda text: f"```json\n{text}```",
    "with talk": lambda text: f"Look {{here}}:\nSam: {text}Not bad, eh?",
    "quoted": lambda text: textwrap.indent(text, "> "),
    "on one line": lambda text: f"`{json.dumps(json.loads(text), sort_keys=True)}`",
    "with hard spaces": lambda text: text.replace("\n ", "\r\n\xa0"),
    "wrapped": lambda text: "\n".join(
        textwrap.fill(line, 72) if '"actions"' in line else line for line in text.splitlines()
    ),
}


@pytest.mark.parametrize("journey", JOURNEYS)
@pytest.mark.parametrize("name", ["save-1-trek.json", "voyage-2.json"])
def test_a_pasted_save_opens_as_its_file_does(name, journey):
    text = JOURNEYS[journey]((FIXTURES / name).read_text("utf-8"))
    pasted, whole = (repr(one) for one in (open_text(text, "It"), open_file(FIXTURES / name)))
    assert pasted.replace("\\n", " ") == whole.replace("\\n", " ")


def test_a_save_that_is_cut_short_or_doubled_is_refused_and_a_brief_may_hold_json():
    text = (FIXTURES / "voyage-2.json").read_text("utf-8")
    for damaged, cause in ((text[:-40], "cut short"), (text + text, "more than one")):
        with pytest.raises(CannotOpen, match=cause):
            open_text(f"```\n{damaged}", "It")
    brief = '{"format": "spacegames save"}'
    assert open_text(f"# {brief}\nbrief: {brief}\n{LANE}", "It").brief == (brief,)


@pytest.mark.parametrize("buttons", [[], ["editor"]])
def test_a_voyage_pasted_in_the_window_is_watched(player, buttons):
    player.choose(*buttons)
    clipboard.put((MARKING / "voyage-pasted.txt").read_text("utf-8"))
    player.press("v", pygame.KMOD_LCTRL)
    assert player.scene_name == "LegReplayScene" and not player.app.store.my_packs.packs


def test_a_terminal_is_shown_a_count_of_files_and_a_pipe_is_not(tmp_path, capsys, monkeypatch):
    paths = [tmp_path / name for name in "ab"]
    for path in paths:
        path.write_text(LANE, "utf-8")
    check.as_csv(paths)
    piped = capsys.readouterr()
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    check.as_csv(paths)
    watched = capsys.readouterr()
    assert (piped.err, piped.out) == ("", watched.out)
    assert "File 2 of 2." in watched.err and watched.err.endswith("\b \b")
