"""Every name that a release promised. Players' scripts use them, so the lists only grow."""

from dataclasses import fields
from importlib import import_module
from inspect import signature
from operator import attrgetter

import pytest

import spacegames
from spacegames import Edit, Fly, MapError, Status, Teleport, TrekEngine, TrenchEngine, Warp
from spacegames.analysis.jobs import finish
from tests.engine.boards import galaxy_text

EXPORTED = (
    "Edit Fly MapError Status System Teleport TrekEngine TrenchEngine Use Warp "
    "best_move odds win_chance"
)

# The leading parameters, in order. One that ends in = has a default.
SIGNATURES = {
    "spacegames": {
        "Edit": "row col letter",
        "Teleport": "row col",
        "Warp": "row col",
        "MapError": "cause line= column=",
        "TrekEngine": "game_map seed",
        "TrekEngine.classic": "seed=",
        "TrekEngine.from_map": "text seed=",
        "TrekEngine.rows": "self",
        "TrekEngine.step": "self action",
        "TrekEngine.undo": "self",
        "TrenchEngine": "game_map seed",
        "TrenchEngine.classic": "seed= ties=",
        "TrenchEngine.from_map": "text seed=",
        "TrenchEngine.rows": "self",
        "TrenchEngine.step": "self action",
        "TrenchEngine.undo": "self",
        "best_move": "engine",
        "odds": "engine",
        "win_chance": "engine",
        "Use": "system move",
    },
    "spacegames.analysis.judging": {
        "greedy_wins": "game_map",
        "idle_piece": "game_map par max_states=",
        "removals": "game_map",
        "solve_map": "game_map max_states=",
    },
    "spacegames.engine.grid": {
        "opposite": "heading",
        "toward": "start goal",
    },
    "spacegames.engine.engine": {
        "Engine.step": "self action",
    },
    "spacegames.engine.turn": {
        "Chance": "piece choices apply",
        "play": "state steps dice",
    },
    "spacegames.engine.trek.rules": {
        "blocker": "state sector",
        "cost": "action",
        "edit": "action state",
        "meet_anomaly": "state",
        "recover": "state",
        "refusal": "state action",
        "ride_wormhole": "state",
        "ship_move": "to",
        "take_dilithium": "state",
        "turn": "state to",
        "warp": "to state",
        "win": "state",
        "destination": "state action",
    },
    "spacegames.engine.trek.enemies": {
        "anomaly_choices": "state",
        "ferengi_choices": "state",
        "jump_anomaly": "state to",
        "move_ferengi": "state to",
        "steal": "state",
    },
    "spacegames.engine.trek.mission_rules": {
        "drift": "drifter free",
        "move_drifters": "state",
        "move_marauders": "state",
        "move_raider": "state",
        "collide": "state pieces blow",
        "fire_gunships": "state",
        "lanes": "state",
        "open_rifts": "state",
    },
    "spacegames.engine.trench.rules": {
        "cost": "action",
        "crash": "state",
        "destination": "state action",
        "overfly": "state",
        "refusal": "state action",
        "teleport": "to state",
        "turn": "state to",
        "win": "state",
    },
    "spacegames.engine.trench.ties": {
        "move_tie": "number state to",
        "tie_choices": "number state",
        "tie_moves": "state",
    },
    "spacegames.engine.trench.state": {
        "hit": "terrain square",
    },
    "spacegames.engine.trench.mission_rules": {
        "aimed_guns": "state",
        "fire": "gun state",
        "is_awake": "state hunter",
        "line_of_fire": "state gun",
        "move_hunters": "state",
        "take_blow": "state blow by",
        "take_shield": "state",
        "enemy_moves": "state",
        "fire_ace": "state",
        "move_ace": "steers state",
    },
    "spacegames.storage.settings": {
        "Settings": (
            "music= effects= mute= fullscreen= speed= reduced_motion= larger_text= "
            "high_contrast= letter_tiles= odds= width= height= keys="
        ),
    },
    "spacegames.engine.events": {
        "Event": "square",
        "Refused": "square reason by=",
        "Rolled": "square piece choices",
        "Moved": "square piece start",
        "Destroyed": "square piece by",
        "Collected": "square piece",
        "Won": "square",
        "Lost": "square blow by=",
        "Transited": "square start",
        "WormholeBlocked": "square by",
        "ChangedHands": "square start",
        "Stolen": "square start",
        "Recovered": "square start",
        "Edited": "square letter",
        "MadeUnwinnable": "square piece",
        "Teleported": "square start",
        "Fired": "square start",
        "Shielded": "square blow by",
        "FiredBy": "square start piece",
        "Damaged": "square blow by hull",
        "Charged": "square energy",
        "Used": "square system",
        "Launched": "square start",
        "Pulsed": "square",
        "Pushed": "square piece start",
        "Spawned": "square piece by",
        "Vanished": "square piece",
    },
    "spacegames.analysis.trench.distances": {
        "at_least": "state",
    },
    "spacegames.analysis.voyage.boards": {
        "clean_line": "maker board known=",
        "is_clean": "maker board line",
        "make_board": "maker seed rank leg course",
    },
    "spacegames.analysis.voyage.pilots": {
        "fly": "maker start pilot most_turns=",
    },
    "spacegames.engine.forecast": {
        "forecast": "rules state move",
    },
    "spacegames.engine.maps": {
        "GameMap": ("game rows name= brief= wormhole= id= chapter= hull= energy= systems= author="),
    },
    "spacegames.engine.packs": {
        "for_medals": "game_map",
    },
    "spacegames.engine.pieces": {
        "Declaration": (
            "piece letters name noun rule role tone sprite size= sprite_faces= facings= "
            "laden_letter= in_terrain= enemy= is_ground= only_one= paired= needed= cargo= "
            "must_matter= prize= passable= behind_player= chases= shoots= gait="
        ),
    },
    "spacegames.engine.ship": {
        "cannot_pay": "state system",
        "charge": "state square wrecks",
        "damage": "state blow by",
        "system_turn": "system torpedo move pulse enemies",
        "take_crate": "state",
    },
    "spacegames.engine.trek.systems": {
        "pulse": "state",
        "torpedo": "to state",
    },
    "spacegames.engine.trench.systems": {
        "pulse": "state",
        "torpedo": "to state",
    },
    "spacegames.engine.validity": {
        "faults": "game_map",
    },
    "spacegames.engine.voyage": {
        "Score": "legs= crates= spare_crates= hull= turns=",
        "after_leg": "ship score kit prize",
        "equipped": "board ship",
        "first_ship": "rank system",
        "prizes": "seed leg ship",
        "with_prize": "ship prize",
    },
    "spacegames.modes": {
        "Mode": (
            "name saved= introduces_game= tallied= earns_medals= in_campaign= in_pack= "
            "shares_result= endless= only_watched= can_keep_map= at_stake="
        ),
    },
    "spacegames.session.leg": {
        "LegSession.undo": "self actions=",
    },
    "spacegames.session.session": {
        "Session.step": "self action",
    },
    "spacegames.session.voyage": {
        "Voyage.abandon": "self",
    },
    "spacegames.session.voyage_records": {
        "is_open": "records rank",
    },
    "spacegames.wording.debug": {
        "debug_lines": "moment words in_full=",
    },
    "spacegames.wording.trek": {
        "describe": "event beat",
    },
}

