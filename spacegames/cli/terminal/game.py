"""A whole game in a terminal.

a typed line -> action -> engine.step -> events -> words
"""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from spacegames.engine.actions import Action, Fly, Use, Warp
from spacegames.engine.engine import Engine
from spacegames.engine.equipment.kit import System
from spacegames.engine.events import Refused
from spacegames.engine.forecast import Fate, forecast
from spacegames.engine.grid import COMPASS, heading_of
from spacegames.engine.maps import DECLARED
from spacegames.engine.pieces import Declaration, Token
from spacegames.engine.turn import S, Status
from spacegames.wording.debug import debug_lines
from spacegames.wording.forecast import VERDICTS, foretell
from spacegames.wording.words import JAM, Words

T = TypeVar("T")

# A line that never ends would fill the memory.
LONGEST_LINE = 1_000_000


class Quit(Exception):
    """The player has left, or the input has ended."""


class LineTooLong(Exception):
    """A line of input is over the limit. The message is a whole sentence for the player."""


@dataclass
class Console:
    """Asks the player questions. An answer of "?" explains the position and asks again."""

    explain: Callable[[], None]
    debug: bool = False

    def ask(self, question: str, read: Callable[[str], T | None], advice: str) -> T:
        """Ask until `read` makes sense of the answer. Print the advice when it returns None."""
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
        """Show the cheat menu, and return whether the game's own cheat was chosen (T14, R13)."""
        print(f"Cheat menu\n{cheat}\n(t)oggle the debug messages\n(q)uit this menu")
        choice = self.choose("Your choice:", f"{letter}tq")
        if choice == "t":
            self.debug = not self.debug
            print(f"Debug messages are {'on' if self.debug else 'off'}.")
        return choice == letter


@dataclass(frozen=True)
class Dialogue(Generic[S]):
    """One game's questions."""

    words: Words[S]
    how_to_play: str
    # The next action. None if the player has come back from a menu without one.
    ask: Callable[[Console, S], Action | None]
    # The lines beneath the board.
    status: Callable[[S], list[str]]


def split_system(line: str) -> tuple[System | None, str]:
    """Split a line such as "jump 7 8" or "jump:r" into its system, if any, and the rest."""
    line = line.strip()
    system = next((one for one in System if line.startswith(one.value)), None)
    return system, line.removeprefix(system.value).lstrip(": ") if system else line


def with_system(system: System | None, move: Warp | Fly) -> Action:
    return Use(system, move) if system else move


POINTS = {heading: point for point, heading in COMPASS.items()}


def explain(engine: Engine[S], words: Words[S]) -> None:
    """Print every piece and every legal move, in words."""
    tokens = engine.rules.tokens(engine.state)
    print("Pieces, at row,column:")
    for piece in dict.fromkeys((engine.map.kind.player.piece, *(one.piece for one in tokens))):
        places = "; ".join(_place(one, words) for one in tokens if one.piece is piece)
        _print_piece(DECLARED[piece], places)
    _explain_ground(engine, words)
    for module in engine.state.kit.modules:
        print(f"  Module aboard: {module.name.title()}. {module.rule}")
    print("Moves:")
    for move in engine.legal_moves():
        typed, name = engine.rules.write_action(move), words.name_move(engine.state, move)
        print(f"  Type {typed} to {name}.{_if_free(engine, move)}{_outlook(engine, move)}")


def _print_piece(piece: Declaration, places: str) -> None:
    print(f"  {piece.name} ({piece.letters}) at {places}. {piece.rule}")


def _place(token: Token, words: Words[Any]) -> str:
    notes = [
        f"heading {POINTS[heading_of(token.angle)]}" * (len(DECLARED[token.piece].facings) > 1),
        "lying in wait" * token.asleep,
        f"with {token.countdown} to go" * bool(token.countdown),
        f"with {token.hull} hull" * bool(token.hull),
    ]
    return " ".join(filter(None, [words.name(token.square), *notes]))


def _explain_ground(engine: Engine[S], words: Words[S]) -> None:
    """Print where the ground pieces are. A row that is all wall is named as a whole."""
    terrain, kind = engine.state.terrain, engine.map.kind
    for letter in kind.ground:
        whole = [row for row, line in enumerate(terrain.rows, kind.first) if set(line) == {letter}]
        places = [words.name(at) for at in terrain.find(letter) if at.row not in whole]
        if whole:
            places.insert(0, f"the whole of rows {', '.join(map(words.label, whole))}")
        if places:
            _print_piece(kind.by_letter[letter], "; ".join(places))


def _if_free(engine: Engine[S], move: Action) -> str:
    return " It takes no energy." * (
        isinstance(move, Use) and engine.rules.is_free(engine.state, move)
    )


def _outlook(engine: Engine[S], move: Action) -> str:
    """Return what a move would bring, or "" if it looks safe but there are dice."""
    coming = forecast(engine.rules, engine.state, move)
    if engine.map.has_dice and coming.fate is Fate.SAFE:
        return ""
    return f" {VERDICTS[coming.fate].text}. {foretell(coming)}"


def play(engine: Engine[S], dialogue: Dialogue[S], debug: bool) -> Status:
    """Play until the game is won, lost or quit, and return its status (R12)."""
    words = dialogue.words
    console = Console(partial(explain, engine, words), debug)
    print(
        dialogue.how_to_play,
        "Type ? for the pieces and your moves in words, or q to quit.",
        sep="\n",
    )
    if engine.map.systems:
        print("Here a system has no number key. Type its name, a space, and then the move.")
    _tell(engine, words, console)
    try:
        while engine.status is Status.PLAYING:
            _show(engine, dialogue)
            _take_turn(engine, words, dialogue, console)
    except Quit:
        return engine.status
    _show(engine, dialogue)
    print(f"Game {engine.status.value}, in {words.tally(engine)}.")
    return engine.status


def _take_turn(engine: Engine[S], words: Words[S], dialogue: Dialogue[S], console: Console) -> None:
    """Ask for an action until the engine accepts one, and print what happened."""
    while action := dialogue.ask(console, engine.state):
        events = engine.step(action)
        if not any(isinstance(event, Refused) for event in events):
            _tell(engine, words, console)
            return
        print(*(message.text for message in words.tell([(engine.state, events)])))
    if console.debug:
        print(f"debug: {words.secrets(engine.state)}")


def _tell(engine: Engine[S], words: Words[S], console: Console) -> None:
    moment = engine.history[-1]
    for message in words.tell(moment.beats):
        print(message.text)
    if console.debug:
        for line in (*debug_lines(moment, words, in_full=True), words.secrets(moment.state)):
            print(f"debug: {line}")


def _show(engine: Engine[S], dialogue: Dialogue[S]) -> None:
    print(f"\nTurn {engine.turn}", engine, *dialogue.status(engine.state), sep="\n")
    kit = engine.state.kit
    if engine.map.equipment:
        systems = "".join(f" {one.word.title()} takes {one.price}." for one in kit.systems)
        print(f"Hull {kit.hull}. Energy {kit.energy}.{systems}")
    if kit.modules:
        print(f"Modules: {', '.join(module.name.lower() for module in kit.modules)}.")
    if kit.jammed:
        print(JAM)
    if free := [move for move in engine.legal_moves() if _if_free(engine, move)]:
        print(f"Free now: {'; '.join(map(engine.rules.write_action, free))}.")
    for token in (one for one in engine.rules.tokens(engine.state) if one.hull):
        print(f"{DECLARED[token.piece].name} hull {token.hull}.")
    if kit.has_crate:
        print("The crate is aboard.")
