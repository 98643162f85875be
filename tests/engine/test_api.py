"""The Python API, as a player's script sees it."""

import subprocess
import sys
from pathlib import Path

import pytest

import spacegames
from spacegames import Edit, MapError, Status, Teleport, TrekEngine, TrenchEngine, Warp
from tests.engine.boards import galaxy, shows


def test_importing_spacegames_does_not_import_pygame():
    script = "import sys, spacegames; print('pygame' in sys.modules)"
    root = Path(spacegames.__file__).parent.parent
    assert subprocess.check_output([sys.executable, "-c", script], cwd=root).strip() == b"False"


@pytest.mark.parametrize("engine", [TrekEngine, TrenchEngine])
def test_a_new_game_has_nothing_to_undo(engine):
    game = engine.classic(seed=7)
    assert not game.undo()
    assert game.rows() == engine.classic(seed=7).rows()


def test_undo_leads_out_of_a_loss():
    game = galaxy("U@")
    game.step(Warp(1, 2))
    assert game.undo()
    assert (game.status, game.turn) == (Status.PLAYING, 0)
    assert shows(game, "U@")


def test_a_game_without_a_seed_gets_a_fresh_one_but_zero_is_a_seed():
    assert len({TrekEngine.classic().seed for _ in range(5)}) > 1
    assert TrekEngine.classic(seed=0).seed == 0


@pytest.mark.parametrize("action", [Warp, Teleport, lambda row, col: Edit(row, col, "*")])
@pytest.mark.parametrize("square", [("2", "3"), (2, 3.5), (None, 3), ((2, 3), 1)])
def test_a_square_that_is_not_two_whole_numbers_is_named(action, square):
    with pytest.raises(TypeError, match="row and column are whole numbers, not"):
        action(*square)


@pytest.mark.parametrize("engine", [TrekEngine, TrenchEngine])
def test_from_map_says_that_it_wants_the_text_and_not_the_file(engine):
    for name in ("mine.txt", "maps/mine", r"C:\My maps\run.txt"):
        with pytest.raises(MapError, match="the name of a file"):
            engine.from_map(name)
    for source in (Path("mine.txt"), ["X-v", "---", "---"], None):
        with pytest.raises(TypeError, match="read from its text"):
            engine.from_map(source)
