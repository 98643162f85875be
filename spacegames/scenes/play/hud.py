"""What a screen shows around the board. The view decides where each part goes."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from spacegames.engine.kit import System
from spacegames.engine.pieces import Piece
from spacegames.engine.voyage import ACTS, LEGS_AN_ACT
from spacegames.scenes.play.panel import KeyHint
from spacegames.scenes.play.result import ResultPanel
from spacegames.ui import theme, widgets
from spacegames.ui.canvas import Canvas
from spacegames.ui.menu import Menu
from spacegames.wording.words import Message

# A longer par is drawn as a plain bar.
MOST_PIPS = 40
SCAN_PROMPT = "Point at a piece or a move to see what it brings."


class Note(NamedTuple):
    """About the piece or the move that the player is pointing at."""

    title: str
    text: str
    verdict: Message = Message("")
    piece: Piece | None = None
    # It is shown even where a message comes with it, and only one of the two has room.
    insists: bool = False


class Hud(NamedTuple):
    # The map's name, and a short line that places it, such as "Flight School · Mission 3".
    name: str
    setting: str
    # None keeps the place of a key that does nothing just now. The last two are for menus.
    keys: Sequence[KeyHint | None]
    # Where whatever can be clicked is listed.
    buttons: Menu
    brief: Sequence[str] = ()
    # 0 keeps the place of one that is not known yet, so that no button moves when it comes.
    par: int | None = None
    note: Note | None = None
    # Arms a system, or disarms it. None where the player is only watching.
    arm: Callable[[System], None] | None = None
    result: ResultPanel | None = None
    # The odds, or a debrief. Only a map with dice has either, and such a map has the side panel.
    draw_details: Callable[[widgets.Column], None] | None = None
    # Whether the details take the room of the objective and the brief, and of a small log.
    details_only: bool = False
    # Whether pointing at things brings a note.
    scans: bool = True
    # On a voyage: the leg's number, and the hull that the ship has room for.
    leg: int = 0
    most_hull: int = 0


def draw_par_bar(canvas: Canvas, rect: FRect, score: int, par: int) -> None:
    """A pip for each point of par, lit as they are spent. Past par, all are amber."""
    spent = theme.YOU if score <= par else theme.RISK
    if par > MOST_PIPS:
        canvas.fill(rect, theme.LINE)
        canvas.fill(FRect(rect.topleft, (rect.width * min(1, score / par), rect.height)), spent)
        return
    for number, pip in enumerate(widgets.side_by_side(rect, par, 2)):
        canvas.fill(pip, spent if number < score else theme.LINE)


def draw_legs(canvas: Canvas, rect: FRect, leg: int) -> None:
    """A pip for each leg of the voyage, act by act. `leg` is counted from 1."""
    acts = widgets.side_by_side(rect, len(ACTS), 9)
    pips = [pip for act in acts for pip in widgets.side_by_side(act, LEGS_AN_ACT, 3)]
    for number, pip in enumerate(pips, 1):
        if number == leg:
            canvas.fill(pip.inflate(0, 3), theme.TEXT)
        else:
            canvas.fill(pip, theme.YOU if number < leg else theme.LINE)
