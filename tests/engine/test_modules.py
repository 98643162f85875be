"""A hit, the modules and the jam, in both games (V18 to V20)."""

import random

import pytest

from spacegames import Fly, Module, Status, System, Use, Warp
from spacegames.engine.equipment import modules
from spacegames.engine.equipment.kit import Fitted, Kit
from spacegames.engine.events import Damaged, Lost, ModuleActed, Refusal, Shielded
from spacegames.engine.maps import KINDS
from spacegames.engine.voyage.ship import Ship, landed, menders
from spacegames.games import engine_for
from tests.engine.boards import only
from tests.engine.examples import check, examples, in_galaxy, in_trench
from tests.wandering import rich_map

HITS = """
It destroys any chaser, hunter or gun, and gives no energy
    3 4 nova | MKZ/-U   | pulse:pass | /-U | 3 0
    3 4 nova | G-T/X    | pulse:f    | /-X | 3 0
It destroys every drifter in its sector
    3 3      | U->-<    | pass torpedo:E | -U | 3 0
It takes one hull from the flagship
    3 3      | U-----B  | torpedo:E  | -U----B | 3 0 2
It harms no star, lurker, raider, dilithium, wall or debris
    3 4 nova | *!R/DU   | pulse:pass | *MR/DU  | 3 0
    3 4 nova | -*/X-.   | pulse:f    | -*/-X.  | 3 0
"""

