"""How much a question may cost. Work is counted, not timed, so every machine gives one answer.

A unit of work is about a microsecond on the machine of docs/measurements.md. A game's `Model` says
how many units a position weighs: the more pieces that move, the more.
"""

MAX_WORK = 4_000_000
WORK_BETWEEN_YIELDS = 1000


class TooBig(ValueError):
    def __init__(self) -> None:
        super().__init__("This board is too big to work out the chance of winning.")


class Budget:
    """The work that one question has left."""

    def __init__(self, work: int = MAX_WORK) -> None:
        self._left, self._since_yield = work, 0

    def spend(self, work: int) -> bool:
        """Count some work, and say whether it is time to yield. Raises TooBig."""
        self._left -= work
        if self._left < 0:
            raise TooBig
        self._since_yield += work
        if self._since_yield < WORK_BETWEEN_YIELDS:
            return False
        self._since_yield = 0
        return True
