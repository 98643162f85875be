"""The trench's questions: its menu of four letters, and the hidden one (R3, R12-R14)."""

from spacegames.cli.terminal.game import Console, Dialogue, Quit, split_system, with_system
from spacegames.engine.actions import Action, Teleport
from spacegames.engine.grid import label, number_of
from spacegames.engine.trench.notation import FLY_KEYS
from spacegames.engine.trench.state import TrenchState
from spacegames.wording.trench import labelled_with

MENU = "(r) up, (f) straight, (v) down, (q) quit"
FLIGHTS = {key: move for move, key in FLY_KEYS.items()}
CHEAT = "c"


def ask(console: Console, state: TrenchState) -> Action | None:
    choice = console.ask(f"{MENU}\nYour move:", _read_choice, "Type r, f, v or q.")
    if not isinstance(choice, str):
        return choice
    if not console.cheat_menu("m", "(m)ove the ship"):
        return None
    row = _ask_number(console, "row", state.terrain.height)
    col = _ask_number(console, "column", state.terrain.width) if row >= 0 else row
    return Teleport(row, col) if col >= 0 else None


def _read_choice(line: str) -> Action | str | None:
    system, key = split_system(line)
    if key in FLIGHTS:
        return with_system(system, FLIGHTS[key])
    if key == "q":
        raise Quit
    return CHEAT if key == CHEAT else None


def _ask_number(console: Console, what: str, count: int) -> int:
    def read(line: str) -> int | None:
        number = number_of(line.strip().upper())
        return number if number is not None and number < count else None

    span = f"0 to {label(count - 1)}"
    question = f"{what.title()} ({span}; a negative number goes back):"
    return console.ask(question, read, f"That is not a {what} of this board, which has {span}.")


def status(state: TrenchState) -> list[str]:
    return ["Your shield is up."] * state.shielded


DIALOGUE = Dialogue(
    labelled_with(label),
    "You are X, and the vent is v. Past 9, rows and columns are lettered: A is 10.",
    ask,
    status,
)
