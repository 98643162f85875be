"""The tutorial's listings are applied to a copy of the project, and its map is played there."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from spacegames.engine.pieces import Piece

ROOT = Path(__file__).parent.parent
PAGE = (ROOT / "docs/tutorial.md").read_text(encoding="utf-8")
LISTINGS = re.findall(r"```diff\n--- (\S+)\n(.*?)```", PAGE, re.DOTALL)

PLAY = """
from pathlib import Path
import pygame
from spacegames.engine.grid import Square
from spacegames.session.drafts import brushes
from tests.player import Player

player = Player.at_title(Path("home"))
player.drop(Path("minefield.txt"))
player.press("return")
player.settle()
canvas = player.app.window.canvas
middle = player.pixel(player.board.centre(Square(3, 2)))
assert canvas.surface.get_at(middle) == pygame.Color("#ff4d6d")
assert "N" in brushes(player.scene.engine.map.kind)
player.click(1, 2)
player.settle()
print(player.log[0])
"""


def side(listing, marks):
    return "".join(f"{line[1:]}\n" for line in listing.splitlines() if line[:1] in marks)


def apply(listing, path):
    before, after = side(listing, " -"), side(listing, " +")
    if before:
        text = path.read_text(encoding="utf-8")
        assert text.count(before) == 1, f"{path.name} no longer has {before!r} just once"
        after = text.replace(before, after)
    path.write_text(after, encoding="utf-8")


def test_the_piece_takes_four_source_files_its_sprite_and_its_page():
    changed = {name for name, _ in LISTINGS}
    assert len({name for name in changed if name.startswith("spacegames/")}) == 4
    assert {name for name in changed if name.startswith("assets/")} == {
        "assets/sprites/mine.svg",
        "assets/guide/trek/mine.txt",
    }


def test_the_copy_is_given_its_own_data_folder_before_it_is_run():
    assert "export SPACEGAMES_HOME=" in PAGE.partition("scripts/play.py")[0]


def test_the_mine_is_solved_drawn_and_spoken_of(tmp_path):
    for folder in ("spacegames", "assets", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=lambda *_: ["__pycache__"])
    for name, listing in LISTINGS:
        # A student who has followed the page has the mine already.
        if "MINE" not in Piece.__members__ or name == "minefield.txt":
            apply(listing, tmp_path / name)

    def run(*arguments):
        env = {**os.environ, "PYTHONPATH": str(tmp_path), "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        return subprocess.check_output(
            [sys.executable, *arguments], cwd=tmp_path, env=env, text=True
        )

    (promised,) = re.findall(r"# (par: \d+)", PAGE)
    assert run("-m", "spacegames", "check", "minefield.txt").splitlines()[0] == promised
    assert run("-c", PLAY) == "You flew into a mine at 1,2, and it tore the ship apart.\n"
    (one_test,) = re.findall(r"python (-m pytest .*?) +# one test", PAGE)
    assert "1 passed" in run(*one_test.split())
    assert "1 passed" in run("-m", "pytest", "tests/scenes/test_guide.py", "-k", "mouse_alone")
    assert "2 passed" in run("-m", "pytest", "tests/scenes/test_previews.py", "-k", "called_fatal")
