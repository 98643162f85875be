"""The stalker, the lurker and the flagship (V21 to V23)."""

import pytest

from spacegames import Edit, MapError, Status
from spacegames.engine.events import Destroyed, Spawned, Weakened, Woke
from spacegames.engine.pieces import Piece
from spacegames.engine.trek.mission_rules import most_marauders, waking_sectors
from spacegames.maptext.one_map import read_map
from tests.engine.boards import galaxy_text, kinds, only, squares_of
from tests.engine.examples import check, examples, in_galaxy
from tests.engine.galaxies import fly

STALKER = """
It takes the sector nearest to the ship in a straight line
    3 0 | U/----Z | pass | U--Z | 3 0
It steers round a lone star, by the first sector in reading order
    3 0 | /U-*Z | pass | --Z/U-* | 3 0
A wall of three stops it
    3 0 | --*/U-*Z/--* | pass | --*/U-*Z/--* | 3 0
In a tie it stays if it can
    3 0 | U/**/*Z | pass | U/**/*Z | 3 0
Stalkers move one at a time in reading order, and keep clear of each other
    3 0 | Z-Z///-U | pass | /-ZZ//-U | 3 0
It keeps clear of drifters, chasers, the raider and the flagship
    3 0 | U>-Z     | pass | U->/--Z   | 3 0
    3 0 | U*MZ     | pass | U*M/--Z   | 3 0
    3 0 | U-RZ     | pass | UR/--Z    | 3 0
    3 0 | U/-B/--Z | pass | U/-BZ     | 3 0 3
It moves after the marauders and before the raider
    3 0 | U-MZ    | pass | UMZ | 3 0
    3 0 | U-R/--Z | pass | UZR | 3 0
A marauder that lands on it wrecks both
    3 0 | U--ZM | pass | U | 3 2
Each that reaches the ship is a blow, is destroyed, and gives no energy
    3 0 | UZ   | pass | U | 2 0
    3 0 | UZ/Z | pass | U | 1 0
It blocks a warp, a far mouth and a lane
    3 0 | UZ      | E      | UZ     | 3 0
    3 0 | UW---WZ | pass E | -U--ZW | 3 0
    3 0 | U-Z-K   | pass   | UZ-K   | 3 0
A drifter destroys it
    3 0 | U--Z< | pass | U--< | 3 1
Once pushed, it misses one step
    3 4 | UZ  | pulse:pass      | U-Z | 3 0
    3 4 | UZ  | pulse:pass pass | UZ  | 3 0
    3 4 | UZ* | pulse:pass      | U-* | 3 0
"""

LURKER = """
It wakes within three sectors, and does not step on that turn
    3 0 | U---!    | pass | U---!    | 3 0
    3 0 | U---!    | E    | -U--M    | 3 0
    3 0 | U///---! | pass | U///---M | 3 0
It is hidden, and sleeps on, while the ship is on it
    3 0 | U! | E   | -U  | 3 0
    3 0 | U! | E E | -MU | 3 0
It sleeps on under a chaser, a drifter or the raider
    3 0 | U--!M | pass      | U--M | 3 0
    3 0 | U--!Z | pass pass | U-ZM | 3 0
    3 0 | U--!< | pass      | U--< | 3 0
    3 0 | U--!R | pass      | U--R | 3 0
    3 0 | U--!R | pass pass | U-RM | 3 0
Its sector is empty to a shot, a torpedo, a push and a slingshot
    3 0           | U-!-K    | pass       | U-M-K  | 2 0
    3 3           | U----!-M | torpedo:E  | -U---! | 3 0
    3 4           | UM!      | pulse:pass | U-M    | 3 0
    3 0 slingshot | U!       | jump:E     | U!     | 3 0
A cloaked turn wakes none
    3 3 | U---! | cloak:E | -U--! | 3 0
"""

