"""The flagship's berths (V24)."""

import pytest

from spacegames import Edit, MapError, System, TrekEngine, Use, Warp
from spacegames.engine.events import Vanished, Warped
from spacegames.engine.grid import Square
from spacegames.engine.pieces import Piece
from tests.engine.boards import galaxy_text

ARMED = "hull: 9\nenergy: 6\nsystems: torpedo+ cloak\nmodules: ambush\n"
FIRE = Use(System.TORPEDO, Warp(2, 2))


def game_on(*rows):
    return TrekEngine.from_map(ARMED + galaxy_text(*rows))


def warps(events):
    return [(one.start, one.square) for one in events if isinstance(one, Warped)]


def test_v24_it_warps_last_to_the_farthest_berth_and_leaves_one_behind():
    game = game_on("U-----&", "", "", "---B", "", "", "", "-&", "--------E")
    assert game.step(FIRE)[-1] == Warped(Square(8, 2), Piece.FLAGSHIP, Square(4, 4))
    assert [game.rows()[row].strip() for row in (0, 3, 7)] == ["&", "&", "B"]
    assert game.state.terrain.find("D") == ((8, 2),) and game.state.flagship.hull == 2


def test_v24_a_tie_goes_to_the_first_in_reading_order():
    assert warps(game_on("U-------&", "", "", "---B", "", "", "", "E", "&").step(FIRE)) == [
        ((4, 4), (1, 9))
    ]


def test_v24_it_stays_in_a_turn_in_which_it_is_not_hit():
    assert warps(game_on("U-------&", "", "", "---B", "E").step(Warp(2, 2))) == []


@pytest.mark.parametrize("row", ["-------&M", "------>&", "-------&Z"])
def test_v24_an_occupied_berth_is_not_free(row):
    # Each piece steps onto the berth in the turn of the hit.
    game = game_on("U", row, "", "---B", "E")
    assert warps(game.step(FIRE)) == [] and "&" not in "".join(game.rows())


def test_v24_it_warps_after_a_cloaked_turn_too():
    game = TrekEngine.from_map(
        ARMED.replace("ambush", "decoy") + galaxy_text("-U", "-B", "-M", "", "E------&")
    )
    assert warps(game.step(Use(System.CLOAK, Warp(1, 1)))) == [((2, 2), (5, 8))]


def test_v24_the_berths_go_with_the_flagship():
    game = game_on("U-------&", "", "", "---B", "E")
    game.history[0].beats.append(
        (game.state._replace(enemies=(game.state.flagship._replace(hull=1),)), [])
    )
    events = game.step(FIRE)
    assert Vanished(Square(1, 9), Piece.BERTH) in events and warps(events) == []
    assert [game.rows()[row].strip() for row in (0, 3)] == ["", "D"]


def test_v24_to_all_else_a_berth_is_empty():
    game = game_on("U&", "", "", "---B", "E")
    game.step(Warp(1, 2))
    assert game.rows()[0].strip() == "U"
    game.step(Warp(1, 1))
    assert game.rows()[0].strip() == "U&"
    game.step(Edit(1, 2, " "))
    assert warps(game.step(FIRE)) == []


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (("U&", "DE"), "needs the flagship, a B"),
        (("U&&&&&", "", "-B-E"), "column 6: a map holds 4 berths"),
    ],
)
def test_a_map_has_up_to_four_berths_and_only_with_a_flagship(rows, cause):
    with pytest.raises(MapError, match=cause):
        TrekEngine.from_map(galaxy_text(*rows))
