"""Draws what is known of a voyage that has ended, for its summary and for the logbook."""

from pygame import Vector2

from spacegames.engine.equipment.kit import Module, System
from spacegames.engine.rulebooks import RULEBOOKS
from spacegames.engine.voyage import ACTS, LEGS, LEGS_AN_ACT, POINTS_A_LEG, RANKS, Rank
from spacegames.storage.logbook import Entry
from spacegames.ui import theme
from spacegames.ui.box import REST, Box, Size
from spacegames.ui.canvas import Canvas
from spacegames.view.hud import kit_widgets

# The picture of each part of a score, and its tint.
SCORE_ICONS = {
    "Legs": ("flag", theme.GOAL),
    "Daring": ("daring", theme.RISK),
    "Wrecks": ("burst", None),
    "Speed": ("chevron", theme.YOU),
    "Hull": ("hull_pip", theme.YOU),
    "Crates": ("crate", None),
    "Turns": ("chevron", theme.YOU),
}
LOCKED = "#6a80a8"


def stars_of(rank: Rank) -> int:
    return max(0, list(Rank).index(rank) - 1)


def badge_of(rank: Rank) -> str:
    return "rank_captain" if rank is Rank.CAPTAIN else "rank_admiral"


def draw_stars(row: Box, count: int, tint: str) -> None:
    """Draw stars side by side, in the middle of the row."""
    size = min(row.height, row.width / max(1, count))
    for _, box in row.part(size * count, REST).each_col(range(count)):
        box.sprite("rank_star", size, tint)


def draw_badge(box: Box, rank: Rank, tint: str, size: Size, star: Size) -> None:
    """Draw a rank's badge, with its stars beneath it."""
    badge, stars = box.rows(REST, star)
    badge.sprite(badge_of(rank), size, tint)
    draw_stars(stars, stars_of(rank), tint)


def draw_rank(row: Box, rank: Rank, size: Size) -> Box:
    """Draw a rank's badge and stars from the left, and return the room beside them."""
    side = row.pick(size)
    badge, stars, rest = row.cols(side, side * stars_of(rank) / 2, REST)
    badge.sprite(badge_of(rank), side, theme.RISK)
    draw_stars(stars, stars_of(rank), theme.RISK)
    return rest


def draw_rank_line(row: Box, entry: Entry) -> None:
    """Draw the rank by its badge and name, with the day or the seed at the right."""
    rest = draw_rank(row, entry.rank, (26, 18)).cols(8, REST)[1]
    rest = rest.caps(RANKS[entry.rank].title, (12, 10), theme.RISK)
    seed = "" if entry.seed is None else f"Seed {entry.seed}"
    rest.text(f"Voyage of {entry.day}" if entry.day else seed, theme.DIM, "midright")


def is_trench(leg: int) -> bool:
    return leg % LEGS_AN_ACT == LEGS_AN_ACT - 1


def draw_stop(canvas: Canvas, at: Vector2, radius: float, colour: str, leg: int) -> None:
    """Draw a disc for a galaxy, or a diamond for a trench."""
    if is_trench(leg):
        canvas.polygon([at + Vector2(radius * 1.25, 0).rotate(90 * n) for n in range(4)], colour)
    else:
        canvas.circle(at, radius, colour)


def draw_fate(box: Box, fate: str, radius: float, leg: int = 0) -> None:
    """Draw a tick for a clean leg, half amber for a hurt one, a cross for a loss, or a hollow."""
    canvas, at = box.canvas, Vector2(box.center)
    if fate == "lost":
        box.sprite("badge_fatal", radius * 2.6)
    elif fate == "not flown":
        draw_stop(canvas, at, radius * 0.6, LOCKED, leg)
        draw_stop(canvas, at, radius * 0.6 - 1.5, theme.PANEL, leg)
    elif fate == "hurt":
        draw_stop(canvas, at, radius, theme.RISK, leg)
        with canvas.clipped(box.part(4 * radius, 4 * radius).rows(REST, REST)[0]):
            draw_stop(canvas, at, radius - 1.5, theme.PANEL, leg)
    else:
        draw_stop(canvas, at, radius, theme.YOU if fate == "clean" else theme.DIM, leg)
        box.sprite("tick", radius * 1.2, theme.VOID)


