"""The shape of a game's wording."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, NamedTuple

from spacegames.analysis.dead_ends import DeadEnd
from spacegames.engine.actions import Action
from spacegames.engine.events import Event
from spacegames.engine.grid import Square
from spacegames.engine.maps import DECLARED
from spacegames.engine.pieces import Piece, Tone
from spacegames.engine.turn import Beat, S


class Message(NamedTuple):
    text: str
    tone: Tone = Tone.PLAIN
    # It tells of a plain move, which the board shows well enough.
    routine: bool = False
    # Base says it, and it is not a report of an event.
    on_radio: bool = False


@dataclass(frozen=True)
class Words(Generic[S]):
    """All that one game says."""

    victory: str
    # The heading of the campaign's finale, a line at a time, and the two ends of its chart.
    finale: tuple[str, ...]
    chart_ends: tuple[str, str]
    # What the score counts.
    unit: str
    introduction: tuple[str, ...]
    # For a player who meets the game first on a voyage.
    first_lesson: str
    tips: tuple[str, ...]
    controls: tuple[str, ...]
    # A row's or a column's number, as the board shows it.
    label: Callable[[int], str]
    # A square as a sentence names it.
    place: Callable[[S, Square], str]
    # An event of a beat. None if it goes without saying, and an error if the game does not know it.
    describe: Callable[[Event, Beat[S]], Message | None]
    name_move: Callable[[S, Action], str]
    # Why this state can no longer be won, or "" if there is no short reason.
    why_lost: Callable[[S, DeadEnd], str]
    # T16, R15: what the debug messages say of a state.
    secrets: Callable[[S], str]

    def tell(self, beats: Iterable[Beat[S]]) -> list[Message]:
        told = (self.describe(event, beat) for beat in beats for event in beat[1])
        return [message for message in told if message]

    def count(self, score: int) -> str:
        return f"{score} {self.unit}{'' if score == 1 else 's'}"

    def name(self, square: Square) -> str:
        return f"{self.label(square.row)},{self.label(square.col)}"


def noun(piece: Piece) -> str:
    """As in the middle of a sentence: "a marauder"."""
    return DECLARED[piece].noun


def subject(piece: Piece) -> str:
    """As at the start of a sentence: "A marauder"."""
    return noun(piece)[0].upper() + noun(piece)[1:]


def percent(chance: float) -> str:
    """To the nearest whole, but never 0% for what can happen, nor 100% for what can fail."""
    whole = int(chance * 100 + 0.5)
    return f"{min(99, max(1, whole)) if 1e-9 < chance < 1 - 1e-9 else whole}%"
