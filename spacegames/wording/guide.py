"""Reads the pages in assets/guide, and plays their diagrams on the engine."""

import re
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, NamedTuple

from spacegames.engine.actions import Action
from spacegames.engine.engine import Engine
from spacegames.engine.equipment.kit import ENERGIES, SYSTEMS, Fitted, Module, System
from spacegames.engine.events import Event
from spacegames.engine.forecast import Forecast, forecast
from spacegames.engine.maps import GameMap
from spacegames.engine.pieces import Declaration, MapKind, Piece, Role, Tone
from spacegames.engine.turn import State, Stuck
from spacegames.maptext.keys import KEYS
from spacegames.maptext.one_map import read_map
from spacegames.storage.resources import ASSETS
from spacegames.wording.words import JAM

# The index's groups, in order. Any other group follows them.
GROUPS = ("First things", "You and yours", "In Classic", "Beyond Classic", "Enemies", "Finds")
_, YOURS, IN_CLASSIC, BEYOND, ENEMIES, FINDS = GROUPS
KIT, MODULES = "Ship's systems", "Modules"
HULL = "Crash, or be rammed or shot, and you lose 1 hull. At 0 you lose the game."
ENERGY = "Your systems run on it. Trick enemies into crashing to gain more."

# A page with more cards than this is on how to play: these steps, and then its warnings.
STEPS = 3
SHOWS = ("result", "route", "moves")
OWN_KEYS = ("name", "sprite", "group", "rule", "tone")
CARD_KEYS = ("card", "caption", "seed", "width", "setup", "moves", "claim")
HOW_TO_PLAY_KEYS = ("show", "tone", "pad card", "pad caption")


class Tag(NamedTuple):
    text: str
    tone: Tone


class GuideCard(NamedTuple):
    """A small map, the moves to make on it, and what to say of them."""

    title: str
    caption: str
    # The corner of the map that is shown, and the map's own `key: value` lines.
    rows: tuple[str, ...]
    map_keys: tuple[str, ...]
    # That of the whole map. With 0, it is as wide as Classic's.
    width: int
    seed: int
    # Moves made before the first picture, and between the two.
    setup: tuple[str, ...]
    moves: tuple[str, ...]
    claims: tuple[str, ...]
    # On how to play: which of SHOWS to draw, a warning's colour, and a pad's title and caption.
    show: str
    tone: Tone
    for_pad: tuple[str, ...]


@dataclass(frozen=True)
class GuidePage:
    id: str
    name: str
    sprite: str
    group: str
    rule: str
    tone: Tone = Tone.YOU
    piece: Piece | None = None
    tags: tuple[Tag, ...] = ()
    cards: tuple[GuideCard, ...] = ()
    # An icon is drawn in the page's tone, and any other sprite in its own colours.
    is_icon: bool = False

    @property
    def is_how_to_play(self) -> bool:
        return len(self.cards) > STEPS


@cache
def pages(kind: MapKind) -> tuple[GuidePage, ...]:
    """Return a game's guide, by group: a page for each piece, part of the kit and other file."""
    declared = sorted(kind.pieces, key=lambda one: kind.legend.index(one.piece))
    bare = [
        *(_bare_page(one) for one in declared),
        *(replace(page, is_icon=True) for page in _kit_pages()),
    ]
    found = {page.id: page for page in bare}
    for path in sorted((ASSETS / "guide" / kind.game).glob("*.txt")):
        try:
            found[path.stem] = read_page(path.stem, path.read_text("utf-8"), found.get(path.stem))
        except ValueError as fault:
            raise ValueError(f"{path}: {fault}") from fault
    groups = [*GROUPS, *(page.group for page in found.values())]
    return tuple(sorted(found.values(), key=lambda page: groups.index(page.group)))


@cache
def voyage_page() -> GuidePage:
    """Return the page that both games share. Its diagrams are of Trek."""
    return read_page("voyage", (ASSETS / "guide" / "voyage.txt").read_text("utf-8"))


# A turn that shows each system at work: the rows of a galaxy's corner, and the move.
_AT_WORK = {
    System.TORPEDO: ("---*----- U------M- ------*--", "2,2"),
    System.JUMP: ("---*---M- --U*----- ---*-----", "2,4"),
    System.CLOAK: ("-----M-*- ---U----- -*---M---", "2,5"),
    System.PULSE: ("-*------- ---U-M*-- --------*", "2,5"),
}


@cache
def system_at_work(system: System) -> GuideCard:
    rows, move = _AT_WORK[system]
    lines = [
        "card: At work",
        f"caption: {SYSTEMS[system].rule}",
        "energy: 6",
        f"systems: {system.value}",
        f"moves: {system.value}:{move}",
    ]
    text = "\n".join([*lines, *rows.split()])
    return read_page("", text, _system_page(system)).cards[0]


def page_id(subject: Piece | System | Module) -> str:
    return subject.name.lower()


def first_card_on(subject: System | Module, kind: MapKind) -> GuideCard:
    return next(page for page in pages(kind) if page.id == page_id(subject)).cards[0]


def _bare_page(one: Declaration) -> GuidePage:
    """Return the page that follows from a piece's declaration alone."""
    if one.role is Role.MISSION:
        group = ENEMIES if one.enemy else FINDS
    else:
        group = YOURS if one.tone in (Tone.YOU, Tone.GOAL) else IN_CLASSIC
    return GuidePage(page_id(one.piece), one.name, one.sprite, group, one.rule, one.tone, one.piece)


