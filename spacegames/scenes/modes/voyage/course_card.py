"""Draws one course: its board, its enemies, its crate's offers and its forecast."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from pygame import Vector2

from spacegames.engine.equipment.kit import System
from spacegames.engine.maps import DECLARED
from spacegames.engine.voyage.crates import Offer
from spacegames.engine.voyage.route import CALM
from spacegames.engine.voyage.score import POINTS_FOR_DARING
from spacegames.scenes.boards import preview
from spacegames.storage.voyages import Course
from spacegames.ui import theme
from spacegames.ui.box import REST, Box
from spacegames.view.board.pieces import draw_icon
from spacegames.view.hud import kit_widgets
from spacegames.wording import voyage as words

PADDING, HEADER = (18, 8), (42, 24)
# Of the calm course and the daring one: the header, a chosen card's border, and the ground.
HEADERS, COLOURS = ("#1f6fa8", "#e0501c"), (theme.YOU, "#ff8a44")
GROUNDS = theme.PANEL, "#24111a"
SPINNER_DOTS = 8


class Parts(NamedTuple):
    """The places on a card."""

    header: Box
    picture: Box
    enemies: Box
    crate: Box
    forecast: Box
    button: Box


def parts_of(card: Box) -> Parts:
    """Lay out a square card, with the crate beneath the enemies, or a long one with it beside."""
    header, inside = card.rows(HEADER, REST)
    long = card.width > 3 * card.height
    inside = inside.pad(PADDING, (8, 3) if long else (14, 5))
    foot = inside.take_foot((44, 28) if long else (62, 42), gap=(6, 3) if long else (13, 5))
    if long:
        picture, enemies, crate = inside.cols(REST, (270, 186), (231, 160), gap=(18, 16))
    else:
        picture, side = inside.cols(REST, (231, 160), gap=PADDING)
        enemies, crate = side.rows((142, 96), REST, gap=4)
    return Parts(
        header,
        picture,
        enemies,
        crate,
        *foot.cols(REST, (150, 120) if long else (125, 84), gap=(8, 4)),
    )


def draw_frame(card: Box, course: int, act: int) -> None:
    """Draw a card's ground and header."""
    colour = HEADERS[course]
    card.plate(theme.faded(GROUNDS[course], 0.92), theme.LINE, cut=16)
    header = parts_of(card).header.plate(theme.mixed(theme.PANEL, colour, 0.67), cut=16)
    for step, strip in header.cols(16, REST)[1].each_col(range(32)):
        strip.fill(theme.mixed(theme.PANEL, colour, 0.67 - step / 80))
    name = header.pad(PADDING)
    if course == CALM:
        name.caps("Calm", (17, 12))
        return
    flame, name = name.cols((28, 18), REST, gap=4)
    flame.sprite("daring", (28, 18), "#ffe9a0")
    chip = name.caps("Daring", (17, 12)).shift((14, 8)).part((132, 112), (26, 18), "midleft")
    bonus = f"+{POINTS_FOR_DARING[act]} points"
    chip.plate(theme.RISK, cut=5).caps(bonus, (12, 10), theme.VOID, "center")


def draw_board(parts: Parts, course: Course, jammed: bool) -> None:
    """Draw a course's name, its board, its theme and a count of each enemy."""
    board, box = course.map, parts.enemies.copy()
    parts.header.pad(PADDING).caps(board.name, (17, 10), at="midright")
    preview.draw(parts.picture, board)
    counts = Counter(token.piece for token in board.tokens() if DECLARED[token.piece].enemy)
    head = box.take((28, 20), gap=(6, 2))
    head.caps((f"{counts.total()} enemies", str(counts.total())), 10, at="midright")
    if course.theme:
        size = 14 if box.canvas.caps_width(course.theme, 14) < head.width - 112 else 10
        tag = head.part(box.canvas.caps_width(course.theme, size) + 18, REST, "midleft")
        tag.tinted(COLOURS[1]).caps(course.theme, size, "#ffb98a", "center")
    else:
        head.caps("On the board", 10, theme.DIM)
    enemies, lines = counts.most_common(), len(counts) + jammed
    if 0 < 20 * lines <= box.height and not box.compact:
        cells = box.part(REST, min(box.height, 33 * lines), "midtop").grid(1, lines)
    else:
        cells = box.grid(3, max(2, ceil(lines / 3)))
    for (piece, count), cell in zip(enemies, cells, strict=False):
        icon, row = cell.cols(min(30, cell.height), REST, gap=(10, 4))
        draw_icon(box.canvas, piece, icon.center, icon.width)
        if cell.width < box.width:
            row.caps(str(count), (14, 10))
        else:
            row.text(DECLARED[piece].name + "s" * (count > 1), size=16)
            row.caps(str(count), 14, at="midright")
    if jammed:
        kit_widgets.draw_jam(cells[len(enemies)])


