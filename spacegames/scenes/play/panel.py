"""What a screen shows around the board, and the side panel that lays it out."""

import sys
from collections import deque
from collections.abc import Callable, Sequence
from itertools import islice
from typing import NamedTuple

from pygame import FRect

from spacegames.engine.kit import System
from spacegames.engine.pieces import Piece
from spacegames.engine.voyage import ACTS, LEGS_AN_ACT
from spacegames.scenes.pieces import draw_icon
from spacegames.scenes.play.result import ResultPanel
from spacegames.scenes.screen import KeyHint, draw_key
from spacegames.ui import theme, widgets
from spacegames.ui.box import Box
from spacegames.ui.canvas import LEADING, Canvas
from spacegames.ui.menu import Menu
from spacegames.wording.words import Message

KEPT = 120
MOMENTS_RETOLD = 20


class Log:
    """Newest first."""

    def __init__(self) -> None:
        self.lines: deque[tuple[int, Message]] = deque(maxlen=KEPT)
        self.scroll = 0

    def add(self, turn: int, message: Message) -> None:
        self.lines.appendleft((turn, message))
        self.scroll = 0

    def scroll_by(self, lines: int) -> None:
        self.scroll = max(0, min(len(self.lines) - 1, self.scroll + lines))

    def draw(self, column: Box) -> None:
        canvas = column.canvas
        if column.height < 44 or not self.lines:
            return
        column.heading("Events", f"{self.scroll} newer" if self.scroll else "")
        width = column.width - 30
        for number, (turn, message) in enumerate(islice(self.lines, self.scroll, None)):
            text = message.text
            if number == 0:
                # The newest is always shown, as far as it fits.
                text = " ".join(
                    canvas.wrap(text, width)[: int((column.height - 4) / (14 * LEADING))]
                )
            height = canvas.paragraph_height(text, width) + 4
            if height > column.height:
                break
            row, colour = column.take(height), theme.TONES[message.tone]
            if number == 0:
                colour = theme.TEXT if colour == theme.DIM else colour
                canvas.fill(row.inflate(16, 0), theme.mixed(theme.PANEL, theme.RAISED, 0.8))
                canvas.fill(FRect(row.left - 8, row.top, 2, row.height), colour)
            margin = (row.left, row.top + 2 + 7 * LEADING)
            if message.on_radio:
                widgets.wave(canvas, margin, 0.55, colour)
            else:
                canvas.caps(f"{turn % 100:02}", margin, 10, theme.DIM)
            canvas.paragraph(text, (row.left + 30, row.top + 2), width, 14, colour)


