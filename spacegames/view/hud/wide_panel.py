"""Lays out a `Hud` above and below a board that takes the full width."""

from collections.abc import Sequence
from typing import NamedTuple

from spacegames.engine.pieces import Tone
from spacegames.shell.screen import draw_key
from spacegames.ui import theme, widgets
from spacegames.ui.box import REST, Box
from spacegames.ui.canvas import LEADING, Canvas
from spacegames.view.board.pieces import draw_icon
from spacegames.view.hud import panel
from spacegames.view.hud.log import LINE_HEIGHT, Log
from spacegames.view.hud.panel import Hud, Note


class Layout(NamedTuple):
    """The parts of the screen, from the top down."""

    header: Box
    legend: Box
    board: Box
    radio: Box
    # It has no height on a map with no equipment.
    kit: Box
    overview: Box
    keys: Box


def layout(canvas: Canvas, equipped: bool) -> Layout:
    board = Box(canvas).pad((16, 8), 5)
    header, keys = board.take((88, 62)), board.take_foot(24, gap=(6, 4))
    legend = board.take(20)
    if equipped:
        overview, kit = board.take_foot((36, 20), (6, 2)), board.take_foot((34, 26), (6, 2))
    else:
        overview, kit = board.take_foot((66, 28), (12, 4)), board.take_foot(0)
    return Layout(header, legend, board, board.take_foot((48, 60)), kit, overview, keys)


def draw_header(box: Box, hud: Hud, score: int, unit: str, accent: str) -> Box:
    """Draw the map's name, its brief and the score. Return a slot for the ship's cargo."""
    inside, gap = box.panel(accent, opacity=1).pad((20, 12), 2), box.pick((34, 18))
    name, brief, slot, tally = inside.cols((286, 190), REST, (84, 30), (204, 180), gap=gap)
    for part in (brief, slot, tally):
        part.pad(0, 12).part(1, REST, "midleft").shift(-gap / 2).fill(theme.LINE)
    name = name.pad(0, (12, 8))
    setting = name.take(name.height * 0.4)
    if len(hud.setting) < 60 and box.canvas.caps_width(hud.setting, 10) <= setting.width:
        setting.caps(hud.setting, 10, accent)
    else:
        setting.move_to(width=setting.width + gap / 2).text(hud.setting, accent)
    name.title(hud.name, (28, 17))
    _draw_brief(brief, hud.brief)
    _draw_score(tally, score, unit, hud)
    return slot


def _draw_brief(box: Box, brief: Sequence[str]) -> None:
    """Draw the first paragraph, and as many more as fit whole."""
    room = int(box.height / LINE_HEIGHT)
    lines: list[tuple[str, str]] = []
    for paragraph in brief:
        shown = box.canvas.cut_to_lines(paragraph, box.width, room - len(lines))
        if lines and shown != paragraph:
            break
        colour = theme.DIM if lines else theme.TEXT
        lines += [(line, colour) for line in box.canvas.wrap(shown, box.width)]
        if len(lines) >= room:
            break
    for (line, colour), row in box.part(REST, min(box.height, 24 * len(lines))).each_row(lines):
        row.text(line, colour)


def _draw_score(box: Box, score: int, unit: str, hud: Hud) -> None:
    figure, label = box.pick((21, 14) if hud.points else (28, 17)), box.pick((12, 10))
    # The figure and its labels stand on this line, which is higher if a bar goes beneath it.
    base = box.part(REST, 0).shift(0, 4 if hud.par or hud.leg else figure / 2)
    rest = base.part(REST, figure, "midbottom").caps(str(score), figure)
    labels = rest.part(REST, label, "midbottom")
    labels.shift(label / 2).caps(unit, label, theme.DIM)
    bar = base.part(REST, label - 2, "midtop").shift(0, label - 1)
    if hud.par:
        labels.caps(f"Par {hud.par}", label, theme.RISK, "midright")
        panel.draw_par_bar(bar, score, hud.par)
    if hud.points:
        rest.caps(f"{hud.points[0]:,}", figure, theme.RISK, "midright")
    if hud.leg:
        panel.draw_legs(bar.pad(0, 2), hud.leg)


def on_the_radio(room: Box, hud: Hud, log: Log) -> Note:
    """Return the HUD's note, or the log's news if that is newer. So no hint is hidden."""
    if not log.interrupts(hud.note, bool(hud.note and hud.note.urgent)) and hud.note:
        return hud.note
    if not log.lines:
        return hud.note or Note("Base", panel.SCAN_PROMPT if hud.scans else "Standing by.")
    if log.scroll:
        turn, message = log.lines[min(log.scroll, len(log.lines) - 1)]
        return Note(f"Turn {turn}", message.text, message._replace(text=f"{log.scroll} newer"))
    width = room.width - room.pick((190, 120))
    news = log.news(lambda text: room.canvas.paragraph_height(text, width) <= room.height)
    return Note(news.speaker, news.text, news._replace(text=""))


def draw_radio(room: Box, note: Note) -> None:
    """Draw a note as a bar that is as long as it needs: who speaks, and then the words."""
    canvas, tone = room.canvas, note.verdict.tone
    colour = theme.GOAL if tone is Tone.PLAIN else theme.TONES[tone]
    labels = [label for label in (note.title, note.verdict.text) if label]
    height, emblem = room.pick((12, 10)), room.pick((62, 12))
    tag, rest = room.cols(emblem + max(canvas.caps_width(x, height) for x in labels) + 14, REST)
    words = rest.pad(12).shift(2)
    size = 14 if room.compact or len(canvas.wrap(note.text, words.width, 16)) > 1 else 16
    text = canvas.cut_to_lines(note.text, words.width, int(room.height / (size * LEADING)), size)
    lines = canvas.wrap(text, words.width, size)
    longest = max((canvas.text_width(line, size) for line in lines), default=0)
    # Lengths go in steps, so that few pictures of the bar are needed.
    bar = room.move_to(width=tag.width + min(words.width, longest // 40 * 40 + 40) + 24)
    edge = theme.mixed(theme.PANEL, colour, 0.6)
    bar.plate(theme.PANEL, edge, cut=10)
    tag.plate(theme.mixed(theme.PANEL, colour, 0.12), edge, cut=10)
    if not room.compact and note.piece:
        draw_icon(canvas, note.piece, tag.shift(32).midleft, 34)
    elif not room.compact:
        widgets.wave(canvas, tag.shift(14).midleft, 1, colour)
    for (number, label), row in tag.part(REST, 19 * len(labels)).each_row(enumerate(labels, 1)):
        row.shift(emblem).caps(label, height, colour if number == len(labels) else theme.TEXT)
    words.part(REST, len(lines) * size * LEADING).paragraph(text, size)


def draw_keys(strip: Box, hud: Hud) -> None:
    """List the keys in one row, with the two that open menus at the right."""
    canvas, gap = strip.canvas, strip.pick((22, 14))
    canvas.fill(canvas.rect.move(0, strip.top - 3), theme.VOID)
    *others, menu, last = (hint for hint in hud.keys if hint)
    widths = [widgets.key_hint_width(canvas, hint.keys, hint.text) for hint in (last, menu)]
    row, last_box, menu_box = strip.cols(REST, *widths, gap=gap)
    for hint in others:
        row = draw_key(row, hint, hud.buttons).shift(gap)
    draw_key(menu_box, menu, hud.buttons)
    draw_key(last_box, last, hud.buttons)