# Tables that the released docs name.
TABLES = [
    "analysis.voyage.legs.PLANS",
    "engine.kit.SYSTEMS",
    "engine.mapkeys.KEYS",
    "engine.maps.KINDS",
    "engine.trench.rules.ARRIVAL",
    "games.GAMES",
]

ENUMS = {
    ("spacegames", "Fly"): {"UP": -1, "STRAIGHT": 0, "DOWN": 1},
    ("spacegames", "Status"): {"PLAYING": "playing", "WON": "won", "LOST": "lost"},
    ("spacegames.engine.events", "Piece"): {
        "SHIP": 1,
        "STAR": 2,
        "EARTH": 3,
        "DILITHIUM": 4,
        "WORMHOLE": 5,
        "ANOMALY": 6,
        "FERENGI": 7,
        "MARAUDER": 8,
        "RAIDER": 9,
        "DRIFTER": 10,
        "SECOND_WORMHOLE": 11,
        "XWING": 12,
        "WALL": 13,
        "DEBRIS": 14,
        "VENT": 15,
        "TIE": 16,
        "HUNTER": 17,
        "GUN": 18,
        "SHIELD": 19,
    },
    ("spacegames.engine.events", "Refusal"): {"OUTSIDE": 1, "TOO_FAR": 2, "BLOCKED": 3},
    ("spacegames.engine.events", "Blow"): {"FLEW_INTO": 1, "STRUCK_BY": 2, "OVERFLEW": 3},
}

