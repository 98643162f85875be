"""Draws the parts that the voyage's screens share: a rank, the legs, the ship and the score."""

from pygame import Vector2

from spacegames.engine.voyage.ranks import RANKS, Rank
from spacegames.engine.voyage.route import ACTS, LEGS, LEGS_AN_ACT
from spacegames.engine.voyage.score import POINTS_A_LEG
from spacegames.engine.voyage.ship import Ship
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
    "Hull": ("hull_pip", theme.YOU),
}
LOCKED = "#6a80a8"


def stars_of(rank: Rank) -> int:
    return max(0, list(Rank).index(rank) - list(Rank).index(Rank.ADMIRAL))


def badge_of(rank: Rank) -> str:
    return "rank_admiral" if stars_of(rank) else f"rank_{rank.value}"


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
    """Draw a row of bays, and a row of slots."""
    column.heading("Ship")
    row = column.take((98, 68))
    if not entry.systems:
        row.dashed(theme.BORDER).text("The ship was not recorded.", theme.DIM, "center")
        return
    bays, slots = row.rows((40, 28), REST, gap=(8, 4))
    for system, box in kit_widgets.bays(bays, entry.systems):
        kit_widgets.draw_bay(box, system)
    for module, box in kit_widgets.slots(slots, entry.modules, (8, 4)):
        kit_widgets.draw_slot(box, module)


def draw_gauges(box: Box, ship: Ship) -> None:
    hull, energy = box.rows(REST, REST)
    kit_widgets.draw_hull(hull, ship.hull, ship.most_hull)
    kit_widgets.draw_energy(energy, ship.energy)


def draw_bays(row: Box, ship: Ship, after: Ship) -> None:
    """Draw a ship's bays with their prices, and mark what would differ in the ship `after`."""
    systems = list(dict.fromkeys(fitted.system for fitted in (*ship.systems, *after.systems)))
    for system, box in kit_widgets.bays(row, systems):
        old, new = (one.kit.fitted(system) if system else None for one in (ship, after))
        if new is None:
            kit_widgets.draw_bay(box, None)
        elif old is None or old == new:
            kit_widgets.draw_bay(box, system, f"{new.price} energy", "" if old else theme.GOAL)
        else:
            colour = theme.GOAL if new.price < old.price else theme.RISK
            kit_widgets.draw_bay(box, system, f"{old.price} to {new.price} energy", colour)


def draw_total(row: Box, total: int) -> Box:
    """Draw the score at the right of a row, and return the room that is left."""
    rest = row.caps(f"{total:,}", (21, 17), theme.YOU, "midright")
    return rest.shift(-8).caps("Score", 12, theme.DIM, "midright")


def draw_score(column: Box, entry: Entry, standing: str) -> None:
    """Draw a bar for each part of the score, and the total with a word on how it stands."""
    column.heading("Score")
    parts, total = column.cols(REST, (176, 124), gap=(16, 8))
    earned = [(name, points) for name, points in entry.score.parts if points]
    for (name, points), row in parts.each_row(
        earned if entry.of_earlier_rules and earned else entry.score.parts
    ):
        icon, label, bar, figure = row.cols((24, 16), (68, 52), REST, (70, 58), gap=(6, 4))
        sprite, tint = SCORE_ICONS.get(name, ("chevron", theme.YOU))
        icon.sprite(sprite, (20, 15), tint)
        label.text(name, size=(16, 14))
        bar = bar.part(REST, 6).fill(theme.RAISED)
        if points > 0:
            share = points / max(LEGS * POINTS_A_LEG, *entry.score.points.values())
            bar.part(bar.width * share, REST, "midleft").fill(theme.YOU)
        figure.caps(f"{points:+,}" if points else "0", (14, 10), at="midright")
    label, figure, note = total.pad(0, 3).tinted(theme.RISK).pad(4, 6).rows(REST, (54, 30), REST)
    label.caps("Total", 10, theme.DIM, "center")
    figure.caps(f"{entry.score.total:,}", (38, 21), theme.RISK, "center")
    note.text(standing, theme.GOAL, "center")
