"""What a game brings to the terminal, and the way that questions are asked."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from spacegames.engine.actions import Action, Fly, Use, Warp
from spacegames.engine.kit import System
from spacegames.engine.turn import S

T = TypeVar("T")

# A line that never ends would fill the memory.
LONGEST_LINE = 1_000_000


class Quit(Exception):
    """The player has left, or the input has ended."""


class LineTooLong(Exception):
    """The message is a whole sentence for the player."""


@dataclass
class Console:
    """Any question takes "?", which explains the position and asks again."""

    explain: Callable[[], None]
    debug: bool = False

    def ask(self, question: str, read: Callable[[str], T | None], advice: str) -> T:
        """`read` gives None for a line that makes no sense, which gets the advice."""
        while True:
            print(question, end=" ", flush=True)
            line = sys.stdin.readline(LONGEST_LINE + 1)
            if not (line and sys.stdin.isatty()):
                # No typed Enter has ended the question's line.
                print()
            if not line:
                raise Quit
            if len(line.removesuffix("\n")) > LONGEST_LINE:
                raise LineTooLong(f"A line of the input is over {LONGEST_LINE:,} characters long.")
            if line.strip() == "?":
                self.explain()
            elif (answer := read(line.rstrip("\r\n").lower())) is not None:
                return answer
            else:
                print(advice)

    def choose(self, question: str, letters: str) -> str:
        def read(line: str) -> str | None:
            return line.strip() if line.strip() in set(letters) else None

        return self.ask(question, read, f"Type one of these: {', '.join(letters)}.")

    def cheat_menu(self, letter: str, cheat: str) -> bool:
        """T14, R13: whether the player chose the game's own cheat."""
        print(f"Cheat menu\n{cheat}\n(t)oggle the debug messages\n(q)uit this menu")
        choice = self.choose("Your choice:", f"{letter}tq")
        if choice == "t":
            self.debug = not self.debug
            print(f"Debug messages are {'on' if self.debug else 'off'}.")
        return choice == letter


@dataclass(frozen=True)
class Dialogue(Generic[S]):
    """One game's questions."""

    how_to_play: str
    # The next action. None if the player has come back from a menu without one.
    ask: Callable[[Console, S], Action | None]
    # The lines beneath the board.
    status: Callable[[S], list[str]]


def split_system(line: str) -> tuple[System | None, str]:
    """The system that a line begins with, as in "jump 7 8" or "jump:r", and the rest."""
    line = line.strip()
    system = next((one for one in System if line.startswith(one.value)), None)
    return system, line.removeprefix(system.value).lstrip(": ") if system else line


def with_system(system: System | None, move: Warp | Fly) -> Action:
    return Use(system, move) if system else move