CASES = [(module, name) for module in SIGNATURES for name in SIGNATURES[module]]


def find(module, name):
    return attrgetter(name)(import_module(module))


def released(path):
    """A function by its place under spacegames, such as "engine.grid.toward"."""
    return find(*f"spacegames.{path}".rsplit(".", 1))


def test_every_name_is_still_exported():
    assert set(EXPORTED.split()) <= set(spacegames.__all__)


@pytest.mark.parametrize(("module", "name"), CASES)
def test_a_call_that_worked_still_fits(module, name):
    promised = SIGNATURES[module][name].split()
    names = [word.rstrip("=") for word in promised]
    required = [word for word in promised if not word.endswith("=")]
    now = signature(find(module, name))
    assert list(now.parameters)[: len(names)] == names
    # Binding raises TypeError if a default has gone, or a new parameter has none.
    for given in (required, names):
        now.bind(*given)
        now.bind(**dict.fromkeys(given))


@pytest.mark.parametrize("path", TABLES)
def test_a_table_is_still_in_its_place(path):
    assert len(released(path)) > 1


@pytest.mark.parametrize(("module", "name"), ENUMS)
def test_an_enum_keeps_its_members_and_their_values(module, name):
    promised, enum = ENUMS[module, name], find(module, name)
    assert {member: enum[member].value for member in promised} == promised


@pytest.mark.parametrize("name", SIGNATURES["spacegames.engine.events"])
def test_an_event_keeps_its_fields_and_its_family(name):
    events = import_module("spacegames.engine.events")
    promised = SIGNATURES[events.__name__][name].replace("=", "").split()
    event = getattr(events, name)(*promised)
    assert [field.name for field in fields(event)][: len(promised)] == promised
    assert [getattr(event, field) for field in promised] == promised
    assert isinstance(event, events.Event)
    assert isinstance(event, events.ChangedHands) == (
        name in ("ChangedHands", "Stolen", "Recovered")
    )


def names_of(events):
    return [type(event).__name__ for event in events]


def test_trek_plays_as_documented():
    game = TrekEngine.classic(seed=7)
    assert (game.status, game.turn, game.rows()[7]) == (Status.PLAYING, 0, "*   *  U ")
    assert names_of(game.step(Warp(1, 1))) == ["Refused"]
    assert names_of(game.step(Edit(2, 2, "*"))) == ["Edited"]
    assert game.rows()[1] == " *  *    "
    assert game.undo()
    assert names_of(game.step(Warp(9, 7)))[:2] == ["Moved", "Transited"]
    for sector in [(2, 4), (1, 4)]:
        game.step(Warp(*sector))
    assert (game.ship_has_dilithium, game.ferengi_has_dilithium) == (True, False)
    for sector in [(2, 4), (3, 3), (8, 8)]:
        game.step(Warp(*sector))
    assert (game.status, game.turn, game.step(Warp(8, 8))) == (Status.WON, 6, [])