def _kit_pages() -> list[GuidePage]:
    most = Tag(f"Holds {ENERGIES[-1]} at most", Tone.PLAIN)
    spend = Tag("You keep what you start with", Tone.PLAIN)
    return [
        GuidePage("hull", "Hull", "hull_pip", KIT, HULL),
        GuidePage("energy", "Energy", "energy_pip", KIT, ENERGY, Tone.RISK, tags=(most,)),
        *map(_system_page, System),
        GuidePage("jam", "Jam", "jammed", KIT, JAM, Tone.RISK, tags=(spend,)),
        *map(_module_page, Module),
    ]


def _system_page(system: System) -> GuidePage:
    name, about = page_id(system), SYSTEMS[system]
    price = Tag(f"Takes {about.price} energy", Tone.YOU)
    improved = Tag(f"{Fitted(system, improved=True).price} if improved", Tone.PLAIN)
    return GuidePage(name, name.title(), f"system_{name}", KIT, about.rule, tags=(price, improved))


def _module_page(module: Module) -> GuidePage:
    name = page_id(module)
    needs = Tag(f"For the {module.system.value if module.system else 'ship'}", Tone.YOU)
    return GuidePage(name, name.title(), module.sprite, MODULES, module.rule, tags=(needs,))


def read_page(stem: str, text: str, bare: GuidePage | None = None) -> GuidePage:
    """Read a page's file. It adds to the `bare` page, or else gives its own name and rule."""
    head, *cards = re.split(r"^(?=card:)", text, flags=re.MULTILINE)
    _check_keys(head, ("tag", "group") if bare else ("tag", *OWN_KEYS))
    if bare is None:
        name, sprite, group, rule, tone = (_needed(head, key) for key in OWN_KEYS)
        bare = GuidePage(stem, name, sprite, group, rule, _tone(tone))
    pairs = (value.partition(" ") for value in _values(head, "tag"))
    tags = tuple(Tag(words, _tone(tone)) for tone, _, words in pairs)
    group = _joined(head, "group") or bare.group
    return replace(bare, group=group, tags=bare.tags + tags, cards=tuple(map(_read_card, cards)))


def _read_card(text: str) -> GuideCard:
    _check_keys(text, (*CARD_KEYS, *HOW_TO_PLAY_KEYS, *KEYS))
    if (show := _joined(text, "show") or SHOWS[0]) not in SHOWS:
        raise ValueError(f"'show:' takes one of {', '.join(SHOWS)}, not {show!r}")
    pad_keys = ("pad card", "pad caption") if _values(text, "pad card") else ()
    return GuideCard(
        title=_needed(text, "card"),
        caption=_needed(text, "caption"),
        rows=tuple(line for line in text.splitlines() if line and ":" not in line),
        map_keys=tuple(f"{key}: {value}" for key in KEYS for value in _values(text, key)),
        width=int(_joined(text, "width") or 0),
        seed=int(_joined(text, "seed") or 0),
        setup=tuple(_joined(text, "setup").split()),
        moves=tuple(_needed(text, "moves").split()),
        claims=tuple(_values(text, "claim")),
        show=show,
        tone=_tone(_joined(text, "tone") or "fatal"),
        for_pad=tuple(_needed(text, key) for key in pad_keys),
    )


def _values(text: str, key: str) -> list[str]:
    return re.findall(rf"^{key}: *(.*)", text, re.MULTILINE)


def _joined(text: str, key: str) -> str:
    return " ".join(_values(text, key))


def _needed(text: str, key: str) -> str:
    if not _joined(text, key):
        raise ValueError(f"a '{key}:' line is missing")
    return _joined(text, key)


def _check_keys(text: str, allowed: tuple[str, ...]) -> None:
    for key in re.findall(r"^(.*?):", text, re.MULTILINE):
        if key not in allowed:
            raise ValueError(f"{key!r} is not one of the keys {', '.join(allowed)}")


def _tone(word: str) -> Tone:
    if word.upper() not in Tone.__members__:
        raise ValueError(f"{word!r} is not one of the tones {', '.join(Tone.__members__).lower()}")
    return Tone[word.upper()]


class Diagram(NamedTuple):
    before: State
    after: State
    # What the board would show for the first move. None if that is refused.
    first: Forecast | None
    # The events of each move, and those left stuck by the last.
    turns: list[list[Event]]
    stuck: list[Stuck]

    @property
    def events(self) -> list[Event]:
        return [event for turn in self.turns for event in turn]


@cache
def map_of(card: GuideCard, kind: MapKind) -> GameMap:
    """Return a map that is empty but for the card's rows, in its top left corner."""
    rows = [*card.rows, *[""] * (kind.heights[0] - len(card.rows))]
    letters = "\n".join(row.ljust(card.width or len(kind.blank[0]), "-") for row in rows)
    # A mission must have its cargo. If the card shows none, it lies in the far corner.
    for cargo in (piece for piece in kind.pieces if piece.cargo):
        if set(letters).isdisjoint(kind.letters_holding(cargo)):
            letters = letters[:-1] + cargo.letters
    return read_map("\n".join([*card.map_keys, letters]), kind.game)


def diagram_of(card: GuideCard, kind: MapKind, engine_class: type[Engine[Any]]) -> Diagram:
    """Play a card's moves, and return the boards before and after them."""
    engine, rules = engine_class(map_of(card, kind), card.seed), engine_class.rules

    def action(word: str) -> Action:
        if (found := rules.read_action(word)) is None:
            raise ValueError(f"{word!r} in the card {card.title!r} is not a move in {kind.title}.")
        return found

    for word in card.setup:
        engine.step(action(word))
    before, forecasts, turns = engine.state, [], []
    for move in map(action, card.moves):
        refused = rules.refusal(engine.state, move)
        forecasts.append(None if refused else forecast(rules, engine.state, move))
        turns.append(engine.step(move))
    stuck = forecasts[-1].stuck if forecasts[-1] else []
    return Diagram(before, engine.state, forecasts[0], turns, stuck)