SYSTEM_MODULES = """
A warhead hits all round its victim, and no further
    3 3 warhead | ----M/U--MK/---Z-M | torpedo:E | /-U--M      | 3 0
    3 3 warhead | ---G/X--T*G/---.T  | torpedo:f | /-X--.G/---. | 3 0
    3 3 warhead | X//--T/---G        | torpedo:v | /-X         | 3 0
A warhead bursts round a solid thing
    3 3 warhead | U--*M/--M   | torpedo:E | -U-*      | 3 0
    3 3 warhead | U---R/----M | torpedo:E | -U-R      | 3 0
    3 3 warhead | U--*/---B   | torpedo:E | -U-*/---B | 3 0 2
    3 3 warhead | ---G/X--*G  | torpedo:f | /-X       | 3 0
A warhead bursts round the last square on the board
    3 3 warhead | U/-------MM      | torpedo:E | -U  | 3 0
    3 3 warhead | ------------GT/X | torpedo:f | /-X | 3 0
A warhead never hits you, and hits its victim once
    3 3 warhead | UM/M    | torpedo:E | -U      | 3 0
    3 3 warhead | XT/G    | torpedo:f | -X      | 3 0
    3 3 warhead | U-----B | torpedo:E | -U----B | 3 0 2
A lance hits every enemy on its way
    3 3 lance | U-M>Z-K  | torpedo:E | -U     | 3 0
    3 3 lance | U----!-M | torpedo:E | -U---! | 3 0
    3 3 lance | X-SvTG-T | torpedo:f | -XSv   | 3 0
A lance stops at anything solid
    3 3 lance | U-M*M  | torpedo:E | -U-*M  | 3 0
    3 3 lance | U-MDM  | torpedo:E | -U-DM  | 3 0
    3 3 lance | U-M-RM | torpedo:E | -U-R-M | 3 0
A lance hits the flagship once and stops, so the escort behind it flies in
    3 3 lance | U-M---BM | torpedo:E | -U----B | 3 1 1
A lance destroys the wall or debris that stops it
    3 3 lance | X-TG-G*G   | torpedo:f | -X-----G   | 3 0
    3 3 lance | X-T.-----T | torpedo:f | -X-------T | 3 0
A warhead bursts where a lance stops
    3 3 lance warhead | U---M--*/----M--M | torpedo:E | -U-M---* | 3 0
    3 3 lance warhead | X-G--*/--G--G     | torpedo:f | -X/--G   | 3 0
A ram hits the square that you jump over
    3 3 ram | UM   | jump:E | --U    | 3 0
    3 3 ram | U>   | jump:E | --U    | 3 0
    3 3 ram | UB   | jump:E | -BU    | 2 0 2
    3 3 ram | XT   | jump:f | --X    | 3 0
    3 3 ram | X/-G | jump:v | //--X  | 3 0
A ram harms no star, raider or wall
    3 3 ram | U* | jump:E | -*U | 3 0
    3 3 ram | UR | jump:E | -RU | 3 0
    3 3 ram | X* | jump:f | -*X | 3 0
A slingshot over something solid is free, even with no energy
    3 0 slingshot | U*   | jump:E | -*U     | 3 0
    3 3 slingshot | UD   | jump:E | -DU     | 3 3
    3 0 slingshot | UE   | jump:E | -EU     | 3 0
    3 0 slingshot | UR   | jump:E | -RU     | 3 0
    3 3 slingshot | X.   | jump:f | -.X     | 3 3
    3 0 slingshot | X/-* | jump:v | /-*/--X | 3 0
Any other jump has its price
    3 3 slingshot | U  | jump:E | --U | 3 0
    3 3 slingshot | UB | jump:E | -BU | 2 0 3
    3 2 slingshot | UM | jump:E | UM  | 3 2
    3 3 slingshot | XG | jump:f | -GX | 3 0
    3 2 slingshot | XT | jump:f | XT  | 3 2
A slingshot makes no other system free
    3 0 slingshot | X* | torpedo:f | X* | 3 0
An ambush takes an enemy's square
    3 3 ambush | UZ | cloak:E | -U | 3 0
    3 3 ambush | U< | cloak:E | -U | 3 0
    3 3 ambush | XT | cloak:f | -X | 3 0
    3 3 ambush | XG | cloak:f | -X | 3 0
    3 1 ambush | U/-B/--M/---M | pass pass cloak:SE | /-U | 3 0
An ambush does not clear a wall or a far mouth
    3 3 ambush | X*      | cloak:f      | -X     | 2 0
    3 3 ambush | UW---WM | pass cloak:E | -U---M | 3 0
A refused move spends and hits nothing
    3 3 ram       | UM*  | jump:E    | UM*  | 3 3
    3 3 ambush    | UB   | cloak:E   | UB   | 3 3 3
    3 3 ambush    | UR   | cloak:E   | UR   | 3 3
    3 3 warhead   | U*M  | torpedo:E | U*M  | 3 3
    3 0 slingshot | U**  | jump:E    | U**  | 3 0
    3 3 warhead   | X/-T | torpedo:r | X/-T | 3 3
A decoy draws every chaser toward the square that you left
    3 3 decoy | U--M   | cloak:S | --M/U   | 3 0
    3 3 decoy | U/---K | cloak:S | --K/U   | 3 0
    3 3 decoy | U--Z   | cloak:S | --Z/U   | 3 0
    3 3 decoy | X---T  | cloak:v | ---T/-X | 3 0
A decoy gives a stalker a marauder's step, and a hunter its own
    3 3 decoy | U-*Z       | cloak:S | --*Z/U        | 3 0
    3 3 decoy | X--vT      | cloak:v | ---vT/-X      | 3 0
    3 3 decoy | X--------T | cloak:v | ---------T/-X | 3 0
A decoy draws nothing onto you
    3 3 decoy | U//M | cloak:S    | /U/M | 3 0
    3 3 decoy | UM   | cloak:pass | UM   | 3 0
    3 3 decoy | X-T  | cloak:f    | -XT  | 3 0
A decoy's wrecks give energy, and salvage does not count them again
    3 3 decoy salvage | -M/U/-Z | cloak:E | /-U   | 3 2
    3 3 decoy         | U-<M    | cloak:S | --</U | 3 1
    3 3 decoy salvage | -T/X/-T | cloak:f | /-X   | 3 2
    3 3 decoy         | X--GT   | cloak:v | /-X   | 3 2
Under a decoy nothing else moves, fires, wakes or counts the turn
    3 3 decoy | U--B/--->/---R/---! | cloak:pass        | U--B/--->/---R/---! | 3 0 3
    3 3 decoy | U-------%           | pass*4 cloak:pass | U-------%           | 3 0
    3 3 decoy | A-X-G               | cloak:f           | A--XG               | 3 0
A nova hits what is next to you after your move
    3 4 nova | U-M/--MM | pulse:E    | -UM  | 3 0
    3 4 nova | U>/-B    | pulse:pass | U/-B | 3 0 2
    3 4 nova | X-T/-G-T | pulse:f    | -XT  | 3 0
A siphon gives one for each chaser within two, before the push
    3 4 siphon | U*M*M/-Z     | pulse:pass | U*M*M//--Z | 3 2
    3 4 siphon | U--K         | pulse:E    | -U-K       | 2 1
    3 4 siphon | X-T/---T/--G | pulse:f    | -XTT//--G  | 3 2
A siphon takes nothing from the flagship, a drifter, a lurker or the raider
    3 4 siphon | U-R/--B/>-! | pulse:pass | UR/--B/->M | 3 0 3
A siphon acts before a nova, and energy stops at six
    3 4 siphon nova         | UM/MM | pulse:pass | U | 3 3
    3 6 siphon nova salvage | UM/MM | pulse:pass | U | 3 6
A module acts only with its own system
    3 6 warhead lance ram ambush decoy | U*M/-M | pulse:pass | U*M//--M | 3 2
    3 3 warhead ram nova siphon        | X-T/-G | cloak:f    | -XT/-G   | 3 0
"""

