"""What Base says during a mission: the mission's own opening, and a remark on what happens."""

from collections.abc import Sequence
from typing import Any

from spacegames.engine import events
from spacegames.engine.events import Event, Piece
from spacegames.engine.history import Engine
from spacegames.engine.maps import DECLARED
from spacegames.engine.pieces import Role
from spacegames.resources import mission_note

# The most pressing first. Each is said once in a game, and the mission's number picks the line.
REMARKS = {
    "hurt": ("We felt that from here. Mind the hull.", "That was hull. You have less of it now."),
    "shielded": ("Shield gone, pilot intact. A fair trade.", "That is what the shield was for."),
    "robbed": ("It has the crystal. Stay on its tail.", "Robbed. Well, let it do the carrying."),
    "recovered": ("You have it back. Ask for no receipt.", "Ours again. Hold on to it this time."),
    "pile-up": ("More than one at a stroke. We are taking notes.", "They met. It did not last."),
    "wreck": (
        "One enemy fewer, and by its own efforts.",
        "A wreck, and you never touched it.",
        "They will call that an accident.",
    ),
    "missed": ("Missed you. Let them keep it up.", "That shot was meant for where you were."),
    "crystal": ("We read dilithium aboard. Come home.", "That is the crystal. Now the way back."),
    "crate": ("You have the crate. Don't shake it.", "Crate aboard. We never asked, but thanks."),
    "shield": ("Shield up. It is good for one mistake.", "A shield. Spend it on something nice."),
    "wormhole": ("We lost you, and... there you are.", "Out of the wormhole, and right way up."),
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
