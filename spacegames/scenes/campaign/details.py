"""The chart's side panel: the chosen mission, with its par and the player's best."""

from pygame import FRect

from spacegames.games import game_of
from spacegames.scenes.campaign.chart import emblem_of
from spacegames.scenes.maps import preview
from spacegames.scenes.play.light import chapter_light
from spacegames.session.campaign import Entry
from spacegames.ui import theme, widgets
from spacegames.ui.canvas import LEADING, Canvas

# In a full window and in a compact one.
PADDING, BRIEF_LINES, FIGURES, BUTTON = (22, 12), (6, 3), (62, 42), (50, 32)
# What there is still to try for, by the medal that is held.
ADVICE = (
    "Any win earns a medal.",
    "Win at par for the next medal.",
    "Par with no hint earns the star.",
    "There is no better medal.",
)
SYSTEMS_DRILL = "Systems missions are open from the start."
LOCKED = "Each mission that you win opens one more."


def draw(canvas: Canvas, side: FRect, entry: Entry) -> FRect:
    """Returns the place for its button."""
    small, tint = canvas.compact, chapter_light(entry.chapter).tint
    widgets.panel(canvas, side, tint)
    column = widgets.Column(canvas, side.inflate(-2 * PADDING[small], -2 * PADDING[small] + 6))
    setting = f"{entry.map.chapter} · {'' if small else 'Mission '}{entry.number}"
    canvas.caps(setting, column.take(18).midleft, 10, tint)
    name = entry.map.name if entry.is_open else "Locked"
    widgets.title(canvas, name, column.take(28 if small else 42), 17 if small else 21)
    button = column.take_foot(BUTTON[small])
    if not entry.is_open:
        _draw_locked(column, entry)
        return button
    advice = column.take_foot(6 if small else 38)
    if not small:
        text = SYSTEMS_DRILL if entry.map.equipment and not entry.medal else ADVICE[entry.medal]
        canvas.text(text, advice.center, 14, theme.DIM, "center")
    _draw_figures(canvas, column.take_foot(FIGURES[small]), entry)
    _draw_brief(
        widgets.Column(canvas, column.take_foot(BRIEF_LINES[small] * 14 * LEADING + 12)), entry
    )
    preview.draw_folded(canvas, column.rest, entry.map)
    return button


def _draw_locked(column: widgets.Column, entry: Entry) -> None:
    canvas, words = column.canvas, widgets.Column(column.canvas, column.take_foot(56))
    size = min(column.rest.size)
    canvas.glow(column.rest.center, size, chapter_light(entry.chapter).tint, 0.4)
    canvas.sprite(emblem_of(entry), column.rest.center, size * 0.8)
    words.paragraph(LOCKED, 14 if canvas.compact else 16, theme.DIM)


def _draw_brief(column: widgets.Column, entry: Entry) -> None:
    """As many paragraphs as fit whole."""
    column.take(6)
    for number, text in enumerate(entry.map.brief):
        if column.canvas.paragraph_height(text, column.rest.width) <= column.rest.height:
            column.paragraph(text, 14, theme.DIM if number else theme.TEXT)
            column.take(3)


def _draw_figures(canvas: Canvas, row: FRect, entry: Entry) -> None:
    small, boxes = canvas.compact, widgets.side_by_side(row, 2, 8)
    best = "Best" if small else "Your best"
    figures = ("Par", entry.par, theme.RISK), (best, entry.best, theme.TEXT)
    for (label, score, colour), box in zip(figures, boxes, strict=True):
        canvas.plate(box, theme.RAISED)
        left, line = box.left + (8 if small else 12), box.top + box.height * 0.68
        canvas.caps(label, (left, box.top + box.height * 0.26), 10, theme.DIM)
        if score is None:
            canvas.text("Not won yet", (left, line), 14, theme.DIM)
        else:
            right = canvas.caps(str(score), (left, line), 14 if small else 21, colour).right
            unit = game_of(entry.map).words.count(score).removeprefix(f"{score} ")
            canvas.text(unit, (right + 6, line + 2), 14, theme.DIM)
    if entry.medal:
        size = row.height * 0.5
        canvas.sprite(f"medal_{entry.medal}", boxes[1].move(-size * 0.7, 0).midright, size)
