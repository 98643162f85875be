"""The Python API, as a player's script sees it."""

import subprocess
import sys
from pathlib import Path

import pytest

import spacegames
from spacegames import Status, TrekEngine, TrenchEngine, Warp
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
