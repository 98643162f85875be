"""The ship's gauges, its systems' buttons and its modules' sockets, at any width."""

from pygame import Vector2

from spacegames.engine.equipment.kit import ENERGIES, Fitted, Kit, Module, System
from spacegames.ui import theme, widgets
from spacegames.ui.box import REST, Box

# A narrower button has no room for its price in pips.
ROOM_FOR_PIPS = 204
# A narrower gauge than these has a small label, or none.
ROOM_FOR_LARGE_LABEL, ROOM_FOR_LABEL = 250, 185


def draw_hull(box: Box, hull: int, most: int) -> None:
    _draw_gauge(box, "Hull", "hull_pip", theme.YOU, hull, most)


def draw_energy(box: Box, energy: int) -> None:
    _draw_gauge(box, "Energy", "energy_pip", theme.RISK, energy, ENERGIES[-1])


def _draw_gauge(box: Box, label: str, sprite: str, colour: str, value: int, most: int) -> None:
    """Draw `most` pips, and light `value` of them. A spent pip is smaller as well as dimmer."""
    pips = box.caps(f"{value}/{most}", 12, colour, "midright").cols(REST, 6)[0]
    if box.width >= ROOM_FOR_LABEL:
        size, width = (12, 80) if box.width >= ROOM_FOR_LARGE_LABEL else (10, 68)
        box.caps(label, size, theme.DIM)
        pips = pips.cols(width, REST)[1]
    pitch = min(box.height, pips.width / most)
    for number, pip in enumerate(pips.cols(*[pitch] * most)):
        size_of_pip, tint = (pitch, colour) if number < value else (pitch * 0.65, theme.BORDER)
        pip.sprite(sprite, size_of_pip, tint)


def draw_socket(box: Box, module: Module, colour: str | None, lit: bool = False) -> None:
    """Draw a module in its socket: square for a system's, and round for the ship's.

    With no colour the socket is empty, and dashed. A `lit` one is filled, and glows.
    """
    canvas, side = box.canvas, min(box.size)
    box, square = box.part(side, side), module.system is not None
    if not colour:
        if square:
            box.dashed(theme.BORDER)
        else:
            for dash in range(0, 360, 30):
                ends = (Vector2(side / 2, 0).rotate(dash + turn) + box.center for turn in (0, 16))
                canvas.line(next(ends), next(ends), theme.BORDER)
        return
    fill, edge = colour if lit else theme.VOID, theme.mixed(theme.VOID, colour, 0.65)
    canvas.glow(box.center, side * 2.2, colour, 0.7 * lit)
    if square:
        box.plate(fill, edge, cut=side / 6)
    else:
        canvas.circle(box.center, side / 2, fill)
        canvas.circle(box.center, side / 2, edge, 1.5)
    box.sprite(module.sprite, side * 0.72, theme.VOID if lit else colour)


def sockets(row: Box, system: System | None, at: str = "midleft") -> list[tuple[Module, Box]]:
    """Return a socket, as high as the row, for each module of a system, or else of the ship."""
    modules = [module for module in Module if module.system is system]
    gap = row.height / 7
    return row.part(len(modules) * (row.height + gap) - gap, REST, at).each_col(modules, gap)


def draw_jam(box: Box) -> None:
    """Draw the sign that nothing gives energy, at the right of the box."""
    words, icon = box.cols(REST, min(26, box.height), gap=4)
    icon.sprite("jammed", icon.width, theme.FATAL)
    if words.width > box.canvas.caps_width("Jammed", 10):
        words.caps("Jammed", 10, theme.FATAL, "midright")


def draw_system(
    box: Box, fitted: Fitted, kit: Kit, price: int, key: str, armed: bool, pointed: bool
) -> list[tuple[Module, Box]]:
    """Draw a system's button, filled if armed and hollow if too dear. Return its sockets.

    `price` is what it would cost now, which a module may make less than usual.
    """
    ready, wide = price <= kit.energy, box.width >= ROOM_FOR_PIPS
    ink = theme.VOID if armed else theme.TEXT if ready else theme.DIM
    if armed:
        box.plate(theme.YOU)
    else:
        box.plate(theme.RAISED if ready else None, theme.YOU if pointed else theme.BORDER)
    row, cost = box.pad(8 if wide else 5).cols(REST, 44 if wide else 22, gap=3)
    _draw_price(cost, price, kit.energy, armed)
    side = min(30, box.height - 4)
    places = sockets(row.part(REST, side), fitted.system, "midright") if kit.modules else []
    if places:
        row.width = places[0][1].left - row.left - 2
    if key and wide:
        row = row.cols(widgets.keycap(box.canvas, key, row.midleft).width, REST, gap=4)[1]
    elif key:
        row = row.caps(key, 10, ink).cols(2, REST)[1]
    icon, name = row.cols(min(28, box.height - 6) if wide else 20, REST, gap=4 if wide else 1)
    tint = theme.YOU if ready and not armed else ink
    icon.sprite(f"system_{fitted.system.value}", icon.width, tint)
    sizes = (12, 10) if wide else (10,)
    if size := next((x for x in sizes if box.canvas.caps_width(fitted.word, x) <= name.width), 0):
        name.caps(fitted.word, size, ink)
    return places


def _draw_price(box: Box, price: int, energy: int, armed: bool) -> None:
    """Draw a price as pips, or in a narrow box as a figure."""
    colour = theme.VOID if armed else theme.RISK
    if box.width < 11 * 4:
        rest, pip = box.cols(REST, 12)
        pip.sprite("energy_pip", 14, colour)
        rest.caps(str(price), 10, colour, "midright")
    elif not price:
        box.caps("Free", 10, theme.VOID if armed else theme.GOAL, "midright")
    else:
        for number, pip in enumerate(box.cols(REST, *[11] * price)[1:]):
            pip.sprite("energy_pip", 18, colour if armed or number < energy else theme.BORDER)