FLAGSHIP = """
It refuses a warp or a landing
    3 3 | UB  | E      | UB  | 3 3 3
    3 3 | U-B | jump:E | U-B | 3 3 3
It is solid to a drifter and to the raider
    3 0 | U/-->B   | pass | U/-<-B   | 3 0 3
    3 0 | U/-B/--R | pass | U/-B/--R | 3 0 3
It fires as a gunship does, and never moves
    3 0 | U---B  | pass | U---B  | 2 0 3
    3 0 | U----B | pass | U----B | 3 0 3
    3 0 | U-*-B  | pass | U-*-B  | 3 0 3
    3 0 | U-R-B  | pass | UR--B  | 3 0 3
    3 0 | UB/K   | pass | UB/K   | 1 0 3
It blocks a gunship's lane
    3 0 | U-B-K | pass | U-BK | 2 0 3
No pulse moves it or holds its fire
    3 4 | UB | pulse:pass | UB | 2 0 3
A marauder or a gunship flies into it, takes a hull and gives energy
    3 0 | U/-B/--M | pass | U/-B | 3 1 2
    3 0 | U/-B/--K | pass | U/-B | 3 1 2
Several fly in at once, and all are wrecked even if fewer would do
    3 0 | --U/////--B/-M-K  | pass      | --U/////--B  | 3 2 1
    3 3 | --U//////--B/-MMM | torpedo:S | /--U/////--D | 3 3
Under a decoy a stalker flies into it
    3 3 decoy | U-BZ | cloak:S | --B/U | 3 1 2
A chaser that is pushed into it takes a hull, and gives no energy
    3 4 | UMB | pulse:pass | U-B | 2 0 2
    3 4 | UZB | pulse:pass | U-B | 2 0 2
At no hull it is gone at once, and leaves the dilithium
    3 0 | U/-B/--M/---M/----M | pass*3       | U/-D | 3 3
    3 4 nova | U/-B/--M/---M  | pass pass pulse:S | /UD | 3 2
Its rifts open on every fifth turn, past the fifteenth
    4 0 | U-%/-B | pass*19 | U-%/-B | 1 0 3
    4 0 | U-%/-B | pass*20 | U-M/-B | 1 0 3
Its rifts do not count a cloaked turn
    3 3 | U-%/-B | cloak:pass pass*4 | U-%/-B | 3 0 3
Its rifts close when it goes
    3 0 | U/-B/--M/---M/----M---% | pass*5 | U/-D | 3 3
"""


@examples(STALKER)
def test_v21_the_stalker(example):
    check(example)


@examples(LURKER)
def test_v22_the_lurker(example):
    check(example)


@examples(FLAGSHIP)
def test_v23_the_flagship(example):
    check(example)


def test_v21_the_last_hull_ends_the_stalkers_turn():
    game = in_galaxy("1 0", "UZ//---Z")
    fly(game, "pass")
    assert game.status is Status.LOST and squares_of(game.state) == ((1, 1), (3, 4))


def test_v22_lurkers_wake_after_the_rifts_open():
    game = in_galaxy("3 0", "U---!///////%")
    assert kinds(fly(game, "pass pass pass pass E"))[-2:] == [Spawned, Woke]


def test_v22_the_waking_sectors_are_those_in_which_it_wakes():
    game = in_galaxy("3 0", "U/////-----!")
    state, (lurker,) = game.state, game.state.lurkers
    places = [state._replace(ship=sector) for sector in state.terrain.find(" ")]
    ends = [game.rules.before_dice(one, game.rules.steady(one))[-1][0] for one in places]
    assert [end.ship for end in ends if not end.lurkers] == [*waking_sectors(state, lurker)]


def test_v23_its_dilithium_wins_the_mission():
    game = in_galaxy("3 0", "U/-BE/--M/---M/----M")
    events = fly(game, "pass pass pass")
    assert only(Weakened, events) == [Weakened((2, 2), Piece.FLAGSHIP, Piece.MARAUDER, 0)]
    assert only(Destroyed, events)[-1] == Destroyed((2, 2), Piece.FLAGSHIP, Piece.MARAUDER)
    fly(game, "SE")
    assert game.status is Status.WON


def test_v23_no_cheat_edits_its_sector():
    game = in_galaxy("3 0", "U/-B")
    assert game.step(Edit(2, 2, " "))[0].by is Piece.FLAGSHIP and not game.assisted


def test_the_bound_on_marauders_counts_lurkers_and_the_flagships_endless_rifts():
    assert most_marauders(in_galaxy("3 0", "U---Z!%").state) == 1 + 1 + 3
    assert most_marauders(in_galaxy("3 0", "U/-B--%").state) == 81


@pytest.mark.parametrize(
    ("text", "message"),
    [
        *((galaxy_text(f"U-{new}", "-F-DE"), "Line 2, column 2: Classic's F") for new in "Z!"),
        (galaxy_text("U-B", "-@--E"), "Line 2, column 2: Classic's @"),
        ("jammed: yes\n" + galaxy_text("UFDE"), "Line 1, .*cannot have the key 'jammed'"),
        ("modules: surge\nX-H\n--v\n---", "Line 1, .*cannot have the key 'modules'"),
        ("jammed: very\n" + galaxy_text("UMDE"), "Line 1, .*jammed is yes or no"),
        (galaxy_text("U-B", "-$--E"), "Line 2, column 2: .*dilithium"),
        *((f"X--\n-{new}v\n---", "Line 2, column 2: .* not a piece in a trench") for new in "Z!B"),
    ],
)
def test_a_new_piece_or_key_where_it_cannot_be_is_refused_with_its_line(text, message):
    with pytest.raises(MapError, match=message):
        read_map(text)