def draw_fates(row: Box, entry: Entry, radius: Size) -> None:
    acts = row.grid(len(ACTS), 1, gap=row.width / 24)
    cells = [cell for act in acts for cell in act.grid(LEGS_AN_ACT, 1)]
    last = cells[min(entry.score.legs, LEGS - 1)]
    row.canvas.line(cells[0].center, last.center, theme.BORDER, 2)
    for leg, (fate, cell) in enumerate(zip(entry.fates, cells, strict=True)):
        draw_fate(cell, fate, row.pick(radius), leg)


def draw_ship(column: Box, entry: Entry) -> None:
    """Draw a card for each system with its modules, and one for the ship's own."""
    column.heading("Ship")
    row = column.take((106, 68))
    if not entry.systems:
        row.dashed(theme.BORDER).text("The ship was not recorded.", theme.DIM, "center")
    elif not RULEBOOKS[entry.rules].has_modules:
        for system, card in zip(entry.systems, row.grid(2, 2, (8, 3)), strict=False):
            _draw_card(card, f"system_{system.value}", system.value, theme.YOU)
    else:
        *bays, own = row.cols(REST, REST, row.width * 0.44, gap=(8, 3))
        for system, card in zip(entry.systems, bays, strict=False):
            inside = _draw_card(card, f"system_{system.value}", system.value, theme.YOU)
            _draw_modules(inside.grid(1, 2), system, entry)
        for card in bays[len(entry.systems) :]:
            card.dashed(theme.BORDER).text("Empty bay", theme.DIM, "center")
        _draw_modules(_draw_card(own, "ship", "Ship modules", None).grid(2, 2), None, entry)


def _draw_card(card: Box, sprite: str, name: str, tint: str | None) -> Box:
    """Draw a card with a picture and a name, and return the room beneath them."""
    inside = card.plate(theme.RAISED, theme.LINE, cut=(10, 6)).pad((10, 4), (4, 2))
    icon, words = inside.take((34, 22)).cols((28, 16), REST, gap=(8, 2))
    icon.sprite(sprite, icon.width, tint)
    words.caps(name, (12, 10))
    return inside


def _draw_modules(cells: list[Box], system: System | None, entry: Entry) -> None:
    modules = [module for module in Module if module.system is system]
    modules.sort(key=lambda module: module not in entry.modules)
    for module, cell in zip(modules, cells, strict=True):
        socket, name = cell.cols((28, 19), REST, gap=(7, 3))
        aboard = module in entry.modules
        kit_widgets.draw_socket(socket, module, theme.YOU if aboard else None)
        name.text(module.value.title() if aboard else "Empty", theme.TEXT if aboard else theme.DIM)


def draw_score(column: Box, entry: Entry, standing: str) -> None:
    """Draw a bar for each part of the score, and the total with a word on how it stands."""
    column.heading("Score")
    parts, total = column.cols(REST, (176, 124), gap=(16, 8))
    for (name, points), row in parts.each_row(entry.score.points.items()):
        icon, label, bar, figure = row.cols((24, 16), (68, 52), REST, (60, 46), gap=(6, 4))
        icon.sprite(SCORE_ICONS[name][0], (20, 15), SCORE_ICONS[name][1])
        label.text(name, size=(16, 14))
        bar = bar.part(REST, 6).fill(theme.RAISED)
        if points > 0:
            share = points / max(LEGS * POINTS_A_LEG, *entry.score.points.values())
            bar.part(bar.width * share, REST, "midleft").fill(theme.YOU)
        figure.caps(f"{points:+}" if points else "0", (14, 10), at="midright")
    label, figure, note = total.pad(0, 3).tinted(theme.RISK).pad(4, 6).rows(REST, (54, 30), REST)
    label.caps("Total", 10, theme.DIM, "center")
    figure.caps(f"{entry.score.total:,}", (38, 21), theme.RISK, "center")
    note.text(standing, theme.GOAL, "center")
