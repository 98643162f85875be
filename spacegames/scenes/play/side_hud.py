"""A `Hud` as a panel beside the board."""

from collections.abc import Callable, Sequence

from pygame import FRect

from spacegames.scenes.play import panel
from spacegames.scenes.play.hud import SCAN_PROMPT, Hud, Note, draw_legs, draw_par_bar
from spacegames.scenes.play.log import Log
from spacegames.ui import theme, widgets
from spacegames.ui.canvas import LEADING

# In lines of text, in a full window and in a compact one.
BRIEF_LINES, NOTE_LINES = (6, 3), (4, 3)


def draw(
    column: widgets.Column,
    hud: Hud,
    log: Log,
    score: int,
    draw_progress: Callable[[widgets.Column], None],
    tight: bool,
) -> None:
    """All that goes beneath the panel's head. A `tight` panel has little room left for words."""
    panel.draw_keys(column, hud.keys, hud.buttons)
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


def _newest_is_long(column: widgets.Column, log: Log) -> bool:
    newest = log.lines[0][1].text if log.lines else ""
    return len(column.canvas.wrap(newest, column.rest.width - 30)) > 2


def _draw_par(column: widgets.Column, score: int, par: int) -> None:
    canvas, row = column.canvas, column.take(18 if column.canvas.compact else 26)
    if not par:
        return
    label = canvas.caps(f"Par {par}", (row.right, row.bottom - 7), 12, theme.RISK, "midright")
    draw_par_bar(
        canvas, FRect(row.left, label.centery - 3, label.left - row.left - 12, 6), score, par
    )


def _draw_brief(column: widgets.Column, brief: Sequence[str], tight: bool) -> None:
    compact = column.canvas.compact
    column.heading("Brief")
    # A tight panel has room for whole sentences only if it keeps to the first.
    _draw_lines(
        column, " ".join(brief[:1] if tight else brief), BRIEF_LINES[compact], theme.TEXT, compact
    )


def _draw_note(column: widgets.Column, note: Note) -> None:
    column.heading(note.title, note.verdict.text, theme.TONES[note.verdict.tone])
    colour = theme.TEXT if note.verdict.text or note.piece else theme.DIM
    _draw_lines(column, note.text, NOTE_LINES[column.canvas.compact], colour, fixed=True)


def _draw_lines(column: widgets.Column, text: str, most: int, colour: str, fixed: bool) -> None:
    """A `fixed` text takes all its lines, so that the panel does not jump as the pointer moves."""
    canvas, width = column.canvas, column.rest.width
    text = canvas.cut_to_lines(text, width, most)
    height = most * 14 * LEADING if fixed else canvas.paragraph_height(text, width)
    canvas.paragraph(text, column.take(height).topleft, width, 14, colour)
