"""A key or button that is held down makes move after move. Each is an ordinary input."""

from collections.abc import Callable

from spacegames.engine.actions import Action
from spacegames.ui.inputs import Controls

# In seconds.
REPEAT_AFTER, REPEAT_EVERY = 0.35, 0.16

NextMove = Callable[[], Action | None]


class Holding:
    """Once it stops, it stays stopped until the next press."""

    def __init__(self, controls: Controls, act: Callable[[Action], None]) -> None:
        self._controls, self._act = controls, act
        self._next_move: NextMove | None = None
        self._wait = 0.0

    def start(self, move: Action, next_move: NextMove) -> None:
        """Make a move now. `next_move` gives each later one, or None to stop."""
        self._act(move)
        self._next_move, self._wait = next_move, REPEAT_AFTER

    def stop(self) -> None:
        self._next_move = None

    def update(self, seconds: float) -> None:
        self._wait -= seconds
        if not self._controls.holding:
            self.stop()
        if self._next_move and self._wait <= 0:
            self._wait = REPEAT_EVERY
            if move := self._next_move():
                self._act(move)
            else:
                self.stop()
