"""What Base says during a mission: the mission's own opening, and a remark on what happens."""

from collections.abc import Sequence
from typing import Any

from spacegames.engine import events
from spacegames.engine.engine import Engine
from spacegames.engine.events import Event
from spacegames.engine.maps import DECLARED
from spacegames.engine.pieces import Piece, Role
from spacegames.storage.resources import mission_note

# The most pressing first. Each is said once in a game, and the mission's number picks the line.
REMARKS = {
    "hurt": (
        "We felt that from here. Watch your hull.",
        "That cost you hull. Lose it all, and it's over.",
    ),
    "shielded": (
        "Your shield is gone, but you are unhurt.",
        "The shield saved you. Now it is used up.",
    ),
    "robbed": (
        "They stole the dilithium. Chase them!",
        "The dilithium is stolen. Follow the thief.",
    ),
    "recovered": (
        "You have the dilithium back. Well done.",
        "The dilithium is ours again. Hold on to it.",
    ),
    "pile-up": (
        "Several enemies in one turn. We are taking notes.",
        "Several enemies gone at once. Nice flying.",
    ),
    "wreck": (
        "One enemy fewer, and you never fired.",
        "An enemy wrecked, and you never touched it.",
        "One enemy down. They will call it an accident.",
    ),
    "missed": ("That shot missed you. Keep moving.", "They fired and missed. Stay out of the red."),
    "crystal": ("Dilithium aboard. Come home.", "You have the dilithium. Now bring it to Earth."),
    "crate": ("You have the crate. Don't shake it.", "Crate aboard. That is a welcome bonus."),
    "shield": (
        "Shield up. It stops one hit or crash.",
        "You have a shield. It will save you once.",
    ),
    "wormhole": (
        "That was a wormhole. We see you again.",
        "Out of the wormhole, and in one piece.",
    ),
}
_PICKUPS = {Piece.DILITHIUM: "crystal", Piece.CRATE: "crate", Piece.SHIELD: "shield"}
_EVENTS = {
    events.Damaged: "hurt",
    events.Shielded: "shielded",
    events.Stolen: "robbed",
    events.Recovered: "recovered",
    events.Fired: "missed",
    events.Transited: "wormhole",
}


def line(engine: Engine[Any], mission_number: int) -> str:
    """Return what Base says of the last turn, or "" if it has nothing new to say."""
    *earlier, latest = engine.history
    if not earlier:
        return mission_note(engine.map, "radio")
    topics = _topics(latest.events)
    if topics:
        topics = topics.difference(*(_topics(moment.events) for moment in earlier))
    said = (lines for topic, lines in REMARKS.items() if topic in topics)
    return next((lines[mission_number % len(lines)] for lines in said), "")


def _topics(happened: Sequence[Event]) -> set[str]:
    """Return the keys of REMARKS that one turn's events call for."""
    topics = [_topic(event) for event in happened]
    if "hurt" in topics or "shielded" in topics:
        topics = [topic for topic in topics if topic != "missed"]
    return {*topics, "pile-up" if topics.count("wreck") > 1 else ""} - {""}


def _topic(event: Event) -> str:
    match event:
        case events.Destroyed(piece=piece, by=by) if DECLARED[piece].enemy:
            return "" if DECLARED[by].role is Role.PLAYER else "wreck"
        case events.Collected(piece=piece):
            return _PICKUPS.get(piece, "")
    return next((topic for kind, topic in _EVENTS.items() if isinstance(event, kind)), "")
