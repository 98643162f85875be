"""The lines of a text, and the squares on a line. Each keeps its place, for an error to name."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from spacegames.engine.grid import EMPTY
from spacegames.engine.maps import KINDS
from spacegames.engine.pieces import MapKind

# The smallest height and width that a map of either game can have.
FEWEST_ROWS = min(kind.heights[0] for kind in KINDS.values())
NARROWEST = min(kind.widths[0] for kind in KINDS.values())
# It takes no space, so it stands in for what is taken out of a line and later columns stay put.
ERASED = "\u200b"
FENCE = re.compile(rf"^[\s{ERASED}]*(```+|~~~+)([A-Za-z]*\s*$)?")
# Letter case makes no difference, and - is an empty square.
_AS_DECLARED = str.maketrans(
    {letter: letter.upper() for letter in "abcdefghijklmnopqrstuvwxyz"}
    | {
        case: one
        for kind in KINDS.values()
        for one in kind.letters
        for case in (one, one.swapcase())
    }
    | {"-": EMPTY}
)


class Line(NamedTuple):
    number: int
    text: str

    @property
    def visible(self) -> str:
        return visible(self.text)

    @property
    def columns(self) -> list[int]:
        """Return the column of each visible character."""
        return list(self._columns())

    def column(self, place: int) -> int:
        """Return where one visible character stands, counting them from 0."""
        return next(islice(self._columns(), place, None))

    def _columns(self) -> Iterator[int]:
        column = 0
        for char in self.visible:
            column = self.text.index(char, column) + 1
            yield column

    @property
    def letters(self) -> str:
        """Return the line as a row of a board."""
        return self.visible.translate(_AS_DECLARED)

    @property
    def is_comment(self) -> bool:
        return self.visible.startswith("#")

    def with_text(self, text: str) -> "Line":
        """Return a line with the same number and this text."""
        return Line(self.number, text)

    def erase(self, pattern: str | re.Pattern[str]) -> "Line":
        """Return the line with each match replaced by ERASED, so that columns stay put."""
        return self.with_text(re.sub(pattern, lambda found: ERASED * len(found[0]), self.text))

    def unfenced(self) -> "Line":
        """Return the line without a chat's code fence."""
        if "```" not in self.text and "~~~" not in self.text:
            return self
        return self.with_text(re.sub(r"```\s*$", "", self.erase(FENCE).text))


def numbered(text: str) -> list[Line]:
    return [Line(*line) for line in enumerate(text.lstrip("\ufeff").splitlines(), 1)]


def kinds_with_a_ship(rows: Iterable[Line]) -> list[MapKind]:
    """Return the kind of each game whose ship is in these rows."""
    letters = "".join(row.letters for row in rows)
    return [kind for kind in KINDS.values() if kind.player.letters in letters]


def meaningful(lines: Iterable[Line]) -> Iterator[Line]:
    """Yield the lines that are not blank, a comment or a chat's code fence."""
    return (line for line in map(Line.unfenced, lines) if line.visible and not line.is_comment)


# Mending asks this many times of each line of a map.
@lru_cache(maxsize=1024)
def visible(text: str) -> str:
    """Return the text without white space, or marks that take no space such as byte-order marks."""
    text = "".join(text.replace(ERASED, "").split())
    if text.isprintable():
        return text
    marks = (char for char in set(text) if unicodedata.category(char) == "Cf")
    return text.translate(dict.fromkeys(map(ord, marks)))