SHIP_MODULES = """
Salvage gives energy for what your hits destroy
    3 3 salvage         | U-M      | torpedo:E | -U  | 3 1
    3 3 salvage ram     | UZ       | jump:E    | --U | 3 1
    3 3 salvage ambush  | XT       | cloak:f   | -X  | 3 1
    3 3 salvage warhead | X-G/--TT | torpedo:f | -X  | 3 3
Salvage gives energy for what your pushes destroy
    3 4 salvage | MU   | pulse:pass | -U   | 3 1
    3 4 salvage | UMK  | pulse:pass | U    | 3 2
    3 4 salvage | UMB  | pulse:pass | U-B  | 2 1 2
    3 4 salvage | X-TG | pulse:f    | -X   | 3 2
    3 4 salvage | X-T* | pulse:f    | -X-. | 3 1
Salvage gives none for a drifter, a wall, the flagship or a wreck on your hull
    3 3 salvage | U->           | torpedo:E            | -U  | 3 0
    3 3 salvage | X-*           | torpedo:f            | -X  | 3 0
    3 1 salvage | U/-B/--M/---M | pass pass torpedo:SE | /-U | 3 0
    3 3 salvage | U-M/-*        | pass pass            | U/-* | 2 3
    3 3 salvage | X-T           | jump:f               | --X | 2 0
A deflector takes any blow for 4 energy, even the last
    1 4 deflector | UM   | pass | U    | 1 0
    3 5 deflector | U-K  | pass | U-K  | 3 1
    3 4 deflector | U>   | E    | -U   | 3 0
    3 4 deflector | UZ   | pass | U    | 3 0
    1 4 deflector | X*   | f    | -X   | 1 0
    3 4 deflector | X--G | f    | -X-G | 3 0
    3 4 deflector | A-X  | f    | -A-X | 3 0
A deflector needs all 4, for each blow, after the system is paid
    3 3 deflector | UM   | pass   | U   | 2 3
    3 6 deflector | UM/M | pass   | U   | 2 2
    3 6 deflector | X-*  | jump:f | --X | 2 3
A shield goes before a deflector or a surge
    3 4 deflector | XS* | f f | --X | 3 4
    3 0 surge     | XS* | f f | --X | 3 0
Enemies land on you before their wrecks elsewhere give energy
    3 3 deflector | M-M///-UM | pass | ///-U | 2 5
    3 3 deflector | >M//U<    | pass | ->//U | 2 4
    3 3 deflector | T-T///X-T | f    | ///-X | 2 5
A wreck earlier in the turn can pay for a deflector
    3 3 deflector | >M//UM | pass | ->//U | 3 0
A surge fills your energy when a blow costs a hull
    3 0 surge | UM | pass | U  | 2 6
    3 1 surge | X* | f    | -X | 2 6
A surge can pay for the next blow, and a deflected blow brings no surge
    3 0 surge deflector | UM/M   | pass | U  | 2 2
    3 0 surge deflector | X-T/-T | f    | -X | 2 2
A ship with no systems gains none from a surge
    3 0 surge bare | UM | pass | U  | 2 0
    3 0 surge bare | X* | f    | -X | 2 0
Menders do nothing on a lone map
    2 6 menders | UD/--E | E | -U/--E | 2 6
"""