def test_the_trench_plays_as_documented():
    assert "".join(TrenchEngine.classic(seed=7, ties=1).rows()).count("H") == 1
    game = TrenchEngine.classic(seed=7, ties=2)
    game.step(Fly.UP)
    assert (game.turn, game.rows()[7][1]) == (1, "X")
    game.step(Teleport(7, 18))
    assert (game.status, game.turn) == (Status.WON, 1)
    assert game.undo()
    assert game.status is Status.PLAYING


@pytest.mark.parametrize("engine", [TrekEngine, TrenchEngine])
def test_bad_text_is_a_map_error(engine):
    with pytest.raises(MapError, match=r"^Line 1, column 1: "):
        engine.from_map("", seed=7)
    assert issubclass(MapError, ValueError)


def test_the_three_questions_give_their_answers():
    game = TrenchEngine.from_map("X*-\n--v\n---", seed=7)
    risks = {move: (risk.loss, risk.theft) for move, risk in spacegames.odds(game).items()}
    assert risks == {Fly.STRAIGHT: (1, 0), Fly.DOWN: (0, 0)}
    assert spacegames.best_move(game) is Fly.DOWN
    assert spacegames.win_chance(game) == 1


def test_an_engines_map_can_be_judged():
    solve_map, greedy_wins, removals, idle_piece = (
        released(f"analysis.judging.{name}")
        for name in ("solve_map", "greedy_wins", "removals", "idle_piece")
    )
    # The only way through the wall is with the shield.
    needed = TrenchEngine.from_map("---*--\nX--*v-\n-S-*--").map
    assert finish(solve_map(needed)).cost == 2
    assert greedy_wins(needed) is False
    assert [(square, without.rows) for square, without in removals(needed)] == [
        ((2, 1), ("   *  ", "X  *v ", "   *  "))
    ]
    assert finish(idle_piece(needed, 2)) is None

    spare = TrenchEngine.from_map("-S--\nX-v-\n----").map
    answer = finish(solve_map(spare))
    assert (answer.cost, list(answer.moves)) == (0, [Fly.STRAIGHT, Fly.STRAIGHT])
    assert greedy_wins(spare) is True
    assert finish(idle_piece(spare, 0)).rows == ("    ", "X v ", "    ")


def test_treks_rules_can_be_called_on_an_engines_state():
    square = released("engine.grid.Square")
    state = TrekEngine.from_map(galaxy_text("UDE", "*")).state
    assert released("engine.trek.rules.blocker")(state, square(2, 1)).name == "STAR"
    assert released("engine.trek.rules.refusal")(state, Warp(5, 5)).reason.name == "TOO_FAR"
    assert released("engine.trek.rules.cost")(Warp(1, 2)) == 1
    steps = released("engine.trek.rules.turn")(state, square(1, 2))
    beats = released("engine.turn.play")(state, steps, None)
    assert [names_of(events) for _, events in beats] == [["Moved"], ["Collected"], ["Won"]]
    assert released("engine.grid.toward")(square(5, 5), square(1, 9)) == (-1, 1)
    assert released("engine.grid.opposite")((-1, 1)) == (1, -1)


def test_the_trenchs_rules_can_be_called_on_an_engines_state():
    square = released("engine.grid.Square")
    state = TrenchEngine.from_map("---------T\nX-*-G---v-\n----------").state
    assert released("engine.trench.rules.destination")(state, Fly.UP) == (0, 1)
    assert [released("engine.trench.rules.cost")(move) for move in Fly] == [1, 0, 1]
    assert list(released("engine.trench.mission_rules.aimed_guns")(state)) == [(1, 4)]
    assert released("engine.trench.mission_rules.line_of_fire")(state, square(1, 4)) == (1, 2)
    assert not released("engine.trench.mission_rules.is_awake")(state, square(0, 9))
    assert released("engine.trench.state.hit")(state.terrain, square(1, 2)).rows[1] == "  . G   v "
    arrival = [rule.__name__ for rule in released("engine.trench.rules.ARRIVAL")]
    assert arrival[:4] == ["crash", "win", "overfly", "take_shield"]
