"""Trek's questions: a row, and then a column (T3, T14, T15)."""

import re

from spacegames.cli.terminal.game import Console, Dialogue, Quit, split_system, with_system
from spacegames.engine.actions import Action, Edit, Warp
from spacegames.engine.equipment.kit import System
from spacegames.engine.grid import EMPTY, OUTSIDE, Square
from spacegames.engine.trek.state import CHEAT_SECTOR, DILITHIUM, STAR, TrekState
from spacegames.wording.trek import OUTSIDE_THE_GALAXY, WORDS
from spacegames.wording.words import noun

NUMBER = r"(-?\d{1,9})"
EDITS = {"*": STAR, "d": DILITHIUM, "-": EMPTY}


def ask(console: Console, state: TrekState) -> Action | None:
    system, sector = _ask_sector(console, "")
    if system or sector != CHEAT_SECTOR:
        return with_system(system, Warp(*sector))
    if not console.cheat_menu("e", "(e)dit a sector"):
        return None
    while state.terrain.at(sector := _ask_sector(console, " to edit")[1]) == OUTSIDE:
        print(OUTSIDE_THE_GALAXY)
    question = "Make it a star (*), dilithium (D) or empty (a space):"
    return Edit(*sector, console.ask(question, _read_edit, "Type *, D or a space."))


def _ask_sector(console: Console, purpose: str) -> tuple[System | None, Square]:
    advice = "Type a row's number, such as 7, or a row and a column, such as 7 8."
    system, row, col = console.ask(f"Row{purpose}:", _read_row, advice)
    if col is None:
        col = console.ask(f"Column{purpose}:", _read_column, "Type a column's number, such as 8.")
    return system, Square(row, col)


def _read_row(line: str) -> tuple[System | None, int, int | None] | None:
    system, rest = split_system(_unless_quit(line))
    found = re.fullmatch(rf"\(?{NUMBER}(?:[\s,;]+{NUMBER})?\)?", rest)
    return found and (system, int(found[1]), int(found[2]) if found[2] else None)


def _read_column(line: str) -> int | None:
    found = re.fullmatch(NUMBER, _unless_quit(line))
    return int(found[1]) if found else None


def _unless_quit(line: str) -> str:
    if line.strip() == "q":
        raise Quit
    return line.strip()


def _read_edit(line: str) -> str | None:
    return EMPTY if line.isspace() else EDITS.get(line.strip())


def status(state: TrekState) -> list[str]:
    """Return who holds the dilithium, and where Classic's wormhole is once found (T5, T7, T11)."""
    holders = ["you"] * state.ship_has_dilithium + [noun(state.thief)] * state.ferengi_has_dilithium
    lines = [f"The dilithium is held by {' and '.join(holders) or 'nobody'}."]
    if not (state.mission or state.wormhole_hidden):
        mouths = (" and ".join(map(WORDS.name, hole[:2])) for hole in state.wormholes)
        lines += [f"A wormhole joins {pair}." for pair in mouths]
    return lines


DIALOGUE = Dialogue(
    WORDS,
    "You are U. Give the row and the column of a sector next to yours, or of your own to pass.",
    ask,
    status,
)