JAM = """
No wreck gives energy
    3 0 jammed | M-M//-U | pass | //-U  | 3 0
    3 0 jammed | T-T///X | f    | ///-X | 3 0
No module gives energy
    3 4 jammed siphon nova salvage | UM | pulse:pass | U  | 3 0
    3 0 jammed surge               | X* | f          | -X | 2 0
A slingshot is still free, and a deflector still works
    3 0 jammed slingshot | U* | jump:E | -*U | 3 0
    3 4 jammed deflector | X* | f      | -X  | 3 0
"""


@examples(HITS)
def test_v18_a_hit(example):
    check(example)


@examples(SYSTEM_MODULES + SHIP_MODULES[1:])
def test_v19_modules(example):
    check(example)


@examples(JAM)
def test_v20_a_jam(example):
    check(example)


def test_v19_a_deflector_does_not_save_luke_from_the_last_column():
    game = in_trench("3 4 deflector", "------------X")
    game.step(Fly.STRAIGHT)
    assert (game.status, game.energy) == (Status.LOST, 4)


@pytest.mark.parametrize(
    ("fitted", "hull", "energy", "mended"),
    [(True, 1, 6, 2), (True, 1, 5, 1), (True, 3, 6, 3), (False, 1, 6, 1)],
)
def test_v19_menders_mend_one_hull_after_a_leg_won_with_full_energy(fitted, hull, energy, mended):
    ship = Ship(3, 3, 0, (Fitted(System.JUMP),), modules=(Module.MENDERS,) * fitted)
    assert landed(ship, Kit(hull, energy)).hull == mended


@pytest.mark.parametrize(
    ("game", "free", "dear"),
    [
        (in_galaxy("3 0 slingshot", "U*"), Warp(1, 2), Warp(2, 1)),
        (in_trench("3 0 slingshot", "X*"), Fly.STRAIGHT, Fly.DOWN),
    ],
)
def test_v19_a_free_jump_is_offered_to_a_ship_with_no_energy(game, free, dear):
    rules, state = game.rules, game.state
    free, dear = Use(System.JUMP, free), Use(System.JUMP, dear)
    assert [move for move in game.legal_moves() if isinstance(move, Use)] == [free]
    assert rules.usable(state) == [System.JUMP]
    assert (rules.price(state, free), rules.price(state, dear)) == (0, 3)
    assert rules.refusal(state, dear).reason is Refusal.ENERGY_SHORT


def test_v19_a_free_jump_with_nowhere_to_land_is_not_offered():
    game = in_galaxy("3 0 slingshot", "U**")
    assert game.rules.usable(game.state) == []


def test_v19_a_module_tells_which_squares_it_covered():
    events = in_galaxy("3 3 lance warhead", "U-M*").step(Use(System.TORPEDO, Warp(1, 2)))
    assert only(ModuleActed, events) == [
        ModuleActed((1, 1), Module.LANCE, ((1, 2), (1, 3))),
        ModuleActed((1, 4), Module.WARHEAD, ((1, 3), (1, 5), (2, 3), (2, 4), (2, 5))),
    ]


def test_a_module_is_one_row_and_one_function_of_its_name():
    acts = [(one, act.__name__) for at in modules.ACTS.values() for one, act in at.items()]
    acts.append((Module.MENDERS, menders.__name__))
    assert sorted(acts, key=str) == sorted(((one, one.value) for one in Module), key=str)


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_v19_no_module_changes_a_turn_that_has_no_system_and_no_blow(kind):
    def fitted(state, chosen):
        return state._replace(kit=state.kit._replace(modules=chosen))

    rng, compared = random.Random(19), 0
    for _ in range(80):
        game = engine_for(rich_map(kind, rng, height=5, width=8, most=12), 0)
        while game.legal_moves() and game.turn < 8:
            move = rng.choice([one for one in game.legal_moves() if not isinstance(one, Use)])
            plain = game.rules.before_dice(fitted(game.state, ()), move)
            if not any(only(Damaged | Shielded | Lost, events) for _, events in plain):
                compared += 1
                for chosen in (*((one,) for one in Module), tuple(Module)):
                    beats = game.rules.before_dice(fitted(game.state, chosen), move)
                    assert [(fitted(state, ()), events) for state, events in beats] == plain
            game.step(rng.choice(game.legal_moves()))
    assert compared > 100
