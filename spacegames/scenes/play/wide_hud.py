"""A `Hud` above and below a board that takes the full width."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from spacegames.engine.pieces import Tone
from spacegames.scenes.pieces import draw_icon
from spacegames.scenes.play.panel import SCAN_PROMPT, Hud, Log, Note, draw_legs, draw_par_bar
from spacegames.scenes.screen import draw_key
from spacegames.ui import theme, widgets
from spacegames.ui.box import Box
from spacegames.ui.canvas import LEADING, Canvas

# In a full window and in a compact one.
MARGINS, GAPS = ((16, 12), (8, 5)), (12, 4)
HEADER, RADIO, OVERVIEW, KEYS = (88, 62), (48, 60), (66, 28), (24, 24)
KIT, SLIM_OVERVIEW = (34, 26), (36, 20)
NAME_WIDTH, STATUS_WIDTH, SCORE_WIDTH = (286, 190), (84, 30), (204, 180)
PADDING, KEY_GAP = (20, 12), (22, 14)


class Layout(NamedTuple):
    """From the top down."""

    header: FRect
    board: FRect
    radio: FRect
    # It has no height on a map with no equipment.
    kit: FRect
    overview: FRect
    keys: FRect

    @property
    def result(self) -> FRect:
        return self.radio.union(self.overview)

    @property
    def foot(self) -> FRect:
        return self.radio.union(self.keys)


def layout(canvas: Canvas, equipped: bool) -> Layout:
    """The board has whatever height the rest leave."""
    small = canvas.compact
    across, down = MARGINS[small]
    column = Box(canvas, canvas.stage.inflate(-2 * across, -2 * down))
    header, keys = column.take(HEADER[small]), column.take_foot(KEYS[small])
    column.take_foot(GAPS[small])
    overview = column.take_foot((SLIM_OVERVIEW if equipped else OVERVIEW)[small])
    column.take_foot(GAPS[small] / (1 + equipped))
    kit = column.take_foot(KIT[small] * equipped)
    column.take_foot(GAPS[small] / 2 * equipped)
    radio = column.take_foot(RADIO[small])
    return Layout(header, column, radio, kit, overview, keys)


def draw_header(canvas: Canvas, box: FRect, hud: Hud, score: int, unit: str, accent: str) -> FRect:
    """Returns the slot that is left for the state of the ship."""
    small, gap = canvas.compact, 2 * PADDING[canvas.compact] - 6
    Box(canvas, box).panel(accent, opacity=1)
    rest = box.inflate(-2 * PADDING[small], -4)
    tally = widgets.take_right(rest, SCORE_WIDTH[small], gap)
    slot = widgets.take_right(rest, STATUS_WIDTH[small], gap)
    brief = widgets.take_right(rest, rest.width - NAME_WIDTH[small] - gap, gap)
    for part in (brief, slot, tally):
        canvas.fill(FRect(part.left - gap / 2, box.top + 14, 1, box.height - 28), theme.LINE)
    name = Box(canvas, rest.inflate(0, -16 if small else -24))
    setting = name.take(name.height * 0.4)
    if len(hud.setting) < 60 and canvas.caps_width(hud.setting, 10) <= setting.width:
        canvas.caps(hud.setting, setting.midleft, 10, accent)
    else:
        canvas.text(hud.setting, setting.midleft, 14, accent, room=setting.width + gap / 2)
    Box(canvas, name).title(hud.name, 17 if small else 28)
    _draw_brief(canvas, brief, hud.brief)
    _draw_score(canvas, tally, score, unit, hud)
    return slot


def _draw_brief(canvas: Canvas, box: FRect, brief: Sequence[str]) -> None:
    """The first paragraph, and as many more as fit whole."""
    room = int(box.height / (14 * LEADING))
    lines: list[tuple[str, str]] = []
    for paragraph in brief:
        shown = canvas.cut_to_lines(paragraph, box.width, room - len(lines))
        if lines and shown != paragraph:
            break
        colour = theme.DIM if lines else theme.TEXT
        lines += [(line, colour) for line in canvas.wrap(shown, box.width)]
        if len(lines) >= room:
            break
    pitch = min(24, box.height / max(1, len(lines)))
    for number, (line, colour) in enumerate(lines):
        y = box.centery + (number - (len(lines) - 1) / 2) * pitch
        canvas.text(line, (box.left, y), 14, colour)


def _draw_score(canvas: Canvas, box: FRect, score: int, unit: str, hud: Hud) -> None:
    figure, label = (17, 10) if canvas.compact else (28, 12)
    base = box.centery + (4 if hud.par or hud.leg else figure / 2)
    right = canvas.caps(str(score), (box.left, base - figure / 2), figure).right
    canvas.caps(unit, (right + label / 2, base - label / 2), label, theme.DIM)
    bar = FRect(box.left, base + label - 1, box.width, label - 2)
    if hud.par:
        canvas.caps(f"Par {hud.par}", (box.right, base - label / 2), label, theme.RISK, "midright")
        draw_par_bar(canvas, bar, score, hud.par)
    if hud.leg:
        draw_legs(canvas, bar.inflate(0, -4), hud.leg)


def on_the_radio(log: Log, scans: bool) -> Note:
    """The message that the log is scrolled to."""
    if not log.lines:
        return Note("Base", SCAN_PROMPT if scans else "Standing by.")
    turn, message = log.lines[min(log.scroll, len(log.lines) - 1)]
    if log.scroll:
        return Note(f"Turn {turn}", message.text, message._replace(text=f"{log.scroll} newer"))
    return Note("Base", message.text, message._replace(text=""))


def draw_radio(canvas: Canvas, room: FRect, note: Note) -> None:
    """Who speaks, and then the words. The bar is as long as they need."""
    small, tone = canvas.compact, note.verdict.tone
    colour = theme.GOAL if tone is Tone.PLAIN else theme.TONES[tone]
    labels = [label for label in (note.title, note.verdict.text) if label]
    height, emblem = (10, 12) if small else (12, 62)
    tag_width = emblem + max(canvas.caps_width(label, height) for label in labels) + 14
    width = room.width - tag_width - 24
    size = 14 if small or len(canvas.wrap(note.text, width, 16)) > 1 else 16
    text = canvas.cut_to_lines(note.text, width, int(room.height / (size * LEADING)), size)
    lines = canvas.wrap(text, width, size)
    longest = max((canvas.text_width(line, size) for line in lines), default=0)
    # Lengths go in steps, so that few pictures of the bar are needed.
    bar = FRect(room.topleft, (tag_width + min(width, longest // 40 * 40 + 40) + 24, room.height))
    tag, edge = FRect(bar.topleft, (tag_width, bar.height)), theme.mixed(theme.PANEL, colour, 0.6)
    canvas.plate(bar, theme.PANEL, edge, cut=10)
    canvas.plate(tag, theme.mixed(theme.PANEL, colour, 0.12), edge, cut=10)
    if not small and note.piece:
        draw_icon(canvas, note.piece, (tag.left + 32, tag.centery), 34)
    elif not small:
        widgets.wave(canvas, (tag.left + 14, tag.centery), 1, colour)
    for number, label in enumerate(labels):
        y = tag.centery + (number - (len(labels) - 1) / 2) * 19
        ink = colour if number == len(labels) - 1 else theme.TEXT
        canvas.caps(label, (tag.left + emblem, y), height, ink)
    top = bar.centery - len(lines) * size * LEADING / 2
    canvas.paragraph(text, (tag.right + 14, top), width, size)


def draw_keys(canvas: Canvas, strip: FRect, hud: Hud) -> None:
    """The keys for menus stand at the right. It starts the buttons afresh."""
    hud.buttons.reset(hud.buttons.focus)
    canvas.fill(FRect(0, strip.top - 3, canvas.rect.width, canvas.rect.height), theme.VOID)
    hints, gap = [hint for hint in hud.keys if hint], KEY_GAP[canvas.compact]
    left, right = strip.left, strip.right
    for hint in hints[:-2]:
        left = draw_key(Box(canvas, strip.move_to(left=left)), hint, hud.buttons).left + gap
    for hint in hints[-2:]:
        right -= widgets.key_hint_width(canvas, hint.keys, hint.text)
        draw_key(Box(canvas, strip.move_to(left=right)), hint, hud.buttons)
        right -= gap
