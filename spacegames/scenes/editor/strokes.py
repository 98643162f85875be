"""What the mouse does to the board while a button is down: it paints, or carries a piece."""

from spacegames.engine.grid import EMPTY, Square
from spacegames.engine.maps import GameMap
from spacegames.scenes.editor import drafts
from spacegames.scenes.editor.document import Document


class Stroke:
    """All of one stroke is undone together."""

    def __init__(self, document: Document, start: Square, brush: str) -> None:
        self._document, self._before, self._brush = document, document.draft, brush
        self._start = self._at = start
        self._changed = False
        self._carries = brush != EMPTY and drafts.can_move(document.draft, start)
        if not self._carries:
            self._paint(start)

    def drag(self, to: Square) -> None:
        if self._carries and to != self._at:
            self._change(drafts.moved(self._before, self._start, to))
        elif not self._carries:
            # A quick drag jumps over squares, and those are painted too.
            for square in drafts.line(self._at, to):
                self._paint(square)
        self._at = to

    def release(self) -> None:
        """A piece that was clicked, and not carried off, is painted over."""
        if self._carries and not self._changed and self._at == self._start:
            self._paint(self._start)

    def _paint(self, square: Square) -> None:
        self._change(drafts.painted(self._document.draft, square, self._brush))

    def _change(self, draft: GameMap) -> None:
        self._changed |= self._document.change(draft, same_stroke=self._changed)
