"""The debug messages (T16, R15)."""

from collections.abc import Iterator

from spacegames.engine.engine import Moment
from spacegames.engine.events import Moved, Rolled, Teleported, Transited
from spacegames.engine.turn import S, Status
from spacegames.wording.words import Words

# The anomaly has some 65 choices. On screen those are dots on the board; stderr lists them.
LISTED_CHOICES = 8


def debug_lines(moment: Moment[S], words: Words[S], in_full: bool = False) -> Iterator[str]:
    """Yield a line for each roll of the dice and each piece that moved in a turn."""
    for event in moment.events:
        match event:
            case Rolled(square, piece, choices):
                listed = in_full or len(choices) <= LISTED_CHOICES
                among = " ".join(map(words.name, choices)) if listed else "the dots"
                picked = f"{piece.name.lower()} dice: {words.name(square)}"
                yield f"{picked} of {len(choices)} choices ({among})"
            case Moved(square, piece, start):
                yield f"{piece.name.lower()} sub-turn: {words.name(start)} to {words.name(square)}"
            case Transited(square, start) | Teleported(square, start):
                yield f"ship carried: {words.name(start)} to {words.name(square)}"
    if moment.state.status is not Status.PLAYING:
        yield f"status: {moment.state.status.value}"
