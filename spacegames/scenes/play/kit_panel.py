"""The ship's gauges of hull and energy, and its systems' buttons, at any width."""

from pygame import FRect

from spacegames.engine.kit import ENERGIES, Kit, System
from spacegames.ui import theme, widgets
from spacegames.ui.box import REST, Box
from spacegames.ui.canvas import Canvas

# A narrower button than these has no room for its state in words, its price in pips, or its name.
ROOM_FOR_STATE, ROOM_FOR_PIPS, ROOM_FOR_NAME = 250, 204, 134
# A narrower gauge than this has no label.
ROOM_FOR_LABEL = 185


def draw_hull(canvas: Canvas, rect: FRect, hull: int, most: int) -> None:
    _draw_gauge(Box(canvas, rect), "Hull", "hull_pip", theme.YOU, hull, most)


def draw_energy(canvas: Canvas, rect: FRect, energy: int) -> None:
    _draw_gauge(Box(canvas, rect), "Energy", "energy_pip", theme.RISK, energy, ENERGIES[-1])


def _draw_gauge(box: Box, label: str, sprite: str, colour: str, value: int, most: int) -> None:
    """Draw `most` pips, and light `value` of them. A spent pip is smaller as well as dimmer."""
    pips = box.caps(f"{value}/{most}", 12, colour, "midright").cols(REST, 6)[0]
    if box.width >= ROOM_FOR_LABEL:
        size, width = (12, 80) if box.width >= ROOM_FOR_STATE else (10, 68)
        box.caps(label, size, theme.DIM)
        pips = pips.cols(width, REST)[1]
    pitch = min(box.height, pips.width / most)
    for number, pip in enumerate(pips.cols(*[pitch] * most)):
        size_of_pip, tint = (pitch, colour) if number < value else (pitch * 0.65, theme.BORDER)
        pip.sprite(sprite, size_of_pip, tint)


def draw_system(box: Box, system: System, kit: Kit, key: str, armed: bool, pointed: bool) -> None:
    """Draw a system's button: filled if armed, hollow if too dear, and dashed if not fitted."""
    fitted, ready = kit.fitted(system), system in kit.affordable()
    ink = theme.VOID if armed else theme.TEXT if ready else theme.DIM
    if not fitted:
        box.dashed(theme.BORDER)
    elif armed:
        box.plate(theme.YOU)
    else:
        box.plate(theme.RAISED if ready else None, theme.YOU if pointed else theme.BORDER)
    wide = box.width >= ROOM_FOR_PIPS
    row = box.shift(8 if wide else 5)
    if key and wide:
        row = row.shift(widgets.keycap(box.canvas, key, row.midleft).width + 6)
    elif key:
        row = row.caps(key, 10, ink).shift(2)
    icon, name = row.cols(min(28, box.height - 6) if wide else 20, REST, gap=6 if wide else 1)
    icon.sprite(f"system_{system.value}", icon.width, theme.YOU if ready and not armed else ink)
    if box.width >= ROOM_FOR_NAME:
        name.caps(fitted.word if fitted else system.value, 12 if wide else 10, ink)
    rest, state = box.pad(4), "Not fitted"
    if fitted:
        rest = _draw_price(box, fitted.price, kit.energy, armed)
        state = "Armed" if armed else f"{fitted.price - kit.energy} short"
    if box.width >= ROOM_FOR_STATE and (armed or not ready):
        rest.shift(-6).caps(state, 10, ink, "midright")


def _draw_price(box: Box, price: int, energy: int, armed: bool) -> Box:
    """Draw a price as pips, or in a narrow button as a figure. Return the room that is left."""
    colour = theme.VOID if armed else theme.RISK
    if box.width < ROOM_FOR_PIPS:
        rest, pip = box.pad(2).cols(REST, 14)
        pip.sprite("energy_pip", 14, colour)
        return rest.caps(str(price), 10, colour, "midright")
    rest, *pips = box.pad(8).cols(REST, *[13] * price)
    for number, pip in enumerate(pips):
        pip.sprite("energy_pip", 19, colour if armed or number < energy else theme.BORDER)
    return rest
