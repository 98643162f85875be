"""The ship's gauges, its systems' buttons and its modules' slots, at any width."""

from collections.abc import Sequence

from spacegames.engine.equipment.kit import ENERGIES, Fitted, Kit, Module, System
from spacegames.engine.voyage.ship import BAYS, SLOTS
from spacegames.ui import theme, widgets
from spacegames.ui.box import REST, Box, Size
from spacegames.wording.voyage import about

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


def draw_socket(box: Box, sprite: str, colour: str, lit: bool = False) -> None:
    """Draw an icon in a square socket. A `lit` one is filled, and glows."""
    side = min(box.size)
    box = box.part(side, side)
    box.canvas.glow(box.center, side * 2.2, colour, 0.7 * lit)
    box.plate(colour if lit else theme.VOID, theme.mixed(theme.VOID, colour, 0.65), cut=side / 6)
    box.sprite(sprite, side * 0.72, theme.VOID if lit else colour)


def slots(row: Box, modules: Sequence[Module], gap: Size = 6) -> list[tuple[Module | None, Box]]:
    """Return a place for each module and each empty slot. A ship may have more than its slots."""
    return row.each_col([*modules, *[None] * (SLOTS - len(modules))], gap)


def draw_slot(box: Box, module: Module | None, colour: str = theme.YOU, lit: bool = False) -> None:
    """Draw a slot with as many of its module's words as fit: beside the socket, or beneath it."""
    canvas = box.canvas
    if module is None:
        box.dashed(theme.BORDER)
        if box.width > 70:
            box.text("Empty slot" if box.width > 100 else "Empty", theme.DIM, "center")
        return
    name, kind, *_ = about(module)
    side = min(box.height - (14 if box.height > 40 else 4), 44)
    socket, words = box.cols(side + (14 if box.height > 40 else 6), REST)
    if box.height >= 64 and canvas.text_width(name) < box.width < 1.6 * box.height:
        socket, words = box.plate(theme.RAISED, theme.BORDER).pad(0, 6).rows(38, REST)
        words.shift(0, 2).text(name, at="center")
    elif size := next((x for x in (14, 12, 10) if canvas.caps_width(name, x) < words.width - 3), 0):
        box.plate(theme.RAISED, theme.BORDER)
        socket, two_lines = (
            socket.part(side, side),
            box.height > 40 and canvas.text_width(kind) < words.width,
        )
        words.shift(0, -9 * two_lines).caps(name, size if two_lines else min(size, 12))
        if two_lines:
            words.shift(0, 11).text(kind, theme.DIM)
    else:
        socket = box
    draw_socket(socket, module.sprite, colour, lit)


def draw_bay(box: Box, system: System | None, note: str = "", colour: str = "") -> None:
    """Draw a bay: its system's icon and name, and a note such as its price. `colour` marks it."""
    if system is None:
        box.dashed(theme.BORDER).text("Empty bay", theme.DIM, "center")
        return
    box.plate(theme.RAISED, colour or theme.BORDER)
    icon, words = box.cols(min(box.height, box.width / 3.4), REST)
    if box.canvas.caps_width(system.value, 10) > words.width - 3:
        box.sprite(f"system_{system.value}", min(box.size) * 0.7, theme.YOU)
        return
    icon.sprite(f"system_{system.value}", icon.width * 0.65, theme.YOU)
    if box.canvas.text_width(note) > words.width - 3:
        note = note.removesuffix(" energy")
    words.shift(0, -9 * bool(note)).caps(
        system.value, 14 if words.width > 100 and not box.compact else 10
    )
    if note:
        words.shift(0, (11, 8)).text(note, colour or theme.DIM)


def bays(
    row: Box, systems: Sequence[System], gap: Size = (8, 4)
) -> list[tuple[System | None, Box]]:
    """Return a place for each system and each empty bay."""
    return row.each_col([*systems, *[None] * (BAYS - len(systems))], gap)


def draw_jam(box: Box) -> None:
    """Draw the sign that nothing gives energy, at the right of the box."""
    words, icon = box.cols(REST, min(26, box.height), gap=4)
    icon.sprite("jammed", icon.width, theme.FATAL)
    if words.width > box.canvas.caps_width("Jammed", 10):
        words.caps("Jammed", 10, theme.FATAL, "midright")


def draw_system(
    box: Box, fitted: Fitted, kit: Kit, price: int, key: str, armed: bool, pointed: bool
) -> None:
    """Draw a system's button, filled if armed and hollow if too dear.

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