def echo(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


WIDTH = 320
PADDING = 20
MARGIN = 16
KEY_COLUMN = 160


def layout(canvas: Canvas) -> tuple[FRect, FRect]:
    """The room for the board, and the panel's place."""
    area = canvas.stage.inflate(-2 * MARGIN, -2 * MARGIN)
    side = FRect(area.right - WIDTH, area.top, WIDTH, area.height)
    return FRect(area.topleft, (area.width - WIDTH - PADDING, area.height)), side


def content(canvas: Canvas, side: FRect) -> Box:
    return Box(canvas, side.inflate(-2 * PADDING, 0))


def draw_head(column: Box, title: str, subtitle: str, figure: str, unit: str, accent: str) -> None:
    canvas = column.canvas
    height = 17 if canvas.compact else 21
    column.take(10 if canvas.compact else 20)
    top, under = column.take(height + 12), column.take(20)
    right = canvas.caps(figure, top.midright, height, accent, "midright").left
    Box(canvas, FRect(top.topleft, (right - top.left - 8, top.height))).title(title, height)
    canvas.text(subtitle, under.midleft, 14, theme.DIM, room=under.width - 46)
    canvas.caps(unit, under.midright, 10, theme.DIM, "midright")


def draw_keys(column: Box, hints: Sequence[KeyHint | None], buttons: Menu) -> None:
    """Two to a row. None keeps the place of a key that does nothing just now.

    It starts `buttons` afresh, so it is drawn before the rest of the panel.
    """
    canvas = column.canvas
    buttons.reset(buttons.focus)
    pitch = 24 if canvas.compact else 28
    foot = column.take_foot(-(-len(hints) // 2) * pitch + pitch * 0.6)
    column.take_foot(4)
    canvas.fill(FRect(foot.left - PADDING, foot.top, WIDTH, 1), theme.LINE)
    for number, hint in enumerate(hints):
        if hint:
            at = (foot.left + number % 2 * KEY_COLUMN, foot.top + (number // 2 + 0.8) * pitch)
            draw_key(Box(canvas, FRect(at, (0, 0))), hint, buttons)


def draw_card(column: Box, piece: Piece, title: str, note: str, colour: str) -> None:
    canvas = column.canvas
    column.take(2)
    box = column.take(30 if canvas.compact else 54)
    Box(canvas, box).tinted(colour)
    draw_icon(canvas, piece, (box.left + box.height / 2 + 3, box.centery), box.height * 0.74)
    left = box.left + box.height + 8
    if canvas.compact:
        canvas.caps(title, (left, box.centery), 12, colour)
    else:
        canvas.caps(title, (left, box.top + 18), 12, colour)
        canvas.text(note, (left, box.top + 38), 14, theme.DIM)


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
    draw_details: Callable[[Box], None] | None = None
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


# In lines of text, in a full window and in a compact one.
BRIEF_LINES, NOTE_LINES = (6, 3), (4, 3)


def draw(
    column: Box,
    hud: Hud,
    log: Log,
    score: int,
    draw_progress: Callable[[Box], None],
    tight: bool,
) -> None:
    """All that goes beneath the panel's head. A `tight` panel has little room left for words."""
    draw_keys(column, hud.keys, hud.buttons)
    if hud.par is not None:
        _draw_par(column, score, hud.par)
    if hud.leg:
        row = column.take(10 if column.canvas.compact else 20)
        draw_legs(column.canvas, row.inflate(0, 4 - row.height), hud.leg)
    if hud.result:
        hud.result.draw(column)
    elif hud.draw_details and hud.details_only:
        hud.draw_details(column)
        if column.canvas.compact:
            return
    else:
        draw_progress(column)
        # With little room, the brief gives way to what is pointed at, and to a long message.
        crowded_out = tight and (hud.note or hud.draw_details or _newest_is_long(column, log))
        if hud.brief and not crowded_out:
            _draw_brief(column, hud.brief, tight)
        if hud.draw_details:
            hud.draw_details(column)
        elif hud.note:
            _draw_note(column, hud.note)
        elif hud.scans and not tight:
            _draw_note(column, Note("Scan", SCAN_PROMPT))
    log.draw(column)


def _newest_is_long(column: Box, log: Log) -> bool:
    newest = log.lines[0][1].text if log.lines else ""
    return len(column.canvas.wrap(newest, column.width - 30)) > 2


def _draw_par(column: Box, score: int, par: int) -> None:
    canvas, row = column.canvas, column.take(18 if column.canvas.compact else 26)
    if not par:
        return
    label = canvas.caps(f"Par {par}", (row.right, row.bottom - 7), 12, theme.RISK, "midright")
    draw_par_bar(
        canvas, FRect(row.left, label.centery - 3, label.left - row.left - 12, 6), score, par
    )


def _draw_brief(column: Box, brief: Sequence[str], tight: bool) -> None:
    compact = column.canvas.compact
    column.heading("Brief")
    # A tight panel has room for whole sentences only if it keeps to the first.
    _draw_lines(
        column, " ".join(brief[:1] if tight else brief), BRIEF_LINES[compact], theme.TEXT, compact
    )


def _draw_note(column: Box, note: Note) -> None:
    column.heading(note.title, note.verdict.text, theme.TONES[note.verdict.tone])
    colour = theme.TEXT if note.verdict.text or note.piece else theme.DIM
    _draw_lines(column, note.text, NOTE_LINES[column.canvas.compact], colour, fixed=True)


def _draw_lines(column: Box, text: str, most: int, colour: str, fixed: bool) -> None:
    """A `fixed` text takes all its lines, so that the panel does not jump as the pointer moves."""
    canvas, width = column.canvas, column.width
    text = canvas.cut_to_lines(text, width, most)
    height = most * 14 * LEADING if fixed else canvas.paragraph_height(text, width)
    canvas.paragraph(text, column.take(height).topleft, width, 14, colour)