def draw_offers(box: Box, offers: Sequence[Offer], looked_at: int | None) -> list[Box]:
    """Draw a crate's offers, and return their places. `box` keeps the room that is left."""
    box.take((24, 18)).caps("Keep one", 10, at="midright").caps(
        ("In the crate", "Crate"), 10, theme.DIM
    )
    named = not box.compact
    cells = box.take(min(box.height, 76 if named else 48)).grid(3, 1)[: len(offers)]
    for number, (offer, cell) in enumerate(zip(offers, cells, strict=True)):
        about, lit = words.about(offer), number == looked_at
        socket, name = cell.rows(REST, 22 * named)
        kit_widgets.draw_socket(socket.pad(2, 1), about.sprite, theme.GOAL, lit)
        if named:
            name.inflate(8, 0).text(about.name, theme.GOAL if lit else theme.TEXT, "center")
    return cells


def draw_plotting(box: Box, seconds: float) -> None:
    icon, text = box.dashed(theme.BORDER).cols(box.height + 2, REST)
    for dot in range(SPINNER_DOTS):
        at = Vector2(0, -box.height * 0.23).rotate(dot * 360 / SPINNER_DOTS) + icon.center
        behind = (int(seconds * 10) - dot) % SPINNER_DOTS
        box.canvas.circle(
            at, box.height / 17, theme.mixed(theme.YOU, theme.BORDER, behind / SPINNER_DOTS)
        )
    text.text("Plotting...", theme.DIM, size=(17, 14))


def draw_forecast(
    box: Box, colour: str, sprite: str, lines: Sequence[str], systems: Sequence[System] = ()
) -> None:
    """Draw a forecast in its colour: an icon, a sentence, and perhaps the systems that it takes."""
    box.plate(theme.mixed(theme.VOID, colour, 0.15), theme.mixed(theme.VOID, colour, 0.7))
    icon, text = box.cols(min(box.height, box.pick((62, 28))), REST)
    tick, radius = Vector2(icon.center), icon.width * 0.3
    if sprite != "tick":
        icon.sprite(sprite, icon.width * 0.6, colour if sprite == "warning" else None)
        tick, radius = tick + Vector2(icon.width * 0.2), icon.width * 0.17
    if sprite != "warning":
        box.canvas.circle(tick, radius, theme.GOAL)
        box.canvas.sprite("tick", tick, radius * 1.3, tint=theme.VOID)
    size, pitch = box.pick((16, 14)), box.pick((24, 19))
    if box.height < pitch * len(lines):
        lines = [" ".join(lines)]
    if len(lines) == 1:
        lines = box.canvas.wrap(lines[0], text.width - 4, size)
    for number, (line, row) in enumerate(text.part(REST, pitch * len(lines)).each_row(lines)):
        ink = colour if sprite == "warning" or (number and sprite != "tick") else theme.TEXT
        rest = row.text(line, ink, size=size)
    if 22 * len(systems) < rest.width - 10:
        for system, cell in (
            rest.shift(6).part(22 * len(systems), REST, "midleft").each_col(systems)
        ):
            cell.sprite(f"system_{system.value}", 18, colour)
